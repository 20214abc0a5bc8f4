"""What `pipeline("dimasqp")` gives for a rater: texts and aspects in, valence and arousal out."""

from collections.abc import Iterator, Sequence
from typing import Any

from .calls import with_aspects
from .pipeline_base import ReviewPipeline
from .text_marking import Question

NEUTRAL = [5.0, 5.0]

Asked = list[list[Question]]  # for each text
Answered = tuple[Asked, dict[Question, list[float]]]


class RaterPipeline(ReviewPipeline):
    """
    ```python
    rate = pipeline("dimasqp", model="runs/rater")
    rate("The soup was cold.", aspects=["soup"])
    ```

    `profile` may be given here or in a call.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.defaults: dict[str, Any] = {}
        super().__init__(*args, **kwargs)
        self.settle(None)

    def _sanitize_parameters(self, **defaults: Any) -> tuple[dict, dict, dict]:
        """transformers passes on the constructor's arguments. They are settled with each call's."""
        self.defaults = defaults
        return {}, {}, {}

    def __call__(self, inputs: Any, *, aspects: Sequence | None = None, **kwargs: Any) -> Any:
        if aspects is None:
            raise ValueError('This model only rates given aspects. Name them, as in aspects=["soup"].')
        call = super().__call__
        return with_aspects(inputs, aspects, lambda texts, given: call(texts, **kwargs, aspects=given))

    def settle(self, batch_size: int | None, aspects: Any = None, **kwargs: Any) -> tuple[dict, dict, dict]:
        given = {
            name: value for settings in (self.defaults, kwargs) for name, value in settings.items() if value is not None
        }
        profile = given.pop("profile", self.model.config.default_profile)
        if given:
            raise ValueError(f"This model only rates given aspects, so it takes no {min(given)}.")
        self.model.config.lines(profile)  # which checks the name
        return {"aspects": aspects}, {"profile": profile, "batch_size": batch_size}, {}

    def preprocess(self, texts: list[str], aspects: Iterator[Sequence[str | None]]) -> Asked:
        return [[Question(text, aspect) for aspect in next(aspects)] for text in texts]

    def forward(self, asked: Asked, **options: Any) -> Answered:
        """The model sees to devices and gradients, so the base class's wrapper has nothing to do."""
        return self._forward(asked, **options)

    def _forward(self, asked: Asked, profile: str | None, batch_size: int | None) -> Answered:
        questions = list(dict.fromkeys(question for own in asked for question in own if question.text.strip()))
        options = {"batch_size": batch_size, "autocast_dtype": self.autocast_dtype}
        estimates = self.model.estimate(questions, self.tokenizer, profile, **options)
        corrected = [self.model.config.correct(va, profile) for va in estimates]
        return asked, dict(zip(questions, corrected, strict=True))

    def postprocess(self, answered: Answered) -> list[list[dict[str, Any]]]:
        asked, answers = answered
        return [[to_rating(question, answers.get(question, NEUTRAL)) for question in own] for own in asked]


def to_rating(question: Question, va: Sequence[float]) -> dict[str, Any]:
    """With the keys of the quad model's ratings. The score only says whether the aspect is in the text."""
    mentions = question.mentions()
    return {
        "aspect": question.aspect,
        "valence": round(va[0], 2),
        "arousal": round(va[1], 2),
        "score": 1.0 if mentions else 0.0,
        "aspect_span": list(mentions[0]) if mentions else None,
    }


__all__ = ["RaterPipeline"]
