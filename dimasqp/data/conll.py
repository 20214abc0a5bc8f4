"""Formats with one word a line: CoNLL BIO tags, and CoNLL-U dependency trees."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import cast

from ..errors import InputError
from .files import Input, located
from .record import Quad, Record
from .values import shown
from .words import POLARITIES, term_at, word_spans

TAG = re.compile(r"O|([BIES])(?:[-_](\S+))?")
MISC_TAG = re.compile(r"(?:^|\|)(?i:tag|bio)=([^|]+)|^(O|[BIES](?:[-_][^|=]+)?)$")  # "Tag=B-ASP", or just "B-ASP"
OPINION_KINDS = ("op", "opi", "opn", "opinion")
LOOKAHEAD = 1000  # sentences of a CoNLL-U file that are searched for a tag

Lines = list[tuple[int, str]]


def sentences(lines: Iterable[str]) -> Iterator[Lines]:
    numbered = ((number, line.strip()) for number, line in enumerate(lines, 1))
    for is_word, group in groupby(numbered, key=lambda item: bool(item[1]) and not item[1].startswith("-DOCSTART-")):
        if is_word:
            yield list(group)


def read_bio(lines: Iterable[str], file: Input) -> Iterator[Record]:
    """Read the word from the first column, and its tag from the last."""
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
    return [tagged_term(record, *run) for run in runs]


def tagged_term(record: Record, start: int, end: int, kind: str) -> Quad:
    quad = term_at(record, "opinion" if kind in OPINION_KINDS else "aspect", start, end)
    if kind[:3] in POLARITIES:
        quad["polarity"] = POLARITIES[kind[:3]]
    return cast(Quad, quad)


def read_conllu(lines: Iterable[str], file: Input) -> Iterator[Record]:
    """In a file that has tags, a word without one is outside every term."""
    blocks = (block for block in sentences(lines) if not all(line.startswith("#") for _, line in block))
    records = (parse_sentence(block, position, file) for position, block in enumerate(blocks, 1))
    head = list(islice(records, LOOKAHEAD))
    is_labelled = any(record.quads is not None for record in head)
    for record in chain(head, records):
        if is_labelled:
            record.quads = record.quads or []
        yield record


def parse_sentence(block: Lines, position: int, file: Input) -> Record:
    comments = (line[1:].partition("=") for _, line in block if line.startswith("#"))
    notes = {key.strip(): value.strip() for key, _, value in comments}
    rows = word_rows(block, file)
    record = Record(notes.get("sent_id") or str(position), notes.get("text", ""), source=file.line(block[0][0]))
    record.words = find_words([row[1] for row in rows], record.text)
    if record.words is None:
        record.text = "".join(row[1] + ("" if "SpaceAfter=No" in row[9] else " ") for row in rows).rstrip()
        record.words = find_words([row[1] for row in rows], record.text)
    with located(f"{record.source}, sentence {shown(record.text)}"):
        if any(row[6] != "_" for row in rows):
            record.heads, record.relations = parse_heads([row[6] for row in rows]), [row[7] for row in rows]
        tags = [MISC_TAG.search(row[9]) for row in rows]
        if any(tags):
            record.quads = tagged_terms([tag[tag.lastindex or 0] if tag else "O" for tag in tags], record)
    return record


def word_rows(block: Lines, file: Input) -> list[list[str]]:
    rows: list[list[str]] = []
    for number, line in block:
        if line.startswith("#") or re.match(r"\d+[-.]\d+\s", line):  # a comment, a multiword token or an empty node
            continue
        row = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
        if len(row) != 10 or row[0] != str(len(rows) + 1) or not row[1]:
            raise InputError(f"{file.line(number)}: expected word {len(rows) + 1} in ten columns, not {shown(line)}")
        rows.append(row)
    return rows


def find_words(words: list[str], text: str) -> list[list[int]] | None:
    """Return each word's span, or None if the text does not hold them in order."""
    spans, end = [], 0
    for word in words:
        if (start := text.find(word, end)) < 0:
            return None
        end = start + len(word)
        spans.append([start, end])
    return spans


def parse_heads(cells: list[str]) -> list[int]:
    """Return heads counted from 0, with -1 for a root. There may be several roots, but no cycle."""
    valid = {str(number): number - 1 for number in range(len(cells) + 1)}
    for word, cell in enumerate(cells, 1):
        if cell not in valid:
            raise InputError(f"word {word} has head {shown(cell)}, which is out of the range 0 to {len(cells)}")
    heads = [valid[cell] for cell in cells]
    rooted = {-1}
    for word in range(len(heads)):
        path = set()
        while word not in rooted:
            if word in path:
                raise InputError(f"the heads form a cycle through word {word + 1}")
            path.add(word)
            word = heads[word]
        rooted |= path
    return heads
