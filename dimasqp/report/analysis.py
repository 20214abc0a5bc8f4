"""From predictions to an `Analysis`: the figures, their tables, and the files that hand them over."""

from collections.abc import Iterable
from contextlib import ExitStack
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from tqdm import tqdm

from ..data.codebook import Codebook, is_edited
from ..data.formats.delimited import write_delimited
from ..data.record import Record
from ..system.errors import InputError
from ..system.hardware import seldom_collecting
from ..system.outputs import replacing
from . import tables
from .figures import Figures, build_figures
from .options import Findings, ReportOptions
from .page import render_page
from .page_reviews import to_json
from .reviews import Reviews
from .tallies import table_rows

if TYPE_CHECKING:
    from pandas import DataFrame

NOTEBOOK_ROOM = 3_000_000  # bytes of packed reviews; a notebook keeps every output in its own file


class Analysis:
    """What a set of reviews says. In a notebook, it shows as the page."""

    def __init__(self, counted: Reviews, figures: Figures) -> None:
        self._counted = counted
        self.figures = figures  # what `save("x.json")` writes
        self.codebook: Codebook | None = None  # that the opinions were filed under
        self.inputs: list[Path] = []  # which `save` will not replace
        self.frame: DataFrame | None = None  # that the reviews came in

    def __repr__(self) -> str:
        return f"<Analysis of {self.figures['reviews']:,} reviews from {self.figures['source']}>"

    @cached_property
    def reviews(self) -> "DataFrame":
        """One row for each review that is counted: its own columns, then 0 or 1 for each theme and category.

        A DataFrame keeps all its rows and its index. A row that is not counted has missing values in the new columns.
        """
        if self.frame is not None:
            return tables.flagged_frame(self.frame, self._counted, self.figures)
        return tables.review_frame(self._counted, self.figures)

    @cached_property
    def opinions(self) -> "DataFrame":
        """One row for each opinion that is counted."""
        return tables.opinion_frame(self._counted)

    @cached_property
    def themes(self) -> "DataFrame":
        """One row for each theme on each side, the commonest first."""
        return tables.as_frame(tables.topic_rows(self.figures, "themes"))

    @property
    def warnings(self) -> list[str]:
        return self._counted.warnings()

    @seldom_collecting()
    def save(self, *paths: str | Path) -> None:
        """Write the page (.html), the workbook (.xlsx), the figures (.json), the table (.csv) or the codebook (.yaml).

        No file is replaced until all are written.
        """
        writers = {
            ".html": self._write_page,
            ".htm": self._write_page,
            ".xlsx": self._write_workbook,
            ".json": self._write_figures,
            ".csv": self._write_table,
            ".yaml": self._write_codebook,
        }
        targets = list(dict.fromkeys(map(Path, paths)))
        for path in targets:
            if path.suffix.lower() not in writers:
                raise InputError(f"{path}: the name must end in .html, .xlsx, .json, .csv or .yaml")
            if path.exists() and any(source.exists() and path.samefile(source) for source in self.inputs):
                raise InputError(f"{path}: writing here would overwrite an input")
            if path.suffix.lower() == ".yaml" and is_edited(path):
                raise InputError(f"{path} has been edited; choose another name for the codebook")
        with ExitStack() as stack:
            scratches = [stack.enter_context(replacing(path)) for path in targets]
            for path, scratch in zip(targets, scratches, strict=True):
                writers[path.suffix.lower()](scratch)

    def _write_page(self, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="") as stream:
            stream.writelines(render_page(self.figures, self._counted))

    def _write_workbook(self, path: Path) -> None:
        from .workbook import write_workbook

        write_workbook(self.figures, self._counted, path)

    def _write_figures(self, path: Path) -> None:
        path.write_bytes(msgspec.json.format(to_json(self.figures), indent=1))

    def _write_table(self, path: Path) -> None:
        write_delimited(table_rows(self._counted), path, ",")

    def _write_codebook(self, path: Path) -> None:
        if self.codebook is None:
            raise InputError("there is no codebook, since the model has no vectors")
        path.write_bytes(self.codebook.to_yaml().encode())

    def _repr_html_(self) -> str:
        page = "".join(render_page(self.figures, self._counted, NOTEBOOK_ROOM))
        return (
            f'<iframe sandbox="allow-scripts allow-downloads" title="{escape(self.figures["title"])}" '
            f'style="width:100%;height:800px;border:0" srcdoc="{escape(page)}"></iframe>'
        )


@seldom_collecting()
def build_analysis(
    records: Iterable[Record], options: ReportOptions, source: str, findings: Findings | None = None
) -> Analysis:
    """Count the opinions of predicted or labelled records. `source` is the name that the page gives for them."""
    records = tqdm(records, unit=" reviews", disable=None, leave=False)
    reviews = Reviews(records, options.cutoffs(), options.columns(), options.ignore, options.show_contacts)
    refuse_empty(reviews, source)
    return Analysis(reviews, build_figures(reviews, options.title, source, options.top, findings))


def refuse_empty(reviews: Reviews, source: str) -> None:
    if len(reviews):
        return
    if reviews.left_out["language"]:
        raise InputError(
            f"{source}: nothing to report, since the model does not read the reviews' language "
            f"({reviews.languages_in_words()}). Translate them, or name a model that reads them with --model."
        )
    if not reviews.left_out["failed"]:
        raise InputError(
            f"{source}: no predictions or labels; run `dimasqp predict` on the reviews first, "
            "or `dimasqp analyse` for both steps"
        )
