"""The tagger through the commands that the quad model uses."""

import hashlib
import json

import pytest
import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, pipeline

from dimasqp.cli import main
from dimasqp.data import Record, read_records
from dimasqp.system.errors import InputError
from dimasqp.training.tasks.terms import gold_terms
from dimasqp.training.tasks.word_vectors import read_vectors
from tests.tiny import tagger_flags


@pytest.mark.parametrize("start", ["bert", "learnt"])
def test_train_predict_and_score(start, tagger, tagged_file, tmp_path, capsys):
    assert json.loads((tagger(start) / "test_results.json").read_text())["test_f1"] == 1
    for name in ("terms.jsonl", "terms.csv"):
        assert main(["predict", str(tagger(start)), str(tagged_file), "-o", str(tmp_path / name)]) == 0
        capsys.readouterr()
        assert main(["score", str(tagged_file), str(tmp_path / name), "--subtask", "terms", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["f1"] == 1


def test_a_file_of_quads_is_parsed_and_its_aspects_learnt(parser, encoders, labelled_file, tmp_path):
    assert main(tagger_flags(encoders("bert"), labelled_file, tmp_path, "--max_steps", 60)) == 0
    tag = pipeline("aspect-terms", model=str(tmp_path))
    assert tag.model.config.parser == parser and "nsubj" in tag.model.config.relations
    assert [term["aspect_span"] for term in tag("The fan is quiet but the spare fan is noisy.")] == [[31, 34]]


def test_a_trained_tagger_goes_on_without_its_preset(tagger, tagged_file, tmp_path):
    flags = ["--model_name_or_path", tagger("learnt"), "--train_file", tagged_file, "--output_dir", tmp_path]
    flags += ["--validation_file", tmp_path / "new.conllu"]
    flags[-1].write_text(tagged_file.read_text().split("\n\n")[0].replace("cold", "noisy"))
    assert main(["train", *map(str, flags), "--num_train_epochs", "2"]) == 0
    assert json.loads((tmp_path / "eval_results.json").read_text())["eval_f1_before"] == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--text", "Keys stick"], "--text: the text has no tree"),
        (["--text", "x", "--subtask", "3"], "aspect terms only"),
        (["--text", "x", "--backend", "onnx"], "PyTorch only"),
    ],
)
def test_mistakes_in_prediction(flags, message, tagger, capsys):
    assert main(["predict", str(tagger()), *flags]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--va_head", "position"], "--va_head is a setting of the dimasqp model"),
        (["--tree_directions", "sideways"], "tree_directions must be one of"),
        (["--word_vectors", "learnt"], "not both"),
        (["--parser", "xx_absent_sm"], "python -m spacy download xx_absent_sm"),
    ],
)
def test_mistakes_in_training(flags, message, encoders, tagged_file, tmp_path, capsys):
    assert main(tagger_flags(encoders("bert"), tagged_file, tmp_path, *flags)) == 2
    assert message in capsys.readouterr().err


def test_a_test_file_without_trees_is_refused_before_training(encoders, tagged_file, labelled_file, tmp_path, capsys):
    assert main(tagger_flags(encoders("bert"), tagged_file, tmp_path / "run", "--test_file", labelled_file)) == 2
    assert "line 1: the text has no tree" in capsys.readouterr().err and not (tmp_path / "run").exists()


def test_a_tree_that_leaves_out_part_of_its_text_is_refused(tagger, tagged_file, tmp_path, capsys):
    (tmp_path / "in.conllu").write_text(tagged_file.read_text().replace("= We parked.", "= We parked. Nice lot!"))
    assert main(["predict", str(tagger()), str(tmp_path / "in.conllu")]) == 2
    assert "in.conllu, line 22: In the tree of 'We parked. Nice lot!'" in capsys.readouterr().err


def test_what_tags_cannot_hold_is_counted():
    lost = []
    nested = [{"aspect": "life"}, {"aspect": "battery life"}, {"aspect": None}]
    assert gold_terms(Record("1", "Poor battery life", nested), lost) == [(5, 17)]
    assert gold_terms(Record("2", "Poor battery life", [{"opinion": "Poor"}]), lost) is None
    assert gold_terms(Record("3", "Poor battery life", [{"aspect": "fan"}]), lost) is None
    assert [record.id for record, _ in lost] == ["1", "2", "3"]


@pytest.mark.parametrize("header", ["", "3 2\n", "\ufeff3 2\r\n\r\n"])
def test_word_vectors_start_the_table(header, tagged_file, tmp_path):
    (tmp_path / "vectors.txt").write_text(header + "Soup 0.5 -1 \nsoup 9 9\n1999\t2e-1\t3\n", encoding="utf-8")
    flags = ["--max_steps", 1, "--head_learning_rate", 0]
    assert main(tagger_flags(tmp_path / "vectors.txt", tagged_file, tmp_path / "run", *flags)) == 0
    table = AutoModelForTokenClassification.from_pretrained(tmp_path / "run").get_input_embeddings().weight
    ids = AutoTokenizer.from_pretrained(tmp_path / "run")(["SOUP", "42"], add_special_tokens=False)["input_ids"]
    digest = hashlib.sha256((tmp_path / "vectors.txt").read_bytes()).hexdigest()[:16]
    assert digest in (tmp_path / "run/run.json").read_text()  # so that a run resumes with these vectors only
    assert torch.equal(table[torch.tensor(ids)[:, 0]], torch.tensor([[0.5, -1], [0.2, 3]]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a 1 2\nb 1\n", "line 2: expected a word and 2 numbers"),
        (b"a 1 2\nb 0.1 0.2 0.3\n", "line 2: expected a word and 2 numbers"),
        (b"a 1 x\n", "line 1: could not convert"),
        (b"a 1 nan\n", "line 1: the vector is not finite"),
        (b"1 2\na \xff\xfe\x00\n", "line 2: not utf-8 text"),
        (b"", "no word vectors"),
    ],
)
def test_a_bad_vector_file_is_refused(content, message, tmp_path):
    (tmp_path / "vectors.txt").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_vectors(str(tmp_path / "vectors.txt"), [])


def test_the_real_bio_files_hold_the_published_counts(laptop14_dir):
    records = list(read_records(laptop14_dir / "laptops_2014_trial.txt"))
    assert (len(records), sum(len(gold_terms(record, [])) for record in records)) == (100, 54)
