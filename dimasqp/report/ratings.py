"""Ratings as people save them, and the scale that tells them from a survey's codes for "no answer"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ..data.values import shown
from ..system.errors import InputError

Scale = tuple[float, float]  # the lowest and the highest rating

SHORT_SCALE, LIKERT, LONG_SCALE = 5, 7, 10  # the usual highest ratings
WIDEST_TWO_SIDED = 3  # as from -3 to 3
FEW_ROWS, ENOUGH_ROWS = 4, 20  # to suspect, and to trust, that a column shows how large its ratings get
ENOUGH_TO_MISS_LOW = 30  # rows, to trust that the lowest ratings are absent by design
MISSING_ROWS = 5  # in a gap between ratings, that are too many for chance

NUMBER = r"\d{1,6}(?:\.\d+|,(?!\d{3}\b)\d+)?(?:e[+-]?\d\d?)?"  # 1,000 is either of two numbers
SIGN = r"(?:(?<!\w)[-−–])?"  # the dash of "Good-4" is none
OUT_OF = r" ?(?:/|(?:[^\W\d]+ )?(?:(?:out )?of|von|sur|de|em|su|van|av|af|z|na|из)) ?"
LABEL = r"[^\d<>]{0,60}?(?<![.,/])(?<!of )"
RATING = re.compile(rf"{LABEL}({SIGN}{NUMBER})(?:{OUT_OF}({NUMBER}))?\D{{0,60}}", re.IGNORECASE)
TOP_FIRST = re.compile(rf"({NUMBER})つ星のうち ?({NUMBER})")
STARS = re.compile(r"([★⭐*]+)☆*")
WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
IN_WORDS = re.compile(rf"({'|'.join(WORDS)})(?:[ _-]stars?)?")
# "4 and a half" is not 4, and "5-Apr" is what a spreadsheet makes of 4/5.
MISLEADING = re.compile(r"\bhalf\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b", re.IGNORECASE)
NO_ANSWER = re.compile(
    r"n[o'’]t know|\bn/?a\b|no (?:answer|opinion|rating|response)|not (?:appl|rated|sure)|refused|prefer not",
    re.IGNORECASE,
)
CODE = re.compile(r"-[1789]|-?(?:66+|77+|88+|9+[5-9])")
SCALE = re.compile(rf"(-?{NUMBER}) ?(?:[-–]|\.\.|to) ?({NUMBER})")


class Ratings(NamedTuple):
    values: dict[str, float]  # by cell
    off_scale: set[str]


def parse_scale(text: str) -> Scale:
    match = SCALE.fullmatch(text.strip())
    if not match or to_float(match[1]) >= to_float(match[2]):
        raise InputError(f"--rating-scale takes the lowest and the highest rating, such as 1-5, not {shown(text)}")
    return to_float(match[1]), to_float(match[2])


def to_float(number: str) -> float:
    return float(re.sub("^[−–]", "-", number).replace(",", "."))


def read_rating(cell: str) -> tuple[float, float | None] | None:
    """A cell's number, and the top of its scale if it states one."""
    text = TOP_FIRST.sub(r"\2/\1", unicodedata.normalize("NFKC", cell))
    if match := STARS.fullmatch(re.sub("[ \ufe0f]", "", text)):  # U+FE0F follows an emoji
        return len(match[1]), None
    if match := IN_WORDS.fullmatch(text.lower()):
        return WORDS.index(match[1]), None
    if (match := RATING.fullmatch(text)) and not MISLEADING.search(text):
        return to_float(match[1]), to_float(match[2]) if match[2] else None
    return None


def read_ratings(cells: dict[str, str], rows: Mapping[str, int], scale: Scale | None) -> Ratings:
    """`cells` maps a column's different cells to where they stand, and `rows` to how often."""
    read = {cell: rating for cell in cells if (rating := read_rating(cell))}
    tops: dict[float, str] = {}
    for cell, (_, top) in read.items():
        if top is not None:
            tops.setdefault(top, cell)
    if len(tops) > 1:
        first, second, *_ = tops.values()
        raise InputError(f"{cells[second]}: the rating {shown(second)} is on another scale than {shown(first)}")
    numbers = {cell: number for cell, (number, _) in read.items()}
    if scale is None:
        # "3 - Don't know" may be the middle of a scale, so such cells have no say in where it ends.
        answers = {cell: number for cell, number in numbers.items() if not NO_ANSWER.search(cell)}
        counts: Counter[float] = Counter()
        for cell, number in answers.items():
            counts[number] += rows[cell]
        if tops:
            scale = min(1, *(number for number, top in read.values() if top is not None)), min(tops)
            doubtful = 0.0 if 0 in counts and scale[0] > 0 else None
        else:
            ratings = without_codes(counts)
            scale = min(ratings, default=inf), max(ratings, default=inf)
            worded = {number for cell, number in answers.items() if any(map(str.isalpha, cell))}
            doubtful = in_doubt(ratings, is_worded=scale[1] in worded) if ratings else None
        if doubtful is not None:
            cell = next(cell for cell in answers if answers[cell] == doubtful)
            raise InputError(
                f"{cells[cell]}: {shown(cell)} could be a rating, or a code for no answer. Give the lowest and the "
                "highest rating with --rating-scale, such as --rating-scale 1-5 or --rating-scale 0-10."
            )
    values = {cell: number for cell, number in numbers.items() if scale[0] <= number <= scale[1]}
    return Ratings(values, numbers.keys() - values.keys())


