"""A logistic regression on opinions' vectors, which starts from the categories' names and is pulled back to them."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

PULL = 0.3  # towards the names
PRIOR = 0.7  # the weight that the names' logits keep
BIAS = 0.3  # the size of the feature that every opinion has

Bag = list[tuple[int, int]]  # pairs of an opinion and a category, at least one of which is right


def refit(meanings: np.ndarray, name_logits: np.ndarray, bags: list[Bag]) -> np.ndarray:
    """Shape: `meanings [N, D]` and `name_logits [N, C]` to weights `[C, D + 1]`, whose logits add to the names'."""
    owners, rows, columns = np.array([(number, *pair) for number, bag in enumerate(bags) for pair in bag]).T
    centre = meanings.mean(0)
    # The answer lies in the span of the opinions, which for a few reviews is far smaller than a vector.
    left, lengths, directions = np.linalg.svd(meanings - centre, full_matrices=False)
    features = np.column_stack([left * lengths, np.full(len(meanings), BIAS)])
    shape = (features.shape[1], name_logits.shape[1])

    def loss_and_slopes(flat: np.ndarray) -> tuple[float, np.ndarray]:
        chances = softmax(PRIOR * name_logits + features @ flat.reshape(shape), axis=1)
        met = np.bincount(owners, chances[rows, columns]) + 1e-12
        shares = np.zeros_like(chances)
        np.add.at(shares, (rows, columns), chances[rows, columns] / met[owners])
        slopes = features.T @ (shares.sum(1, keepdims=True) * chances - shares)
        return PULL * flat @ flat / 2 - np.log(met).sum(), PULL * flat + slopes.ravel()

    start = np.zeros(shape).ravel()
    best = minimize(loss_and_slopes, start, jac=True, method="L-BFGS-B", options={"maxiter": 100}).x.reshape(shape)
    weights = best[:-1].T @ directions
    biases = BIAS * best[-1] - weights @ centre
    return (np.column_stack([weights, biases]) / PRIOR).astype(np.float32)
