"""Count the texts that are in a language which the model was not trained on."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

logger = logging.getLogger(__name__)

# The identifier chooses among these only. It would take much Spanish for Galician, and much Italian for Latin.
NAMES = {
    "ar": "Arabic",
    "cs": "Czech",
    "da": "Danish",
    "de": "German",
    "el": "Greek",
    "en": "English",
    "es": "Spanish",
    "fa": "Persian",
    "fi": "Finnish",
    "fr": "French",
    "he": "Hebrew",
    "hi": "Hindi",
    "hu": "Hungarian",
    "id": "Indonesian",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "nl": "Dutch",
    "no": "Norwegian",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "ru": "Russian",
    "sv": "Swedish",
    "th": "Thai",
    "tr": "Turkish",
    "uk": "Ukrainian",
    "vi": "Vietnamese",
    "zh": "Chinese",
}
MULTILINGUAL = ("en", "es", "fr", "de", "pt", "it")  # those of `general-multilingual`
SURE = 0.7  # the identifier's probability; a short text seldom reaches it, and is then not counted
READ_CHARACTERS = 300
PLAINLY_ENGLISH = re.compile(r"\b(?:the|and|were|with|this|that|very|not|but|you|they|have|it)\b", re.IGNORECASE)


class LanguageWatch:
    """`stated` is the model's languages, such as `en,pt-BR`. Without them, or with a rare one, nothing is counted."""

    def __init__(self, stated: str | None) -> None:
        self.known = {code.strip().partition("-")[0].lower() for code in (stated or "").split(",")}
        self.is_able = self.known <= NAMES.keys()
        self.unknown = Counter[str]()
        self.reported: set[str] = set()

    def see(self, text: str) -> None:
        opening = text[:READ_CHARACTERS]
        if not self.is_able or ("en" in self.known and PLAINLY_ENGLISH.search(opening)):
            return
        language, probability = _identifier().classify(opening)
        if probability >= SURE and language not in self.known:
            self.unknown[language] += 1

    def report(self) -> None:
        """Warn, unless every language has been named before."""
        if self.unknown.keys() <= self.reported:
            return
        self.reported |= self.unknown.keys()
        counts = ", ".join(f"{count:,} in {NAMES[code]}" for code, count in self.unknown.most_common())
        logger.warning(
            "Texts in a language that this model does not know, whose opinions may be missed or wrong: %s. %s",
            counts,
            self._advice(),
        )

    def check(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.see(text)
        self.report()

    def _advice(self) -> str:
        covered = [NAMES[code] for code in self.unknown if code in MULTILINGUAL]
        others = [NAMES[code] for code in self.unknown if code not in MULTILINGUAL]
        advice = [f"For {', '.join(covered)}, use the model general-multilingual."] if covered else []
        if others:
            advice.append(
                f"For {', '.join(others)}, correct a sample of general-multilingual's answers and train on it."
            )
        return " ".join(advice)


@cache
def _identifier() -> Any:
    """Loading takes most of a second, which plainly English texts never wait for."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(list(NAMES))
    return identifier
