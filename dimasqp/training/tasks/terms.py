"""Training the aspect tagger."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import ClassVar

from datasets import Dataset

from ...data import Quad, Record
from ...data.record import given_tree
from ...inference.predictor import TreeCheck
from ...model.configuration_bidtree import BiDTreeConfig
from ...model.modeling_bidtree import BiDTreeForTokenClassification
from ...model.pipeline_dimasqp import DimASQPPipeline
from ...model.text_placement import locate
from ...model.text_trees import (
    BEGIN,
    INSIDE,
    OUTSIDE,
    Sentence,
    collate_trees,
    encode_trees,
    find_sentences,
    load_parser,
)
from ...model.text_words import Span, learn_cutting, overlap
from ...system.errors import InputError
from ...system.processes import share_out
from ..features import warn_left_out
from ..first_settings import chosen_by
from ..options import ModelArguments
from .base import Start, Task, given_fields
from .word_vectors import start_from_word_vectors


class TermTask(Task):
    model_class = BiDTreeForTokenClassification
    subtask = "terms"
    metric = "f1"
    label_names: ClassVar[list[str]] = ["labels"]
    settings = ("tree_directions", "shared_matrices", "tree_size", "parser", "max_tokens")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.collator = partial(collate_trees, pad_token_id=self.tokenizer.pad_token_id)

    @classmethod
    def load(cls, args: ModelArguments, train: Sequence[Record]) -> Start:
        if not args.word_vectors:
            return super().load(args, train)
        fields = {name: value for name, value in chosen_by(train).items() if name in BiDTreeConfig.chosen_by_data}
        return start_from_word_vectors(args.word_vectors, train, fields | given_fields(args, cls.settings))

    def adapt(self, train: Sequence[Record], scored: Sequence[Record], names: Mapping[str, str]) -> None:
        super().adapt(train, scored, names)
        if self.model.config.parser:
            load_parser(self.model.config.parser)  # now, even if the training data has trees
        check_tree = TreeCheck(self.model.config)
        for record in (*train, *scored):
            check_tree(record)

    def sentences(self, records: Sequence[Record]) -> list[Sentence]:
        config = self.model.config
        texts, trees = [record.text for record in records], list(map(given_tree, records))
        return find_sentences(texts, trees, config.parser, config.tree_directions != "none", config.cutting)

    def learn_labels(self, records: Sequence[Record]) -> None:
        """A relation that is seen once stays unknown, which is how the unknown relation's entry is learnt."""
        if not any(quad.get("aspect") for record in records for quad in record.quads or []):
            raise InputError("the training data has no explicit aspect")
        if given := [tree["words"] for tree in map(given_tree, records) if tree]:
            self.model.config.update(learn_cutting(given)._asdict())
        counts = Counter(relation for sentence in self.sentences(records) for relation in sentence.relations)
        if new := sorted({name for name, count in counts.items() if count > 1} - set(self.model.config.relations)):
            self.refuse_growth(new, "add_relations")
            self.model.add_relations(new)

    def encode(self, records: Sequence[Record]) -> Dataset:
        lost: list[tuple[Record, str]] = []
        terms = [gold_terms(record, lost) for record in records]
        texts = [record.text for record in records]
        rows = [
            window.inputs | {"labels": tag_words(window.spans, spans)}
            for window in encode_trees(texts, self.sentences(records), self.tokenizer, self.model.config)
            if (spans := terms[window.text_index]) is not None
        ]
        warn_left_out("Texts or terms", lost)
        if not rows:
            raise InputError("the data holds no text whose aspects are all labelled")
        return Dataset.from_list(rows)

    @cached_property
    def pipeline(self) -> DimASQPPipeline:
        return DimASQPPipeline(self.model, self.tokenizer, device=self.model.device)

    def predict(self, records: Sequence[Record]) -> list[list[Quad]]:
        def work(share: Sequence[Record]) -> list[list[Quad]]:
            return self.pipeline([record.text for record in share], trees=list(map(given_tree, share)))

        self.model.eval()
        return share_out(work, records)


def gold_terms(record: Record, lost: list[tuple[Record, str]]) -> list[Span] | None:
    """A text's aspects, longest first and without overlaps, or `None` if some of its words cannot be tagged."""
    if record.quads is None:
        raise InputError(f"{record.source or record.id}: has no labels")
    # In a file of tags, an opinion stands alone and hides no aspect.
    if record.words is None and any("aspect" not in quad for quad in record.quads):
        lost.append((record, "a quad's aspect is not labelled"))
        return None
    spans = set()
    for quad in (quad for quad in record.quads if quad.get("aspect")):
        found = locate(record.text, quad) or locate(record.text, {**quad, "opinion": None})
        if found is None:
            lost.append((record, "an aspect is not in the text"))
            return None
        spans.add(found["aspect"])
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span[0] - span[1], span)):
        if any(overlap(span, other) for other in kept):
            lost.append((record, "an aspect overlaps a longer one"))
        else:
            kept.append(span)
    return kept


def tag_words(words: Sequence[Span], terms: Sequence[Span]) -> list[int]:
    """A term takes every word that it touches."""
    tags = [OUTSIDE] * len(words)
    for term in terms:
        if words and overlap(term, (words[0][0], words[-1][1])):
            for place, word in enumerate(index for index, span in enumerate(words) if overlap(span, term)):
                tags[word] = INSIDE if place else BEGIN
    return tags
