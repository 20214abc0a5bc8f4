"""One model of two corpora, which label the same texts in different ways."""

import json
from dataclasses import replace

import pytest
from huggingface_hub import ModelCard
from transformers import pipeline

import dimasqp
from dimasqp.cli import main
from dimasqp.data import write_records
from dimasqp.data.dataset_reading import to_records
from tests.tiny import records, training_flags

CORPORA = ["rus_restaurant", "ukr_restaurant"]
SOUP = "The soup was cold."


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    """Only the first corpus has implicit aspects. The second has one category, and terms of its own in `SOUP`."""
    soup, never = records()[0], records()[6]
    longer = soup.quads[0] | {"category": "meal", "opinion": "was cold", "valence": 7.0}
    labelled = [[soup, never], [replace(soup, quads=[longer]), replace(never, quads=[])]]
    root = tmp_path_factory.mktemp("dimabsa")
    for name, own in zip(CORPORA, labelled, strict=True):
        folder = root / "track_a/subtask_3" / name[:3]
        folder.mkdir(parents=True)
        for split in ("train_alltasks", "dev_task3", "test_task3"):
            write_records(own, folder / f"{name}_{split}.jsonl")
    return root


@pytest.fixture(scope="module")
def folder(encoders, data_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    flags = training_flags(encoders("bert"), None, folder, "--data_dir", data_dir, "--max_steps", 120)
    assert main([*flags, "--dataset_name", ", ".join(CORPORA)]) == 0
    return folder


def test_each_corpus_gets_a_profile_and_a_score(folder):
    profiles = json.loads((folder / "config.json").read_text())["profiles"]
    assert [(profiles[name]["categories"], profiles[name]["implicit_aspects"]) for name in CORPORA] == [
        (["FOOD#QUALITY", "service"], True),
        (["meal"], False),
    ]
    for split in ("eval", "test"):
        results = json.loads((folder / f"{split}_results.json").read_text())
        assert all(results[f"{split}_{name}_cf1"] > 0.9 for name in CORPORA)
    predicted = (folder / "_predictions/test.jsonl").read_text().splitlines()
    assert [json.loads(line)["ID"] for line in predicted] == [f"{name}/{row}" for name in CORPORA for row in (0, 6)]


def test_the_card_names_both_corpora(folder):
    card = (folder / "README.md").read_text()
    metadata = ModelCard(card).data
    assert (metadata.language, metadata.datasets) == (["ru", "uk"], ["rus_restaurant", "ukr_restaurant"])
    assert "- FOOD#QUALITY" in card and "- meal" in card


def test_a_profile_tells_the_model_which_way_to_label(folder):
    analyse = pipeline("dimasqp", model=str(folder), profile=CORPORA[1])
    (second,), (first,) = analyse(SOUP), analyse(SOUP, profile=CORPORA[0])
    assert (first["category"], first["opinion"], round(first["valence"])) == ("FOOD#QUALITY", "cold", 3)
    assert (second["category"], second["opinion"], round(second["valence"])) == ("meal", "was cold", 7)


def test_the_command_takes_a_profile_and_names_those_that_there_are(folder, overfitted, capsys):
    assert main(["predict", str(folder), "--text", SOUP, "--profile", CORPORA[1]]) == 0
    assert '"Opinion": "was cold"' in capsys.readouterr().out
    for model, message in [(folder, "it has rus_restaurant, ukr_restaurant"), (overfitted(), "several corpora")]:
        assert main(["predict", str(model), "--text", SOUP, "--profile", "jpn_hotel"]) == 2
        assert message in capsys.readouterr().err


def test_an_ensemble_has_its_members_profiles_and_a_score_for_each(folder, data_dir, tmp_path, capsys):
    assert main(["ensemble", str(folder), str(folder), "-o", str(tmp_path), "--data-dir", str(data_dir)]) == 0
    assert "validation cF1, ukr_restaurant" in capsys.readouterr().out
    analyse = pipeline("dimasqp", model=str(tmp_path))
    assert [analyse(SOUP, profile=name)[0]["opinion"] for name in CORPORA] == ["cold", "was cold"]


def test_a_dataset_keeps_each_texts_corpus(data_dir):
    dataset = dimasqp.load_dataset(",".join(CORPORA), data_dir=data_dir, splits=["train"])["train"]
    assert [record.corpus for record in to_records(dataset)] == sorted(CORPORA * 2)
