"""`dimasqp train --subtask 1`, and what its model does afterwards."""

import json
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel, pipeline

import dimasqp
from dimasqp.cli import main
from dimasqp.cli.train import parse_arguments
from dimasqp.data import Record, write_records
from dimasqp.data.corpora import official_path
from dimasqp.model.configuration_rater import RaterConfig
from dimasqp.model.text_marking import Question, mark
from dimasqp.training.tasks.ratings import fit_line, mean_ratings
from tests.tiny import lengthened, make_tokenizer, quad, records, training_flags

PARTS = "Crisp screen, mushy keys, weak speaker."
NO_STEPS = ["--max_steps", -1, "--num_train_epochs", 0]
WORDPIECE = make_tokenizer("wordpiece")


def windows(text, aspect, tokenizer=WORDPIECE, **settings):
    """Each window, and its marked part, as text without spaces."""

    def spelt(ids):
        return "".join(tokenizer.convert_ids_to_tokens(ids)).translate(dict.fromkeys(map(ord, "#▁Ġ")))

    return [
        (spelt(ids[1:-1]), spelt([token for token, is_marked in zip(ids, mask, strict=True) if is_marked]))
        for _, ids, mask in mark([Question(text, aspect)], tokenizer, RaterConfig(**settings))
    ]


@pytest.mark.parametrize("kind", ["wordpiece", "bpe", "sentencepiece"])
@pytest.mark.parametrize(
    ("text", "aspect", "window", "marked"),
    [
        ("The soup was cold. Bad.", "soup", "The[soup]wascold.Bad.", "[soup]"),
        ("Fan on, fancy fan", "fan", "[Fan]on,fancy[fan]", "[Fan][fan]"),
        ("fish &amp; chips, cold", "fish & chips", "[fish&chips],cold", "[fish&chips]"),
        ("soups, cold", "soup", "[soups],cold", "[soups]"),
        ("was cold", "soup", "[soup]wascold", "[soup]"),
        ("was cold", None, "[]wascold", "[]"),
        ("", "soup", "[soup]", "[soup]"),
    ],
)
def test_the_aspect_is_bracketed_wherever_it_stands(kind, text, aspect, window, marked):
    assert windows(text, aspect, make_tokenizer(kind)) == [(window, marked)]


@given(st.lists(st.sampled_from(["soup", "was", "cold"]), max_size=60), st.integers(8, 30))
def test_a_long_text_loses_no_mention_and_without_one_no_word(words, size):
    text = " ".join(f"{word} {number}" for number, word in enumerate(words))
    marked = mark([Question(text, "soup")], WORDPIECE, RaterConfig(max_tokens=size))
    assert marked and all(len(window.input_ids) <= size and any(window.aspect_mask) for window in marked)
    soup, was = WORDPIECE.convert_tokens_to_ids(["soup", "was"])
    wanted, count = (soup, words.count("soup")) if "soup" in words else (was, words.count("was"))
    assert sum(window.input_ids.count(wanted) for window in marked) >= count


def test_a_window_is_centred_on_a_far_mention():
    assert windows("a b c d e f g h soup i j k l m n", "soup", max_tokens=10) == [("efgh[soup]i", "[soup]")]


def test_a_repeated_aspect_is_taught_its_mean():
    quads = [
        quad("Tea", "a", "hot", 7, 6),
        quad("tea", "a", "dear", 3, 5),
        quad(None, "a", "ok", 6, 5),
        {"aspect": "x"},
    ]
    assert mean_ratings(Record("1", "t", quads)) == {("t", "Tea"): [5, 5.5], ("t", None): [6, 5]}


@pytest.mark.parametrize("count", [30, 5000])
def test_a_line_is_ridge_regression_on_the_errors(count):
    random = np.random.default_rng(0)
    guesses = random.uniform(1, 9, count)
    truths = 0.6 * guesses + 3 + random.normal(size=count)
    features = np.stack([guesses - guesses.mean(), np.ones(count)], axis=1)
    errors = features @ np.linalg.solve(features.T @ features + 30 * np.eye(2), features.T @ (truths - guesses))
    slope, intercept = fit_line(guesses.tolist(), truths.tolist())
    assert slope * guesses + intercept == pytest.approx(guesses + errors, abs=0.001)


def test_thirty_answers_that_do_not_vary_move_half_of_the_way():
    assert fit_line([5] * 30, [6, 8] * 15) == [1, 1]


def test_each_aspect_of_a_text_gets_its_own_rating(rater):
    rate = pipeline("dimasqp", model=str(rater))
    screen, keys, absent = rate(PARTS, aspects=["screen", "keys", "mouse"])
    assert screen == {
        "aspect": "screen",
        "valence": pytest.approx(7.5, abs=0.5),
        "arousal": pytest.approx(7, abs=0.5),
        "score": 1,
        "aspect_span": [6, 12],
    }
    assert (keys["valence"], keys["arousal"]) == pytest.approx((3.5, 5), abs=0.5)
    assert (absent["score"], absent["aspect_span"]) == (0, None)
    together = rate([PARTS * 3, PARTS, None, "x"], aspects=[["keys"], ["screen"], ["keys"], []])
    assert together[1] == [screen] and together[2][0]["valence"] == 5 and together[3] == []
    assert json.loads((rater / "test_results.json").read_text())["test_rmse_va"] < 0.5


