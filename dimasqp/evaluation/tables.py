"""Scores as Markdown tables, padded so that they also read well in a terminal."""

import re
from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len

FIGURES = {
    "cf1": "cF1",
    "cprecision": "cPrecision",
    "crecall": "cRecall",
    "f1": "Exact-match F1",
    "precision": "Exact-match precision",
    "recall": "Exact-match recall",
    "va_error": "VA error on matches (Euclidean)",
    "mae_v": "Valence MAE on matches",
    "mae_a": "Arousal MAE on matches",
    "rmse_va": "VA RMSE",
    "pcc_v": "Valence correlation",
    "pcc_a": "Arousal correlation",
}
GROUPINGS = {"by_category": "Category", "by_opinion_length": "Opinion words", "by_gold_valence": "Gold valence"}
CAUSE_HEADINGS = ["Missed", "Boundary", "Category", "Spurious", "VA", "Repeats"]


def number(value: float | None, sign: str = "") -> str:
    return "n/a" if value is None else f"{value:{sign}z.4f}"


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column is aligned left, and the others right."""
    lines = [[as_text(cell) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(cell_len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    for line in lines:
        for column, (cell, width) in enumerate(zip(line, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            line[column] = padding + cell if column else cell + padding
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def as_text(cell: str) -> str:
    """Keep a user's category or setting from being read as markup or as a terminal's control code."""
    printable = "".join(character if character.isprintable() else " " for character in cell)
    return re.sub(r"[\\|`*]|<(?! )|(?<=\])\(", r"\\\g<0>", printable)


def format_scores(scores: dict[str, Any]) -> str:
    return table(["Measure", "Value"], [[name, number(scores[key])] for key, name in FIGURES.items() if key in scores])


def format_breakdown(details: dict[str, Any]) -> str:
    causes = [[cause.replace("_", " ").replace("va ", "VA "), number(lost)] for cause, lost in details["loss"].items()]
    tables = [table(["Cause", "cF1 lost"], [*causes, ["total (1 - cF1)", number(sum(details["loss"].values()))]])]
    for key, title in GROUPINGS.items():
        rows = [
            [name, str(group["gold"]), str(group["found"]), number(sum(lost)), *map(number, lost)]
            for name, group in details[key].items()
            for lost in [group["loss"].values()]
        ]
        tables.append(table([title, "Gold", "Found", "cF1 lost", *CAUSE_HEADINGS], rows))
    return "\n\n".join(tables)


def format_comparison(comparison: dict[str, Any]) -> str:
    seeds, groups, sizes = comparison["seeds"], comparison["groups"], listed(comparison["common_quads"])
    rows = [
        [group["label"], *(spread(group[figure]) for figure in ("cf1", "va_error", "common_va_error"))]
        for group in groups
    ]
    parts = [
        table(["Configuration", "cF1", "VA error, own matches", "VA error, common set"], rows),
        (f"Mean ± standard deviation over seeds {listed(seeds)}." if len(seeds) > 1 else f"One seed, {seeds[0]}.")
        + f" Common set (the gold quads that every configuration matches), by seed: {sizes}.",
    ]
    if pairs := [pair for pair in comparison["pairs"] if pair["baseline"] == groups[0]["label"]]:
        parts += format_tests(pairs, with_t_test=len(seeds) > 1)
    return "\n\n".join(parts)


def format_tests(pairs: list[dict[str, Any]], with_t_test: bool) -> list[str]:
    header = [f"Against {pairs[0]['baseline']}"]
    for name, direction in {"cF1": "higher", "Common VA error": "lower"}.items():
        header += [f"{name} change", "95% interval", *([f"p ({direction})"] if with_t_test else [])]
    rows = [[pair["label"], *cells(pair["cf1"]), *cells(pair["common_va_error"])] for pair in pairs]
    method = (
        "p: one-tailed paired t-test over seeds, of a higher cF1 and of a lower VA error than the baseline's."
        if with_t_test
        else "One seed allows no t-test."
    )
    return [table(header, rows), f"Intervals: paired bootstrap over sentences. {method}"]


def cells(test: dict[str, Any]) -> list[str]:
    interval = "[{}, {}]".format(*(number(end, "+") for end in test["interval"])) if test["interval"] else "n/a"
    row = [number(test["difference"], "+"), interval]
    if "p_value" in test:
        row.append("< 0.0001" if test["p_value"] is not None and test["p_value"] < 1e-4 else number(test["p_value"]))
    return row


def spread(figure: dict[str, Any]) -> str:
    return number(figure["mean"]) + ("" if figure["std"] is None else f" ± {number(figure['std'])}")


def listed(values: Sequence[int]) -> str:
    return ", ".join(map(str, values))
