"""One word a line: CoNLL's BIO tags, and CoNLL-U's dependency trees, whose MISC column may hold such tags."""

import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import groupby
from typing import Any, cast

from ...system.errors import InputError, located
from ..files import Input
from ..quads import POLARITIES, term_at, word_spans
from ..record import Quad, Record
from ..values import shown

logger = logging.getLogger(__name__)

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


def read_bio(lines: Iterable[str], file: Input) -> Iterator[Record]:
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


def read_conllu(lines: Iterable[str], file: Input) -> Iterator[Record]:
    """In a file that has tags, a word without one is outside every term."""
    blocks = (block for block in sentences(lines) if not all(line.startswith("#") for _, line in block))
    records = [parse_sentence(block, position, file) for position, block in enumerate(blocks, 1)]
    is_labelled = any(record.quads is not None for record in records)
    return (replace(record, quads=record.quads or []) if is_labelled else record for record in records)


def parse_sentence(block: list[tuple[int, str]], position: int, file: Input) -> Record:
    from conllu import parse_token_and_metadata
    from conllu.exceptions import ParseException

    source = file.line(block[0][0])
    lines = [line if "\t" in line or line.startswith("#") else "\t".join(line.split()) for _, line in block]
    try:
        sentence = parse_token_and_metadata("\n".join(lines))
    except (ParseException, ValueError) as error:
        raise InputError(f"{source}: in the sentence that starts here: {str(error)[:200]}") from None
    words = [word for word in sentence if not isinstance(word["id"], tuple)]
    if not words or any(word["id"] != n or len(word) != 10 or not word["form"] for n, word in enumerate(words, 1)):
        raise InputError(f"{source}: expected a sentence of words numbered from 1, each in ten columns")
    tokens = written_tokens(words, sentence)
    forms = [token["form"] for token, _ in tokens]
    record = Record(sentence.metadata.get("sent_id", str(position)), sentence.metadata.get("text", ""), source=source)
    if not (spans := find_words(forms, record.text)):
        if record.text:
            logger.warning("%s: the # text line lacks some of the words, so the text is made from them", source)
        spaces = ["" if (token.get("misc") or {}).get("SpaceAfter") == "No" else " " for token, _ in tokens]
        record.text = "".join(form + space for form, space in zip(forms, spaces, strict=True)).rstrip()
    record.words = spans or find_words(forms, record.text)
    with located(f"{source}, sentence {shown(record.text)}"):
        if any(word["head"] is not None for word in words):
            ranks = top_down([word["head"] for word in words])
            token_of = {0: -1} | {word["id"]: index for index, (_, parts) in enumerate(tokens) for word in parts}
            tops = [min(parts, key=lambda word: ranks[word["id"]]) for _, parts in tokens]
            record.heads, record.relations = [token_of[top["head"]] for top in tops], [top["deprel"] for top in tops]
        tags = [[tag for word in parts for tag in misc_tags(word["misc"] or {})] for _, parts in tokens]
        if any(tags):
            record.quads = tagged_terms([next((tag for tag in own if tag != "O"), "O") for own in tags], record)
    return record


def written_tokens(words: list[Any], sentence: list[Any]) -> list[tuple[Any, list[Any]]]:
    """Each token with its words. "du" is one token, as the text has no "de le"; "do" and "n't" stay two."""
    tokens = {word["id"]: (word, [word]) for word in words}
    for token in sentence:
        if isinstance(token["id"], tuple) and token["id"][1] == "-":
            parts = words[token["id"][0] - 1 : token["id"][2]]
            if parts and "".join(word["form"] for word in parts) != token["form"]:
                for word in parts[1:]:
                    tokens.pop(word["id"], None)
                tokens[parts[0]["id"]] = (token, parts)
    return list(tokens.values())


def misc_tags(misc: dict[str, str | None]) -> list[str]:
    """A tag is written as `Tag=B-ASP`, `BIO=B-ASP` or just `B-ASP`."""
    keyed = [value for key, value in misc.items() if value and key.lower() in ("tag", "bio")]
    return keyed or [key for key, value in misc.items() if not value and TAG.fullmatch(key)]


def find_words(words: list[str], text: str) -> list[list[int]] | None:
    """Return each word's span, or None if the text does not hold them in order."""
    spans, end = [], 0
    for word in words:
        if (start := text.find(word, end)) < 0:
            return None
        end = start + len(word)
        spans.append([start, end])
    return spans


def top_down(heads: list[Any]) -> dict[int, int]:
    """Rank the words so that each comes after its head. There may be several roots, whose head is 0, but no cycle."""
    for word, head in enumerate(heads, 1):
        if head not in range(len(heads) + 1):
            raise InputError(f"word {word} has head '{head}', out of the range 0 to {len(heads)}")
    try:
        order = TopologicalSorter({word: [head] for word, head in enumerate(heads, 1)}).static_order()
        return {word: rank for rank, word in enumerate(order)}
    except CycleError as error:
        raise InputError(f"the heads form a cycle through word {min(error.args[1])}") from None
