import hashlib
import json
import logging
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from huggingface_hub import constants

from dimasqp.data import CORPORA, corpora, load_splits, write_records
from dimasqp.data.dataset import load_dataset
from dimasqp.data.dataset_reading import to_records
from dimasqp.system.errors import InputError

TRAIN = "track_a/subtask_3/eng/eng_laptop_train_alltasks.jsonl"


def row(key, **item):
    return json.dumps({"ID": key, "Text": "Dim bulb.", "Quadruplet": [{"Aspect": "bulb", "VA": "3#6"} | item]}) + "\n"


def read_labelled(path):
    return load_splits(train_file=path)["train"]


@pytest.fixture
def checkout(tmp_path):
    train = tmp_path / "task-dataset" / TRAIN
    train.parent.mkdir(parents=True)
    train.write_text(row("train"))
    train.with_name("eng_laptop_dev_task3.jsonl").write_text(row("dev"))
    return tmp_path


@pytest.fixture
def requests_made(checkout, monkeypatch):
    """Serve the checkout on loopback in the official repository's place."""
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            paths.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=checkout)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(corpora, "BASE_URL", f"http://127.0.0.1:{server.server_port}/task-dataset")
        checksum = hashlib.sha256(row("train").encode()).hexdigest()
        names = [f"eng_laptop_{ending}.jsonl" for ending in ("train_alltasks", "test_task3")]
        lines = [f"{name} {checksum}\n" for name in names] + [f"eng_laptop_dev_task3.jsonl {'0' * 64}\n"]
        (checkout / "checksums.txt").write_text("".join(lines))
        monkeypatch.setattr(corpora, "CHECKSUMS", checkout / "checksums.txt")
        monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(checkout / "cache"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("DIMABSA_DIR", raising=False)
        yield paths
        server.shutdown()


def test_faulty_labels_are_reported_and_counted(save, caplog):
    rows = [row(str(number), VA="5#16.5") for number in range(12)] + [row("box", Aspect="Box")]
    records = read_labelled(save("a.jsonl", "".join(rows) + '{"ID": "x", "Text": "", "Error": "too long"}'))
    assert [record.quads for record in records[-2:]] == [
        [{"aspect": "bulb"}],
        [{"aspect": "Box", "valence": 3, "arousal": 6}],
    ]
    assert caplog.text.count("VA 5#16.5 is outside") == 10
    assert "treated as not labelled: 12" in caplog.text
    assert "line 13: the aspect 'Box' is not in the text" in caplog.text
    assert "line 14: left out: too long" in caplog.text


@pytest.mark.parametrize(("before", "message"), [("", "the file has no labels"), (row("1"), "line 2: no labels")])
def test_training_needs_labels(save, before, message):
    with pytest.raises(InputError, match=message):
        read_labelled(save("a.jsonl", before + '{"ID": "a", "Text": "Dim bulb."}'))


@pytest.mark.parametrize("inner", ["", "task-dataset"])
def test_a_checkout_without_the_test_file(checkout, monkeypatch, caplog, inner):
    monkeypatch.setenv("DIMABSA_DIR", str(checkout / inner))
    splits = load_splits("eng_laptop")
    assert {split: records[0].id for split, records in splits.items()} == {"train": "train", "validation": "dev"}
    assert "no test split" in caplog.text


def test_files_replace_splits_and_a_test_file_needs_no_labels(checkout, save):
    files = {"train_file": save("a.jsonl", row("own").replace("Dim", "Bright")), "test_file": save("b.txt", "Ok.\n")}
    splits = load_splits("eng_laptop", data_dir=checkout, **files)
    assert [records[0].id for records in splits.values()] == ["own", "dev", "1"]
    assert splits["test"][0].quads is None
    assert list(load_splits(train_file=files["train_file"], test_file="absent.csv", splits=["train"])) == ["train"]


@pytest.mark.parametrize(
    ("name", "message"), [("eng_hotel", "no corpus.*eng_laptop"), ("jpn_hotel", "--data_dir"), (None, "--train_file")]
)
def test_missing_data_is_explained(checkout, name, message):
    with pytest.raises(InputError, match=message):
        load_splits(name, data_dir=checkout)


def test_a_download_is_cached_and_shows_the_terms(requests_made, checkout, caplog):
    caplog.set_level(logging.INFO, "dimasqp")
    for _ in range(2):
        assert load_splits("eng_laptop", splits=["train"])["train"][0].id == "train"
    assert requests_made == [f"/task-dataset/{TRAIN}"]
    assert "research use only" in caplog.text
    next((checkout / "cache").rglob("*.jsonl")).write_text(row("damaged"))
    assert load_splits("eng_laptop", splits=["train"])["train"][0].id == "train"


@pytest.mark.parametrize(("split", "cause"), [("validation", "SHA256 hash"), ("test", "404")])
def test_a_failed_download_points_to_data_dir(requests_made, checkout, split, cause):
    with pytest.raises(InputError, match=f"{cause}.*--data_dir"):
        load_splits("eng_laptop", splits=[split])
    assert not list(checkout.glob("cache/**/*.jsonl"))


def test_offline_mode_makes_no_request(requests_made, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match="HF_HUB_OFFLINE"):
        load_splits("eng_laptop")
    assert requests_made == []


def test_a_dataset_loses_nothing(save):
    lines = row("007", Opinion="NULL", OpinionSpan=None, AspectSpan=[4, 8]) + row("2024-01-01", VA="3#")
    files = {
        "train_file": save("a.jsonl", lines + '{"Text": "", "Quadruplet": [], "Shop": [1, "x"]}'),
        "validation_file": save("b.conllu", "1\tTea\t_\t_\t_\t_\t0\troot\t_\tTag=B-ASP\n"),
        "test_file": save("c.txt", "Ok.\n"),
    }
    datasets = load_dataset(**files)
    assert {split: to_records(dataset) for split, dataset in datasets.items()} == load_splits(**files)
    assert datasets["train"].features == datasets["test"].features


def test_the_starter_corpus_loads_without_a_warning(caplog):
    assert list(load_splits("starter")) == ["train", "validation", "test"]
    assert not caplog.records


@pytest.mark.parametrize("name", [name for name in CORPORA if name != "starter" and 3 in CORPORA[name].subtasks])
def test_an_official_corpus_keeps_every_label(dimabsa_dir, tmp_path, name):
    def labels(path):
        rows = map(json.loads, path.read_bytes().splitlines())
        return [
            (r["ID"], r["Text"], [(q["Aspect"], q["Category"], q["Opinion"]) for q in r["Quadruplet"]]) for r in rows
        ]

    path = corpora.corpus_files(name, ["train"], dimabsa_dir)["train"]
    assert f"{path.name} {hashlib.sha256(path.read_bytes()).hexdigest()}" in corpora.CHECKSUMS.read_text()
    write_records(load_splits(name, data_dir=dimabsa_dir, splits=["train"])["train"], tmp_path / "a.jsonl")
    assert labels(tmp_path / "a.jsonl") == labels(path)
