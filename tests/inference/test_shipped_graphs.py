"""A shipped model's graph, from `dimasqp build` to every interface, with tiny encoders."""

import json
import shutil
import subprocess
import sys
from functools import cache
from unittest.mock import Mock

import onnx
import pyarrow as pa
import pytest
import torch
from datasets.fingerprint import Hasher
from huggingface_hub import constants
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file

import dimasqp
from dimasqp.cli import main
from dimasqp.data import Record
from dimasqp.inference.predictor import ModelOptions
from dimasqp.inference.reader import Reader
from dimasqp.inference.store import open_store
from dimasqp.loading.merging import encoder_weights
from dimasqp.loading.shipped import HEADS, SHIPPED
from dimasqp.model.proposers import Request
from dimasqp.onnx.shipped import GRAPH, prepared_folder
from dimasqp.training.general.build import save_parts
from tests.inference.test_onnx import assert_same_quads, untraced  # noqa: F401
from tests.tiny import LABELLED

TEXTS = list(LABELLED)


@pytest.fixture(scope="module")
def built(encoders, tmp_path_factory):
    @cache
    def build(family):
        parts, encoder = tmp_path_factory.mktemp(family) / "general", str(encoders(family))
        torch.manual_seed(0)
        settings = {"category_head": "points", "threshold": 0.2, "provenance": {"language": "en"}}
        model = dimasqp.DimASQPModel.from_encoder(encoder, categories=["food", "staff", "other"], **settings)
        adapted = get_peft_model(
            model.encoder, LoraConfig(r=2, target_modules=["intermediate.dense"], init_lora_weights=False)
        )
        source = {"name": encoder, "revision": None, "sha256": encoder_weights(encoder, None)[1]}
        save_parts(model, adapted, source, parts)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path_factory.mktemp("cache")))
            patch.setattr("dimasqp.inference.export.CHECKED_TEXTS", 20)
            assert main(["build", str(parts), "--graph-only"]) == 0
        return parts

    return build


@pytest.fixture
def parts(built, request, tmp_path, monkeypatch):
    """The tiny model is `general`, the cache is empty, and nothing can be traced."""
    folder = shutil.copytree(built(getattr(request, "param", "bert")), tmp_path / "package/general")
    monkeypatch.setitem(SHIPPED, "general", folder)
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(torch.onnx, "export", Mock(side_effect=AssertionError))
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **options: None)
    monkeypatch.chdir(tmp_path)
    return folder


FAMILIES = ["bert", *(pytest.param(family, marks=pytest.mark.slow) for family in ("mpnet", "xlm-roberta"))]


@pytest.mark.parametrize("parts", FAMILIES, indirect=True)
def test_the_graph_has_no_weights_and_filled_in_gives_pytorchs_quads(parts):
    assert (parts / GRAPH).stat().st_size < (parts / HEADS).stat().st_size / 4
    exact, reference = (dimasqp.load_pipeline("general", backend=kind, precision="fp32") for kind in ("auto", "torch"))
    assert (exact.backend, reference.backend) == ("onnx", "torch")
    assert_same_quads(exact(TEXTS), reference(TEXTS), 0.011)
    small = dimasqp.load_pipeline("general").model.members[0].network.path
    assert [node.op_type for node in onnx.load(small).graph.node].count("MatMulIntegerToFloat") == 6 * 2


def test_every_interface_answers_in_int8_from_the_first_job_whatever_ran_before(parts, capsys):
    def scores_of_command():
        assert main(["predict", "general", "--text", TEXTS[0]]) == 0
        printed = capsys.readouterr()
        assert "onnx on cpu in int8" in printed.err
        return [quad["Score"] for quad in json.loads(printed.out)["Quadruplet"]]

    first = scores_of_command()
    (parts.parent / "sample.txt").write_text("\n".join(TEXTS[1:]))
    assert main(["export", "general", "--sample", "package/sample.txt"]) == 0
    assert "general, int8. Agreement" in capsys.readouterr().out
    assert first and scores_of_command() == first
    others = [
        dimasqp.load_pipeline("general")(TEXTS)[0],
        dimasqp.ArrowPredictor("general")(pa.table({"text": TEXTS}))["quads"].to_pylist()[0],
    ]
    assert [[quad["score"] for quad in quads] for quads in others] == [first, first]


def test_its_own_names_are_read_only_when_it_is_prepared(parts, monkeypatch):
    analyse = dimasqp.load_pipeline("general")
    (proposer,) = analyse.model.members
    monkeypatch.setattr(proposer.network, "session", session := Mock(wraps=proposer.network.session))
    found = analyse(TEXTS[0], vectors=True)
    assert found and session.run.call_count == 1
    (stored,) = proposer.name_vectors.values()
    assert (stored == proposer.read_names({"food": "", "staff": ""}, Request(floor=1.0))).all()


def test_once_prepared_it_runs_without_pytorch(parts):
    dimasqp.load_pipeline("general")
    program = f"""
import pathlib, sys, dimasqp.cli, dimasqp.loading.shipped as shipped
shipped.SHIPPED["general"], shipped.constants.HF_ASSETS_CACHE = pathlib.Path("package/general"), "cache"
assert dimasqp.cli.main(["predict", "general", "--text", {TEXTS[0]!r}, "--device", "cpu"]) == 0
assert not {{"torch", "transformers", "onnx"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_stored_answers_are_keyed_on_the_precision_that_runs(parts, tmp_path):
    reviews = [Record("1", TEXTS[0])]
    with open_store(tmp_path / "readings.sqlite") as store:
        first = Reader(ModelOptions("general"), store)
        first.read(list(first.unread(reviews)))
        for precision, unread in [("int8", 0), ("fp32", 1)]:
            assert len(list(Reader(ModelOptions("general", precision=precision), store).unread(reviews))) == unread


def test_an_export_of_a_folder_changes_the_keys_of_its_stored_answers(names_model, tmp_path):
    folder = shutil.copytree(names_model, tmp_path / "model")

    def keys():
        with open_store(tmp_path / "readings.sqlite") as store:
            reader = Reader(ModelOptions(str(folder), device="cpu"), store)
            return {reader.identity, Hasher.hash(dimasqp.ArrowPredictor(folder, device="cpu"))}

    before = keys()
    assert keys() == before
    (folder / "onnx").mkdir()
    (folder / "onnx/export.json").write_text("{}")
    assert not keys() & before


def test_a_graph_is_refused_with_other_weights_but_not_with_another_threshold(parts):
    config = json.loads((parts / "config.json").read_text())
    (parts / "config.json").write_text(json.dumps(config | {"threshold": 1.0}))
    assert dimasqp.load_pipeline("general")(TEXTS[0]) == []
    save_file({key: tensor + 1 for key, tensor in load_file(parts / HEADS).items()}, parts / HEADS)
    with pytest.raises(dimasqp.InputError, match="of other weights"):
        dimasqp.load_pipeline("general")


def test_a_damaged_cache_is_named_and_no_other_backend_steps_in(parts):
    dimasqp.load_pipeline("general")
    folder = prepared_folder(parts, "int8")
    (folder / "model_int8.onnx").write_text("cut")
    with pytest.raises(dimasqp.InputError, match="Delete that folder"):
        dimasqp.load_pipeline("general")
    shutil.rmtree(folder)
    assert dimasqp.load_pipeline("general").precision == "int8"
