"""`dimasqp train` from end to end."""

import json
import os
import runpy
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModel, pipeline

from dimasqp import encode_dataset
from dimasqp.cli import main
from dimasqp.data import Record, load_splits, read_records, write_records
from dimasqp.model.heads_va import VA_HEADS
from dimasqp.training.loop import Progress
from tests.tiny import CATEGORIES, LABELLED, records, training_flags

ROOT = Path(__file__).parents[2]
EACH_EPOCH = ["--eval_strategy", "epoch", "--save_strategy", "epoch"]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_a_run_leaves_a_model_its_scores_and_its_predictions(overfitted, held_out_file, capsys):
    folder = overfitted()
    results = read(folder / "test_results.json")
    assert results["test_cf1"] > 0.9 and results["world_size"] == 1
    assert read(folder / "eval_results.json")["threshold"] == read(folder / "config.json")["threshold"]
    assert {path.suffix for path in folder.iterdir() if path.is_file()} == {
        ".json",
        ".py",
        ".md",
        ".safetensors",
        ".txt",
    }
    capsys.readouterr()
    assert main(["score", str(held_out_file), str(folder / "_predictions/test.jsonl"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cf1"] == pytest.approx(results["test_cf1"])


def test_the_test_split_can_be_left_alone(train, tmp_path):
    assert train("--test_file", tmp_path / "never_read.jsonl", "--do_predict", "false") == 0
    assert not (tmp_path / "run/test_results.json").exists()


def test_a_finished_model_is_only_replaced_on_request(train, held_out_file, tmp_path, capsys):
    weights = tmp_path / "run/model.safetensors"
    assert train("--test_file", held_out_file) == 0
    first = weights.read_bytes()
    assert train("--seed", 1) == 2 and "--overwrite_output_dir" in capsys.readouterr().err
    assert train("--overwrite_output_dir", "--head_learning_rate", "1e30", "--warmup_steps", 0) == 2
    assert "the loss is" in capsys.readouterr().err and weights.read_bytes() == first
    assert train("--overwrite_output_dir", "--seed", 1) == 0 and weights.read_bytes() != first
    assert not (tmp_path / "run/test_results.json").exists()


@pytest.mark.parametrize("saving", [EACH_EPOCH, ["--save_strategy", "steps", "--save_steps", 2]])
def test_a_stopped_run_ends_with_the_same_weights(train, tmp_path, monkeypatch, capsys, saving):
    flags = [*saving, "--max_steps", 9, "--per_device_train_batch_size", 2, "--gradient_accumulation_steps", 2]
    flags += ["--fgm_epsilon", 1, "--load_best_model_at_end", "false"]
    assert train(*flags, "--output_dir", tmp_path / "straight") == 0

    def stop(self, args, state, *_, **__):
        if state.global_step == 5:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Progress, "on_step_end", stop)
        assert train(*flags) == 130
    (tmp_path / "run/checkpoint-5").mkdir()  # as if killed while saving
    assert train(*flags, "--seed", 1) == 2 and "unfinished run" in capsys.readouterr().err
    assert train(*flags) == 0 and "Resuming from" in capsys.readouterr().err
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("straight", "run")]
    torch.testing.assert_close(*weights, rtol=0, atol=0)
    assert not list((tmp_path / "run").glob("checkpoint-*"))


def test_training_stops_early_and_keeps_the_best_checkpoint(train, tmp_path, monkeypatch):
    scores = iter([0.1, 0.5, 0.3, 0.2, 0.5])
    monkeypatch.setattr("dimasqp.training.trainer.score_split", lambda *_: {"cf1": next(scores)})
    assert train(*EACH_EPOCH, "--max_steps", 20, "--early_stopping_patience", 2, "--keep_checkpoints") == 0
    assert sorted(path.name for path in (tmp_path / "run").glob("checkpoint-*")) == ["checkpoint-2", "checkpoint-4"]
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("run", "run/checkpoint-2")]
    torch.testing.assert_close(*weights, rtol=0, atol=0)


