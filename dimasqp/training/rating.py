"""Labelled records through a rater, and the lines that correct its answers."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase

from ..data import Quad, Record
from ..model.configuration_rater import Line, RaterConfig
from ..model.pipeline_rater import to_rating
from ..model.text_marking import Question
from .matching import FEWEST_VA_PAIRS
from .proposing import shared_out

PULL = 1.0  # of a slope towards 1, as a sum of squares; it only tells where the answers hardly vary

Estimated = tuple[Record, dict[Question, list[float]]]  # a record, and the uncorrected VA of each of its aspects


def questions_in(record: Record) -> list[Question]:
    return [Question(record.text, quad["aspect"]) for quad in record.quads or [] if "aspect" in quad]


def is_rated(quad: Quad) -> bool:
    return all(part in quad for part in ("aspect", "valence", "arousal"))


def estimate(
    model: Any, tokenizer: PreTrainedTokenizerBase, records: Sequence[Record], autocast_dtype: torch.dtype | None
) -> list[Estimated]:
    """`model` is a rater or an ensemble of them."""

    def work(share: Sequence[Record]) -> list[dict[Question, list[float]]]:
        found = {}
        for corpus in dict.fromkeys(record.corpus for record in share):
            own = [record for record in share if record.corpus == corpus]
            asked = list(dict.fromkeys(question for record in own for question in questions_in(record)))
            answers = model.eval().estimate(asked, tokenizer, corpus, autocast_dtype=autocast_dtype)
            found[corpus] = dict(zip(asked, answers, strict=True))
        return [{question: found[record.corpus][question] for question in questions_in(record)} for record in share]

    return list(zip(records, shared_out(work, records), strict=True))


def to_ratings(estimated: Sequence[Estimated], config: RaterConfig) -> list[list[Any]]:
    """Each record's, on its corpus's lines."""
    return [
        [to_rating(question, config.correct(answers[question], record.corpus)) for question in questions_in(record)]
        for record, answers in estimated
    ]


def choose_lines(estimated: Sequence[Estimated], config: RaterConfig) -> bool:
    """Fit the default lines to all records, and each corpus's to its own. Returns whether there were enough labels."""
    if not (default := fit_lines(estimated)):
        return False
    config.va_lines = default
    for corpus, profile in config.profiles.items():
        if own := fit_lines([(record, answers) for record, answers in estimated if record.corpus == corpus]):
            profile["va_lines"] = own
    return True


def fit_lines(estimated: Sequence[Estimated]) -> list[Line] | None:
    guesses, truths = [], []
    for record, answers in estimated:
        for quad in filter(is_rated, record.quads or []):
            guesses.append(answers[Question(record.text, quad["aspect"])])
            truths.append((quad["valence"], quad["arousal"]))
    if len(guesses) < FEWEST_VA_PAIRS:
        return None
    return [fit_line([va[axis] for va in guesses], [va[axis] for va in truths]) for axis in (0, 1)]


def fit_line(guesses: Sequence[float], truths: Sequence[float]) -> Line:
    """Least squares, with a slight pull towards a slope of 1."""
    mean_guess, mean_truth = fmean(guesses), fmean(truths)
    spread = sum((guess - mean_guess) ** 2 for guess in guesses)
    shared = sum((guess - mean_guess) * (truth - mean_truth) for guess, truth in zip(guesses, truths, strict=True))
    slope = (shared + PULL) / (spread + PULL)
    return [round(slope, 4), round(mean_truth - slope * mean_guess, 4)]
