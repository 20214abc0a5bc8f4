"""The model card, written from the config alone so that any copy of a model can publish itself."""

import json
import re
from typing import Any

from .configuration_dimasqp import DimASQPConfig

CARD = """---
{metadata}
---

# Aspect, category, opinion and valence-arousal quads

This model reads a review and returns each opinion in it: the aspect that is judged, its category, the words that
judge it, and their valence and arousal on [1, 9]. It was made with dimasqp.

## Use

{needs} After `import dimasqp`, it needs no `trust_remote_code`.

```python
from transformers import pipeline

analyse = pipeline("dimasqp", model={repo}, trust_remote_code=True)
print(analyse("The soup was cold, but the staff were lovely."))
```

## Training data and its terms

{terms}

## Scores

{scores}

## Settings

{settings}

{calibration}

## Categories

{categories}

## Limits

- It knows the language, domain and categories of its training data. Elsewhere, label a sample and score it.
- An aspect and its opinion are only paired within one sentence, and each is one unbroken run of words.
- Valence and arousal follow the habits of the training labels. A score ranks quads; it is no calibrated probability.
{unlabelled}"""
PAPER_HEADS = ("position", "span_pair", "span_pair_prior", "opinion_guided")
NEEDS = {
    True: "It needs only `torch` and `transformers`.",
    False: "Its VA head is its author's own: install dimasqp, and import the file that registers that head first.",
}
MODEL_SETTINGS = ("extractor", "va_head", "prior_weight", "max_tokens", "lowercase")
DECODING_SETTINGS = ("threshold", "implicit_aspects", "implicit_opinions")
METRICS = {
    "cf1": "cF1",
    "cprecision": "cPrecision",
    "crecall": "cRecall",
    "f1": "Exact-match F1",
    "va_error": "VA error",
}


def model_card(config: DimASQPConfig, repo_id: str) -> str:
    facts = config.provenance
    decoding = {name: getattr(config, name) for name in DECODING_SETTINGS}
    settings = facts.get("settings", {}) | {name: getattr(config, name) for name in MODEL_SETTINGS} | decoding
    as_trained = decoding == facts.get("decoding")
    scores = facts.get("scores", {}) if as_trained else {}
    calibration = "The threshold and the choice of implicit terms were " + (
        f"those with the best cF1 on {facts['validation']}." if as_trained else "not chosen on validation data."
    )
    return CARD.format(
        metadata="\n".join(f"{key}: {json.dumps(value)}" for key, value in _metadata(config, repo_id, scores).items()),
        needs=NEEDS[config.va_head in PAPER_HEADS],
        repo=json.dumps(repo_id),
        terms="\n\n".join(facts.get("terms") or ["Not recorded."]),
        scores=_score_table(scores) if scores else "None are recorded for these settings.",
        settings="\n".join(
            ["| Setting | Value |", "|---|---|", *(f"| {k} | {_plain(v)} |" for k, v in settings.items())]
        ),
        calibration=calibration,
        categories="\n".join(f"- {_plain(label)}" for label in config.categories)
        or "None: its quads have no category.",
        unlabelled="".join(
            f"- It saw no `{part}` labels, so its quads leave that out.\n" for part in config.unlabelled
        ),
    )


def _plain(value: object) -> str:
    """Users' text, such that Markdown and HTML leave it as text."""
    return re.sub(r"[^\w .,#/-]|^\W|(?<![^\W_])_|_(?![^\W_])", lambda match: f"&#{ord(match[0])};", str(value))


def _score_table(scores: dict[str, dict[str, float]]) -> str:
    rows = [
        f"| {split} | " + " | ".join(f"{figures[name]:.4f}" if name in figures else "" for name in METRICS) + " |"
        for split, figures in scores.items()
    ]
    return "\n".join([f"| Split | {' | '.join(METRICS.values())} |", "|---" * (len(METRICS) + 1) + "|", *rows])


def _metadata(config: DimASQPConfig, repo_id: str, scores: dict[str, dict[str, float]]) -> dict[str, Any]:
    facts = config.provenance
    dataset = facts.get("dataset") or "custom"
    results = [
        {
            "task": {"type": "token-classification", "name": "DimASQP"},
            "dataset": {"type": dataset, "name": dataset, "split": split},
            "metrics": [
                {"type": key, "name": name, "value": figures[key]} for key, name in METRICS.items() if key in figures
            ],
        }
        for split, figures in scores.items()
    ]
    metadata = {
        "library_name": "transformers",
        "tags": ["dimasqp", "aspect-based-sentiment-analysis", "valence-arousal"],
        "language": facts.get("language"),
        "base_model": config.to_dict()["encoder_config"].get("_name_or_path"),
        "datasets": facts.get("dataset") and [dataset],
        "model-index": results and [{"name": repo_id.rpartition("/")[2], "results": results}],
    }
    return {key: value for key, value in metadata.items() if value}
