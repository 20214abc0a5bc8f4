"""From a data set to a published model in Python: the README's example, the notebook, and the data's terms."""

import json
import shutil
from pathlib import Path

import datasets
import pytest
from huggingface_hub import HfFileSystem, ModelCard
from transformers import Trainer, TrainingArguments, pipeline

import dimasqp
from dimasqp.data import corpora, load_splits, write_records
from dimasqp.data.corpora import DIMABSA_TERMS
from tests.hub.mock_hub import Repo
from tests.test_docs import FINE_TUNING
from tests.tiny import CATEGORIES, LABELLED, lengthened, records

NOTEBOOK = Path(__file__).parents[2] / "examples/fine_tune.ipynb"


@pytest.fixture
def workplace(hub, encoders, labelled_file, held_out_file, tmp_path, monkeypatch):
    """A folder with the README's files and a tiny encoder. The training texts pass for a file of DimABSA."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    shutil.copytree(encoders("bert"), "sentence-transformers/all-MiniLM-L6-v2")
    shutil.copy(labelled_file, "train.jsonl")
    shutil.copy(held_out_file, "dev.jsonl")
    write_records(lengthened(records(), "We parked."), "test.jsonl")
    Path("checksums.txt").write_text(f"eng_laptop_train_alltasks.jsonl {corpora.texts_checksum(LABELLED)}\n")
    monkeypatch.setattr(corpora, "TEXT_CHECKSUMS", tmp_path / "checksums.txt")


def card_of(hub, name):
    return ModelCard(hub.repos[name].files()["README.md"].decode())


def test_the_readme_publishes_a_model_with_its_datas_terms(hub, workplace, tmp_path):
    names = {}
    exec(FINE_TUNING, names)
    assert "test_cf1" in names["scores"]
    card = card_of(hub, "you/reviews")
    assert DIMABSA_TERMS in card.text and "| validation |" in card.text
    for name, content in hub.repos["you/reviews"].files().items():
        assert not name.startswith(("_", "checkpoint", "training_args"))
        assert str(tmp_path).encode() not in content and b"mushy keys" not in content, name
    assert pipeline("dimasqp", "you/reviews").model.config.categories == CATEGORIES


def test_the_notebook_runs(hub, workplace, names_model):
    shutil.copytree(names_model, "general")
    cells = json.loads(NOTEBOOK.read_text(encoding="utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    assert "num_train_epochs=7" in code
    exec(code.replace("num_train_epochs=7", "max_steps=2"), {})
    card = card_of(hub, "tester/starter-reviews")
    assert corpora.STARTER_TERMS in card.text and "| test |" in card.text


def test_push_to_hub_as_an_argument_publishes_once_training_has_ended(hub, workplace):
    model = dimasqp.DimASQPModel.from_encoder("sentence-transformers/all-MiniLM-L6-v2")
    args = TrainingArguments("asked", max_steps=2, save_steps=1, use_cpu=True, push_to_hub=True, hub_private_repo=True)
    part = datasets.load_dataset("json", data_files="train.jsonl", split="train").shuffle(seed=0).select(range(4))
    trainer = dimasqp.DimASQPTrainer(model, args, train_dataset=part)
    trainer.train()
    repo = hub.repos["tester/asked"]
    assert repo.private and len(repo.commits) == 2  # the empty one, and the model
    trainer.push_to_hub(license="cc-by-nc-4.0")
    card = card_of(hub, "tester/asked")
    assert DIMABSA_TERMS in card.text and card.data.license == "cc-by-nc-4.0"


def test_the_stock_trainers_own_card_is_tagged_with_the_terms(hub, workplace):
    model = dimasqp.DimASQPModel.from_encoder("sentence-transformers/all-MiniLM-L6-v2", categories=CATEGORIES)
    tokenizer, data = model.own_tokenizer(), datasets.load_dataset("json", data_files="train.jsonl")
    features = dimasqp.encode_dataset(data, tokenizer, model.config)["train"]
    args = TrainingArguments("stock-card", max_steps=1, use_cpu=True, save_strategy="no")
    trainer = Trainer(model, args, dimasqp.DimASQPCollator(tokenizer), features)
    trainer.train()
    trainer.push_to_hub()
    assert "research-use-only" in card_of(hub, "tester/stock-card").data.tags


def test_a_data_set_on_the_hub_is_read_by_its_name(hub, workplace, train, tmp_path, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_ENDPOINT", hub.url)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(datasets.config, "USE_PARQUET_EXPORT", False)
    monkeypatch.setattr(datasets.config, "HUB_DATASETS_URL", hub.url + "/datasets/{repo_id}/resolve/{revision}/{path}")
    HfFileSystem.clear_instance_cache()
    hub.repos["someone/opinions"] = Repo()
    hub.repos["someone/opinions"].commit({name: Path(name).read_bytes() for name in ("train.jsonl", "dev.jsonl")})

    splits = load_splits("someone/opinions")
    assert [record.text for record in splits["train"]] == list(LABELLED) and len(splits["validation"]) == len(LABELLED)
    assert train("--train_file", "someone/opinions") == 0
    assert "the data set opinions, whose own terms" in (tmp_path / "run/README.md").read_text()
    with pytest.raises(dimasqp.InputError, match="someone/absent: no such file, and it was not loaded from the Hub"):
        load_splits("someone/absent")
