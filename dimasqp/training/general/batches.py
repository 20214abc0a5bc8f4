"""The general corpus as training batches, each from one domain.

Each has a list of categories such as users make up, drawn at random, so that no fixed list can be learnt.
"""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from random import Random
from typing import Any

from transformers import PreTrainedTokenizerBase

from ...data import Quad, Record
from ...data.general_corpus import Domain
from ...model.configuration_dimasqp import DimASQPConfig
from ...model.layers_extraction import UNLABELLED
from ...model.text_batches import batch_by_length
from ...model.text_categories import OTHER, collate_names, describe_categories, labels_of
from ..features import DimASQPCollator, label_windows

BATCH_TOKENS = 320
LENGTH_JITTER = 0.25  # so that batches differ between epochs
KINDS = {"things": 0.2, "qualities": 0.1, "topics": 0.1, "mixed": 0.3, "pairs": 0.3}  # and how often each is drawn
LEFT_OUT = 0.1  # the chance that a category is not on the list, which makes its quads `other`
PAIR_LEFT_OUT = 0.4  # higher, since no list has every thing with every quality
DESCRIBED = 0.15  # the share of lists that have descriptions
WITH_EXAMPLES = 0.3  # the share of those that have examples too
MOST_NAMES = 16

Batch = dict[str, Any]  # `rows` as `encode_dataset` makes them, and the `categories` that their labels count


def draw_epoch(
    domains: Sequence[Domain],
    shares: dict[str, float],
    tokenizer: PreTrainedTokenizerBase,
    config: DimASQPConfig,
    random: Random,
) -> list[Batch]:
    """`shares` is how much of each language an epoch takes."""
    batches: list[Batch] = []
    for domain in domains:
        records = [
            record for language, own in domain.records.items() for record in own if random.random() < shares[language]
        ]
        batches += _draw_batches(domain, records, tokenizer, config, random)
    random.shuffle(batches)
    return batches


def _draw_batches(
    domain: Domain, records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig, random: Random
) -> Iterator[Batch]:
    config = copy.copy(config)
    config.categories = sorted({quad["category"] for record in records for quad in record.quads or []})
    windows, rows, _ = label_windows(records, tokenizer, config)
    lengths = [round(len(row["input_ids"]) * (1 + LENGTH_JITTER * (random.random() - 0.5))) for row in rows]
    for group in batch_by_length(lengths, BATCH_TOKENS):
        numbers = {windows[index].text_index for index in group}
        quads = [quad for number in sorted(numbers) for quad in records[number].quads or []]
        others = [quad for number, record in enumerate(records) if number not in numbers for quad in record.quads or []]
        drawn = draw_list(domain, quads, others or quads, random)
        new_labels = dict(enumerate(drawn.labels_for(config.categories)))
        yield {
            "rows": [_relabelled(rows[index], new_labels) for index in group],
            "categories": drawn.described(),
        }


def _relabelled(row: dict[str, list], new_labels: dict[int, int]) -> dict[str, list]:
    return row | {"category_labels": [new_labels.get(old, UNLABELLED) for old in row["category_labels"]]}


def collate(batches: Sequence[Batch], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig) -> dict[str, Any]:
    (batch,) = batches
    return DimASQPCollator(tokenizer)(batch["rows"]) | {"names": collate_names(batch["categories"], tokenizer, config)}


@dataclass
class CategoryList:
    """Each name has the `thing#quality` patterns that it covers. Where several cover a quad, the first wins."""

    covers: dict[str, list[str]] = field(default_factory=dict)
    about: dict[str, Any] = field(default_factory=dict)
    unclear: list[str] = field(default_factory=list)  # patterns that are near to a name without being covered by it

    def name_of(self, category: str) -> str | None:
        for name, patterns in self.covers.items():
            if _matches(category, patterns):
                return name
        return None if _matches(category, self.unclear) else OTHER

    def labels_for(self, categories: Iterable[str]) -> list[int]:
        """The place on this list of each of the domain's own categories."""
        places = {name: place for place, name in enumerate(labels_of(self.covers))}
        return [places.get(self.name_of(category) or "", UNLABELLED) for category in categories]

    def add(self, name: str, patterns: list[str], description: str) -> None:
        if name.lower() in (OTHER, *map(str.lower, self.covers)):
            self.unclear += patterns
        else:
            self.covers[name], self.about[name] = patterns, {"description": description}

    def described(self) -> dict[str, str]:
        return describe_categories(self.about)


