"""The model card, written from the config alone so that any copy of a model can publish itself."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from .card_metadata import METRICS, Result, base_model, card_data, recorded_results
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
{examples}
```

## Training data and its terms

{terms}

## Scores

{scores}

## Settings

{settings}

{details}
"""
EXAMPLE = '"The soup was cold, but the staff were lovely."'
NEEDS = "It needs only `torch` and `transformers`."
CAVEATS = {
    "categories": "Its categories were shifted towards their shares of validation data, which flatters that score.",
    "va": "Its valence and arousal were shifted by its typical error on validation data.",
    "lines": "Its valence and arousal follow lines that were fitted to validation data, which flatters that score.",
    "refit": "It or a forerunner was also trained on validation data. Any validation score is from before that.",
}

QUAD_INTRODUCTION = """# Aspect, category, opinion and valence-arousal quads

This model reads a review and returns each opinion in it as a quad, with {parts}."""
OWN_HEAD = "Its {kind} head is its author's own: install dimasqp, and first import the Python file that registers it."
MEMBERS = "It is an ensemble: it averages the answers of these {count} models, and takes as long as all of them."
PROFILES = """A profile holds one corpus's categories and settings. Choose one with `profile=`; without it,
{default}. Each corpus was scored under its own profile."""
READS_NAMES = """It reads the categories' names, so you can give your own at prediction: `categories=` takes a list of
names, or a dict of names and descriptions. An opinion that fits none gets `other`."""
OWN_CATEGORIES_EXAMPLE = 'categories=["food", "staff", "price"]'
KNOWS_FIXED = "It knows the language, domain and categories of its training data."
KNOWS_NAMES = "It knows the language and domain of its training data, and no score here is for your own categories."
WITHIN_SENTENCE = "only within one sentence"
WITHIN_PASSAGE = "within a passage of whole sentences of up to {tokens} tokens, or in the sentence before that passage"
SCORES = {
    "quad": "A score ranks quads; it is no calibrated probability.",
    "pair": "A score ranks pairs of an aspect and an opinion; it is no calibrated probability.",
    "opinion": "A score ranks how likely there is an opinion at all, whatever its category. It is not calibrated.",
}
UNLABELLED = {
    "aspect": "It saw no aspect labels, so its quads have no aspect.",
    "opinion": "It saw no labels of opinion words, so its quads have none.",
    "arousal": "It saw no arousal labels, so its quads have no arousal.",
    "va": "It saw no valence or arousal labels, so its quads have neither.",
}

RATER_INTRODUCTION = """# Valence and arousal of given aspects

This model reads a text for each aspect that you name, and rates its valence and arousal on [1, 9]."""
RATER_EXAMPLE = f'{EXAMPLE}, aspects=["soup", "staff"]'
RATER_LIMITS = """## Limits

- It knows the language and domain of its training data. Elsewhere, label a sample and score it.
- It finds no aspects, and rates any that it is given, whether or not the text judges it.
- An aspect that a text judges twice gets one rating. Ratings follow the habits of the training labels."""

TERM_INTRODUCTION = """# Aspect terms

This BiDTree model (Luo et al., 2019) reads a review and returns the things that it judges, with their offsets."""
TERM_DETAILS = """It has no threshold. It was validated on {validation}.

## Limits

- It knows the language and domain of its training data. Elsewhere, label a sample and score it.
- It expects trees like those it was trained on. Another parser's may follow another scheme.
- A term is an unbroken run of words, and terms do not overlap."""
TREE_EXAMPLE = '"Keys stick", trees={"words": ["Keys", "stick"], "heads": [1, -1], "relations": ["nsubj", "root"]}'


BUILT_IN_VA_HEADS = ("position", "span_pair", "span_pair_prior", "opinion_guided")
BUILT_IN_CATEGORY_HEADS = ("fixed", "names", "points")
HEAD_SETTINGS = ("extractor", "category_head", "va_head")
QUAD_SETTINGS = (*HEAD_SETTINGS, "prior_weight", "max_tokens", "passage_tokens", "lowercase")
DECODING_SETTINGS = ("threshold", "implicit_aspects", "implicit_opinions")
RATER_SETTINGS = ("max_tokens", "lowercase", "va_lines")
TERM_SETTINGS = ("parser", "tree_directions", "shared_matrices", "tree_size", "max_tokens", "lowercase")


