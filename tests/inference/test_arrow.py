import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from datasets import Dataset

import dimasqp
from dimasqp import ArrowPredictor, InputError
from dimasqp.cli import main
from dimasqp.data import read_records
from dimasqp.inference import arrow
from dimasqp.inference.predictor import Predictor
from tests.tiny import LABELLED, close_to

MODEL = Path(__file__).parents[1] / "checkpoints" / "v2-names"
SOUP = "The soup was cold."


@pytest.fixture(scope="module")
def analyse():
    return dimasqp.load_pipeline(MODEL, precision="fp32")


@pytest.fixture
def predictor():
    return ArrowPredictor(MODEL, "review", precision="fp32")


@pytest.mark.parametrize(
    "kind", [pa.string(), pa.large_string(), pa.string_view(), pa.dictionary(pa.int8(), pa.utf8())]
)
@pytest.mark.parametrize("make", [pa.record_batch, pa.table])
def test_a_batch_comes_back_with_its_quads(predictor, analyse, make, kind):
    batch = make({"review": pa.array([*LABELLED, None], kind), "stars": range(len(LABELLED) + 1)})
    result = predictor(batch)
    assert type(result) is type(batch) and result.drop_columns("quads").equals(batch)
    assert result["quads"].to_pylist() == [*map(close_to, analyse(list(LABELLED))), []]


def test_batches_are_answered_lazily_and_all_with_one_schema(predictor):
    full = pa.record_batch({"review": [SOUP, ""]})
    batches = iter([full, full.slice(1), full.slice(0, 0)])
    results = predictor(batches)
    first = next(results)
    assert [predictor(batch).schema for batch in batches] == [first.schema] * 2
    assert list(results) == []


def test_a_dataset_gets_the_documented_features(predictor, analyse):
    reviews = Dataset.from_dict({"review": ["We parked outside.", SOUP]})
    mapped = reviews.with_format("arrow").map(predictor, batched=True, batch_size=1).with_format(None)
    assert mapped.features["quads"] == dimasqp.QUAD_FEATURES
    assert list(mapped["quads"]) == [[], close_to(analyse(SOUP))]
    with pytest.raises(TypeError, match="with_format"):
        reviews.map(predictor, batched=True)


def test_copies_share_a_model_but_not_settings_until_it_is_saved_again(tmp_path, monkeypatch):
    folder, loads, load = shutil.copytree(MODEL, tmp_path / "model"), [], arrow.open_model
    monkeypatch.setattr(arrow, "open_model", lambda *args, **kwargs: loads.append(1) or load(*args, **kwargs))
    named = ArrowPredictor(folder, categories=iter(["service", "food quality"]))
    assert loads == []

    def category(predictor):
        return pickle.loads(pickle.dumps(predictor))(pa.table({"text": [SOUP]}))["quads"][0][0]["category"].as_py()

    assert [category(each) for each in (named, ArrowPredictor(folder), named)] == [
        "food quality",
        "FOOD#QUALITY",
        "food quality",
    ]
    named(pa.table({"text": [SOUP]}))
    assert len(loads) == 1 and len(pickle.dumps(named)) < 1000
    with (folder / "config.json").open("a") as config:
        config.write("\n")
    assert category(named) == "food quality" and len(loads) == 2


def test_a_cached_map_is_used_until_the_model_is_saved_again(tmp_path):
    folder = shutil.copytree(MODEL, tmp_path / "model")
    Dataset.from_dict({"text": [SOUP]}).save_to_disk(tmp_path / "reviews")
    reviews = Dataset.load_from_disk(tmp_path / "reviews").with_format("arrow")
    predictor = ArrowPredictor(folder)
    first, again = (reviews.map(each, batched=True) for each in (predictor, ArrowPredictor(folder)))
    assert first.cache_files == again.cache_files != [] and first.with_format(None)[0]["quads"]
    config = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | {"threshold": 1.0}))
    assert reviews.map(predictor, batched=True).with_format(None)[0]["quads"] == []


def test_a_taggers_terms_have_no_opinion_rather_than_an_implicit_one(treeless_tagger):
    table = pa.table({"text": [SOUP]})
    ((term,),) = ArrowPredictor(treeless_tagger)(table)["quads"].to_pylist()
    assert (term["aspect"], term["opinion"], term["valence"]) == ("soup", "", None)
    with pytest.raises(InputError, match="takes no threshold"):
        ArrowPredictor(treeless_tagger, threshold=0.1)(table)


def test_a_driver_needs_no_torch():
    code = "import sys, dimasqp; dimasqp.ArrowPredictor('general', categories=['a']); assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_over_long_text_gets_null_in_its_own_row(predictor, analyse, caplog):
    quads = predictor(pa.table({"review": ["a" * 100_001, SOUP]}))["quads"].to_pylist()
    assert quads == [None, close_to(analyse(SOUP))] and "100,000 characters, whose quads are null: 1" in caplog.text


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"text": ["a"]}, r"columns \['text'\]"),
        ({"review": [1]}, "holds int64"),
        ({"review": [""], "quads": [1]}, "output_"),
    ],
)
def test_a_wrong_column_is_named(predictor, columns, message):
    with pytest.raises(InputError, match=message):
        predictor(pa.table(columns))


def test_predict_writes_the_same_column_and_resumes(predictor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("dimasqp.model.text_batches.CHUNK_CHARACTERS", 100)
    reviews = pa.table({"review": ["a" * 100_001, *LABELLED], "stars": [None, *range(len(LABELLED))]})
    Path("in").mkdir()
    pq.write_table(reviews, "in/part-0.parquet")
    command = ["predict", str(MODEL), "in", "--precision", "fp32", "--resume", "-o"]
    assert main([*command, "straight.parquet"]) == 1
    written, mapped = pq.read_table("straight.parquet"), predictor(reviews)
    assert written.column_names == ["id", "text", "stars", "quads", "error"]
    assert written["quads"].type == mapped["quads"].type and written["stars"].equals(reviews["stars"])
    assert written["quads"].to_pylist() == [None, *map(close_to, mapped["quads"].to_pylist()[1:])]

    seen, original = [], Predictor.predict

    def interrupted(self, records):
        if len(seen) > 1 and not Path("go").exists():
            raise KeyboardInterrupt
        seen.extend(record.id for record in records)
        return original(self, records)

    monkeypatch.setattr(Predictor, "predict", interrupted)
    assert main([*command, "resumed.parquet"]) == 130 and not Path("resumed.parquet").exists()
    Path("go").touch()
    assert main([*command, "resumed.parquet"]) == 1
    assert seen == written["id"].to_pylist() and pq.read_table("resumed.parquet").equals(written)
    assert "over the limit" in next(read_records("resumed.parquet")).error
