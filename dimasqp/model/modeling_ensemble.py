"""The base of an ensemble."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, NoReturn

from torch import nn
from transformers import AutoTokenizer, PreTrainedTokenizerBase

from .configuration_base import ReviewConfig, among
from .modeling_base import ReviewModel

JOIN_AGAIN = "Change the models that it was made of, and run dimasqp ensemble again."


class Ensemble(ReviewModel):
    """Its members' weights share a file, and each one's tokenizer has a subfolder."""

    base_model_prefix = "ensemble"
    member_class: ClassVar[type[ReviewModel]]

    def __init__(self, config: ReviewConfig, members: Sequence[ReviewModel] = ()) -> None:
        members = members or [self.member_class(member) for member in _member_configs(config)]
        super().__init__(config)
        self.members: Any = nn.ModuleList(members)
        self.tokenizers: list[PreTrainedTokenizerBase] = []
        self.post_init()

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, *args: Any, **kwargs: Any) -> Any:
        loaded = super().from_pretrained(pretrained_model_name_or_path, *args, **kwargs)
        model = loaded[0] if isinstance(loaded, tuple) else loaded
        options = model.loaded_with | among(kwargs, ("token", "local_files_only"))
        parent = options.pop("subfolder", "")
        for index, member in enumerate(model.members):
            subfolder = Path(parent, f"member_{index}").as_posix()
            own = {"subfolder": subfolder, "config": member.config, "trust_remote_code": False}
            model.tokenizers.append(AutoTokenizer.from_pretrained(pretrained_model_name_or_path, **own, **options))
        return loaded

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> None:
        super().save_pretrained(save_directory, *args, **kwargs)
        for index, tokenizer in enumerate(self.tokenizers):
            tokenizer.save_pretrained(Path(save_directory, f"member_{index}"))

    def forward(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise ValueError(
            "An ensemble has no forward, as its members read a text in different tokens. "
            'Call pipeline("dimasqp", model=model, tokenizer=model.tokenizers[0])(texts), or one of model.members.'
        )

    def renew_heads(self, parts: Sequence[str], keys: set[str]) -> NoReturn:
        raise ValueError(f"An ensemble's heads cannot be replaced. {JOIN_AGAIN}")

    def resize_token_embeddings(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise ValueError(f"An ensemble has a vocabulary for each member. {JOIN_AGAIN}")

    def get_input_embeddings(self) -> nn.Embedding:
        return self.members[0].get_input_embeddings()

    def own_tokenizer(self, token: str | bool | None = None) -> PreTrainedTokenizerBase:
        """A pipeline loads one from the top folder, although only the members' are used."""
        return self.tokenizers[0]


def _member_configs(config: ReviewConfig) -> Sequence[ReviewConfig]:
    """With the dtype and attention that were asked of the ensemble, which transformers passes only to sub-configs."""
    members = config.member_configs()
    for member in members:
        if config.dtype is not None:
            member.dtype = member.encoder_config.dtype = config.dtype
        if config._attn_implementation not in (None, "sdpa"):  # an encoder that has sdpa takes it unasked
            member._attn_implementation = config._attn_implementation
    return members
