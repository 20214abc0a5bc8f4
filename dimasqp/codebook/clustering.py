"""Groups of opinions that make one point. Their number follows from the data."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.decomposition import PCA

from ..model.vectors import unit

DIMENSIONS = 32
PARTS = 2.0  # times the root of the number of opinions: more than there are themes, since like ones are then merged
ALIKE = 0.6  # the cosine above which two groups' centres make one point
APART = 0.5  # the weight of an opinion's category beside its meaning
ROUNDS = 3


def find_clusters(meanings: np.ndarray, categories: np.ndarray | None = None) -> list[np.ndarray]:
    """Each cluster's rows, the most central first, and the biggest cluster first. There must be two rows or more."""
    points = _reduced(meanings)
    if categories is not None:
        _, numbers = np.unique(categories, return_inverse=True)
        points = unit(np.hstack([points, APART * np.eye(numbers.max() + 1)[numbers]]))
    labels = fcluster(linkage(points, "ward"), int(PARTS * np.sqrt(len(points))), "maxclust")
    labels = _settled(points, _merged(points, _settled(points, labels)))
    closeness = (points * _centres(points, labels)[labels]).sum(1)
    order = np.argsort(-closeness, kind="stable")
    clusters = [order[labels[order] == label] for label in range(labels.max() + 1)]
    return sorted(clusters, key=len, reverse=True)


def _reduced(meanings: np.ndarray) -> np.ndarray:
    """What all the opinions share, such as being about an airline, tells none from another, and is taken off."""
    spread = unit(meanings - meanings.mean(0))
    if len(spread) <= DIMENSIONS or spread.shape[1] <= DIMENSIONS or not spread.std(0).any():
        return spread
    return unit(PCA(DIMENSIONS, svd_solver="randomized", random_state=0).fit_transform(spread))


def _sums(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    return (np.unique(labels)[:, None] == labels) @ points


def _centres(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    return unit(_sums(points, labels))


def _settled(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Move each point to its nearest centre, and number the clusters from 0."""
    for _ in range(ROUNDS):
        labels = (points @ _centres(points, labels).T).argmax(1)
    return np.unique(labels, return_inverse=True)[1]


def _merged(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    sums, owners = _sums(points, labels), np.arange(labels.max() + 1)
    while True:
        cosines = np.triu(unit(sums) @ unit(sums).T, 1)
        kept, gone = np.unravel_index(cosines.argmax(), cosines.shape)
        if cosines[kept, gone] < ALIKE:
            return owners[labels]
        sums[kept], sums[gone] = sums[kept] + sums[gone], 0
        owners[owners == gone] = kept
