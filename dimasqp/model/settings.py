"""A model's settings and abilities, as plain data. The configs add what transformers needs of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypedDict


class Provenance(TypedDict, total=False):
    """What training recorded about a model, as `config.json` holds it. Any key may be missing."""

    dataset: str | None  # the corpora's names, with commas between them
    language: str | None  # ISO 639 codes, likewise
    terms: list[str]  # the terms of use of the training data
    subtask: Any  # 1 or 2, if it was trained for one of those
    settings: dict[str, Any]  # of the training run
    decoding: dict[str, Any]  # the threshold and switches that were chosen, and that the scores hold for
    validation: str  # what the validation data was
    validation_uses: list[str]  # what was learnt from it, such as `refit`
    scores: dict[str, dict[str, Any]]  # for each split
    scored_before_refit: bool  # an ensemble's scores are from before its members saw the validation data
    settings_from_members: bool  # an ensemble's `decoding` is the median of its members'


def split_names(listed: str | None) -> list[str]:
    """The distinct names in `a, b`."""
    names = [name.strip() for name in (listed or "").split(",")]
    return list(dict.fromkeys(filter(None, names)))


@dataclass(kw_only=True, repr=False, eq=False)
class ReviewSettings:
    """
    Args:
        lowercase: Whether text is lower-cased on its way into the encoder.
        max_tokens: The length of a window, special tokens included. A longer sentence gets several.
        own_pieces: Whether the encoder reads the tokenizer's own pieces, and not each word tokenised by itself.
        passage_tokens: If not 0, a window holds whole sentences up to this length, and the one before them.
        null_token_id: The token at position 1 of a window, which stands for an implicit term. Default: `[SEP]`.
        provenance: What training recorded: the data's terms and languages, the settings and the scores.
    """

    subtasks: ClassVar[tuple[Any, ...]]  # those that this kind of model serves; the first is its default
    purpose: ClassVar[str]  # the same in words, for an error
    is_ensemble: ClassVar[bool] = False
    exports: ClassVar[bool] = False  # to ONNX

    lowercase: bool = False
    max_tokens: int = 128
    own_pieces: bool = False
    passage_tokens: int = 0
    null_token_id: int | None = None
    provenance: Provenance = field(default_factory=Provenance)

    def member_configs(self) -> Sequence[Any]:
        """Those of the models that were trained: an ensemble's members, or else this one alone."""
        return [self]

    @property
    def own_subtask(self) -> Any:
        """The one that it was trained for."""
        return self.provenance.get("subtask", self.subtasks[0])

    @property
    def languages(self) -> list[str]:
        """The codes of those that it reads, or none if that is not known."""
        return split_names(self.provenance.get("language"))

    @property
    def corpora(self) -> list[str]:
        """The names of those that it was trained on, or none if it was trained on its author's files."""
        return split_names(self.provenance.get("dataset"))

    @property
    def was_refitted(self) -> bool:
        """Whether it was trained on its validation data too."""
        return "refit" in self.provenance.get("validation_uses", [])

    def add_terms(self, terms: Iterable[str]) -> None:
        """Record terms of use of the training data, for the model card."""
        if terms := list(dict.fromkeys([*self.provenance.get("terms", []), *terms])):
            self.provenance = self.provenance | {"terms": terms}
