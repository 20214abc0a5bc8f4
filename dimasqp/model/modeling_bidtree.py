"""The aspect tagger, BiDTree (Luo et al., 2019): word vectors, two tree LSTMs, a BiLSTM and a CRF."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, Unpack

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence
from transformers import PreTrainedModel
from transformers.utils import ModelOutput, can_return_tuple

from .analyser import Analyser, Answers
from .card_text import term_card
from .configuration_bidtree import DIRECTIONS, TAGS, BiDTreeConfig
from .layers_crf import CRF
from .layers_extraction import text_tokens
from .layers_tree_lstm import ROOT, Forest, TreeLSTM
from .modeling_base import ReviewModel
from .modeling_inputs import EncoderOptions, check_layout
from .modeling_weights import copy_rows
from .text_batches import batch_windows, token_budget
from .text_trees import Term, collate_trees, encode_trees, find_sentences, merge_terms, read_terms


class TermAnalyser(Analyser):
    """Finds aspect terms. The parser fills in what the `trees` lack."""

    def __call__(
        self, texts: Sequence[str], trees: Sequence[Mapping | None] | None = None, **settings: Any
    ) -> list[Answers]:
        config, batch_size = self.config, self.settle(**settings)
        trees = trees or [None] * len(texts)
        sentences = find_sentences(texts, trees, config.parser, config.tree_directions != "none", config.cutting)
        windows = encode_trees(texts, sentences, self.tokenizer, config)
        lengths = [len(window.inputs["input_ids"]) for window in windows]
        found: list[list[Term]] = [[] for _ in texts]
        for batch in batch_windows(windows, lengths, token_budget(self.model.device.type), batch_size):
            output = self._tag([window.inputs for window in batch])
            for window, tags, scores in zip(batch, output.tags.tolist(), output.scores.tolist(), strict=True):
                found[window.text_index] += read_terms(window, tags, scores)
        return [[term.in_text(text) for term in merge_terms(own)] for text, own in zip(texts, found, strict=True)]

    def settle(self, **settings: Any) -> int | None:
        """Returns the batch size."""
        return self.given(settings, only=["batch_size"]).get("batch_size")

    @torch.no_grad()
    def _tag(self, rows: Sequence[dict[str, list]]) -> Any:
        device, batch = self.model.device, collate_trees(rows, self.tokenizer.pad_token_id)
        with torch.autocast(device.type, self.autocast_dtype) if self.autocast_dtype else nullcontext():
            return self.model(**{name: tensor.to(device) for name, tensor in batch.items()}, return_dict=True)


@dataclass
class BiDTreeOutput(ModelOutput):
    """One entry for each word, not each token. With labels, there are no `tags` or `scores`.

    Args:
        loss: The CRF's, averaged over windows.
        logits: `[B, W, 3]`, the emissions for O, B-ASP and I-ASP.
        tags: `[B, W]`, the likeliest sequence; O for padding.
        scores: `[B, W]`, the probability of each of those tags.
        hidden_states, attentions: The encoder's, by token, if they were asked for.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    tags: Tensor | None = None
    scores: Tensor | None = None
    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None


