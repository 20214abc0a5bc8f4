"""The quad model: an encoder, an extractor with its category head, and a VA head. Also an ensemble of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

import torch
from torch import Tensor
from transformers import PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import ModelOutput, can_return_tuple

from .analyser import QuadAnalyser
from .card_text import quad_card
from .configuration_dimasqp import DimASQPConfig, DimASQPEnsembleConfig
from .heads_category import find_category_head
from .heads_va import build_va_head, range_loss
from .layers_extraction import PADDING, UNLABELLED, Gold, PieceSplitter, Tokens, gather_pieces, text_tokens
from .layers_one_asqp import OneASQP
from .layers_span_ranker import SpanRanker
from .modeling_base import ReviewModel
from .modeling_ensemble import Ensemble
from .modeling_inputs import Encoded, EncoderOptions, check_layout
from .modeling_weights import copy_rows
from .proposers import EnsembleProposer, WindowProposer
from .proposers_torch import TorchNetwork
from .text_batches import collate
from .text_categories import collate_names
from .text_windows import encode

HEAD_SETTINGS = {"va_head": "va_head", "extractor": "extractor", "category_head": "extractor.category"}
RIGHT_CALL = 'Call model(**model.encode_texts(texts, tokenizer)) for tensors, or pipeline("dimasqp", ...) for quads.'


@dataclass
class DimASQPOutput(ModelOutput):
    """The proposed quads of each window and, given labels, the loss. A training step proposes nothing.

    Args:
        loss: A scalar.
        quad_spans: `[B, Q, 4]`, the inclusive positions of aspect and opinion. Position 1 is implicit.
        quad_mask: `[B, Q]`, false for padding.
        categories: `[B, Q]`, indices into `config.categories`.
        scores: `[B, Q]`, on [0, 1].
        va: `[B, Q, 2]`, valence and arousal on [1, 9].
        probabilities: `[B, Q]`, that the aspect and the opinion are a pair.
        category_probabilities: `[B, Q, C]`, if they are.
        window_ids: `[B]`, as they were given.
        labelled_va: `[B, G, 2]`, the valence and arousal that the model gives the labelled quads.
        hidden_states, attentions: The encoder's, by token, if they were asked for.
    """

    loss: Tensor | None = None
    quad_spans: Tensor | None = None
    quad_mask: Tensor | None = None
    categories: Tensor | None = None
    scores: Tensor | None = None
    va: Tensor | None = None
    probabilities: Tensor | None = None
    category_probabilities: Tensor | None = None
    window_ids: Tensor | None = None
    labelled_va: Tensor | None = None
    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None


class DimASQPModel(ReviewModel):
    """Finds (aspect, category, opinion, VA) quads in token windows. `pipeline("dimasqp")` does so in text.

    ```python
    model = DimASQPModel.from_encoder("FacebookAI/roberta-base", categories=["FOOD#QUALITY", "SERVICE#GENERAL"])
    ```
    """

    config_class = DimASQPConfig
    base_model_prefix = "dimasqp"
    # `encode_dataset` may turn `own_pieces` off once the model is built, which leaves the splitter unused.
    _keys_to_ignore_on_load_unexpected = (r"^splitter\.",)
    analyser_class = QuadAnalyser
    write_card = staticmethod(quad_card)
    head_settings = HEAD_SETTINGS

    def __init__(self, config: DimASQPConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.encoder = self.build_encoder(encoder)
        hidden_size = config.encoder_config.hidden_size
        self.extractor: Any = self._build_extractor()
        self.va_head = build_va_head(config.va_head, hidden_size, config.prior_weight)
        embedding_size = self.get_input_embeddings().weight.shape[1]
        self.splitter = PieceSplitter(embedding_size, hidden_size) if config.own_pieces else None
        self.post_init()

    def _build_extractor(self) -> SpanRanker | OneASQP:
        hidden_size, categories = self.config.encoder_config.hidden_size, self.config.categories or [""]
        if self.config.extractor == "one_asqp":
            return OneASQP(hidden_size, categories, self.config.pointer_hidden_size)
        return SpanRanker(hidden_size, categories, find_category_head(self.config.category_head))

    def proposer(self, tokenizer: PreTrainedTokenizerBase) -> WindowProposer:
        return WindowProposer(TorchNetwork(self), tokenizer)

    def add_categories(self, categories: Iterable[str]) -> None:
        """Append the categories that are new, in any letter case. The old ones keep their weights."""
        if isinstance(categories, str):
            raise TypeError(f"categories must be a list of labels, not {categories!r}.")
        known = {label.lower(): label for label in self.config.categories}
        for label in categories:
            known.setdefault(label.lower(), label)
        self.config.categories = list(known.values())
        self.extractor = copy_rows(self.extractor, self._build_extractor().to(self.device, self.dtype))

    def encode_texts(self, texts: str | Sequence[str], tokenizer: PreTrainedTokenizerBase) -> dict[str, Any]:
        """The inputs of `forward`, on the model's device. A row is a window, and `window_ids` has its text's index."""
        windows = encode([texts] if isinstance(texts, str) else texts, tokenizer, self.config)
        if not windows:
            raise ValueError("The texts are all blank.")
        batch = collate([window.inputs() for window in windows], tokenizer.pad_token_id)
        batch["window_ids"] = torch.tensor([window.text_index for window in windows])
        inputs = {name: tensor.to(self.device) for name, tensor in batch.items()}
        if self.config.reads_names:
            names = collate_names(self.config.described_categories, tokenizer, self.config)
            inputs["names"] = {name: tensor.to(self.device) for name, tensor in names.items()}
        return inputs

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        word_starts: Tensor | None = None,
        word_ends: Tensor | None = None,
        span_labels: Tensor | None = None,
        category_labels: Tensor | None = None,
        va_labels: Tensor | None = None,
        threshold: float | Tensor | None = None,
        positions: Tensor | None = None,
        valence_ranges: Tensor | None = None,
        names: dict[str, Tensor] | None = None,
        window_ids: Tensor | None = None,
        inputs_embeds: Tensor | None = None,
        **options: Unpack[EncoderOptions],
    ) -> DimASQPOutput:
        """
        Args:
            input_ids, attention_mask: `[B, L]`, windows laid out as `[CLS] [SEP] text [SEP]`.
            word_starts, word_ends: `[B, P]`, the positions at which a term may start and end. Default: the text's.
            span_labels: `[B, Q, 4]`, as `quad_spans`. A term that is not labelled is -1, and padding is -100.
            category_labels: `[B, Q]`, -1 where not labelled.
            va_labels: `[B, Q, 2]`, NaN where not labelled.
            threshold: Proposals that cannot reach it are left out, but for each window's best. Default: the config's.
            positions: `[B, P, 3]`, as `Window.positions`. By default each token is one position.
            valence_ranges: `[B, Q, 2]`, the least and greatest valence of a quad that has only a polarity; else NaN.
            names: For a head that reads names, their `input_ids` and `attention_mask`, and the `owners` of the rows.
            window_ids: `[B]`, returned as they are, since `Trainer` may evaluate windows in any order.
            inputs_embeds: `[B, L, E]`, in place of `input_ids`.
            options: `return_dict`, and those of `EncoderOptions`, such as `output_hidden_states`.
        """
        if positions is None:
            check_layout(input_ids, attention_mask, self.config, RIGHT_CALL)
        name_vectors = None if names is None else self._read_names(**names)
        encoded = self.read(input_ids, attention_mask, inputs_embeds, options)
        tokens = self._by_position(encoded, word_starts, word_ends, positions)
        outputs: dict[str, Any] = {}
        if span_labels is not None:
            if category_labels is None:
                category_labels = torch.full_like(span_labels[..., 0], UNLABELLED)
            gold = Gold(span_labels, category_labels, span_labels[..., 0] != PADDING)
            with _full_precision(tokens):
                va_loss, outputs["labelled_va"] = self._learn_va(tokens, gold, va_labels, valence_ranges)
                outputs["loss"] = self.extractor.loss(tokens, gold, name_vectors) + self.extractor.va_weight * va_loss
        if span_labels is None or not self.training:
            outputs |= self._proposed_outputs(tokens, threshold, name_vectors)
        return DimASQPOutput(**outputs, **encoded.extras, window_ids=window_ids)

    def _proposed_outputs(
        self, tokens: Tokens, threshold: float | Tensor | None, name_vectors: Tensor | None
    ) -> dict[str, Tensor]:
        if threshold is None:
            threshold = min(self.config.profile(name).floor for name in (None, *self.config.profiles))
        found = self._propose(tokens, threshold, name_vectors)
        confidence, categories = found["category_probabilities"].max(-1)
        outputs = {name: found[name] for name in ("quad_spans", "quad_mask", "probabilities", "category_probabilities")}
        va = self._shifted(found["va"], found["quad_mask"])
        return outputs | {"categories": categories, "scores": found["probabilities"] * confidence, "va": va}

    def propose(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None,
        word_starts: Tensor | None,
        word_ends: Tensor | None,
        positions: Tensor | None,
        floor: float | Tensor,
        name_vectors: Tensor | None = None,
    ) -> dict[str, Tensor]:
        """Each window's candidates, to which no setting has been applied. This is what an ONNX export computes."""
        tokens = self._encode(input_ids, attention_mask, word_starts, word_ends, positions)
        return self._propose(tokens, floor, name_vectors)

    def _propose(self, tokens: Tokens, floor: float | Tensor, name_vectors: Tensor | None) -> dict[str, Tensor]:
        with _full_precision(tokens):
            quads = self.extractor.propose(tokens, floor, name_vectors)
            found = {
                "quad_spans": quads.spans,
                "quad_mask": quads.mask,
                "probabilities": quads.probabilities,
                "category_probabilities": quads.categories,
                "va": self.va_head(tokens.states, quads.spans, quads.mask)["va"],
            }
            if name_vectors is not None:
                found["window_vectors"] = _mean_text_state(tokens)
                if self.config.keeps_vectors:
                    found |= self.extractor.category.meanings(tokens.real_states, quads.spans, name_vectors)
        return found

    def _encode(
        self,
        input_ids: Tensor,
        mask: Tensor | None,
        word_starts: Tensor | None = None,
        word_ends: Tensor | None = None,
        positions: Tensor | None = None,
    ) -> Tokens:
        return self._by_position(self.read(input_ids, mask, None, {}), word_starts, word_ends, positions)

    def _by_position(
        self, encoded: Encoded, word_starts: Tensor | None, word_ends: Tensor | None, positions: Tensor | None
    ) -> Tokens:
        states, mask = encoded.states.to(self.get_input_embeddings().weight.dtype), encoded.mask
        if positions is not None:
            states, mask = gather_pieces(states, positions), positions[..., 0] >= 0
            if self.splitter is not None:
                states = self.splitter(states, positions, self.get_input_embeddings())
        if word_starts is None or word_ends is None:
            word_starts = word_ends = text_tokens(mask)
        return Tokens(states, mask.bool(), word_starts, word_ends)

    def _read_names(self, input_ids: Tensor, attention_mask: Tensor, positions: Tensor, owners: Tensor) -> Tensor:
        tokens = self._encode(input_ids, attention_mask, positions=positions)
        with _full_precision(tokens):
            return _mean_by_category(_mean_text_state(tokens), owners)

    def _learn_va(self, tokens: Tokens, gold: Gold, va: Tensor | None, ranges: Tensor | None) -> tuple[Tensor, Tensor]:
        """The loss, and the VA of the rated quads."""
        if va is None:
            va = tokens.states.new_full((*gold.mask.shape, 2), torch.nan)
        shift = va.new_tensor(self.config.va_shift or [0, 0])
        rated = gold.mask & ~va.isnan().any(-1)
        head = self.va_head(tokens.states, gold.spans, rated, (va - shift).nan_to_num())
        loss = head["loss"]
        learnable = self.va_head.learnable(gold.spans, gold.mask)
        if ranges is not None and (ranged := learnable & ~ranges.isnan().any(-1)).any():
            output = self.va_head(tokens.states, gold.spans, ranged)
            loss = loss + range_loss(output, ranges - shift[0], ranged, self.va_head.prior_weight)
        return loss, self._shifted(head["va"], rated)

    def _shifted(self, va: Tensor, mask: Tensor) -> Tensor:
        shift = self.config.va_shift
        return (va + va.new_tensor(shift)).clamp(1, 9) * mask[..., None] if shift else va


