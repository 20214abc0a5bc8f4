"""A trained model with another head, and with a LoRA adapter."""

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModel, TrainingArguments, pipeline

from dimasqp import DimASQPConfig, DimASQPModel, DimASQPTrainer
from tests.model.kinds import (
    CHECKPOINTS,
    WITH_ENCODER,
    answers,
    assert_same,
    labelled_batch,
    load,
    pipeline_of,
)
from tests.tiny import CATEGORIES, LABELLED, records

TRAINED = "v1-span_ranker"


def changed_weights(model, trained):
    before = trained.state_dict()
    kept = {key for key, now in model.state_dict().items() if key in before and torch.equal(before[key], now)}
    return model.state_dict().keys() - kept


def take_steps(model, batch):
    optimizer = torch.optim.Adam([parameter for parameter in model.parameters() if parameter.requires_grad], 1e-3)
    for _ in range(3):
        optimizer.zero_grad()
        model.train()(**batch).loss.backward()
        optimizer.step()
    return model.eval()


@pytest.mark.parametrize(
    ("kind", "settings", "part"),
    [
        (TRAINED, {"va_head": "span_pair"}, "va_head"),  # whose layers the trained head has too
        (TRAINED, {"va_head": "position"}, "va_head"),
        ("v2-names", {"va_head": "opinion_guided"}, "va_head"),
        (TRAINED, {"category_head": "names"}, "extractor.category"),
        (TRAINED, {"categories": ["good", "bad"]}, "extractor.category.layers.3"),
        ("v2-one_asqp", {"extractor": "span_ranker"}, "extractor"),
    ],
)
def test_another_head_starts_afresh_on_the_trained_model(kind, settings, part, tmp_path):
    with pytest.raises((OSError, ValueError), match="pass ignore_mismatched_sizes=True"):
        load(kind, **settings)
    model = load(kind, **settings, ignore_mismatched_sizes=True)
    own = {key: weights for key, weights in model.state_dict().items() if key.startswith(f"{part}.")}
    assert changed_weights(model, load(kind)) == own.keys()
    assert all(weights.abs().max() <= 1 for weights in own.values())  # not uninitialised memory
    batch = labelled_batch(kind, model.config) if "categories" not in settings else None
    if batch:
        loss = model(**batch).loss
        assert take_steps(model, batch)(**batch).loss < loss
    model.save_pretrained(tmp_path)
    assert_same(load(kind, tmp_path).state_dict(), model.state_dict())


def test_a_new_head_has_its_constructors_values_and_not_the_old_heads_scores(tmp_path):
    trained = load("v2-names")
    trained.config.provenance["scores"] = {"test": {"cf1": 0.9}}
    trained.save_pretrained(tmp_path)
    assert "scores" in DimASQPModel.from_pretrained(tmp_path, ignore_mismatched_sizes=True).config.provenance
    model = DimASQPModel.from_pretrained(tmp_path, va_head="opinion_guided", ignore_mismatched_sizes=True)
    assert model.va_head.gate.tolist() == [0.5, 0.5] and "scores" not in model.config.provenance


def test_a_taggers_layers_can_be_resized():
    model = load("v2-bidtree-encoder", tree_size=5, ignore_mismatched_sizes=True)
    changed = changed_weights(model, load("v2-bidtree-encoder"))
    assert {key.partition(".")[0] for key in changed} == {"trees", "lstm", "classifier"}
    assert model(**labelled_batch("v2-bidtree-encoder", model.config)).loss < 100


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        ("v2-ensemble", {"va_head": "position"}, "dimasqp ensemble again"),
        (TRAINED, {"extractor": "crf"}, "no extractor 'crf'"),
        (TRAINED, {"encoder_config": {"vocab_size": 7}}, "lacks 1 of the weights"),
    ],
)
def test_what_cannot_start_afresh_is_refused(kind, settings, message):
    with pytest.raises((OSError, ValueError), match=message):
        load(kind, **settings, ignore_mismatched_sizes=True)


def lora(model):
    return LoraConfig(r=2, target_modules="all-linear", modules_to_save=model.head_names)


@pytest.mark.parametrize("kind", WITH_ENCODER)
def test_lora_trains_the_heads_and_reloads_as_an_adapter_or_merged(kind, tmp_path):
    model = load(kind)
    batch, heads = labelled_batch(kind, model.config), model.head_names
    adapted = take_steps(get_peft_model(model, lora(model)), batch)
    expected = adapted(**batch)
    adapted.save_pretrained(tmp_path / "adapter")
    reloaded = PeftModel.from_pretrained(load(kind), tmp_path / "adapter")
    assert_same(reloaded(**batch), expected)
    assert_same(load(kind, tmp_path / "adapter")(**batch), expected)
    assert answers(kind, pipeline_of(kind, reloaded)) == answers(kind, pipeline_of(kind, adapted))

    reloaded.merge_and_unload().save_pretrained(tmp_path / "merged")
    merged = load(kind, tmp_path / "merged")
    torch.testing.assert_close(merged(**batch).loss, expected.loss, rtol=1e-3, atol=1e-4)
    changed = changed_weights(merged, load(kind))
    idle = {name for name in ["encoder", *heads] if not any(key.startswith(f"{name}.") for key in changed)}
    assert idle <= {"splitter"} and not any("word_embeddings" in key for key in changed)


def test_a_new_model_is_rebuilt_from_its_encoder_its_config_and_its_adapter(encoders, tmp_path):
    model = DimASQPModel.from_encoder(encoders("roberta"), categories=CATEGORIES)
    adapted = get_peft_model(model, lora(model))
    args = TrainingArguments(tmp_path / "run", learning_rate=1e-2, max_steps=2)
    DimASQPTrainer(adapted, args, train_dataset=records()).train()
    adapted.save_pretrained(tmp_path / "adapter")
    model.config.save_pretrained(tmp_path / "adapter/settings")

    config = DimASQPConfig.from_pretrained(tmp_path / "adapter/settings")
    base = DimASQPModel(config, AutoModel.from_pretrained(encoders("roberta")))
    found, expected = (
        pipeline("dimasqp", model=one, tokenizer=model.own_tokenizer())(list(LABELLED), threshold=0.001)
        for one in (PeftModel.from_pretrained(base, tmp_path / "adapter"), adapted)
    )
    assert any(expected) and found == expected


def test_an_adapter_that_would_lose_new_heads_is_refused(encoders):
    def swapped():
        return DimASQPModel.from_pretrained(CHECKPOINTS / TRAINED, va_head="position", ignore_mismatched_sizes=True)

    def new():
        return DimASQPModel.from_encoder(encoders("bert"), categories=load(TRAINED).config.categories)

    batch = labelled_batch(TRAINED, load(TRAINED).config)
    for build in (new, swapped):
        with pytest.raises(ValueError, match=r"modules_to_save=model\.head_names"):
            take_steps(get_peft_model(build(), LoraConfig(target_modules="all-linear")), batch)
        model = build()
        assert take_steps(get_peft_model(model, lora(model)), batch)(**batch).loss.isfinite()
    trained_heads = get_peft_model(load(TRAINED), LoraConfig(target_modules="all-linear"))
    assert take_steps(trained_heads, batch)(**batch).loss.isfinite()
