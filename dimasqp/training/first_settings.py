"""The settings that a new model takes from its tokenizer and its first training data."""

import re
from collections.abc import Sequence
from typing import Any

from transformers import PreTrainedTokenizerBase

from ..data import Quad, Record
from ..data.sides import SIDES, stated_side
from ..model.configuration_base import ReviewConfig


def decide_settings(
    config: ReviewConfig, tokenizer: PreTrainedTokenizerBase, records: Sequence[Record], **others: Any
) -> None:
    """Choose those that `from_encoder` left undecided. Without records, only the tokenizer has a say."""
    if not config.undecided:
        return
    chosen = others | {"null_token_id": null_token_id(config, tokenizer)} | chosen_by(records)
    config.update({name: value for name, value in chosen.items() if name in config.undecided})
    config.undecided = []


def chosen_by(records: Sequence[Record]) -> dict[str, Any]:
    if not records:
        return {}
    chosen: dict[str, Any] = {"lowercase": lacks_capitals(records), "own_pieces": not is_tokenised(records)}
    if quads := [quad for record in records for quad in record.quads or []]:
        chosen["unlabelled"] = still_unlabelled(["aspect", "opinion", "va"], quads)
    if any(record.heads for record in records):  # such data is not parsed, and what parser made its trees is unknown
        chosen["parser"] = None
    return chosen


def null_token_id(config: ReviewConfig, tokenizer: PreTrainedTokenizerBase) -> int | None:
    """In pretraining, what followed a special token began a document: no space before it in RoBERTa, always one in
    XLM-R. They take any other first word for noise, but read it well after a quotation mark.

    One-ASQP keeps its authors' `[SEP]`.
    """
    if "roberta" not in config.encoder_config.model_type or getattr(config, "extractor", None) == "one_asqp":
        return None
    return tokenizer('"', add_special_tokens=False)["input_ids"][-1]


def lacks_capitals(records: Sequence[Record]) -> bool:
    """A model that sees next to no capitals in training should see none later."""
    text = "".join(record.text for record in records)
    return sum(map(str.isupper, text)) < 0.002 * sum(map(str.islower, text))


def is_tokenised(records: Sequence[Record]) -> bool:
    """Whether most stops stand apart, as in `it ' s cold .`. Reading word by word makes other text look the same."""
    text = "\n".join(record.text for record in records)
    return len(re.findall(r"\w [.,!?]", text)) > len(re.findall(r"\w[.,!?。，、！]", text))


def still_unlabelled(before: Sequence[str], quads: Sequence[Quad]) -> list[str]:
    """Of the parts that a model has never seen, those that these quads lack too. A polarity teaches valence alone."""
    parts = [name for name in ("aspect", "opinion") if name in before and not any(name in quad for quad in quads)]
    if not {"va", "arousal"} & set(before) or any("valence" in quad and "arousal" in quad for quad in quads):
        return parts
    has_valence = "va" not in before or any("valence" in quad or stated_side(quad) in SIDES for quad in quads)
    return [*parts, "arousal" if has_valence else "va"]
