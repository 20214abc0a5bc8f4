"""Join trained quad models, or raters, into one, and calibrate the whole."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_high
from typing import Any

import torch

from ..data import Record
from ..inference.backends import load_pipeline
from ..model.configuration_base import ReviewConfig
from ..model.configuration_dimasqp import DimASQPConfig, DimASQPEnsembleConfig
from ..model.configuration_rater import RaterConfig, RaterEnsembleConfig
from ..model.modeling_dimasqp import DimASQPEnsemble, DimASQPModel
from ..model.modeling_ensemble import Ensemble
from ..model.modeling_rater import Rater, RaterEnsemble
from ..model.settings import Provenance
from ..system.errors import InputError
from ..system.outputs import claim_folder
from . import folder
from .calibration import SWITCHES, Choices, calibrate, in_precision
from .options import DataArguments
from .scores import prefixed, score_split
from .splits import new_texts, read_splits, read_trained_texts
from .tasks.ratings import choose_lines, estimate

logger = logging.getLogger(__name__)

MAX_MEMBERS = 20
FROM_FIRST_MEMBER = (*SWITCHES, "unlabelled", "descriptions", "scoring", "clear_side", "opinionless_odds")


def join(names: Sequence[str]) -> Ensemble:
    if not 2 <= len(names) <= MAX_MEMBERS:
        raise InputError(f"an ensemble takes from 2 to {MAX_MEMBERS} models, not {len(names)}")
    pipelines = [load_pipeline(name, backend="torch", precision="fp32") for name in names]
    members = [pipeline.model for pipeline in pipelines]
    for name, member in zip(names, members, strict=True):
        if not isinstance(member, DimASQPModel | Rater):
            kind = member.config.model_type
            raise InputError(f"{name} is a {kind} model; members must be single quad models, or single raters")
        if _labels(member.config) != _labels(members[0].config):
            raise InputError(f"{name} and {names[0]} give different kinds of label, so their quads cannot be averaged")
    configs = [member.config for member in members]
    ensemble: Ensemble
    if isinstance(members[0], Rater):
        profiles: dict[str, dict] = {corpus: {} for config in configs for corpus in config.profiles}
        ensemble = RaterEnsemble(RaterEnsembleConfig(profiles=profiles, **_shared_fields(configs)), members)
    else:
        ensemble = DimASQPEnsemble(joint_config(configs), members)
        _check_spellings(ensemble.config.categories)
    ensemble.tokenizers = [pipeline.tokenizer for pipeline in pipelines]
    return ensemble.eval()


def _check_spellings(categories: Sequence[str]) -> None:
    spellings: dict[str, str] = {}
    for category in categories:
        if (first := spellings.setdefault(category.lower(), category)) != category:
            raise InputError(f"the members spell one category as {first} and {category}; train them on one spelling")


def _labels(config: DimASQPConfig | RaterConfig) -> tuple[Any, ...]:
    if isinstance(config, RaterConfig):
        return ()
    categories = config.described_categories if config.reads_names else bool(config.categories)
    return config.scoring, sorted(config.unlabelled), categories


def joint_config(configs: Sequence[DimASQPConfig]) -> DimASQPEnsembleConfig:
    """Every member's categories and profiles. The first member's switches stand until the whole is calibrated."""
    profiles: dict[str, dict[str, Any]] = {}
    for config in configs:
        for corpus in config.profiles:
            own = config.profile(corpus).categories or config.categories
            profile = profiles.setdefault(corpus, {"categories": []})
            profile["categories"] = sorted({*profile["categories"], *own})
    return DimASQPEnsembleConfig(
        categories=list(dict.fromkeys(name for config in configs for name in config.categories)),
        category_head="names" if configs[0].reads_names else "fixed",
        profiles=profiles,
        **{name: getattr(configs[0], name) for name in FROM_FIRST_MEMBER},
        **_shared_fields(configs),
    )


def _shared_fields(configs: Sequence[ReviewConfig]) -> dict[str, Any]:
    facts = [config.provenance for config in configs]
    provenance = Provenance(
        terms=_union(fact.get("terms", []) for fact in facts),
        validation_uses=_union(fact.get("validation_uses", []) for fact in facts),
        language=",".join(_union(config.languages for config in configs)),
    )
    if "subtask" in facts[0]:
        provenance["subtask"] = facts[0]["subtask"]
    members = [config.to_dict() for config in configs]
    return {"members": members, "max_tokens": configs[0].max_tokens, "provenance": provenance}


def _union(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(item for items in lists for item in items if item))


def calibrate_ensemble(
    ensemble: Ensemble, train: Sequence[Record], validation: Sequence[Record], autocast_dtype: torch.dtype | None = None
) -> dict[str, float]:
    """Choose its profiles, record that for its card, and return its validation scores."""
    config, tokenizer = ensemble.config, ensemble.tokenizers[0]
    if isinstance(ensemble, RaterEnsemble):
        calibrated = choose_lines(estimate(ensemble, tokenizer, validation, autocast_dtype), config)
    else:
        training = () if config.reads_names else train
        choices = Choices(triplet_threshold=True, va_shift=True, shift_categories_from=training)
        calibrated = calibrate(in_precision(ensemble.proposer(tokenizer), autocast_dtype), config, validation, choices)
    config.update(calibrated.fields)
    scores = score_split(calibrated.predictions, validation, config.own_subtask)
    scores.update(calibrated.triplet_scores)
    config.provenance |= {
        "decoding": {name: getattr(config, name) for name in SWITCHES if name in calibrated.fields},
        "validation": "the validation split",
        "validation_uses": _union([config.provenance["validation_uses"], calibrated.uses]),
        "scores": {"validation": scores},
        "scored_before_refit": True,  # no member has seen these texts
    }
    return scores


def take_members_settings(ensemble: Ensemble) -> None:
    """The median of each switch. The members chose theirs while the validation split was new to them."""
    config = ensemble.config
    config.provenance |= {"decoding": {}, "settings_from_members": True}
    if isinstance(ensemble, RaterEnsemble):
        return

    def medians(corpus: str | None) -> dict[str, Any]:
        configs = [member.config for member in ensemble.members]
        own = [each.profile(corpus) for each in configs if corpus is None or corpus in each.profiles]
        switches = {name: median_high(getattr(profile, name) for profile in own) for name in SWITCHES}
        return switches | {"triplet_threshold": median_high(profile.for_triplets().threshold for profile in own)}

    config.update(medians(None))
    for corpus, profile in config.profiles.items():
        profile |= medians(corpus)
    config.provenance["decoding"] = {name: getattr(config, name) for name in SWITCHES}


def build_ensemble(names: Sequence[str], output: Path, data: DataArguments, overwrite: bool) -> dict[str, Any]:
    """Join, calibrate on the validation texts that no member was trained on, and save. Returns their scores.

    Without data, the corpora are those that all members were trained on.
    """
    with claim_folder(output):
        if any(Path(name).exists() and Path(name).samefile(output) for name in names):
            raise InputError(f"{output}: the ensemble would replace one of its members")
        folder.refuse_losses(output, overwrite, filter(None, [*names, data.validation_file]))
        ensemble = join(names)
        if not data.dataset_name and not data.validation_file:
            data = replace(data, dataset_name=_shared_dataset(ensemble))
        subtask = ensemble.config.own_subtask
        splits = read_splits(replace(data, subtask=subtask), with_test=False)
        seen: set[str] = set()
        for name, member in zip(names, ensemble.members, strict=True):
            seen |= read_trained_texts(name, member.config.provenance, splits, subtask)
        if validation := new_texts(splits, "validation", seen):
            scores = calibrate_ensemble(ensemble, splits.get("train", []), validation)
        else:
            logger.warning("A member was trained on the validation texts, so they give no score and no settings.")
            take_members_settings(ensemble)
            scores = {}
        results = prefixed("eval", scores) | ensemble.config.provenance["decoding"]
        ensemble.config.provenance["dataset"] = None if data.validation_file else data.dataset_name
        with folder.finishing(output, keep_checkpoints=True) as staging:
            folder.write_model(staging, ensemble, ensemble.tokenizers[0], output.resolve().name, output)
            folder.write_json(staging / "eval_results.json", results)
    return results


def _shared_dataset(ensemble: Ensemble) -> str:
    names = {member.config.provenance.get("dataset") for member in ensemble.members}
    if len(names) > 1 or not all(names):
        raise InputError("give --dataset_name or --validation_file, on which to calibrate the ensemble")
    return names.pop()
