import itertools
import math
from datetime import date

import numpy as np
import pandas as pd
import pytest
from datasets import Dataset, Features
from transformers import pipeline
from transformers.pipelines.pt_utils import KeyDataset

import dimasqp
from dimasqp.data import Record
from dimasqp.report.highlighting import find_marks
from dimasqp.training.features import label_windows
from tests.tiny import FAMILIES, LABELLED


@pytest.fixture(scope="module")
def analyse(overfitted):
    return pipeline("dimasqp", model=str(overfitted()))


def keys(quads):
    return [(quad["aspect"], quad["category"], quad["opinion"]) for quad in quads]


@pytest.mark.parametrize(
    ("family", "extractor"), [*((family, "span_ranker") for family in FAMILIES), ("bert", "one_asqp")]
)
def test_a_few_sentences_are_learnt_by_heart(overfitted, family, extractor):
    found = pipeline("dimasqp", model=str(overfitted(family, extractor)))(list(LABELLED))
    for (text, gold), quads in zip(LABELLED.items(), found, strict=True):
        assert keys(quads) == keys(gold)
        for quad, truth in zip(quads, gold, strict=True):
            assert math.dist(*([q["valence"], q["arousal"]] for q in (quad, truth))) < 1
            for name in ("aspect", "opinion"):
                span = quad[f"{name}_span"]
                assert quad[name] == (span and text[slice(*span)])


def test_the_repeated_term_nearest_its_opinion_is_the_one_learnt(analyse):
    (quad,) = analyse("The fan is quiet but the spare fan is noisy.")
    assert quad["aspect_span"] == [31, 34]


def test_the_end_of_a_long_text_is_analysed(analyse):
    text = "We parked outside. " * 300 + "The soup was cold."
    (quad,) = analyse(text)
    assert (quad["aspect_span"], quad["opinion_span"]) == ([5704, 5708], [5713, 5717])


@pytest.mark.parametrize(
    ("written", "clean", "opinion"),
    [
        ("The fan is quiet but the spare fan\nis noisy.", "The fan is quiet but the spare fan is noisy.", "noisy"),
        ("Café&#39;s Wi-Fi 😡 isn&#39;t stable", "Café's Wi-Fi 😡 isn't stable", "isn&#39;t stable"),
        ("The&nbsp;soup was&nbsp;cold.", "The soup was cold.", "cold"),
    ],
)
def test_wrapped_or_escaped_text_gives_the_clean_texts_quad_at_its_own_offsets(analyse, written, clean, opinion):
    (found,), (expected,) = analyse(written), analyse(clean)
    assert found["opinion"] == written[slice(*found["opinion_span"])] == opinion
    assert found["aspect"] == written[slice(*found["aspect_span"])]
    assert all(found[key] == expected[key] for key in ("aspect", "category", "valence", "arousal", "score"))


def test_a_given_aspect_is_not_found_inside_a_word(analyse):
    (rating,) = analyse("Crisp screen, mushy keys, weak speaker.", aspects=["peak"])
    assert (rating["score"], rating["aspect_span"]) == (0, None)


def test_training_and_the_report_place_a_repeated_term_alike(analyse):
    text, quad = "Nice fan. Noisy was the spare fan", {"aspect": "fan", "opinion": "Noisy"}
    windows, rows, _ = label_windows([Record("1", text, [quad])], analyse.tokenizer, analyse.model.config)
    ((aspect, *_),) = rows[1]["span_labels"]
    assert windows[1].starts[aspect] == 30
    assert [mark[:2] for mark in sorted(find_marks(text, quad))] == [(10, 15), (30, 33)]


def test_a_dataset_whose_first_batch_has_no_quad_is_mapped(analyse):
    texts = ["We parked outside.", "The soup was cold.", "Never again!"]
    dataset = Dataset.from_dict({"text": texts})
    features = Features({**dataset.features, "quads": dimasqp.QUAD_FEATURES})
    mapped = dataset.map(lambda rows: {"quads": analyse(rows["text"])}, batched=True, batch_size=1, features=features)
    assert list(mapped["quads"]) == analyse(texts, batch_size=1)


def test_arguments_that_other_pipelines_need_are_accepted(analyse, overfitted):
    other = pipeline("dimasqp", model=str(overfitted()), truncation=True, num_workers=0)
    assert other("The soup was cold.", truncation=True, num_workers=0) == analyse("The soup was cold.")