def quad_card(config: ReviewConfig, repo_id: str) -> str:
    """For a single model or an ensemble, whose own config says nothing of encoders and heads."""
    members, facts = config.member_configs(), config.provenance
    as_trained = {name: getattr(config, name) for name in DECODING_SETTINGS} == facts.get("decoding")
    results = recorded_results(config) if as_trained else []
    if not as_trained:
        chosen = "not chosen on validation data"
    elif facts.get("settings_from_members"):
        chosen = "taken from its members"
    else:
        chosen = f"those with the best cF1 on {facts.get('validation')}"

    details = [f"The threshold and the choice of implicit terms were {chosen}."]
    calls = [EXAMPLE]
    if config.is_ensemble:
        details += _members_section(members, HEAD_SETTINGS)
    if config.profiles:
        details += _profiles_section(config)
        calls.append(f"{EXAMPLE}, profile={json.dumps(next(iter(config.profiles)))}")
    if config.reads_names:
        calls.append(f"{EXAMPLE}, {OWN_CATEGORIES_EXAMPLE}")
    details += [*_categories_section(config), "## Limits", _bullets(_quad_limits(config, members))]
    fields = DECODING_SETTINGS if config.is_ensemble else QUAD_SETTINGS + DECODING_SETTINGS
    return CARD.format(
        introduction=QUAD_INTRODUCTION.format(parts=_parts_of_a_quad(config)),
        needs=_quad_needs(members),
        details="\n\n".join(details),
        **_shared_parts(config, repo_id, "dimasqp", calls, results, fields),
    )


def rater_card(config: ReviewConfig, repo_id: str) -> str:
    """For a single rater or an ensemble of them."""
    details = _members_section(config.member_configs(), ()) if config.is_ensemble else []
    if config.profiles:
        rows = [[name, config.lines(name)] for name in config.profiles]
        details += [*_profiles_heading(config), _table(["Profile", "va_lines"], rows)]
    fields = ("va_lines",) if config.is_ensemble else RATER_SETTINGS
    return CARD.format(
        introduction=RATER_INTRODUCTION,
        needs=NEEDS,
        details="\n\n".join([*details, RATER_LIMITS]),
        **_shared_parts(config, repo_id, "dimasqp", [RATER_EXAMPLE], recorded_results(config), fields),
    )


def term_card(config: ReviewConfig, repo_id: str) -> str:
    needs, call = NEEDS, EXAMPLE
    if config.parser:
        needs = f"It needs `torch`, `transformers`, `spacy` and the spaCy model {_plain(config.parser)}."
    elif config.tree_directions != "none":
        needs = f"It was trained on its author's own trees, so each text must come with one. {NEEDS}"
        call = TREE_EXAMPLE
    return CARD.format(
        introduction=TERM_INTRODUCTION,
        needs=needs,
        details=TERM_DETAILS.format(validation=config.provenance.get("validation", "data that was not recorded")),
        **_shared_parts(config, repo_id, "aspect-terms", [call], recorded_results(config), TERM_SETTINGS),
    )


def _shared_parts(
    config: ReviewConfig,
    repo_id: str,
    task: str,
    calls: Sequence[str],
    results: Sequence[Result],
    fields: Sequence[str],
) -> dict[str, str]:
    facts = config.provenance
    settings = facts.get("settings", {}) | {name: getattr(config, name) for name in fields}
    caveats = [CAVEATS[use] for use in facts.get("validation_uses", []) if use in CAVEATS]
    return {
        "metadata": card_data(config, repo_id, task, results).to_yaml(),
        "task": task,
        "repo": json.dumps(repo_id),
        "examples": "\n".join(f"print(analyse({call}))" for call in calls),
        "terms": "\n\n".join(facts.get("terms") or ["Not recorded."]),
        "scores": "\n\n".join([_score_table(results), *caveats]),
        "settings": _table(["Setting", "Value"], settings.items()),
    }


