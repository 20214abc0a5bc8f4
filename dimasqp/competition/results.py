"""What a finished recipe records beside its model."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RESULTS = "_recipe.json"
FIGURES = {1: "rmse_va", 2: "triplet_cf1", 3: "cf1"}


@dataclass
class Entry:
    """The recipe's model, or a member. Its validation `scores` are from before any refit."""

    name: str
    folder: str  # relative to the recipe's
    cpu_seconds: float  # the model's include its members', and their start's
    scores: dict[str, float]

    def score(self, corpus: str, subtask: int) -> float:
        """A model of one corpus has no figures under its name."""
        return self.scores.get(f"{corpus}_{FIGURES[subtask]}", self.scores[FIGURES[subtask]])


@dataclass
class Results:
    job: dict[str, Any]  # the recipe, the corpus and the seed
    model: Entry
    members: list[Entry]

    def best_member(self, corpus: str, subtask: int) -> Entry:
        """On validation data. Subtask 1's figure is an error."""
        return (min if subtask == 1 else max)(self.members, key=lambda member: member.score(corpus, subtask))


def read_results(folder: Path) -> Results | None:
    """`None` unless the folder holds a finished recipe."""
    if not all((folder / name).is_file() for name in (RESULTS, "config.json")):
        return None
    content = json.loads((folder / RESULTS).read_text(encoding="utf-8"))
    return Results(content["job"], Entry(**content["model"]), [Entry(**member) for member in content["members"]])
