"""The figures that a run reports for a split."""

from collections.abc import Mapping, Sequence

from ..data import Quad, Record, Subtask
from ..data.sides import side
from ..evaluation.continuous_f1.scoring import score


def score_split(predictions: Sequence[list[Quad]], records: Sequence[Record], subtask: Subtask) -> dict[str, float]:
    """The scorer's figures and the complaints'. With several corpora, each one's too, as `eng_laptop_cf1`."""
    gold = [record.quads or [] for record in records]
    scores = score(predictions, gold, subtask) | score_complaints(predictions, gold)
    for corpus in dict.fromkeys(record.corpus for record in records if record.corpus):
        rows = [row for row, record in enumerate(records) if record.corpus == corpus]
        own = score([predictions[row] for row in rows], [gold[row] for row in rows], subtask)
        scores |= prefixed(corpus, own)
    return scores


def score_complaints(predictions: Sequence[list[Quad]], gold: Sequence[list[Quad]]) -> dict[str, float]:
    """Of the texts said to hold a complaint, the share that do; and of those that do, the share that are found."""
    said, real = _complaining(predictions), _complaining(gold)
    wholes = {"complaint_precision": said, "complaint_recall": real}
    return {name: len(said & real) / len(whole) for name, whole in wholes.items() if whole and real}


def _complaining(texts: Sequence[list[Quad]]) -> set[int]:
    return {row for row, quads in enumerate(texts) if any(side(quad) == "complaint" for quad in quads)}


def prefixed(prefix: str, scores: Mapping[str, float]) -> dict[str, float]:
    return {f"{prefix}_{name}": value for name, value in scores.items()}
