"""Wordings gathered into themes: "wifi", "Wi-Fi" and "internet connection" are one.

Each wording is reduced to a key, without its spelling, its filler words and its choice of synonym. A rare key then
joins a commoner one that it contains or misspells. The word lists are English; other languages merge by spelling only.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files

import regex
import snowballstemmer
import yaml

Words = tuple[str, ...]

RARE = 0.2  # a key joins another if it is used at most this often in proportion, or at most twice
LONGEST_WORDING = 12  # words; a longer one is a theme of its own
TYPO_LENGTHS = range(7, 30)  # shorter words are too often one letter from another word
NOT = "not"

MARKS = regex.compile(r"(?<=[a-z])\p{Mn}+|['’]s\b|['’]")
WORD = regex.compile(r"[\w\p{So}]+")
PLURAL_S = regex.compile(r"(?<![su])s$")
PLURAL_E = regex.compile(r"(?<=ch|sh|ss|x|[^h]o)e$")
PLURAL_IE = regex.compile(r"(?<=..)ie$")

stem = lru_cache(maxsize=100_000)(snowballstemmer.stemmer("english").stemWord)


@cache
def word_lists() -> dict[str, list[str]]:
    return yaml.load((files(__package__) / "wordings.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(" ".join(word_lists()[name]).split())


@cache
def synonyms(name: str, reduce: Callable[[str], Words]) -> dict[str, Words]:
    """From each listed wording, reduced and without spaces, to the first of its line."""
    lines = [[reduce(wording) for wording in line.split(",")] for line in word_lists()[name]]
    return {"".join(words): line[0] for line in lines for words in line}


def split(wording: str) -> list[str]:
    """Lower-case words, without punctuation or Latin accents."""
    text = unicodedata.normalize("NFKD", wording.casefold())
    return WORD.findall(MARKS.sub("", text)) or [wording]


def singular(word: str) -> str:
    """The same for a noun and its regular plural, though not always a word."""
    if len(word) > 3 or word == "tvs":
        word = PLURAL_S.sub("", word)
    return PLURAL_IE.sub("y", PLURAL_E.sub("", word))


def aspect_words(wording: str) -> Words:
    """The noun phrase at the heart of an aspect: "the size of our rooms on floor 2" gives "room"."""
    words = split(wording)
    kept: list[str] = []
    for position, word in enumerate(words):
        is_inside = kept and position < len(words) - 1  # unlike the "in" of "check in"
        if is_inside and word in word_set("prepositions") and kept[-1] not in word_set("take a particle"):
            if word != "of" or kept[-1] not in word_set("vague nouns"):
                break
            kept = []
        elif word not in word_set("determiners") or words == ["a", "c"]:
            kept.append(singular(word))
    return tuple(kept or words)


def aspect_key(wording: str) -> Words:
    known, words = synonyms("aspects", aspect_words), aspect_words(wording)
    while "".join(words) not in known and len(words) > 1 and words[-1] in word_set("vague nouns"):
        words = words[:-1]
    return known.get("".join(words), words)


def opinion_words(wording: str) -> Words:
    """An opinion's stems, without fillers, and with any negation as one "not" in front."""
    words = split(wording)
    negations = word_set("negations")
    stems = [stem(word) for word in words if word not in word_set("fillers") and word not in negations]
    if not stems:
        return tuple(words)
    return (NOT, *stems) if negations.intersection(words) else tuple(stems)


def opinion_key(wording: str) -> Words:
    words = opinion_words(wording)
    return synonyms("opinions", opinion_words).get("".join(words), words)


@lru_cache(maxsize=100_000)
def in_words(opinion: str, thing: str | None) -> str:
    """An opinion that can be read by itself: "no" of a lift is "no lift", and "there were" is nothing."""
    words, denials = set(split(opinion)), word_set("negations") | word_set("absences")
    if words - word_set("fillers") - word_set("prepositions") - denials:
        return opinion
    if not words & denials:
        return ""
    return f"no {thing}" if thing else opinion


def heads(words: Words) -> Iterator[Words]:
    """What a compound is a kind of, the longest first: "front desk staff" gives "desk staff", then "staff"."""
    for start in range(1, len(words)):
        yield synonyms("aspects", aspect_words).get("".join(words[start:]), words[start:])


def phrases(words: Words) -> Iterator[Words]:
    """The shorter runs of an opinion's words, the longest first, each with the opinion's negation."""
    negation, rest = (words[:1], words[1:]) if words[0] == NOT else ((), words)
    for length in range(len(rest) - 1, 0, -1):
        for start in range(len(rest) - length + 1):
            phrase = negation + rest[start : start + length]
            yield synonyms("opinions", opinion_words).get("".join(phrase), phrase)


def slips(key: str) -> Iterator[str]:
    """The key with an inner letter left out, or two swapped. A changed letter makes another word too often."""
    if len(key) in TYPO_LENGTHS and key.isascii() and key.isalpha():
        for i in range(1, len(key) - 1):
            yield key[:i] + key[i + 1 :]
            yield key[:i] + key[i + 1] + key[i] + key[i + 2 :]


def gather(
    counts: Mapping[str, int],
    key_of: Callable[[str], Words],
    parts: Callable[[Words], Iterator[Words]],
    listed: Mapping[str, Words],
) -> dict[str, str]:
    """Map each wording to its theme's name, which is the theme's commonest wording."""
    wordings: dict[str, list[str]] = defaultdict(list)  # keys lose their spaces, so that "wi fi" is "wifi"
    words_of: dict[str, Words] = {}
    uses: Counter[str] = Counter()
    for wording in sorted(counts, key=lambda wording: (-counts[wording], len(wording), wording)):
        words = key_of(wording)
        key = "".join(words)
        wordings[key].append(wording)
        words_of.setdefault(key, words)
        uses[key] += counts[wording]

    meant = {slip: key for key in reversed(wordings) if uses[key] >= 1 / RARE for slip in slips(key)}

    def host(key: str) -> str | None:
        """The key that this one joins."""
        if key in listed or len(words_of[key]) > LONGEST_WORDING:
            return None
        if key in meant and uses[key] <= RARE * uses[meant[key]]:
            return meant[key]
        contained = ("".join(part) for part in parts(words_of[key]))
        return next((other for other in contained if other in uses and uses[key] <= max(2, RARE * uses[other])), None)

    hosts = {key: host(key) for key in wordings}
    themes: dict[str, list[str]] = defaultdict(list)
    for key in wordings:
        chain = [key]
        while (following := hosts[chain[-1]]) and following not in chain:
            chain.append(following)
        themes[chain[-1]] += wordings[key]

    names = {}
    for members in themes.values():
        name = min(members, key=lambda wording: (-counts[wording], len(wording), wording))
        names.update(dict.fromkeys(members, name))
    return names


def aspect_themes(counts: Mapping[str, int]) -> dict[str, str]:
    return gather(counts, aspect_key, heads, synonyms("aspects", aspect_words))


def opinion_themes(counts: Mapping[str, int]) -> dict[str, str]:
    return gather(counts, opinion_key, phrases, synonyms("opinions", opinion_words))
