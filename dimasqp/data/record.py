"""The record that every file format is read into and written from, and the subtasks."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, get_args

from ..system.errors import InputError

# 1: the VA of given aspects; 2: triplets; 3: quads; "terms": aspect terms alone, which the competition does not have.
Subtask = Literal[1, 2, 3, "terms"]
SUBTASKS: tuple[Subtask, ...] = get_args(Subtask)


def as_subtask(value: int | str) -> Subtask:
    """Take a subtask as a number or as typed on a command line."""
    for subtask in SUBTASKS:
        if str(subtask) == str(value):
            return subtask
    raise InputError(f"no subtask {value!r}; choose 1, 2, 3 or terms")


class Quad(TypedDict, total=False):
    """One opinion, with the keys that the pipeline returns.

    A key that is absent is not labelled. An aspect or opinion of `None` is implicit, and so is its span.
    Spans are `[start, end]` character offsets into the text, end exclusive.
    """

    aspect: str | None
    category: str
    opinion: str | None
    valence: float
    arousal: float
    polarity: str
    score: float
    aspect_span: list[int] | None
    opinion_span: list[int] | None
    column: str  # where a row has several text columns, the one that this quad came from
    theme: str  # such as "cannot log in"; a name is one theme on each side, and lies in one category
    fit: float  # how typical the opinion is of its theme, from 0 to 1
    vector: bytes  # the opinion's meaning: see `model/vectors.py`
    model: str  # in a file, the tag of the model that made the vector
    hidden: bool  # if true, the opinion is filed, and in no figure


FILING = ("theme", "fit", "hidden")  # the keys that a codebook adds to a quad


@dataclass
class Record:
    """One text and what is known about it."""

    id: str
    text: str
    quads: list[Quad] | None = None  # None: not labelled. Empty: labelled as holding no opinion.
    fields: dict[str, Any] = field(default_factory=dict)  # the input's other columns
    error: str | None = None  # why the text could not be processed
    source: str = field(default="", compare=False)  # for messages, such as "reviews.csv, row 7"
    corpus: str | None = None  # its corpus, where several are read together
    words: list[list[int]] | None = None  # character spans, from formats that come split into words
    heads: list[int] | None = None  # each word's head in a given dependency tree; -1 for a root
    relations: list[str] | None = None  # the label of the arc from each word's head
    columns: dict[str, list[int]] = field(default_factory=dict, compare=False)  # of several, each one's span of `text`
    text_column: str | None = field(default=None, compare=False)  # the heading of a single one
    unread_language: str | None = None  # such as "ja": the text's language, if the predicting model does not read it
    boxes: dict[str, str] = field(default_factory=dict, compare=False)  # the side that a text column asked for

    @property
    def box(self) -> str | None:
        """The side that the text was asked for, if it is a single column's."""
        return None if self.columns else next(iter(self.boxes.values()), None)


NOTES = ("error", "unread_language")  # what a prediction may say of a whole row; tables have a column for each


def notes(record: Record) -> dict[str, str]:
    return {name: note for name in NOTES if (note := getattr(record, name))}


def given_tree(record: Record) -> dict[str, Any] | None:
    """Return the record's words, and its tree if it has one, as the tagger's pipeline takes them."""
    if record.words is None:
        return None
    words = [record.text[start:end] for start, end in record.words]
    return {"words": words, "heads": record.heads, "relations": record.relations}
