"""Building, storing and opening a shipped model, with a tiny encoder."""

import json
import shutil
from dataclasses import replace
from random import Random

import pytest
import torch
import yaml
from huggingface_hub import constants
from safetensors.torch import load_file

from dimasqp import InputError, load_pipeline
from dimasqp.cli import main
from dimasqp.data.general_corpus import HELD_OUT, load_domains
from dimasqp.loading import shipped as storage
from dimasqp.training.general import build
from dimasqp.training.general.batches import CategoryList, draw_list


@pytest.fixture(scope="module")
def parts(encoders, tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    recipe = yaml.safe_load((storage.SHIPPED["general"] / "recipe.yaml").read_text())
    recipe |= {"encoder": str(encoders("bert")), "rank": 2, "frozen_layers": 1, "epochs": 1, "learning_rate": 0.01}
    recipe |= {"naming_steps": 5}
    domains = [
        replace(domain, records={"en": domain.records["en"][:8]})
        for domain in load_domains(["en"])
        if domain.name in ("hotel", HELD_OUT[0])
    ]
    build.build(recipe, domains, tmp_path_factory.mktemp("work"), folder)
    return folder


@pytest.fixture
def shipped(parts, tmp_path, monkeypatch):
    """The tiny model is `general`, and the cache is empty."""
    folder = shutil.copytree(parts, tmp_path / "package/general")
    monkeypatch.setitem(storage.SHIPPED, "general", folder)
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return folder


def test_the_merged_weights_are_the_encoders_plus_the_adapters(shipped, encoders):
    merged = load_pipeline("general").model.encoder.state_dict()
    base, adapter = load_file(encoders("bert") / "model.safetensors"), load_file(shipped / storage.ADAPTER)
    name = "encoder.layer.1.output.dense"
    down, up = (adapter[f"base_model.model.{name}.lora_{part}.weight"].float() for part in "AB")
    assert up.abs().max() > 0
    torch.testing.assert_close(merged[f"{name}.weight"], base[f"{name}.weight"] + 2 * up @ down)
    assert torch.equal(merged["encoder.layer.0.output.dense.weight"], base["encoder.layer.0.output.dense.weight"])


def test_another_encoder_is_refused(shipped):
    source = json.loads((shipped / storage.ENCODER).read_text())
    (shipped / storage.ENCODER).write_text(json.dumps(source | {"sha256": "0" * 64}))
    with pytest.raises(InputError, match="not those that general was trained on"):
        load_pipeline("general")


def test_a_folder_of_that_name_wins(shipped, overfitted):
    shutil.copytree(overfitted(), "general")
    assert not load_pipeline("general").model.config.reads_names


def test_it_is_trained_further_in_the_users_names(shipped, train, tmp_path, capsys):
    assert train("--model_name_or_path", "general") == 0
    assert "service" in load_pipeline(tmp_path / "run").model.config.categories
    capsys.readouterr()
    flags = ["--text", "The soup was cold.", "--threshold", "0", "--categories", "soup,bread"]
    assert main(["predict", str(tmp_path / "run"), *flags]) == 0
    quads = json.loads(capsys.readouterr().out)["Quadruplet"]
    assert quads
    assert {quad["Category"] for quad in quads} <= {"soup", "bread", "other"}


def test_a_list_files_a_quad_under_its_first_fitting_name():
    drawn = CategoryList(unclear=["bed#*"])
    drawn.add("cleanliness", ["*#clean"], "")
    drawn.add("room", ["room#*"], "")
    assert drawn.name_of("room#clean") == "cleanliness"
    assert drawn.name_of("room#size") == "room"
    assert drawn.name_of("bed#size") is None
    assert drawn.name_of("staff#manner") == "other"


def test_every_domain_gives_many_different_lists():
    random = Random(0)
    for domain in load_domains(["en", "de"]):
        quads = [quad for records in domain.records.values() for record in records for quad in record.quads]
        lists = {tuple(draw_list(domain, quads[:10], quads[10:], random).described()) for _ in range(10)}
        assert len(lists) == 10


def test_a_build_removes_its_checkpoints_and_nothing_else(tmp_path, monkeypatch):
    def save_a_checkpoint(recipe, domains, work, output):
        (work / "checkpoint-1").mkdir()
        (work / "checkpoint-1/modeling_dimasqp.py").touch()
        return {}

    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/recipe.yaml").write_text("languages: []")
    monkeypatch.setattr(build, "build", save_a_checkpoint)
    monkeypatch.setattr("dimasqp.loading.merging.merged_folder", str)
    assert main(["build", str(tmp_path / "mine"), "--work", str(tmp_path)]) == 0
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["recipe.yaml"]
