"""How many distinct gold aspect-opinion pairs come back from encoding and decoding, with no model in between."""

from collections import Counter
from collections.abc import Sequence

import torch
from transformers import PreTrainedTokenizerBase

from dimasqp.data import Record
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.decoding import Candidate, decode
from dimasqp.model.layers_extraction import Gold, Proposals
from dimasqp.model.layers_one_asqp import decode_matrix, gold_matrix
from dimasqp.model.proposers import read_candidates
from dimasqp.model.settings import Profile
from dimasqp.training.features import DimASQPCollator, label_windows
from dimasqp.training.first_settings import is_tokenised


def perfect_proposals(batch: dict[str, torch.Tensor], config: DimASQPConfig) -> Proposals:
    """What an extractor that made no mistake would propose."""
    gold = Gold(batch["span_labels"], batch["category_labels"], (batch["span_labels"] >= 0).all(-1))
    if config.extractor == "span_ranker":
        certain = gold.categories[..., None] == torch.arange(len(config.categories))
        return Proposals(gold.spans, gold.mask.float(), certain.float(), gold.mask)
    marked, _ = gold_matrix(gold, len(config.categories), batch["positions"].shape[1])
    proposals = decode_matrix(20.0 * marked - 10, batch["word_starts"], batch["word_ends"], 0.5)
    return proposals._replace(mask=proposals.mask & (proposals.probabilities > 0.5))


def round_trip(records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, extractor: str) -> tuple[int, Counter]:
    """The number of distinct gold pairs (quads, for One-ASQP), and how many were lost for each reason."""
    categories = sorted({quad["category"].lower() for record in records for quad in record.quads or []})
    config = DimASQPConfig(categories=categories, extractor=extractor, own_pieces=not is_tokenised(records))
    windows, rows, unplaced = label_windows(records, tokenizer, config)
    found: list[list[Candidate]] = [[] for _ in records]
    for window, row in zip(windows, rows, strict=True):
        quads = perfect_proposals(DimASQPCollator(tokenizer)([row]), config)
        output = {
            "quad_spans": quads.spans,
            "quad_mask": quads.mask,
            "probabilities": quads.probabilities,
            "category_probabilities": quads.categories,
            "va": torch.zeros(*quads.mask.shape, 2),
        }
        found[window.text_index] += [candidate for _, candidate in read_candidates([window], output, categories)]

    def key(quad: dict) -> tuple:
        names = ["aspect", "opinion", *["category"] * (extractor == "one_asqp")]
        return tuple(quad[name] and quad[name].strip().lower() for name in names)

    reasons = {(record.id, key(dict(quad))): reason for record, quad, reason in unplaced}
    total, lost = 0, Counter[str]()
    for record, candidates in zip(records, found, strict=True):
        gold = {key(dict(quad)) for quad in record.quads or []}
        placed = {key(quad) for candidate in candidates for quad in decode(record.text, [candidate], Profile())}
        decoded = {key(quad) for quad in decode(record.text, candidates, Profile())}
        total += len(gold)
        for pair in gold - decoded:
            if pair in placed:
                lost["it overlaps another pair in both terms"] += 1
            elif extractor == "one_asqp" and pair[:2] == (None, None):
                lost["both terms are implicit"] += 1
            else:
                lost[reasons.get((record.id, pair), "a term comes back with other boundaries")] += 1
    return total, lost
