"""Join trained quad models into one, and calibrate the whole."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..data import Record
from ..errors import InputError
from ..inference.backends import load_pipeline
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.configuration_ensemble import DimASQPEnsembleConfig
from ..model.modeling_dimasqp import DimASQPModel
from ..model.modeling_ensemble import DimASQPEnsemble
from ..outputs import claim_folder
from . import folder
from .arguments import DataArguments
from .calibration import SWITCHES, Calibration
from .run import prefixed, read_splits
from .scores import score_split

MAX_MEMBERS = 20


def join(names: Sequence[str]) -> DimASQPEnsemble:
    if not 2 <= len(names) <= MAX_MEMBERS:
        raise InputError(f"an ensemble takes from 2 to {MAX_MEMBERS} models, not {len(names)}")
    pipelines = [load_pipeline(name, backend="torch", precision="fp32") for name in names]
    members = [pipeline.model for pipeline in pipelines]
    for name, member in zip(names, members, strict=True):
        if not isinstance(member, DimASQPModel):
            raise InputError(f"{name} is a {member.config.model_type} model; members must be single quad models")
        if _labels(member.config) != _labels(members[0].config):
            raise InputError(f"{name} and {names[0]} give different kinds of label, so their quads cannot be averaged")
    config = joint_config([member.config for member in members])
    spellings: dict[str, str] = {}
    for category in config.categories:
        if (first := spellings.setdefault(category.lower(), category)) != category:
            raise InputError(f"the members spell one category as {first} and {category}; train them on one spelling")
    ensemble = DimASQPEnsemble(config, members)
    ensemble.tokenizers = [pipeline.tokenizer for pipeline in pipelines]
    return ensemble.eval()


def _labels(config: DimASQPConfig) -> tuple[Any, ...]:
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
    inherited = (*SWITCHES, "scoring", "unlabelled", "descriptions", "max_tokens")
    facts = [config.provenance for config in configs]
    return DimASQPEnsembleConfig(
        members=[config.to_dict() for config in configs],
        categories=list(dict.fromkeys(name for config in configs for name in config.categories)),
        category_head="names" if configs[0].reads_names else "fixed",
        profiles=profiles,
        provenance={
            **{key: _union(fact.get(key, []) for fact in facts) for key in ("terms", "validation_uses")},
            "language": ",".join(_union((fact.get("language") or "").split(",") for fact in facts)),
        },
        **{name: getattr(configs[0], name) for name in inherited},
    )


def _union(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(item for items in lists for item in items if item))


def calibrate_ensemble(
    ensemble: DimASQPEnsemble, train: Sequence[Record], validation: Sequence[Record]
) -> dict[str, float]:
    """Choose its profiles, record that for its card, and return its validation scores."""
    config = ensemble.config
    calibration = Calibration(() if config.reads_names else train, shift_va=True)
    predictions = calibration.apply(ensemble.proposer(ensemble.tokenizers[0]), config, validation)
    scores = score_split(predictions, validation, 3)
    config.provenance |= {
        "decoding": {name: getattr(config, name) for name in SWITCHES},
        "validation": "the validation split",
        "validation_uses": _union([config.provenance["validation_uses"], calibration.uses]),
        "scores": {"validation": scores},
    }
    return scores


def build_ensemble(names: Sequence[str], output: Path, data: DataArguments, overwrite: bool) -> dict[str, Any]:
    """Join, calibrate on the validation split and save. Returns the validation scores.

    Without data, the corpora are those that all members were trained on.
    """
    with claim_folder(output):
        if any(Path(name).exists() and Path(name).samefile(output) for name in names):
            raise InputError(f"{output}: the ensemble would replace one of its members")
        if not overwrite:
            folder.refuse_finished(output)
        ensemble = join(names)
        if not data.dataset_name and not data.validation_file:
            data = replace(data, dataset_name=_shared_dataset(ensemble))
        splits = read_splits(data, with_test=False)
        results = prefixed("eval", calibrate_ensemble(ensemble, splits.get("train", []), splits["validation"]))
        results |= ensemble.config.provenance["decoding"]
        ensemble.config.provenance["dataset"] = None if data.validation_file else data.dataset_name
        with folder.finishing(output, keep_checkpoints=True) as staging:
            ensemble.save_pretrained(staging)
            ensemble.tokenizers[0].save_pretrained(staging)  # a pipeline loads one from here
            (staging / "README.md").write_text(ensemble.model_card(output.resolve().name), encoding="utf-8")
            folder.write_json(staging / "eval_results.json", results)
    return results


def _shared_dataset(ensemble: DimASQPEnsemble) -> str:
    names = {member.config.provenance.get("dataset") for member in ensemble.members}
    if len(names) > 1 or not all(names):
        raise InputError("give --dataset_name or --validation_file, on which to calibrate the ensemble")
    return names.pop()
