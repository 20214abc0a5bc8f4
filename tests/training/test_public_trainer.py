"""`dimasqp.DimASQPTrainer`, used as a transformers user would."""

import json
import logging

import datasets
import pytest
import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoModel, EarlyStoppingCallback, TrainingArguments, set_seed

import dimasqp
from dimasqp import DimASQPModel, DimASQPTrainer, InputError
from dimasqp.cli import main
from dimasqp.data import Record, write_records
from tests.tiny import CATEGORIES, LABELLED, close_to, lengthened, records

QUIET = {"save_strategy": "no", "eval_strategy": "no", "logging_strategy": "no", "disable_tqdm": True, "bf16": False}


def load(tmp_path, **files):
    files = {split: str(path) for split, path in files.items()}
    return datasets.load_dataset("json", data_files=files, cache_dir=str(tmp_path / "cache"))


@pytest.fixture
def data(labelled_file, held_out_file, tmp_path):
    return load(tmp_path, train=labelled_file, validation=held_out_file)


def plain_arguments(folder, **settings):
    return TrainingArguments(folder, **QUIET | {"max_steps": 2, "use_cpu": True} | settings)


@pytest.mark.parametrize(
    ("family", "of_model", "of_run"),
    [
        ("bert", {}, {}),
        ("roberta", {"category_head": "names", "va_head": "span_pair"}, {"train_on_validation": True}),
    ],
)
def test_it_and_the_script_give_one_model(encoders, tmp_path, family, of_model, of_run):
    """The texts are lower-cased and tokenised, which a model has to find out from its data."""
    files = {split: tmp_path / f"{split}.jsonl" for split in ("train", "validation", "test")}
    tokenised = [Record(row.id, row.text.lower().replace(".", " ."), row.quads) for row in records()]
    for split, path in files.items():
        write_records(lengthened(tokenised, f"we parked by the {split} ."), path)
    of_run = of_run | {"num_train_epochs": 2, "refit_epochs": 1, "seed": 7, "bf16": False}
    settings = of_model | of_run | {f"{split}_file": path for split, path in files.items()}
    settings |= {"model_name_or_path": encoders(family), "output_dir": tmp_path / "script"}
    assert main(["train", *(f"--{name}={value}" for name, value in settings.items())]) == 0

    set_seed(7)
    model = DimASQPModel.from_encoder(encoders(family), **of_model)
    args = dimasqp.training_arguments(model, tmp_path / "python", **of_run)
    trainer = DimASQPTrainer(model, args, train_dataset=load(tmp_path, **files))
    trainer.train()
    trainer.save_model()

    folders = [tmp_path / "script", tmp_path / "python"]
    theirs, ours = (json.loads((folder / "config.json").read_text()) for folder in folders)
    assert ours == theirs and ours["lowercase"] and not ours["own_pieces"]
    torch.testing.assert_close(*(load_file(folder / "model.safetensors") for folder in folders), rtol=0, atol=0)


