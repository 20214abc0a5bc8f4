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
from ..inference.job import split
from ..inference.languages import LanguageWatch, choose_model
from ..inference.predictor import ModelOptions
from ..inference.reader import Given, Reader, set_vectors_aside
from ..inference.store import Store
from ..loading.shipped import SHIPPED, default_categories, is_outdated, is_shipped, model_version, shipped_name
from ..model.text_categories import OTHER
from ..report.columns import Columns
from ..report.options import Findings, ReportOptions
from ..system.checksums import checksum
from ..system.errors import InputError
from .correcting import match_corrections, note_names
from .keeping import Kept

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
    codebook_file: Path | None = None
    corrections: tuple[list[Record], str] | None = None
    resume: bool = False


def run(job: Job, store: Store, kept: Kept | None = None) -> "Analysis":
    """With `kept`, the predictions and the codebook are written."""
    records, given = set_vectors_aside(job.records, store)
    if any(map(is_outdated, given.models)):
        logger.warning("%s: the vectors are from another release's model, so the reviews are read again.", job.source)
        records, given = [replace(record, quads=None) for record in records], Given(set(), set())
    recent = _recent(records, _checked_columns(records, job))
    corrections = match_corrections(*job.corrections, records, job.codebook, store) if job.corrections else {}
    reader = _open_reader(job, records, given.models, store)
    _read_what_is_new(reader, [*records, *(replace(each, quads=None) for each in corrections.values())], job)

    # The statistics take seconds to import, which no mistake should wait for.
    from ..report.analysis import build_analysis
    from .organising import Organiser

    codebook, findings = None, Findings()
    filed: Iterator[Record] = map(reader.with_reading, _emptying(records))
    if reader.has_vectors:
        own = {} if job.codebook.categories else _own_categories(reader, given)
        organiser = Organiser(reader, parse_codebook(own) if own else job.codebook, job.options, corrections)
        organiser.filer.keeps_categories = bool(own) and not corrections
        codebook, findings = organiser.organise(records, recent), organiser.findings
        filed = organiser.filed(_emptying(records))
        note_names(codebook, store)
    with ExitStack() as stack:
        if kept:
            filed = stack.enter_context(kept.writing_predictions(filed, store))
        path = kept.free_codebook(store, job.codebook_file) if kept and codebook else None
        findings.codebook = path.name if path else None
        analysis = build_analysis(filed, job.options, job.source, findings)
        analysis.codebook = codebook
        if path:
            analysis.save(path)
            logger.info("The themes are in %s. Edit them, and pass that file back with --categories.", path)
    return analysis


def _emptying(records: list[Record]) -> Iterator[Record]:
    """In order, giving each one's memory back to the report that counts them."""
    records.reverse()
    while records:
        yield records.pop()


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


def _open_reader(job: Job, records: list[Record], tags: set[str], store: Store) -> Reader:
    if tags and (job.model.threshold is not None or job.model.profile):
        raise InputError(f"{job.source} has been read already, so it takes no threshold or profile; use --min-score")
    name = job.model.name or next(filter(None, map(shipped_name, tags)), "")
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


def _own_categories(reader: Reader, given: Given) -> dict[str, str]:
    """Those that a file's quads came with, or that a model was trained on, unless they are the default ones."""
    if given.models:
        own = dict.fromkeys(sorted(given.categories), "")
    else:
        own = {} if is_shipped(reader.options.name) else reader.own_categories
    return {} if own.keys() <= {*default_categories(), OTHER} else own
