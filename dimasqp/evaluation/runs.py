"""Finished training runs, grouped by their settings."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from ..system.errors import InputError

DESCRIPTION = "run.json"
PREDICTIONS = Path("_predictions", "test.jsonl")


@dataclass
class Run:
    folder: Path
    seed: int
    data: dict[str, str | None]  # a checksum for each split that shaped the model
    settings: dict[str, Any]


def read_run(folder: Path) -> Run:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder; give the --output_dir of a training run")
    path = folder / DESCRIPTION
    if not path.is_file():
        raise InputError(f"{folder}: not a finished training run, as it has no {DESCRIPTION}")
    if not (folder / PREDICTIONS).is_file():
        raise InputError(f"{folder}: no {PREDICTIONS}; train with a test split and without `--do_predict false`")
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON ({error})") from error
    match content:
        case {"seed": int(seed), "data": dict(data), "settings": dict(settings)}:
            return Run(folder, seed, {split: data.get(split) for split in ("train", "validation")}, settings)
    raise InputError(f"{path}: expected a whole number `seed` and the objects `data` and `settings`")


def group_runs(folders: Iterable[str | os.PathLike[str]]) -> dict[str, list[Run]]:
    """Each configuration's runs in order of seed, under its label. Configurations keep the order given."""
    runs = [read_run(Path(folder)) for folder in folders]
    if not runs:
        raise InputError("there are no runs to compare")
    check_data(runs)
    configurations: list[dict[str, Any]] = []
    for run in runs:
        if run.settings not in configurations:
            configurations.append(run.settings)
    groups = {
        label: sorted((run for run in runs if run.settings == settings), key=lambda run: run.seed)
        for label, settings in zip(labels(configurations), configurations, strict=True)
    }
    check_seeds(groups)
    return groups


def labels(configurations: list[dict[str, Any]]) -> list[str]:
    """Name each configuration by the settings that are not the same in all."""
    names = dict.fromkeys(name for settings in configurations for name in settings)
    first = configurations[0]
    varied = [name for name in names if any(other.get(name, ...) != first.get(name, ...) for other in configurations)]
    if not varied:
        return ["all runs"]
    named = [", ".join(f"{name}={settings.get(name, 'unset')}" for name in varied) for settings in configurations]
    return [f"{label} ({place})" if named.count(label) > 1 else label for place, label in enumerate(named, 1)]


def check_data(runs: list[Run]) -> None:
    for run in runs:
        if splits := [split for split, checksum in run.data.items() if checksum != runs[0].data[split]]:
            raise InputError(
                f"{runs[0].folder} and {run.folder} used different data ({' and '.join(splits)}); "
                "compare runs on one dataset at a time"
            )


def check_seeds(groups: dict[str, list[Run]]) -> None:
    """The tests pair runs by seed, so every configuration needs each seed exactly once."""
    seeds = {run.seed for runs in groups.values() for run in runs}
    gaps = []
    for label, runs in groups.items():
        for first, second in pairwise(runs):
            if first.seed == second.seed:
                raise InputError(f"{first.folder} and {second.folder} have the same settings and seed; give only one")
        if missing := sorted(seeds - {run.seed for run in runs}):
            gaps.append(f"{label} has no run with seed {', '.join(map(str, missing))}")
    if gaps:
        raise InputError(f"the seeds do not match: {'; '.join(gaps)}. Train those, or leave those seeds out")
