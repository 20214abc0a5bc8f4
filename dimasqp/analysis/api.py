"""`dimasqp.analyse`."""

import logging
import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import fields
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from ..data import Record
from ..data.categories import read_codebook
from ..data.codebook import Codebook, parse_codebook
from ..data.files import ReadOptions
from ..inference.predictor import MODEL_OPTIONS, ModelOptions
from ..inference.store import open_store
from ..loading.shipped import shipped_name
from ..report.options import ReportOptions
from ..system.errors import InputError
from ..system.outputs import claim_file
from .correcting import coded_records
from .inputs import FRAME, describe_files, file_records, frame_records, is_frame
from .job import Job, run
from .keeping import Kept

if TYPE_CHECKING:
    from ..report.analysis import Analysis

logger = logging.getLogger(__name__)

READ_OPTIONS, REPORT_OPTIONS = ([each.name for each in fields(kind)] for kind in (ReadOptions, ReportOptions))

Name = str | os.PathLike[str]


def analyse(
    reviews: Any,
    text_column: str | Sequence[str] | None = None,
    *,
    categories: Any = None,
    corrections: Any = None,
    model: Name | None = None,
    beside: Name | None = None,
    resume: bool = False,
    **options: Any,
) -> "Analysis":
    """Read reviews, find their themes, and count them.

    Example:
        >>> analysis = dimasqp.analyse(frame, text_column="review", date="Date", rating="Stars", by=["Shop"])
        >>> analysis.themes.head()
        >>> analysis.save("report.html", "coded.xlsx", "codebook.yaml")

    Args:
        reviews: A pandas DataFrame, a file, or a list of files that make one table.
        text_column: The column of texts, or several, if that is not obvious.
        categories: Names, a codebook as a dict or a file, or the `codebook` of an earlier analysis.
        corrections: Reviews that a person has coded, as a file or a DataFrame.
        model: A name or a folder. By default `general`, or `general-multilingual` if the reviews need it.
        beside: A page's name, such as `report.html`, beside which the readings, the predictions and the codebook are
            kept, as the command keeps them. By default, the readings last until Python exits.
        resume: Whether to stop if the readings that are kept there are another model's.
        options: The other flags of `dimasqp analyse`, such as `date`, `rating`, `by`, `period` and `sheet`.
    """
    if unknown := options.keys() - {*READ_OPTIONS, *REPORT_OPTIONS, *MODEL_OPTIONS}:
        raise TypeError(f"analyse() got an unexpected keyword argument {min(unknown)!r}")

    def chosen(names: Sequence[str]) -> dict[str, Any]:
        return {name: options[name] for name in names if name in options}

    reading = chosen(READ_OPTIONS) | {"text_column": text_column}
    report = ReportOptions(**chosen(REPORT_OPTIONS))
    paths = [] if is_frame(reviews) else _paths(reviews)
    if is_frame(reviews):
        records, source = frame_records(reviews, reading), FRAME
    else:
        needed = [name for name in (report.date, report.rating, *report.by) if name]
        records, source = file_records(paths, reading, needed), describe_files(paths)
    job = Job(records, source, ModelOptions(str(model or ""), **chosen(MODEL_OPTIONS)), report, resume=resume)
    job.codebook, job.codebook_file = _codebook(categories), _file(categories)
    if corrections is not None:
        job.corrections = coded_records(corrections, reading), str(_file(corrections) or "corrections")

    kept = None if beside is None else Kept(Path(beside))
    with ExitStack() as stack:
        for path in kept.paths if kept else ():
            stack.enter_context(claim_file(path))
        analysis = run(job, stack.enter_context(open_store(kept.store if kept else _passing_store())), kept)
    analysis.frame = reviews.copy() if is_frame(reviews) else None
    analysis.inputs = [file.resolve() for file in map(_file, (*paths, categories, corrections)) if file]
    return analysis


def report_on(records: Iterable[Record], options: ReportOptions, source: str) -> "Analysis":
    """Of predictions or labels. If they have a shipped model's vectors, their themes are found."""
    records, first = iter(records), []
    for record in records:
        first.append(record)
        if record.quads:
            break
    models = {quad.get("model", "") for record in first for quad in record.quads or [] if "vector" in quad}
    if any(map(shipped_name, models)):
        with open_store(_passing_store()) as store:
            return run(Job(chain(first, records), source, ModelOptions(""), options), store)
    if models:
        logger.warning(
            "%s: the vectors are from your own model or another release's, so the report has no themes. "
            "For themes, give the file to dimasqp analyse, with --model if the model is your own.",
            source,
        )
    from ..report.analysis import build_analysis

    return build_analysis(chain(first, records), options, source)


def _passing_store() -> Path:
    return Path(_own_folder().name, "readings.sqlite")


@cache
def _own_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="dimasqp-")


def _file(value: Any) -> Path | None:
    is_file = isinstance(value, str | os.PathLike) and os.path.isfile(value)  # noqa: PTH113, `Path` fails on a long list
    return Path(value) if is_file else None


def _paths(reviews: Any) -> list[Name]:
    paths = list(reviews) if isinstance(reviews, list | tuple) else [reviews]
    if not all(isinstance(path, str | os.PathLike) for path in paths):
        raise TypeError(f"reviews must be a pandas DataFrame, a file or a list of files, not {type(reviews).__name__}")
    return paths


def _codebook(categories: Any) -> Codebook:
    if categories is None:
        return Codebook()
    if isinstance(categories, str | os.PathLike):
        return read_codebook(os.fspath(categories))
    try:
        return parse_codebook(categories.to_dict() if isinstance(categories, Codebook) else categories)
    except ValueError as error:
        raise InputError(f"categories: {error}") from None
