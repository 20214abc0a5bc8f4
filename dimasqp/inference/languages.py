"""Find the texts that are in a language which a model does not read, and the shipped model that suits a file."""

import logging
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from threading import Lock, Thread
from typing import Any

import regex
from babel import Locale

from ..loading.shipped import shipped_languages
from ..model.text_batches import chunks
from ..model.text_plain import TRANSLATION

logger = logging.getLogger(__name__)

NAMES = Locale("en").languages
ENGLISH, MULTILINGUAL = "general", "general-multilingual"
# The identifier would take short texts in a big neighbouring language for these, and for the dialects that it knows.
UNLIKELY = {"an", "br", "eo", "fo", "fy", "gd", "gl", "ht", "la", "lb", "nn", "oc", "qu", "sa", "se", "vo", "wa"}
SURE = 25  # how many times as likely as any of the model's languages another must be, for a text by itself
LEAST_FOREIGN_SHARE = 0.01  # of a file's texts, for which the multilingual model is worth its weaker English
HINT = 5  # such odds hint at a language, as they do for about 2% of short English texts
LEAST_HINTED_SHARE = 0.03  # of a file's different texts, which is then more than chance
READ_CHARACTERS = 300
ENGLISH_WORD = regex.compile(r"\b(?:the|and|were|with|this|that|very|not|but|you|they|have|it)\b", regex.IGNORECASE)
OTHER_LETTER = regex.compile(r"[\p{L}--\p{ASCII}]", regex.VERSION1)
_LOADING = Lock()


def unread_languages(texts: Sequence[str], stated: Collection[str]) -> list[str | None]:
    """For each text, the ISO 639-1 code of its language if that is none of those `stated`, such as `en` or `pt-BR`.

    A text of a few words seldom shows its language surely. It needs less evidence where its neighbours are in it.
    """
    return _decide_all(_all_odds(texts, stated))


def _all_odds(texts: Sequence[str], stated: Collection[str]) -> list[dict[str, float]]:
    known = {code.partition("-")[0].lower() for code in stated}
    return [_odds(text, known) if known else {} for text in texts]


def _decide_all(odds: Sequence[dict[str, float]]) -> list[str | None]:
    sure = Counter(max(own, key=own.__getitem__) for own in odds if own and max(own.values()) > SURE)
    others = max(len(odds) - sure.total(), 1)

    def decide(own: dict[str, float]) -> str | None:
        weighed = {code: odds * min(max(sure[code] / others, 1 / SURE), 1) for code, odds in own.items()}
        likely = [code for code in weighed if weighed[code] > 1]
        return max(likely, key=weighed.__getitem__, default=None)

    return list(map(decide, odds))


def unread_language(text: str, stated: Collection[str]) -> str | None:
    return unread_languages([text], stated)[0]


def _odds(text: str, known: set[str]) -> dict[str, float]:
    """The languages that are likelier than any known one, and by how many times."""
    translation = TRANSLATION.search(text)
    text = (translation[1] if translation else text)[:READ_CHARACTERS]
    if not any(map(str.isalpha, text)) or ("en" in known and _is_plainly_english(text)):
        return {}
    probabilities = dict(_identifier().rank(text))
    if not known <= probabilities.keys():  # the text may be in the one that the identifier lacks
        return {}
    best_known = max(1e-30, *(probabilities[code] for code in known))
    return {code: chance / best_known for code, chance in probabilities.items() if chance > best_known}


def _is_plainly_english(text: str) -> bool:
    """Far quicker than the identifier. One such word is not enough: it may be part of a name."""
    return len(set(ENGLISH_WORD.findall(text))) > 1 and not OTHER_LETTER.search(text)


def preload_identifier() -> None:
    """It takes a good part of a second to unpack, which can pass while a model is opened."""
    Thread(target=_identifier).start()


def _identifier() -> Any:
    with _LOADING:
        return _load_identifier()


@cache
def _load_identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([code for code in identifier.labels if len(code) == 2 and code not in UNLIKELY])
    return identifier


def count_unread(texts: Sequence[str], stated: Collection[str]) -> Counter[str]:
    return Counter(filter(None, unread_languages(texts, stated)))


def choose_model(texts: Iterable[str]) -> str:
    """One model for the whole file, since two would differ in what they find, and that would show as a trend."""
    english, multilingual = shipped_languages(ENGLISH), shipped_languages(MULTILINGUAL)
    written = gained = different = hinted = 0
    for chunk in chunks(filter(str.strip, texts), len):
        odds = _all_odds(chunk, english)
        foreign = [text for text, code in zip(chunk, _decide_all(odds), strict=True) if code]
        written += len(chunk)
        gained += unread_languages(foreign, multilingual).count(None)
        by_text = dict(zip(chunk, odds, strict=True))
        different += len(by_text)
        hinted += sum(_hinted_language(own) in multilingual for own in by_text.values())
    is_shown = gained >= max(1, LEAST_FOREIGN_SHARE * written)
    is_hinted = hinted >= max(2, LEAST_HINTED_SHARE * different)  # by texts that are too short to show it
    return MULTILINGUAL if is_shown or is_hinted else ENGLISH


def _hinted_language(own: dict[str, float]) -> str | None:
    hints = {code: odds for code, odds in own.items() if odds > HINT}
    return max(hints, key=hints.__getitem__, default=None)


def advice(codes: Iterable[str]) -> str:
    is_covered = {NAMES[code]: code in shipped_languages(MULTILINGUAL) for code in codes}
    covered = ", ".join(name for name in is_covered if is_covered[name])
    others = ", ".join(name for name in is_covered if not is_covered[name])
    sentences = [f"For {covered}, use the model {MULTILINGUAL}."] if covered else []
    if others:
        sentences.append(f"For {others}, correct a sample of {MULTILINGUAL}'s answers and train on it.")
    return " ".join(sentences)


class LanguageWatch:
    """Warns of a model's unread languages, once for each."""

    def __init__(self, stated: Collection[str]) -> None:
        self.stated = stated
        self.reported: set[str] = set()

    def check(self, texts: Sequence[str]) -> None:
        self.report(count_unread(texts, self.stated))

    def report(self, unread: Counter[str]) -> None:
        if unread.keys() <= self.reported:
            return
        self.reported |= unread.keys()
        counts = ", ".join(f"{count:,} in {NAMES[code]}" for code, count in unread.most_common())
        logger.warning("Texts in a language that this model does not read: %s. %s", counts, advice(unread))
