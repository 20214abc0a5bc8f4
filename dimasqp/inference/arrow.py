"""Prediction inside an engine that passes Arrow batches, such as Spark or `datasets`."""

import logging
import threading
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyarrow as pa

from ..data.arrow_quads import QUADS, QUADS_TYPE, QUADS_WITH_VECTORS_TYPE, stored_quad
from ..loading.shipped import model_version, pinned_revision
from ..model.analyser import Analyser
from ..model.text_batches import chunks
from ..model.text_categories import Categories, describe_categories
from ..system.errors import InputError
from .backends import expected_engine, open_model
from .languages import advice, unread_languages
from .predictor import MAX_CHARACTERS, model_tag, tagged

logger = logging.getLogger(__name__)

LOADED_MODELS = 4  # in each process

_lock = threading.Lock()  # a process's threads share its models, which take one call at a time


class ArrowPredictor:
    """Adds a column of quads to Arrow batches. It holds only names and settings, so it is small when pickled, and each
    process that calls it loads the model once.

    Example:
        >>> predict = ArrowPredictor("general", text_column="review")
        >>> reviews.mapInArrow(predict, predict.spark_schema(reviews.schema))  # Spark
        >>> reviews.with_format("arrow").map(predict, batched=True)  # datasets

    Args:
        model: As for `load_pipeline`, like `backend`, `precision`, `device` and `revision`.
        text_column: The column to analyse. A null is a blank text.
        output_column: The column to add. It is null for a text that is over the limit of `dimasqp predict`, or in a
            language that the model does not read.
        vectors: Whether each quad keeps its vector, from which `dimasqp report` finds themes.
        categories: As for the pipeline, like the arguments after it.
    """

    def __init__(
        self,
        model: str | Path,
        text_column: str = "text",
        *,
        output_column: str = QUADS,
        backend: str = "auto",
        precision: str = "auto",
        device: int | str | None = None,
        revision: str | None = None,
        vectors: bool = False,
        categories: Categories | None = None,
        profile: str | None = None,
        threshold: float | None = None,
        implicit_aspects: bool | None = None,
        implicit_opinions: bool | None = None,
    ) -> None:
        self.model, self.text_column, self.output_column = str(model), text_column, output_column
        self.options: dict[str, Any] = {
            "backend": backend,
            "precision": precision,
            "device": device,
            "vectors": vectors,
        }
        self.revision = revision
        self.quads_type = QUADS_WITH_VECTORS_TYPE if vectors else QUADS_TYPE
        settings = {
            "categories": None if categories is None else describe_categories(categories),
            "profile": profile,
            "threshold": threshold,
            "implicit_aspects": implicit_aspects,
            "implicit_opinions": implicit_opinions,
            "vectors": vectors or None,
        }
        self.settings = {name: value for name, value in settings.items() if value is not None}

    @cached_property
    def commit(self) -> str | None:
        """Of a model on the Hub. It is settled once, so that all workers read the same one."""
        return pinned_revision(self.model, self.revision)

    def __getstate__(self) -> dict[str, Any]:
        """`datasets` caches a `map` under the hash of this, so it has to change whenever the answers may."""
        return vars(self) | {"commit": self.commit, "versions": [self._version(), version("dimasqp")]}

    def _version(self) -> tuple[str | None, ...]:
        """Of the model, and of what would run it here."""
        backend, precision, device = (self.options[name] for name in ("backend", "precision", "device"))
        if device not in (None, "cpu"):  # Spark's driver need not have its workers' GPU
            return (model_version(self.model),)
        return model_version(self.model), *expected_engine(self.model, backend, precision, device, self.commit)

    def __call__(self, batch: Any) -> Any:
        """A `RecordBatch` or `Table` with the new column last. Several batches, as Spark gives, are answered lazily."""
        if isinstance(batch, pa.RecordBatch | pa.Table):
            self._check(batch.schema)
            quads = self._predict(batch.column(self.text_column).to_pylist())
            return batch.append_column(self.output_column, pa.array(quads, self.quads_type))
        if isinstance(batch, Mapping | str) or hasattr(batch, "columns") or not isinstance(batch, Iterable):
            raise TypeError(
                f"Expected an Arrow batch or table, not {type(batch).__name__}. "
                'For a dataset, use dataset.with_format("arrow").map(predictor, batched=True).'
            )
        return map(self, batch)

    def spark_schema(self, schema: Any) -> Any:
        """The schema that `mapInArrow` asks for, from that of the input. A wrong column is refused here, at once."""
        from pyspark.sql.pandas.types import from_arrow_type, to_arrow_schema
        from pyspark.sql.types import StructField, StructType

        self._check(to_arrow_schema(schema))
        return StructType([*schema, StructField(self.output_column, from_arrow_type(self.quads_type))])

    def _check(self, schema: pa.Schema) -> None:
        if schema.names.count(self.text_column) != 1:
            raise InputError(f"text_column={self.text_column!r} must name one of the columns {schema.names}")
        if self.output_column in schema.names:
            raise InputError(f"there is a column {self.output_column!r} already; name another with output_column")
        kind = schema.field(self.text_column).type
        kind = kind.value_type if pa.types.is_dictionary(kind) else kind
        if kind not in (pa.string(), pa.large_string(), pa.string_view(), pa.null()):
            raise InputError(f"the column {self.text_column!r} holds {kind}, not text")

    def _predict(self, texts: list[str | None]) -> list[list[dict[str, Any]] | None]:
        refused = {row for row, text in enumerate(texts) if text and len(text) > MAX_CHARACTERS}
        if refused:
            message = "Texts over the limit of %s characters, whose %s are null: %d"
            logger.warning(message, f"{MAX_CHARACTERS:,}", self.output_column, len(refused))
        fitting = ["" if row in refused else text or "" for row, text in enumerate(texts)]
        with _lock:
            analyser = _open(self.model, self._version(), revision=self.commit, **self.options)
            try:
                analyser.settle(**self.settings)
            except ValueError as error:
                raise InputError(f"{self.model}: {error}") from None
            found: list[Any] = [quads for chunk in chunks(fitting, len) for quads in analyser(chunk, **self.settings)]
        if "vectors" in self.settings:
            found = tagged(found, model_tag(self.model, self.commit))
        refused |= self._unread_rows(fitting, analyser.config.languages)
        return [None if row in refused else list(map(stored_quad, quads)) for row, quads in enumerate(found)]

    def _unread_rows(self, texts: list[str], stated: list[str]) -> set[int]:
        unread = {row: code for row, code in enumerate(unread_languages(texts, stated)) if code}
        if unread:
            message = "Texts in a language that this model does not read, whose %s are null: %d. %s"
            logger.warning(message, self.output_column, len(unread), advice(unread.values()))
        return set(unread)


@lru_cache(maxsize=LOADED_MODELS)
def _open(model: str, saved: tuple, **options: Any) -> Analyser:
    """Kept here, since Spark unpickles a new predictor for each task. `saved` tells a changed folder apart."""
    return open_model(model, **options)
