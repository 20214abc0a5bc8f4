"""On a real local Spark. This takes minutes, so it runs only with DIMASQP_TEST_SPARK=1, and needs pyspark and Java."""

import json
import os
import random
import re
import shutil
import signal
import sys
from collections import Counter
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from dimasqp import ArrowPredictor
from dimasqp.cli import main
from tests.tiny import LABELLED

pytestmark = pytest.mark.skipif(os.environ.get("DIMASQP_TEST_SPARK") != "1", reason="set DIMASQP_TEST_SPARK=1")

ROOT = Path(__file__).parents[2]
MODEL = ROOT / "tests" / "checkpoints" / "v2-names"
ROWS, PARTS = 100_000, 8
LAST_DIGIT = {"valence": 0.01, "arousal": 0.01, "score": 0.0001}  # another batch may round the other way


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    from pyspark.sql import SparkSession

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        settings = {
            "spark.master": "local[2,2]",  # two workers, and two attempts at each task
            "spark.ui.enabled": False,
            "spark.sql.execution.arrow.maxRecordsPerBatch": 2000,
            "spark.sql.files.maxPartitionBytes": "4m",  # a task for each file
            "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        }
        with SparkSession.builder.config(map=settings).getOrCreate() as session:
            yield session


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    """A folder of reviews: one or two of the sentences that the model knows, with a number, and some missing."""
    folder, choices = tmp_path_factory.mktemp("reviews"), random.Random(0)
    texts = [f"{' '.join(choices.sample(list(LABELLED), choices.randint(1, 2)))} {row}" for row in range(ROWS)]
    texts[::1000] = [None] * (ROWS // 1000)
    table = pa.table({"id": range(ROWS), "review": texts, "shop": choices.choices(["North", "A/B", None], k=ROWS)})
    for part in range(PARTS):
        pq.write_table(table.slice(part * ROWS // PARTS, ROWS // PARTS), folder / f"{part}.parquet")
    return folder


@pytest.fixture(scope="module")
def predicted(reviews, tmp_path_factory):
    path = tmp_path_factory.mktemp("predicted") / "quads.parquet"
    assert main(["predict", str(MODEL), str(reviews), "--precision", "fp32", "-o", str(path)]) == 0
    return path


def assert_same_quads(folder, predicted):
    found, expected = pq.read_table(folder, columns=["id", "quads"]).sort_by("id"), pq.read_table(predicted)
    assert found["id"].to_pylist() == list(range(ROWS)) and found["quads"].type == expected["quads"].type
    found, expected = (table["quads"].combine_chunks() for table in (found, expected))
    assert found.value_lengths().equals(expected.value_lengths()) and len(expected.flatten()) > ROWS
    for field in expected.type.value_type:
        ours, theirs = (quads.flatten().field(field.name) for quads in (found, expected))
        if field.name in LAST_DIGIT:
            gaps = abs(ours.to_numpy() - theirs.to_numpy())
            print(f"{field.name}: {(gaps > 0).sum()} of {len(gaps):,} differ, by at most {gaps.max():.4f}")
            assert gaps.max() < 1.01 * LAST_DIGIT[field.name]
        else:
            assert ours.equals(theirs)


def test_spark_finds_what_predict_does_and_report_reads_it(spark, reviews, predicted, tmp_path):
    table, predict = spark.read.parquet(str(reviews)), ArrowPredictor(MODEL, "review", precision="fp32")
    table.mapInArrow(predict, predict.spark_schema(table.schema)).write.parquet(
        str(tmp_path / "out"), partitionBy="shop"
    )
    assert_same_quads(tmp_path / "out", predicted)

    def topics(source):
        outputs = ["-o", str(tmp_path / "a.html"), "--json", str(tmp_path / "a.json")]
        assert main(["report", str(source), "--by", "shop", *outputs]) == 0
        figures = json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))
        return {(topic["name"], topic["side"]): topic["reviews"] for topic in figures["topics"]}

    assert topics(tmp_path / "out") == topics(predicted) != {}


def test_a_killed_worker_loses_and_repeats_no_row(spark, reviews, predicted, tmp_path):
    table, predict = spark.read.parquet(str(reviews)), ArrowPredictor(MODEL, "review", precision="fp32")

    def dying(batches):
        """The worker that has the middle task kills itself after some of its answers have gone out."""
        from pyspark import TaskContext

        from dimasqp.inference.arrow import _load

        task = TaskContext.get()
        for number, batch in enumerate(predict(batches)):
            if (task.partitionId(), task.attemptNumber(), number) == (PARTS // 2, 0, 3):
                (tmp_path / "killed").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            yield batch
        (tmp_path / f"task-{task.partitionId()}").write_text(f"{os.getpid()} {_load.cache_info().misses}")

    table.mapInArrow(dying, predict.spark_schema(table.schema)).write.parquet(str(tmp_path / "out"))
    assert (tmp_path / "killed").exists()
    assert_same_quads(tmp_path / "out", predicted)
    tasks = Counter(tuple(path.read_text().split()) for path in tmp_path.glob("task-*"))
    assert {loads for _, loads in tasks} == {"1"} and len(tasks) < tasks.total() == PARTS


def test_the_docs_example_runs(spark, tmp_path):
    pq.write_table(pa.table({"review": list(LABELLED), "shop": ["North"] * len(LABELLED)}), tmp_path / "reviews")
    shutil.copytree(MODEL, tmp_path / "general")
    (example,) = re.findall(r"```py\n(.*?)```", (ROOT / "docs" / "cluster.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(re.sub('"(general|reviews|opinions)"', rf'"{tmp_path}/\1"', example), {})
    assert pq.read_table(tmp_path / "opinions")["quads"][0][0]["aspect"].as_py() == "soup"
