"""Names for themes and for groups of them, in the reviewers' own words."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
import regex

from ..model.vectors import filing_logits
from .opinions import PAUSE, Model, Opinion, Opinions

LONGEST = 6  # words of a name
WORD = regex.compile(r"(?V1)[\p{Han}\p{Hiragana}\p{Katakana}]{1,2}|[\w'’]+")
EDGES = " \"'“”‘’.,;:!?()[]-–—*"
STEM = 5  # letters by which words are compared, in any language
CHANCE = 2  # a word must be this many times as common in a theme as elsewhere, to be worth anything
ODD = 0.05  # a word that fewer of a theme's opinions have belongs to one review's story
ODDITY = 0.15  # what each such word takes off a name
SMOOTHING = 20  # opinions, for a file that has few outside a theme
TELLING, RARE = 0.3, 0.03  # the least worth of a word that may end a name, and its greatest share elsewhere
FREQUENT_ASPECTS = 40  # that may name a category
SPOKEN, LOOKED_AT = 0.2, 50  # the least share of a theme's most central opinions that have its category's aspect
OWN_WORD = 5.0  # the logits that an aspect gains where they all have it
LEAST_GAIN = 0.1  # in logits, for each opinion, that a further category must bring
MOST_CATEGORIES = 14


def stems_of(text: str) -> set[str]:
    return {word.replace("’", "'")[:STEM] for word in WORD.findall(text.casefold())}


def phrases_of(opinion: Opinion, is_telling: Callable[[str], bool]) -> list[str]:
    """Short wordings of the point: both terms, as they stand or joined, or one with the words up to a telling one."""
    if not opinion.terms:
        return []
    text, terms = opinion.text, sorted(opinion.terms)
    (start, _), (_, end) = terms[0], terms[-1]
    phrases = [text[start:end]]
    if len(terms) == 1:
        rest = PAUSE.split(text[end : opinion.sentence[1]] + " ")[0]
        phrases += [text[start : end + word.end()] for word in WORD.finditer(rest) if is_telling(word[0])]
    elif PAUSE.search(phrases[0]) or len(WORD.findall(phrases[0])) > LONGEST:
        phrases = [" ".join(text[slice(*term)] for term in terms)]
    tidied = (" ".join(phrase.split()).strip(EDGES).lower().replace("’", "'") for phrase in phrases)
    return [phrase for phrase in dict.fromkeys(tidied) if 0 < len(WORD.findall(phrase)) <= LONGEST]


class Vocabulary:
    """How many of a side's opinions use each word."""

    def __init__(self, opinions: Opinions) -> None:
        self.opinions = opinions
        self.words = [stems_of(opinion.excerpt) for opinion in opinions.items]
        self.uses = Counter(word for own in self.words for word in own)

    def telling_phrases(self, rows: Iterable[int], sources: Iterable[int]) -> dict[str, float]:
        """The phrases of `sources`, best first, by how much commoner their words are in `rows` than elsewhere."""
        rows = list(rows)
        inside = Counter(word for row in rows for word in self.words[row])
        rare = max(RARE * len(self.words), 2)

        def worth(word: str) -> float:
            share = (inside[word] - 1) / len(rows)
            elsewhere = (self.uses[word] - inside[word] + 1) / (len(self.words) - len(rows) + SMOOTHING)
            return math.sqrt(share * max(math.log(share / elsewhere / CHANCE), 0)) if share > 0 else 0.0

        def is_telling(word: str) -> bool:
            own = [stem for stem in stems_of(word) if inside[stem] > 3 and self.uses[stem] - inside[stem] < rare]
            return any(worth(stem) > TELLING for stem in own)

        def is_odd(word: str) -> bool:
            return inside[word] < max(2, ODD * len(rows))

        phrases = Counter[str]()
        for opinion in (self.opinions.items[row] for row in sources):
            phrases.update(phrases_of(opinion, is_telling))
            has_odd_aspect = len(opinion.terms) == 2 and all(map(is_odd, stems_of(opinion.quad.get("aspect") or "")))
            if has_odd_aspect and ODD * len(rows) > 1:
                bare = Opinion(opinion.text, {"opinion_span": opinion.quad["opinion_span"]})
                phrases.update(phrases_of(bare, is_telling))  # of many dishes, "delicious" and not one of them
        scores = {}
        for phrase, count in phrases.items():
            words = sorted(stems_of(phrase))
            oddities = sum(map(is_odd, words))
            value = sum(map(worth, words)) / math.sqrt(len(words) + 2)
            scores[phrase] = value * (1 + math.log(count) / 5) - ODDITY * oddities
        return dict(sorted(scores.items(), key=lambda entry: -entry[1]))


def name_categories(
    themes: Sequence[Opinions], model: Model, usual: Mapping[str, str], is_private: Callable[[str], bool]
) -> list[str]:
    """A category for each theme: few names that fit them all, from the reviews' aspects and the `usual` ones."""
    quotable = (each for own in themes for each in own.items if not is_private(each.text))
    aspects = Counter(" ".join((each.quad.get("aspect") or "").lower().split()) for each in quotable)
    wordy = [
        aspect for aspect, count in aspects.most_common() if count > 2 and regex.fullmatch(r"[\p{L} -]{2,30}", aspect)
    ]
    described = dict(usual) | {aspect: "" for aspect in wordy[:FREQUENT_ASPECTS] if aspect not in (*usual, "other")}
    weights = model.name_weights(described)[:-1]
    fits = np.stack([filing_logits(own.pairs, weights).mean(0) for own in themes])
    floor = fits.min(1)
    for row, own in enumerate(themes):
        words = [stems_of(opinion.excerpt) for opinion in own.items[:LOOKED_AT]]
        for column, name in enumerate(described):
            if name not in usual:  # an aspect names only the themes that speak of it
                share = np.mean([stems_of(name) <= each for each in words])
                fits[row, column] = fits[row, column] + OWN_WORD * share if share >= SPOKEN else floor[row]
    sizes = np.sqrt([len(own) for own in themes])
    chosen: list[int] = []
    best = floor
    while len(chosen) < MOST_CATEGORIES:
        gains = sizes @ np.maximum(fits - best[:, None], 0) / sizes.sum()
        if chosen and gains.max() < LEAST_GAIN:
            break
        chosen.append(int(gains.argmax()))
        best = np.maximum(best, fits[:, chosen[-1]])
    return [list(described)[chosen[column]] for column in fits[:, chosen].argmax(1)]
