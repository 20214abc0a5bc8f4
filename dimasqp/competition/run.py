"""Run a recipe to its end, skipping whatever an earlier run has finished, and join its members."""

import gc
import logging
import os
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase
from transformers.utils import CONFIG_NAME

from ..data import Record, load_splits
from ..inference.backends import load_pipeline
from ..loading.opening import load_config
from ..model.configuration_dimasqp import DimASQPConfig
from ..system.errors import InputError
from ..system.hardware import has_fast_bf16
from ..system.outputs import claim_folder
from ..training import folder
from ..training.calibration import SWITCHES
from ..training.ensemble import calibrate_ensemble, join
from ..training.scores import prefixed
from .definition import Recipe
from .results import RESULTS, Entry, Results, read_results
from .stages import Member, plan, plan_forerunners, run_members

logger = logging.getLogger(__name__)

SETTLED = (*SWITCHES, "triplet_threshold")  # what outlasts a refit; the shifts were for the old weights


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
        folder.write_json(output / RESULTS, asdict(results))  # marks the folder as ours, should this run be killed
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


def assemble(members: Sequence[Member], splits: dict[str, list[Record]]) -> tuple[Any, PreTrainedTokenizerBase]:
    """Settings and scores come from the members as they were before the refit, when validation was new to them."""
    if len(members) == 1:
        return _alone(members[0])
    first = [str(member.stages[0].folder) for member in members]
    last = [str(member.stages[-1].folder) for member in members]
    ensemble = join(first)
    autocast_dtype = torch.bfloat16 if has_fast_bf16(ensemble.device.type) else None
    calibrate_ensemble(ensemble, splits["train"], splits["validation"], autocast_dtype)
    if last != first:
        settled = ensemble.config
        del ensemble
        gc.collect()
        ensemble = join(last)
        _take_settings(ensemble.config, settled)
    ensemble.config.provenance["dataset"] = ensemble.members[0].config.provenance["dataset"]
    return ensemble, ensemble.tokenizers[0]


def _alone(member: Member) -> tuple[Any, PreTrainedTokenizerBase]:
    """Its card should show how it was trained, and not the refit's command, which has no epochs."""
    pipeline = load_pipeline(member.stages[-1].folder, backend="torch", precision="fp32")
    trained, facts = load_config(str(member.stages[0].folder)).provenance, pipeline.model.config.provenance
    facts["settings"] |= {name: trained["settings"][name] for name in ("encoder", "num_train_epochs", "max_steps")}
    facts["scores"] = trained["scores"]
    return pipeline.model, pipeline.tokenizer


def _take_settings(config: Any, settled: Any) -> None:
    config.provenance |= {name: settled.provenance[name] for name in ("decoding", "validation", "scores")}
    config.provenance["scored_before_refit"] = True
    if isinstance(config, DimASQPConfig):
        config.update({name: getattr(settled, name) for name in SETTLED})
        for corpus, profile in config.profiles.items():
            profile |= {name: getattr(settled.profile(corpus), name) for name in SETTLED}
