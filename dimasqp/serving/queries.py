"""From a request's body to a query that the model is known to take."""

import json
from dataclasses import dataclass
from typing import Any, Literal, NoReturn

from fastapi import HTTPException
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..inference.predictor import MAX_CHARACTERS
from ..model.analyser import Analyser, Aspects
from .batching import Query
from .limits import MAX_ASPECT_CHARACTERS, MAX_ASPECTS, Limits

EXAMPLE = {"inputs": "The soup was cold."}


class Parameters(BaseModel):
    """Each replaces the server's own setting, for this request alone."""

    model_config = ConfigDict(extra="forbid", strict=True)

    categories: list[str] | dict[str, Any] | None = Field(
        None, description="a list of names, or names and descriptions"
    )
    threshold: float | None = Field(None, description="a number from 0 to 1")
    profile: str | None = Field(None, description="the name of a corpus that the model was trained on")
    aspects: list[str | None] | list[list[str | None]] | None = Field(
        None, description="a list of aspects to rate, or one such list for each text"
    )
    implicit_aspects: bool | None = Field(None, description="true or false")
    implicit_opinions: bool | None = Field(None, description="true or false")
    # Those of the Hub's tasks, which choose the answer's shape.
    candidate_labels: list[str] | None = Field(None, description="a list of names")
    multi_label: bool | None = Field(None, description="true or false")
    aggregation_strategy: Literal["simple", "first", "average", "max"] | None = Field(
        None, description="simple, first, average or max, which all give whole terms"
    )


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    inputs: str | list[str | None] = Field(description="a text or a list of texts")
    parameters: Parameters | None = Field(None, description="an object")
    options: dict[str, Any] | None = Field(None, description="an object")  # for the Hub's cache and cold starts


def body_schema() -> dict[str, Any]:
    """The body's JSON Schema in one piece, for `/docs`."""
    schema = Body.model_json_schema()
    schema["properties"]["parameters"] = schema.pop("$defs")["Parameters"]
    return schema | {"examples": [EXAMPLE]}


def refuse(message: str) -> NoReturn:
    raise HTTPException(422, message)


def parse_body(content: bytes) -> Body:
    try:
        return Body.model_validate(json.loads(content))
    except ValidationError as error:
        refuse(explain(error.errors(include_input=False)[0]))
    except (ValueError, RecursionError) as error:
        refuse(f"The body is not JSON ({error}). Send an object such as {json.dumps(EXAMPLE)}.")


def explain(fault: Any) -> str:
    """Pydantic has a message for each form that a value could have taken. One sentence serves better."""
    path = fault["loc"]
    if not path:
        return f"The body must be an object such as {json.dumps(EXAMPLE)}."
    is_parameter = path[0] == "parameters" and len(path) > 1
    name, fields = (path[1], Parameters.model_fields) if is_parameter else (path[0], Body.model_fields)
    if name not in fields:
        return f"There is no {'parameter' if is_parameter else 'key'} {name!r:.60}; there are {', '.join(fields)}."
    return f"{name} must be {fields[name].description}."


@dataclass
class Checker:
    """Refuses, before it can share a batch, whatever is over a limit or does not suit the model."""

    analyser: Analyser
    defaults: dict[str, Any]  # the server's own settings
    limits: Limits

    def __call__(self, body: Body) -> Query:
        texts = [body.inputs] if isinstance(body.inputs, str) else [text or "" for text in body.inputs]
        if len(texts) > self.limits.texts:
            refuse(f"There are {len(texts):,} texts, over the limit of {self.limits.texts:,}.")
        for number, text in enumerate(texts, 1):
            if len(text) > MAX_CHARACTERS:
                refuse(f"Text {number} has {len(text):,} characters, over the limit of {MAX_CHARACTERS:,}.")
        given = {name: value for name, value in body.parameters or () if value is not None}
        given.pop("aggregation_strategy", None)
        given.pop("multi_label", None)
        if not given:
            return Query(texts, self.defaults)
        if "candidate_labels" in given:
            if given.keys() & {"categories", "aspects"}:
                refuse("candidate_labels goes with neither categories nor aspects.")
            given["categories"] = given.pop("candidate_labels")
        aspects = self._aspects(given.pop("aspects"), len(texts)) if "aspects" in given else None
        return Query(texts, self._settings(given, aspects), aspects)

    def _settings(self, given: dict[str, Any], aspects: Aspects | None) -> dict[str, Any]:
        if (count := len(given.get("categories", ()))) > self.limits.categories:
            refuse(f"There are {count:,} categories, over the limit of {self.limits.categories:,}.")
        settings = self.defaults | given
        if aspects is not None and "threshold" not in given:  # as in the pipeline, whose own threshold is for quads
            settings.pop("threshold", None)
        try:
            self.analyser.settle(aspects=aspects, **settings)
        except ValueError as error:
            refuse(str(error))
        return settings

    def _aspects(self, aspects: list[Any], texts: int) -> list[list[str | None]]:
        """One list for each text."""
        lists = aspects if aspects and isinstance(aspects[0], list) else [aspects] * texts
        if len(lists) != texts:
            refuse(f"There are {texts:,} texts but {len(lists):,} lists of aspects.")
        if (count := max(map(len, lists), default=0)) > MAX_ASPECTS:
            refuse(f"A text has {count:,} aspects, over the limit of {MAX_ASPECTS}.")
        if any(len(aspect or "") > MAX_ASPECT_CHARACTERS for names in lists for aspect in names):
            refuse(f"An aspect is over the limit of {MAX_ASPECT_CHARACTERS} characters.")
        return lists
