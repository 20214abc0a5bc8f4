"""Pushing, and loading with the package, over real HTTP to a Hub on loopback."""

import json
import re
import socket

import pytest
from huggingface_hub import ModelCard
from transformers import AutoModel, AutoTokenizer, pipeline
from transformers.utils.hub import hf_api

import dimasqp
from dimasqp.cli import main
from tests.hub.mock_hub import TOKEN, Repo
from tests.tiny import LABELLED

TEXTS = list(LABELLED)


def answers(name, **options):
    """At a threshold so low that even a barely trained model has some."""
    found = dimasqp.load_pipeline(name, precision="fp32", threshold=0.001, **options)(TEXTS)
    assert any(found)
    return found


def test_the_model_is_published_and_nothing_else(hub, train, tmp_path, tmp_path_factory):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/notes.txt").write_text("private")
    assert train("--push_to_hub", "--language", "pt-BR") == 0
    files = hub.repos["tester/run"].files()
    assert {name for name in files if not name.endswith(".py")} == {
        *("README.md", "config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
    }
    assert {"modeling_dimasqp.py", "pipeline_dimasqp.py"} < files.keys()
    for name, content in files.items():
        assert str(tmp_path_factory.getbasetemp()).encode() not in content and b"mushy keys" not in content, name
    metadata = ModelCard(files["README.md"].decode()).data
    assert (metadata.language, metadata["language_bcp47"]) == ("pt", ["pt-BR"])


def test_an_ensemble_is_published_without_a_local_path(hub, ensemble, tmp_path_factory):
    AutoModel.from_pretrained(ensemble).push_to_hub("ensemble")
    for name, content in hub.repos["tester/ensemble"].files().items():
        assert str(tmp_path_factory.getbasetemp()).encode() not in content, name
    assert answers("tester/ensemble") == answers(ensemble)


def test_an_ensemble_is_not_published_without_its_tokenizers(hub, ensemble, tmp_path):
    AutoModel.from_pretrained(ensemble).save_pretrained(tmp_path, push_to_hub=True, repo_id="whole")
    assert answers("tester/whole") == answers(ensemble)


@pytest.mark.parametrize("status", [403, 500])
def test_a_failed_push_says_why_and_leaves_the_model_whole(hub, train, tmp_path, capsys, status):
    assert train("--push_to_hub", "--hub_model_id", f"fail-{status}") == 2
    assert re.search(rf"error: Could not push tester/fail-{status} .*{status}.*whole in", capsys.readouterr().err)
    assert answers(tmp_path / "run")


def test_a_hub_that_is_down_costs_no_training(hub, train, tmp_path, capsys, monkeypatch):
    with socket.socket() as deaf:  # bound but not listening
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(hf_api(), "endpoint", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert train("--push_to_hub") == 2
    assert re.search("Could not push run .*refused", capsys.readouterr().err)
    assert answers(tmp_path / "run")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "needs a token"),
        (["--hub_token", "expired"], "does not accept this token"),
        (["--hub_token", TOKEN, "--hub_model_id", "a/b/c"], "--hub_model_id"),
        (["--hub_token", TOKEN, "--hub_model_id", "open", "--hub_private_repo"], "tester/open exists and is public"),
        (["--hub_token", TOKEN, "--hub_model_id", "team/open", "--hub_private_repo"], "team/open exists and is public"),
        (["--hub_token", TOKEN, "--language", "Portuguese"], "ISO 639"),
    ],
)
def test_what_would_stop_a_push_is_found_before_training(hub, train, tmp_path, capsys, monkeypatch, flags, message):
    monkeypatch.delenv("HF_TOKEN")
    hub.repos |= {"tester/open": Repo(), "team/open": Repo()}
    assert train("--push_to_hub", *flags) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "run").exists()


PRIVATE_PUSHES = {
    "model": lambda analyse, name, _: analyse.model.push_to_hub(name, private=True),
    "pipeline": lambda analyse, name, _: analyse.push_to_hub(name, private=True, revision="trial"),
    "saved-model": lambda analyse, name, folder: analyse.model.save_pretrained(
        folder, push_to_hub=True, repo_id=name, private=True
    ),
    "saved-pipeline": lambda analyse, name, folder: analyse.save_pretrained(
        folder / name, push_to_hub=True, private=True
    ),
}


@pytest.mark.parametrize("way", PRIVATE_PUSHES)
def test_a_private_push_is_never_public(hub, overfitted, tmp_path, way):
    analyse = pipeline("dimasqp", model=str(overfitted()))
    hub.repos["tester/public"] = Repo()
    with pytest.raises(ValueError, match="tester/public exists and is public"):
        PRIVATE_PUSHES[way](analyse, "public", tmp_path)
    assert hub.repos["tester/public"] == Repo()

    PRIVATE_PUSHES[way](analyse, way, tmp_path)
    created = hub.repos[f"tester/{way}"]
    assert created.private and any("model.safetensors" in files for files in created.commits.values())


def test_training_pushes_to_a_private_repository_whether_or_not_it_exists(hub, train):
    flags = ["--push_to_hub", "--hub_model_id", "closed", "--hub_private_repo", "--overwrite_output_dir"]
    assert train(*flags) == 0
    assert train(*flags, "--hub_revision", "second") == 0
    repo = hub.repos["tester/closed"]
    assert repo.private and all("model.safetensors" in repo.files(branch) for branch in ("main", "second"))