class BiDTreeForTokenClassification(ReviewModel):
    """Tags the words of token windows, given their trees. `pipeline("aspect-terms")` finds the terms in text.

    ```python
    model = BiDTreeForTokenClassification.from_encoder("FacebookAI/roberta-base", relations=["nsubj", "amod"])
    model = BiDTreeForTokenClassification(BiDTreeConfig(vocab_size=5000, relations=["nsubj", "amod"]))
    ```
    """

    config_class = BiDTreeConfig
    base_model_prefix = "bidtree"
    analyser_class = TermAnalyser
    write_card = staticmethod(term_card)
    task = "aspect-terms"
    auto_class = "AutoModelForTokenClassification"

    def __init__(self, config: BiDTreeConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        if config.vocab_size and config.encoder_config is None:
            self.encoder, self.word_table = None, nn.Embedding(config.vocab_size, config.word_size)
            nn.init.uniform_(self.word_table.weight, -(config.word_size**-0.5), config.word_size**-0.5)
        else:
            self.encoder = self.build_encoder(encoder)
        self.trees = self._build_trees()
        self.dropout = nn.Dropout(config.dropout)
        width = len(self.trees) * config.tree_size or self._word_size
        self.lstm = nn.LSTM(width, config.tree_size, batch_first=True, bidirectional=True)
        self.classifier = nn.Linear(2 * config.tree_size, len(TAGS))
        self.crf = CRF(len(TAGS))
        self.post_init()

    @property
    def _word_size(self) -> int:
        return self.config.word_size if self.encoder is None else self.config.encoder_config.hidden_size

    def _build_trees(self) -> nn.ModuleDict:
        config = self.config
        shape = self._word_size, config.tree_size, 1 + len(config.relations), config.shared_matrices
        return nn.ModuleDict(
            {name: TreeLSTM(*shape, bottom_up=name == "bottom_up") for name in DIRECTIONS[config.tree_directions]}
        )

    def get_input_embeddings(self) -> nn.Embedding:
        return self.word_table if self.encoder is None else super().get_input_embeddings()

    def set_input_embeddings(self, value: Any) -> None:
        if self.encoder is None:
            self.word_table = value
        else:
            super().set_input_embeddings(value)

    def add_relations(self, relations: Iterable[str]) -> None:
        """Append the dependency labels that are new. The old ones keep their weights."""
        if isinstance(relations, str):
            raise TypeError(f"relations must be a list of labels, not {relations!r}.")
        self.config.relations = list(dict.fromkeys([*self.config.relations, *relations]))
        self.trees = copy_rows(self.trees, self._build_trees().to(self.device, self.dtype))

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        word_starts: Tensor | None = None,
        heads: Tensor | None = None,
        relations: Tensor | None = None,
        labels: Tensor | None = None,
        inputs_embeds: Tensor | None = None,
        **options: Unpack[EncoderOptions],
    ) -> BiDTreeOutput:
        """
        Args:
            input_ids, attention_mask: `[B, L]`, windows laid out as `[CLS] [SEP] text [SEP]`.
            word_starts: `[B, L]`, the first token of each of a window's W words; by default all the text's tokens.
            heads: `[B, W]`, the word that is each word's head, or -1 for a root. By default all are roots.
            relations: `[B, W]`, the label of the arc from each word's head, numbered as in the config.
            labels: `[B, W]`, 0 for O, 1 for B-ASP and 2 for I-ASP. Padding may hold anything.
            inputs_embeds: `[B, L, E]`, in place of `input_ids`.
            options: `return_dict`, and those of `EncoderOptions`, such as `output_hidden_states`.
        """
        if word_starts is None:
            check_layout(input_ids, attention_mask, self.config, 'Call pipeline("aspect-terms", ...)(text).')
        states, attention_mask, extras = self.read(input_ids, attention_mask, inputs_embeds, options)
        word_starts = text_tokens(attention_mask) if word_starts is None else word_starts
        counts = word_starts.sum(1)
        mask = torch.arange(max(int(counts.max()), 1), device=counts.device) < counts[:, None]
        for name, values in {"heads": heads, "relations": relations, "labels": labels}.items():
            if values is not None and values.shape != mask.shape:
                raise ValueError(
                    f"{name} must have one entry for each word: {list(mask.shape)}, not {list(values.shape)}."
                )
        words = states.new_zeros(*mask.shape, states.shape[-1]).index_put((mask,), states[word_starts])
        with torch.autocast(states.device.type, enabled=False):
            logits = self._emit(words.to(self.classifier.weight.dtype), heads, relations, mask).float()
            if labels is not None:
                return BiDTreeOutput(loss=self.crf.loss(logits, labels, mask).mean(), logits=logits, **extras)
            tags = self.crf.decode(logits, mask)
            scores = self.crf.marginals(logits, mask).gather(2, tags[..., None])[..., 0]
            return BiDTreeOutput(logits=logits, tags=tags, scores=scores, **extras)

    def _emit(self, words: Tensor, heads: Tensor | None, relations: Tensor | None, mask: Tensor) -> Tensor:
        states = self.dropout(words)
        if self.trees:
            heads = torch.full_like(mask, ROOT, dtype=torch.long) if heads is None else heads
            forest = Forest(heads, torch.zeros_like(heads) if relations is None else relations, mask)
            states = self.dropout(torch.cat([tree(states, forest) for tree in self.trees.values()], dim=-1))
        packed = pack_padded_sequence(states, mask.sum(1).clamp(min=1).cpu(), batch_first=True, enforce_sorted=False)
        return self.classifier(self.dropout(pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]))


__all__ = ["BiDTreeForTokenClassification", "BiDTreeOutput"]
