"""The bases of a model and of an ensemble: wrapping an encoder, loading strictly, saving and publishing."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self, TypeVar

import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import CONFIG_NAME, SAFE_WEIGHTS_NAME
from transformers.utils.hub import resolve_revision

from .analyser import Analyser
from .card_metadata import terms_tags
from .card_publishing import CARD_NAME, add_tags, keep_edits, publish, read_card, saved_code
from .configuration_base import ReviewConfig
from .pipeline_dimasqp import DimASQPPipeline

TRAINED_TEXTS = "_trained_texts.txt"  # a checksum of each, a line apiece; never published

Layer = TypeVar("Layer", bound=nn.Module)

SAMPLED_VALUES = 64  # of each parameter; training moves them all
PUSH_OPTIONS = ("private", "token", "commit_message", "create_pr", "revision", "max_shard_size")


class ReviewModel(PreTrainedModel):
    """A subclass sets `self.encoder` from `build_encoder`, adds its layers, and ends with `post_init()`."""

    supports_gradient_checkpointing = True
    _supports_sdpa = True
    accepts_loss_kwargs = False
    analyser_class: ClassVar[type[Analyser]]
    write_card: Callable[..., str]  # from the config and the repository's name
    task: ClassVar[str] = "dimasqp"  # of its pipeline
    auto_class: ClassVar[str] = "AutoModel"
    loaded_with: Mapping[str, Any] = {}  # what leads `from_pretrained` to the same files again, but never the token
    scored_weights: tuple[dict, dict[str, Tensor]] | None = None  # the scores that were loaded, and their weights
    trained_texts: frozenset[str] = frozenset()  # the checksums of those that it has learnt since it was loaded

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
        """A pretrained encoder, in fp32, under untrained heads. `settings` are fields of the config.

        Unless they are given, those that say how text is read are chosen from the first training data.
        """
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
        config.undecided = [name for name in config.chosen_by_data if name not in settings]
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
        if scores := model.config.provenance.get("scores"):
            model.scored_weights = scores, sample_weights(model)
        return (model, info) if wants_info else model

    def save_pretrained(self, save_directory: str | Path, is_main_process: bool = True, **kwargs: Any) -> None:
        """As usual, and names the pipeline in the config, so that it works where the package is not installed."""
        folder, pushes = Path(save_directory), kwargs.pop("push_to_hub", False)
        self.forget_stale_scores()
        self.add_model_tags(terms_tags(self.config))  # all that the stock Trainer's card takes from a model
        earlier_code = saved_code(folder) if self.should_save_on_this_rank(is_main_process) else set()
        implementation = f"pipeline_dimasqp.{DimASQPPipeline.__name__}"
        self.config.custom_pipelines = {self.task: {"impl": implementation, "pt": [self.auto_class], "type": "text"}}
        super().save_pretrained(save_directory, is_main_process, **kwargs)
        if not self.should_save_on_this_rank(is_main_process):
            return
        classes = [implementation, *getattr(self.config, "auto_map", {}).values()]
        needed_code = saved_code(folder, [f"{name.partition('.')[0]}.py" for name in classes])
        for name in earlier_code - needed_code:
            (folder / name).unlink()
        stem = ".".join(filter(None, ["model", kwargs.get("variant")]))
        for weights in (*folder.glob(f"{stem}.safetensors"), *folder.glob(f"{stem}-*-of-*.safetensors")):
            shutil.copymode(folder / CONFIG_NAME, weights)  # safetensors writes a file that only its owner may read
        self._carry_trained_texts(folder)
        if earlier := read_card(folder):  # it may hold the scores of the weights that were just replaced
            card = keep_edits(self.model_card(folder.resolve().name), [earlier])
            (folder / CARD_NAME).write_text(card, encoding="utf-8")
        if pushes:
            options = {name: kwargs[name] for name in PUSH_OPTIONS if name in kwargs}
            self.push_to_hub(kwargs.get("repo_id") or folder.name, **options)

    def _carry_trained_texts(self, folder: Path) -> None:
        """So that training from the copy gives no score on them either."""
        source = self._source_folder()
        keys = set(self.trained_texts)
        if source and (source / TRAINED_TEXTS).is_file():
            keys.update((source / TRAINED_TEXTS).read_text(encoding="ascii", errors="ignore").split())
        if keys:
            (folder / TRAINED_TEXTS).write_text("".join(f"{key}\n" for key in sorted(keys)), encoding="ascii")

    def _source_folder(self) -> Path | None:
        return Path(self.name_or_path, self.loaded_with.get("subfolder", "")) if self.name_or_path else None

    def forget_stale_scores(self) -> None:
        """Drop the scores that came with the model, if its weights have changed since. Rounding is no change."""
        if self.scored_weights is None or self.scored_weights[0] is not self.config.provenance.get("scores"):
            return
        before, now = self.scored_weights[1], sample_weights(self)
        if before.keys() != now.keys() or not all(torch.equal(before[name].to(now[name]), now[name]) for name in now):
            stale = ("scores", "decoding", "validation")
            self.config.provenance = {key: fact for key, fact in self.config.provenance.items() if key not in stale}

    def model_card(self, repo_id: str) -> str:
        self.forget_stale_scores()
        return self.write_card(self.config, repo_id)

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
        source = self._source_folder()
        own_card = read_card(source) if source else ""

        def next_card(full_name: str, published: str) -> str:
            return add_tags(keep_edits(self.model_card(full_name), [published, own_card]), all_tags)

        with TemporaryDirectory() as folder:
            sharding: dict[str, Any] = {"max_shard_size": max_shard_size} if max_shard_size else {}
            self.save_pretrained(folder, **sharding)
            Path(folder, TRAINED_TEXTS).unlink(missing_ok=True)
            tokenizer.save_pretrained(folder)
            commit_options["commit_message"] = commit_message
            return publish(Path(folder), repo_id, next_card, private, token, **commit_options)


class Ensemble(ReviewModel):
    """Its members' weights share a file, and each one's tokenizer has a subfolder."""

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

    def get_input_embeddings(self) -> nn.Module:
        return self.members[0].get_input_embeddings()

    def own_tokenizer(self, token: str | bool | None = None) -> PreTrainedTokenizerBase:
        """A pipeline loads one from the top folder, although only the members' are used."""
        return self.tokenizers[0]


def sample_weights(model: nn.Module) -> dict[str, Tensor]:
    """A few values of each parameter, since a checksum of them all would slow every load."""
    values = {name: weights.detach().flatten() for name, weights in model.named_parameters() if not weights.is_meta}
    return {name: flat[:: len(flat) // SAMPLED_VALUES + 1].to("cpu", copy=True) for name, flat in values.items()}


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
    except SafetensorError as error:
        raise OSError(f"{weights} is truncated or damaged: {error}") from error
    unfilled = [*info["missing_keys"], *(key for key, *_ in info["mismatched_keys"])]
    if missing := sorted(key for key in unfilled if not key.startswith("pooler.")):
        raise OSError(f"{weights} lacks {len(missing)} of the weights that its config calls for, such as {missing[0]}.")
    return model, info


def has_vocabulary(tokenizer: PreTrainedTokenizerBase) -> bool:
    """Where a folder has no tokenizer files, transformers makes a tokenizer of special tokens alone."""
    return len(tokenizer) > len(tokenizer.all_special_ids)
