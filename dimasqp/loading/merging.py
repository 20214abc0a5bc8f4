"""Put a shipped model's adapter and heads together with their encoder."""

import json
import logging
from functools import partial
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tqdm import tqdm
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import SAFE_WEIGHTS_NAME

from ..model.modeling_dimasqp import DimASQPModel
from ..system.checksums import file_checksum
from ..system.errors import InputError
from ..system.outputs import claim_folder, replacing_files
from .shipped import CONFIG, ENCODER, HEADS, cached_folder

logger = logging.getLogger(__name__)


def merged_folder(parts: Path, **download_options: Any) -> Path:
    """An ordinary model folder, made if need be. The options, such as `local_files_only`, are for its encoder."""
    folder = cached_folder(parts)
    if not (folder / CONFIG).is_file():
        with claim_folder(folder, wait=True):
            if not (folder / CONFIG).is_file():  # another process may have made it meanwhile
                with replacing_files(folder, last=CONFIG) as staging:
                    merge(parts, staging, **download_options)
    return folder


def encoder_weights(name: str, revision: str | None, **download_options: Any) -> tuple[Path, str]:
    """The file, downloaded if need be, and its SHA-256."""
    path = Path(name, SAFE_WEIGHTS_NAME)
    if not Path(name).is_dir():
        bar: Any = partial(tqdm, delay=1)  # our own, since the commands turn the libraries' off
        path = Path(hf_hub_download(name, SAFE_WEIGHTS_NAME, revision=revision, tqdm_class=bar, **download_options))
    return path, file_checksum(path)


def merge(parts: Path, folder: Path, **download_options: Any) -> None:
    from peft import PeftModel  # slow to import, and needed only once

    source = json.loads((parts / ENCODER).read_bytes())
    name, revision = source["name"], source["revision"]
    logger.info("Preparing %s from %s, which is done once.", parts.name, name)
    if encoder_weights(name, revision, **download_options)[1] != source["sha256"]:
        raise InputError(f"the weights of {name} are not those that {parts.name} was trained on")
    options = {"revision": revision, "trust_remote_code": False, **download_options}
    with torch.random.fork_rng(devices=[]):  # a seeded run must not depend on whether this was its first use
        encoder = AutoModel.from_pretrained(
            name, dtype=torch.float32, use_safetensors=True, use_kernels=False, **options
        )
        encoder = PeftModel.from_pretrained(encoder, parts, torch_device="cpu").merge_and_unload()
        model = DimASQPModel(AutoConfig.from_pretrained(parts), encoder)
    own = {f"encoder.{key}": tensor for key, tensor in model.encoder.state_dict().items()}
    model.load_state_dict(own | load_file(parts / HEADS))
    model.save_pretrained(folder)
    AutoTokenizer.from_pretrained(name, **options).save_pretrained(folder)
