"""The base of a model: wrapping an encoder, loading strictly, saving and publishing."""

import logging
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self
from weakref import WeakSet

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import CONFIG_NAME
from transformers.utils.hub import resolve_revision

from .analyser import Analyser
from .card_metadata import terms_tags
from .card_publishing import CARD_NAME, add_tags, keep_edits, publish, read_card, saved_code
from .configuration_base import ACCESS_OPTIONS, among, find_source
from .modeling_inputs import Encoded, EncoderOptions, check_adapter, run_encoder
from .modeling_weights import load_weights, refuse_unfilled, sample_weights, unfilled_keys
from .pipeline_dimasqp import DimASQPPipeline

logger = logging.getLogger(__name__)

TRAINED_TEXTS = "_trained_texts.txt"  # a checksum of each, a line apiece; never published

GIVE_TOKENIZER = "Call push_to_hub(repo_id, tokenizer=tokenizer), or give a trainer processing_class=tokenizer."
HUB_OPTIONS = (*ACCESS_OPTIONS, "revision", "subfolder", "force_download")
ENCODER_OPTIONS = ("attn_implementation", "dtype")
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
    head_settings: ClassVar[Mapping[str, str]] = {}  # each setting that chooses a kind of head, and that head's module
    made_from_encoders: ClassVar[WeakSet] = WeakSet()  # so that `encode_dataset`, given a config, finds its model
    new_heads: Sequence[str] = ()  # those whose weights came from no checkpoint
    was_resized = False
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

    def get_input_embeddings(self) -> nn.Embedding:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.encoder.set_input_embeddings(value)

    def resize_token_embeddings(self, *args: Any, **kwargs: Any) -> nn.Embedding:
        """As usual. The encoder does it, since the size of the vocabulary is in its config."""
        size = len(self.get_input_embeddings().weight)
        resize = super().resize_token_embeddings if self.encoder is None else self.encoder.resize_token_embeddings
        embeddings = resize(*args, **kwargs)
        self.was_resized |= len(embeddings.weight) != size
        return embeddings

    @property
    def head_names(self) -> list[str]:
        """The modules with weights beside the encoder, as PEFT's `modules_to_save` takes them."""
        names = []
        for name, module in self.named_children():
            if isinstance(module, nn.ModuleDict):  # PEFT cannot wrap a container
                names += [f"{name}.{key}" for key in module]
            elif name != "encoder" and list(module.parameters()):
                names.append(name)
        return names

    def read(
        self, input_ids: Tensor | None, mask: Tensor | None, embeds: Tensor | None, options: EncoderOptions
    ) -> Encoded:
        if self.training:
            check_adapter(self)
        return run_encoder(self, input_ids, mask, embeds, options)

    @classmethod
    def from_encoder(cls, name_or_path: str | Path, **settings: Any) -> Self:
        """A pretrained encoder, by default in fp32, under untrained heads.

        `settings` are fields of the config. Unless they are given, those that say how text is read are chosen from the
        first training data. `revision`, `subfolder`, `token`, `cache_dir`, `local_files_only`, `force_download`,
        `attn_implementation` and `dtype` are as in `from_pretrained`.
        """
        known = {*cls.config_class.__dataclass_fields__, *HUB_OPTIONS, *ENCODER_OPTIONS}
        if unknown := settings.keys() - known:
            raise ValueError(f"{cls.config_class.__name__} has no setting {', '.join(sorted(unknown))}.")
        hub_options = {name: settings.pop(name) for name in HUB_OPTIONS if name in settings}
        options = {"dtype": torch.float32} | {name: settings.pop(name) for name in ENCODER_OPTIONS if name in settings}
        name_or_path = find_source(name_or_path, hub_options)
        loaded_with = _pin_revision(name_or_path, hub_options)
        hub_options["trust_remote_code"] = False
        config = AutoConfig.from_pretrained(name_or_path, **hub_options)
        if config.is_encoder_decoder or config.sub_configs:
            raise ValueError(f"{name_or_path} is a {config.model_type} model, not a text encoder such as BERT.")
        encoder, info = load_weights(AutoModel.from_pretrained, name_or_path, config=config, **hub_options, **options)
        refuse_unfilled(name_or_path, unfilled_keys(info))
        attention = {"encoder_config": encoder.config._attn_implementation}
        config = cls.config_class(encoder_config=encoder.config, attn_implementation=attention, **settings)
        config.undecided = [name for name in config.chosen_by_data if name not in settings]
        model = cls(config, encoder)
        model.loaded_with, model.new_heads = loaded_with, model.head_names
        for name in model.head_names:
            model.get_submodule(name).to(encoder.dtype)
        cls.made_from_encoders.add(model)
        return model.train()

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, *args: Any, **kwargs: Any) -> Any:
        """As usual, and also by the name of a shipped model, but from safetensors only.

        Damaged or missing weights are an error, never random layers. With `ignore_mismatched_sizes=True`, a head that
        the settings replace or resize, as `va_head="span_pair"` does, starts afresh.
        """
        wants_info = kwargs.pop("output_loading_info", False)
        source = find_source(pretrained_model_name_or_path, kwargs)
        loaded_with = _pin_revision(source, kwargs)
        model, info = load_weights(super().from_pretrained, source, *args, **kwargs | {"use_safetensors": True})
        model.loaded_with = loaded_with
        if scores := model.config.provenance.get("scores"):
            model.scored_weights = scores, sample_weights(model)
        model._fill_gaps(source, info, kwargs)
        return (model, info) if wants_info else model

    def _fill_gaps(self, source: str | Path, info: dict, options: dict[str, Any]) -> None:
        """Start afresh, or else refuse, the heads that a checkpoint has no weights for."""
        unfilled = unfilled_keys(info)
        refuse_unfilled(source, [key for key in unfilled if "encoder" in key.split(".")])
        # Two kinds of head may have layers of one name and shape, so the weights alone do not show a change.
        changed = {}
        if self.head_settings and self.name_or_path == str(source):  # an adapter's folder has no config
            saved, _ = self.config_class.get_config_dict(source, **among(options, HUB_OPTIONS))
            changed = {name: saved[name] for name in self.head_settings if name in saved}
            changed = {name: value for name, value in changed.items() if value != getattr(self.config, name)}
        if not options.get("ignore_mismatched_sizes"):
            advice = "To start a head afresh, pass ignore_mismatched_sizes=True."
            for name, value in changed.items():
                raise ValueError(f"{source} has {name}={value!r}, not {getattr(self.config, name)!r}. {advice}")
            refuse_unfilled(source, unfilled, advice)
        elif changed or unfilled:
            self.renew_heads([self.head_settings[name] for name in changed], unfilled)

    def renew_heads(self, parts: Sequence[str], keys: set[str]) -> None:
        """Give the modules named in `parts`, and the weights named in `keys`, the values of a new model."""
        self.config_class.from_dict(self.config.to_dict())  # which checks the settings that were changed
        prefixes = tuple(f"{part}." for part in parts)
        new = type(self)(self.config, self.encoder).state_dict()
        new = {key: weights for key, weights in new.items() if key in keys or key.startswith(prefixes)}
        self.load_state_dict(new, strict=False)
        self.new_heads = [name for name in self.head_names if any(key.startswith(f"{name}.") for key in new)]
        self.forget_stale_scores()
        logger.warning("Some or all of %s starts afresh, so train this model before use.", ", ".join(self.new_heads))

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
            options = among(kwargs, PUSH_OPTIONS)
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
        if self.was_resized:
            raise ValueError(f"This model's vocabulary has changed. {GIVE_TOKENIZER}")
        source = self.name_or_path or getattr(self.encoder, "name_or_path", "")
        options = {"token": token, "trust_remote_code": False, **self.loaded_with}
        tokenizer = source and AutoTokenizer.from_pretrained(source, **options)
        if not tokenizer or not has_vocabulary(tokenizer):
            raise ValueError(f"No tokenizer lies with this model. {GIVE_TOKENIZER}")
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


def _pin_revision(name_or_path: str | Path, options: dict[str, Any]) -> dict[str, Any]:
    """Put the commit in place of the options' revision, as a branch may move on. Returns a model's `loaded_with`."""
    revision = resolve_revision(name_or_path, options.get("revision"), **among(options, ACCESS_OPTIONS))
    options["revision"] = revision
    places = {name: options[name] for name in ("subfolder", "cache_dir") if options.get(name)}
    return places | {"revision": getattr(revision, "resolved", revision)}


def has_vocabulary(tokenizer: PreTrainedTokenizerBase) -> bool:
    """Where a folder has no tokenizer files, transformers makes a tokenizer of special tokens alone."""
    return len(tokenizer) > len(tokenizer.all_special_ids)
