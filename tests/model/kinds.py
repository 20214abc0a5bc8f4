"""One tiny trained model of each kind, and how to call it."""

from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForTokenClassification, AutoTokenizer, pipeline

from dimasqp.model.modeling_rater import collate_marked
from dimasqp.model.text_marking import Question, mark
from dimasqp.model.text_trees import collate_trees, encode_trees, find_sentences
from tests.tiny import TAGGED, batch_of, records

CHECKPOINTS = Path(__file__).parents[1] / "checkpoints"
QUAD_MODELS = ["v1-span_ranker", "v2-one_asqp", "v2-names"]
WITH_ENCODER = [*QUAD_MODELS, "v2-rater", "v2-bidtree-encoder"]
SINGLE = [*WITH_ENCODER, "v1-bidtree-words"]
ENSEMBLES = ["v2-ensemble", "v2-rater-ensemble"]
TEXTS, TREES = list(TAGGED), [tree for tree, _ in TAGGED.values()]


def load(kind, folder=None, **options):
    auto_class = AutoModelForTokenClassification if "bidtree" in kind else AutoModel
    return auto_class.from_pretrained(folder or CHECKPOINTS / kind, **options)


def tokenizer_of(kind):
    return AutoTokenizer.from_pretrained(CHECKPOINTS / kind)


def labelled_batch(kind, config):
    tokenizer = tokenizer_of(kind)
    if "rater" in kind:
        windows = mark([Question(text, "soup") for text in TEXTS], tokenizer, config)
        return collate_marked([window._asdict() | {"labels": [3.0, 6.0]} for window in windows], tokenizer.pad_token_id)
    if "bidtree" in kind:
        windows = encode_trees(TEXTS, find_sentences(TEXTS, TREES, None, True, config.cutting), tokenizer, config)
        batch = collate_trees([window.inputs for window in windows], tokenizer.pad_token_id)
        return batch | {"labels": torch.ones_like(batch["heads"])}
    known = [record for record in records() if all(quad["category"] in config.categories for quad in record.quads)]
    return batch_of(known, tokenizer, config)


def pipeline_of(kind, model):
    return pipeline(model.task, model=model, tokenizer=tokenizer_of(kind))


def answers(kind, analyse):
    if "bidtree" in kind:
        found = analyse(TEXTS, trees=TREES)
    else:
        found = analyse(TEXTS, aspects=["soup"]) if "rater" in kind else analyse(TEXTS, threshold=0.05)
    assert any(found)
    return found


def assert_same(found, expected, tolerance=0.0):
    torch.testing.assert_close(dict(found), dict(expected), rtol=0, atol=tolerance)