def promoter_points(rating: float | None) -> float | None:
    """What a rating out of 10 counts for: the Net Promoter Score is the mean of these."""
    if rating is None:
        return None
    return 100 if rating >= 9 else 0 if rating >= 7 else -100


def refuse_other_scale(column: str, cells: Iterable[str], rows: Mapping[str, int]) -> None:
    """Stars out of five would all be detractors, and most marks out of 100 would be dropped."""
    read = {cell: rating for cell in cells if (rating := read_rating(cell))}
    tops = {top for _, top in read.values() if top is not None}
    inside = [number for number, _ in read.values() if 0 <= number <= LONG_SCALE]
    above = sum(rows[cell] for cell, (number, _) in read.items() if number > LONG_SCALE and not is_code(number))
    is_short = not tops and max(inside, default=LONG_SCALE) <= LIKERT
    if is_short or tops - {LONG_SCALE} or above > 1:
        raise InputError(
            f"--nps takes ratings from 0 to 10, and those in {column!r} seem to be on another scale. "
            "If they are not, add --rating-scale 0-10."
        )


def is_code(number: float) -> bool:
    return bool(CODE.fullmatch(f"{number:g}"))


def far_numbers(counts: Counter[float]) -> set[float]:
    """Codes such as -99 or 98, and a column's total, where no other number is nearly so large."""
    highest = max(counts, default=0)
    odd = {number for number in counts if is_code(number) or (number == highest and counts[number] == 1)}
    largest = max(map(abs, counts.keys() - odd), default=inf)
    return {number for number in odd if abs(number) > max(LONG_SCALE, 4 * largest)}


def without_codes(counts: Counter[float]) -> Counter[float]:
    """Only a column with enough other rows shows that a number is surely off its scale."""
    codes = far_numbers(counts)
    rest = counts.keys() - codes
    negative = {number for number in rest if number < 0}
    is_repeated = sum(counts[number] for number in negative) > 1  # a lone -1 may be on a scale from -5 to 5
    if is_repeated and all(map(is_code, negative)) and max(rest) >= SHORT_SCALE:
        codes |= negative
    ratings = Counter({number: rows for number, rows in counts.items() if number not in codes})
    return ratings if ratings.total() >= ENOUGH_ROWS else counts


def in_doubt(counts: Counter[float], is_worded: bool) -> float | None:
    """A number that could as well be a code as a rating. `is_worded`: whether the highest has a label."""
    numbers = sorted(counts)
    lowest, highest = numbers[0], numbers[-1]
    if codes := [number for number in far_numbers(counts) if is_code(number) or counts.total() > FEW_ROWS]:
        return codes[0]
    if lowest < 0 and not is_two_sided(numbers):
        return lowest
    if lowest == 0 and starts_above_zero(numbers, counts.total()):
        return lowest
    if highest - 1 in (SHORT_SCALE, LIKERT, LONG_SCALE) and (is_worded or counts.total() >= ENOUGH_ROWS):
        return highest  # as "6 - Did not use"
    return after_break(counts)


def is_two_sided(numbers: list[float]) -> bool:
    lowest, highest = numbers[0], numbers[-1]
    is_narrow = 0 in numbers and max(-lowest, highest) <= WIDEST_TWO_SIDED
    has_negative_ratings = sum(number < 0 and not is_code(number) for number in numbers) >= 3
    return lowest == -highest or is_narrow or highest <= 0 or has_negative_ratings


def starts_above_zero(numbers: list[float], rows: int) -> bool:
    """Whether the numbers above 0 are on a scale that usually has no 0."""
    highest = numbers[-1]
    if highest <= SHORT_SCALE:
        return highest > 4  # 0 to 4 is a usual scale
    is_averaged = numbers[1] >= 2.5 and numbers[1] % 1 > 0  # as Booking.com's scores, from 2.5 to 10
    return (highest == LIKERT or is_averaged) and rows >= ENOUGH_TO_MISS_LOW


def after_break(counts: Counter[float]) -> float | None:
    """The first number above a gap or a cliff, where most rows are below it: 7 beside 1 to 5, or 99 beside 10 to 50."""
    below, above, widest = 0, counts.total(), 1.0
    for top, number in pairwise(sorted(counts)):
        below, above = below + counts[top], above - counts[top]
        skipped = (number - top) / (1 if top <= SHORT_SCALE else widest) - 1  # steps that are missing
        is_gap = skipped >= 3 or skipped * counts[top] >= MISSING_ROWS
        is_cliff = top in (SHORT_SCALE, LONG_SCALE) and number >= top + 1 and above < counts[top] / 10
        if number > SHORT_SCALE and below >= FEW_ROWS and below > above and (is_gap or is_cliff):
            return number
        widest = max(widest, number - top)
    return None
