"""The configuration of the aspect tagger."""

from dataclasses import field
from typing import Any

from .configuration_base import ReviewConfig
from .text_words import Cutting

DIRECTIONS = {"both": ["bottom_up", "top_down"], "bottom_up": ["bottom_up"], "top_down": ["top_down"], "none": []}
TAGS = ("O", "B-ASP", "I-ASP")


class BiDTreeConfig(ReviewConfig):
    """
    Args:
        vocab_size, word_size: The shape of the table of word vectors, which is used if there is no `encoder_config`.
        tree_size: The width of each tree LSTM, and of each direction of the BiLSTM.
        tree_directions: `both`, `bottom_up`, `top_down` or `none`.
        shared_matrices: Whether all relations share one recurrent matrix. Each has its own bias either way.
        relations: The dependency labels, numbered from 1. Number 0 stands for every other label.
        parser: The spaCy model that gives the trees. With `None`, each text must come with its tree.
        word_joints: The marks at which a word is not cut, each between `a` for a letter or `0` for a digit: `a-a`.
        whole_words: Words with a mark that are cut out whole, such as `n't`. Training learns both from given words.
        dropout: The share dropped from the word vectors, the tree states and the BiLSTM's states.

    The other fields are described in `ReviewConfig`.
    """

    model_type = "bidtree"
    subtasks = ("terms",)
    purpose = "finds aspect terms only"
    chosen_by_data = ("lowercase", "null_token_id", "parser")

    vocab_size: int = 0
    word_size: int = 300
    tree_size: int = 300
    tree_directions: str = "both"
    shared_matrices: bool = False
    relations: list[str] = field(default_factory=list)
    parser: str | None = "en_core_web_sm"
    word_joints: list[str] = field(default_factory=list)
    whole_words: list[str] = field(default_factory=list)
    dropout: float = 0.2

    def __post_init__(self, **kwargs: Any) -> None:
        self.id2label = dict(enumerate(TAGS))
        self.label2id = {tag: index for index, tag in enumerate(TAGS)}
        super().__post_init__(**kwargs)
        if self.tree_directions not in DIRECTIONS:
            raise ValueError(f"tree_directions must be one of {', '.join(DIRECTIONS)}, not {self.tree_directions!r}.")
        if self.tree_directions == "none":
            self.parser = None
        if isinstance(self.relations, str) or len(set(self.relations)) < len(self.relations):
            raise ValueError(f"relations must be a list of distinct labels, not {self.relations!r}.")
        if min(self.tree_size, self.word_size) < 1:
            raise ValueError("tree_size and word_size must be at least 1.")
        if not 0 <= self.dropout < 1:
            raise ValueError(f"dropout must be at least 0 and below 1, not {self.dropout}.")

    @property
    def cutting(self) -> Cutting:
        return Cutting(self.word_joints, self.whole_words)


__all__ = ["BiDTreeConfig"]
