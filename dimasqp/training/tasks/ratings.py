"""Training the rater, for subtask 1."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from datasets import Dataset

from ...data import Quad, Record
from ...model.configuration_rater import RaterConfig
from ...model.modeling_rater import Rater, collate_marked, mean_va
from ...model.text_marking import Question, mark
from ...system.errors import InputError
from ..arguments import ModelArguments
from ..calibration import Calibration
from ..rating import choose_lines, estimate, is_rated, to_ratings
from .base import Task, warn_left_out
from .start import is_tokenised


class RatingTask(Task):
    model_class = Rater
    subtask = 1
    metric = "rmse_va"
    label_names: ClassVar[list[str]] = ["labels"]
    fixed = ()
    settings = ("max_tokens",)

    def __init__(self, args: ModelArguments, train: Sequence[Record]) -> None:
        super().__init__(args, train)
        self.model.config.default_profile = None
        self.collator = partial(collate_marked, pad_token_id=self.tokenizer.pad_token_id)

    def defaults(self, train: Sequence[Record]) -> dict[str, Any]:
        return super().defaults(train) | {"own_pieces": not is_tokenised(train)}

    def check(self, records: Sequence[Record]) -> None:
        for record in records:
            if record.quads is None:
                raise InputError(f'{record.source}: subtask 1 needs the aspects to rate, such as "Aspect": ["soup"]')

    def learn_labels(self, records: Sequence[Record]) -> None:
        for corpus in dict.fromkeys(record.corpus for record in records if record.corpus):
            self.model.config.profiles.setdefault(corpus, {})

    def forget_shifts(self) -> None:
        config = self.model.config
        config.va_lines, config.profiles = RaterConfig().va_lines, {corpus: {} for corpus in config.profiles}

    def rehearsal(self, records: Sequence[Record]) -> list[Record]:
        """Their labels go through the model's lines, so that both splits teach the validation split's scale."""

        def rescaled(quad: Quad, corpus: str | None) -> Quad:
            valence, arousal = self.model.config.correct([quad["valence"], quad["arousal"]], corpus)
            return {"aspect": quad["aspect"], "valence": valence, "arousal": arousal}

        return [
            replace(record, quads=[rescaled(quad, record.corpus) for quad in record.quads or [] if is_rated(quad)])
            for record in records
        ]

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

    def calibrate(self, records: Sequence[Record], calibration: Calibration, keep: bool = True) -> list[list[Quad]]:
        estimated = estimate(self.model, self.tokenizer, records, self.autocast_dtype)
        if keep and calibration.shift_va and choose_lines(estimated, self.model.config):
            calibration.uses.append("lines")
        return to_ratings(estimated, self.model.config)

    def correct_after_refit(self, validation: Sequence[Record]) -> None:
        """The refit has taught it the scale, and lines that were fitted to texts it knows would mislead."""


def mean_ratings(record: Record) -> dict[Question, list[float]]:
    """The scorer holds one answer against all of a text's ratings of an aspect, so the best is their mean."""
    by_aspect: dict[str, list[Quad]] = defaultdict(list)
    for quad in filter(is_rated, record.quads or []):
        by_aspect[(quad["aspect"] or "").lower()].append(quad)
    return {
        Question(record.text, quads[0]["aspect"]): mean_va([(quad["valence"], quad["arousal"]) for quad in quads])
        for quads in by_aspect.values()
    }
