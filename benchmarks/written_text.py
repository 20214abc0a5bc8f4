"""A model's cF1 on the starter test split: clean, wrapped at 40 columns, and HTML-escaped.

    python benchmarks/written_text.py runs/starter

A predicted term is a piece of the text as it was given, so it is unwrapped or unescaped before it meets the gold one.
The exit status is 1 if a score is more than 0.01 from the clean one.
"""

import argparse
import html
import sys
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from dimasqp import load_pipeline
from dimasqp.data import Record, load_splits
from dimasqp.data.quads import without_repeats
from dimasqp.evaluation.scoring import score
from dimasqp.loading.opening import quieten_transformers

TOLERANCE = 0.01
Rewrite = Callable[[str], str]


def wrap(text: str) -> str:
    return textwrap.fill(text, 40)


def unwrap(term: str) -> str:
    return term.replace("-\n", "-").replace("\n", " ")


def escape_spaces_too(text: str) -> str:
    return html.escape(text).replace(" ", "&nbsp;")


def unescape(term: str) -> str:
    return html.unescape(term).replace("\xa0", " ")


WAYS: dict[str, tuple[Rewrite, Rewrite]] = {
    "wrapped at 40 columns": (wrap, unwrap),
    "HTML-escaped": (html.escape, unescape),
    "HTML-escaped, with &nbsp; for spaces": (escape_spaces_too, unescape),
}


def cf1(analyse: Any, records: Sequence[Record], write: Rewrite, undo: Rewrite) -> float:
    found = analyse([write(record.text) for record in records])
    for quads in found:
        for quad in quads:
            quad.update({name: undo(quad[name]) for name in ("aspect", "opinion") if quad[name]})
    return score(list(map(without_repeats, found)), [record.quads or [] for record in records])["cf1"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    model = parser.parse_args().model
    quieten_transformers()
    analyse = load_pipeline(model, backend="torch", precision="fp32")
    records = load_splits("starter", splits=["test"])["test"]
    clean, gaps = cf1(analyse, records, str, str), []
    print(f"clean: cF1 {clean:.4f} on {len(records)} texts")
    for name, (write, undo) in WAYS.items():
        changed = sum(write(record.text) != record.text for record in records)
        gaps.append(cf1(analyse, records, write, undo) - clean)
        print(f"{name}: cF1 {clean + gaps[-1]:.4f} ({gaps[-1]:+.4f}), {changed} texts changed")
    sys.exit(max(map(abs, gaps)) > TOLERANCE)


if __name__ == "__main__":
    main()
