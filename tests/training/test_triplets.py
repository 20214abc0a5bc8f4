"""Subtask 2: its own threshold, and training for it alone."""

import json
import shutil

from transformers import AutoConfig, pipeline

from dimasqp.cli import main
from dimasqp.data import Record
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.decoding import Candidate, decode
from dimasqp.training.calibration import Choices, calibrate
from tests.tiny import quad

TEXT = "good tea, good cup"
SOUP = "The soup was cold."
# The right pair is unsure of its category, and the wrong one is sure. Only the pairs' probabilities tell them apart.
CANDIDATES = [
    Candidate((5, 8), (0, 4), 0.9, {"a": 0.4, "b": 0.3, "c": 0.3}, 7, 7),
    Candidate((15, 18), (10, 14), 0.42, {"a": 1.0}, 7, 7),
]


def test_the_threshold_of_triplets_is_on_a_score_without_the_category():
    config, validation = DimASQPConfig(), [Record("1", TEXT, [quad("tea", "a", "good", 7, 7)])]
    assert config.profile().for_triplets() == config.profile()  # as in a checkpoint that has no such threshold
    calibrated = calibrate(lambda texts, _: [CANDIDATES], config, validation, Choices(triplet_threshold=True))
    config.update(calibrated.fields)
    assert config.threshold < 0.36 and 0.42 < config.triplet_threshold < 0.9
    (found,) = decode(TEXT, CANDIDATES, config.profile().for_triplets())
    assert (found["aspect"], found["score"]) == ("tea", 0.9) and calibrated.triplet_scores == {"triplet_cf1": 1}


def test_prediction_takes_the_threshold_of_its_subtask(overfitted, tmp_path, capsys):
    config_file = shutil.copytree(overfitted(), tmp_path / "model") / "config.json"
    settings = json.loads(config_file.read_text())
    assert 0 < settings["triplet_threshold"] < 1

    def found(*flags, **changed):
        config_file.write_text(json.dumps(settings | changed))
        assert main(["predict", str(config_file.parent), "--text", SOUP, *flags]) == 0
        return "Aspect" in capsys.readouterr().out

    assert found("--subtask", "2", threshold=1) and not found(threshold=1)
    assert not found("--subtask", "2", threshold=1, triplet_threshold=None)
    assert not found("--subtask", "2", "--threshold", "1")


def test_a_model_for_subtask_2_has_no_categories_and_nor_has_its_ensemble(train, held_out_file, tmp_path, capsys):
    run, both = str(tmp_path / "run"), str(tmp_path / "both")
    assert train("--subtask", 2, "--max_steps", 100, "--test_file", held_out_file) == 0
    assert '"Triplet"' in (tmp_path / "run/_predictions/test.jsonl").read_text()
    assert main(["ensemble", run, run, "-o", both, "--validation-file", str(held_out_file)]) == 0
    for folder in (run, both):
        assert AutoConfig.from_pretrained(folder).categories == []
        assert [found["opinion"] for found in pipeline("dimasqp", model=folder)(SOUP)] == ["cold"]
        assert main(["predict", folder, "--text", SOUP, "--submission"]) == 0
        assert '"Triplet": [{"Aspect": "soup"' in capsys.readouterr().out
