"""Training the rater, for subtask 1, and fitting the lines that correct its answers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, ClassVar

import torch
from datasets import Dataset
from transformers import PreTrainedTokenizerBase

from ...data import Quad, Record
from ...model.configuration_rater import Line, RaterConfig
from ...model.modeling_rater import Rater, collate_marked, mean_va
from ...model.text_marking import Question, mark, to_rating
from ...system.errors import InputError
from ...system.processes import share_out
from ..calibration import FEWEST_VA_PAIRS, Calibrated, Choices
from ..features import warn_left_out
from .base import Start, Task

PULL = 30  # the ridge penalty on a line's correction: as many ratings as this move the mean half of the way

Estimated = tuple[Record, dict[Question, list[float]]]  # a record, and the uncorrected VA of each of its aspects


class RatingTask(Task):
    model_class = Rater
    subtask = 1
    metric = "rmse_va"
    label_names: ClassVar[list[str]] = ["labels"]
    settings = ("max_tokens",)

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.collator = partial(collate_marked, pad_token_id=self.tokenizer.pad_token_id)

    def adapt(self, train: Sequence[Record], scored: Sequence[Record], names: Mapping[str, str]) -> None:
        for record in (*train, *scored):
            if record.quads is None:
                raise InputError(f'{record.source}: subtask 1 needs the aspects to rate, such as "Aspect": ["soup"]')
        super().adapt(train, scored, names)
        self.model.config.default_profile = None

    def learn_labels(self, records: Sequence[Record]) -> None:
        for corpus in dict.fromkeys(record.corpus for record in records if record.corpus):
            self.model.config.profiles.setdefault(corpus, {})

    def forget_shifts(self) -> None:
        config = self.model.config
        config.va_lines, config.profiles = RaterConfig().va_lines, {corpus: {} for corpus in config.profiles}

    def encode(self, records: Sequence[Record]) -> Dataset:
        taught = [pair for record in records for pair in mean_ratings(record).items()]
        questions, labels = [question for question, _ in taught], [va for _, va in taught]
        if not questions:
            source = records[0].source.rpartition(", ")[0] if records else "the data"
            raise InputError(f"{source}: subtask 1 needs aspects that are labelled with a valence and an arousal")
        unrated = [record for record in records for quad in record.quads or [] if not is_rated(quad)]
        warn_left_out("Quads", [(record, "they lack an aspect, a valence or an arousal") for record in unrated])
        windows = mark(questions, self.tokenizer, self.model.config)
        return Dataset.from_list([window._asdict() | {"labels": labels[window.question_index]} for window in windows])

    def predict(self, records: Sequence[Record]) -> list[list[Quad]]:
        return to_ratings(estimate(self.model, self.tokenizer, records, self.autocast_dtype), self.model.config)

    def calibrate(self, records: Sequence[Record], choices: Choices) -> Calibrated:
        if not choices.va_shift:
            return super().calibrate(records, choices)
        return choose_lines(estimate(self.model, self.tokenizer, records, self.autocast_dtype), self.model.config)


def questions_in(record: Record) -> list[Question]:
    return [Question(record.text, quad["aspect"]) for quad in record.quads or [] if "aspect" in quad]


def is_rated(quad: Quad) -> bool:
    return all(part in quad for part in ("aspect", "valence", "arousal"))


def mean_ratings(record: Record) -> dict[Question, list[float]]:
    """The scorer holds one answer against all of a text's ratings of an aspect, so the best is their mean."""
    by_aspect: dict[str, list[Quad]] = defaultdict(list)
    for quad in filter(is_rated, record.quads or []):
        by_aspect[(quad["aspect"] or "").lower()].append(quad)
    return {
        Question(record.text, quads[0]["aspect"]): mean_va([(quad["valence"], quad["arousal"]) for quad in quads])
        for quads in by_aspect.values()
    }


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

    return list(zip(records, share_out(work, records), strict=True))


def to_ratings(estimated: Sequence[Estimated], config: RaterConfig) -> list[list[Any]]:
    """Each record's, on its corpus's lines."""
    return [
        [to_rating(question, config.correct(answers[question], record.corpus)) for question in questions_in(record)]
        for record, answers in estimated
    ]


def choose_lines(estimated: Sequence[Estimated], config: RaterConfig) -> Calibrated:
    """Fit the default lines to all records, and each corpus's to its own, where there are enough labels."""
    default = fit_lines(estimated)
    if not default:
        return Calibrated({}, to_ratings(estimated, config))
    profiles = dict(config.profiles)
    for corpus in profiles:
        if own := fit_lines([(record, answers) for record, answers in estimated if record.corpus == corpus]):
            profiles[corpus] = profiles[corpus] | {"va_lines": own}
    ratings = to_ratings(estimated, RaterConfig(va_lines=default, profiles=profiles))
    return Calibrated({"va_lines": default, "profiles": profiles}, ratings, uses=["lines"])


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
    """Ridge regression of the errors on the guesses, so that few ratings correct little."""
    errors = [truth - guess for guess, truth in zip(guesses, truths, strict=True)]
    mean_guess = fmean(guesses)
    centred = [guess - mean_guess for guess in guesses]
    shared = sum(guess * error for guess, error in zip(centred, errors, strict=True))
    tilt = shared / (sum(guess**2 for guess in centred) + PULL)
    shift = sum(errors) / (len(errors) + PULL)
    return [round(1 + tilt, 4), round(shift - tilt * mean_guess, 4)]


def rescaled(record: Record, config: RaterConfig) -> Record:
    """A training text with its ratings on the model's lines, which are the validation split's scale."""
    quads: list[Quad] = []
    for quad in filter(is_rated, record.quads or []):
        valence, arousal = config.correct([quad["valence"], quad["arousal"]], record.corpus)
        quads.append({"aspect": quad["aspect"], "valence": valence, "arousal": arousal})
    return replace(record, quads=quads)
