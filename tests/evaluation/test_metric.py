import re
import shutil
import subprocess
import sys
from pathlib import Path

import evaluate
import pytest
import yaml
from dimasqp.evaluation.continuous_f1.scoring import score

from dimasqp.evaluation import load_metric

FOLDER = Path(__file__).parents[2] / "metrics" / "continuous_f1"
SOUP = {"aspect": "soup", "category": "FOOD#QUALITY", "opinion": None, "valence": 6.12, "arousal": 7}


@pytest.fixture
def metric(tmp_path):
    return load_metric(cache_dir=str(tmp_path))


def test_equals_the_official_script(metric, official_cases):
    for predictions, references, subtask, expected in official_cases:
        scores = metric.compute(predictions=predictions, references=references, subtask=subtask)
        assert {key: scores[key] for key in expected} == pytest.approx(expected, abs=1e-9, rel=0)


@pytest.mark.parametrize("subtask", [1, 2, 3, "terms"])
def test_takes_the_pipelines_quads_and_partly_labelled_gold(metric, subtask):
    found = SOUP | {"score": 0.9, "aspect_span": [4, 8], "opinion_span": None}
    predictions = [[found], [found | {"opinion": "cold"}], [found | {"opinion": "cold"}], []]
    references = [[SOUP | {"valence": 2.5}], [{"aspect": "soup", "aspect_span": (9, 13)}], [SOUP], []]
    expected = score(predictions, references, subtask)
    assert metric.compute(predictions=predictions, references=references, subtask=subtask) == expected
    for prediction, reference in zip(predictions, references, strict=True):
        metric.add(prediction=prediction, reference=reference)
    assert metric.compute(subtask=subtask) == expected


def test_no_prediction_scores_zero(metric):
    assert metric.compute(predictions=[[]], references=[[SOUP]])["cf1"] == 0


@pytest.mark.parametrize("references", [[SOUP], [[{"Aspect": "soup", "VA": "2#7"}]]])
def test_refuses_another_shape(metric, references):
    with pytest.raises(ValueError, match="one list per text"):
        metric.compute(predictions=[[SOUP]], references=references)


def test_the_folder_stands_alone(tmp_path):
    copy = shutil.copytree(FOLDER, tmp_path / FOLDER.name)
    metric = evaluate.load(str(copy), cache_dir=str(tmp_path))
    assert metric.compute(predictions=[[SOUP]], references=[[SOUP]])["cf1"] == 1
    assert not any(re.search(r"(import|from) dimasqp", file.read_text("utf-8")) for file in copy.glob("*.py"))
    subprocess.run([sys.executable, "-I", "-S", copy / "scoring.py"], check=True)  # without site-packages


def test_the_card_names_its_app_and_its_example_runs(monkeypatch):
    _, metadata, card = (FOLDER / "README.md").read_text("utf-8").split("---\n", 2)
    assert (FOLDER / yaml.safe_load(metadata)["app_file"]).is_file()
    monkeypatch.chdir(FOLDER.parents[1])
    exec(re.search(r"```python\n(.*?)```", card, re.DOTALL)[1], {})
