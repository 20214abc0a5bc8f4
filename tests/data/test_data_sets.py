"""Whatever `datasets` holds or writes gives the records of the file that it came from."""

import datasets
import pytest
from datasets import ClassLabel, Dataset, DatasetDict

from dimasqp import InputError, load_dataset
from dimasqp.data import corpora, load_splits, read_records
from dimasqp.data.dataset_reading import to_records
from tests.tiny import LABELLED, lengthened, records

LABELS = ("aspect", "category", "opinion", "valence", "arousal")


def content(read):
    return [(row.text, [[quad.get(name) for name in LABELS] for quad in row.quads]) for row in read]


def json_split(path, tmp_path):
    return datasets.load_dataset("json", data_files=str(path), cache_dir=str(tmp_path / "cache"))["train"]


@pytest.fixture(params=["official", "ours", "own columns"])
def split(request, labelled_file, tmp_path):
    if request.param == "official":
        return json_split(labelled_file, tmp_path)
    if request.param == "ours":
        return load_dataset(train_file=labelled_file)["train"]
    return Dataset.from_dict({"text": list(LABELLED), "quads": list(LABELLED.values())})


def test_a_split_is_read_in_any_container(split):
    for container in (split, split.with_format("numpy"), split.to_pandas(), split.to_iterable_dataset(), list(split)):
        assert content(to_records(container)) == content(records())


@pytest.mark.parametrize(
    ("method", "name"), [("to_json", "saved.jsonl"), ("to_parquet", "saved.parquet"), ("save_to_disk", "saved")]
)
def test_what_a_split_writes_is_a_train_file(split, tmp_path, method, name):
    getattr(split, method)(str(tmp_path / name))
    assert content(load_splits(train_file=tmp_path / name)["train"]) == content(records())


def test_a_saved_dataset_dict_keeps_its_splits(split, held_out_file, tmp_path):
    DatasetDict(train=split, dev=json_split(held_out_file, tmp_path)).save_to_disk(tmp_path / "saved")
    found = {name: content(read) for name, read in load_splits(train_file=tmp_path / "saved").items()}
    assert found == {"train": content(records()), "validation": content(lengthened(records()))}


def test_a_damaged_folder_is_named(tmp_path):
    Dataset.from_dict({"text": ["Bad"]}).save_to_disk(tmp_path)
    next(tmp_path.glob("*.arrow")).write_bytes(b"cut")
    with pytest.raises(InputError, match="not a whole saved data set"):
        load_splits(train_file=tmp_path)


def test_class_labels_are_read_as_their_names():
    table = Dataset.from_dict({"text": ["Bad soup"], "aspect": ["soup"], "category": [1], "polarity": [0]})
    table = table.cast_column("category", ClassLabel(names=["staff", "food"]))
    (record,) = to_records(table.cast_column("polarity", ClassLabel(names=["negative", "positive"])))
    assert (record.quads[0]["category"], record.quads[0]["polarity"]) == ("food", "negative")


def test_a_bad_label_is_refused_with_its_row():
    rows = [{"text": "Good", "quads": []}, {"text": "Bad soup", "quads": [{"aspect": "soup", "valence": "high"}]}]
    with pytest.raises(InputError, match="the train split, row 2"):
        to_records(Dataset.from_list(rows), "the train split")


def test_each_official_file_is_known_by_its_texts(dimabsa_dir, tmp_path):
    files = [path for path in dimabsa_dir.glob("track_a/subtask_3/*/*.jsonl") if corpora.official_name(path)]
    assert files
    for path in files:
        known = corpora.official_texts(record.text for record in read_records(path))
        assert known.split("_")[:3] == path.name.split("_")[:3]
    part = json_split(files[0], tmp_path).shuffle(seed=0).select(range(3))
    assert corpora.terms_of(to_records(part)) == [corpora.DIMABSA_TERMS]
