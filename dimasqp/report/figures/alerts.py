"""Which themes stand far above their usual share in a period, on a table of counts.

A theme's share wanders from period to period by more than sampling explains. How far is learnt from its earlier
periods and from the other themes' (empirical Bayes). A count is then judged by the beta-binomial tail that this leaves.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

from ..periods import Calendar
from .statistics import MIN_REVIEWS, Floats

FEWEST = 5  # reviews behind an alert
HISTORY = 3  # periods that one needs before it, unless it is the leading one or later
INCIDENT = 2  # periods with an alert that are kept out of what is usual; a third makes them the new usual

WANDERING = np.array([0, 0.1, 0.2, 0.35, 0.5, 0.75, 1.1, 1.6])  # standard deviations of a share's log odds
FIRST_GUESS = 0.4 ** np.arange(len(WANDERING))
ROUNDS = 50

Counts = NDArray[np.int64]


class Bar(NamedTuple):
    ratio: float  # times the usual share, at least; among very many reviews, any small rise is beyond chance
    leading: float  # the chance of a false alert in the leading period, which people come to look at
    others: float  # and in all the others together
    wandering: float  # at most


# The chances add up to under 5%. Among all words, some always have had an incident, which is not to pass for wandering.
THEMES, WORDS = Bar(1.5, 0.03, 0.005, wandering=np.inf), Bar(3, 0.01, 0, wandering=0.5)


class Spike(NamedTuple):
    theme: int
    period: int
    usual: float  # share


class Scan(NamedTuple):
    spikes: list[Spike]
    tested: int  # themes, in the leading period


def beta_shapes(share: Floats, correlation: Floats) -> tuple[Floats, Floats]:
    weight = 1 / np.clip(correlation, 1e-8, 0.9) - 1
    return share * weight, (1 - share) * weight


def wandering(counts: Counts, sizes: Counts, most: float) -> Floats:
    """How likely each of `WANDERING` is for each theme: (themes, spreads), from two arrays of (themes, periods)."""
    if counts.shape[1] < 2:
        return np.tile(WANDERING == 0, (len(counts), 1)).astype(float)
    counts, sizes = counts[:, None], sizes[:, None]
    share = (counts.sum(-1, keepdims=True) + 0.5) / (sizes.sum(-1, keepdims=True) + 1)
    correlation = WANDERING[:, None] ** 2 * share * (1 - share)  # (themes, spreads, 1)
    a, b = beta_shapes(share, correlation)
    fit = (special.betaln(counts + a, sizes - counts + b) - special.betaln(a, b)).sum(-1)
    # The share was fitted to these same counts, which flatters the small spreads (Cox and Reid's adjustment).
    fit -= np.log((sizes / (1 + sizes * correlation)).sum(-1)) / 2
    likelihood = special.softmax(np.where(most >= WANDERING, fit, -np.inf), axis=1)
    prior = guess = FIRST_GUESS / FIRST_GUESS.sum()
    for _ in range(ROUNDS - 1):  # the sum of the themes' posteriors, where the guess counts as one more theme
        prior = prior * (1 / (likelihood @ prior) @ likelihood) + guess
    return likelihood * prior / (likelihood @ prior)[:, None]


def spike_p(count: Counts, size: int, counts: Counts, sizes: Counts, spreads: Floats, brevity: float = 1) -> Floats:
    """The chance of `count` or more in `size` reviews. With no wandering, this is Fisher's exact test, one-sided.

    `counts` and `sizes` are the usual periods', and `brevity` is how many times shorter than those this one is.
    """
    total = sizes.sum(axis=1, keepdims=True)
    share = np.minimum((counts.sum(axis=1, keepdims=True) + 1) / (total + 1), 1 - 1e-9)
    in_the_usual = ((sizes / total) ** 2).sum(axis=1, keepdims=True)  # the part of the wandering that its mean keeps
    correlation = 1 / (total + 2) + WANDERING**2 * share * (1 - share) * (brevity + in_the_usual)
    # SciPy's `sf` would sum each theme's chances in a loop of its own. Here a row is one theme and one lower count.
    starts, theme = count.cumsum() - count, np.repeat(np.arange(len(count)), count)
    lower = np.arange(len(theme)) - starts[theme]
    chances = stats.betabinom.pmf(lower[:, None], size, *beta_shapes(share[theme], correlation[theme]))
    return (spreads * (1 - np.add.reduceat(chances, starts))).sum(axis=1)


def periods_to_test(calendar: Calendar, every_period: bool, bar: Bar) -> Iterator[tuple[int, float]]:
    """Each with its part of the chance of a false alert, in the order of time."""
    indices = range(min(HISTORY, calendar.lead), len(calendar.periods))
    if calendar.against or not every_period:
        indices = range(calendar.lead, calendar.lead + 1)
    for index in indices:
        yield index, bar.leading if index == calendar.lead else bar.others / (len(indices) - 1)


def find_spikes(counts: Counts, sizes: Counts, calendar: Calendar, every_period: bool, bar: Bar = THEMES) -> Scan:
    """`counts` has each theme's reviews in each of the calendar's periods, and `sizes` all reviews."""
    spiked = np.zeros(counts.shape, dtype=bool)
    spikes, tested_in_lead = [], 0
    for index, alpha in periods_to_test(calendar, every_period, bar):
        before = calendar.before(index)
        is_incident = spiked[:, before] & (spiked[:, before].sum(axis=1, keepdims=True) <= INCIDENT)
        usual_counts, usual_sizes = counts[:, before] * ~is_incident, sizes[before] * ~is_incident
        count, size = counts[:, index], int(sizes[index])
        tested = (count + usual_counts.sum(axis=1) >= FEWEST) & (usual_sizes.sum(axis=1) >= MIN_REVIEWS)
        if size < FEWEST:
            continue
        if index == calendar.lead:
            tested_in_lead = int(tested.sum())
        usual = usual_counts.sum(axis=1) / np.maximum(usual_sizes.sum(axis=1), 1)
        high = tested & (count >= FEWEST) & (count / size >= bar.ratio * usual)
        if not high.any():
            continue
        usual_days = np.median([period.days for period in calendar.periods[before]])
        brevity = max(1, usual_days / calendar.days_covered(calendar.periods[index]))
        spreads = wandering(usual_counts[tested], usual_sizes[tested], bar.wandering)[high[tested]]
        p = spike_p(count[high], size, usual_counts[high], usual_sizes[high], spreads, brevity)
        every_p = np.pad(p.clip(0, 1), (0, tested.sum() - len(p)), constant_values=1)
        spiked[high, index] = stats.false_discovery_control(every_p)[: len(p)] <= alpha
        spikes += [Spike(int(theme), index, usual[theme]) for theme in np.flatnonzero(spiked[:, index])]
    return Scan(spikes, tested_in_lead)
