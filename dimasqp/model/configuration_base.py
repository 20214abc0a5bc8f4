"""The base of a config: a nested encoder and a format version."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from transformers import CONFIG_MAPPING, AutoConfig, PreTrainedConfig

from .package_hooks import HOOKS
from .settings import FORMAT_VERSION, ReviewSettings, refuse_newer_format

HUB_NAME = re.compile(r"(?:[\w-]+/)?[\w.-]+", re.ASCII)
ACCESS_OPTIONS = ("token", "cache_dir", "local_files_only")


def find_source(name_or_path: str | Path, options: Mapping[str, Any]) -> str | Path:
    """The folder of a shipped model, such as `general`. `options` are those of a `from_pretrained`."""
    if not isinstance(name_or_path, str):
        return name_or_path
    return HOOKS.find_model(name_or_path, **among(options, ACCESS_OPTIONS))


def among(options: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    return {name: options[name] for name in names if name in options}


class ReviewConfig(ReviewSettings, PreTrainedConfig):
    """
    Args:
        encoder_config: The config of any encoder that is built into transformers.
        format_version: The checkpoint format. One that is newer than this code is refused.

    The other fields are described in `ReviewSettings`. After `from_encoder`, `undecided` lists those that the
    first training data will choose. Setting one takes it off that list.
    """

    sub_configs: ClassVar[dict[str, type]] = {"encoder_config": AutoConfig}
    chosen_by_data: ClassVar[tuple[str, ...]] = ("lowercase", "own_pieces", "null_token_id")

    encoder_config: Any = None
    format_version: int = FORMAT_VERSION

    @property
    def undecided(self) -> list[str]:
        return vars(self).get("undecided", [])

    @undecided.setter
    def undecided(self, names: Sequence[str]) -> None:
        self.__dict__.pop("undecided", None)  # a trained model's config has no trace of it
        if names:
            self.__dict__["undecided"] = list(names)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name in self.undecided:
            self.undecided = [other for other in self.undecided if other != name]

    def __post_init__(self, **kwargs: Any) -> None:
        refuse_newer_format(self.format_version)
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

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, *args: Any, **kwargs: Any) -> Self:
        """As usual, and also by the name of a shipped model."""
        return super().from_pretrained(find_source(pretrained_model_name_or_path, kwargs), *args, **kwargs)

    def to_dict(self) -> dict[str, Any]:
        """As usual, but without the path of a local model or encoder, which must not be published."""
        settings = super().to_dict()
        settings.pop("_name_or_path", None)  # an ensemble saves its members' settings as they are
        encoder = settings.get("encoder_config") or {}
        source = encoder.get("_name_or_path", "")
        if not HUB_NAME.fullmatch(source) or Path(source).exists():
            encoder.pop("_name_or_path", None)
        return settings
