"""A member's stages, training and the refit. Each is one `dimasqp train`, in a folder of its own."""

import gc
import json
import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from transformers.utils import CONFIG_NAME

from ..system.errors import InputError, located
from ..system.outputs import claim_folder
from ..training.folder import write_json
from ..training.parsing import as_flags, parse_arguments
from ..training.run import train
from .definition import Recipe, Settings

logger = logging.getLogger(__name__)

RECORD = "_stage.json"
CLOCK_INTERVAL = 10  # seconds; the most CPU time that a killed stage leaves uncounted


@dataclass(frozen=True)
class Stage:
    folder: Path
    flags: list[str]  # those that shape its model
    start: Path | None = None  # the model of an earlier stage, which it starts from

    @property
    def is_done(self) -> bool:
        return (self.folder / CONFIG_NAME).is_file()

    def record(self) -> dict[str, Any]:
        """Its `flags` and `cpu_seconds`, once it has begun."""
        path = self.folder / RECORD
        return json.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}

    def matches(self, record: dict[str, Any]) -> bool:
        """Whether the record has these flags. Their order changes when a recipe's settings move to its members."""
        return sorted(record.get("flags", [])) == sorted(self.flags)

    def check(self) -> None:
        """Refuse now what would otherwise stop the recipe hours later."""
        if not self.is_done:
            with located(self.folder.name):
                parse_arguments([*self.flags, f"--output_dir={self.folder}"])
        elif not self.matches(self.record()):
            raise InputError(f"{self.folder} was trained with other settings. Delete it, or choose another --work.")

    def run(self, more_flags: Sequence[str]) -> None:
        with claim_folder(self.folder):
            if self.is_done:
                return
            logger.info("Training %s", self.folder)
            start = [f"--model_name_or_path={self.start}"] if self.start else []
            with self._clock():
                train(*parse_arguments([*self.flags, *start, *more_flags, f"--output_dir={self.folder}"]))
        gc.collect()  # a Trainer refers to itself, and would hold its model beside the next one

    @contextmanager
    def _clock(self) -> Iterator[None]:
        """Keep the record's CPU time current, so that it adds up over runs that were killed."""
        record = self.record()
        earlier = record["cpu_seconds"] if self.matches(record) else 0
        began, stopped = time.process_time(), threading.Event()

        def note() -> None:
            scratch = self.folder / f"{RECORD}.new"
            write_json(scratch, {"flags": self.flags, "cpu_seconds": earlier + time.process_time() - began})
            scratch.replace(self.folder / RECORD)

        def tick() -> None:
            while not stopped.wait(CLOCK_INTERVAL):
                note()

        note()
        ticker = threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            stopped.set()
            ticker.join()
            note()


@dataclass(frozen=True)
class Member:
    name: str
    stages: list[Stage]  # the first has never seen the validation split, and the last is the one to use

    def run(self, more_flags: Sequence[str]) -> None:
        for stage in self.stages:
            stage.run(more_flags)

    def cpu_seconds(self) -> float:
        return sum(stage.record()["cpu_seconds"] for stage in self.stages)


def plan(recipe: Recipe, seed: int, work: Path) -> list[Member]:
    """The members have the seeds from `seed` up. None of their stages reads a test split."""
    fixed = {"dataset_name": ",".join(recipe.corpora), "subtask": recipe.subtasks[-1], "do_predict": False}
    forerunners = plan_forerunners(recipe, seed, work)
    start = forerunners[0].stages[-1].folder if forerunners else None
    members = []
    for own_seed, (name, settings) in enumerate(recipe.members.items(), seed):
        folder = work / recipe.name / f"{name}-seed{own_seed}"
        flags = _flags({"bf16_predict": True}, settings, fixed, {"seed": own_seed, "train_on_validation": False})
        stages = [Stage(folder, flags, None if "model_name_or_path" in settings else start)]
        if recipe.refit is not None:
            refit = _flags(recipe.refit, {"num_train_epochs": 0, "max_steps": -1, "train_on_validation": True})
            stages.append(Stage(folder.with_name(f"{folder.name}-refit"), flags + refit, start=folder))
        members.append(Member(name, stages))
    return members


def plan_forerunners(recipe: Recipe, seed: int, work: Path) -> list[Member]:
    """The one member of another recipe whose encoder this recipe's members may take, or none."""
    return plan(recipe.start, seed, work)[:1] if recipe.start else []


def _flags(*layers: Settings) -> list[str]:
    """A later flag overrides an earlier one."""
    return [flag for settings in layers for name, value in settings.items() for flag in as_flags(name, value)]
