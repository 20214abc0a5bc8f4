"""When a job exports a shipped model by itself. `test_onnx.py` tests the export."""

import shutil

import pytest
from huggingface_hub import constants

from dimasqp import InputError, load_pipeline
from dimasqp.data import Record
from dimasqp.inference import predictor
from dimasqp.inference.export import export_apart
from dimasqp.loading.shipped import local_folder

BIG = [Record(str(number), "x" * 1000) for number in range(1000)]


@pytest.fixture
def exports(monkeypatch, tmp_path):
    """The models whose export was started, each of which fails."""
    names = []

    def fail(name):
        names.append(name)
        raise InputError("no room")

    monkeypatch.setattr(predictor, "export_apart", fail)
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return names


def test_a_big_job_exports_and_outlives_a_failure(exports, caplog):
    predictor.export_if_worthwhile("general", BIG, "cpu")
    assert exports == ["general"] and "runs on PyTorch: no room" in caplog.text


@pytest.mark.parametrize(("model", "records"), [("general", BIG[1:]), ("runs/mine", BIG)])
def test_a_small_job_or_a_users_own_model_does_not(model, records, exports):
    predictor.export_if_worthwhile(model, records, "cpu")
    assert not exports


def test_an_export_is_made_once(exports):
    manifest = local_folder("general") / "onnx/export.json"
    manifest.parent.mkdir(parents=True)
    manifest.touch()
    predictor.export_if_worthwhile("general", BIG, "cpu")
    assert not exports


@pytest.mark.slow
def test_another_process_makes_the_export_or_hands_back_its_error(overfitted, tmp_path):
    folder = shutil.copytree(overfitted("bert", "one_asqp"), tmp_path / "model")
    export_apart(str(folder))
    assert load_pipeline(folder).backend == "onnx"
    with pytest.raises(InputError, match="no such folder"):
        export_apart(str(tmp_path / "absent"))
