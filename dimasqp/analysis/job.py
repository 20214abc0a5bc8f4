"""The steps of an analysis, in order. Whatever can be refused is refused before a review is read."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING

from ..data import Record
from ..data.codebook import Codebook, parse_codebook
from ..data.codes import read_codes, review_key
from ..inference.job import split
from ..inference.languages import LanguageWatch, choose_model
from ..inference.predictor import ModelOptions
from ..inference.reader import Reader, set_vectors_aside
from ..inference.store import Store
from ..loading.shipped import SHIPPED, default_categories, is_shipped, model_version
from ..report.columns import Columns
from ..report.options import Findings, ReportOptions
from ..system.checksums import checksum
from ..system.errors import InputError
from .keeping import Kept, write_codebook

if TYPE_CHECKING:
    from ..report.analysis import Analysis

logger = logging.getLogger(__name__)


@dataclass
class Job:
    """
    Args:
        source: What the page calls the reviews.
        model: Without a name, it is chosen by the reviews' languages.
        corrections: The records of a coded file, and what messages call that.
        resume: Whether to stop if the store holds only another model's readings.
    """

    records: Iterable[Record]
    source: str
    model: ModelOptions
    options: ReportOptions
    codebook: Codebook = field(default_factory=Codebook)
    corrections: tuple[Iterable[Record], str] | None = None
    resume: bool = False


def run(job: Job, store: Store, kept: Kept | None = None, given: Iterable[Path] = ()) -> "Analysis":
    """With `kept`, the predictions and the codebook are written, though never over the codebook that was `given`."""
    records, tags = set_vectors_aside(job.records, store)
    recent = _recent(records, _checked_columns(records, job))
    corrections = _read_corrections(job, records)
    reader = _open_reader(job, records, tags, store)
    _read_what_is_new(reader, [*records, *(replace(each, quads=None) for each in corrections.values())], job)

    # The statistics take seconds to import, which no mistake should wait for.
    from ..report.analysis import build_analysis
    from .organising import Organiser

    codebook, findings = None, Findings()
    filed: Iterator[Record] = map(reader.with_reading, records)
    if reader.has_vectors:
        organiser = Organiser(reader, _first_codebook(job, reader), job.options, corrections)
        codebook, findings = organiser.organise(records, recent), organiser.findings
        filed = organiser.filed(records)
    with ExitStack() as stack:
        if kept:
            filed = stack.enter_context(kept.writing_predictions(filed, store))
        path = kept.free_codebook(store, list(given)) if kept and codebook else None
        findings.codebook = path.name if path else None
        analysis = build_analysis(filed, job.options, job.source, findings)
        if path and codebook:
            write_codebook(codebook, path, store)
            logger.info("The themes are in %s. Edit them, and pass that file back with --categories.", path)
    analysis.codebook = codebook
    return analysis


def _checked_columns(records: list[Record], job: Job) -> Columns:
    if not records:
        raise InputError(f"{job.source}: there are no reviews")
    columns = job.options.columns()
    for record in records:
        columns.add(record)
    columns.finish()
    return columns


def _recent(records: list[Record], columns: Columns) -> list[Record]:
    """Those of the period that the report leads with, if they are a small part of all."""
    if not columns.calendar:
        return []
    recent = list(compress(records, columns.period_numbers == columns.calendar.lead))
    return recent if 2 * len(recent) <= len(records) else []


def _read_corrections(job: Job, records: list[Record]) -> dict[str, Record]:
    """A corrected review that is among the `records` gets their text, which has been or will be read anyway."""
    if not job.corrections:
        return {}
    corrections = read_codes(job.corrections[0], job.codebook, job.corrections[1])
    for record in records:
        if (own := corrections.get(review_key(record.text))) is not None:
            for label in own.quads or [] if own.text != record.text else []:
                label.pop("aspect_span", None)
                label.pop("opinion_span", None)
            own.text, own.columns, own.boxes = record.text, record.columns, record.boxes
    return corrections


def _open_reader(job: Job, records: list[Record], tags: set[str], store: Store) -> Reader:
    name = job.model.name or next((name for name in SHIPPED if model_version(name) in tags), "")
    if not name and not tags:
        texts = [part.text for record in records for part in split(record)]
        versions = list(map(model_version, SHIPPED))
        name = store.remembered(f"model for {checksum([versions, texts])}", lambda: choose_model(texts))
    categories = job.codebook.described if job.codebook.categories else None
    reader = Reader(replace(job.model, name=name, categories=categories), store) if name else None
    if not reader or tags - {reader.tag}:
        raise InputError(
            f"{job.source}: the vectors are another model's. Give dimasqp analyse the model that made them as "
            "--model, or the reviews themselves to read again."
        )
    return reader


def _read_what_is_new(reader: Reader, records: list[Record], job: Job) -> None:
    name = reader.options.name
    reader.expect(records)
    if not reader.has_vectors:
        entries = [(each.themes, each.keywords, each.hidden) for each in job.codebook.categories]
        if job.corrections or any(map(any, entries)):
            raise InputError(f"{name} has no vectors, which themes, keywords and corrections need; use general")
    if job.resume and (earlier := reader.store.models()) and reader.identity not in earlier:
        raise InputError("cannot resume: the earlier run had another model or setting. Leave out --resume.")
    if unread := list(reader.unread(records)):
        logger.info("Reading %s new texts with the model %s.", f"{len(unread):,}", name)
        LanguageWatch(reader.predictor.config.languages).report(reader.read(unread))
        logger.info("Read them %s.", reader.predictor.describe())


def _first_codebook(job: Job, reader: Reader) -> Codebook:
    """A model that was trained on categories of its own keeps them."""
    if job.codebook.categories or is_shipped(reader.options.name) or reader.own_categories == default_categories():
        return job.codebook
    return parse_codebook(reader.own_categories)
