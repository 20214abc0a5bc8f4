"""The forecast of a long job, on a simulated clock."""

import logging

import pytest

from dimasqp.data import Record
from dimasqp.inference import progress
from dimasqp.loading.shipped import SHIPPED

TEN_ROWS = [Record(str(number), "Ok.") for number in range(10)]


@pytest.fixture
def said(monkeypatch, caplog, tmp_path):
    """The messages of a job's first three chunks, each of which has ten rows and takes half a minute."""
    clock = [0]
    monkeypatch.setattr(progress, "monotonic", lambda: clock[0])
    monkeypatch.setitem(SHIPPED, "general-small", tmp_path)
    caplog.set_level(logging.INFO, "dimasqp")

    def run(*job, shown=True):
        def chunks():
            for _ in range(3):
                clock[0] += 30
                yield TEN_ROWS

        assert list(progress.Progress(*job).follow(chunks(), "row", shown)) == [TEN_ROWS] * 3
        return caplog.messages

    return run


@pytest.mark.parametrize(
    ("total", "done", "length"), [(210, 0, "10 minutes"), (5210, 5000, "10 minutes"), (3010, 0, "2.5 hours")]
)
def test_a_long_job_on_general_says_once_how_long_and_names_the_small_model(said, total, done, length):
    (message,) = said("general", total, done)
    assert f"about {length}." in message and "general-small" in message


@pytest.mark.parametrize("model", ["general-multilingual", "general-small", "runs/mine"])
def test_no_other_model_is_offered_it(said, model):
    assert said(model, 210) == ["At this rate, the rest will take about 10 minutes."]


def test_it_is_named_only_if_it_is_shipped(said, monkeypatch):
    monkeypatch.delitem(SHIPPED, "general-small")
    assert said("general", 210) == ["At this rate, the rest will take about 10 minutes."]


def test_a_short_job_a_stream_and_a_second_process_say_nothing(said):
    assert said("general", 100) + said("general", None) + said("general", 210, shown=False) == []
