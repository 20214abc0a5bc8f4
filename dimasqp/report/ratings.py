"""Ratings as people save them, and the scale that tells them from a survey's codes for "no answer"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from ..data.values import shown
from ..system.errors import InputError

Scale = tuple[float, float]  # the lowest and the highest rating

SHORT_SCALE, LONG_SCALE, PERCENT = 5, 10, 100  # the usual highest ratings
WIDEST_TWO_SIDED = 3  # as from -3 to 3
LONGEST_LIKERT = 7  # a longer scale leaves no digit free for a code
ENOUGH_ROWS = 20  # to trust that a column shows how large its ratings get
ENOUGH_TO_MISS_LOW = 30  # rows, to trust that the lowest ratings are absent by design
RARE = 200  # one row in so many is a slip
MISSING_ROWS = 5  # in a gap between ratings, that are too many for chance

NUMBER = r"\d{1,6}(?:\.\d+|,(?!\d{3}\b)\d+)?(?:e[+-]?\d\d?)?"  # 1,000 is either of two numbers
SIGN = r"(?:(?<!\w)[-−–])?"  # the dash of "Good-4" is none
OUT_OF = r" ?(?:/|(?:stars? )?(?:out )?of|von|sur|de|em|su|van|av|af|z|na|из) ?"
LABEL = r"[^\d<>]{0,60}?(?<![.,/])(?<!of )"
RATING = re.compile(rf"{LABEL}({SIGN}{NUMBER})(?:{OUT_OF}({NUMBER}))?\D{{0,60}}", re.IGNORECASE)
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


class Suspects(NamedTuple):
    """Numbers that may be off the scale."""

    numbers: list[float]
    is_sure: bool = True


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
    text = unicodedata.normalize("NFKC", cell)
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
        counts: Counter[float] = Counter()
        for cell, number in numbers.items():
            if not NO_ANSWER.search(cell) and number <= min(tops, default=inf):
                counts[number] += rows[cell]
        ratings, doubtful = sift(counts)
        if doubtful is not None:
            cell = next(cell for cell in numbers if numbers[cell] == doubtful)
            raise InputError(
                f"{cells[cell]}: {shown(cell)} could be a rating, or a code for no answer. Give the lowest and the "
                "highest rating with --rating-scale, such as --rating-scale 1-5 or --rating-scale 0-10."
            )
        scale = min(ratings, default=inf), max(ratings, default=inf)
    values = {cell: number for cell, number in numbers.items() if scale[0] <= number <= scale[1]}
    return Ratings(values, numbers.keys() - values.keys())


def sift(counts: Counter[float]) -> tuple[Counter[float], float | None]:
    """A column's numbers without those that are surely off its scale, and one that is in doubt, if there is any."""
    for find in (far_codes, negative_codes, strays, zero_code, near_codes):
        found, is_sure = find(counts) if counts else Suspects([])
        if found and not is_sure:
            return counts, found[0]
        counts = Counter({number: rows for number, rows in counts.items() if number not in found})
    return counts, None


def is_code(number: float) -> bool:
    return bool(CODE.fullmatch(f"{number:g}"))


def rows_of(counts: Counter[float], numbers: list[float]) -> tuple[int, int]:
    """How many rows hold one of the numbers, and how many do not."""
    rows = sum(counts[number] for number in numbers)
    return rows, counts.total() - rows


def far_codes(counts: Counter[float]) -> Suspects:
    """-99, 98 or 999, where no other number is nearly so large. A few rows out of 100 could look like that."""
    largest = max((abs(number) for number in counts if not is_code(number)), default=inf)
    codes = [number for number in counts if is_code(number) and abs(number) > max(LONG_SCALE, 4 * largest)]
    coded, others = rows_of(counts, codes)
    could_be_percent = any(0 < code < PERCENT for code in codes)
    is_scale_plain = others >= ENOUGH_ROWS or (largest <= LONG_SCALE and others > coded)
    return Suspects(codes, is_sure=is_scale_plain or not could_be_percent)


def negative_codes(counts: Counter[float]) -> Suspects:
    """-1 or -9, unless the scale runs both ways from zero."""
    lowest, highest = min(counts), max(counts)
    negative = [number for number in counts if number < 0]
    is_narrow = 0 in counts and max(-lowest, highest) <= WIDEST_TWO_SIDED
    has_negative_ratings = sum(not is_code(number) for number in negative) >= 3
    if lowest == -highest or is_narrow or highest <= 0 or has_negative_ratings:
        return Suspects([])
    is_sure = all(is_code(number) and max(-number, highest) > WIDEST_TWO_SIDED for number in negative)
    return Suspects(negative, is_sure)


def strays(counts: Counter[float]) -> Suspects:
    """A few numbers beyond 10, or beyond 100, such as a column's total or a slip of the finger."""
    for top in (LONG_SCALE, PERCENT):
        beyond = sorted(number for number in counts if number > top)
        stray, others = rows_of(counts, beyond)
        is_spread = len(beyond) >= 3 and stray >= others / 10
        is_wider_scale = stray >= others or is_spread
        if beyond and not is_wider_scale:
            highest = max(counts.keys() - beyond)
            is_rare = stray <= max(1, others / RARE)
            has_enough = others >= (4 if highest <= SHORT_SCALE else ENOUGH_ROWS)  # a short scale shows soon
            return Suspects(beyond, is_sure=is_rare and has_enough and beyond[0] > 2 * highest)
    return Suspects([])


def zero_code(counts: Counter[float]) -> Suspects:
    """0 beside a scale that usually starts higher. It is never sure, since it could also be a rating."""
    numbers = sorted(counts)
    if numbers[0] != 0 or numbers[-1] <= 4:  # 0 to 4 is a usual scale
        return Suspects([])
    next_lowest, highest = numbers[1], numbers[-1]
    is_averaged = next_lowest >= 2.5 and next_lowest % 1 > 0  # as Booking.com's scores, from 2.5 to 10
    starts_higher = (highest == LONGEST_LIKERT or is_averaged) and counts.total() >= ENOUGH_TO_MISS_LOW
    return Suspects([0] if highest <= SHORT_SCALE or starts_higher else [], is_sure=False)


def near_codes(counts: Counter[float]) -> Suspects:
    """One or two numbers such as 8 and 9 above 1 to 5. They are never sure, since the scale could be wider."""
    numbers = sorted(counts)
    for place in range(max(1, len(numbers) - 2), len(numbers)):
        top, beyond = numbers[place - 1], numbers[place:]
        coded, others = rows_of(counts, beyond)
        is_full_scale = top <= LONGEST_LIKERT and top - 1 in counts and others > max(SHORT_SCALE, coded)
        skipped = (beyond[0] - top - 1) * counts[top]  # the rows that a wider scale would have in the gap
        is_cliff = top == SHORT_SCALE and beyond[0] >= top + 1 and coded < counts[top] / 10
        if is_full_scale and beyond[0] > SHORT_SCALE and (skipped >= MISSING_ROWS or is_cliff):
            return Suspects(beyond, is_sure=False)
    return Suspects([])
