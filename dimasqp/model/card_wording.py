"""The fixed words of a model card."""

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