@pytest.mark.parametrize(
    "launcher",
    [
        ["torch.distributed.run", "--nproc_per_node", "2", "--master_addr", "127.0.0.1", "--master_port"],
        [
            "accelerate.commands.launch",
            "--multi_gpu",
            "--num_processes",
            "2",
            "--main_process_ip",
            "127.0.0.1",
            "--main_process_port",
        ],
    ],
    ids=["torchrun", "accelerate"],
)
@pytest.mark.slow
def test_two_processes(launcher, encoders, labelled_file, held_out_file, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = [
        *EACH_EPOCH,
        "--max_steps",
        6,
        "--per_device_train_batch_size",
        2,
        "--fgm_epsilon",
        1,
        "--train_on_validation",
        "--test_file",
        held_out_file,
    ]
    command = [sys.executable, "-m", *launcher, str(port), ROOT / "run_dimasqp.py"]
    command += training_flags(encoders("bert"), labelled_file, tmp_path, *flags)[1:]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": socket.if_indextoname(1), "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("test cF1") == 1
    results = read(tmp_path / "test_results.json")
    assert (results["world_size"], read(tmp_path / "eval_results.json")["eval_samples"]) == (2, 9)
    shared_out = list(read_records(tmp_path / "_predictions/test.jsonl"))
    alone = pipeline("dimasqp", model=str(tmp_path))([record.text for record in shared_out])
    assert [record.text.partition("\n")[0] for record in shared_out] == list(LABELLED)
    for record, quads in zip(shared_out, alone, strict=True):
        assert {quad["opinion"] for quad in record.quads} == {quad["opinion"] for quad in quads}


def test_the_paper_preset_runs_on_deberta_through_a_plateau(encoders, labelled_file, tmp_path, monkeypatch):
    monkeypatch.setattr("dimasqp.training.trainer.score_split", lambda *_: {"cf1": 0.5})
    flags = ["--model_name_or_path", encoders("deberta-v2"), "--train_file", labelled_file, "--output_dir", tmp_path]
    assert main(["train", "--preset", "paper", "--num_train_epochs", "5", "--keep_checkpoints", *map(str, flags)]) == 0
    scheduler = torch.load(tmp_path / "checkpoint-5/scheduler.pt", weights_only=True)
    assert sorted(set(scheduler["_last_lr"])) == pytest.approx([1e-5, 0.9 * 3e-5])
    settings = read(tmp_path / "run.json")["settings"]
    assert (settings["extractor"], settings["fgm_epsilon"], settings["bf16"]) == ("one_asqp", 1, False)


def test_corrections_train_a_checkpoint_further(train, overfitted, tmp_path, capsys):
    corrections = tmp_path / "corrected.csv"
    corrections.write_text(
        "text,aspect,category,opinion,valence,arousal\n"
        "Parcel came crushed,Parcel,DELIVERY#CONDITION,crushed,2.5,7\n"
        "Parcel came late,Box,DELIVERY#CONDITION,late,,\n"
    )
    start = overfitted()
    capsys.readouterr()
    assert train("--model_name_or_path", start, "--train_file", corrections, "--max_steps", 40) == 0
    printed = capsys.readouterr()
    assert "corrected.csv, row 3" in printed.err.replace("line", "row") and "Box" in printed.err
    analyse = pipeline("dimasqp", model=str(tmp_path / "run"))
    assert analyse.model.config.categories == [*CATEGORIES, "DELIVERY#CONDITION"]
    assert [quad["category"] for quad in analyse("Parcel came crushed")] == ["DELIVERY#CONDITION"]


@pytest.mark.parametrize("labelled", [("aspect", "opinion"), ("aspect", "category")])
def test_a_model_says_only_what_it_was_taught(train, tmp_path, capsys, labelled):
    data = [
        Record(record.id, record.text, [{key: quad[key] for key in labelled} for quad in record.quads])
        for record in records()
    ]
    write_records(data[:2], tmp_path / "partial.jsonl")
    assert train("--train_file", tmp_path / "partial.jsonl", "--max_steps", 40) == 0
    capsys.readouterr()
    assert main(["predict", str(tmp_path / "run"), "--text", data[0].text]) == 0
    assert "trained without valence and arousal" in capsys.readouterr().err
    (quad,) = pipeline("dimasqp", model=str(tmp_path / "run"))(data[0].text)
    assert {key: value for key, value in quad.items() if key != "score" and "span" not in key} == data[0].quads[0]


def test_one_correction_changes_the_weights_and_little_else(overfitted, tmp_path):
    corrections, start = tmp_path / "corrected.csv", overfitted()
    corrections.write_text("text;aspect;category;opinion\nCafé came crushed;Café;DELIVERY;crushed", encoding="cp1252")
    flags = ["--model_name_or_path", start, "--train_file", corrections, "--output_dir", tmp_path / "run"]
    assert main(["train", *map(str, flags), "--encoding", "cp1252", "--num_train_epochs", "2"]) == 0
    before, after = (AutoModel.from_pretrained(folder) for folder in (start, tmp_path / "run"))
    assert not torch.equal(before.extractor.aspect.pointer.weight, after.extractor.aspect.pointer.weight)
    assert after.config.implicit_aspects and after.config.provenance["settings"]["learning_rate"] == 5e-3


@pytest.mark.parametrize(("column", "unlabelled"), [("valence", "arousal"), ("arousal", "va")])
def test_valence_is_learnt_alone_but_arousal_is_not(train, tmp_path, capsys, column, unlabelled):
    (tmp_path / "half.csv").write_text(f"text,aspect,opinion,{column}\ncold soup,soup,cold,2")
    assert train("--train_file", tmp_path / "half.csv") == 0
    assert ("an arousal but no valence" in capsys.readouterr().err) == (column == "arousal")
    assert read(tmp_path / "run/config.json")["unlabelled"] == [unlabelled]


def test_the_users_own_files_are_not_replaced(train, tmp_path, capsys):
    (tmp_path / "README.md").write_text("mine")
    assert train("--output_dir", tmp_path) == 2 and "would replace" in capsys.readouterr().err


def test_text_without_capitals_makes_a_lowercase_model(train, overfitted, tmp_path):
    write_records([Record("1", "the soup was cold.", records()[0].quads)], tmp_path / "lower.jsonl")
    assert train("--train_file", tmp_path / "lower.jsonl") == 0
    assert read(tmp_path / "run/config.json")["lowercase"] and not read(overfitted() / "config.json")["lowercase"]


@pytest.mark.parametrize(
    ("family", "extractor", "token"),
    [("roberta", "span_ranker", '"'), ("roberta", "one_asqp", "[SEP]"), ("bert", "span_ranker", "[SEP]")],
)
def test_training_and_prediction_agree_on_the_implicit_slot(train, encoders, tmp_path, family, extractor, token):
    assert train("--model_name_or_path", encoders(family), "--extractor", extractor) == 0
    analyse = pipeline("dimasqp", model=str(tmp_path / "run"))
    (trained_on,) = encode_dataset(records()[:1], analyse.tokenizer, analyse.model.config)["input_ids"]
    seen = []
    with analyse.model.get_input_embeddings().register_forward_pre_hook(lambda _, ids: seen.append(ids[0].tolist())):
        analyse(records()[0].text)
    assert seen == [[trained_on]]
    assert analyse.tokenizer.convert_ids_to_tokens(trained_on[1]) == token


def test_a_head_of_ones_own(train, tmp_path, capsys):
    head_file, folder = str(ROOT / "examples/polar_head.py"), str(tmp_path / "run")
    assert train("--va_head_file", head_file, "--va_head", "polar", "--max_steps", 5) == 0
    del VA_HEADS["polar"]
    assert main(["predict", folder, "--text", "Fine."]) == 2
    assert "@register_va_head('polar')" in capsys.readouterr().err
    assert main(["predict", folder, "--text", "Fine.", "--va_head_file", head_file]) == 0
    assert (
        AutoModel.from_pretrained(folder).va_head.slope
        == load_file(f"{folder}/model.safetensors")["va_head.slope"]
        != 1
    )
    del VA_HEADS["polar"]


def test_a_head_on_a_foreign_extractor(encoders, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["example", str(encoders("bert"))])
    example = runpy.run_path(str(ROOT / "examples/foreign_extractor.py"))
    torch.testing.assert_close(example["predicted"], example["gold"], rtol=0, atol=0.4)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--va_head", "best"], "No VA head is registered as 'best'"),
        (["--extractor", "crf"], "no extractor 'crf'"),
        (["--dataset_name", "klingon"], "eng_restaurant"),
        (["--dataset_name", "starter,klingon"], "'klingon'"),
        (["--frozen_share", "12"], "from 0 to 1"),
        (["--preset", "best"], "invalid choice"),
        (["--lerning_rate", "1"], "no setting --lerning_rate"),
        (["--train_file", "absent.jsonl"], "absent.jsonl"),
        (["--model_name_or_path", "runs/absent"], "no such folder"),
        (["--va_head_file", "absent.py"], "absent.py"),
        (["--max_tokens", "5000"], "--max_tokens"),
        (["--per_device_train_batch_size", "0"], "per_device_train_batch_size"),
        (["--resume_from_checkpoint", "absent"], "not a whole checkpoint"),
        (["--eval_strategy", "sometimes"], "sometimes"),
        (["--metric_for_best_model", "cF1"], "one of cf1"),
        (["--report_to", "nowhere"], "nowhere"),
        (["--early_stopping_patience", "2"], "--eval_strategy"),
    ],
)
def test_a_mistake_gets_one_message(train, capsys, tmp_path, flags, message):
    capsys.readouterr()
    assert train(*flags) == 2
    last = capsys.readouterr().err.splitlines()[-1]
    assert last.startswith("error: ") and message in last
    assert not (tmp_path / "run/config.json").exists()


def test_the_starter_corpus_is_sound():
    splits = load_splits("starter")
    everything = [record for split in splits.values() for record in split]
    assert len(splits["train"]) >= 800 and len({record.text.lower() for record in everything}) == len(everything)
    quads = [(record.text, quad) for record in everything for quad in record.quads]
    assert len({quad["category"] for _, quad in quads}) == 12
    for text, quad in quads:
        assert (quad["aspect"] or "") in text and (quad["opinion"] or "") in text
        assert 1 <= quad["valence"] <= 9 and 1 <= quad["arousal"] <= 9
