"""The base of a pipeline in transformers."""

from typing import Any

from transformers import Pipeline

from .calls import ChunkedCalls, needed


class ReviewPipeline(ChunkedCalls, Pipeline):
    _load_tokenizer = True
    _load_processor = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False

    def __init__(self, *args: Any, batch_size: int | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **needed(kwargs))
        self.default_batch_size = batch_size

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        """Publish the model with this pipeline's tokenizer. See the model's `push_to_hub`."""
        return self.model.push_to_hub(repo_id, tokenizer=self.tokenizer, **kwargs)
