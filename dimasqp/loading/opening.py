"""Open the model that a command names, and turn what goes wrong into one message."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub.utils import httpx
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForTokenClassification,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedTokenizerBase,
)
from transformers.utils import CONFIG_NAME
from transformers.utils import logging as transformers_logging
from transformers.utils.hub import resolve_revision

from ..model.configuration_base import ReviewConfig
from ..model.modeling_base import has_vocabulary
from ..system.errors import InputError
from .merging import merged_folder
from .shipped import SHIPPED, is_shipped


def quieten_transformers() -> None:
    """Leave out the progress bars and tables of loading and saving, unless `TRANSFORMERS_VERBOSITY` is set."""
    if "TRANSFORMERS_VERBOSITY" not in os.environ:
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()


@contextmanager
def reading_model(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, httpx.HTTPError) as error:
        if failure := _network_failure(error):
            cause = "the proxy refused" if isinstance(failure, httpx.ProxyError) else "the connection failed"
            raise InputError(f"cannot download the model {name}: {cause} ({failure})") from None
        raise InputError(f"cannot load the model {name}: {' '.join(str(error).split())}") from None


def _network_failure(error: BaseException | None) -> BaseException | None:
    """transformers reports one as a missing model, and keeps the true cause only in the chain of exceptions."""
    while error and not isinstance(error, httpx.TransportError):
        error = error.__cause__ or error.__context__
    return error


def find_model(name: str, **download_options: Any) -> str:
    """The folder of a shipped model, unless a model folder has that name. Any other name is returned as it is."""
    if not is_shipped(name):
        return name
    with reading_model(name):
        return str(merged_folder(SHIPPED[name], **download_options))


def pin_revision(name: str, revision: str | None, token: str | bool | None) -> dict[str, Any]:
    """The arguments with which each `from_pretrained` reads the same commit of a model on the Hub."""
    if revision is not None and Path(name).exists():
        raise InputError(f"{name} is a folder, and only a model on the Hub has a revision")
    return {"revision": resolve_revision(name, revision, token=token), "token": token}


def load_config(name: str, **hub_options: Any) -> PreTrainedConfig:
    path = Path(name)
    with reading_model(name):
        if path.exists() and not (path / CONFIG_NAME).is_file():
            raise InputError(f"it is not a folder with a {CONFIG_NAME}")
        try:
            return AutoConfig.from_pretrained(name, trust_remote_code=False, **hub_options)
        except OSError as error:
            if path.exists():
                raise
            raise InputError(f"there is no such folder, and no such model was found on the Hub ({error})") from None


def load_tokenizer(name: str, config: PreTrainedConfig, **hub_options: Any) -> PreTrainedTokenizerBase:
    with reading_model(name):
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False, **hub_options)
        if not has_vocabulary(tokenizer):
            raise InputError("its tokenizer files are missing")
        if None in (tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id):
            raise InputError("its tokenizer has no [CLS], [SEP] and padding tokens; choose an encoder such as BERT")
        limit = min(tokenizer.model_max_length, getattr(config.encoder_config, "max_position_embeddings", math.inf))
        if config.max_tokens > limit:
            raise InputError(f"it reads at most {limit} tokens; lower --max_tokens")
    return tokenizer


def load_checkpoint(name: str, config: PreTrainedConfig, **hub_options: Any) -> tuple[Any, PreTrainedTokenizerBase]:
    """A trained model in fp32, and its tokenizer."""
    with reading_model(name):
        if not isinstance(config, ReviewConfig):
            raise InputError(f"it is a {config.model_type} model; train a dimasqp model from it with dimasqp train")
        auto_class = AutoModelForTokenClassification if "terms" in config.subtasks else AutoModel
        model = auto_class.from_pretrained(name, config=config, dtype="float32", trust_remote_code=False, **hub_options)
    return model, load_tokenizer(name, config, **hub_options)
