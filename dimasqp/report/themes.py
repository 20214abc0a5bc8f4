"""Themes for a file that has none: "Wi-Fi" and "wifi", or "room" and "rooms", have the same stems."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache

import regex
from Stemmer import Stemmer

MARKS = regex.compile(r"(?<=[a-z])\p{Mn}+|['’]")
WORD = regex.compile(r"[\w\p{So}]+")
ASCII_WORDS = bytes(code if WORD.match(chr(code)) else ord(" ") for code in range(256))  # a space for any other sign
LONGEST_WORD = 40  # characters; a longer one has no stem

stem = lru_cache(maxsize=100_000)(Stemmer("english", maxCacheSize=0).stemWord)


def words_of(wording: str) -> list[str]:
    """Lower-case words, without punctuation or Latin accents."""
    if wording.isascii():  # the same, and far quicker
        return wording.encode().lower().translate(ASCII_WORDS, delete=b"'").decode().split() or [wording]
    text = unicodedata.normalize("NFKD", wording.casefold())
    return WORD.findall(MARKS.sub("", text)) or [wording]


def stems(wording: str) -> str:
    return "".join([stem(word) if len(word) <= LONGEST_WORD else word for word in words_of(wording)])


def group_by_stems(counts: Mapping[str, int]) -> dict[str, str]:
    """Map each wording to the commonest one that has its stems."""
    commonest: dict[str, str] = {}
    ordered = sorted(sorted(sorted(counts), key=len), key=counts.__getitem__, reverse=True)  # then shortest, then A-Z
    return {wording: commonest.setdefault(stems(wording), wording) for wording in ordered}