def _score_table(results: Sequence[Result]) -> str:
    if not results:
        return "None are recorded for these settings."
    shown = [name for name in METRICS if any(name in result.figures for result in results)]
    rows = []
    for split, corpus, figures in results:
        cells = [f"{figures[name]:.4f}" if name in figures else "" for name in shown]
        rows.append([f"{split}, {corpus}" if corpus else split, *cells])
    return _table(["Split", *(METRICS[name] for name in shown)], rows)


def _parts_of_a_quad(config: ReviewConfig) -> str:
    missing = {*config.unlabelled, *(["arousal"] if "va" in config.unlabelled else [])}
    if not (config.categories or config.reads_names):
        missing.add("category")
    parts = {
        "aspect": "the aspect that is judged",
        "category": "its category",
        "opinion": "the words that judge it",
        "va": "valence on [1, 9]",
        "arousal": "arousal on [1, 9]",
    }
    return ", ".join(words for part, words in parts.items() if part not in missing) + " and a score"


def _quad_needs(members: Sequence[ReviewConfig]) -> str:
    own = []
    if any(member.va_head not in BUILT_IN_VA_HEADS for member in members):
        own.append(OWN_HEAD.format(kind="VA"))
    if any(member.category_head not in BUILT_IN_CATEGORY_HEADS for member in members):
        own.append(OWN_HEAD.format(kind="category"))
    return " ".join(own) or NEEDS


def _members_section(members: Sequence[ReviewConfig], shown: Sequence[str]) -> list[str]:
    rows = []
    for member in members:
        facts = member.provenance
        settings = facts.get("settings", {})
        encoder = base_model(member) or f"a {member.encoder_config.model_type} model"
        heads = [getattr(member, name) for name in shown]
        rows.append([encoder, *heads, facts.get("dataset") or "not recorded", settings.get("seed", "not recorded")])
    table = _table(["Encoder", *shown, "Data", "Seed"], rows)
    return ["## Members", MEMBERS.format(count=len(members)), table]


def _profiles_heading(config: ReviewConfig) -> list[str]:
    default = f"that of {_plain(config.default_profile)} holds" if config.default_profile else "the settings above hold"
    return ["## Profiles", PROFILES.format(default=default)]


def _profiles_section(config: ReviewConfig) -> list[str]:
    rows = []
    for name in config.profiles:
        profile = config.profile(name)
        categories = config.categories if profile.categories is None else profile.categories
        rows.append([name, len(categories), *(getattr(profile, setting) for setting in DECODING_SETTINGS)])
    return [*_profiles_heading(config), _table(["Profile", "Categories", *DECODING_SETTINGS], rows)]


def _categories_section(config: ReviewConfig) -> list[str]:
    listed = _bullets(map(_plain, config.categories))
    if config.reads_names:
        return ["## Categories", READS_NAMES, *(["Without that argument, they are:", listed] if listed else [])]
    return ["## Categories", listed or "None: its quads have no category."]


def _quad_limits(config: ReviewConfig, members: Sequence[ReviewConfig]) -> list[str]:
    passage_tokens = max(member.passage_tokens for member in members)
    reach = WITHIN_PASSAGE.format(tokens=passage_tokens) if passage_tokens else WITHIN_SENTENCE
    limits = [
        f"{KNOWS_NAMES if config.reads_names else KNOWS_FIXED} Elsewhere, label a sample and score it.",
        f"An opinion is paired with its aspect {reach}. Each is one unbroken run of words.",
        SCORES[config.scoring],
    ]
    if "va" not in config.unlabelled:
        limits.append("Its ratings follow the habits of the training labels.")
    return limits + [UNLABELLED[part] for part in config.unlabelled]


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _table(header: Sequence[str], rows: Iterable[Iterable[Any]]) -> str:
    lines = [header, ["---"] * len(header), *([_plain(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _plain(value: object) -> str:
    """Users' text, such that Markdown and HTML leave it as text."""
    return re.sub(r"[^\w .,#/-]|^\W|(?<![^\W_])_|_(?![^\W_])", lambda match: f"&#{ord(match[0])};", str(value))
