"""Training a model that reads its categories' names."""

import json
import shutil

import pytest
from transformers import AutoConfig, pipeline

from tests.tiny import CATEGORIES

HEADER = "text,aspect,category,opinion,valence,arousal\n"


@pytest.fixture
def corrections(tmp_path):
    path = tmp_path / "corrected.csv"
    rows = ["The soup was cold.,soup,Kitchen,cold,3,6", "Very sturdy hinge,hinge,OTHER,Very sturdy,8,7"]
    path.write_text(HEADER + "\n".join(rows))
    return path


def test_corrections_teach_the_users_own_names(train, names_model, corrections, tmp_path):
    (tmp_path / "topics.yaml").write_text("kitchen: food and drink\nstaff:\n")
    flags = ["--model_name_or_path", names_model, "--train_file", corrections, "--categories", tmp_path / "topics.yaml"]
    assert train(*flags, "--max_steps", 30) == 0
    analyse = pipeline("dimasqp", model=str(tmp_path / "run"))
    assert analyse.model.config.described_categories == {"kitchen": "food and drink", "staff": "", "OTHER": ""}
    found = analyse(["The soup was cold.", "Very sturdy hinge"])
    assert [quad["category"] for (quad,) in found] == ["kitchen", "OTHER"]


def test_labels_from_the_models_own_list_keep_that_list(train, names_model, tmp_path):
    (tmp_path / "one.csv").write_text(HEADER + "The soup was cold.,soup,food#quality,cold,3,6")
    assert train("--model_name_or_path", names_model, "--train_file", tmp_path / "one.csv") == 0
    assert AutoConfig.from_pretrained(tmp_path / "run").categories == [*CATEGORIES, "other"]


def test_other_labels_replace_that_list_in_every_profile(train, names_model, corrections, tmp_path):
    start = shutil.copytree(names_model, tmp_path / "start")
    config = json.loads((start / "config.json").read_text()) | {"profiles": {"shop": {"categories": CATEGORIES}}}
    (start / "config.json").write_text(json.dumps(config))
    assert train("--model_name_or_path", start, "--train_file", corrections) == 0
    analyse = pipeline("dimasqp", model=str(tmp_path / "run"))
    assert analyse.model.config.categories == ["Kitchen", "OTHER"]
    assert analyse("The soup was cold.", profile="shop", threshold=0)


def test_a_new_model_with_no_name_to_read_is_refused(train, tmp_path, capsys):
    (tmp_path / "pairs.csv").write_text("text,aspect,opinion\ncold soup,soup,cold")
    assert train("--category_head", "names", "--train_file", tmp_path / "pairs.csv") == 2
    assert "--categories" in capsys.readouterr().err


def test_a_stopped_run_is_not_resumed_with_other_names(train, monkeypatch, capsys):
    def stop(*_):
        raise KeyboardInterrupt

    flags = ["--category_head", "names", "--save_strategy", "epoch", "--categories"]
    with monkeypatch.context() as patch:
        patch.setattr("dimasqp.training.finishing.record_provenance", stop)
        assert train(*flags, "noise") == 130
    assert train(*flags, "parking") == 2 and "unfinished run" in capsys.readouterr().err
