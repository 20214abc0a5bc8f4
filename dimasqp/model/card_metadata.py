"""The metadata at the top of a model card. The Hub refuses a whole commit for one value that breaks its rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from huggingface_hub import EvalResult, ModelCardData

from .configuration_base import HUB_NAME, ReviewConfig

METRICS = {
    "cf1": "cF1",
    "cprecision": "cPrecision",
    "crecall": "cRecall",
    "f1": "Exact-match F1",
    "precision": "Precision",
    "recall": "Recall",
    "va_error": "VA error",
    "triplet_cf1": "cF1 of triplets",
    "rmse_va": "RMSE of VA",
    "pcc_v": "Valence correlation",
    "pcc_a": "Arousal correlation",
}
ON_TRAINING_DATA = "the training data itself"  # a model's `validation`, where it had no other
# An ISO 639 code or one of the Hub's two words, and then perhaps a script or region, as in `pt-BR`.
LANGUAGE = re.compile(r"([a-z]{2,3}|multilingual|code)([-_][a-z0-9]{2,8})*", re.IGNORECASE | re.ASCII)
# The tag for each phrase in a corpus's terms of use.
TERMS_TAGS = {
    "DimABSA": "trained-on-dimabsa",
    "research use only": "research-use-only",
    "may not be redistributed": "data-not-redistributable",
    "model-labelled": "trained-on-synthetic-data",
}


class Result(NamedTuple):
    split: str
    corpus: str | None  # `None` for the whole split
    figures: dict[str, float]


def recorded_results(config: ReviewConfig) -> list[Result]:
    """Each split's scores, and then each corpus's, which training records as `eng_laptop_cf1`."""
    corpora = dict.fromkeys([*config.corpora, *getattr(config, "profiles", ())])
    results = []
    for split, scores in config.provenance.get("scores", {}).items():
        if split == "validation" and _was_trained_on_validation(config):
            continue
        for corpus in (None, *corpora) if len(corpora) > 1 else (None,):
            prefix = f"{corpus}_" if corpus else ""
            if figures := {name: scores[prefix + name] for name in METRICS if prefix + name in scores}:
                results.append(Result(split, corpus, figures))
    return results


def _was_trained_on_validation(config: ReviewConfig) -> bool:
    """Older checkpoints recorded such scores."""
    facts = config.provenance
    is_refitted_ensemble = config.is_ensemble and config.was_refitted
    is_training_data = facts.get("validation", "").startswith(ON_TRAINING_DATA)
    return is_training_data or (is_refitted_ensemble and not facts.get("scored_before_refit"))


def base_model(config: ReviewConfig) -> str | None:
    """The encoder's name on the Hub, unless it came from a folder."""
    return (config.to_dict()["encoder_config"] or {}).get("_name_or_path")


def terms_tags(config: ReviewConfig) -> list[str]:
    terms = " ".join(config.provenance.get("terms", []))
    return [tag for phrase, tag in TERMS_TAGS.items() if phrase in terms]


def card_data(config: ReviewConfig, repo_id: str, task: str, results: Sequence[Result]) -> ModelCardData:
    members = config.member_configs()
    language_tags = [tag.replace("_", "-") for tag in config.languages if LANGUAGE.fullmatch(tag)]
    corpora = [name for member in members for name in member.corpora if HUB_NAME.fullmatch(name)]
    tags = ["dimasqp", "aspect-based-sentiment-analysis"]
    if task != "dimasqp":
        tags.append(task)
    elif not {"va", "arousal"} & set(config.unlabelled):
        tags.append("valence-arousal")
    return ModelCardData(
        library_name="transformers",
        tags=tags + terms_tags(config),
        language=_one_or_several(tag.partition("-")[0].lower() for tag in language_tags),
        language_bcp47=[tag for tag in language_tags if "-" in tag] or None,
        base_model=_one_or_several(filter(None, map(base_model, members))),
        datasets=list(dict.fromkeys(corpora)) or None,
        model_name=repo_id.rpartition("/")[2] if results else None,
        eval_results=[figure for result in results for figure in _eval_results(result, config, task)] or None,
    )


def _one_or_several(names: Iterable[str]) -> str | list[str] | None:
    distinct = list(dict.fromkeys(names))
    return distinct[0] if len(distinct) == 1 else distinct or None


def _eval_results(result: Result, config: ReviewConfig, task: str) -> Iterator[EvalResult]:
    dataset = result.corpus or ", ".join(config.corpora) or "custom"
    for metric, value in result.figures.items():
        yield EvalResult(
            task_type="token-classification",
            task_name=task,
            dataset_type=re.sub(r"[^\w.-]+", "-", dataset, flags=re.ASCII),
            dataset_name=dataset,
            dataset_split=result.split,
            metric_type=metric,
            metric_name=METRICS[metric],
            metric_value=value,
        )
