"""E-mail addresses, phone numbers and card numbers, masked character by character, so that offsets still hold."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any, cast

import regex

from ..data.record import Quad
from .highlighting import find_marks

MASK = "•"
DIGITS = range(7, 20)  # of a phone or card number
MIN_NATIONAL, MIN_INTERNATIONAL, MIN_CARD = 8, 11, 13  # digits
CARD_NETWORKS = range(2, 7)  # a card's first digit
NEAR, ROUND = 50, 50  # numbers in a range differ by less than the one, or are multiples of the other
MAX_GROUPS = 7  # of digits, in one number
MOSTLY = 0.8  # of a column's long numbers could be contacts, if it is a column of contacts
# Whose numbers are known without a country code. With all regions, nearly any number would be somebody's phone.
# fmt: off
REGIONS = (
    "US", "GB", "DE", "FR", "ES", "IT", "PT", "NL", "BE", "CH", "AT", "IE", "PL", "CZ", "GR", "SE", "DK", "NO", "FI",
    "RU", "UA", "TR", "BR", "MX", "CO", "AU", "NZ", "ZA", "IN", "CN", "JP", "KR", "SG", "HK",
)
# fmt: on

IN_ADDRESS = r"[[\w.%+'-]--\p{Lo}]"  # Chinese has no space before an address
EMAIL = regex.compile(
    rf"(?V1)(?<!{IN_ADDRESS}){IN_ADDRESS}++"
    r"(?:[@＠]| ?[(\[](?i:at)[)\]] ?| ?@ ?(?=[\w.-]{1,63}\.\p{LC}{2,3}(?!\p{LC})))"
    r"(?:[\w-]{1,63}(?:\.| ?[(\[](?i:dot)[)\]] ?)){1,8}"
    r"(?!\p{Lu}\p{Ll}{3})\p{LC}{2,}"  # a word with a capital begins the next sentence
)
# Quick tests, which spare most texts the full patterns.
AT = re.compile(r"[@＠]|[(\[][aA][tT][)\]]")
MANY_DIGITS = re.compile(r"\d(?:\D{0,3}\d){6}")
NO_CONTACT = regex.compile(
    r"""(?x)
      (?:(?<![\d./-])|\G-) \d\d?([./-])\d\d?\1(?:\d\d|(?:19|20)\d\d) (?!\d|\1\d)    # dates, and ranges of them
    | (?<![\d./-]) (?:19|20)\d\d([./-]?)(?:0\d|1[0-2])\2[0-3]\d (?!\d)
    | (?<!\d) \d\d?:\d\d (?!\d)                                                    # times
    | (?<![\d/]) (?:10|\d)/(?:10|5) (?![\d/])                                      # scores
    | (?<!\d\ ?) \p{Sc}\ ?[1-9]\d{0,8} (?:(?:[ .,]\d{3})++(?![ .-]?\d))? (?!\d)    # prices
    | (?<![\d+)][ .-]?) (?:                                                        # where no other number adjoins:
          [1-9]\d{0,8}(?:[ .,]\d{3}){0,2}\ ?\p{Sc}                                 # prices
        | [1-9]\d{0,2}(?:(?:[ .]\d{3})?[ .]\d\d0[ .]000|0{5,})                     # round amounts
        | [0-3]?\d\ [0-3]?\d\ (?:19|20)\d\d                                        # 05 03 2024
        | [0-2]\d(?:[03]0|[14]5)-[0-2]\d(?:[03]0|[14]5)                            # opening hours
      ) (?![ .-]?\d)
    """
)
LONG_NUMBER = re.compile(rf"[A-Za-z]*(\d{{{MIN_NATIONAL},}})(?:\.0)?")  # as a whole cell
DECIMAL = re.compile(r"(?<![\d.])\d+\.\d+(?![\d.])")
GROUP = regex.compile(r"(?:[(（]?[+＋] ?|[(（])?\d+[)）]?")
GAP = r"\p{Zs}?[\p{Pd}./]\p{Zs}?|\p{Zs}"
RUN = regex.compile(rf"(?<!\d[A-Za-z]{{0,3}}){GROUP.pattern}(?:(?:{GAP})?{GROUP.pattern})*+")  # but not in a hash
# These are written as nothing else is, so they are masked even if mistyped.
PLAINLY_CONTACT = re.compile(
    r"""(?x)
      \(\d{3}\)\ ?\d{3}[ .-]?\d{4} | \d{3}[ .-]\d{3}[.-]\d{4} | \d{3}\ \d{3}\ \d{4}    # North American
    | (?:1-)?(?!\d(?:\d0|[49]9)-[1-9]\d(?:\d0|[49]9))[2-9]\d\d-\d{4}    # without its area code, but not 799-1500
    | 0[1-9]\d{1,3}[ -]?\d{3,4}[ -]?\d{3,4}             # after a trunk prefix
    | \d{4}([ -])\d{4}\1\d{4}\1\d{4}                    # a card
    """
)


def mask(text: str) -> str:
    if ("@" in text or "(" in text or "[" in text or "＠" in text) and AT.search(text):
        text = EMAIL.sub(blot, text)
    if MANY_DIGITS.search(text):
        characters = list(text)
        for run in RUN.finditer(NO_CONTACT.sub(blot, text)):
            for start, end in numbers_in(run[0]):
                characters[run.start() + start : run.start() + end] = MASK * (end - start)
        text = "".join(characters)
    return text


def blot(match: regex.Match[str]) -> str:
    return MASK * len(match[0])


def column_masker(cells: Iterable[str]) -> Callable[[str], str]:
    """`mask` for IDs or groups. Many a long number could be a phone's, so those are judged as a whole column."""
    numbers = [match[1] for match in map(LONG_NUMBER.fullmatch, cells) if match]
    sample = numbers[:: 1 + len(numbers) // 1_000]
    are_contacts = sum(mask(number) != number for number in sample) >= MOSTLY * len(sample)

    def mask_cell(cell: str) -> str:
        if cell.startswith("0") or not LONG_NUMBER.fullmatch(cell):
            return mask(cell)
        return MASK * len(cell) if are_contacts else cell

    return mask_cell


def mask_groups(names: list[str]) -> list[str]:
    """A masked name gets its number, so that the groups can still be told apart."""
    pairs = zip(names, map(column_masker(names), names), strict=True)
    return [name if masked == name else f"{masked} ({number})" for number, (name, masked) in enumerate(pairs, 1)]


def masked_terms(quad: Quad, text: str, masked: str) -> Quad:
    """A term may hold only a part of a contact, so it is cut anew from the masked text."""
    values: dict[str, Any] = dict(quad)
    for start, end, role, _ in find_marks(text, quad):
        values |= {role: masked[start:end], f"{role}_span": [start, end]}
    return cast(Quad, values)


def numbers_in(run: str) -> Iterator[tuple[int, int]]:
    """The spans of the contacts in a run of digits and separators, where other numbers may stand beside them."""
    groups = list(GROUP.finditer(run))
    gaps = [run[left.end() : right.start()] for left, right in pairwise(groups)]
    is_edge = [True, *(gap not in ("", "-", ".") for gap in gaps), True]  # before each group, and after the last
    first = 0
    while first < len(groups):
        for after in range(min(len(groups), first + MAX_GROUPS), first, -1):
            start, end = groups[first].start(), groups[after - 1].end()
            if is_edge[first] and is_edge[after] and is_contact(run[start:end]):
                yield start, end
                first = after - 1
                break
        first += 1


def is_contact(written: str) -> bool:
    if not written.isascii():
        written = regex.sub(r"\p{Pd}", "-", unicodedata.normalize("NFKC", written))
    if re.fullmatch(r"\([^()]*\)?|[^()]*\)", written):  # these brackets are the sentence's
        written = written.strip("()")
    groups = re.findall(r"\d+", written)
    digits = "".join(groups)
    if len(digits) not in DIGITS:
        return False
    if PLAINLY_CONTACT.fullmatch(written) or is_card(groups):
        return True
    if "+" in written[:2] or digits.startswith("00"):
        return is_international(re.sub(r"^\(?00", "+", written))
    return not is_other_number(written, groups) and (is_national(digits) or lacks_only_plus(digits))


def is_card(groups: list[str]) -> bool:
    """By Luhn's check digit."""
    digits = [int(digit) for digit in "".join(groups)]
    starts_like_card = digits[0] in CARD_NETWORKS and len(groups[0]) >= 4  # cards are written in fours
    if len(digits) < MIN_CARD or not starts_like_card:
        return False
    doubled = [sum(divmod(2 * digit, 10)) for digit in digits[-2::-2]]
    return (sum(digits[::-2]) + sum(doubled)) % 10 == 0


def is_other_number(written: str, groups: list[str]) -> bool:
    """Decimals (9.00-17.00), scores (4 5 3 4), neighbouring rooms or years (2104-2105) and round ranges (1200-1500)."""
    lengths = list(map(len, groups))
    if DECIMAL.search(written) or lengths.count(1) > 1:
        return True
    are_alike = len(groups) > 1 and len(set(lengths)) == 1
    if not are_alike or lengths[0] < 3:  # French phone numbers are written in pairs
        return False
    numbers = list(map(int, groups))
    return max(numbers) - min(numbers) < NEAR or all(number % ROUND == 0 for number in numbers)


def is_international(written: str) -> bool:
    import phonenumbers

    return phonenumbers.is_possible_number_string(written, "ZZ")


def lacks_only_plus(digits: str) -> bool:
    from phonenumbers import is_valid_number, parse

    return len(digits) >= MIN_INTERNATIONAL and is_international(f"+{digits}") and is_valid_number(parse(f"+{digits}"))


def is_national(digits: str) -> bool:
    return len(digits) >= MIN_NATIONAL and bool(national_numbers().fullmatch(digits))


@cache
def national_numbers() -> re.Pattern[str]:
    """The library's numbering plans as one pattern. To ask it about each region in turn is too slow."""
    from phonenumbers import PhoneMetadata

    plans = []
    for region in REGIONS:
        plan: Any = PhoneMetadata.metadata_for_region(region)
        kinds = (plan.mobile, plan.fixed_line, plan.toll_free)
        numbers = "|".join(kind.national_number_pattern for kind in kinds if kind.national_number_pattern)
        # A trunk prefix is always written where it is 0, but for mobiles in these three.
        needs_prefix = plan.national_prefix == "0" and region not in ("BR", "CN", "IN")
        prefix = "0" if needs_prefix else f"(?:{plan.national_prefix or ''})?"
        plans.append(f"{prefix}(?:{numbers})")
    return re.compile("|".join(plans))
