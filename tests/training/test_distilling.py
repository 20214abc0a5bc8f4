"""A student learns from a teacher's readings, with tiny encoders."""

from collections import Counter
from random import Random

import pytest
import torch
from transformers import AutoTokenizer, set_seed

from dimasqp.model.layers_extraction import EXCLUDED
from dimasqp.model.modeling_dimasqp import DimASQPModel
from dimasqp.model.pipeline_dimasqp import DimASQPPipeline
from dimasqp.training.arguments import RunArguments
from dimasqp.training.general.build import interleave
from dimasqp.training.general.distilling import Distiller, _span_loss, collate_examples, draw_batches, make_examples
from dimasqp.training.general.teacher import read_texts
from tests.tiny import records

INPUTS = ("input_ids", "attention_mask", "word_starts", "word_ends", "positions")


@pytest.fixture(scope="module")
def readings(names_model, tmp_path_factory):
    args = RunArguments(output_dir=str(tmp_path_factory.mktemp("work")), bf16=False)
    return read_texts(str(names_model), [record.text for record in records()], args)


@pytest.fixture
def student(encoders):
    """Its tokenizer cuts words in other places than the teacher's."""
    set_seed(0)
    model = DimASQPModel.from_encoder(encoders("bert"), category_head="points", categories=["food"])
    return model, AutoTokenizer.from_pretrained(encoders("bert"))


def terms(quads):
    return {(quad["aspect"], quad["opinion"]) for quad in quads}


def test_a_student_comes_to_find_what_its_teacher_was_taught(readings, student):
    model, tokenizer = student
    batch = collate_examples(make_examples(readings, tokenizer, model.config), tokenizer.pad_token_id)
    distiller = Distiller(readings, model.config.encoder_config.hidden_size, states_weight=0.1)
    optimizer = torch.optim.Adam([*model.parameters(), *distiller.parameters()], 3e-3)
    for _ in range(150):
        distiller(model, model._encode(*(batch[name] for name in INPUTS)), batch).backward()
        optimizer.step()
        optimizer.zero_grad()

    analyse = DimASQPPipeline(model.eval(), tokenizer)
    for record in records():
        found = analyse(record.text)
        assert terms(found) == terms(record.quads)
        valences = {(quad["aspect"], quad["opinion"]): quad["valence"] for quad in record.quads}
        assert [quad["valence"] for quad in found] == pytest.approx(
            [valences[quad["aspect"], quad["opinion"]] for quad in found], abs=1
        )


@pytest.mark.parametrize("probability", [0.05, 0.3, 0.5, 0.9])
def test_a_spans_loss_is_least_at_its_teachers_probability(probability):
    logits = torch.full((99, 4, 4), EXCLUDED)
    tried = torch.arange(1, 100) / 100
    logits[:, 2, 3] = tried.logit()
    spans, probabilities = torch.tensor([[[2, 3], [2, 3]]]), torch.tensor([[probability / 2, probability / 2]])
    losses = torch.stack([_span_loss(own[None], spans, probabilities)[0] for own in logits])
    assert tried[losses.argmin()] == pytest.approx(probability)


def test_each_pass_takes_each_example_once(readings, student):
    model, tokenizer = student
    examples = make_examples(readings * 20, tokenizer, model.config)
    seen = Counter(id(example) for batch in draw_batches(examples, 3, Random(0)) for example in batch)
    assert seen == dict.fromkeys(map(id, examples), 3)


def test_runs_are_spread_over_each_other_in_their_own_order():
    assert "".join(interleave("abcdef", "XY")) == "abXcdeYf"
