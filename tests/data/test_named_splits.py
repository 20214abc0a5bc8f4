"""A file or folder that holds several splits, and texts that are in more than one."""

import hashlib

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from dimasqp import InputError
from dimasqp.data import Record, corpora, load_splits, write_records
from dimasqp.data.corpora import DIMABSA_TERMS, official_path, terms_of

SPLITS = ("train", "validation", "test")


def save(path, *texts):
    write_records([Record(str(row), text, [{"aspect": None}]) for row, text in enumerate(texts, 1)], path)
    return path


def texts_in(splits):
    return {split: [record.text for record in records] for split, records in splits.items()}


@pytest.mark.parametrize(
    "names",
    [
        "train-00000-of-00001 validation-00000-of-00001 test-00000-of-00001",
        "data/train-0 data/dev-0 data/test-0",
        "train/0000 valid/0000 test/0000",
        "Reviews_Train reviewsVal TESTSET",
        "split=train/part-0 split=dev/part-0 split=test/part-0",
        "shop=test/split=train/part-0 shop=a/split=validation/part-0 shop=a/split=test/part-0",
    ],
)
def test_a_folders_splits_are_splits(names, tmp_path):
    for split, name in zip(SPLITS, names.split(), strict=True):
        save(tmp_path / f"{name}.parquet", f"{split} a", f"{split} b")
    expected = {split: [f"{split} a", f"{split} b"] for split in SPLITS}
    assert texts_in(load_splits(train_file=tmp_path)) == expected
    assert texts_in(load_splits(train_file=tmp_path, validation_file=tmp_path, test_file=tmp_path)) == expected
    own = save(tmp_path / "_own.jsonl", "mine")
    assert texts_in(load_splits(train_file=tmp_path, test_file=own)) == expected | {"test": ["mine"]}


def test_a_split_may_have_several_files_and_an_unwanted_one_is_not_opened(tmp_path):
    for number in range(2):
        rows = {
            "id": ["1", f"own {number}"],
            "text": ["tea, jam", f"tea {number}"],
            "aspect": [("tea", "jam")[number], "tea"],
        }
        pq.write_table(pa.table(rows), tmp_path / f"train-{number}.parquet")
        save(tmp_path / f"dev-{number}.parquet", f"dev {number}")
    (tmp_path / "test.parquet").write_text("damaged")
    splits = load_splits(train_file=tmp_path, splits=["train", "validation"])
    assert [len(record.quads) for record in splits["train"]] == [2, 1, 1]
    assert [(record.id, record.text) for record in splits["validation"]] == [("1/1", "dev 0"), ("2/1", "dev 1")]


@pytest.mark.parametrize(
    ("names", "message"),
    [("train test more", "more.parquet is not named"), ("train train_test", "not named"), ("dev test", "no train")],
)
def test_an_unclear_folder_is_refused(names, message, tmp_path):
    for name in names.split():
        save(tmp_path / f"{name}.parquet", name)
    with pytest.raises(InputError, match=message):
        load_splits(train_file=tmp_path)


def test_a_column_may_name_the_splits(tmp_path):
    table = "text,aspect,Set\nhot tea,tea,Train\ncold tea,tea,test\nweak tea,tea,train\n"
    (tmp_path / "all.csv").write_text(table)
    assert texts_in(load_splits(train_file=tmp_path / "all.csv")) == {
        "train": ["hot tea", "weak tea"],
        "test": ["cold tea"],
    }
    (tmp_path / "all.csv").write_text(table + "odd tea,tea,holdout\n")
    with pytest.raises(InputError, match=r"5: .*holdout"):
        load_splits(train_file=tmp_path / "all.csv")


def with_column(tmp_path, name, cells):
    rows = [f"tea {number},tea,{cell}" for number, cell in enumerate(cells.split("/"))]
    (tmp_path / "all.csv").write_text("\n".join([f"text,aspect,{name}", *rows]))
    return tmp_path / "all.csv"


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("subset", "train/holdout"),
        ("set", "/test"),
        ("Data set", "main/test_2"),
        ("usage", "train/held out"),
        ("is_test", "0/1"),
        ("isTrain", "TRUE/FALSE"),
        ("holdout", "/x"),
        ("split", "0/1"),
    ],
)
def test_a_column_that_splits_in_other_words_is_refused(name, cells, tmp_path):
    with pytest.raises(InputError, match=f"'{name}' .* is none of train, validation and test"):
        load_splits(train_file=with_column(tmp_path, name, cells))


@pytest.mark.parametrize(("name", "cells"), [("by", "train/bus"), ("subset", "hotel/bar"), ("ab_test", "A/B")])
def test_other_columns_split_nothing(name, cells, tmp_path):
    assert texts_in(load_splits(train_file=with_column(tmp_path, name, cells))) == {"train": ["tea 0", "tea 1"]}


def test_no_test_text_is_validated_on(tmp_path):
    train, test = save(tmp_path / "a.jsonl", "Hot tea"), save(tmp_path / "c.jsonl", "weak tea!")
    validation = save(tmp_path / "b.jsonl", "Weak tea", "Cold tea")
    splits = texts_in(load_splits(train_file=train, validation_file=validation, test_file=test))
    assert splits == {"train": ["Hot tea"], "validation": ["Cold tea"], "test": ["weak tea!"]}
    with pytest.raises(InputError, match="every text to validate on is also in the test split"):
        load_splits(train_file=train, validation_file=validation, test_file=validation)


def test_overlap_is_taken_out_of_training_and_counted(tmp_path, caplog):
    train = save(tmp_path / "a.jsonl", "it is n't café .", "👍", "👎", "Hot tea", "Hot  tea!", "Kept")
    validation, test = save(tmp_path / "b.jsonl", "hot tea"), save(tmp_path / "c.jsonl", "It isn’t cafe\u0301.", "👍")
    splits = texts_in(load_splits(train_file=train, validation_file=validation, test_file=test))
    assert splits["train"] == ["👎", "Kept"] and len(splits["test"]) == 2
    assert "validation split: 2" in caplog.text and "test split: 2" in caplog.text
    with pytest.raises(InputError, match="every text to train on is also in the test split"):
        load_splits(train_file=train, test_file=train)


def test_official_files_stay_as_published_under_any_name(tmp_path, monkeypatch):
    files = {split: save(tmp_path / official_path("jpn_hotel", split, 3), "both", split) for split in SPLITS}
    assert texts_in(load_splits("jpn_hotel", data_dir=tmp_path)) == {split: ["both", split] for split in SPLITS}
    own = save(tmp_path / "own.jsonl", "both")
    assert texts_in(load_splits("jpn_hotel", data_dir=tmp_path, test_file=own))["train"] == ["train"]

    listed = [f"{file.name} {hashlib.sha256(file.read_bytes()).hexdigest()}\n" for file in files.values()]
    (tmp_path / "checksums.txt").write_text("".join(listed))
    monkeypatch.setattr(corpora, "CHECKSUMS", tmp_path / "checksums.txt")
    splits = load_splits(**{f"{split}_file": file.rename(tmp_path / f"{split}.jsonl") for split, file in files.items()})
    assert texts_in(splits)["train"] == ["both", "train"] and terms_of(splits["train"]) == [DIMABSA_TERMS]