def draw_list(domain: Domain, quads: Sequence[Quad], others: Sequence[Quad], random: Random) -> CategoryList:
    """A list for a batch's `quads`. The domain's `others` supply examples, and pairs that the batch lacks."""
    (kind,) = random.choices(list(KINDS), list(KINDS.values()))
    drawn = _draw_pairs(domain, quads, others, random) if kind == "pairs" else _draw_entries(domain, kind, random)
    if random.random() > DESCRIBED:
        drawn.about = dict.fromkeys(drawn.about)
    elif random.random() < WITH_EXAMPLES:
        for quad in random.sample(others, min(len(others), 2 * MOST_NAMES)):
            if (name := drawn.name_of(quad["category"])) in drawn.about:
                examples = drawn.about[name].setdefault("examples", [])
                if len(examples) < 2:
                    examples.append(_wording(quad))
    return drawn


def _draw_entries(domain: Domain, kind: str, random: Random) -> CategoryList:
    """From the most telling kind of entry to the least: a dirty room is `cleanliness` before it is `room`."""
    whole = next(iter(domain.things))
    entries = [
        *(("qualities", entry, [f"*#{key}"]) for key, entry in domain.qualities.items() if key != "general"),
        *(("things", entry, [f"{key}#*"]) for key, entry in domain.things.items() if key != whole),
        *(("topics", entry, entry["covers"]) for entry in domain.topics.values()),
        ("things", domain.things[whole], [f"{whole}#*"]),
        ("qualities", domain.qualities["general"], ["*#general"]),
    ]
    if kind == "mixed":
        size = random.randint(4, 16)
    else:
        entries = [entry for entry in entries if entry[0] == kind]
        size = max(sum(random.random() > LEFT_OUT for _ in entries), 2)
    drawn = CategoryList()
    for index in sorted(random.sample(range(len(entries)), min(size, len(entries)))):
        _, entry, patterns = entries[index]
        drawn.add(random.choice(entry["names"]), patterns, entry["description"])
    return drawn


def _draw_pairs(domain: Domain, quads: Sequence[Quad], others: Sequence[Quad], random: Random) -> CategoryList:
    """Names in two parts, as in `room cleanliness`. A thing or a quality has one name throughout."""
    things = {key: random.choice(entry["names"]) for key, entry in domain.things.items()}
    qualities = {key: random.choice(entry["names"]) for key, entry in domain.qualities.items()}
    if random.random() < 0.7:
        qualities["general"] = "general"
    wanted = [quad["category"] for quad in quads if random.random() > PAIR_LEFT_OUT]
    wanted += [quad["category"] for quad in random.sample(others, min(len(others), MOST_NAMES // 2))]
    wanted += [f"{quad['category'].partition('#')[0]}#general" for quad in quads if random.random() > LEFT_OUT]
    pairs = [category.split("#") for category in dict.fromkeys(wanted)]
    drawn = CategoryList()
    # A thing's `general` comes last, and takes whatever the list has no closer name for.
    for thing, quality in sorted(pairs, key=lambda pair: pair[1] == "general"):
        description = f"{domain.things[thing]['description']}: {domain.qualities[quality]['description']}"
        pattern = f"{thing}#*" if quality == "general" else f"{thing}#{quality}"
        drawn.add(f"{things[thing]} {qualities[quality]}", [pattern], description)
        drawn.unclear.append(f"{thing}#*")
    return drawn


def _matches(category: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(category, pattern) for pattern in patterns)


def _wording(quad: Quad) -> str:
    terms = sorted((quad.get(f"{name}_span") or [0], quad.get(name) or "") for name in ("aspect", "opinion"))
    return " ".join(str(term) for _, term in terms).strip()
