import json
import random
import statistics
from pathlib import Path

import pytest
from dimasqp.evaluation.continuous_f1.scoring import score
from scipy import stats

from dimasqp.cli import main
from dimasqp.data import Record, write_records
from dimasqp.evaluation.comparison import compare_runs

SEEDS = [7, 42, 66]
NOISE = {"position": 1.5, "span_pair": 1.2, "opinion_guided": 0.5}
GOLD = [
    [{"aspect": aspect, "category": "FOOD", "opinion": "cold", "valence": 4, "arousal": 6} for aspect in aspects]
    for aspects in [["soup"], ["soup", "tea"], []] * 15
]
SENTENCES = range(len(GOLD))


def write(path, rows):
    write_records([Record(str(key), "Cold soup and tea.", quads) for key, quads in enumerate(rows)], path)


def predictions(head, seed):
    rng = random.Random(f"{head} {seed}")
    return [
        [
            quad
            | {"valence": round(4 + rng.uniform(-2, 2) * NOISE[head], 2)}
            | rng.choice([{}] * 9 + [{"category": "X"}])
            for quad in row
            if rng.random() < 0.9
        ]
        for row in GOLD
    ]


def make_run(head, seed, rows=None, train="abc"):
    folder = Path(f"{head}-{seed}")
    (folder / "_predictions").mkdir(parents=True, exist_ok=True)
    data = {"name": None, "train": train, "validation": "def"}
    (folder / "run.json").write_text(
        json.dumps({"seed": seed, "data": data, "settings": {"encoder": "tiny", "va_head": head}})
    )
    write(folder / "_predictions" / "test.jsonl", rows or predictions(head, seed))
    return str(folder)


@pytest.fixture(autouse=True)
def gold_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("gold.jsonl", GOLD)


def common_errors(heads, seed, sample=SENTENCES):
    """Each head's mean error on the quads that all of them find, the slow way."""
    runs = [
        {
            (index, quad["aspect"]): abs(quad["valence"] - 4)
            for index, row in enumerate(rows[position] for position in sample)
            for quad in row
            if quad["category"] == "FOOD"
        }
        for rows in (predictions(head, seed) for head in heads)
    ]
    common = set.intersection(*map(set, runs))
    return [statistics.fmean(run[key] for key in common) for run in runs]


def test_figures_and_t_tests():
    result = compare_runs("gold.jsonl", [make_run(head, seed) for seed in reversed(SEEDS) for head in NOISE])
    expected = {}
    for place, (head, group) in enumerate(zip(NOISE, result["groups"], strict=True)):
        scores = [score(predictions(head, seed), GOLD) for seed in SEEDS]
        figures = {name: [seed[name] for seed in scores] for name in ("cf1", "va_error")}
        figures["common_va_error"] = [common_errors(NOISE, seed)[place] for seed in SEEDS]
        expected[f"va_head={head}"] = figures
        for name, values in figures.items():
            assert group[name]["per_seed"] == pytest.approx(values)
            assert group[name]["mean"] == pytest.approx(statistics.mean(values))
            assert group[name]["std"] == pytest.approx(statistics.stdev(values))
    assert len(result["pairs"]) == 3
    for pair in result["pairs"]:
        for name, alternative in {"cf1": "greater", "common_va_error": "less"}.items():
            test = stats.ttest_rel(
                expected[pair["label"]][name], expected[pair["baseline"]][name], alternative=alternative
            )
            assert (pair[name]["t"], pair[name]["p_value"]) == pytest.approx((test.statistic, test.pvalue))


def test_the_bootstrap_is_seeded_and_agrees_with_a_slow_one():
    heads, seeds = ["position", "opinion_guided"], SEEDS[:2]
    runs = [make_run(head, seed) for head in heads for seed in seeds]
    (pair,) = compare_runs("gold.jsonl", runs)["pairs"]
    assert [pair] == compare_runs("gold.jsonl", runs)["pairs"]

    rng, differences = random.Random(0), []
    for _ in range(600):
        sample = rng.choices(SENTENCES, k=len(SENTENCES))
        errors = [common_errors(heads, seed, sample) for seed in seeds]
        differences.append(statistics.fmean(other - baseline for baseline, other in errors))
    low, *_, high = statistics.quantiles(differences, n=40)
    assert pair["common_va_error"]["interval"] == pytest.approx([low, high], abs=(high - low) / 12)


@pytest.mark.parametrize("seeds", [SEEDS, SEEDS[:1]])
def test_the_table_has_a_t_test_only_with_several_seeds(capsys, seeds):
    runs = [make_run(head, seed) for head in ["span_pair", "position"] for seed in seeds]
    assert main(["compare", "gold.jsonl", *runs]) == 0
    out = capsys.readouterr().out
    assert "Against va_head=span_pair" in out
    assert ("p (lower)" in out) == ("±" in out) == (len(seeds) > 1)
    assert "encoder" not in out


@pytest.mark.parametrize("rows", [GOLD, [[]] * len(GOLD)])
def test_equal_runs_and_runs_without_matches_give_valid_json(capsys, rows):
    runs = [make_run(head, seed, rows) for head in ["span_pair", "position"] for seed in SEEDS]
    assert main(["compare", "gold.jsonl", *runs, "--json"]) == 0
    (pair,) = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)["pairs"]
    assert (pair["cf1"]["interval"], pair["cf1"]["p_value"], pair["common_va_error"]["p_value"]) == ([0, 0], None, None)
    assert main(["compare", "gold.jsonl", *runs]) == 0


def test_one_configuration_and_one_sentence():
    write("gold.jsonl", GOLD[:1])
    runs = [make_run(head, 7, GOLD[:1]) for head in NOISE]
    assert compare_runs("gold.jsonl", runs[:1])["pairs"] == []
    assert compare_runs("gold.jsonl", runs)["pairs"][0]["cf1"] == {"difference": 0, "interval": None}


def damaged(name, content=None):
    path = Path(make_run("span_pair", 7), name)
    path.unlink() if content is None else path.write_text(content)
    return "span_pair-7"


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (lambda: make_run("span_pair", 42), "va_head=span_pair has no run with seed 7"),
        (lambda: make_run("span_pair", 7, train="xyz"), "position-7 and span_pair-7 used different data (train)"),
        (lambda: make_run("span_pair", 7, GOLD[:5]), "span_pair-7 was tested on different data"),
        (lambda: "position-7", "the same settings and seed"),
        (lambda: "nowhere", "nowhere: no such folder"),
        (lambda: damaged("run.json"), "not a finished training run"),
        (lambda: damaged("run.json", "{"), "run.json: not valid JSON"),
        (lambda: damaged("run.json", '{"seed": 7}'), "run.json: expected"),
        (lambda: damaged("_predictions/test.jsonl"), "train with a test split"),
    ],
)
def test_mistakes(capsys, other, message):
    assert main(["compare", "gold.jsonl", make_run("position", 7), other()]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_escape_codes_in_a_setting_stay_text(capsys, flags):
    runs = [make_run(head, 1, GOLD) for head in ("first", "second")]
    description = Path(runs[0], "run.json")
    description.write_text(description.read_text().replace("first", r"\u001b[2Jodd\u009b\u202e"))
    assert main(["compare", "gold.jsonl", *runs, *flags]) == 0
    printed = capsys.readouterr().out
    assert "odd" in printed and printed.replace("\n", "").isprintable()
