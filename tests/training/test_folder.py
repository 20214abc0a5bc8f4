"""What is written can be read by others, and only what a run made is ever replaced or removed."""

import os
import shutil
import stat

import pytest
from transformers import AutoModel, AutoModelForTokenClassification

from dimasqp.cli import main

CHECKPOINTS = ["--save_strategy", "steps", "--save_steps", 1, "--keep_checkpoints"]


def content(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("umask", [0o022, 0o007])
def test_everything_has_the_umasks_mode(umask, train, tagger, rater, held_out_file, tmp_path, request):
    models = [AutoModel.from_pretrained(rater), AutoModelForTokenClassification.from_pretrained(tagger("learnt"))]
    earlier = os.umask(umask)
    request.addfinalizer(lambda: os.umask(earlier))
    assert train(*CHECKPOINTS, "--test_file", held_out_file) == 0
    members = [str(tmp_path / "run")] * 2
    assert main(["ensemble", *members, "-o", str(tmp_path / "both"), "--validation-file", str(held_out_file)]) == 0
    for number, model in enumerate(models):
        model.save_pretrained(tmp_path / str(number), max_shard_size="20KB")
    assert (tmp_path / "run/checkpoint-1/model.safetensors").exists() and any(tmp_path.glob("0/model-*.safetensors"))
    for path in tmp_path.rglob("*"):
        assert stat.S_IMODE(path.stat().st_mode) == (0o777 if path.is_dir() else 0o666) & ~umask, path


@pytest.mark.parametrize("overwrite", ["true", "false"])
@pytest.mark.parametrize(
    "name",
    [
        *("checkpoint-3/notes.txt", "checkpoint-1-best/model.safetensors", "README.md", "config.json", "layers_crf.py"),
        *("tokenizer.json", "model.safetensors", "test_results.json", "_predictions/test.jsonl"),
    ],
)
def test_a_users_file_is_never_lost(name, overwrite, train, tmp_path, capsys):
    mine = tmp_path / "run" / name
    mine.parent.mkdir(parents=True)
    mine.write_text('{"model_type": "bert"}')
    before = content(tmp_path)
    assert train("--overwrite_output_dir", overwrite) == 2
    assert name.partition("/")[0] in capsys.readouterr().err and content(tmp_path) == before


def test_overwriting_replaces_the_run_but_no_input_and_no_word_of_the_users(train, held_out_file, tmp_path, capsys):
    run = tmp_path / "run"
    assert train(*CHECKPOINTS, "--test_file", held_out_file) == 0
    with (run / "README.md").open("a") as card:
        card.write("\nAsk Maria first.\n")
    before = content(run)
    for flags in (["--train_file", run / "_predictions/test.jsonl"], ["--model_name_or_path", run / "checkpoint-1"]):
        assert train(*flags, "--overwrite_output_dir") == 2
        assert "is an input" in capsys.readouterr().err and content(run) == before
    shutil.copytree(run / "checkpoint-1", run / "checkpoint-1-good")
    assert train("--overwrite_output_dir") == 2 and "would remove" in capsys.readouterr().err
    (run / "checkpoint-1-good").rename(run / "good")
    assert train("--overwrite_output_dir") == 0
    assert not any(run.glob("checkpoint-*")) and (run / "good/config.json").exists()
    assert "Ask Maria first." in (run / "README.md").read_text()


@pytest.mark.parametrize("how", ["train", "save_pretrained"])
def test_code_that_an_earlier_release_saved_goes_and_the_users_stays(how, train, tmp_path):
    run = tmp_path / "run"
    assert train() == 0
    current = {path.name for path in run.glob("*.py")}
    earlier = {"modeling_dimasqp.py": "from .crf import CRF", "crf.py": "from .grouping import x", "grouping.py": ""}
    for name, code in (earlier | {"pipeline_rater.py": "", "publishing.py": "from .crf import CRF"}).items():
        (run / name).write_text(code)
    if how == "train":
        assert train("--overwrite_output_dir") == 0
    else:
        AutoModel.from_pretrained(run).save_pretrained(run)
    assert {path.name for path in run.glob("*.py")} == current | {"publishing.py"}
