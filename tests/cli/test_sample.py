import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.cli import main
from dimasqp.cli.sample import choose
from dimasqp.data import Record, read_records, write_records


def review(text, score=0.99, name=None, **changes):
    aspect, *_, opinion = text.split()
    quad = {"aspect": aspect, "category": "food", "opinion": opinion, "valence": 2.0, "arousal": 6.0, "score": score}
    return Record(name or text, text, [quad | changes])


def sample(tmp_path, records, *flags, output="out.xlsx"):
    write_records(records, tmp_path / "predictions.jsonl")
    return main(["sample", str(tmp_path / "predictions.jsonl"), "-o", str(tmp_path / output), *map(str, flags)])


def test_the_choice_is_even_whatever_the_scores_and_the_order():
    records = [review(f"dish{number} was cold", 0.5 if number < 1000 else 0.99) for number in range(2000)]
    chosen = choose(records, 400)
    assert 170 < sum(record.quads[0]["score"] == 0.5 for record in chosen) < 230  # three standard deviations
    assert choose(records[::-1], 50) == chosen[:50]


@given(st.lists(st.tuples(st.text("ab .", max_size=5), st.floats(0, 1)), max_size=30), st.integers(1, 10))
def test_the_choice_is_as_large_as_it_can_be_and_has_no_repeat(rows, count):
    records = [Record(str(number), text, [{"score": score}]) for number, (text, score) in enumerate(rows)]
    distinct = {tuple(text.split()) for text, _ in rows if text.strip(" .")}
    chosen = [tuple(record.text.split()) for record in choose(records, count)]
    assert len(chosen) == len(set(chosen)) == min(count, len(distinct))


def test_train_reads_the_sheet(tmp_path, train):
    records = [review(f"soup {'very ' * number}cold", 0.6, name="same") for number in range(12)]
    assert sample(tmp_path, [*records, Record("none", "We parked outside.", [])], "-n", 50) == 0
    sheet = list(read_records(tmp_path / "out.xlsx"))
    assert sorted(len(record.quads) for record in sheet) == [0] + [1] * 12
    assert train("--train_file", tmp_path / "out.xlsx") == 0


def test_corrections_are_not_overwritten(tmp_path, capsys):
    (tmp_path / "out.csv").write_text("a day's work")
    assert sample(tmp_path, [review("soup was cold")], output="out.csv") == 2
    assert "--overwrite" in capsys.readouterr().err
    assert (tmp_path / "out.csv").read_text() == "a day's work"
    assert sample(tmp_path, [review("soup was cold")], "--overwrite", output="out.csv") == 0


@pytest.mark.parametrize(
    ("records", "flags", "message"),
    [
        ([Record("1", "soup was cold")], [], "line 1: no predictions"),
        ([review("soup was cold")], ["-n", 0], "-n must be from 1"),
        ([Record("1", "...", [])], [], "no review with any words"),
    ],
)
def test_mistakes_are_named(tmp_path, capsys, records, flags, message):
    assert sample(tmp_path, records, *flags) == 2
    assert message in capsys.readouterr().err