def test_it_is_saved_again_and_refuses_what_it_cannot_do(rater, tmp_path):
    rate = dimasqp.load_pipeline(rater, precision="fp32")
    rate.save_pretrained(tmp_path)
    assert pipeline("dimasqp", model=str(tmp_path))(PARTS, aspects=["keys"]) == rate(PARTS, aspects=["keys"])
    assert type(AutoModel.from_pretrained(tmp_path)).__name__ == "Rater"
    for call, message in [
        ({}, "only rates given aspects"),
        ({"aspects": ["keys"], "threshold": 0.2}, "takes no threshold"),
        ({"aspects": ["keys"], "profile": "jpn_hotel"}, "no profile"),
    ]:
        with pytest.raises(ValueError, match=message):
            rate(PARTS, **call)


def test_the_commands_take_it_for_subtask_1(rater, held_out_file, tmp_path, capsys):
    output = str(tmp_path / "out.jsonl")
    assert main(["predict", str(rater), str(held_out_file), "-o", output, "--submission", "--precision", "fp32"]) == 0
    assert main(["score", str(held_out_file), output, "--subtask", "1", "--json"]) == 0
    trained = json.loads((rater / "test_results.json").read_text())["test_rmse_va"]
    assert json.loads(capsys.readouterr().out)["rmse_va"] == pytest.approx(trained, abs=0.01)
    for command, message in [
        (["predict", rater, "--text", PARTS, "--subtask", 3], "which is subtask 1"),
        (["predict", rater, "--text", PARTS], "needs the aspects to rate"),
        (["export", rater], "cannot be exported"),
    ]:
        assert main(list(map(str, command))) == 2 and message in capsys.readouterr().err


@pytest.fixture(scope="module")
def halved(tmp_path_factory):
    """The labelled texts 20 times over, with each valence half as far from 5."""
    path = tmp_path_factory.mktemp("halved") / "halved.jsonl"
    halved = [replace(r, quads=[q | {"valence": (q["valence"] + 5) / 2} for q in r.quads]) for r in records()]
    halved = lengthened(halved, "a") * 20
    write_records([replace(record, id=str(number)) for number, record in enumerate(halved)], path, subtask=1)
    return path


def test_lines_take_the_validation_splits_scale_and_a_refit_keeps_it(train, rater, halved, tmp_path):
    flags = ["--model_name_or_path", rater, "--validation_file", halved, *NO_STEPS]
    assert train(*flags) == 0
    results = json.loads((tmp_path / "run/eval_results.json").read_text())
    assert results["eval_rmse_va"] < 0.5 * results["eval_rmse_va_before"]
    assert AutoModel.from_pretrained(tmp_path / "run").config.va_lines[0] == pytest.approx([0.5, 2.5], abs=0.2)
    assert "follow lines" in (tmp_path / "run/README.md").read_text()

    assert train(*flags, "--train_on_validation", "--refit_epochs", 3, "--output_dir", tmp_path / "refit") == 0
    rate = pipeline("dimasqp", model=str(tmp_path / "refit"))
    assert rate.model.config.va_lines == [[1, 0], [1, 0]]
    assert rate("Never again!", aspects=[None])[0]["valence"] == pytest.approx(3.25, abs=0.5)


def test_it_takes_a_quad_models_encoder_with_its_way_of_reading_and_its_terms(train, overfitted, tmp_path):
    quad_model = AutoModel.from_pretrained(overfitted())
    provenance = {"terms": ["For research only."], "validation_uses": ["va", "refit"]}
    quad_model.config.update({"lowercase": True, "provenance": provenance})
    quad_model.save_pretrained(tmp_path / "quads")
    quad_model.own_tokenizer().save_pretrained(tmp_path / "quads")
    assert train("--subtask", 1, "--model_name_or_path", tmp_path / "quads", *NO_STEPS) == 0
    rate = pipeline("dimasqp", model=str(tmp_path / "run"))
    ours, theirs = rate.model.encoder.state_dict(), quad_model.encoder.state_dict()
    assert all(ours[name].equal(theirs[name]) for name in theirs)
    assert rate(PARTS, aspects=["keys"]) == rate(PARTS.upper(), aspects=["keys"])
    card = (tmp_path / "run/README.md").read_text()
    assert "For research only." in card and "also trained on validation data" in card


