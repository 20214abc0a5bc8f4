"""When a job exports a shipped model by itself. The export is stood in for; `test_onnx.py` tests the real one."""

from subprocess import CompletedProcess

import pytest
from huggingface_hub import constants

from dimasqp.data import Record
from dimasqp.inference import auto_export
from dimasqp.loading.shipped import SHIPPED, cached_folder

BIG = [Record(str(number), "x" * 1000) for number in range(1000)]


@pytest.fixture
def exports(monkeypatch, tmp_path):
    """The commands that were started, each of which fails."""
    commands = []

    def run(command, **options):
        commands.append(command[-2:])
        return CompletedProcess(command, 1)

    monkeypatch.setattr(auto_export.subprocess, "run", run)
    monkeypatch.setattr(auto_export, "may_have_gpu", lambda: False)
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return commands


def test_a_big_job_exports_and_outlives_a_failure(exports, caplog):
    auto_export.export_if_worthwhile("general", lambda: BIG)
    assert exports == [["export", "general"]] and "runs on PyTorch" in caplog.text


@pytest.mark.parametrize(("model", "records"), [("general", BIG[1:]), ("runs/mine", BIG)])
def test_a_small_job_or_a_users_own_model_does_not(model, records, exports):
    auto_export.export_if_worthwhile(model, lambda: records)
    assert not exports


def test_an_export_is_made_once(exports):
    manifest = cached_folder(SHIPPED["general"]) / "onnx/export.json"
    manifest.parent.mkdir(parents=True)
    manifest.touch()
    auto_export.export_if_worthwhile("general", lambda: BIG)
    assert not exports