def _full_precision(tokens: Tokens) -> torch.autocast:
    """The heads are small, and bf16 would round VA to steps of 0.03."""
    return torch.autocast(tokens.states.device.type, enabled=False)


def _mean_by_category(vectors: torch.Tensor, owners: torch.Tensor) -> torch.Tensor:
    """The mean of each category's windows: `[N, H]` and `[N]` to `[C, H]`."""
    weights = torch.nn.functional.one_hot(owners).T.to(vectors.dtype)
    return weights / weights.sum(1, keepdim=True).clamp(min=1) @ vectors


def _mean_text_state(tokens: Tokens) -> Tensor:
    weights = text_tokens(tokens.mask)[..., None]
    return (tokens.states * weights).sum(1) / weights.sum(1).clamp(min=1)


class DimASQPEnsemble(Ensemble):
    """Its members read a text in different tokens, so it has no `forward`: use it in `pipeline("dimasqp")`."""

    config_class = DimASQPEnsembleConfig
    member_class = DimASQPModel
    head_settings = HEAD_SETTINGS
    analyser_class = QuadAnalyser
    write_card = staticmethod(quad_card)

    def proposer(self, tokenizer: PreTrainedTokenizerBase) -> EnsembleProposer:
        members = zip(self.members, self.tokenizers, strict=True)
        return EnsembleProposer([member.proposer(own_tokenizer) for member, own_tokenizer in members])


__all__ = ["DimASQPEnsemble", "DimASQPModel", "DimASQPOutput"]
