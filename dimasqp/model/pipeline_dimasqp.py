"""`pipeline("dimasqp")`: text in, quads out."""

from typing import Any

from .pipeline_base import ReviewPipeline
from .quad_calls import QuadCalls
from .text_categories import describe_categories


class DimASQPPipeline(QuadCalls, ReviewPipeline):
    """
    ```python
    analyse = pipeline("dimasqp", model="runs/restaurant")
    analyse("The soup was cold.")                    # quads
    analyse("The soup was cold.", aspects=["soup"])  # valence and arousal for each given aspect
    ```

    `profile`, `categories`, `threshold`, `implicit_aspects`, `implicit_opinions` and `triplets` may be given here or
    in a call.
    """

    def __new__(cls, model: Any = None, *args: Any, **kwargs: Any) -> Any:
        """transformers has one class for each task's name, and a rater answers to this name with its own."""
        own_class = getattr(model, "pipeline_class", None)
        return own_class(model, *args, **kwargs) if own_class else super().__new__(cls)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.start(self.tokenizer)

    def _sanitize_parameters(self, **defaults: Any) -> tuple[dict, dict, dict]:
        """transformers passes on the constructor's arguments. They are settled with each call's."""
        if defaults.get("categories") is not None:  # an iterator could only be read for one call
            defaults["categories"] = describe_categories(defaults["categories"])
        self.defaults = defaults
        return {}, {}, {}


__all__ = ["DimASQPPipeline"]
