"""Incidents that no theme holds by itself, found by words that reviews suddenly use in complaining, such as "iOS"."""

import re
from collections import Counter
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from ..columns import tidy
from ..highlighting import excerpt
from ..opinions import Integers
from ..periods import Calendar
from ..reviews import Reviews
from ..tallies import Tally
from ..themes import words_of
from .alerts import FEWEST, WORDS, find_spikes
from .quotes import quote_text

COMMON = 0.1  # of the usual reviews; a word in more of them says little of what has happened
MOST_WORDS = 3  # of one burst
MOST_BURSTS = 3
CANDIDATES = 500  # opinions that may give a burst its name
DIGIT_AFTER_WORD = re.compile(r"\d(?<=[^\W\d]{3}\d)")
LONGEST_NAME = 10  # words


class Burst(NamedTuple):
    tally: Tally  # of the complaining reviews that use any of the words
    words: list[str]


def distinct_words(text: str) -> set[str]:
    """A number is a word of its own, so that "iOS13" and "iOS 13" are alike."""
    return set(words_of(DIGIT_AFTER_WORD.sub(lambda digit: f" {digit[0]}", text)))


def words_among(wanted: set[str], text: str) -> set[str]:
    """Most texts hold none of them even as part of a word, which is quickly seen."""
    letters = text.lower().replace("'", "")
    return wanted & distinct_words(text) if not text.isascii() or any(word in letters for word in wanted) else set()


def is_mostly_in(reviews: set[int], others: set[int]) -> bool:
    return 2 * len(reviews & others) >= len(reviews)


class Wording:
    """Which words the reviews use in the leading period, and usually. All count, since a model misses complaints."""

    def __init__(self, reviews: Reviews, calendar: Calendar) -> None:
        self.reviews, self.calendar, periods = reviews, calendar, reviews.columns.period_numbers
        self.complaints = reviews.opinions.on_side("complaint")
        self.complaining = np.unique(reviews.opinions.review[self.complaints])
        self.usual = calendar.before(calendar.lead)
        self.sizes = np.bincount(periods, minlength=len(calendar.periods) + 1)[:-1]
        self.latest = {review: self._words(review) for review in np.flatnonzero(periods == calendar.lead).tolist()}
        self.uses: list[Counter[str]] = [Counter() for _ in calendar.periods]
        for review in np.flatnonzero((self.usual.start <= periods) & (periods <= calendar.lead)).tolist():
            self.uses[periods[review]].update(self.latest.get(review) or self._words(review))
        self.usual_uses = sum(self.uses[self.usual], Counter())

    def _words(self, review: int) -> set[str]:
        return distinct_words(self.reviews.record(review).text)

    def _usual_share(self, word: str) -> float:
        return (self.usual_uses[word] + 1) / (self.sizes[self.usual].sum() + 1)

    def _surprise(self, word: str, count: int, among: int) -> float:
        """The word's term in the divergence of some reviews from the usual ones."""
        return count * max(0, log(count / among / self._usual_share(word))) if count else 0

    def _spiking(self) -> list[str]:
        """The most surprising first."""
        latest = self.uses[self.calendar.lead]
        totals, most = latest + self.usual_uses, COMMON * self.sizes[self.usual].sum()
        words = sorted(word for word, n in totals.items() if n >= FEWEST and self.usual_uses[word] <= most)
        counts = np.array([[uses.get(word, 0) for uses in self.uses] for word in words], dtype=int)
        scan = find_spikes(counts.reshape(-1, len(self.sizes)), self.sizes, self.calendar, False, WORDS)
        spiking = [words[spike.theme] for spike in scan.spikes if words[spike.theme].strip()]
        return sorted(spiking, key=lambda word: -self._surprise(word, latest[word], len(self.latest)))

    def bursts(self, told: set[int]) -> list[Burst]:
        """Words that mostly stand in the same reviews are one burst. `told` are the reviews behind other alerts."""
        incidents: list[tuple[list[str], set[int]]] = []
        complaining = set(self.complaining.tolist())
        for word in self._spiking():
            using = {review for review, words in self.latest.items() if word in words}
            if not is_mostly_in(using, complaining) or len(using := using & complaining) < FEWEST:
                continue
            if not is_mostly_in(using, told.union(*(known for _, known in incidents))):
                incidents.append(([word], using))
                continue
            for words, known in incidents:
                if len(words) < MOST_WORDS and is_mostly_in(using, known):
                    words.append(word)
                    known.update(using)
                    break
        if not (found := incidents[:MOST_BURSTS]):
            return []
        wanted = {word for words, _ in found for word in words}
        used = [words_among(wanted, self.reviews.record(review).text) for review in self.complaining.tolist()]
        bursts = [
            self._burst(words, latest, self.complaining[[not each.isdisjoint(words) for each in used]])
            for words, latest in found
        ]
        return list({burst.tally.name: burst for burst in reversed(bursts)}.values())

    def _burst(self, words: list[str], latest: set[int], every: Integers) -> Burst:
        opinions = self.reviews.opinions
        rows = self.complaints[np.isin(opinions.review[self.complaints], list(latest))][:CANDIDATES]
        near = rows[[self._is_near(row, words) for row in rows.tolist()]]
        name = self._name(rows, latest) or ", ".join(words)
        return Burst(Tally("words", "complaint", name, "", True, near if len(near) else rows, every), words)

    def _is_near(self, row: int, words: list[str]) -> bool:
        opinions = self.reviews.opinions
        pieces = excerpt(self.reviews.record(opinions.review[row]).text, opinions.quad(row))
        return not distinct_words(quote_text({"pieces": pieces})).isdisjoint(words)

    def _name(self, rows: Integers, latest: set[int]) -> str:
        """The complaint that has most of what sets these reviews apart, for its length."""
        uses = Counter(word for review in latest for word in self.latest[review])
        opinions = self.reviews.opinions
        terms = zip(opinions.written_aspect.at(rows), opinions.written_opinion.at(rows), strict=True)
        said = (opinion if aspect in opinion else f"{aspect} {opinion}" for aspect, opinion in terms)
        phrases = [tidy(phrase) for phrase in said if 0 < len(phrase.split()) <= LONGEST_NAME]

        def telling(phrase: str) -> float:
            words = sorted(distinct_words(phrase))
            return sum(self._surprise(word, uses[word], len(latest)) for word in words) / sqrt(len(words))

        return max(phrases, key=telling, default="")
