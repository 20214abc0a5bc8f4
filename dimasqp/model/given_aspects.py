"""A pipeline's `aspects` argument."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .calls import is_one_text


def with_aspects(inputs: Any, aspects: Sequence, rate: Callable[[list, Iterator], list]) -> Any:
    """Call `rate` with a list of texts and each one's aspects, and answer in the shape of `inputs`.

    `aspects` is a list of strings for one text. For several it is one such list for each, or one for all.
    """
    if isinstance(aspects, str):
        raise TypeError(f"aspects must be a list, such as [{aspects!r}].")
    single = is_one_text(inputs)
    texts = [inputs] if single else list(inputs)
    shared = all(aspect is None or isinstance(aspect, str) for aspect in aspects)
    given = [aspects] * len(texts) if shared else aspects
    if len(given) != len(texts):
        raise ValueError(f"There are {len(texts)} texts but {len(given)} lists of aspects.")
    ratings = rate(texts, iter(given))
    return ratings[0] if single else ratings
