"""The base of a model: wrapping an encoder, loading strictly, and saving and publishing with their pipeline."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self, TypeVar

import torch
from torch import nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import SAFE_WEIGHTS_NAME
from transformers.utils.hub import resolve_revision

from .card_metadata import add_tags
from .publishing import open_repository, publish

Layer = TypeVar("Layer", bound=nn.Module)


class ReviewModel(PreTrainedModel):
    """A subclass sets `self.encoder` from `build_encoder`, adds its layers, and ends with `post_init()`."""

    supports_gradient_checkpointing = True
    _supports_sdpa = True
    accepts_loss_kwargs = False
    custom_pipelines: ClassVar[dict[str, dict[str, Any]]]  # as config.json holds them
    loaded_with: Mapping[str, Any] = {}  # what leads `from_pretrained` to the same files again, but never the token

    def build_encoder(self, encoder: PreTrainedModel | None) -> PreTrainedModel:
        if encoder is None:
            if self.config.encoder_config is None:
                raise ValueError(f"The config has no encoder_config. Start with {type(self).__name__}.from_encoder().")
            encoder = AutoModel.from_config(self.config.encoder_config)
        encoder.use_kernels = False  # Hub kernels are asked of the whole model
        if getattr(encoder, "pooler", None) is not None:
            encoder.pooler = None  # it would never get a gradient
        return encoder

    def _init_weights(self, module: nn.Module) -> None:
        """Our layers keep the values that their constructors gave them, and loading must replace them all."""

    def get_input_embeddings(self) -> nn.Module:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.encoder.set_input_embeddings(value)

    @classmethod
    def from_encoder(cls, name_or_path: str | Path, **settings: Any) -> Self:
        """A pretrained encoder, in fp32, under untrained heads. `settings` are fields of the config."""
        if unknown := settings.keys() - cls.config_class.__dataclass_fields__.keys():
            raise ValueError(f"{cls.config_class.__name__} has no setting {', '.join(sorted(unknown))}.")
        config = AutoConfig.from_pretrained(name_or_path, trust_remote_code=False)
        if config.is_encoder_decoder or config.sub_configs:
            raise ValueError(f"{name_or_path} is a {config.model_type} model, not a text encoder such as BERT.")
        encoder, _ = load_whole(
            AutoModel.from_pretrained, name_or_path, config=config, dtype=torch.float32, trust_remote_code=False
        )
        attention = {"encoder_config": encoder.config._attn_implementation}
        config = cls.config_class(encoder_config=encoder.config, attn_implementation=attention, **settings)
        return cls(config, encoder).train()

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, *args: Any, **kwargs: Any) -> Any:
        """As usual, but from safetensors only, and damaged or missing weights are an error, never random layers."""
        wants_info = kwargs.pop("output_loading_info", False)
        kwargs["use_safetensors"] = True
        access = {name: kwargs[name] for name in ("token", "cache_dir", "local_files_only") if name in kwargs}
        revision = resolve_revision(pretrained_model_name_or_path, kwargs.get("revision"), **access)
        kwargs["revision"] = revision
        model, info = load_whole(super().from_pretrained, pretrained_model_name_or_path, *args, **kwargs)
        model.loaded_with = {name: kwargs[name] for name in ("subfolder", "cache_dir") if kwargs.get(name)}
        model.loaded_with["revision"] = getattr(revision, "resolved", revision)  # the commit, as a branch may move on
        return (model, info) if wants_info else model

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> None:
        """As usual, and names the pipeline in the config, so that it works where the package is not installed."""
        if kwargs.get("push_to_hub") and kwargs.get("private"):
            open_repository(kwargs.get("repo_id") or Path(save_directory).name, True, kwargs.get("token"))
        self.config.custom_pipelines = self.custom_pipelines
        super().save_pretrained(save_directory, *args, **kwargs)

    def model_card(self, repo_id: str) -> str:
        raise NotImplementedError

    def own_tokenizer(self, token: str | bool | None = None) -> PreTrainedTokenizerBase:
        """The one that lies where the model was loaded from, in the same commit."""
        source = self.name_or_path or getattr(self.encoder, "name_or_path", "")
        options = {"token": token, "trust_remote_code": False, **self.loaded_with}
        tokenizer = source and AutoTokenizer.from_pretrained(source, **options)
        if not tokenizer or not has_vocabulary(tokenizer):
            raise ValueError("No tokenizer lies with this model. Call push_to_hub(repo_id, tokenizer=tokenizer).")
        return tokenizer

    def push_to_hub(
        self,
        repo_id: str,
        *,
        tokenizer: PreTrainedTokenizerBase | None = None,
        private: bool | None = None,
        token: str | bool | None = None,
        commit_message: str | None = "Upload model",
        tags: str | Sequence[str] | None = None,
        max_shard_size: int | str | None = None,
        **commit_options: Any,
    ) -> Any:
        """Publish weights, config, code, tokenizer and a model card in one commit, and nothing else.

        `tokenizer` is by default the model's own. `private=True` refuses a repository that is public. `commit_options`,
        such as `revision` and `create_pr`, are those of `HfApi.upload_folder`.
        """
        tokenizer = self.own_tokenizer(token) if tokenizer is None else tokenizer
        all_tags = [*(self.model_tags or ()), *([tags] if isinstance(tags, str) else tags or ())]

        def write_card(full_name: str) -> str:
            return add_tags(self.model_card(full_name), all_tags)

        with TemporaryDirectory() as folder:
            self.save_pretrained(folder, **({"max_shard_size": max_shard_size} if max_shard_size else {}))
            tokenizer.save_pretrained(folder)
            commit_options["commit_message"] = commit_message
            return publish(Path(folder), repo_id, write_card, private, token, **commit_options)


@torch.no_grad()
def copy_rows(old: Layer, new: Layer) -> Layer:
    """Give a layer that was built for more labels the weights, and the mode, of the one that it replaces."""
    for before, after in zip(old.parameters(), new.parameters(), strict=True):
        after[: len(before)] = before
    return new.train(old.training)


def load_whole(load: Callable[..., Any], name_or_path: str | Path, *args: Any, **kwargs: Any) -> tuple[Any, dict]:
    """Call a `from_pretrained`, and raise where it would leave a layer random. A pooler is never used."""
    weights = f"{name_or_path}/{SAFE_WEIGHTS_NAME}"
    # Unasked, transformers would download kernels on a GPU, at each switch between training and evaluation.
    if kwargs.get("use_kernels") is None:
        kwargs["use_kernels"] = kwargs.get("kernel_config") is not None
    try:
        model, info = load(name_or_path, *args, output_loading_info=True, **kwargs | {"ignore_mismatched_sizes": True})
    except Exception as error:
        if type(error).__name__ != "SafetensorError":  # by name, as this folder cannot import safetensors
            raise
        raise OSError(f"{weights} is truncated or damaged: {error}") from error
    unfilled = [*info["missing_keys"], *(key for key, *_ in info["mismatched_keys"])]
    if missing := sorted(key for key in unfilled if not key.startswith("pooler.")):
        raise OSError(f"{weights} lacks {len(missing)} of the weights that its config calls for, such as {missing[0]}.")
    return model, info


def has_vocabulary(tokenizer: PreTrainedTokenizerBase) -> bool:
    """Where a folder has no tokenizer files, transformers makes a tokenizer of special tokens alone."""
    return len(tokenizer) > len(tokenizer.all_special_ids)
