"""The base of a config: a nested encoder and a format version."""

import re
from collections.abc import Iterable
from dataclasses import field
from pathlib import Path
from typing import Any, ClassVar

from transformers import CONFIG_MAPPING, AutoConfig, PreTrainedConfig

FORMAT_VERSION = 2
HUB_NAME = re.compile(r"(?:[\w-]+/)?[\w.-]+", re.ASCII)


class ReviewConfig(PreTrainedConfig):
    """
    Args:
        encoder_config: The config of any encoder that is built into transformers.
        lowercase: Whether text is lower-cased on its way into the encoder.
        max_tokens: The length of a window, special tokens included. A longer sentence gets several.
        own_pieces: Whether the encoder reads the tokenizer's own pieces, and not each word tokenised by itself.
        passage_tokens: If not 0, a window holds whole sentences up to this length, and the one before them.
        null_token_id: The token at position 1 of a window, which stands for an implicit term. Default: `[SEP]`.
        provenance: What training recorded for the model card: the data's terms, the settings and the scores.
        format_version: The checkpoint format. One that is newer than this code is refused.
    """

    sub_configs: ClassVar[dict[str, type]] = {"encoder_config": AutoConfig}

    encoder_config: Any = None
    lowercase: bool = False
    max_tokens: int = 128
    own_pieces: bool = False
    passage_tokens: int = 0
    null_token_id: int | None = None
    provenance: dict[str, Any] = field(default_factory=dict)
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise ValueError(
                f"This checkpoint has format version {self.format_version}, but this dimasqp reads versions up to "
                f"{FORMAT_VERSION}. Upgrade dimasqp to load it."
            )
        self.format_version = FORMAT_VERSION  # a subclass has by now filled in what an older format meant
        if self.max_tokens < 8:
            raise ValueError(f"max_tokens must be at least 8, not {self.max_tokens}.")
        if isinstance(self.encoder_config, dict):
            settings = dict(self.encoder_config)
            if (model_type := settings.pop("model_type", None)) not in CONFIG_MAPPING:
                raise ValueError(f"The encoder type {model_type!r} is not built into this version of transformers.")
            self.encoder_config = AutoConfig.for_model(model_type, **settings)
        if not __name__.startswith("transformers_modules."):
            # With this key, `pipeline` would demand `trust_remote_code` although the package is installed.
            kwargs.pop("custom_pipelines", None)
        super().__post_init__(**kwargs)

    def add_terms(self, terms: Iterable[str]) -> None:
        """Record terms of use of the training data, for the model card."""
        if terms := list(dict.fromkeys([*self.provenance.get("terms", []), *terms])):
            self.provenance = self.provenance | {"terms": terms}

    def to_dict(self) -> dict[str, Any]:
        """As usual, but without the path of a local model or encoder, which must not be published."""
        settings = super().to_dict()
        settings.pop("_name_or_path", None)  # an ensemble saves its members' settings as they are
        encoder = settings.get("encoder_config") or {}
        source = encoder.get("_name_or_path", "")
        if not HUB_NAME.fullmatch(source) or Path(source).exists():
            encoder.pop("_name_or_path", None)
        return settings