def test_it_logs_the_metrics_cf1_and_predicts_as_the_pipeline(overfitted, data, held_out_file, tmp_path, capsys):
    model = AutoModel.from_pretrained(overfitted())
    args = plain_arguments(tmp_path / "run")
    trainer = DimASQPTrainer(model, args, train_dataset=data["train"], eval_dataset=data["validation"])
    trainer.train()
    trainer.save_model()
    logged = trainer.state.log_history[-1]["eval_cf1"]

    found = trainer.predict(data["validation"])
    by_metric = dimasqp.load_metric().compute(predictions=found.predictions, references=found.label_ids)
    assert 0.5 < logged == found.metrics["test_cf1"] == trainer.evaluate()["eval_cf1"] == by_metric["cf1"]
    predictions = str(tmp_path / "predictions.jsonl")
    assert main(["predict", args.output_dir, str(held_out_file), "--precision", "fp32", "-o", predictions]) == 0
    capsys.readouterr()
    assert main(["score", str(held_out_file), predictions, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cf1"] == pytest.approx(logged, abs=1e-3)

    unlabelled = trainer.predict(list(LABELLED))
    assert unlabelled.label_ids is None and "test_cf1" not in unlabelled.metrics
    piped = dimasqp.load_pipeline(args.output_dir, precision="fp32")(list(LABELLED))
    assert unlabelled.predictions == list(map(close_to, piped))


def test_it_says_when_it_scores_texts_that_the_model_has_learnt(overfitted, data, tmp_path, caplog):
    trainer = DimASQPTrainer(AutoModel.from_pretrained(overfitted()), plain_arguments(tmp_path))
    with caplog.at_level(logging.WARNING):
        trainer.evaluate(data["validation"])
        assert "too good" not in caplog.text
        trainer.evaluate(data["train"])
        trainer.predict(data["train"])
    assert caplog.text.count("has learnt 9 of these 9 texts") == 2


def test_it_learns_the_categories_and_keeps_the_splits_apart(encoders, data, tmp_path):
    model = DimASQPModel.from_encoder(encoders("bert"), categories=["parking"])
    mixed = datasets.concatenate_datasets([data["train"], data["validation"].select([0, 1])])
    trainer = DimASQPTrainer(model, plain_arguments(tmp_path), train_dataset=mixed, eval_dataset=data["validation"])
    assert model.config.categories == ["parking", *CATEGORIES]
    assert [record.text for record in trainer.train_dataset] == list(LABELLED)


def test_early_stopping_follows_cf1(encoders, data, tmp_path):
    steps = {"eval_strategy": "steps", "save_strategy": "steps", "eval_steps": 1, "save_steps": 1, "max_steps": 9}
    best = {"metric_for_best_model": "cf1", "load_best_model_at_end": True}
    args = plain_arguments(tmp_path, **steps, **best)
    model = DimASQPModel.from_encoder(encoders("bert"))
    trainer = DimASQPTrainer(model, args, train_dataset=data, callbacks=[EarlyStoppingCallback(1, 1.0)])
    assert trainer.train().global_step == 2


def test_a_search_follows_cf1_and_never_sees_the_test_split(overfitted, data, tmp_path):
    pytest.importorskip("optuna")
    rates = [1.0, 1e-6]  # the first wrecks the model
    trainer = DimASQPTrainer(
        model_init=lambda: AutoModel.from_pretrained(overfitted()),
        args=plain_arguments(tmp_path),
        train_dataset=data,
        test_dataset=lengthened(records(), "We parked."),
    )
    best = trainer.hyperparameter_search(lambda trial: {"learning_rate": rates[trial.number]}, n_trials=2)
    assert best.run_id == "1" and 0.5 < best.objective <= 1
    assert not trainer.outcome.test and not trainer.outcome.predicted


def test_it_trains_an_adapter_and_leaves_the_encoder(encoders, data, tmp_path):
    def adapted(**settings):
        model = DimASQPModel.from_encoder(encoders("bert"), **settings)
        return get_peft_model(model, LoraConfig(target_modules=["query"], modules_to_save=model.head_names))

    with pytest.raises(InputError, match=r"add_categories\(\['DISPLAY#QUALITY'"):
        DimASQPTrainer(adapted(), plain_arguments(tmp_path), train_dataset=data)
    model = adapted(categories=CATEGORIES)
    before = {name: weights.clone() for name, weights in model.encoder.named_parameters()}
    DimASQPTrainer(model, plain_arguments(tmp_path), train_dataset=data).train()
    moved = [name for name, weights in model.encoder.named_parameters() if not weights.equal(before[name])]
    assert moved and all("lora_" in name for name in moved)


def test_mistakes_get_a_plain_message(encoders, data, tmp_path):
    model, args = DimASQPModel.from_encoder(encoders("bert")), plain_arguments(tmp_path)
    features = dimasqp.encode_dataset(data["train"], model.own_tokenizer(), model.config, training=False)
    for message, call in {
        "BertModel is no dimasqp model": lambda: DimASQPTrainer(model.encoder, args),
        "needs a train_dataset": lambda: DimASQPTrainer(model, args).train(),
        "needs an eval_dataset": lambda: DimASQPTrainer(model, args).evaluate(),
        "no labels": lambda: DimASQPTrainer(model, args, train_dataset=list(LABELLED)),
        "as they were before encode_dataset": lambda: DimASQPTrainer(model, args, train_dataset=features),
        "expected one split": lambda: DimASQPTrainer(model, args).predict(data),
        "no training argument epochs": lambda: dimasqp.training_arguments(model, epochs=3),
    }.items():
        with pytest.raises(ValueError, match=message):
            call()
