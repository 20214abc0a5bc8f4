"""From the readings of a set of reviews to their codebook, and to each review with its opinions filed."""

import heapq
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..codebook.corrections import FOLDS, Coded, cross_validate, exact_quads, taught, with_coded_names
from ..codebook.discovery import lacking_themes, with_found_themes
from ..codebook.filing import Filer
from ..codebook.opinions import THEMED_SIDES, Opinion, Opinions
from ..data import Quad, Record
from ..data.codebook import Codebook
from ..data.codes import review_key
from ..data.values import shown
from ..inference.job import split
from ..inference.reader import Reader
from ..inference.store import text_hash
from ..model.text_batches import chunks
from ..report.contacts import mask
from ..report.options import Findings, ReportOptions
from ..report.placeholders import Placeholders

logger = logging.getLogger(__name__)

SAMPLE = 8000  # opinions of each side, from which themes are found
SAMPLED_REVIEWS = 40_000  # that are looked at for those, at most
FITS_BADLY = 0.25  # the share of the opinions whose themes a list of categories lacks
FEWEST_TO_TELL = 2 * FOLDS  # corrected reviews


class Organiser:
    """Every review must have been read. `corrections` are as `read_codes` gives them."""

    def __init__(
        self, reader: Reader, codebook: Codebook, options: ReportOptions, corrections: dict[str, Record]
    ) -> None:
        self.reader, self.options, self.cutoffs = reader, options, options.cutoffs()
        self.filer = Filer(codebook, reader, self.cutoffs)
        self.findings = Findings()
        self.coded = {
            key: Coded(record.text, record.quads or [], self._found(replace(record, quads=None)), self.cutoffs)
            for key, record in corrections.items()
        }

    def organise(self, records: Sequence[Record], recent: Sequence[Record]) -> Codebook:
        """Learn from the corrections, and find the themes that the codebook lacks.

        The `recent` records are searched by themselves too, since what has just begun is too rare in the whole.
        """
        sample = self._sample(records)
        given = self.filer.codebook
        known = {(theme.side, theme.name) for _, theme in given.themes()}
        labels = [label for review in self.coded.values() for label in review.labels]
        names_themes = any("theme" in label for label in labels) or not any("category" in label for label in labels)
        finds_first = names_themes and not known  # since a corrected sheet has the names that this gives
        if self.coded and not finds_first:
            self._learn()
        for each in (sample, *([self._sample(recent)] if recent else [])):
            self.filer = replace(
                self.filer, codebook=with_found_themes(each, self.filer, self._is_private, bool(known))
            )
        if self.coded and finds_first:
            self._learn()

        codebook = self.filer.codebook
        self.findings.proposed = {(theme.side or "", theme.name) for _, theme in codebook.themes() if theme.new}
        if sample and given.categories:
            lacking = {key: share for key, share in lacking_themes(sample, self.filer).items() if key not in known}
            self.findings.lacking = set(lacking)
            self.findings.fits_badly = sum(lacking.values()) > FITS_BADLY
        return codebook

    def filed(self, records: Iterable[Record]) -> Iterator[Record]:
        """With their quads, which have lost their vectors."""
        for chunk in chunks(map(self.reader.with_reading, records), lambda record: len(record.text)):
            items = [Opinion(record.text, quad) for record in chunk for quad in record.quads or []]
            if items:
                for item, *filing in zip(items, *self.filer(Opinions.of(items, self.cutoffs)), strict=True):
                    item.quad.update(self.filer.keys(*filing))
            for record in chunk:
                if self.coded and (review := self.coded.get(review_key(record.text))):
                    record = replace(record, quads=exact_quads(self.filer, review), error=None, unread_language=None)
                yield replace(record, quads=list(map(_without_vector, record.quads or [])))

    def _found(self, record: Record) -> list[Quad]:
        return self.reader.with_reading(record).quads or []

    def _is_private(self, text: str) -> bool:
        return not self.options.show_contacts and mask(text) != text

    def _sample(self, records: Sequence[Record]) -> Opinions | None:
        """By the texts' hashes, so that neither the order of the rows nor their repeats change the themes."""
        distinct = {text_hash(record.text): record for record in records}
        placeholders = Placeholders(self.options.ignore)
        by_side: dict[str, list[Opinion]] = {side: [] for side in THEMED_SIDES}
        seen = set()
        for key in heapq.nsmallest(SAMPLED_REVIEWS, distinct):
            for part in split(distinct[key]) if distinct[key].quads is None else [distinct[key]]:
                record = self.reader.with_reading(part)
                if part.text in seen or record.unread_language:
                    continue
                seen.add(part.text)
                for quad in placeholders.sift(record.text, record.quads or []):
                    own = by_side.get(self.cutoffs.side(quad))
                    if own is not None and len(own) < SAMPLE and quad.get("score", 1) >= self.cutoffs.min_score:
                        own.append(Opinion(record.text, quad))
            if all(len(own) == SAMPLE for own in by_side.values()):
                break
        items = [item for own in by_side.values() for item in own]
        return Opinions.of(items, self.cutoffs) if items else None

    def _learn(self) -> None:
        reviews = list(self.coded.values())
        filer = with_coded_names(self.filer, reviews)
        for kind, before, after in zip(("categories", "themes"), _names(self.filer), _names(filer), strict=True):
            if added := [name for name in after if name not in before]:
                logger.warning("The corrections add these %s: %s.", kind, ", ".join(map(shown, added)))
        self.filer = taught(filer, reviews, self._is_private)
        sentence = f"Learnt from {len(reviews):,} corrected review{'s' * (len(reviews) != 1)}"
        if len(reviews) < FEWEST_TO_TELL:
            sentence += ", too few to tell what was gained."
        else:
            first, second = cross_validate(filer, reviews, self._is_private)
            sentence += f". By cross-validation, the agreement with them (F1) went from {first:.2f} to {second:.2f}."
            if second <= first:
                self.filer = filer
                sentence += " That is no gain, so the other reviews are filed as before."
        self.findings.corrections = sentence
        logger.info("%s", sentence)


def _names(filer: Filer) -> tuple[list[str], list[str]]:
    return [each.name for each in filer.codebook.categories], [theme.name for _, theme in filer.codebook.themes()]


def _without_vector(quad: Any) -> Any:
    return {key: value for key, value in quad.items() if key not in ("vector", "model")}
