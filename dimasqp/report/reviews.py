"""What a report keeps of a stream of records: the opinions in memory, and the texts in a temporary file."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from babel import Locale

from ..data.labelled import drop_stray_va
from ..data.record import Quad, Record
from ..data.sides import Cutoffs
from .columns import Columns, tidy
from .contacts import column_masker, mask, mask_groups, mask_record
from .duplicates import mark_duplicates
from .placeholders import Placeholders
from .rows import Rows, Spool
from .themes import group_by_stems

IMPLICIT, NOT_LABELLED, LEFT_OVER = "(implicit)", "(not labelled)", "(left over)"
UNNAMED = (IMPLICIT, NOT_LABELLED, LEFT_OVER)
FEW_UNREAD = 0.01  # of the texts; so few move no share by much
ROWS_LEFT_OUT = {
    "failed": "could not be processed",
    "unlabelled": "have no labels or predictions",
    "language": "are in a language that the model does not read",
    "no_text": "have no text, and would skew the shares beside the unread ones",
    "duplicates": "repeat an earlier review",
}
LEFT_OUT = (*ROWS_LEFT_OUT, "ignored", "below_score", "stray_va", "hidden")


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
    theme: str
    fit: float | None
    is_filed: bool  # whether the theme came with the file
    remark: str = ""  # in a file without themes, the commonest opinion with these stems: "leaks" for "leaked"


def term(quad: Mapping[str, Any], key: str) -> str:
    if key not in quad:
        return NOT_LABELLED
    return sys.intern(tidy(quad[key] or "").lower()) or IMPLICIT


class Reviews:
    """Reviews are numbered from 0, without the rows in `left_out`. Contacts are masked, except in `ids` and `rows`."""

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
        self.has_themes = False  # whether the file brought them
        self.ids: list[str] = []
        self.positions: list[int] = []  # among all the rows
        self.rows, self.rows_left_out = Rows(), Rows()
        self.reasons: list[str] = []  # for each row that is left out, its key in `left_out`
        self._shown_id: Callable[[str], str] = str
        self._contents = Spool()
        self._numbers: dict[float | None, float | None] = {}

    def __len__(self) -> int:
        return len(self.mentions)

    def read(self, records: Iterable[Record]) -> None:
        for position, (record, is_duplicate) in enumerate(mark_duplicates(self._noting_unread(records))):
            if reason := "duplicates" if is_duplicate else self._why_left_out(record):
                self.left_out[reason] += 1
                self.reasons.append(reason)
                self.rows_left_out.add(record)
            else:
                self.positions.append(position)
                self.rows.add(record)
                self._add(record if self.show_contacts else mask_record(record))
        self.columns.finish()
        if not self.show_contacts:
            self._shown_id = column_masker(self.ids)
            for grouping in self.columns.groupings:
                grouping.names = mask_groups(grouping.names)
        if not self.has_themes:
            self._group_by_stems()

    def _why_left_out(self, record: Record) -> str | None:
        if record.error:
            self.first_error = self.first_error or self._masked(tidy(f"ID {record.id}: {record.error}"))[:300]
            return "failed"
        if code := record.unread_language:
            self.unread_languages[Locale("en").languages.get(code, tidy(code))] += 1
            return "language"
        if record.quads is None:
            return "unlabelled"
        # Only texts can be unread, so blank rows would weigh more wherever another language is commoner.
        return "no_text" if self._skews_shares and self.placeholders.is_blank(record) else None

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
        self.has_themes = self.has_themes or any("theme" in quad for quad in all_quads)
        shown = [quad for quad in all_quads if not quad.get("hidden")]
        sure = [quad for quad in shown if quad.get("score", 1) >= self.cutoffs.min_score]
        quads = self.placeholders.sift(record.text, sure)
        self.left_out["hidden"] += len(all_quads) - len(shown)
        self.left_out["below_score"] += len(shown) - len(sure)
        self.left_out["ignored"] += len(sure) - len(quads)
        review = len(self)
        self.mentions.append([self._mention(review, position, quad) for position, quad in enumerate(quads)])
        self.ids.append(record.id)
        self._contents.append([record.text, quads])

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
            theme=sys.intern(tidy(quad["theme"])) if quad.get("theme") else LEFT_OVER,
            fit=self._shared(round(quad["fit"], 3)) if "fit" in quad else None,
            is_filed="theme" in quad,
        )

    def _group_by_stems(self) -> None:
        """An opinion's theme comes from its aspect or, where it has none, from its own words."""
        mentions = self.mentions_of(range(len(self)))
        things = group_by_stems(Counter(each.aspect for each in mentions if each.aspect not in UNNAMED))
        remarks = group_by_stems(Counter(each.opinion for each in mentions if each.opinion))
        for mention in mentions:
            mention.theme = things.get(mention.aspect, mention.aspect)
            if mention.opinion:
                mention.remark = remarks[mention.opinion]
                if mention.aspect in UNNAMED:
                    mention.theme = sys.intern(f"“{mention.remark}”")

    def mentions_of(self, reviews: Iterable[int]) -> list[Mention]:
        return [mention for review in reviews for mention in self.mentions[review]]

    def content(self, review: int) -> tuple[str, str, list[Quad]]:
        """A review's ID, text and quads."""
        text, quads = self._contents[review]
        return self._shown_id(self.ids[review]), text, quads

    def languages_in_words(self) -> str:
        return ", ".join(f"{count:,} in {name}" for name, count in self.unread_languages.most_common())

    def warnings(self) -> list[str]:
        reasons = ROWS_LEFT_OUT | {"language": f"{ROWS_LEFT_OUT['language']} ({self.languages_in_words()})"}
        rows = [f"rows left out because they {why}: {n}" for key, why in reasons.items() if (n := self.left_out[key])]
        return self.columns.warnings + self.placeholders.warnings(len(self)) + rows
