import ast
import json
import shutil
import sys
from pathlib import Path

import pytest
from safetensors.torch import load_file, save_file
from transformers import AutoModel, pipeline

import dimasqp.model
from dimasqp.model.settings import FORMAT_VERSION
from modeling_dimasqp import DimASQPModel
from tests.tiny import LABELLED

CHECKPOINTS = Path(__file__).parents[1] / "checkpoints"
TAGGERS = sorted(CHECKPOINTS.glob("v*-bidtree-*"))
RATERS = sorted(CHECKPOINTS.glob("v*-rater*"))
RELEASED = sorted(set(CHECKPOINTS.glob("v*")) - {*TAGGERS, *RATERS})


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED[0], tmp_path / "model")


def nearly(quads):
    numbers = ("valence", "arousal", "score")
    return [quad | {name: pytest.approx(quad[name], abs=0.011) for name in numbers} for quad in quads]


def test_each_format_version_has_a_checkpoint():
    assert {path.name.split("-")[0] for path in RELEASED} == {f"v{n}" for n in range(1, FORMAT_VERSION + 1)}


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_released_checkpoints_give_the_answers_they_gave(path):
    """Never rewrite these folders: users hold checkpoints like them."""
    expected = json.loads((path / "expected.json").read_text(encoding="utf-8"))
    assert sum(map(len, expected.values())) >= 5
    for found, quads in zip(pipeline("dimasqp", model=str(path))(list(expected)), expected.values(), strict=True):
        assert found == nearly(quads)


@pytest.mark.parametrize("path", TAGGERS, ids=lambda path: path.name)
def test_released_taggers_give_the_answers_they_gave(path):
    expected = json.loads((path / "expected.json").read_text(encoding="utf-8"))
    assert any(expected["terms"])
    assert pipeline("aspect-terms", model=str(path))(expected["texts"], trees=expected["trees"]) == [
        [term | {"score": pytest.approx(term["score"], abs=0.001)} for term in terms] for terms in expected["terms"]
    ]


@pytest.mark.parametrize("path", RATERS, ids=lambda path: path.name)
def test_released_raters_give_the_answers_they_gave(path):
    rate = pipeline("dimasqp", model=str(path))
    for call in json.loads((path / "ratings.json").read_text(encoding="utf-8")):
        assert call["ratings"] and rate(call["text"], aspects=call["aspects"]) == nearly(call["ratings"])


@pytest.mark.parametrize("path", sorted(CHECKPOINTS.glob("*/calls.json")), ids=lambda path: path.parent.name)
def test_released_checkpoints_answer_profiles_and_names_as_they_did(path):
    analyse = pipeline("dimasqp", model=str(path.parent))
    for call in json.loads(path.read_text(encoding="utf-8")):
        assert call["quads"] and analyse(call["text"], **call["settings"]) == nearly(call["quads"])


def test_a_version_1_model_is_saved_as_version_2_and_answers_alike(folder, tmp_path):
    old = pipeline("dimasqp", model=str(folder))
    old.save_pretrained(tmp_path / "new")
    assert json.loads((tmp_path / "new/config.json").read_text())["format_version"] == 2
    assert pipeline("dimasqp", model=str(tmp_path / "new"))(list(LABELLED)) == old(list(LABELLED))


def test_a_newer_format_is_refused(folder):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"format_version": FORMAT_VERSION + 1, "extractor": "new"}))
    with pytest.raises(ValueError, match="Upgrade dimasqp"):
        AutoModel.from_pretrained(folder)


def without_gate(path):
    save_file({name: weights.clone() for name, weights in load_file(path).items() if "gate" not in name}, path)


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        without_gate,
        lambda path: path.write_bytes(path.read_bytes()[:-100]),
        lambda path: path.write_text(""),
    ],
)
def test_damaged_weights_are_an_error_that_names_the_file(folder, damage):
    damage(folder / "model.safetensors")
    with pytest.raises(OSError, match=r"model\.safetensors"):
        AutoModel.from_pretrained(folder)


def test_an_encoder_must_load_whole(encoders, tmp_path):
    weights = shutil.copytree(encoders("bert"), tmp_path / "encoder") / "model.safetensors"
    save_file({f"backbone.{name}": tensor.clone() for name, tensor in load_file(weights).items()}, weights)
    with pytest.raises(OSError, match=r"model\.safetensors lacks"):
        DimASQPModel.from_encoder(weights.parent)


def test_a_bare_encoder_is_no_checkpoint(encoders):
    with pytest.raises(ValueError, match="from_encoder"):
        DimASQPModel.from_pretrained(encoders("bert"))


@pytest.mark.parametrize("path", sorted(Path(dimasqp.model.__file__).parent.glob("*.py")), ids=lambda path: path.name)
def test_travelling_code_imports_only_siblings_and_what_transformers_requires(path):
    allowed = {"torch", "transformers", "numpy", "huggingface_hub", "yaml", "safetensors", *sys.stdlib_module_names}
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            assert {alias.name.split(".")[0] for alias in node.names} <= allowed
        elif isinstance(node, ast.ImportFrom) and node.level:
            assert node.level == 1 and path.with_name(f"{node.module}.py").is_file()
        elif isinstance(node, ast.ImportFrom):
            assert node.module.split(".")[0] in allowed
