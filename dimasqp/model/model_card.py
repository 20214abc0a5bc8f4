"""The model card, written from the config alone so that any copy of a model can publish itself."""

import json
import re
from typing import Any

from .configuration_base import ReviewConfig

CARD = """---
{metadata}
---

{introduction} It was made with dimasqp.

## Use

{needs} After `import dimasqp`, it needs no `trust_remote_code`.

```python
from transformers import pipeline

analyse = pipeline("{task}", model={repo}, trust_remote_code=True)
print(analyse({example}))
```

## Training data and its terms

{terms}

## Scores

{scores}

## Settings

| Setting | Value |
|---|---|
{settings}

{details}"""
EXAMPLE = '"The soup was cold, but the staff were lovely."'
NEEDS = "It needs only `torch` and `transformers`."
METRICS = {
    "cf1": "cF1",
    "cprecision": "cPrecision",
    "crecall": "cRecall",
    "f1": "Exact-match F1",
    "precision": "Precision",
    "recall": "Recall",
    "va_error": "VA error",
}
CAVEATS = {
    "categories": "Its categories were shifted towards their shares of validation data, which flatters that score.",
    "va": "Its valence and arousal were shifted by its typical error on validation data.",
    "refit": "It or a forerunner was also trained on validation data. A run scores that data before training on it.",
}

QUAD_INTRODUCTION = """# Aspect, category, opinion and valence-arousal quads

This model reads a review and returns each opinion in it: the aspect that is judged, its category, the words that
judge it, and their valence and arousal on [1, 9]."""
QUAD_DETAILS = """The threshold and the choice of implicit terms were {calibration}.

## Categories

{categories}

## Limits

- It knows the language, domain and categories of its training data. Elsewhere, label a sample and score it.
- An aspect and its opinion are only paired within one sentence, and each is one unbroken run of words.
- Valence and arousal follow the habits of the training labels. A score ranks quads; it is no calibrated probability.
{unlabelled}"""
PAPER_HEADS = ("position", "span_pair", "span_pair_prior", "opinion_guided")
OWN_HEAD = "Its VA head is its author's own: install dimasqp, and import the file that registers that head first."
QUAD_SETTINGS = ("extractor", "va_head", "prior_weight", "max_tokens", "lowercase")
DECODING_SETTINGS = ("threshold", "implicit_aspects", "implicit_opinions")

TERM_INTRODUCTION = """# Aspect terms

This BiDTree model (Luo et al., 2019) reads a review and returns the things that it judges, with their offsets."""
TERM_DETAILS = """It has no threshold. The validation score is that of {validation}.

## Limits

- It knows the language and domain of its training data. Elsewhere, label a sample and score it.
- It expects trees like those it was trained on. Another parser's may follow another scheme.
- A term is an unbroken run of words, and terms do not overlap.
"""
TERM_SETTINGS = ("parser", "tree_directions", "shared_matrices", "tree_size", "max_tokens", "lowercase")
TREE_EXAMPLE = '"Keys stick", trees={"words": ["Keys", "stick"], "heads": [1, -1], "relations": ["nsubj", "root"]}'


def quad_card(config: ReviewConfig, repo_id: str) -> str:
    facts = config.provenance
    as_trained = {name: getattr(config, name) for name in DECODING_SETTINGS} == facts.get("decoding")
    details = QUAD_DETAILS.format(
        calibration=f"those with the best cF1 on {facts['validation']}"
        if as_trained
        else "not chosen on validation data",
        categories="\n".join(f"- {_plain(label)}" for label in config.categories)
        or "None: its quads have no category.",
        unlabelled="".join(
            f"- It saw no `{part}` labels, so its quads leave that out.\n" for part in config.unlabelled
        ),
    )
    needs = NEEDS if config.va_head in PAPER_HEADS else OWN_HEAD
    words = {"introduction": QUAD_INTRODUCTION, "needs": needs, "example": EXAMPLE, "details": details}
    return _card(config, repo_id, "dimasqp", QUAD_SETTINGS + DECODING_SETTINGS, as_trained, words)


def term_card(config: ReviewConfig, repo_id: str) -> str:
    needs, example = NEEDS, EXAMPLE
    if config.parser:
        needs = f"It needs `torch`, `transformers`, `spacy` and the spaCy model {_plain(config.parser)}."
    elif config.tree_directions != "none":
        needs, example = (
            f"It was trained on its author's own trees, so each text must come with one. {NEEDS}",
            TREE_EXAMPLE,
        )
    details = TERM_DETAILS.format(validation=config.provenance.get("validation", "data that was not recorded"))
    words = {"introduction": TERM_INTRODUCTION, "needs": needs, "example": example, "details": details}
    return _card(config, repo_id, "aspect-terms", TERM_SETTINGS, True, words)


def _card(
    config: ReviewConfig, repo_id: str, task: str, fields: tuple[str, ...], as_trained: bool, words: dict[str, str]
) -> str:
    facts = config.provenance
    settings = facts.get("settings", {}) | {name: getattr(config, name) for name in fields}
    scores = facts.get("scores", {}) if as_trained else {}
    caveats = [CAVEATS[use] for use in facts.get("validation_uses", []) if use in CAVEATS]
    metadata = _metadata(config, repo_id, task, scores)
    return CARD.format(
        metadata="\n".join(f"{key}: {json.dumps(value)}" for key, value in metadata.items()),
        task=task,
        repo=json.dumps(repo_id),
        terms="\n\n".join(facts.get("terms") or ["Not recorded."]),
        scores="\n\n".join([_score_table(scores) if scores else "None are recorded for these settings.", *caveats]),
        settings="\n".join(f"| {name} | {_plain(value)} |" for name, value in settings.items()),
        **words,
    )


def _plain(value: object) -> str:
    """Users' text, such that Markdown and HTML leave it as text."""
    return re.sub(r"[^\w .,#/-]|^\W|(?<![^\W_])_|_(?![^\W_])", lambda match: f"&#{ord(match[0])};", str(value))


def _score_table(scores: dict[str, dict[str, float]]) -> str:
    shown = {name: title for name, title in METRICS.items() if any(name in figures for figures in scores.values())}
    rows = [
        f"| {split} | " + " | ".join(f"{figures[name]:.4f}" if name in figures else "" for name in shown) + " |"
        for split, figures in scores.items()
    ]
    return "\n".join([f"| Split | {' | '.join(shown.values())} |", "|---" * (len(shown) + 1) + "|", *rows])


def _metadata(config: ReviewConfig, repo_id: str, task: str, scores: dict[str, dict[str, float]]) -> dict[str, Any]:
    facts = config.provenance
    dataset, language = facts.get("dataset") or "custom", facts.get("language") or ""
    results = [
        {
            "task": {"type": "token-classification", "name": task},
            "dataset": {"type": dataset, "name": dataset, "split": split},
            "metrics": [
                {"type": key, "name": name, "value": figures[key]} for key, name in METRICS.items() if key in figures
            ],
        }
        for split, figures in scores.items()
    ]
    metadata = {
        "library_name": "transformers",
        "tags": ["dimasqp", "aspect-based-sentiment-analysis", "valence-arousal" if task == "dimasqp" else task],
        "language": language.split(",") if "," in language else language,
        "base_model": (config.to_dict()["encoder_config"] or {}).get("_name_or_path"),
        "datasets": facts.get("dataset") and dataset.split(","),
        "model-index": results and [{"name": repo_id.rpartition("/")[2], "results": results}],
    }
    return {key: value for key, value in metadata.items() if value}
