"""Finding the themes that a codebook lacks, each with a name, examples and a category."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from ..data.codebook import CATEGORY_KEYS, MAX_THEMES, THEME_KEYS, Codebook, Theme
from ..data.sides import PLAIN_DISLIKING, PLAIN_LIKING
from ..loading.shipped import default_categories
from ..model.vectors import filing_logits, unit
from .clustering import find_clusters
from .filing import NEAREST, NONE, OVERALL, Filer
from .naming import Vocabulary, name_categories
from .opinions import THEMED_SIDES, Opinions, read_alone

PLAIN = {"complaint": PLAIN_DISLIKING, "praise": PLAIN_LIKING}
PLAIN_SHARE = 0.5  # of a cluster's opinions are such verdicts, if it is plain
FEWEST_REVIEWS = 3
LEAST_SHARE = 0.003  # of a side's opinions
NEW_SHARE = 0.5  # of a cluster's opinions are left over, if it is proposed beside a codebook's themes
CANDIDATES, EXAMPLES, NAMES = 8, 6, 5  # for a cluster: examples tried and kept, and names tried
POOL = 200  # of a cluster's opinions, from which those are taken
LACKING = 2.0  # by how many logits a default category must suit a theme better than its own
WORDING = 0.3  # the weight of a name's words beside its meaning


@dataclass
class Cluster:
    side: str
    members: Opinions  # the most central first
    is_plain: bool
    phrases: dict[str, float]  # possible names
    category: int | None = None  # among a filer's
    examples: list[str] = field(default_factory=list)


def with_found_themes(sample: Opinions | None, filer: Filer, is_private: Callable[[str], bool]) -> Codebook:
    """The filer's codebook and the themes that it lacks. No example or name comes from a text that `is_private`."""
    codebook = copy.deepcopy(filer.codebook)
    taken = {(theme.side or side, theme.name.casefold()) for _, theme in codebook.themes() for side in THEMED_SIDES}
    are_new = bool(taken)
    found: list[tuple[Cluster, Theme]] = []
    for side in THEMED_SIDES:
        clusters = _clusters(sample[sample.sides == side], side, filer, is_private) if sample else []
        for cluster, names in _worded(clusters, filer, is_private):
            free = [name for name in names if (side, name) not in taken and name not in (*THEME_KEYS, *CATEGORY_KEYS)]
            if free and len(taken) < MAX_THEMES:
                taken.add((side, free[0]))
                found.append((cluster, Theme(free[0], side, cluster.examples, new=are_new)))
    for (_, theme), name in zip(found, _categories([cluster for cluster, _ in found], filer), strict=True):
        codebook.category(name).themes.append(theme)
    if not codebook.categories:
        codebook.category(OVERALL)
    if not filer.codebook.categories:
        for category in codebook.categories:
            category.description = default_categories().get(category.name, "")
    return codebook


def lacking_themes(sample: Opinions, filer: Filer) -> dict[tuple[str, str], float]:
    """The themes, as (side, name), that none of the codebook's categories suits. Each has its share of the sample."""
    own = filer.logits(sample)
    usual = filing_logits(sample.pairs, filer.model.name_weights(default_categories()))[:, :-1]
    places, lacking = filer(sample).places, {}
    for number, place in enumerate(filer.places):
        rows = places == number
        if place.theme and place.side and not place.is_plain and rows.any():
            is_other = place.category == len(filer.categories) - 1
            if is_other or usual[rows].mean(0).max() - own[rows, place.category].mean() > LACKING:
                lacking[place.side, place.theme.name] = float(rows.mean())
    return lacking


