"""What the validation split may do besides choosing a threshold: matching and refitting."""

import json
import math
from dataclasses import replace

import pytest
from transformers import AutoModel, pipeline

from dimasqp.data import Record, write_records
from dimasqp.training.calibration import category_shifts, va_gap
from tests.tiny import LABELLED, lengthened, quad, records

NO_STEPS = ["--max_steps", -1, "--num_train_epochs", 0]


def save(path, labelled):
    write_records([replace(record, id=str(number)) for number, record in enumerate(labelled)], path)
    return path


def relabelled(change):
    return [replace(record, quads=[quad | change(quad) for quad in record.quads]) for record in records()]


def test_a_category_is_shifted_by_how_much_more_validation_uses_it():
    def split(**counts):
        return [Record("1", "x", [{"category": label}]) for label, count in counts.items() for _ in range(count)]

    taught = split(a=60, b=20)
    assert category_shifts(["a", "B"], taught, split(a=6, B=2)) == {"a": 0, "B": 0}
    few, many = (category_shifts(["a", "b"], taught, split(a=scale, b=7 * scale)) for scale in (1, 1000))
    assert many["a"] < few["a"] < 0 < few["b"] < many["b"]
    # With much evidence, a category's odds grow by the square of its share's growth: from 2/8 to 7/8.
    assert math.exp(many["b"]) == pytest.approx(3.5**2, rel=0.01)


def test_the_va_gap_is_a_median_over_enough_found_pairs():
    gold = [Record("1", "x", [quad("Tea", "a", "hot", valence, 5)]) for valence in [7] * 29 + [1]]
    found = [[quad("tea", "b", "hot", 6, 5.5), quad("cup", "a", "hot", 1, 1)]] * 30
    assert va_gap(found, gold) == [1, -0.5]
    assert va_gap([[], *found[1:]], gold) is None


def test_matching_follows_validations_va_and_further_training_undoes_no_label(train, overfitted, tmp_path):
    calmer = relabelled(lambda quad: {"arousal": quad["arousal"] - 2})
    calm = save(tmp_path / "calm.jsonl", lengthened(calmer) * 4)
    flags = ["--model_name_or_path", overfitted(), "--validation_file", calm]
    assert train(*flags, *NO_STEPS) == 0
    analyse = pipeline("dimasqp", model=str(tmp_path / "run"))
    assert analyse.model.config.va_shift == pytest.approx([0, -2], abs=0.4)
    assert analyse("The soup was cold.")[0]["arousal"] == pytest.approx(4, abs=0.6)
    assert "typical error on validation data" in (tmp_path / "run/README.md").read_text()

    assert train("--model_name_or_path", tmp_path / "run", "--output_dir", tmp_path / "on", "--max_steps", 60) == 0
    analyse = pipeline("dimasqp", model=str(tmp_path / "on"))
    assert analyse("The soup was cold.")[0]["arousal"] == pytest.approx(6, abs=0.6)


@pytest.mark.parametrize(("category", "kept"), [("service", True), (None, False)])
def test_a_category_shift_is_kept_only_if_it_gains(train, overfitted, tmp_path, category, kept):
    validation = relabelled(lambda quad: {"category": category or quad["category"]}) * 6 + records()[:1] * 3
    validation = lengthened(validation)
    flags = ["--model_name_or_path", overfitted(), "--validation_file", save(tmp_path / "other.jsonl", validation)]
    assert train(*flags, "--learning_rate", 0, "--head_learning_rate", 0) == 0
    shifts = json.loads((tmp_path / "run/config.json").read_text())["category_shifts"]
    assert max(shifts, key=shifts.get, default=None) == category
    assert ("Its categories were shifted" in (tmp_path / "run/README.md").read_text()) == kept


def test_a_refit_learns_the_validation_split_and_reports_the_score_from_before(train, overfitted, tmp_path):
    parcel = Record("1", "Parcel came crushed", [quad("Parcel", "DELIVERY", "crushed", 2.5, 7)])
    validation = save(tmp_path / "parcels.jsonl", [parcel] * 40)
    test = save(tmp_path / "test.jsonl", lengthened([parcel]))
    flags = ["--model_name_or_path", overfitted(), "--validation_file", validation, "--test_file", test]
    assert train(*flags, *NO_STEPS, "--per_device_train_batch_size", 4, "--train_on_validation") == 0
    scores = AutoModel.from_pretrained(tmp_path / "run").config.provenance["scores"]
    assert scores["validation"]["cf1"] == 0 and scores["test"]["cf1"] > 0.8
    assert "also trained on validation data" in (tmp_path / "run/README.md").read_text()
    assert pipeline("dimasqp", model=str(tmp_path / "run"))(next(iter(LABELLED)))[0]["aspect"] == "soup"


def test_refitting_a_finished_run_equals_refitting_in_one_go(train, labelled_file, tmp_path):
    flags = ["--validation_file", save(tmp_path / "more.jsonl", lengthened(records()) * 4), "--max_steps", 20]
    assert train(*flags) == 0
    assert train(*flags, "--train_on_validation", "--output_dir", tmp_path / "one") == 0
    later = ["--model_name_or_path", tmp_path / "run", "--output_dir", tmp_path / "two", *NO_STEPS]
    assert train(*flags, "--train_on_validation", *later) == 0
    plain, one, two = ((tmp_path / name / "model.safetensors").read_bytes() for name in ("run", "one", "two"))
    assert plain != one == two


def test_a_refit_can_follow_validation_where_training_disagrees(train, overfitted, tmp_path):
    (soup,) = records()[:1]
    files = {"train": soup, "validation": replace(lengthened([soup])[0], quads=[soup.quads[0] | {"valence": 8.0}])}
    flags = [
        flag
        for split, row in files.items()
        for flag in (f"--{split}_file", save(tmp_path / f"{split}.jsonl", [row] * 7))
    ]
    flags += ["--model_name_or_path", overfitted(), *NO_STEPS, "--match_validation", "false"]
    assert train(*flags, "--train_on_validation", "--refit_epochs", 80, "--rehearse=false") == 0
    analyse = pipeline("dimasqp", model=str(tmp_path / "run"))
    assert analyse(soup.text)[0]["valence"] > 7  # with training texts, it could only settle between 3 and 8
