"""Categories as users name them, for the head that reads names."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from .settings import ReviewSettings
from .text_batches import collate
from .text_pieces import Tokenizer
from .text_plain import read_plainly
from .text_windows import Window, Words, encode_sentences
from .text_words import split_words

OTHER = "other"
# The names that code frames give to what fits nothing else.
_CATCH_ALL = re.compile(
    r"(?:all |any )?others?(?: ?/ ?(?:misc|none|unclear))?|misc(?:ellaneous)?(?: ?/ ?other)?"
    r"|none of (?:the above|these)|(?:any|every|some)thing else|un(?:categori[sz]ed|classified)"
    r"|otr[oa]s?|autres?|sonstiges?|outr[oa]s?|altro|overige?"
)
MAX_CATEGORIES = 1000
MAX_CHARACTERS = 2000  # of a name with its description and examples

Categories = Iterable[str] | Mapping[str, Any]


def describe_categories(categories: Categories) -> dict[str, str]:
    """Each name with what is said about it: nothing, a description, or `{"description": ..., "examples": [...]}`."""
    if isinstance(categories, str | bytes):
        raise TypeError('categories must be a list, such as ["food", "service"], or a dict of names and descriptions.')
    entries = list(categories.items()) if isinstance(categories, Mapping) else [(name, None) for name in categories]
    if not 1 <= len(entries) <= MAX_CATEGORIES:
        raise ValueError(f"Give from 1 to {MAX_CATEGORIES} categories, not {len(entries)}.")
    described: dict[str, str] = {}
    seen = set()
    for name, about in entries:
        if not isinstance(name, str) or not re.search(r"[^\W_]", read_plainly(name.lower()).text):
            raise ValueError(f"A category's name must be text with a letter or digit in it, not {name!r:.60}.")
        if name.strip().lower() in seen:
            raise ValueError(f"The category {name!r:.60} is given twice.")
        seen.add(name.strip().lower())
        described[name] = _description(name, about)
        if len(name + described[name]) > MAX_CHARACTERS:
            raise ValueError(f"The category {name!r:.60} is described in over {MAX_CHARACTERS} characters.")
    return described


def _description(name: str, about: Any) -> str:
    if about is None or isinstance(about, str):
        return about or ""
    if isinstance(about, list | tuple):
        about = {"examples": about}
    if isinstance(about, Mapping) and about.keys() <= {"description", "examples"}:
        examples = about.get("examples") or []
        parts = [about.get("description") or "", *(examples if isinstance(examples, list | tuple) else [examples])]
        if all(isinstance(part, str) for part in parts):
            return "; ".join(filter(None, parts))
    raise ValueError(f"The category {name!r:.60} takes a description, or a description and a list of examples.")


def is_catch_all(name: str) -> bool:
    """Whether a name, such as "Other" or "None of the above", stands for what fits no other."""
    return bool(_CATCH_ALL.fullmatch(name.strip().rstrip(".").lower()))


def labels_of(names: Iterable[str]) -> list[str]:
    """The order of the head's logits: the names, and last the label for what fits none, which users may spell."""
    names = list(names)
    catch_alls = list(filter(is_catch_all, names)) or [OTHER]
    other = next((name for name in catch_alls if name.strip().lower() == OTHER), catch_alls[0])
    return [*(name for name in names if name != other), other]


def encode_categories(described: Mapping[str, str], tokenizer: Tokenizer, config: ReviewSettings) -> list[Window]:
    """Windows whose `text_index` is a category's place in `labels_of`. A long description gets several."""
    sentences = []
    for index, name in enumerate(labels_of(described)[:-1]):
        spelt = re.sub(r"[#_]+", " ", name).lower()
        plain = read_plainly(f"{spelt}: {described[name]}" if described[name] else spelt)
        sentences.append(Words(index, plain, split_words(plain.text)))
    return encode_sentences(sentences, tokenizer, config)


def collate_names(described: Mapping[str, str], tokenizer: Tokenizer, config: ReviewSettings) -> dict[str, Any]:
    """The model's `names` argument."""
    windows = encode_categories(described, tokenizer, config)
    rows: list[dict[str, list]] = [{"input_ids": window.input_ids, "positions": window.positions} for window in windows]
    batch = collate(rows, tokenizer.pad_token_id)
    return batch | {"owners": batch["input_ids"].new_tensor([window.text_index for window in windows])}
