"""What a user is told while a model works through many records."""

import logging
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from time import monotonic

from tqdm import tqdm

from ..data import Record
from ..data.labelled import MAX_WARNINGS
from ..loading.shipped import SHIPPED, is_shipped

logger = logging.getLogger(__name__)

USUAL_MODEL, SMALL_MODEL = "general", "general-small"
SETTLED_SECONDS = 20  # before this, the rate says little
LONG_SECONDS = 300


@dataclass
class Progress:
    """`done` and `refused` start at what an earlier run of the job left. `total` is not known for a stream."""

    model: str
    total: int | None = None
    done: int = 0
    refused: int = 0
    unread: Counter[str] = field(default_factory=Counter)  # the records in each language that the model does not read

    def follow(self, chunks: Iterable[list[Record]], unit: str, shown: bool = True) -> Iterator[list[Record]]:
        """Pass the predicted chunks on, with a bar, a warning for each refused record, and a long job's forecast."""
        start, done_before, may_forecast = monotonic(), self.done, shown
        interval = 0.1 if sys.stderr.isatty() else 30
        bar = tqdm(total=self.total, initial=self.done, unit=unit, delay=1, mininterval=interval, disable=not shown)
        with bar:
            for chunk in chunks:
                self._count(chunk)
                yield chunk
                bar.update(len(chunk))
                if may_forecast and self.total and chunk and (seconds := monotonic() - start) >= SETTLED_SECONDS:
                    seconds_left = seconds * (self.total - self.done) / (self.done - done_before)
                    if seconds_left >= LONG_SECONDS:
                        bar.clear()
                        logger.info("%s", forecast(self.model, seconds_left))
                        may_forecast = False

    def _count(self, chunk: list[Record]) -> None:
        self.done += len(chunk)
        self.unread.update(record.unread_language for record in chunk if record.unread_language)
        for record in chunk:
            self.refused += record.error is not None
            if record.error and self.refused <= MAX_WARNINGS:
                logger.warning("%s: %s", record.source, record.error)


def forecast(model: str, seconds: float) -> str:
    minutes = round(seconds / 60)
    length = f"{minutes} minutes" if minutes < 120 else f"{minutes / 60:.1f} hours"
    sentence = f"At this rate, the rest will take about {length}."
    if model == USUAL_MODEL and is_shipped(model) and SMALL_MODEL in SHIPPED:
        return f"{sentence} The model {SMALL_MODEL} is about three times as fast, and a little less accurate."
    return sentence
