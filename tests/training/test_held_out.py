"""No text that a model was trained on gives it a validation or a test score."""

import json
import shutil
from dataclasses import replace

import pytest
from transformers import AutoConfig, pipeline

from dimasqp.cli import main
from dimasqp.data import Record, write_records
from dimasqp.data.splits import Splits, text_keys
from dimasqp.model.card_text import quad_card
from dimasqp.training.splits import TRAINED_TEXTS, cut_validation, new_texts
from tests.tiny import lengthened, records


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def numbered(numbers):
    return [Record(str(row), f"text {number}", []) for row, number in enumerate(numbers)]


def save(path, labelled):
    write_records([replace(record, id=str(number)) for number, record in enumerate(labelled)], path)
    return path


def assert_no_validation_score(folder, printed):
    assert not [name for name in read(folder / "eval_results.json") if "f1" in name]
    assert "validation" not in read(folder / "config.json")["provenance"].get("scores", {})
    assert "| validation" not in (folder / "README.md").read_text()
    assert "validation cf1" not in (printed.out + printed.err).lower() and "no " in printed.err


def test_held_out_texts_are_not_trained_on_in_any_spelling():
    shouted = [replace(record, text=f"{record.text.upper()} !") for record in numbered(range(50))]
    train, validation, _ = cut_validation(numbered(range(50)) + shouted, set())
    assert (len(train), len(validation)) == (90, 10)
    assert not {record.id for record in train} & {record.id for record in validation}


def test_further_training_holds_out_only_texts_that_are_new():
    first = cut_validation(numbered(range(100)), set())
    seen = text_keys(first.train)
    assert cut_validation(numbered(range(100)), seen) == first
    grown = cut_validation(numbered(range(150)), seen)
    assert len(grown.validation) == 15 and not text_keys(grown.validation) & seen
    assert not cut_validation(numbered(range(100)), text_keys(numbered(range(100)))).is_new


def test_an_official_split_is_scored_whole_or_not_at_all():
    splits = Splits(train=numbered(range(20)), test=numbered(range(15, 65)))
    splits.published = frozenset(splits)
    assert new_texts(splits, "test", text_keys(numbered(range(21)))) == splits["test"]
    assert new_texts(splits, "test", text_keys(numbered(range(40)))) == []


def test_under_twenty_texts_give_no_validation_score(train, tmp_path, capsys):
    assert train("--eval_strategy", "epoch") == 0
    assert_no_validation_score(tmp_path / "run", capsys.readouterr())


def test_a_folder_of_splits_trains_on_its_training_split_alone(train, tmp_path, capsys):
    validation, test = lengthened(records()[:2], "Ok."), lengthened(records()[:3])
    for name, rows in {"train": records() + test[:1], "validation": validation, "test": test}.items():
        save(tmp_path / f"data/{name}-00000-of-00001.parquet", rows)
    assert train("--train_file", tmp_path / "data") == 0
    assert "in the test split: 1" in capsys.readouterr().err
    assert set((tmp_path / "run" / TRAINED_TEXTS).read_text().split()) == text_keys(records())
    assert read(tmp_path / "run/eval_results.json")["eval_samples"] == 2
    assert read(tmp_path / "run/test_results.json")["test_samples"] == 3


def test_a_checkpoint_is_not_scored_on_what_it_or_its_forerunner_learnt(
    train, overfitted, labelled_file, tmp_path, capsys
):
    other = ["--train_file", save(tmp_path / "other.jsonl", lengthened(records(), "Ok."))]
    assert train(*other, "--model_name_or_path", overfitted(), "--output_dir", tmp_path / "second") == 0
    other += ["--model_name_or_path", tmp_path / "second"]
    assert train(*other, "--test_file", labelled_file) == 2
    assert "trained on the test split's texts" in capsys.readouterr().err

    mixed = save(tmp_path / "mixed.jsonl", records()[:4] + lengthened(records()[:2]))
    assert train(*other, "--validation_file", labelled_file, "--test_file", mixed) == 0
    printed = capsys.readouterr()
    assert_no_validation_score(tmp_path / "run", printed)
    results = read(tmp_path / "run/test_results.json")
    assert results["test_samples"] == 2 and "test_cf1_before" in results and "already trained on: 4" in printed.err


def test_a_saved_copy_is_not_scored_on_what_its_original_learnt(train, overfitted, labelled_file, tmp_path, capsys):
    pipeline("dimasqp", model=str(overfitted())).save_pretrained(tmp_path / "copy")
    other = save(tmp_path / "other.jsonl", lengthened(records(), "Ok."))
    assert train("--model_name_or_path", tmp_path / "copy", "--train_file", other, "--test_file", labelled_file) == 2
    assert "trained on the test split's texts" in capsys.readouterr().err


def test_a_refit_learns_no_test_text(train, held_out_file, tmp_path, capsys):
    flags = ["--validation_file", held_out_file, "--train_on_validation", "--refit_epochs", 1]
    assert train(*flags, "--test_file", held_out_file) == 2 and "also in the test split" in capsys.readouterr().err
    assert train(*flags, "--test_file", save(tmp_path / "test.jsonl", lengthened(records()[:2]))) == 0
    learnt = set((tmp_path / "run" / TRAINED_TEXTS).read_text().split())
    assert learnt == text_keys(records() + lengthened(records()[2:]))


@pytest.mark.parametrize("has_list", [True, False], ids=["listed", "older"])
def test_an_ensemble_of_refitted_members_takes_their_settings(has_list, train, held_out_file, tmp_path, capsys):
    assert train("--validation_file", held_out_file, "--train_on_validation", "--refit_epochs", 1) == 0
    if not has_list:
        (tmp_path / "run" / TRAINED_TEXTS).unlink()
    members = []
    for threshold in (0.11, 0.77, 0.33):
        members.append(shutil.copytree(tmp_path / "run", tmp_path / str(threshold)))
        config_file = members[-1] / "config.json"
        config_file.write_text(json.dumps(read(config_file) | {"threshold": threshold}))
    capsys.readouterr()
    assert main(["ensemble", *map(str, [*members, "-o", tmp_path / "all", "--validation-file", held_out_file])]) == 0
    assert_no_validation_score(tmp_path / "all", capsys.readouterr())
    config = AutoConfig.from_pretrained(tmp_path / "all")
    assert config.threshold == 0.33 and "taken from its members" in quad_card(config, "a/b")

    config.provenance["scores"] = {"validation": {"cf1": 0.9876}}  # as an older release recorded it
    assert "0.9876" not in quad_card(config, "a/b")
