"""Export, and the choice of backend."""

import json
import logging
import os
import pickle
import runpy
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import onnx
import pytest
import torch
from huggingface_hub import constants
from safetensors.torch import load_file, save_file
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer

import dimasqp
from configuration_dimasqp import DimASQPConfig
from dimasqp.cli import main
from dimasqp.data import Record, read_records, write_records
from dimasqp.inference.backends import open_model
from dimasqp.inference.predictor import ModelOptions, Predictor
from dimasqp.model.decoding import decode
from dimasqp.model.proposers import Request
from dimasqp.model.settings import Profile
from dimasqp.model.text_batches import collate
from dimasqp.model.text_windows import encode
from dimasqp.model.vectors import unpack
from dimasqp.onnx.folder import OldExportError, open_export
from modeling_dimasqp import DimASQPModel, SpanPairHead, register_va_head
from tests.tiny import CATEGORIES, LABELLED

LONG = "The soup was cold and " * 8 + "the " * 200  # several windows; at their limit of quads, ties would decide
TEXTS = [*LABELLED, "", "x", LONG]
MANY_NAMES = [*CATEGORIES, *(f"topic {number}" for number in range(30))]


def assert_same_quads(found, expected, tolerance):
    numbers = ("valence", "arousal", "score")
    assert any(expected)
    assert found == [
        [quad | {name: pytest.approx(quad[name], abs=tolerance) for name in numbers} for quad in quads]
        for quads in expected
    ]


def save_model(encoder, folder, **settings):
    torch.manual_seed(0)
    DimASQPModel.from_encoder(encoder, categories=CATEGORIES, **settings).save_pretrained(folder)
    AutoTokenizer.from_pretrained(encoder).save_pretrained(folder)


