"""The metadata at the top of a model card. The Hub refuses a whole commit for one value that breaks its rules."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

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


class Result(NamedTuple):
    split: str
    corpus: str | None  # `None` for the whole split
    figures: dict[str, float]


def split_names(listed: str | None) -> list[str]:
    """The distinct names in `a,b`."""
    return list(dict.fromkeys(filter(None, map(str.strip, (listed or "").split(",")))))


def recorded_results(config: ReviewConfig) -> list[Result]:
    """Each split's scores, and then each corpus's, which training records as `eng_laptop_cf1`."""
    corpora = dict.fromkeys([*split_names(config.provenance.get("dataset")), *getattr(config, "profiles", ())])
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
    is_refitted_ensemble = hasattr(config, "members") and "refit" in facts.get("validation_uses", [])
    is_training_data = facts.get("validation", "").startswith(ON_TRAINING_DATA)
    return is_training_data or (is_refitted_ensemble and not facts.get("scored_before_refit"))


def base_model(config: ReviewConfig) -> str | None:
    """The encoder's name on the Hub, unless it came from a folder."""
    return (config.to_dict()["encoder_config"] or {}).get("_name_or_path")


def front_matter(
    config: ReviewConfig, members: Sequence[ReviewConfig], repo_id: str, task: str, results: Sequence[Result]
) -> str:
    """`members` are the configs that were trained: those of an ensemble's members, or else `config` alone."""
    language_tags = [tag for tag in split_names(config.provenance.get("language")) if LANGUAGE.fullmatch(tag)]
    language_tags = [tag.replace("_", "-") for tag in language_tags]
    corpora = [name for member in members for name in split_names(member.provenance.get("dataset"))]
    index = [_index_entry(result, config, task) for result in results]
    tags = ["dimasqp", "aspect-based-sentiment-analysis"]
    if task != "dimasqp":
        tags.append(task)
    elif not {"va", "arousal"} & set(config.unlabelled):
        tags.append("valence-arousal")
    metadata = {
        "library_name": "transformers",
        "tags": tags,
        "language": _one_or_several(tag.partition("-")[0].lower() for tag in language_tags),
        "language_bcp47": [tag for tag in language_tags if "-" in tag],
        "base_model": _one_or_several(filter(None, map(base_model, members))),
        "datasets": list(dict.fromkeys(filter(HUB_NAME.fullmatch, corpora))),
        "model-index": index and [{"name": repo_id.rpartition("/")[2], "results": index}],
    }
    return "\n".join(metadata_line(key, value) for key, value in metadata.items() if value)


def add_tags(card: str, tags: Iterable[str]) -> str:
    def extended(match: re.Match[str]) -> str:
        return metadata_line("tags", list(dict.fromkeys([*json.loads(match[1]), *tags])))

    return re.sub(r"^tags: (.*)", extended, card, count=1, flags=re.MULTILINE)


def metadata_line(key: str, value: Any) -> str:
    return f"{key}: {json.dumps(value, ensure_ascii=False, default=str)}"


def _one_or_several(names: Iterable[str]) -> str | list[str]:
    distinct = list(dict.fromkeys(names))
    return distinct[0] if len(distinct) == 1 else distinct


def _index_entry(result: Result, config: ReviewConfig, task: str) -> dict[str, Any]:
    name = result.corpus or ", ".join(split_names(config.provenance.get("dataset"))) or "custom"
    return {
        "task": {"type": "token-classification", "name": task},
        "dataset": {"type": re.sub(r"[^\w.-]+", "-", name, flags=re.ASCII), "name": name, "split": result.split},
        "metrics": [{"type": key, "name": METRICS[key], "value": value} for key, value in result.figures.items()],
    }
