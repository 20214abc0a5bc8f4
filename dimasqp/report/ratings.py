"""Ratings as people save them: 4, "4,5", "4/5", "4.0 out of 5 stars", "5 - Excellent" or "★★★★☆"."""

import re
import unicodedata
from collections.abc import Callable

from ..data.values import shown
from ..errors import InputError

NUMBER = r"\d{1,4}(?:[.,]\d+)?(?:e[+-]?\d\d?)?"
SIGN = r"(?:(?<!\w)[-−])?"  # the dash of "Good-4" is none
RATING = re.compile(rf"[^\d/]{{0,20}}?({SIGN}{NUMBER})(?: ?(?:/|out of|of) ?({NUMBER}))?\D{{0,40}}", re.IGNORECASE)
STARS = re.compile(r"([★⭐*]+)☆*")
USUAL_TOP = 10


def rating_reader(cells: dict[str, str]) -> Callable[[str], float | None]:
    """The function that reads a column's ratings. `cells` maps each different cell to where it stands."""
    scales: dict[float, str] = {}
    for cell in cells:
        if (match := RATING.fullmatch(cell)) and match[2]:
            scales.setdefault(to_float(match[2]), cell)
    if len(scales) > 1:
        first, second, *_ = scales.values()
        raise InputError(f"{cells[second]}: the rating {shown(second)} is on another scale than {shown(first)}")
    ratings = {cell: rating for cell in cells if (rating := read_rating(cell)) is not None}
    stray = off_the_scale(set(ratings.values()))
    return {cell: rating for cell, rating in ratings.items() if rating != stray}.get


def off_the_scale(ratings: set[float]) -> float | None:
    """A value far above all others, such as a column's total or a survey's 99 for "no answer"."""
    if len(ratings) < 3:
        return None
    *_, second, highest = sorted(ratings)
    return highest if highest > max(USUAL_TOP, 2 * second) else None


def to_float(number: str) -> float:
    return float(number.replace(",", ".").replace("−", "-"))


def read_rating(cell: str) -> float | None:
    text = unicodedata.normalize("NFKC", cell)
    if match := STARS.fullmatch(re.sub("[ \ufe0f]", "", text)):  # U+FE0F follows an emoji
        return len(match[1])
    match = RATING.fullmatch(text)
    return to_float(match[1]) if match else None
