"""Training that goes on from a general model: what it keeps, and what it says of the result."""

import json
import logging
import shutil
from functools import cache

import numpy as np
import pytest
import torch
from transformers import AutoModel

import dimasqp
from dimasqp.data import Record
from dimasqp.data.general_corpus import TERMS, load_domains
from dimasqp.model.layers_extraction import UNLABELLED
from dimasqp.model.text_windows import NULL_SLOT
from dimasqp.training import rehearsal
from dimasqp.training.scores import score_split
from dimasqp.training.verdict import Comparison, judge, least_gain
from tests.tiny import batch_of, lengthened, quad, records

QUICK = {"eval_strategy": "no", "save_strategy": "no", "logging_strategy": "no", "disable_tqdm": True, "bf16": False}


@cache
def one_domain():
    return load_domains(["en"])[:1]


@pytest.fixture
def general(names_model, tmp_path, monkeypatch):
    """A tiny model with a general one's settings. It rehearses one domain, which is quicker to encode."""
    monkeypatch.setattr(rehearsal, "load_domains", lambda languages: one_domain())
    folder = shutil.copytree(names_model, tmp_path / "general")
    config = json.loads((folder / "config.json").read_text())
    config |= {"scoring": "opinion", "implicit_opinions": False, "threshold": 0.45}
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def trained(folder, validation=None, **settings):
    model = AutoModel.from_pretrained(folder)
    args = dimasqp.training_arguments(model, folder.parent / "run", **QUICK | {"max_steps": 1} | settings)
    trainer = dimasqp.DimASQPTrainer(model, args, train_dataset=lengthened(records(), "Ok."), eval_dataset=validation)
    trainer.train()
    return trainer


def test_rehearsal_teaches_the_general_corpus_and_is_recorded(general):
    rehearsed, plain = (trained(general, max_steps=8, general_batches=count) for count in (1, 0))
    with torch.no_grad():
        (batch,) = rehearsed.rehearsal(0)
        assert rehearsed.model.eval()(**batch).loss < 0.9 * plain.model.eval()(**batch).loss
    facts, without = rehearsed.model.config.provenance, plain.model.config.provenance
    assert TERMS in facts["terms"] and facts["settings"]["general_batches"] == 1
    assert TERMS not in without["terms"] and "general_batches" not in without["settings"]

    after_a_resume = rehearsal.Rehearsal(rehearsed.task, rehearsed.args)
    assert after_a_resume(5)[0]["input_ids"].equal(rehearsed.rehearsal(5)[0]["input_ids"])
    assert not after_a_resume(6)[0]["input_ids"].equal(rehearsed.rehearsal(5)[0]["input_ids"])


def test_no_other_model_rehearses(names_model, tmp_path):
    assert trained(shutil.copytree(names_model, tmp_path / "names")).rehearsal is None


@pytest.mark.parametrize(("texts", "opinion"), [(9, UNLABELLED), (54, NULL_SLOT)])
def test_an_implicit_opinion_is_learnt_only_where_it_may_come_to_be_given(general, texts, opinion):
    validation = [row for number in range(texts // 9) for row in lengthened(records(), f"Visit {number}.")]
    trainer = trained(general, validation, general_batches=0)
    implicit = Record("1", "The waiter vanished.", [quad("waiter", "service", None, 3.0, 6.0)])
    ((spans,),) = trainer.task.encode([implicit])["span_labels"]
    assert spans[0] > NULL_SLOT and spans[2:] == [opinion, opinion]
    assert implicit.quads[0]["opinion"] is None
    assert texts > 50 or trainer.model.config.threshold == 0.3


def test_a_label_of_a_whole_review_teaches_no_sentence_to_be_silent(names_model):
    model = AutoModel.from_pretrained(names_model)

    def loss(quads):
        review = Record("1", "The soup was cold. The waiter vanished.", quads)
        return model(**batch_of([review], model.own_tokenizer(), model.config)).loss

    assert loss([{"category": "service", "polarity": "negative"}]) == 0 < loss([])


def comparison(texts, right_before, right_after):
    complaint = quad("soup", "food", "cold", 3.0, 6.0)
    gold = [Record(str(number), "The soup was cold.", [complaint]) for number in range(texts)]
    found = [[[complaint] * (number in right) for number in range(texts)] for right in (right_before, right_after)]
    return Comparison("test", gold, *found)


@pytest.mark.parametrize(
    ("compared", "verdict", "words"),
    [
        (comparison(40, range(20), range(35)), "better", "is better than its start: cF1 went from 0.667 to 0.933"),
        (comparison(40, range(20), range(5, 26)), "unclear", "on 40 test texts, which could be chance"),
        (comparison(5, range(0), range(5)), "unclear", "could be chance"),
        (comparison(40, range(20), range(20)), "no better", "is no better than its start"),
        (comparison(40, range(20), range(10)), "no better", "fewer complaints: recall fell from 0.50 to 0.25"),
        (None, "unknown", "No texts were held out"),
    ],
)
def test_the_verdict(compared, verdict, words, caplog):
    with caplog.at_level(logging.INFO, "dimasqp"):
        assert judge(compared, 3, "cf1") == verdict
    assert words in caplog.text


def test_the_least_gain_agrees_with_scoring_resampled_texts():
    compared, gains = comparison(40, range(20), range(5, 32)), []
    for rows in np.random.default_rng(1).integers(40, size=(400, 40)):
        gold, *found = ([column[row] for row in rows] for column in compared[1:])
        before, after = (score_split(each, gold, 3)["cf1"] for each in found)
        gains.append(after - before)
    assert least_gain(compared, 3) == pytest.approx(np.percentile(gains, 2.5), abs=0.03)


def test_the_script_says_when_it_has_made_a_model_worse(train, overfitted, held_out_file, tmp_path, capsys):
    assert train("--model_name_or_path", overfitted(), "--test_file", held_out_file, "--learning_rate", 1) == 0
    assert "The new model is no better than its start: cF1 went from" in capsys.readouterr().err
    assert json.loads((tmp_path / "run/eval_results.json").read_text())["verdict"] == "no better"
    results = json.loads((tmp_path / "run/test_results.json").read_text())
    assert results["test_complaint_recall_before"] > 0.5