@pytest.fixture(scope="module", autouse=True)
def untraced():
    """pytest gives PyTorch's trace log a handler, which makes an export record its every step."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(logging.getLogger("torch.__trace"), "addHandler", lambda handler: None)
        patch.setattr(logging.getLogger("torch.__trace"), "handlers", [])
        yield


@pytest.fixture(scope="module")
def exported(labelled_file, tmp_path_factory):
    @cache
    def export(model):
        folder = shutil.copytree(model, tmp_path_factory.mktemp("exported") / "model")
        assert main(["export", str(folder), "--sample", str(labelled_file)]) == 0
        return folder

    return export


@pytest.fixture
def folder(exported, overfitted, tmp_path):
    return shutil.copytree(exported(overfitted("bert", "one_asqp")), tmp_path / "model")


def backends(folder):
    choices = [("torch", "fp32"), ("onnx", "fp32"), ("onnx", "int8")]
    return [dimasqp.load_pipeline(folder, backend=backend, precision=precision) for backend, precision in choices]


@pytest.mark.parametrize("extractor", ["span_ranker", "one_asqp"])
def test_both_graphs_give_pytorchs_quads_at_any_shape(extractor, exported, overfitted, names_model):
    reference, exact, small = backends(
        exported(overfitted("bert", extractor) if extractor == "one_asqp" else names_model)
    )
    for options in ({}, {"batch_size": 1}, {"threshold": 0.9}, {"aspects": ["soup"]}):
        assert_same_quads(exact(TEXTS, **options), reference(TEXTS, **options), 0.011)
    assert_same_quads(small(list(LABELLED)), reference(list(LABELLED)), 0.2)
    assert b"site-packages" not in exact.model.members[0].network.path.read_bytes()


def test_a_pickled_pipeline_runs_the_same_graph_or_none(exported, names_model, tmp_path, monkeypatch):
    shutil.copytree(exported(names_model), tmp_path / "model")
    monkeypatch.chdir(tmp_path)
    analyse = dimasqp.load_pipeline("model", backend="onnx", precision="int8", categories=["food", "keyboard"])
    expected, pickled = analyse(TEXTS), pickle.dumps(analyse)
    monkeypatch.chdir(tmp_path.parent)
    assert_same_quads(pickle.loads(pickled)(TEXTS), expected, 0)
    os.utime(tmp_path / "model/onnx/model_int8.onnx", (0, 0))
    with pytest.raises(dimasqp.InputError, match="Load the model again"):
        pickle.loads(pickled)


def test_int8_holds_all_the_encoders_matrices_and_no_head(folder):
    graph = onnx.load(folder / "onnx/model_int8.onnx").graph
    shapes = {tensor.name: list(tensor.dims) for tensor in graph.initializer if tensor.data_type == tensor.INT8}
    model = DimASQPModel.from_pretrained(folder)
    layers = model.encoder.modules()
    matrices = [list(layer.weight.T.shape) for layer in layers if isinstance(layer, torch.nn.Linear)]
    assert sorted(shapes.values()) == sorted(matrices)


def test_a_graph_gives_pytorchs_vectors_and_weights(exported, names_model):
    reference, exact, _ = backends(exported(names_model))
    ours, theirs = (
        unpack([quad["vector"] for quads in analyse([*LABELLED], vectors=True) for quad in quads])
        for analyse in (exact, reference)
    )
    np.testing.assert_allclose(ours, theirs, atol=0.01)
    weights = [analyse.analyser.name_weights(["soup", "staff"]) for analyse in (exact, reference)]
    np.testing.assert_allclose(*weights, atol=0.001)


def test_an_int8_answer_does_not_depend_on_the_other_texts(exported, names_model):
    small = dimasqp.load_pipeline(exported(names_model), backend="onnx", precision="int8")
    assert_same_quads(small(TEXTS, threshold=0.05), [small(text, threshold=0.05) for text in TEXTS], 0.0101)


def test_the_command_runs_an_export_without_torch_and_answers_as_the_pipeline(exported, names_model, tmp_path):
    folder, texts = exported(names_model), [*LABELLED] * 30  # several chunks, at the size that they start with
    reviews = tmp_path / "reviews.jsonl"
    write_records([Record(str(number), text) for number, text in enumerate(texts)], reviews)
    program = "import sys, dimasqp.cli; dimasqp.cli.main(); assert not {'torch', 'transformers'} & set(sys.modules)"
    flags = ["predict", folder, reviews, "--backend", "onnx", "--precision", "fp32", "--categories", "food,service"]
    printed = subprocess.run([sys.executable, "-c", program, *flags], stdout=subprocess.PIPE, check=True).stdout
    (tmp_path / "found.jsonl").write_bytes(printed)
    expected = dimasqp.load_pipeline(folder, backend="torch", precision="fp32")(texts, categories=["food", "service"])
    assert_same_quads([record.quads for record in read_records(tmp_path / "found.jsonl")], expected, 0.011)


def test_a_commands_model_heeds_a_changed_config_and_leaves_a_stale_export_alone(folder):
    edit_json(folder / "config.json", lambda config: config.update(threshold=1.0))
    assert open_model(str(folder), "onnx")(["The soup was cold."]) == [[]]
    change_weights(folder)
    assert open_model(str(folder)).backend == "torch"


def test_a_batch_is_padded_as_by_torch(encoders):
    tokenizer = AutoTokenizer.from_pretrained(encoders("bert"))
    rows = [window.inputs() for window in encode(TEXTS, tokenizer, DimASQPConfig())]
    arrays, tensors = (collate(rows, tokenizer.pad_token_id, kind) for kind in ("np", "pt"))
    for name, padding in {
        "input_ids": tokenizer.pad_token_id,
        "word_starts": 0,
        "word_ends": 0,
        "positions": 0,
    }.items():
        expected = pad_sequence([torch.tensor(row[name]) for row in rows], batch_first=True, padding_value=padding)
        if name == "positions":
            for index, row in enumerate(rows):
                expected[index, len(row[name]) :, 0] = -1
        torch.testing.assert_close(tensors[name], expected)
        torch.testing.assert_close(torch.from_numpy(arrays[name]), expected)
    assert arrays["attention_mask"].sum(1).tolist() == [len(row["input_ids"]) for row in rows]


@pytest.mark.parametrize("names", [["soup"], {"food quality": "soup, " * 100, "service": "", "Other": ""}, MANY_NAMES])
def test_a_graph_reads_any_names_once(exported, names_model, names, monkeypatch):
    reference, exact, _ = backends(exported(names_model))
    settings = {"categories": names, "threshold": 0.05}
    assert_same_quads(exact(list(LABELLED), **settings), reference(list(LABELLED), **settings), 0.011)
    network = exact.model.members[0].network
    monkeypatch.setattr(network, "session", Mock(wraps=network.session))
    exact("The soup was cold.", **settings)
    assert network.session.run.call_count == 1


@pytest.mark.slow
def test_an_ensemble_of_the_other_heads_and_encoders_exports(overfitted, encoders, labelled_file, tmp_path):
    members = [tmp_path / family for family in ("mpnet", "modernbert", "deberta-v2")]
    for member, va_head in zip(members, ["span_pair_prior", "position", "span_pair"], strict=True):
        save_model(encoders(member.name), member, va_head=va_head, extractor="one_asqp", va_shift=[0.5, -1.0])
    folder, data = str(tmp_path / "ensemble"), str(labelled_file)
    assert main(["ensemble", *map(str, members), "-o", folder, "--validation-file", data]) == 0
    assert main(["export", folder, "--sample", data]) == 0
    reference, exact, _ = backends(folder)
    assert_same_quads(exact(list(LABELLED)), reference(list(LABELLED)), 0.011)
    fused = onnx.load(f"{folder}/onnx/member_0.onnx").graph.node
    assert {"Attention", "Softmax"} & {node.op_type for node in fused} == {"Attention"}
    text = "Crisp screen, mushy keys"
    for proposers in zip(exact.model.members, reference.analyser.proposer.members, strict=True):
        found, expected = (decode(text, propose([text], Request(0.5))[0], Profile()) for propose in proposers)
        assert_same_quads([found], [expected], 0.011)


@pytest.mark.slow
def test_what_cannot_be_exported_gets_a_message(encoders, tagger, tmp_path, capsys):
    @register_va_head("branching")
    class BranchingHead(SpanPairHead):
        def predict(self, states, *spans):
            return super().predict(states if states.sum() > 0 else -states, *spans)

    save_model(encoders("bert"), tmp_path, va_head="branching", extractor="one_asqp")
    for model, message in [(tmp_path, "cannot export this model's bert encoder and branching"), (tagger(), "BiDTree")]:
        assert main(["export", str(model)]) == 2
        assert message in capsys.readouterr().err and not (model / "onnx").exists()


OWN_HEAD = """
from modeling_dimasqp import SpanPairHead, register_va_head
from own_scale import rescale

