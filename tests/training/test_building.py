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
from transformers import AutoModel, AutoTokenizer

from dimasqp import InputError, load_pipeline
from dimasqp.cli import main
from dimasqp.data.general_corpus import HELD_OUT, load_domains
from dimasqp.loading import shipped as storage
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.text_categories import labels_of
from dimasqp.model.vectors import filing_logits, unpack
from dimasqp.training.general import build
from dimasqp.training.general.batches import draw_box, group_windows
from dimasqp.training.general.lists import CategoryList, ListMaker, Scope, Subject
from dimasqp.training.general.points import Points


@pytest.fixture(scope="module")
def corpus():
    return {domain.name: domain for domain in load_domains(["en", "de"])}


@pytest.fixture(scope="module")
def build_tiny(corpus, encoders):
    recipe = yaml.safe_load((storage.SHIPPED["general"] / "recipe.yaml").read_text())
    recipe |= {"encoder": str(encoders("bert")), "rank": 2, "frozen_layers": 1, "epochs": 1, "learning_rate": 0.01}
    recipe["naming_steps"] = 5
    recipe["config"]["boxes"] = {"complaint": "cold", "praise": "lovely staff"}  # words that the tiny tokenizer knows
    domains = [
        replace(domain, reviews={"en": sorted(domain.reviews["en"][::20], key=lambda each: not each.box)[:8]})
        for domain in (corpus["hotel"], corpus[HELD_OUT[0]])
    ]

    def run(work, folder, **teacher):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(build, "read_unlabelled", lambda: ["The soup was cold.", "Lovely staff!"])
            build.build(recipe | {"teacher": teacher | {"passes": 1, "states_weight": 0.1}}, domains, work, folder)

    return run


@pytest.fixture(scope="module")
def parts(build_tiny, names_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    build_tiny(tmp_path_factory.mktemp("work"), folder, name=str(names_model))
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


def test_a_teacher_is_built_once_for_each_recipe(build_tiny, tmp_path, monkeypatch):
    def teachers_after(rank):
        build_tiny(tmp_path / "work", tmp_path / "student", recipe={"rank": rank})
        adapters = tmp_path.glob("work/teacher-*/adapter_config.json")
        return {json.loads(path.read_text())["r"]: path.stat().st_mtime_ns for path in adapters}

    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    first = teachers_after(3)
    assert list(first) == [3]
    assert teachers_after(3) == first
    assert sorted(teachers_after(4)) == [3, 4]
    assert json.loads((tmp_path / "student/adapter_config.json").read_text())["r"] == 2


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


def test_its_vectors_file_opinions_as_reading_again_does(shipped):
    analyse, names = load_pipeline("general", threshold=0), ["soup", "staff", "price"]
    quads = analyse("The soup was cold and the waiter was rude.", vectors=True, categories=names)
    pairs, points = unpack([quad["vector"] for quad in quads])
    filed = filing_logits(pairs, analyse.analyser.name_weights(names)).argmax(1)
    assert [labels_of(names)[place] for place in filed] == [quad["category"] for quad in quads]
    assert pairs.shape == points.shape and (pairs != points).any()


def test_a_box_is_told_to_the_encoder_and_moves_no_offset(shipped):
    analyse, text = load_pipeline("general", threshold=0), "Soup and staff"
    answers = [analyse(text, box=box) for box in (None, "complaint", "praise")]
    assert answers[0] != answers[1] != answers[2]
    assert all(quad["opinion"] for quad in answers[0])
    assert all(text[slice(*quad["aspect_span"])] == quad["aspect"] for quad in answers[1] if quad["aspect"])
    with pytest.raises(ValueError, match="box must be complaint or praise"):
        analyse(text, box="cons")


def test_a_list_files_a_label_under_its_first_fitting_name():
    drawn = CategoryList(unclear=[Scope(("bed#*",))])
    drawn.add("mould", Scope(("room#clean",), "mould", "complaint"), "")
    drawn.add("cleanliness", Scope(("*#clean",)), "")
    drawn.add("room problems", Scope(("room#*",), side="complaint"), "")
    filed = {
        Subject("bath#smell", "mould", "complaint"): "mould",
        Subject("room#clean", "dust", "complaint"): "cleanliness",
        Subject("room#clean", None, "complaint"): None,  # it may be mould
        Subject("room#clean", None, "praise"): "cleanliness",
        Subject("room#size", None, "complaint"): "room problems",
        Subject("room#size", None, "praise"): None,
        Subject("bed#size", None, "complaint"): None,
        Subject("staff#manner", "rude", "complaint"): "other",
    }
    assert {subject: drawn.name_of(subject) for subject in filed} == filed


def test_every_domain_gives_many_different_lists(corpus):
    for domain in corpus.values():
        lists, labels = ListMaker(domain, Random(0)), domain.labels[:10]
        assert len({tuple(lists.draw(labels).described()) for _ in range(10)}) == 10


def test_a_bare_item_is_never_read_without_its_box(corpus):
    reviews = [review for domain in corpus.values() for review in domain.all_reviews]
    bare = [review for review in reviews if any(label.quad["opinion"] is None for label in review.labels)]
    random = Random(0)
    assert bare and all(draw_box(review, random) == review.box is not None for review in bare)


def test_each_pair_in_a_batch_leads_back_to_its_own_label(corpus, encoders):
    config = DimASQPConfig(category_head="points", passage_tokens=64, boxes={"complaint": "bad", "praise": "good"})
    reviews, tokenizer = corpus["hotel"].reviews["en"][-40:], AutoTokenizer.from_pretrained(encoders("bert"))
    batches = list(group_windows(reviews, tokenizer, config, Random(0)))
    assert len(batches) > 1
    for rows, labels in batches:
        pairs = [pair for row in rows for pair in zip(row["category_labels"], row["va_labels"], strict=True)]
        assert [(number, va) for number, va in pairs if number >= 0] == [
            (number, [label.quad["valence"], label.quad["arousal"]]) for number, label in enumerate(labels)
        ]


def test_the_loss_of_the_points_is_least_at_the_points(corpus, encoders):
    domain = replace(corpus["hotel"], reviews={"en": corpus["hotel"].reviews["en"][:10]})
    folder = encoders("bert")
    points = Points([domain], AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder))
    targets = points.targets("hotel", domain.labels)
    assert points.loss(targets, targets, "hotel") == pytest.approx(0, abs=1e-3)
    assert points.loss(targets.roll(1, 0), targets, "hotel") > 0.1


def test_a_build_removes_its_checkpoints_and_nothing_else(tmp_path, monkeypatch):
    def save_a_checkpoint(recipe, domains, work, output):
        (work / "checkpoint-1").mkdir()
        (work / "checkpoint-1/modeling_dimasqp.py").touch()
        return {}

    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/recipe.yaml").write_text("languages: []")
    monkeypatch.setattr(build, "build", save_a_checkpoint)
    monkeypatch.setattr("dimasqp.loading.merging.merged_folder", str)
    monkeypatch.setattr("dimasqp.inference.export.write_shipped_graph", str)
    assert main(["build", str(tmp_path / "mine"), "--work", str(tmp_path)]) == 0
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["recipe.yaml"]
