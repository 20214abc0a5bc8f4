"""What a report keeps of a stream of records: the opinions in memory, and the texts in a temporary file."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Any, Self

from babel import Locale

from ..data.labelled import drop_stray_va
from ..data.record import Quad, Record
from ..data.sides import SIDES, Cutoffs
from .columns import Columns, tidy
from .contacts import column_masker, mask, mask_groups, mask_record
from .duplicates import mark_duplicates
from .placeholders import Placeholders
from .themes import aspect_themes, in_words, opinion_themes

IMPLICIT, NOT_LABELLED = "(implicit)", "(not labelled)"
UNNAMED = (IMPLICIT, NOT_LABELLED)
FEW_UNREAD = 0.01  # of the texts; so few move no share by much
LEFT_OUT = ("failed", "unlabelled", "language", "no_text", "duplicates", "ignored", "below_score", "stray_va")


@dataclass(slots=True)
class Mention:
    """One opinion, under the names that it is counted by."""

    review: int
    position: int  # among its review's quads
    side: str
    category: str
    aspect: str
    opinion: str | None
    valence: float | None
    arousal: float | None
    score: float | None
    theme: str = ""
    remark: str = ""  # the commonest wording of opinions like this one: "small" for "a bit tiny"
    words: str = ""  # the opinion as the page quotes it; empty if it says nothing by itself


def term(quad: Mapping[str, Any], key: str) -> str:
    if key not in quad:
        return NOT_LABELLED
    return sys.intern(tidy(quad[key] or "").lower()) or IMPLICIT


class Reviews:
    """Reviews are numbered from 0, without the rows in `left_out`. Contacts are masked on the way in."""

    def __init__(
        self, cutoffs: Cutoffs, columns: Columns, ignored: Iterable[str] = (), show_contacts: bool = False
    ) -> None:
        self.cutoffs, self.columns, self.show_contacts = cutoffs, columns, show_contacts
        self.placeholders = Placeholders(map(self._masked, ignored))
        self.mentions: list[list[Mention]] = []  # for each review
        self.left_out = Counter(dict.fromkeys(LEFT_OUT, 0))
        self.unread_languages: Counter[str] = Counter()  # by English name
        self.first_error: str | None = None
        self._skews_shares = False  # whether enough texts are unread for that
        self._ids: list[str] = []
        self._shown_id: Callable[[str], str] = str
        self._offsets: list[int] = []
        self._numbers: dict[float | None, float | None] = {}

    def __enter__(self) -> Self:
        self._texts = TemporaryFile()
        return self

    def __exit__(self, *exception: object) -> None:
        self._texts.close()

    def __len__(self) -> int:
        return len(self.mentions)

    def read(self, records: Iterable[Record]) -> None:
        for record, is_duplicate in mark_duplicates(self._noting_unread(records)):
            if is_duplicate:
                self.left_out["duplicates"] += 1
            elif record.error:
                self.first_error = self.first_error or self._masked(tidy(f"ID {record.id}: {record.error}"))[:300]
                self.left_out["failed"] += 1
            elif code := record.unread_language:
                self.left_out["language"] += 1
                self.unread_languages[Locale("en").languages.get(code, tidy(code))] += 1
            elif record.quads is None:
                self.left_out["unlabelled"] += 1
            elif self._skews_shares and self.placeholders.is_blank(record):
                # Only texts can be unread, so blank rows would weigh more wherever another language is commoner.
                self.left_out["no_text"] += 1
            else:
                self._add(record if self.show_contacts else mask_record(record))
        self.columns.finish()
        if not self.show_contacts:
            self._shown_id = column_masker(self._ids)
            for grouping in self.columns.groupings:
                grouping.names = mask_groups(grouping.names)
        self._find_themes()

    def _noting_unread(self, records: Iterable[Record]) -> Iterator[Record]:
        """`mark_duplicates` takes every record before it yields one, so `read` knows this from the start."""
        texts = unread = 0
        for record in records:
            texts += bool(record.text.strip())
            unread += bool(record.unread_language)
            yield record
        self._skews_shares = unread > FEW_UNREAD * texts

    def _masked(self, text: str) -> str:
        return text if self.show_contacts else mask(text)

    def _add(self, record: Record) -> None:
        all_quads = record.quads or []
        self.columns.add(record)
        self.left_out["stray_va"] += len(list(drop_stray_va([record])))
        sure = [quad for quad in all_quads if quad.get("score", 1) >= self.cutoffs.min_score]
        quads = self.placeholders.sift(record.text, sure)
        self.left_out["below_score"] += len(all_quads) - len(sure)
        self.left_out["ignored"] += len(sure) - len(quads)
        review = len(self)
        self.mentions.append([self._mention(review, position, quad) for position, quad in enumerate(quads)])
        self._ids.append(record.id)
        self._offsets.append(self._texts.tell())
        self._texts.write(json.dumps([record.text, quads]).encode() + b"\n")

    def _shared(self, number: float | None) -> float | None:
        """One object for each value, which takes a third off the memory of a mention."""
        return self._numbers.setdefault(number, number)

    def _mention(self, review: int, position: int, quad: Quad) -> Mention:
        return Mention(
            review=review,
            position=position,
            side=self.cutoffs.side(quad),
            category=sys.intern(tidy(quad.get("category", NOT_LABELLED))),
            aspect=term(quad, "aspect"),
            opinion=term(quad, "opinion") if quad.get("opinion") else None,
            valence=self._shared(quad.get("valence")),
            arousal=self._shared(quad.get("arousal")),
            score=self._shared(round(quad["score"], 3)) if "score" in quad else None,
        )

    def _find_themes(self) -> None:
        """An opinion's theme comes from its aspect or, where it has none, from its own words."""
        mentions = self.mentions_of(range(len(self)))
        by_aspect = aspect_themes(Counter(each.aspect for each in mentions if each.aspect not in UNNAMED))
        # Each side has its own remarks, so that "would have been nice" does not join "nice".
        remarks = {
            side: opinion_themes(Counter(each.opinion for each in mentions if each.side == side and each.opinion))
            for side in SIDES
        }
        for mention in mentions:
            mention.theme = by_aspect.get(mention.aspect, mention.aspect)
            if mention.opinion:
                thing = None if mention.aspect in UNNAMED else mention.theme
                mention.words = sys.intern(in_words(mention.opinion, thing))
                is_reworded = mention.words != mention.opinion
                mention.remark = mention.words if is_reworded else remarks[mention.side][mention.opinion]
                if thing is None and mention.remark:
                    mention.theme = sys.intern(f"“{mention.remark}”")

    def mentions_of(self, reviews: Iterable[int]) -> list[Mention]:
        return [mention for review in reviews for mention in self.mentions[review]]

    def content(self, review: int) -> tuple[str, str, list[Quad]]:
        """A review's ID, text and quads."""
        self._texts.seek(self._offsets[review])
        text, quads = json.loads(self._texts.readline())
        return self._shown_id(self._ids[review]), text, quads
