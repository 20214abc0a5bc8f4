"""Several quad models as one. Their weights share a file, and each one's tokenizer has a subfolder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from torch import nn
from transformers import AutoTokenizer, PreTrainedTokenizerBase

from .configuration_dimasqp import DimASQPConfig
from .configuration_ensemble import DimASQPEnsembleConfig
from .model_card import quad_card
from .modeling_base import ReviewModel
from .modeling_dimasqp import QUAD_PIPELINES, DimASQPModel
from .proposers import EnsembleProposer


def member_folder(index: int) -> str:
    return f"member_{index}"


def load_member_tokenizers(
    name_or_path: str | Path, configs: Sequence[DimASQPConfig], subfolder: str = "", **hub_options: Any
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


class DimASQPEnsemble(ReviewModel):
    """Its members read a text in different tokens, so it has no `forward`: use it in `pipeline("dimasqp")`."""

    config_class = DimASQPEnsembleConfig
    base_model_prefix = "ensemble"
    custom_pipelines: ClassVar[dict[str, dict[str, Any]]] = QUAD_PIPELINES

    def __init__(self, config: DimASQPEnsembleConfig, members: Sequence[DimASQPModel] = ()) -> None:
        super().__init__(config)
        self.members: Any = nn.ModuleList(members or map(DimASQPModel, config.member_configs()))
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
        if kwargs.get("push_to_hub"):  # transformers would upload before the tokenizers are saved
            raise ValueError("Publish an ensemble with push_to_hub(repo_id), not with save_pretrained.")
        super().save_pretrained(save_directory, *args, **kwargs)
        for index, tokenizer in enumerate(self.tokenizers):
            tokenizer.save_pretrained(Path(save_directory, member_folder(index)))

    def get_input_embeddings(self) -> nn.Module:
        return self.members[0].get_input_embeddings()

    def own_tokenizer(self, token: str | bool | None = None) -> PreTrainedTokenizerBase:
        """A pipeline loads one from the top folder, although only the members' are used."""
        return self.tokenizers[0]

    def model_card(self, repo_id: str) -> str:
        return quad_card(self.config, repo_id)

    def proposer(self, tokenizer: PreTrainedTokenizerBase) -> EnsembleProposer:
        members = zip(self.members, self.tokenizers, strict=True)
        return EnsembleProposer([member.proposer(own_tokenizer) for member, own_tokenizer in members])


__all__ = ["DimASQPEnsemble"]