@register_va_head("rescaled")
class RescaledHead(SpanPairHead):
    def predict(self, *inputs):
        return rescale(super().predict(*inputs)[0]), None
"""


def test_an_export_is_stale_once_its_heads_code_has_changed(encoders, labelled_file, tmp_path, monkeypatch):
    head, helper, folder = tmp_path / "head.py", tmp_path / "own_scale.py", tmp_path / "model"
    sources = {head: OWN_HEAD, helper: "def rescale(va):\n    return va * 1.0\n"}
    for path, source in sources.items():
        path.write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    runpy.run_path(str(head))
    save_model(encoders("bert"), folder, va_head="rescaled", extractor="one_asqp")
    assert main(["export", str(folder), "--sample", str(labelled_file), "--va-head-file", str(head)]) == 0

    def backend():
        return Predictor(ModelOptions(str(folder), precision="fp32")).analyser.backend

    for path, source in sources.items():
        assert backend() == "onnx"
        path.write_text(source.replace("return ", "return 10 - "))
        assert backend() == "torch"
        path.write_text(source)

    edit_json(folder / "onnx/export.json", lambda manifest: manifest.pop("head_code"))  # as release 0.2 wrote it
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("dimasqp.inference.export.write_graphs", again := Mock(side_effect=OSError))
    assert backend() == "torch" and again.called


def test_a_mac_takes_the_export_unless_its_gpu_is_asked_for(folder, monkeypatch):
    """The GPU is simulated, up to where the model would be moved to it."""
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **options: torch.device("mps"))
    monkeypatch.setattr(torch.accelerator, "device_count", lambda: 1)
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        assert Predictor(ModelOptions(str(folder))).describe() == "with onnx on cpu in int8"
    assert dimasqp.load_pipeline(folder).backend == "onnx"
    monkeypatch.setattr(DimASQPModel, "to", moved := Mock(side_effect=KeyboardInterrupt))
    assert main(["predict", str(folder), "--text", "Ok.", "--device", "mps"]) == 130
    moved.assert_called_once_with(torch.device("mps"))


def test_an_export_can_be_read_by_other_users(folder):
    (folder / "usual").touch()
    assert {path.stat().st_mode for path in (folder / "onnx").iterdir()} == {(folder / "usual").stat().st_mode}


def test_auto_takes_the_export_and_says_so(folder, capsys):
    for flags, said in [([], "onnx on cpu in int8"), (["--precision", "bf16"], "torch on cpu in bf16")]:
        assert main(["predict", str(folder), "--text", "The soup was cold.", *flags]) == 0
        printed = capsys.readouterr()
        assert said in printed.err and json.loads(printed.out)["Quadruplet"][0]["Aspect"] == "soup"


def edit_json(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def test_auto_passes_over_int8_that_disagreed_and_a_new_threshold_needs_no_export(folder):
    edit_json(folder / "onnx/export.json", lambda manifest: manifest["graphs"]["int8"].update(passed=False))
    edit_json(folder / "config.json", lambda config: config.update(threshold=1.0))
    analyse = dimasqp.load_pipeline(folder)
    assert (analyse.backend, analyse.precision, analyse("The soup was cold.")) == ("onnx", "fp32", [])


def test_int8_that_was_measured_in_another_language_is_not_the_default(folder, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("dimasqp.inference.export.LEAST_AGREEMENT", {"fp32": 0, "int8": 0})
    monkeypatch.setattr("dimasqp.inference.export.CHECKED_TEXTS", 10)
    edit_json(folder / "config.json", lambda config: config["provenance"].update(language="ja"))
    assert main(["export", str(folder)]) == 0
    assert "--sample" in capsys.readouterr().err and dimasqp.load_pipeline(folder).precision == "fp32"


def test_an_exports_pipeline_has_the_models_config_and_tokenizer(folder, tmp_path):
    analyse = dimasqp.load_pipeline(folder, backend="onnx")
    assert isinstance(analyse.model.config, DimASQPConfig) and analyse.tokenizer("soup")["input_ids"]
    assert analyse("The soup was cold.") and "OnnxModel" in repr(analyse)
    analyse.model.config.threshold = 1.0
    assert analyse("The soup was cold.") == []
    with pytest.raises(ValueError, match='backend="torch"'):
        analyse.save_pretrained(tmp_path / "copy")


def test_a_new_va_shift_needs_no_export(folder):
    (before,) = dimasqp.load_pipeline(folder, backend="onnx")("The soup was cold.")
    edit_json(folder / "config.json", lambda config: config.update(va_shift=[1, 0]))
    (after,) = dimasqp.load_pipeline(folder, backend="onnx")("The soup was cold.")
    assert after == before | {"valence": pytest.approx(before["valence"] + 1)}


def change_weights(folder):
    weights = {name: tensor.clone() for name, tensor in load_file(folder / "model.safetensors").items()}
    weights["va_head.gate"] += 1
    save_file(weights, folder / "model.safetensors")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (change_weights, "stale"),
        (lambda folder: edit_json(folder / "config.json", lambda config: config["categories"].reverse()), "stale"),
        (lambda folder: (folder / "onnx/export.json").write_text("[]"), "damaged"),
        (lambda folder: (folder / "onnx/export.json").write_text('{"format_version": 99}'), "newer"),
        (lambda folder: (folder / "onnx/model_int8.onnx").write_text("cut"), "model_int8.onnx"),
    ],
)
def test_a_spoilt_export_is_never_used(spoil, message, folder, caplog):
    spoil(folder)
    with pytest.raises(dimasqp.InputError, match=message):
        dimasqp.load_pipeline(folder, backend="onnx")
    assert dimasqp.load_pipeline(folder).backend == "torch" and message in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"precision": "int8"}, "dimasqp export"),
        ({"backend": "torch", "precision": "int8"}, "no backend torch with precision int8"),
        ({"backend": "tpu"}, "no backend tpu"),
    ],
)
def test_a_choice_that_is_not_there_is_refused(options, message, overfitted):
    with pytest.raises(dimasqp.InputError, match=message):
        dimasqp.load_pipeline(overfitted(), **options)


CHECKPOINTS = Path(__file__).parents[1] / "checkpoints"


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("dimasqp.inference.export.CHECKED_TEXTS", 20)
    return tmp_path / "cache"


def assert_frozen_answers(folder, **options):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    exact, small = (dimasqp.load_pipeline(folder, precision=precision, **options) for precision in ("fp32", "int8"))
    assert exact.backend == small.backend == "onnx"
    assert_same_quads(exact(list(expected)), list(expected.values()), 0.011)
    assert [[quad["opinion_span"] for quad in quads] for quads in small(list(expected))] == [
        [quad["opinion_span"] for quad in quads] for quads in expected.values()
    ]


def test_an_export_of_the_last_release_runs_as_it_is(cache_folder, tmp_path):
    """`exports/v2-names` is what release 0.2 made of that checkpoint. Never rewrite it."""
    folder = shutil.copytree(CHECKPOINTS / "v2-names", tmp_path / "model")
    shutil.copytree(CHECKPOINTS / "exports/v2-names", folder / "onnx")
    assert_frozen_answers(folder)
    assert not cache_folder.exists()


def test_that_export_is_made_again_for_vectors(tmp_path):
    folder = shutil.copytree(CHECKPOINTS / "v2-names", tmp_path / "model")
    with pytest.raises(OldExportError, match="give no vectors"):
        open_export(folder, CHECKPOINTS / "exports/v2-names", "fp32", vectors=True)


@pytest.mark.parametrize(("version", "backend"), [(1, "onnx"), pytest.param(2, "auto", marks=pytest.mark.slow)])
def test_an_older_export_is_made_again_once_and_its_folder_is_not_written(version, backend, cache_folder, caplog):
    folder = CHECKPOINTS / f"v{version}-one_asqp"
    before = {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))}
    assert_frozen_answers(folder, backend=backend)
    assert caplog.text.count("It is made again") == len(list(cache_folder.glob("*/*/onnx/export.json"))) == 1
    assert {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))} == before


def test_an_older_export_that_cannot_be_made_again_gives_way_to_pytorch(cache_folder, caplog):
    cache_folder.touch()  # so that nothing can be written there
    assert dimasqp.load_pipeline(CHECKPOINTS / "v2-one_asqp").backend == "torch" and "older format" in caplog.text
    with pytest.raises(dimasqp.InputError, match="could not be made again"):
        dimasqp.load_pipeline(CHECKPOINTS / "v2-one_asqp", backend="onnx")


@pytest.mark.parametrize("command", [["analyse", "--model", "model"], ["predict", "model", "--vectors"]])
def test_a_command_that_needs_vectors_quietly_renews_an_export_without_them(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(CHECKPOINTS / "v2-names", "model")
    shutil.copytree(CHECKPOINTS / "exports/v2-names", "model/onnx")
    (tmp_path / "in.txt").write_text("The soup was cold.")
    asked = []

    def renew(folder, reason, quiet):
        asked.append(("no vectors" in str(reason), quiet))
        raise dimasqp.InputError("not in this test")

    monkeypatch.setattr("dimasqp.inference.backends.renew_export", renew)
    output = "out.html" if command[0] == "analyse" else "out.jsonl"
    assert main([*command, "in.txt", "-o", output]) == 0
    assert asked == [(True, True)]
