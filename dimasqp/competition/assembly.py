"""A recipe's finished model, from its trained members."""

import gc
from collections.abc import Sequence
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase

from ..data import Record
from ..inference.backends import load_pipeline
from ..loading.opening import load_config
from ..model.configuration_dimasqp import DimASQPConfig
from ..system.hardware import has_fast_bf16
from ..training.calibration import SWITCHES
from ..training.ensemble import calibrate_ensemble, join
from .stages import Member

SETTLED = (*SWITCHES, "triplet_threshold")  # what outlasts a refit; the shifts were for the old weights


def assemble(members: Sequence[Member], splits: dict[str, list[Record]]) -> tuple[Any, PreTrainedTokenizerBase]:
    """Settings and scores come from the members as they were before the refit, when validation was new to them."""
    if len(members) == 1:
        return _alone(members[0])
    first, last = ([str(member.stages[place].folder) for member in members] for place in (0, -1))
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
