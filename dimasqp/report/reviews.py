"""What a report keeps of a stream of records: the opinions in memory, and the rows in a temporary file."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from babel import Locale

from ..data.record import Record
from ..data.sides import Cutoffs
from .columns import Columns, tidy
from .contacts import mask, mask_groups, masked_terms
from .duplicates import Duplicates
from .opinions import Collector, Opinions
from .placeholders import Placeholders
from .rows import Rows

FEW_UNREAD = 0.01  # of the texts; so few move no share by much
ROWS_LEFT_OUT = {
    "failed": "could not be processed",
    "unlabelled": "have no labels or predictions",
    "language": "are in a language that the model does not read",
    "no_text": "have no text, and would skew the shares beside the unread ones",
    "duplicates": "repeat an earlier review",
}
LEFT_OUT = (*ROWS_LEFT_OUT, "ignored", "below_score", "stray_va", "hidden")


class Reviews:
    """The rows that count, numbered from 0. Contacts are masked in the opinions and the groups."""

    def __init__(
        self,
        records: Iterable[Record],
        cutoffs: Cutoffs,
        columns: Columns,
        ignored: Iterable[str] = (),
        show_contacts: bool = False,
    ) -> None:
        self.cutoffs, self.columns, self.show_contacts = cutoffs, columns, show_contacts
        self._mask = str if show_contacts else mask
        self.placeholders = Placeholders(map(self._mask, ignored))
        self.rows = Rows()
        self.row_of: list[int] = []  # for each review
        self.reasons: dict[int, str] = {}  # for each row that is left out, its key in `left_out`
        self.left_out = Counter(dict.fromkeys(LEFT_OUT, 0))
        self.unread_languages: Counter[str] = Counter()  # by English name
        self.first_error: str | None = None
        self.opinions = self._sift(self._collect(records))
        self.left_out.update(self.reasons.values())
        columns.finish()
        if not show_contacts:
            for grouping in columns.groupings:
                grouping.names = mask_groups(grouping.names)
        if not self.has_themes:
            self.opinions.group_by_stems()

    def __len__(self) -> int:
        return len(self.row_of)

    def _collect(self, records: Iterable[Record]) -> Opinions:
        """Every row's opinions. Which rows repeat another is known only after the last."""
        collector, duplicates = Collector(self.cutoffs), Duplicates()
        unread: dict[int, str] = {}
        texts = 0
        for row, record in enumerate(records):
            text, quads = self._mask(record.text), record.quads or []
            self.rows.add(record, text)
            duplicates.add(record)
            collector.add(text, quads if text == record.text else [masked_terms(q, record.text, text) for q in quads])
            texts += bool(text.strip())
            if record.error:
                self.reasons[row] = "failed"
                self.first_error = self.first_error or self._mask(tidy(f"ID {record.id}: {record.error}"))[:300]
            elif record.unread_language:
                self.reasons[row], unread[row] = "language", record.unread_language
            elif record.quads is None:
                self.reasons[row] = "unlabelled"
        self.reasons |= dict.fromkeys(duplicates.find(lambda row: self.rows.record(row, masked=False)), "duplicates")
        codes = Counter(code for row, code in unread.items() if self.reasons[row] == "language")
        for code, rows in codes.items():
            self.unread_languages[Locale("en").languages.get(code, tidy(code))] += rows
        # Only texts can be unread, so blank rows would weigh more wherever another language is commoner.
        self._skews_shares = len(unread) > FEW_UNREAD * texts
        opinions = collector.finish(self._mask)
        self.has_themes = collector.has_themes  # whether the file brought them
        return opinions

    def _sift(self, opinions: Opinions) -> Opinions:
        """Number the rows that count, and keep those of their opinions that count."""
        unsure = ~opinions.hidden & (opinions.score < self.cutoffs.min_score)
        sure = np.flatnonzero(~opinions.hidden & ~unsure)
        aspects, words = opinions.spans[sure, :, 0].T
        offsets = np.where(words >= 0, words, aspects).tolist()
        edges = np.searchsorted(opinions.review[sure], np.arange(len(self.rows) + 1)).tolist()
        ignored = np.zeros(len(opinions), dtype=bool)
        for row in range(len(self.rows)):
            if row in self.reasons:
                continue
            record, own = self.rows.record(row, masked=True), slice(edges[row], edges[row + 1])
            if self._skews_shares and self.placeholders.is_blank(record.text, offsets[own]):
                self.reasons[row] = "no_text"
                continue
            self.row_of.append(row)
            self.columns.add(record)
            if places := self.placeholders.ignored_among(record.text, offsets[own]):
                ignored[sure[own][places]] = True
        counts = np.isin(opinions.review, self.row_of)
        dropped = {"hidden": opinions.hidden, "below_score": unsure, "ignored": ignored}
        for reason, rows in (dropped | {"stray_va": opinions.stray}).items():
            self.left_out[reason] = int((rows & counts).sum())
        kept = opinions.keeping(counts & ~np.any(list(dropped.values()), axis=0))
        kept.review = np.searchsorted(self.row_of, kept.review)
        return kept

    def record(self, review: int) -> Record:
        """With its ID and text as the page shows them, and without its quads."""
        record = self.rows.record(self.row_of[review], masked=True)
        if not self.show_contacts:
            record.id = self.rows.masked_id(record.id)
        return record

    def languages_in_words(self) -> str:
        return ", ".join(f"{count:,} in {name}" for name, count in self.unread_languages.most_common())

    def warnings(self) -> list[str]:
        reasons = ROWS_LEFT_OUT | {"language": f"{ROWS_LEFT_OUT['language']} ({self.languages_in_words()})"}
        rows = [f"rows left out because they {why}: {n}" for key, why in reasons.items() if (n := self.left_out[key])]
        return self.columns.warnings + self.placeholders.warnings(len(self)) + rows
