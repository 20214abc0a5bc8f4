import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel, AutoTokenizer, Trainer, TrainingArguments

import dimasqp
from dimasqp.training.arguments import RunArguments
from dimasqp.training.loop import LengthSampler, WindowTrainer, freeze_lowest, with_fgm
from modeling_dimasqp import DimASQPModel
from tests.tiny import CATEGORIES

every_category_head = pytest.mark.parametrize("parts", ["fixed", "names"], indirect=True)


@pytest.fixture
def parts(encoders, labelled_file, request):
    category_head = getattr(request, "param", "fixed")
    model = DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES, category_head=category_head)
    tokenizer = AutoTokenizer.from_pretrained(encoders("bert"))
    features = dimasqp.encode_dataset(dimasqp.load_dataset(train_file=labelled_file)["train"], tokenizer, model.config)
    return model, features, dimasqp.DimASQPCollator(tokenizer, model.config)


@every_category_head
def test_the_stock_trainer_trains_the_model(parts, tmp_path):
    model, features, collator = parts
    args = TrainingArguments(tmp_path, max_steps=10, learning_rate=3e-3, use_cpu=True, save_strategy="no")
    trainer = Trainer(model, args, collator, features, features)
    before = trainer.evaluate()["eval_loss"]
    trainer.train()
    assert trainer.evaluate()["eval_loss"] < 0.8 * before


def test_the_encoder_and_the_heads_have_their_own_rates(parts, tmp_path):
    model = parts[0]
    args = RunArguments(
        output_dir=tmp_path, learning_rate=1e-5, head_learning_rate=2e-3, layer_decay=0.5, eval_strategy="no"
    )
    groups = WindowTrainer(model, args).create_optimizer().param_groups
    settings = {
        id(parameter): (group["lr"], group["weight_decay"]) for group in groups for parameter in group["params"]
    }
    assert len(settings) == len(list(model.parameters()))
    assert settings[id(model.encoder.encoder.layer[1].output.dense.weight)] == (1e-5, 0.01)
    assert settings[id(model.encoder.encoder.layer[0].output.dense.weight)] == (5e-6, 0.01)
    assert settings[id(model.encoder.embeddings.LayerNorm.weight)] == (2.5e-6, 0)
    assert settings[id(model.va_head.prior[0].weight)] == (2e-3, 0.01)


@pytest.mark.parametrize("family", ["bert", "modernbert", "deberta-v2"])
@pytest.mark.parametrize(("share", "trained"), [(0.4, [True] * 3), (0.5, [False, False, True]), (1, [False] * 3)])
def test_the_lowest_layers_freeze_with_their_embeddings(encoders, family, share, trained):
    encoder = AutoModel.from_pretrained(encoders(family))
    freeze_lowest(encoder, share)
    layers = encoder.layers if family == "modernbert" else encoder.encoder.layer
    for part, expected in zip([encoder.embeddings, *layers], trained, strict=True):
        assert {parameter.requires_grad for parameter in part.parameters()} == {expected}


@every_category_head
@pytest.mark.parametrize("frozen", [False, True])
def test_fgm_equals_moving_the_embedding_table(parts, frozen):
    model, features, collator = parts
    batch, embeddings, watched = (
        collator(list(features)),
        model.eval().get_input_embeddings(),
        model.va_head.prior[0].weight,
    )

    def step():
        loss = model(**batch).loss
        loss.backward()
        return loss

    clean_loss, original = step(), embeddings.weight.data.clone()
    embeddings.weight.data += 0.5 * embeddings.weight.grad / embeddings.weight.grad.norm()
    step()
    expected = watched.grad.clone()

    embeddings.weight.data.copy_(original)
    embeddings.requires_grad_(not frozen)
    model.zero_grad()
    torch.testing.assert_close(with_fgm(step, embeddings, 0.5), clean_loss)
    torch.testing.assert_close(watched.grad, expected, rtol=1e-3, atol=1e-5)
    assert torch.equal(embeddings.weight, original)


@given(st.lists(st.integers(1, 99), min_size=1, max_size=200), st.integers(4, 9), st.integers(0, 9))
def test_batches_by_length_use_each_row_once(lengths, size, seed):
    order = list(LengthSampler(lengths, size, lambda: seed))
    assert order == list(LengthSampler(lengths, size, lambda: seed))
    batches = sorted([lengths[index] for index in order[start : start + size]] for start in range(0, len(order), size))
    assert sorted(order) == list(range(len(lengths)))
    assert sum(max(batch) - min(batch) for batch in batches) <= max(lengths) - min(lengths)
