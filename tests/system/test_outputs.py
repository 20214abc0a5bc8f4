"""Two commands on one output, killed commands, and a disk that fills up."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import Mock

import pytest

from dimasqp.cli import main
from dimasqp.system.outputs import claim_file, claim_folder, replacing

COMMAND = [sys.executable, "-m", "dimasqp"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")


@contextmanager
def converting(output):
    """A real `convert` that has claimed its output, and goes on until its standard input is closed."""
    arguments = [*COMMAND, "convert", "-", "--format", "text", "-o", output]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE) as process:
        process.stdin.write(b"Cold soup.\n" * 20_000)  # more than a pipe holds, so this returns once it is read
        process.stdin.flush()
        yield process


@contextmanager
def held_elsewhere(folder):
    code = "import sys, dimasqp.system.outputs as o\nwith o.claim_folder(sys.argv[1]): print(); sys.stdin.read()"
    command = [sys.executable, "-u", "-c", code, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        yield other


@contextmanager
def full_disk(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "in.csv"
    path.write_text("text\nOk.\n")
    return str(path)


@pytest.mark.parametrize("second", [["convert"], ["predict", "a-model-that-is-never-loaded"]])
def test_of_two_commands_the_second_is_refused_and_the_first_finishes(tmp_path, source, capsys, second):
    output = tmp_path / "out.jsonl"
    with converting(output) as first:
        assert main([*second, source, "-o", str(output)]) == 2
        assert "another dimasqp command is writing" in capsys.readouterr().err
        assert main(["convert", source, "-o", str(tmp_path / "other.jsonl")]) == 0
    assert (first.returncode, output.read_text().count("Cold soup.")) == (0, 20_000)
    assert names(tmp_path) == ["in.csv", "other.jsonl", "out.jsonl"]


@pytest.mark.parametrize("name", ["out.jsonl", "other.jsonl"])
def test_a_killed_command_blocks_nothing_and_the_next_clears_up(tmp_path, source, name):
    with converting(tmp_path / "out.jsonl") as first:
        first.kill()
    assert len(names(tmp_path)) == 3
    assert main(["convert", source, "-o", str(tmp_path / name)]) == 0
    assert names(tmp_path) == ["in.csv", name]


def test_training_is_refused_a_folder_until_its_holder_is_gone(train, tmp_path, capsys):
    with held_elsewhere(tmp_path / "run") as other:
        assert train() == 2
        assert "another dimasqp command is writing" in capsys.readouterr().err
        other.kill()
    assert train() == 0
    assert not list((tmp_path / "run").glob(".dimasqp-*"))


def test_an_export_clears_what_a_killed_one_left(overfitted, tmp_path, monkeypatch):
    folder = shutil.copytree(overfitted(), tmp_path / "model")
    before = names(folder)
    with held_elsewhere(folder) as other:
        other.kill()
    assert names(folder) != before
    monkeypatch.setattr("dimasqp.inference.export.write_graphs", Mock(side_effect=KeyboardInterrupt))
    assert main(["export", str(folder)]) == 130
    assert names(folder) == before


@pytest.mark.parametrize("name", [".dimasqp-venv", ".dimasqp-notes.work", ".dimasqp-notes.tmp", ".dimasqp-notes.lock"])
def test_a_users_folder_and_file_outlive_any_name(tmp_path, source, name):
    own = [tmp_path / name / "notes.txt", tmp_path / ".dimasqp-venv.lock"]
    own[0].parent.mkdir()
    for path in own:
        path.write_text("mine")
    assert main(["convert", source, "-o", str(tmp_path / "out.jsonl")]) == 0
    assert [path.read_text() for path in own] == ["mine", "mine"]


def test_a_users_folder_in_the_place_of_the_scratch_folder_is_named(tmp_path, source, capsys):
    own = tmp_path / ".dimasqp-out.jsonl.work" / "out.jsonl"
    own.parent.mkdir()
    own.write_text("mine")
    assert main(["convert", source, "-o", str(tmp_path / "out.jsonl")]) == 2
    assert "is in the way" in capsys.readouterr().err and own.read_text() == "mine"


def test_an_export_leaves_a_users_graph_and_folders_alone(overfitted, tmp_path, capsys):
    folder = shutil.copytree(overfitted(), tmp_path / "model")
    own = [folder / "onnx" / "model.onnx", folder / "_export-20260101" / "notes.txt"]
    for path in own:
        path.parent.mkdir()
        path.write_text("mine")
    assert main(["export", str(folder)]) == 2
    assert "was not made by dimasqp" in capsys.readouterr().err
    assert [path.read_text() for path in own] == ["mine", "mine"]


def test_claims_nest_and_leave_each_other_alone(tmp_path):
    with claim_file(tmp_path / "a"), replacing(tmp_path / "a") as first:
        first.write_text("a")
        with replacing(tmp_path / "b") as second, claim_folder(tmp_path / "new" / "c"):
            second.write_text("b")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "a", "b": "b"}


def test_the_scratch_folder_is_as_open_as_any_other(tmp_path):
    (tmp_path / "usual").mkdir()
    with claim_file(tmp_path / "a") as scratch:
        assert scratch.stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("command", [["convert", "-"], ["predict", "model"]])
def test_standard_input_is_not_overwritten(source, monkeypatch, capsys, command):
    with Path(source).open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        assert main([*command, "-o", source]) == 2
    assert "would overwrite the input" in capsys.readouterr().err


def test_an_output_does_not_join_the_folder_that_is_read(source, tmp_path, capsys):
    part = str(tmp_path / "parts/a.parquet")
    assert main(["convert", source, "-o", part]) == 0
    assert main(["convert", str(tmp_path / "parts"), "-o", part]) == 2
    assert "would become a part of the input" in capsys.readouterr().err


def test_the_input_is_not_appended_to(source, monkeypatch, capsys):
    with Path(source).open("a") as stream:
        monkeypatch.setattr(sys, "stdout", stream)
        assert main(["convert", source]) == 2
    assert "would overwrite the input" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    [
        "analyse in.csv -o a.html --categories own.csv --csv own.csv",
        "analyse in.csv -o a.html --categories own.json --json ./own.json",
        "predict model in.csv --categories own.csv -o own.csv",
        "predict model --text Ok --categories own.csv -o own.csv",
    ],
)
def test_a_file_of_categories_is_not_overwritten(source, tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    for name in ("own.csv", "own.json"):
        Path(name).write_text("food")
    assert main(command.split()) == 2
    assert "would overwrite the input" in capsys.readouterr().err


@posix_only
@pytest.mark.parametrize(
    ("header", "name", "rows"),
    [("text,n", "a.jsonl", 500), ("text,n", "a.csv", 500), ("text,n", "a.xlsx", 1), ("text,aspect", "a.csv", 20_000)],
)
def test_a_full_disk_in_convert_gets_one_message(tmp_path, source, header, name, rows):
    Path(source).write_text(header + "\n" + "".join(f"{'soup ' * 30}{n},soup\n" for n in range(rows)))
    (tmp_path / name).write_text("earlier")
    with full_disk(3000):
        result = subprocess.run([*COMMAND, "convert", source, "-o", tmp_path / name], capture_output=True, text=True)
    assert result.returncode == 2 and result.stderr.splitlines()[-1].startswith("error: ")
    assert "Traceback" not in result.stderr
    assert (names(tmp_path), (tmp_path / name).read_text()) == ([name, "in.csv"], "earlier")


@posix_only
def test_a_full_disk_in_score_gets_one_message(labelled_file, tmp_path):
    with (tmp_path / "scores.md").open("w") as stream, full_disk(10):
        result = subprocess.run([*COMMAND, "score", *[labelled_file] * 2], stdout=stream, stderr=subprocess.PIPE)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


@posix_only
@pytest.mark.parametrize("room", [0.5, 1.2])  # for half of the weights; for the weights but not the optimiser's state
def test_a_full_disk_in_training_gets_one_message(train, tmp_path, capsys, room):
    assert train() == 0
    weights = (tmp_path / "run" / "model.safetensors").read_bytes()
    with full_disk(int(room * len(weights))):
        status = train("--overwrite_output_dir", "--seed", 1, "--save_strategy", "steps", "--save_steps", 1)
    assert status == 2 and capsys.readouterr().err.splitlines()[-1].startswith("error: ")
    assert (tmp_path / "run" / "model.safetensors").read_bytes() == weights