def _clusters(opinions: Opinions, side: str, filer: Filer, is_private: Callable[[str], bool]) -> list[Cluster]:
    if len(opinions) < FEWEST_REVIEWS:
        return []
    filing = filer(opinions) if filer.codebook.categories else None
    usual = default_categories()
    is_verdict = filing_logits(opinions.pairs, filer.model.name_weights(usual)).argmax(1) == list(usual).index(OVERALL)
    is_left = np.ones(len(opinions), bool)
    if filing:
        has_theme = np.array([bool(place.theme) for place in filer.places])
        is_hidden = np.array([category.hidden for category in filer.categories])
        is_left = ((filing.places == NONE) | ~has_theme[filing.places]) & ~is_hidden[filing.categories]
    vocabulary, clusters = Vocabulary(opinions), []
    for rows in find_clusters(opinions.meanings, filing.categories if filing else None):
        if is_left[rows].mean() < NEW_SHARE:
            continue
        rows = rows[is_left[rows]]
        reviews = len({opinions.items[row].text for row in rows})
        if reviews < max(FEWEST_REVIEWS, LEAST_SHARE * len(opinions)):
            continue
        central = [row for row in rows[: max(len(rows) // 2, 10)][:POOL] if not is_private(opinions.items[row].text)]
        phrases = dict(islice(vocabulary.telling_phrases(rows, central).items(), NAMES))
        category = int(np.bincount(filing.categories[rows]).argmax()) if filing else None
        clusters.append(Cluster(side, opinions[rows], is_verdict[rows].mean() > PLAIN_SHARE, phrases, category))
    return clusters


def _worded(
    clusters: list[Cluster], filer: Filer, is_private: Callable[[str], bool]
) -> list[tuple[Cluster, list[str]]]:
    """Give the clusters examples, and each its names from best to worst. The plain ones become one.

    Both are read again with no review around them, so those win that tell the point by themselves.
    """
    if not clusters:
        return []
    side = clusters[0].side
    tried = [_spread_examples(cluster.members, is_private) for cluster in clusters]
    texts = [text for own, cluster in zip(tried, clusters, strict=True) for text in (*own, *cluster.phrases)]
    texts = [text for text, quads in zip(texts, filer.model.read_examples(texts), strict=True) if quads]
    if not texts:
        return []
    alone = read_alone(filer.model, texts, [side] * len(texts), filer.cutoffs)
    row_of = {text: row for row, text in enumerate(texts)}
    middle = np.concatenate([cluster.members.meanings for cluster in clusters]).mean(0)
    middle = middle if len(clusters) > 1 else 0
    centres = unit(np.stack([cluster.members.meanings.mean(0) for cluster in clusters]) - middle)
    cosines = unit(alone.meanings - middle) @ centres.T
    named = filer.logits(alone).argmax(1) if filer.codebook.categories else None

    worded: list[tuple[Cluster, list[str]]] = []
    plain: Cluster | None = None
    for number, (cluster, own) in enumerate(zip(clusters, tried, strict=True)):
        rows = [row_of[text] for text in own if text in row_of]
        if named is not None and not cluster.is_plain:
            rows = [row for row in rows if named[row] == cluster.category]
        kin = [other for other, each in enumerate(clusters) if other == number or (each.is_plain and cluster.is_plain)]
        cluster.examples = [texts[row] for row in rows if cosines[row].argmax() in kin][:EXAMPLES]
        if cluster.is_plain and plain:
            plain.examples += cluster.examples
        elif cluster.is_plain and cluster.examples:
            plain = cluster
            worded.append((cluster, [PLAIN[side]]))
        elif cluster.examples and 2 * len(cluster.examples) >= min(len(own), EXAMPLES):
            ranks = {
                name: cosines[row_of[name], number] + WORDING * worth + 0.2 * (alone.sides[row_of[name]] == side)
                for name, worth in cluster.phrases.items()
                if name in row_of
            }
            worded.append((cluster, [*sorted(ranks, key=lambda name: -ranks[name]), cluster.examples[0].lower()]))
    return worded


def _spread_examples(members: Opinions, is_private: Callable[[str], bool]) -> list[str]:
    """The excerpts that between them lie nearest to all of a cluster's opinions."""
    pool = members[np.unique(np.linspace(0, len(members) - 1, POOL).astype(int))]
    cosines = pool.meanings @ pool.meanings.T
    np.fill_diagonal(cosines, cosines.mean())  # an oddity is not chosen for its likeness to itself
    nearest = np.full((len(pool), NEAREST), cosines.min())
    is_open = np.array([not is_private(opinion.text) for opinion in pool.items])
    chosen: dict[str, str] = {}
    while is_open.any() and len(chosen) < CANDIDATES:
        gains = np.maximum(cosines - nearest[:, :1], 0).sum(0)
        row = int(np.where(is_open, gains, -1).argmax())
        is_open[row] = False
        if (excerpt := pool.items[row].excerpt).casefold() not in chosen:
            chosen[excerpt.casefold()] = excerpt
            nearest = np.sort(np.column_stack([nearest, cosines[:, row]]), axis=1)[:, 1:]
    return list(chosen.values())


def _categories(clusters: list[Cluster], filer: Filer) -> list[str]:
    if filer.codebook.categories:
        return [filer.categories[cluster.category or 0].name for cluster in clusters]
    specific = [cluster.members for cluster in clusters if not cluster.is_plain]
    usual = {name: about for name, about in default_categories().items() if name != OVERALL}
    names = iter(name_categories(specific, filer.model, usual) if specific else [])
    return [OVERALL if cluster.is_plain else next(names) for cluster in clusters]
