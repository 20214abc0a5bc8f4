"""Take a trained model apart into an adapter and heads, and put them together again with their encoder."""

import hashlib
import json
import logging
from functools import partial
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from peft import PeftModel, get_peft_model_state_dict
from safetensors.torch import load_file, save_file
from tqdm import tqdm
from transformers import AutoConfig, AutoModel, AutoTokenizer
from transformers.utils import SAFE_WEIGHTS_NAME

from ..model.modeling_dimasqp import DimASQPModel
from ..system.errors import InputError
from .shipped import ADAPTER, CONFIG, ENCODER, HEADS

logger = logging.getLogger(__name__)


def encoder_weights(name: str, revision: str | None) -> tuple[Path, str]:
    """The file, downloaded if need be, and its SHA-256."""
    path = Path(name, SAFE_WEIGHTS_NAME)
    if not Path(name).is_dir():
        bar: Any = partial(tqdm, delay=1)  # our own, since the commands turn the libraries' off
        path = Path(hf_hub_download(name, SAFE_WEIGHTS_NAME, revision=revision, tqdm_class=bar))
    with path.open("rb") as weights:
        return path, hashlib.file_digest(weights, "sha256").hexdigest()


def save_parts(model: DimASQPModel, adapted: Any, encoder: dict[str, Any], folder: Path) -> None:
    """`adapted` is the `PeftModel` around the model's encoder. Weights are stored in fp16."""
    folder.mkdir(parents=True, exist_ok=True)
    heads = {name: tensor for name, tensor in model.state_dict().items() if not name.startswith("encoder.")}
    adapter = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    for name, weights in ((HEADS, heads), (ADAPTER, adapter)):
        save_file({key: tensor.half().contiguous() for key, tensor in weights.items()}, folder / name)
    adapted.peft_config["default"].save_pretrained(folder)
    model.config.to_json_file(folder / CONFIG)
    (folder / ENCODER).write_text(json.dumps(encoder, indent=2) + "\n", encoding="utf-8")


def merge(parts: Path, folder: Path) -> None:
    source = json.loads((parts / ENCODER).read_bytes())
    name, revision = source["name"], source["revision"]
    logger.info("Preparing %s from %s, which is done once.", parts.name, name)
    if encoder_weights(name, revision)[1] != source["sha256"]:
        raise InputError(f"the weights of {name} are not those that {parts.name} was trained on")
    options = {"revision": revision, "trust_remote_code": False}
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
