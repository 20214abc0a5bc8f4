import json
import shutil
from dataclasses import replace

import pyarrow as pa
import pytest

from dimasqp import ArrowPredictor, load_pipeline
from dimasqp.cli import main
from dimasqp.data import Record, load_splits, read_records, write_records
from dimasqp.data.general_corpus import load_domains
from dimasqp.inference.languages import (
    LEAST_FOREIGN_SHARE,
    choose_model,
    count_unread,
    unread_language,
    unread_languages,
)
from dimasqp.loading.shipped import shipped_languages
from tests.tiny import records, training_flags

SOUP, GERMAN, HUNGARIAN = (
    "The soup was cold.",
    "Das Zimmer war schmutzig.",
    "A szoba piszkos volt, a személyzet pedig udvariatlan.",
)
MULTILINGUAL = shipped_languages("general-multilingual")
UNREAD = {
    HUNGARIAN: "hu",
    "Chumba kilikuwa kichafu sana na wafanyakazi hawakuwa na adabu.": "sw",
    "அறை மிகவும் அழுக்காக இருந்தது": "ta",
    "Ang kwarto ay marumi at mabaho.": "tl",
    "The Bed and Breakfast 방이 너무 더러웠어요.": "ko",
    "Vi boede på The Grand, og der var ingen varme i værelset.": "da",
}


@pytest.fixture
def english_model(overfitted, tmp_path):
    folder = shutil.copytree(overfitted(), tmp_path / "model")
    config = json.loads((folder / "config.json").read_text())
    config["provenance"]["language"] = "en"
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def texts_in(language):
    return [review.text for domain in load_domains([language]) for review in domain.all_reviews]


def test_english_raises_next_to_no_alarm():
    texts = texts_in("en") + [record.text for record in load_splits("starter")["train"]]
    assert count_unread(texts, ["en"]).total() < 0.001 * len(texts)


@pytest.mark.parametrize("language", ["es", "fr", "de", "pt", "it"])
def test_other_languages_are_counted_by_the_model_that_lacks_them(language):
    texts = texts_in(language)
    assert count_unread(texts, ["en"])[language] > 0.95 * len(texts)
    assert count_unread(texts, MULTILINGUAL).total() < 0.005 * len(texts)


@pytest.mark.parametrize("stated", [[], ["haw"], ["de-AT"], ["en", "DE"]])
def test_nothing_is_counted_for_a_known_language_or_an_unsure_model(stated):
    assert unread_language(GERMAN, stated) is None


@pytest.mark.parametrize("text", UNREAD)
def test_a_language_that_no_shipped_model_reads_is_named(text):
    assert unread_language(text, MULTILINGUAL) == UNREAD[text]


@pytest.mark.parametrize(
    "layout", ["(Translated by Google) {0}\n\n(Original)\n{1}", "{1}\n\n(Translated by Google)\n{0}"]
)
def test_a_translated_review_is_judged_by_its_translation(layout):
    assert unread_language(layout.format(SOUP, HUNGARIAN * 9), ["en"]) is None
    assert unread_language(layout.format(GERMAN, HUNGARIAN * 9), ["en"]) == "de"


def test_a_short_text_is_judged_among_its_neighbours():
    short = ["Muy sucio", "👍", "10/10", ""]
    spanish = ["La habitación estaba sucia y el personal fue muy antipático."] * 20
    assert unread_languages(short + spanish, ["en"])[:4] == ["es", None, None, None]
    assert not any(unread_languages(["Very noisy", "Excellent", "Nice", "TSA", *[SOUP] * 20, *spanish[:2]], ["en"])[:4])


@pytest.mark.parametrize(
    ("texts", "model"),
    [
        ([GERMAN], "general-multilingual"),
        ([SOUP] * 20 + [""] * 200 + [GERMAN], "general-multilingual"),
        ([SOUP] * int(2 / LEAST_FOREIGN_SHARE) + [GERMAN], "general"),
        ([SOUP] * 300 + ["Muy sucio", "Sucio", "Mal servicio"] * 10, "general-multilingual"),
        ([SOUP, *["None", "Terrible", "Noise", "Excellent", "Very noisy"] * 10], "general"),
        ([SOUP, HUNGARIAN], "general"),
        ([""], "general"),
    ],
)
def test_a_files_languages_choose_its_model(texts, model):
    assert choose_model(texts) == model


def test_the_command_counts_and_names_the_model_to_use(english_model, tmp_path, capsys):
    reviews = tmp_path / "reviews.txt"
    reviews.write_text("\n".join(["The soup was cold.", GERMAN, HUNGARIAN, GERMAN]), encoding="utf-8")
    assert main(["predict", str(english_model), str(reviews), "-o", str(tmp_path / "out.jsonl")]) == 0
    said = capsys.readouterr().err
    assert said.count("2 in German, 1 in Hungarian. For German, use the model general-multilingual.") == 1
    assert [row.unread_language for row in read_records(tmp_path / "out.jsonl")] == [None, "de", "hu", "de"]


def test_unread_reviews_are_counted_and_in_no_share(english_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = ["Liked;Disliked", f";{SOUP}", f"{SOUP};{HUNGARIAN}", f"{HUNGARIAN};"]
    (tmp_path / "in.csv").write_text("\n".join(rows), encoding="utf-8")
    flags = ["--text-column", "Liked", "--text-column", "Disliked", "--model", str(english_model), "--json", "a.json"]
    assert main(["analyse", "in.csv", "-o", "a.html", *flags]) == 0
    figures = json.loads((tmp_path / "a.json").read_bytes())
    assert (figures["reviews"], figures["left_out"]["language"], figures["topics"][0]["share"]) == (1, 2, 1)


def test_an_arrow_batch_has_no_quads_for_an_unread_text(english_model, caplog):
    quads = ArrowPredictor(english_model)(pa.table({"text": [SOUP, HUNGARIAN, None]}))["quads"].to_pylist()
    assert (len(quads[0]), *quads[1:]) == (1, None, []) and "Hungarian" in caplog.text


def test_the_pipeline_warns_once_of_a_language(english_model, caplog):
    analyse = load_pipeline(english_model)
    for text in (GERMAN, GERMAN, "The soup was cold."):
        analyse(text)
    assert caplog.text.count("in German") == 1


def test_a_model_that_is_trained_further_reads_the_new_language_too(english_model, tmp_path):
    rows = [Record(str(n), f"{text} {n}", []) for n, text in enumerate([HUNGARIAN] * 10 + [GERMAN])]
    write_records(rows + [replace(row, id=f"own {row.id}") for row in records()], tmp_path / "corrected.jsonl")
    assert main(training_flags(english_model, tmp_path / "corrected.jsonl", tmp_path / "run", "--max_steps", 1)) == 0
    assert json.loads((tmp_path / "run/config.json").read_bytes())["provenance"]["language"] == "en,hu"
