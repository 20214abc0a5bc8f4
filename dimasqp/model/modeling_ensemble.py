"""The base of an ensemble. Its members' weights share a file, and each one's tokenizer has a subfolder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from torch import nn
from transformers import AutoTokenizer, PreTrainedTokenizerBase

from .configuration_base import ReviewConfig
from .modeling_base import ReviewModel


def member_folder(index: int) -> str:
    return f"member_{index}"


def load_member_tokenizers(
    name_or_path: str | Path, configs: Sequence[ReviewConfig], subfolder: str = "", **hub_options: Any
) -> list[PreTrainedTokenizerBase]:
    return [
        AutoTokenizer.from_pretrained(
            name_or_path,
            subfolder=Path(subfolder, member_folder(index)).as_posix(),
            config=config,
            trust_remote_code=False,
            **hub_options,
        )
        for index, config in enumerate(configs)
    ]


class Ensemble(ReviewModel):
    """A subclass names its `member_class`, and has a config with `member_configs`."""

    base_model_prefix = "ensemble"
    member_class: ClassVar[type[ReviewModel]]

    def __init__(self, config: ReviewConfig, members: Sequence[ReviewModel] = ()) -> None:
        super().__init__(config)
        self.members: Any = nn.ModuleList(members or map(self.member_class, config.member_configs()))
        self.tokenizers: list[PreTrainedTokenizerBase] = []
        self.post_init()

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, *args: Any, **kwargs: Any) -> Any:
        loaded = super().from_pretrained(pretrained_model_name_or_path, *args, **kwargs)
        model = loaded[0] if isinstance(loaded, tuple) else loaded
        options = model.loaded_with | {name: kwargs[name] for name in ("token", "local_files_only") if name in kwargs}
        configs = [member.config for member in model.members]
        model.tokenizers = load_member_tokenizers(pretrained_model_name_or_path, configs, **options)
        return loaded

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> None:
        super().save_pretrained(save_directory, *args, **kwargs)
        for index, tokenizer in enumerate(self.tokenizers):
            tokenizer.save_pretrained(Path(save_directory, member_folder(index)))

    def get_input_embeddings(self) -> nn.Module:
        return self.members[0].get_input_embeddings()

    def own_tokenizer(self, token: str | bool | None = None) -> PreTrainedTokenizerBase:
        """A pipeline loads one from the top folder, although only the members' are used."""
        return self.tokenizers[0]