def test_an_ensemble_of_raters_gives_their_mean(rater, train, overfitted, labelled_file, tmp_path, capsys):
    assert train("--subtask", 1) == 0
    members, data = [str(rater), str(tmp_path / "run")], ["--validation-file", str(labelled_file)]
    assert main(["ensemble", *members, "-o", str(tmp_path / "both"), *data]) == 0
    first, second, both = (
        pipeline("dimasqp", model=name)(PARTS, aspects=["screen"])[0]["valence"]
        for name in (*members, str(tmp_path / "both"))
    )
    assert abs(first - second) > 1 and both == pytest.approx((first + second) / 2, abs=0.011)
    assert main(["ensemble", str(rater), str(overfitted()), "-o", str(tmp_path / "mixed"), *data]) == 2
    assert "different kinds of label" in capsys.readouterr().err


def test_the_finance_corpora_train_together_and_only_for_subtask_1(encoders, tmp_path, capsys):
    for name, valence in [("jpn_finance", 2), ("zho_finance", 8)]:
        folder = tmp_path / "track_a/subtask_1" / name[:3]
        folder.mkdir(parents=True)
        rows = [Record(str(number), "The soup", [quad("soup", "a", "b", valence, 5)]) for number in range(30)]
        for split in ("train", "dev"):
            write_records(rows, folder / f"{name}_{split}_task1.jsonl", subtask=1)
    data = ["--dataset_name", "jpn_finance,zho_finance", "--data_dir", tmp_path, "--max_steps", 1]
    flags = training_flags(encoders("bert"), None, tmp_path / "run", *data)
    assert main(flags) == 2 and "give --subtask 1" in capsys.readouterr().err
    assert main([*flags, "--subtask", "1"]) == 0 and "validation RMSE, zho_finance" in capsys.readouterr().out
    rate = pipeline("dimasqp", model=str(tmp_path / "run"))
    found = [rate("The soup", aspects=["soup"], profile=name)[0] for name in ("jpn_finance", "zho_finance", None)]
    low, high, default = (rating["valence"] for rating in found)
    uncorrected = 2 * low - 2  # a corpus's 30 ratings correct half of the error, and all 60 two thirds
    assert (high, default) == pytest.approx([(uncorrected + 8) / 2, (uncorrected + 2 * 5) / 3], abs=0.02)


@pytest.mark.parametrize("corpora", ["jpn_hotel", "jpn_hotel,jpn_finance"])
def test_a_refit_can_learn_the_ratings_of_subtask_3s_validation_split(rater, tmp_path, corpora):
    def write(name, split, subtask, aspect, valence):
        rows = [Record(str(row), f"The {aspect}", [quad(aspect, "A#B", "The", valence, 5)]) for row in range(4)]
        write_records(rows, tmp_path / official_path(name, split, subtask), subtask=subtask)

    for name, subtask in [("jpn_hotel", 3), ("jpn_finance", 1)]:
        write(name, "train", subtask, "soup", 2)
        write(name, "validation", 1, "soup", 2)
    write("jpn_hotel", "validation", 3, "waiter", 8)

    def valence_of_waiter(folder, *more):
        data = ["--dataset_name", corpora, "--data_dir", tmp_path, "--subtask", 1, "--do_predict", "false"]
        refit = ["--max_steps", 1, "--train_on_validation", "--refit_epochs", 60, *more]
        assert main(training_flags(rater, None, folder, *data, *refit)) == 0
        profile = "jpn_hotel" if "," in corpora else None
        return pipeline("dimasqp", model=str(folder))("The waiter", aspects=["waiter"], profile=profile)[0]["valence"]

    assert valence_of_waiter(tmp_path / "without") < 5
    assert valence_of_waiter(tmp_path / "with", "--refit_on_quads") > 7


def test_the_best_checkpoint_has_the_lowest_error():
    *_, args = parse_arguments(["--subtask", "1", "--dataset_name", "starter", "--output_dir", "out"])
    assert (args.metric_for_best_model, args.greater_is_better) == ("rmse_va", False)


def test_mistakes_are_refused(train, tagger, tmp_path, capsys):
    write_records([Record("1", "Dim bulb", [{"aspect": "bulb", "polarity": "negative"}])], tmp_path / "polar.jsonl")
    for flags, message in [
        (["--extractor", "one_asqp"], "--extractor is a setting of the dimasqp model"),
        (["--model_name_or_path", tagger("learnt"), "--model_type", "dimasqp"], "is a bidtree model"),
        (["--refit_on_quads"], "needs --subtask 1 and a --dataset_name that also has subtask 3"),
        (["--preset", "bidtree"], "--subtask is a setting"),
        (["--train_file", tmp_path / "polar.jsonl"], "polar.jsonl: subtask 1 needs aspects"),
    ]:
        assert train("--subtask", 1, *flags) == 2 and message in capsys.readouterr().err


def test_it_can_be_evaluated_while_it_trains(train, held_out_file, tmp_path):
    steps = ["--eval_strategy", "steps", "--save_strategy", "steps", "--eval_steps", 1, "--save_steps", 1]
    assert train("--subtask", 1, *steps, "--validation_file", held_out_file, "--fgm_epsilon", 1) == 0
    assert math.isfinite(json.loads((tmp_path / "run/eval_results.json").read_text())["eval_rmse_va"])