def test_with_the_package_no_flag_is_needed_and_models_and_pipelines_push(hub, overfitted):
    AutoModel.from_pretrained(overfitted()).push_to_hub("original")
    AutoModel.from_pretrained("tester/original").push_to_hub("from-model")
    analyse = pipeline("dimasqp", model="tester/original")
    assert type(analyse).__module__ == "dimasqp.model.pipeline_dimasqp"
    analyse.push_to_hub("tester/from-pipeline")
    original = hub.repos["tester/original"].files()
    for name in ("tester/from-model", "tester/from-pipeline"):
        files = hub.repos[name].files()
        assert files.keys() == original.keys() and files["model.safetensors"] == original["model.safetensors"]
        assert f'model="{name}"' in files["README.md"].decode()
        assert not any(b"snapshots" in content for content in files.values())


@pytest.fixture(scope="module")
def branches(hub, overfitted, reads_names, ensemble):
    """The folder on each branch of the private `tester/branches`. The first two have different tokenizers."""
    folders = {"main": overfitted(), "names": reads_names, "team/ensemble": ensemble}
    for branch, folder in folders.items():
        AutoModel.from_pretrained(folder).push_to_hub("branches", revision=branch, private=True)
    return folders


def test_each_revision_loads_with_a_token(hub, branches, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    with pytest.raises(dimasqp.InputError, match="no such model"):
        answers("tester/branches")
    for branch, folder in branches.items():
        assert answers("tester/branches", revision=branch, token=TOKEN) == answers(folder)
    commit = hub.repos["tester/branches"].branches["names"]
    assert answers("tester/branches", revision=commit, token=TOKEN) == answers(branches["names"])


def test_an_encoder_and_its_tokenizer_come_from_the_revision(hub, encoders, monkeypatch):
    families = {"main": "bert", "second": "roberta"}
    for branch, family in families.items():
        for part in (AutoModel, AutoTokenizer):
            part.from_pretrained(encoders(family)).push_to_hub("tester/encoder", revision=branch, private=True)
    monkeypatch.delenv("HF_TOKEN")
    for branch, family in families.items():
        model = dimasqp.DimASQPModel.from_encoder("tester/encoder", revision=branch, token=TOKEN)
        assert model.encoder.config.model_type == family
        assert model.own_tokenizer(TOKEN).get_vocab() == AutoTokenizer.from_pretrained(encoders(family)).get_vocab()


def test_predict_takes_a_revision(branches, capsys):
    def predict(*flags):
        status = main(["predict", *map(str, flags), "--text", TEXTS[0], "--threshold", "0.001"])
        return status, *capsys.readouterr()

    status, printed, _ = predict("tester/branches", "--revision", "names")
    assert status == 0 and printed == predict(branches["names"])[1] != predict("tester/branches")[1]
    for model, message in [("tester/branches", "absent"), (branches["main"], "is a folder")]:
        status, _, error = predict(model, "--revision", "absent")
        assert status == 2 and message in error


@pytest.mark.parametrize("branch", ["names", "team/ensemble"])
def test_a_model_from_a_revision_publishes_its_own_tokenizers(hub, branches, branch):
    name = branch.replace("/", "-")
    AutoModel.from_pretrained("tester/branches", revision=branch).push_to_hub(name)
    assert answers(f"tester/{name}") == answers(branches[branch])


def test_a_model_publishes_its_own_tokenizer_after_its_branch_has_moved_on(hub, overfitted, reads_names):
    AutoModel.from_pretrained(overfitted()).push_to_hub("moving")
    earlier = AutoModel.from_pretrained("tester/moving")
    AutoModel.from_pretrained(reads_names).push_to_hub("moving")
    earlier.push_to_hub("earlier")
    assert answers("tester/earlier") == answers(overfitted())


def test_a_second_push_removes_the_first_models_files_and_keeps_the_owners(hub, overfitted, ensemble):
    model = AutoModel.from_pretrained(overfitted())
    model.push_to_hub("fresh")
    AutoModel.from_pretrained(ensemble).push_to_hub("reused", max_shard_size="300KB")
    repo = hub.repos["tester/reused"]
    stale = {
        "vocab.txt": b"[UNK]",
        "added_tokens.json": b'{"soup was": 9999}',
        "special_tokens_map.json": b'{"cls_token": "<s>"}',
        "adapter_config.json": b'{"base_model_name_or_path": "tester/gone"}',
    }
    owners = {"LICENSE": b"MIT", "data/vocab.txt": b"soup", "handler.py": b""}
    stale |= {"modeling_dimasqp.py": b"from .crf import CRF", "crf.py": b"from .grouping import x", "grouping.py": b""}
    repo.commit(repo.files() | stale | owners)
    model.push_to_hub("reused")
    left = repo.files().keys() - hub.repos["tester/fresh"].files().keys()
    assert left == owners.keys()
    assert answers("tester/reused") == answers(overfitted())


def test_tags_and_shards(hub, overfitted):
    model = AutoModel.from_pretrained(overfitted())
    model.push_to_hub("shards")  # a whole file of weights would be loaded in place of the shards
    model.add_model_tags("hotels")
    model.push_to_hub("shards", tags=["no", "dimasqp"], max_shard_size="300KB")
    files = hub.repos["tester/shards"].files()
    shards = set(json.loads(files["model.safetensors.index.json"])["weight_map"].values())
    assert len(shards) > 1 and shards == {name for name in files if name.endswith(".safetensors")}
    tags = ModelCard(files["README.md"].decode()).data.tags
    assert tags == ["dimasqp", "aspect-based-sentiment-analysis", "valence-arousal", "hotels", "no"]
    assert answers("tester/shards") == answers(overfitted())
