"""The general corpus: model-written reviews of many domains, each with its own categories."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .quads import parse_quad
from .record import Quad

FOLDER = Path(__file__).with_name("general")
HELD_OUT = ("campsite", "cosmetics", "home_repair", "hairdresser")  # whole domains, for validation
TERMS = "The general corpus ships with dimasqp under the MIT licence. It is model-written and model-labelled."

BOXES = {"disliked": "complaint", "liked": "praise"}
KEYS = {
    "aspect": "Aspect",
    "category": "Category",
    "opinion": "Opinion",
    "va": "VA",
    "aspect_span": "AspectSpan",
    "opinion_span": "OpinionSpan",
}

Entries = dict[str, dict[str, Any]]  # each has `names`; README.md, beside the files, tells what else


class Label(NamedTuple):
    quad: Quad  # its category is `thing#quality`
    point: str  # what is wrong or right, in a few English words
    theme: str | None  # a key of its domain's themes


class Review(NamedTuple):
    id: str
    text: str
    labels: list[Label]
    box: str | None  # the side that it was asked for


@dataclass
class Domain:
    """The first thing is the product or business as a whole."""

    name: str
    reviews: dict[str, list[Review]]  # by language
    things: Entries
    qualities: Entries
    topics: Entries
    themes: Entries

    @property
    def names(self) -> list[str]:
        kinds = (self.things, self.qualities, self.topics, self.themes)
        return [name for entries in kinds for entry in entries.values() for name in entry["names"]]

    @property
    def all_reviews(self) -> list[Review]:
        return [review for own in self.reviews.values() for review in own]

    @property
    def labels(self) -> list[Label]:
        return [label for review in self.all_reviews for label in review.labels]


def load_domains(languages: Collection[str], folder: Path = FOLDER) -> list[Domain]:
    """Those that have reviews in one of the languages."""
    domains = []
    for path in sorted(folder.glob("*.yaml")):
        files = {language: path.with_suffix(f".{language}.jsonl") for language in languages}
        if reviews := {language: list(read_reviews(file)) for language, file in files.items() if file.exists()}:
            domains.append(Domain(path.stem, reviews, **yaml.safe_load(path.read_text(encoding="utf-8"))))
    return domains


def read_unlabelled(folder: Path = FOLDER) -> list[str]:
    """English reviews for a teacher to read. None is of a held-out domain."""
    files = sorted((folder / "unlabelled").glob("*.txt"))
    return [text for file in files for text in file.read_text(encoding="utf-8").splitlines()]


def read_reviews(path: Path) -> Iterator[Review]:
    for row in map(json.loads, path.read_bytes().splitlines()):
        labels = [_read_label(label, row["Text"]) for label in row["Quadruplet"]]
        yield Review(row["ID"], row["Text"], labels, BOXES[row["Box"]] if "Box" in row else None)


def _read_label(label: dict[str, Any], text: str) -> Label:
    quad = parse_quad({name: label.get(key) for name, key in KEYS.items()}, text)
    return Label(quad, label["Point"], label.get("Theme"))
