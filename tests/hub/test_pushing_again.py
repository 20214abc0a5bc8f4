"""A card stays true, and keeps its owner's words, when the model is trained further or pushed again."""

import shutil

import pytest
import torch
from huggingface_hub import ModelCard
from transformers import AutoModel, AutoTokenizer, Trainer, TrainingArguments

import dimasqp
from dimasqp.data.corpora import DIMABSA_TERMS
from dimasqp.model.card_publishing import keep_edits
from dimasqp.model.card_text import CAVEATS
from modeling_dimasqp import DimASQPModel
from tests.hub.mock_hub import Repo
from tests.tiny import CATEGORIES, batch_of, records

SECTION = (
    '## Our use\n\nAsk Zoë.\n\n```python\nprint("mine")\n```\n\n| Shop | Share |\n| --- | --- |\n| North | 3 |\n\n'
)


def card_of(hub, name):
    return hub.repos[f"tester/{name}"].files()["README.md"].decode()


def has_scores(card):
    return "| test |" in card or "model-index" in card


def take_a_step(model):
    model(**batch_of(records(), model.own_tokenizer(), model.config)).loss.backward()
    torch.optim.AdamW(model.va_head.parameters(), lr=1e-5).step()
    return model


def edited(card):
    card = card.replace("## Scores", f"{SECTION}## Scores").replace("tags:\n", "license: mit\ntags:\n- mine\n")
    card = card.replace("| test |", "| test    |").replace("name: custom", "name: Our reviews")
    return card.replace("This model reads a review", "Our model reads a complaint") + "\nThe end.\n"


def assert_keeps_the_edits(card):
    assert card.count(f"{SECTION}## Scores") == card.count("Our model reads a complaint") == card.count("The end.") == 1
    metadata = ModelCard(card).data
    assert metadata.license == "mit" and {"mine", "dimasqp"} <= set(metadata.tags)


def test_further_training_publishes_no_old_score(hub, overfitted, tmp_path):
    folder = shutil.copytree(overfitted(), tmp_path / "model")
    AutoModel.from_pretrained(folder).bfloat16().push_to_hub("further")
    assert has_scores(card_of(hub, "further"))
    model = take_a_step(AutoModel.from_pretrained(folder))
    assert not has_scores(model.model_card("a/b"))
    take_a_step(AutoModel.from_pretrained(folder)).push_to_hub("further")
    assert not has_scores(card_of(hub, "further")) and "its author's own files" in card_of(hub, "further")
    assert b'"scores"' not in hub.repos["tester/further"].files()["config.json"]

    take_a_step(AutoModel.from_pretrained(folder)).save_pretrained(folder)
    assert not has_scores((folder / "README.md").read_text())
    AutoModel.from_pretrained(folder).push_to_hub("reloaded")
    assert not has_scores(card_of(hub, "reloaded"))


@pytest.mark.parametrize("older", [False, True])
def test_edits_on_the_hub_outlive_pushes(hub, overfitted, older):
    model, name = AutoModel.from_pretrained(overfitted()), f"edited-{older}"
    model.push_to_hub(name)
    repo = hub.repos[f"tester/{name}"]
    card = model.model_card(name) if older else card_of(hub, name)  # an older release wrote no checksums
    repo.commit(repo.files() | {"README.md": edited(card).replace("\n", "\r\n").encode()})
    take_a_step(model).push_to_hub(name)
    card = card_of(hub, name)
    assert_keeps_the_edits(card)
    assert not has_scores(card) and card.count("## Settings") == card.count("analyse = ") == 1
    model.push_to_hub(name)
    assert card_of(hub, name).split() == card.split()


def test_edits_in_the_models_folder_are_published_once(hub, overfitted, tmp_path):
    card = shutil.copytree(overfitted(), tmp_path / "model") / "README.md"
    card.write_text(edited(card.read_text(encoding="utf-8")), encoding="utf-8")
    for _ in range(2):
        AutoModel.from_pretrained(card.parent).push_to_hub("local")
        assert_keeps_the_edits(card_of(hub, "local"))


def test_a_card_that_is_wholly_the_users_is_kept_in_one_piece(hub, overfitted):
    repo = hub.repos["tester/theirs"] = Repo()
    repo.commit({"README.md": f"---\nlicense: mit\n---\n\n# Mine\n\n{SECTION}".encode()})
    AutoModel.from_pretrained(overfitted()).push_to_hub("theirs")
    card = card_of(hub, "theirs")
    assert f"# Mine\n\n{SECTION}" in card and ModelCard(card).data.license == "mit" and has_scores(card)


def test_another_models_card_leaves_none_of_its_generated_words(overfitted, rater):
    first, second = (AutoModel.from_pretrained(folder).model_card("a/b") for folder in (overfitted(), rater))
    assert keep_edits(second, [keep_edits(first, [])]) == keep_edits(second, [])


def test_the_stock_trainer_keeps_a_corpus_terms(hub, encoders, two_corpora, tmp_path):
    data = dimasqp.load_dataset("eng_laptop", data_dir=two_corpora[1][-1], splits=["train"])["train"]
    model = DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES)
    tokenizer = AutoTokenizer.from_pretrained(encoders("bert"))
    features = dimasqp.encode_dataset(data.shuffle(seed=0).select(range(4)), tokenizer, model.config)
    args = TrainingArguments(tmp_path, max_steps=1, use_cpu=True)
    Trainer(model, args, dimasqp.DimASQPCollator(tokenizer), features).train()
    model.push_to_hub("stock")
    AutoModel.from_pretrained(tmp_path / "checkpoint-1").push_to_hub("stock-checkpoint", tokenizer=tokenizer)
    assert DIMABSA_TERMS in card_of(hub, "stock") and DIMABSA_TERMS in card_of(hub, "stock-checkpoint")


def test_a_card_of_an_older_release_leaves_no_caveat_about_its_scores(overfitted):
    model = AutoModel.from_pretrained(overfitted())
    new = model.model_card("a/b")
    model.config.provenance["validation_uses"] = list(CAVEATS)
    older = model.model_card("a/b")  # it has no checksums
    assert all(caveat in older for caveat in CAVEATS.values())
    assert keep_edits(new, [older]) == keep_edits(new, [])
