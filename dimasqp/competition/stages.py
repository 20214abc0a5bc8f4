"""Training a recipe's members. Each has up to two stages, training and the refit, in folders of their own."""

import gc
import json
import logging
import multiprocessing
import os
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from transformers.utils import CONFIG_NAME

from ..loading.opening import quieten_transformers
from ..system.errors import InputError, located
from ..system.hardware import reuse_freed_memory
from ..system.outputs import claim_folder, replacing
from ..training.arguments import RunArguments
from ..training.folder import write_json
from ..training.options import DataArguments, ModelArguments
from ..training.run import train
from ..training.settings import Settings, SettingsParser, make_arguments
from .definition import Recipe

logger = logging.getLogger(__name__)

RECORD = "_stage.json"
CLOCK_INTERVAL = 10  # seconds; the most CPU time that a killed stage leaves uncounted
REFIT_ONLY = {"num_train_epochs": 0.0, "max_steps": -1, "train_on_validation": True}


@dataclass(frozen=True)
class Stage:
    folder: Path
    settings: Settings  # the member's
    refit: Settings = field(default_factory=dict)  # what a refit changes in them
    start: Path | None = None  # the model of an earlier stage, which it starts from
    origin: Settings = field(default_factory=dict)  # those of the other recipe's stage that its member starts from

    @property
    def is_done(self) -> bool:
        return (self.folder / CONFIG_NAME).is_file()

    def record(self) -> dict[str, Any]:
        """Its `settings`, `refit`, `origin` and `cpu_seconds`, once it has begun."""
        path = self.folder / RECORD
        record = json.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
        if flags := record.pop("flags", None):  # version 0.2 stored the member's flags, and then the refit's
            parser, end = SettingsParser(), flags.index("--train_on_validation=False") + 1
            record |= {"settings": parser.read_flags(flags[:end]), "refit": parser.read_flags(flags[end:])}
        return record

    def matches(self, record: dict[str, Any]) -> bool:
        same_origin = record.get("origin", self.origin) == self.origin  # version 0.3 did not record it
        return same_origin and (record.get("settings"), record.get("refit")) == (self.settings, self.refit)

    def arguments(self, **more: Any) -> tuple[ModelArguments, DataArguments, RunArguments]:
        return make_arguments(self.settings | self.refit | more | {"output_dir": str(self.folder)})

    def check(self) -> None:
        """Refuse now what would otherwise stop the recipe hours later."""
        with located(self.folder.name):
            record = self.record()
            if not self.is_done:
                self.arguments()
        if self.is_done and not self.matches(record):
            raise InputError(f"{self.folder} was trained with other settings. Delete it, or choose another --work.")

    def run(self, more: Settings) -> None:
        """`more` are settings that do not shape the model, such as where the data lies."""
        with claim_folder(self.folder):
            if self.is_done:
                return
            logger.info("Training %s", self.folder)
            start = {"model_name_or_path": str(self.start)} if self.start else {}
            with self._clock():
                train(*self.arguments(**start, **more))
        gc.collect()  # a Trainer refers to itself, and would hold its model beside the next one

    @contextmanager
    def _clock(self) -> Iterator[None]:
        """Keep the record's CPU time current, so that it adds up over runs that were killed."""
        record = self.record()
        earlier = record["cpu_seconds"] if self.matches(record) else 0
        shape = {"settings": self.settings, "refit": self.refit, "origin": self.origin}
        began, stopped = time.process_time(), threading.Event()

        def note() -> None:
            cpu_seconds = earlier + time.process_time() - began
            with replacing(self.folder / RECORD) as scratch:
                write_json(scratch, shape | {"cpu_seconds": cpu_seconds})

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

    def run(self, more: Settings) -> None:
        for stage in self.stages:
            stage.run(more)

    def cpu_seconds(self) -> float:
        return sum(stage.record()["cpu_seconds"] for stage in self.stages)


def plan(recipe: Recipe, seed: int, work: Path) -> list[Member]:
    """The members have the seeds from `seed` up. None of their stages reads a test split."""
    fixed = {"dataset_name": ",".join(recipe.corpora), "subtask": recipe.subtasks[-1], "do_predict": False}
    forerunners = plan_forerunners(recipe, seed, work)
    last = forerunners[0].stages[-1] if forerunners else None
    parser, members = SettingsParser(), []
    for own_seed, (name, written) in enumerate(recipe.members.items(), seed):
        folder = work / recipe.name / f"{name}-seed{own_seed}"
        with located(folder.name):
            own, refit = parser.convert(written), parser.convert(recipe.refit or {})
        settings = {"bf16_predict": True} | own | fixed | {"seed": own_seed, "train_on_validation": False}
        start, origin = None, {}
        if last and "model_name_or_path" not in written:
            start, origin = last.folder, last.settings | last.refit
        stages = [Stage(folder, settings, start=start, origin=origin)]
        if recipe.refit is not None:
            stages.append(Stage(folder.with_name(f"{folder.name}-refit"), settings, refit | REFIT_ONLY, folder, origin))
        members.append(Member(name, stages))
    return members


def plan_forerunners(recipe: Recipe, seed: int, work: Path) -> list[Member]:
    """The one member of another recipe whose encoder this recipe's members may take, or none."""
    return plan(recipe.start, seed, work)[:1] if recipe.start else []


def run_members(members: Sequence[Member], more: Settings, jobs: int) -> None:
    """`jobs` at once, each with its share of the cores. If one fails, the others are stopped, to resume next time."""
    pending = [member for member in members if not all(stage.is_done for stage in member.stages)]
    jobs = min(jobs, len(pending))
    if jobs <= 1:
        for member in pending:
            member.run(more)
        return
    threads = max(torch.get_num_threads() // jobs, 1)
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker, (threads,)) as pool:
        try:
            futures = [pool.submit(member.run, more | {"disable_tqdm": True}) for member in pending]
            for future in as_completed(futures):
                future.result()
        except BrokenProcessPool:
            raise InputError("a member's process was killed, perhaps for lack of memory; try fewer --jobs") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _prepare_worker(threads: int) -> None:
    torch.set_num_threads(threads)
    quieten_transformers()
    reuse_freed_memory()
    logger = logging.getLogger("dimasqp")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.INFO)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or the worker of a killed recipe would keep its folder from the next run."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
