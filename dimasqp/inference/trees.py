"""Whether a record's tree, or its lack of one, suits a tagger."""

import logging
from dataclasses import dataclass

from ..data import Record
from ..data.record import given_tree
from ..model.configuration_bidtree import BiDTreeConfig
from ..model.text_trees import given_sentence
from ..system.errors import InputError

logger = logging.getLogger(__name__)


@dataclass
class TreeCheck:
    config: BiDTreeConfig
    warned: bool = False

    def __call__(self, record: Record) -> None:
        if tree := given_tree(record):
            try:
                given_sentence(0, record.text, tree)
            except ValueError as error:
                raise InputError(f"{record.source}: {error}") from None
        if self.config.tree_directions == "none":
            return
        if not self.config.parser and not record.heads and record.text.strip():
            raise InputError(
                f"{record.source}: the text has no tree. A model that is trained on your own trees needs CoNLL-U, "
                "unless --parser in training names the spaCy model that made them."
            )
        if self.config.parser and record.heads and not self.warned:
            logger.warning("%s: using the file's trees, which should be like %s's.", record.source, self.config.parser)
            self.warned = True