def test_blank_texts_get_empty_results(analyse):
    texts = ["The soup was cold.", "", "  ", None, math.nan, pd.NA, "\u200b"]
    assert list(map(len, analyse(texts))) == [1, 0, 0, 0, 0, 0, 0]
    assert analyse("") == analyse(None) == analyse([]) == []


def test_a_cell_that_is_not_text_is_read_as_text_or_as_blank(analyse, monkeypatch):
    read = []
    monkeypatch.setattr(analyse, "check_texts", read.extend)
    missing = [pd.NaT, np.datetime64("NaT", "s"), np.float32("nan")]
    cells = pd.Series(["The soup was cold.", 10, 4.5, np.int64(7), True, date(2026, 3, 1), *missing])
    found = analyse(cells)
    assert read == ["The soup was cold.", "10", "4.5", "7", "True", "2026-03-01", "", "", ""]
    assert found == analyse(list(read))
    assert analyse(np.int64(7)) == found[3] and analyse(pd.NaT) == []


@pytest.mark.parametrize(
    "container", [tuple, pd.Series, iter, lambda texts: KeyDataset([{"text": text} for text in texts], "text")]
)
def test_any_sequence_of_texts_works(analyse, container):
    assert list(analyse(container(list(LABELLED)))) == analyse(list(LABELLED))


def test_an_endless_stream_is_answered_lazily(analyse):
    assert keys(next(analyse(itertools.repeat("The soup was cold." + " " * 5000)))) == [
        ("soup", "FOOD#QUALITY", "cold")
    ]


def test_sentences_are_batched_and_batching_changes_nothing(analyse):
    sizes = []
    with analyse.model.encoder.register_forward_hook(lambda _, __, output: sizes.append(len(output[0]))):
        together, alone = analyse(list(LABELLED)), analyse(list(LABELLED), batch_size=1)
    assert sizes == [len(LABELLED)] + [1] * len(LABELLED)
    for first, second in zip(together, alone, strict=True):
        assert keys(first) == keys(second)
        assert [quad["score"] for quad in first] == pytest.approx([quad["score"] for quad in second], abs=2e-4)


def test_a_call_overrides_the_decoding_settings(analyse):
    texts = ["Never again!", "The waiter vanished."]
    assert list(map(len, analyse(texts))) == [1, 1]
    assert list(map(len, analyse(texts, implicit_aspects=False))) == [0, 1]
    assert list(map(len, analyse(texts, implicit_opinions=False))) == [1, 0]
    score = analyse(texts[0])[0]["score"]
    assert analyse(texts[0], threshold=score - 1e-3)
    assert not analyse(texts[0], threshold=min(score + 1e-3, 1))


def test_every_given_aspect_gets_an_answer_in_order(analyse):
    text = "Crisp screen, mushy keys, weak speaker."
    keyboard, absent, screen, again = analyse(text, aspects=["keys", "battery", "SCREEN", "keys"])
    assert (keyboard["aspect"], keyboard["aspect_span"], screen["aspect"]) == ("keys", [20, 24], "SCREEN")
    assert keyboard == again
    assert keyboard["valence"] < absent["valence"] < screen["valence"]
    assert (absent["score"], absent["aspect_span"]) == (0, None)


def test_aspects_may_differ_by_text(analyse):
    soup, blank, none = analyse(["The soup was cold.", "", "Never again!"], aspects=[["soup"], ["soup"], []])
    assert soup[0]["valence"] == pytest.approx(3, abs=0.7)
    assert (blank[0]["valence"], blank[0]["arousal"], none) == (5, 5, [])


@pytest.mark.parametrize(
    ("inputs", "settings", "message"),
    [
        ([["Fine."]], {}, "not the list"),
        ({"text": "Fine."}, {}, "not dict"),
        (pd.DataFrame({"text": ["Fine."]}), {}, "not DataFrame"),
        ("Fine.", {"threshold": 50}, "between 0 and 1"),
        ("Fine.", {"treshold": 0.5}, "^This model finds quads, and takes no treshold. Its settings: .*threshold"),
        ("Fine.", {"trees": {"words": ["Fine."]}}, "takes no trees"),
        ("Fine.", {"aspects": "soup"}, "must be a list"),
        (["Fine.", "Bad."], {"aspects": [["soup"]]}, "2 texts but 1"),
    ],
)
def test_mistakes_are_named(analyse, inputs, settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        analyse(inputs, **settings)
