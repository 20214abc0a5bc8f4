"""CoNLL's BIO tags: one word a line, with its tag in the last column."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import cast

from ...system.errors import InputError
from ..files import Input
from ..record import Quad, Record
from ..values import shown
from ..words import POLARITIES, term_at, word_spans

TAG = re.compile(r"O|([BIES])(?:[-_](\S+))?")
SURE_TAG = re.compile(r"O|[BI][-_][A-Z]{2}\S*")  # a review may end in "a B", "S-1" or "B-movie"
OPINION_KINDS = ("op", "opi", "opn", "opinion")


def is_bio(lines: list[str]) -> bool:
    rows = [line.split() for line in lines]
    is_even = len({len(row) for row in rows[:2]}) == 1 and 2 <= len(rows[0]) <= 6
    return bool(is_even and TAG.fullmatch(rows[0][-1]) and any(SURE_TAG.fullmatch(row[-1]) for row in rows))


def sentences(lines: Iterable[str]) -> Iterator[list[tuple[int, str]]]:
    numbered = ((number, line.strip()) for number, line in enumerate(lines, 1))
    for is_word, group in groupby(numbered, key=lambda item: bool(item[1]) and not item[1].startswith("-DOCSTART-")):
        if is_word:
            yield list(group)


def read(lines: Iterable[str], file: Input) -> Iterator[Record]:
    for position, sentence in enumerate(sentences(lines), 1):
        rows = [line.split() for _, line in sentence]
        for (number, line), row in zip(sentence, rows, strict=True):
            if len(row) < 2 or not TAG.fullmatch(row[-1]):
                raise InputError(f"{file.line(number)}: expected a word and a tag such as B-ASP, not {shown(line)}")
        text = " ".join(row[0] for row in rows)
        record = Record(str(position), text, source=file.line(sentence[0][0]), words=word_spans(text))
        record.quads = tagged_terms([row[-1] for row in rows], record)
        yield record


def tagged_terms(tags: list[str], record: Record) -> list[Quad]:
    """Each B starts a term. So does an I that has no term of its kind to continue."""
    runs: list[tuple[int, int, str]] = []
    for index, tag in enumerate(tags):
        if not TAG.fullmatch(tag):
            raise InputError(f"{shown(tag)} is not a tag such as B-ASP, I-ASP or O")
        kind = tag[2:].lower()
        if tag[0] in "IE" and index and tags[index - 1][0] in "BI" and kind in (runs[-1][2], ""):
            runs[-1] = (runs[-1][0], index + 1, runs[-1][2])
        elif tag != "O":
            runs.append((index, index + 1, kind))
    quads = []
    for start, end, kind in runs:
        quad = term_at(record, "opinion" if kind in OPINION_KINDS else "aspect", start, end)
        quads.append(cast(Quad, quad | ({"polarity": POLARITIES[kind[:3]]} if kind[:3] in POLARITIES else {})))
    return quads
