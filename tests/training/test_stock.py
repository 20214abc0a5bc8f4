"""transformers' own `Trainer`, with `encode_dataset`, `compute_metrics` and `decode_predictions`."""

import json

import pytest
import torch
from transformers import AutoModel, EarlyStoppingCallback, Trainer, TrainingArguments

import dimasqp
from dimasqp import DimASQPModel, InputError
from dimasqp.data import Record, write_records
from tests.tiny import CATEGORIES, LABELLED, close_to, lengthened, records

VALIDATION = lengthened(records())
RARE = [Record("1", "Bad lift", [{"aspect": "lift", "category": "lifts", "opinion": "Bad"}])]


def stock_trainer(model, folder, trainer_options=None, **settings):
    tokenizer, config = model.own_tokenizer(), model.config
    args = TrainingArguments(folder, use_cpu=True, disable_tqdm=True, per_device_eval_batch_size=4, **settings)
    return Trainer(
        **{"model": model} | (trainer_options or {}),
        args=args,
        data_collator=dimasqp.DimASQPCollator(tokenizer, config),
        train_dataset=dimasqp.encode_dataset(records(), tokenizer, config),
        eval_dataset=dimasqp.encode_dataset(VALIDATION, tokenizer, config, training=False),
        compute_metrics=dimasqp.compute_metrics(VALIDATION, tokenizer, config),
    )


@pytest.mark.parametrize("kind", ["span_ranker", "one_asqp", "names"])
def test_it_scores_and_predicts_as_the_pipeline(overfitted, names_model, tmp_path, kind):
    folder = names_model if kind == "names" else overfitted("bert", kind)
    model, texts = AutoModel.from_pretrained(folder), [record.text for record in VALIDATION]
    tokenizer, trainer = model.own_tokenizer(), stock_trainer(model, tmp_path)
    piped = dimasqp.load_pipeline(folder, precision="fp32")(texts)
    expected = dimasqp.load_metric().compute(predictions=piped, references=[record.quads for record in VALIDATION])
    assert 0.5 < trainer.evaluate()["eval_cf1"] == pytest.approx(expected["cf1"], abs=1e-3)

    output = trainer.predict(dimasqp.encode_dataset(texts, tokenizer, model.config))
    assert dimasqp.decode_predictions(output, texts, tokenizer, model.config) == list(map(close_to, piped))
    with pytest.raises(InputError, match="not made for these texts"):
        dimasqp.decode_predictions(output, texts[1:], tokenizer, model.config)


def test_other_texts_get_no_cf1(overfitted, tmp_path, caplog):
    trainer = stock_trainer(AutoModel.from_pretrained(overfitted()), tmp_path)
    assert "eval_cf1" not in trainer.evaluate(trainer.train_dataset)
    assert "not the texts that compute_metrics was given" in caplog.text


def test_it_stops_early_and_keeps_the_best_cf1(overfitted, tmp_path):
    """The warm-up starts at a rate of 0, and from then on the rate wrecks the model."""
    steps = {"eval_strategy": "steps", "eval_steps": 1, "save_steps": 1, "max_steps": 9, "warmup_steps": 1}
    best = {"metric_for_best_model": "cf1", "load_best_model_at_end": True}
    model, stopping = AutoModel.from_pretrained(overfitted()), {"callbacks": [EarlyStoppingCallback(2)]}
    trainer = stock_trainer(model, tmp_path, stopping, learning_rate=0.3, **steps, **best)
    assert trainer.train().global_step == 3
    first, *later = [log["eval_cf1"] for log in trainer.state.log_history if "eval_cf1" in log]
    assert max(later) < 0.5 < first == trainer.evaluate()["eval_cf1"]


def test_a_search_can_follow_cf1(overfitted, tmp_path):
    pytest.importorskip("optuna")
    rates, fresh = [1.0, 1e-6], {"model": None, "model_init": lambda: AutoModel.from_pretrained(overfitted())}
    trainer = stock_trainer(AutoModel.from_pretrained(overfitted()), tmp_path, fresh, max_steps=1, save_strategy="no")
    best = trainer.hyperparameter_search(
        lambda trial: {"learning_rate": rates[trial.number]}, lambda scores: scores["eval_cf1"], 2, "maximize"
    )
    assert best.run_id == "1" and best.objective > 0.5


@pytest.mark.parametrize("head", ["fixed", "names"])
def test_a_new_model_learns_the_categories_of_its_first_data(encoders, head):
    model = DimASQPModel.from_encoder(encoders("bert"), categories=["food#quality", "Service"], category_head=head)
    optimiser = torch.optim.AdamW(model.parameters())
    features = dimasqp.encode_dataset(records(), model.own_tokenizer(), model.config)
    learnt = [model.config.categories[label].lower() for labels in features["category_labels"] for label in labels]
    assert learnt == [quad["category"].lower() for quads in LABELLED.values() for quad in quads]
    model(**dimasqp.DimASQPCollator(model.own_tokenizer(), model.config)(list(features))).loss.backward()
    optimiser.step()
    assert all(weights in optimiser.state for weights in model.extractor.category.parameters())


def test_a_category_that_any_other_model_lacks_is_named(encoders, overfitted):
    used, trained = DimASQPModel.from_encoder(encoders("bert")), AutoModel.from_pretrained(overfitted())
    tokenizer = trained.own_tokenizer()
    dimasqp.encode_dataset(records(), tokenizer, used.config)
    for model in (used, trained):
        with pytest.raises(InputError, match=r"model.add_categories\(\['lifts'\]\)"):
            dimasqp.encode_dataset(RARE, tokenizer, model.config)
        model.add_categories(["lifts"])
        assert dimasqp.encode_dataset(RARE, tokenizer, model.config)["category_labels"][0] == [len(CATEGORIES)]


def test_only_the_training_split_must_have_known_categories(encoders):
    model = DimASQPModel.from_encoder(encoders("bert"), categories=CATEGORIES)
    encoded = dimasqp.encode_dataset({"dev": RARE, "train": records()}, model.own_tokenizer(), model.config)
    assert {name: len(split) for name, split in encoded.items()} == {"dev": 1, "train": len(LABELLED)}
    assert model.config.categories == CATEGORIES


@pytest.mark.parametrize("is_tokenised", [True, False])
def test_from_encoder_reads_text_as_the_script_does(encoders, train, tmp_path, is_tokenised):
    labelled = records()
    if is_tokenised:
        labelled = [
            Record(row.id, row.text.lower().replace(".", " .").replace(",", " ,"), row.quads) for row in labelled
        ]
    write_records(labelled, tmp_path / "train.jsonl")
    assert train("--train_file", tmp_path / "train.jsonl", "--model_name_or_path", encoders("roberta")) == 0
    scripts = json.loads((tmp_path / "run/config.json").read_text())

    model = DimASQPModel.from_encoder(encoders("roberta"), categories=CATEGORIES)
    dimasqp.encode_dataset(labelled, model.own_tokenizer(), model.config)
    assert (model.config.lowercase, model.config.own_pieces) == (is_tokenised, not is_tokenised)
    for name in ("lowercase", "own_pieces", "null_token_id", "unlabelled"):
        assert getattr(model.config, name) == scripts[name]
