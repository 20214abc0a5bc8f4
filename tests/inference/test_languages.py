import json
import shutil

import pytest

from dimasqp import load_pipeline
from dimasqp.cli import main
from dimasqp.data import load_splits
from dimasqp.data.general_corpus import load_domains
from dimasqp.inference.languages import MULTILINGUAL, LanguageWatch

GERMAN, JAPANESE = "Das Zimmer war schmutzig.", "部屋がとても汚かったです。"


@pytest.fixture
def english_model(overfitted, tmp_path):
    folder = shutil.copytree(overfitted(), tmp_path / "model")
    config = json.loads((folder / "config.json").read_text())
    config["provenance"]["language"] = "en"
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def counted(stated, texts):
    watch = LanguageWatch(stated)
    for text in texts:
        watch.see(text)
    return watch.unknown


def texts_in(language):
    return [record.text for domain in load_domains([language]) for record in domain.records[language]]


def test_english_raises_next_to_no_alarm():
    texts = texts_in("en") + [record.text for record in load_splits("starter")["train"]]
    assert counted("en", texts).total() < 0.001 * len(texts)


@pytest.mark.parametrize("language", MULTILINGUAL[1:])
def test_other_languages_are_counted_by_the_model_that_lacks_them(language):
    texts = texts_in(language)
    assert counted("en", texts)[language] > 0.75 * len(texts)
    assert counted(",".join(MULTILINGUAL), texts).total() < 0.02 * len(texts)


@pytest.mark.parametrize("stated", [None, "", "tt", "de-AT", "en, DE"])
def test_nothing_is_counted_for_a_known_language_or_an_unsure_model(stated):
    assert not counted(stated, [GERMAN])


def test_the_command_counts_and_names_the_model_to_use(english_model, tmp_path, capsys):
    reviews = tmp_path / "reviews.txt"
    reviews.write_text("\n".join(["The soup was cold.", GERMAN, JAPANESE, GERMAN]), encoding="utf-8")
    assert main(["predict", str(english_model), str(reviews), "-o", str(tmp_path / "out.jsonl")]) == 0
    said = capsys.readouterr().err
    assert said.count("2 in German, 1 in Japanese. For German, use the model general-multilingual.") == 1


def test_the_pipeline_warns_once_of_a_language(english_model, caplog):
    analyse = load_pipeline(english_model)
    for text in (GERMAN, GERMAN, "The soup was cold."):
        analyse(text)
    assert caplog.text.count("in German") == 1
