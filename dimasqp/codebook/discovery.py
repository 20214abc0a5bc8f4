"""Finding the themes that a codebook lacks, each with a name, examples and a category."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

import numpy as np

from ..data.codebook import MAX_ITEMS, MAX_THEMES, RESERVED, Codebook, Theme
from ..data.sides import PLAIN_DISLIKING, PLAIN_LIKING
from ..loading.shipped import default_categories
from ..model.vectors import filing_logits, unit
from .clustering import find_clusters
from .filing import NEAREST, NONE, OVERALL, Filer, Filing
from .naming import Vocabulary, name_categories
from .opinions import THEMED_SIDES, Opinions, read_alone

PLAIN = {"complaint": PLAIN_DISLIKING, "praise": PLAIN_LIKING}
PLAIN_SHARE = 0.5  # of a cluster's opinions are verdicts on the whole, if it is plain
FEWEST_REVIEWS, FEWEST_BESIDE = 3, 5  # of a theme, and of one that is found beside others
LEAST_SHARE = 0.003  # of a side's opinions
CLAIMING = 1 / 3  # of a theme's examples lie in a cluster, if the cluster is that theme
CANDIDATES, EXAMPLES, NAMES = 8, 6, 5  # for a cluster: examples tried and kept, and names tried
POOL = 200  # of a cluster's opinions, from which those are taken
WORDING = 0.7  # the weight of a name's words beside its meaning
RIGHT_SIDE = 0.2  # and of its being on the theme's side
SUITING = 1.25  # the logits by which a theme's category beats `other`, if it suits the theme

IsPrivate = Callable[[str], bool]


@dataclass
class Cluster:
    number: int
    side: str
    members: Opinions  # the most central first
    is_plain: bool
    category: int | None  # among a filer's
    names: list[str] = field(default_factory=list)  # from best to worst
    examples: list[str] = field(default_factory=list)


def with_found_themes(sample: Opinions | None, filer: Filer, is_private: IsPrivate, are_new: bool = False) -> Codebook:
    """The filer's codebook and the themes that it lacks. No example or name comes from a text that `is_private`.

    Those that `are_new` are only proposed, beside a user's themes.
    """
    codebook = copy.deepcopy(filer.codebook)
    clusters: list[Cluster] = []
    for side in THEMED_SIDES:
        if sample and (sample.sides == side).sum() >= FEWEST_REVIEWS:
            clusters += Search(sample[sample.sides == side], side, filer, is_private).found()
    count = len(list(codebook.themes()))
    clusters = clusters[: MAX_THEMES - count]
    for cluster, category in zip(clusters, _categories(clusters, filer, is_private), strict=True):
        names = [name for name in cluster.names if name not in RESERVED]
        if free := [name for name in names if not codebook.theme(name, cluster.side)]:
            codebook.category(category).themes.append(Theme(free[0], cluster.side, cluster.examples, new=are_new))
    if not codebook.categories:
        codebook.category(OVERALL)
    if not filer.codebook.categories:
        for each in codebook.categories:
            each.description = default_categories().get(each.name, "")
    if sample and count and clusters:
        _drop_idle_themes(sample, replace(filer, codebook=codebook), filer.codebook)
    return codebook


def _categories(clusters: list[Cluster], filer: Filer, is_private: IsPrivate) -> list[str]:
    if filer.codebook.categories:
        return [filer.categories[cluster.category or 0].name for cluster in clusters]
    specific = [cluster.members for cluster in clusters if not cluster.is_plain]
    usual = {name: about for name, about in default_categories().items() if name != OVERALL}
    names = iter(name_categories(specific, filer.model, usual, is_private) if specific else [])
    return [OVERALL if cluster.is_plain else next(names) for cluster in clusters]


def _drop_idle_themes(sample: Opinions, filer: Filer, before: Codebook) -> None:
    """Those just found whose opinions stay with the themes that were there `before`."""
    places = filer(sample).places
    for number, place in enumerate(filer.places):
        is_found = place.theme and place.side and not before.theme(place.theme.name, place.side)
        if (
            place.theme
            and is_found
            and not _is_enough(sample[places == number], sample.sides == place.side, FEWEST_BESIDE)
        ):
            filer.categories[place.category].themes.remove(place.theme)


def _is_enough(members: Opinions, is_on_side: np.ndarray, fewest: int = FEWEST_REVIEWS) -> bool:
    return len({opinion.text for opinion in members.items}) >= max(fewest, LEAST_SHARE * is_on_side.sum())


@dataclass
class Search:
    """Among the opinions of one side."""

    opinions: Opinions
    side: str
    filer: Filer
    is_private: IsPrivate

    @cached_property
    def filing(self) -> Filing | None:
        return self.filer(self.opinions) if self.filer.codebook.categories else None

    @cached_property
    def rows(self) -> list[np.ndarray]:
        """Of each cluster."""
        return find_clusters(self.opinions.meanings, self.filing.categories if self.filing else None)

    @cached_property
    def _middle(self) -> np.ndarray | float:
        return self.opinions.meanings.mean(0) if len(self.rows) > 1 else 0.0

    @cached_property
    def _centres(self) -> np.ndarray:
        return unit(np.stack([self.opinions.meanings[rows].mean(0) for rows in self.rows]) - self._middle)

    def closeness(self, opinions: Opinions) -> np.ndarray:
        """`[N, clusters]`."""
        return unit(opinions.meanings - self._middle) @ self._centres.T

    def found(self) -> list[Cluster]:
        """Those that can be put into words, with the plain ones as one."""
        clusters = list(self._unclaimed())
        self._word(clusters)
        clusters = [cluster for cluster in clusters if cluster.examples]
        plain = [cluster for cluster in clusters if cluster.is_plain]
        examples = [text for cluster in plain for text in cluster.examples][:MAX_ITEMS]
        merged = [replace(cluster, names=[PLAIN[self.side]], examples=examples) for cluster in plain[:1]]
        return [cluster for cluster in clusters if not cluster.is_plain] + merged

    def _unclaimed(self) -> Iterator[Cluster]:
        usual = default_categories()
        defaults = filing_logits(self.opinions.pairs, self.filer.model.name_weights(usual)).argmax(1)
        for number, rows in enumerate(self.rows):
            category = int(np.bincount(self.filing.categories[rows]).argmax()) if self.filing else None
            is_hidden = category is not None and self.filer.categories[category].hidden
            members = self.opinions[rows]
            if _is_enough(members, self.opinions.sides == self.side) and not is_hidden and not self._is_claimed(number):
                is_plain = np.mean(defaults[rows] == list(usual).index(OVERALL)) > PLAIN_SHARE
                yield Cluster(number, self.side, members, bool(is_plain), category)

    def _is_claimed(self, number: int) -> bool:
        """Whether most of a cluster has a theme, and because of that theme's own examples or keywords."""
        if not self.filing:
            return False
        rows, places = self.rows[number], self.filer.places
        own = [place for place in self.filing.places[rows] if place != NONE and places[place].theme]
        if 2 * len(own) < len(rows):
            return False
        edge = np.quantile(self.closeness(self.opinions[rows])[:, number], 0.05)
        for place in (places[place] for place in set(own) if 4 * own.count(place) >= len(own)):
            if place.keywords or place.is_plain:
                return True
            inside = self.closeness(self.filer.examples[place.rows])[:, number] >= edge
            if inside.mean() >= CLAIMING or inside.sum() >= NEAREST:
                return True
        return False

    def _word(self, clusters: list[Cluster]) -> None:
        """Examples and names are read again with no review around them. Those win that tell the point by themselves."""
        vocabulary = Vocabulary(self.opinions)
        tried = [self._spread_examples(cluster.members) for cluster in clusters]
        phrases = [{} if each.is_plain else self._phrases(self.rows[each.number], vocabulary) for each in clusters]
        texts = [text for own in (*tried, *phrases) for text in own]
        texts = [text for text, quads in zip(texts, self.filer.model.read_examples(texts), strict=True) if quads]
        if not texts:
            return
        alone = read_alone(self.filer.model, texts, [self.side] * len(texts), self.filer.cutoffs)
        row_of = {text: row for row, text in enumerate(texts)}
        closeness = self.closeness(alone)
        named = self.filer.logits(alone).argmax(1) if self.filing else None
        plain = [cluster.number for cluster in clusters if cluster.is_plain]
        for cluster, own, worths in zip(clusters, tried, phrases, strict=True):
            homes = plain if cluster.is_plain else [cluster.number]
            rows = [row_of[text] for text in own if text in row_of and closeness[row_of[text]].argmax() in homes]
            if 2 * len(rows) < min(len(own), EXAMPLES):
                continue
            if named is not None and not cluster.is_plain:
                rows = [row for row in rows if named[row] == cluster.category]
            cluster.examples = [texts[row] for row in rows[:EXAMPLES]]
            meant = closeness[:, cluster.number] + RIGHT_SIDE * (alone.sides == self.side)
            ranks = {name: meant[row_of[name]] + WORDING * worth for name, worth in worths.items() if name in row_of}
            cluster.names = sorted(ranks, key=lambda name: -ranks[name]) + [text.lower() for text in cluster.examples]

    def _phrases(self, rows: np.ndarray, vocabulary: Vocabulary) -> dict[str, float]:
        central = rows[: max(len(rows) // 2, 10)][:POOL]
        sources = [row for row in central if not self.is_private(self.opinions.items[row].text)]
        return dict(islice(vocabulary.telling_phrases(rows, sources).items(), NAMES))

    def _spread_examples(self, members: Opinions) -> list[str]:
        """The excerpts that between them lie nearest to all of a cluster's opinions."""
        pool = members[np.unique(np.linspace(0, len(members) - 1, POOL).astype(int))]
        cosines = pool.meanings @ pool.meanings.T
        np.fill_diagonal(cosines, cosines.mean())  # an oddity is not chosen for its likeness to itself
        nearest = np.full((len(pool), NEAREST), cosines.min())
        is_open = np.ones(len(pool), bool)
        chosen: dict[str, str] = {}
        while is_open.any() and len(chosen) < CANDIDATES:
            gains = np.maximum(cosines - nearest[:, :1], 0).sum(0)
            row = int(np.where(is_open, gains, -1).argmax())
            is_open[row] = False
            opinion = pool.items[row]
            if opinion.excerpt.casefold() not in chosen and not self.is_private(opinion.text):
                chosen[opinion.excerpt.casefold()] = opinion.excerpt
                nearest = np.sort(np.column_stack([nearest, cosines[:, row]]), axis=1)[:, 1:]
        return list(chosen.values())


def lacking_themes(sample: Opinions, filer: Filer) -> dict[tuple[str, str], float]:
    """The themes, as (side, name), that none of the codebook's categories suits. Each has its share of the sample."""
    logits, places = filer.logits(sample), filer(sample).places
    lacking = {}
    for number, place in enumerate(filer.places):
        rows = places == number
        if place.theme and place.side and not place.is_plain and rows.any():
            lead = logits[rows, place.category] - logits[rows, -1]
            if lead.mean() < SUITING:
                lacking[place.side, place.theme.name] = float(rows.mean())
    return lacking
