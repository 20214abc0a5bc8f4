"""Run a recipe to its end, skipping whatever an earlier run has finished."""

import logging
import os
import time
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from transformers.utils import CONFIG_NAME

from ..data import load_splits
from ..loading.opening import load_config
from ..system.errors import InputError
from ..system.outputs import claim_folder
from ..training import folder
from ..training.run import prefixed
from .assembly import assemble
from .definition import Recipe
from .results import RESULTS, Entry, Results, read_results
from .stages import Member, plan, plan_forerunners, run_members

logger = logging.getLogger(__name__)


def run_recipe(
    recipe: Recipe, corpus: str, output: Path, work: Path, data_dir: str | None, seed: int, jobs: int
) -> Results:
    """The members go to `work`, and the model to `output`, with `corpus` as its default profile."""
    job = {"recipe": _describe(recipe), "corpus": corpus, "seed": seed}
    with claim_folder(output):
        if (finished := read_results(output)) and finished.job == job:
            return finished
        if (output / CONFIG_NAME).exists():
            raise InputError(f"{output} already holds another model. Choose another folder; --work shares members.")
        if not (output / RESULTS).exists():  # else it is ours, and was killed while its files were put in place
            folder.refuse_losses(output, overwrite=False)
        members = plan(recipe, seed, work)
        forerunners = plan_forerunners(recipe, seed, work)
        for member in (*forerunners, *members):
            for stage in member.stages:
                stage.check()
        names, subtask = ",".join(recipe.corpora), recipe.subtasks[-1]
        splits = load_splits(names, data_dir=data_dir, splits=["train", "validation"], subtask=subtask)

        for part in (recipe.start, recipe):
            if part and part.minutes:
                logger.info("%s takes about %d minutes of a core that has bf16, in all.", part.name, part.minutes)
        more = {"data_dir": data_dir} if data_dir else {}
        run_members(forerunners, more, jobs)
        run_members(members, more, jobs)

        entries = [_entry(member, output) for member in members]
        began = time.process_time()
        model, tokenizer = assemble(members, splits)
        model.config.default_profile = corpus if corpus in model.config.profiles else None
        cpu_seconds = sum(member.cpu_seconds() for member in (*forerunners, *members)) + time.process_time() - began
        scores = model.config.provenance["scores"]["validation"]
        results = Results(job, Entry(recipe.name, ".", cpu_seconds, scores), entries)
        folder.write_json(output / RESULTS, asdict(results))
        with folder.finishing(output, keep_checkpoints=True) as staging:
            folder.write_model(staging, model, tokenizer, output.resolve().name, output)
            folder.write_json(staging / RESULTS, asdict(results))
            folder.write_json(staging / "eval_results.json", prefixed("eval", scores))
    return results


def _describe(recipe: Recipe) -> dict[str, Any]:
    """What makes two recipes the same."""
    described = asdict(replace(recipe, minutes=None))
    del described["start"]
    return described | ({"start": _describe(recipe.start)} if recipe.start else {})


def _entry(member: Member, output: Path) -> Entry:
    scores = load_config(str(member.stages[0].folder)).provenance["scores"].get("validation")
    if not scores:
        raise InputError(f"the member {member.name} starts from a model that was trained on the validation split")
    relative_folder = os.path.relpath(member.stages[-1].folder.resolve(), output.resolve())
    return Entry(member.name, relative_folder, member.cpu_seconds(), scores)
