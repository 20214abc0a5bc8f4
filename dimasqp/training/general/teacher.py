"""What a build's teacher makes of reviews."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor
from tqdm.auto import tqdm
from transformers import AutoTokenizer

from ...loading.merging import merged_folder
from ...loading.shipped import SHIPPED, is_shipped
from ...model.decoding import Candidate
from ...model.modeling_dimasqp import DimASQPModel
from ...model.proposers import read_candidates
from ...model.text_batches import batch_windows, collate, token_budget
from ...model.text_windows import FIRST_TEXT_INDEX, encode
from ..arguments import RunArguments
from .adapting import precision, store_matrices_in_bf16

FAINTEST = 0.02  # the least probability of a pair that is passed on


@dataclass
class Reading:
    """Of one text. It is all by characters, so that a student may have any tokenizer."""

    text: str
    candidates: list[Candidate] = field(default_factory=list)
    states: dict[int, Tensor] = field(default_factory=dict)  # of each word's first token, by the word's start


@torch.no_grad()
def read_texts(teacher: str, texts: Sequence[str], args: RunArguments) -> list[Reading]:
    """`teacher` is a shipped model's name, or a folder."""
    folder = merged_folder(SHIPPED[teacher]) if is_shipped(teacher) else teacher
    model, tokenizer = DimASQPModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    model.requires_grad_(False).to(args.device)
    if args.bf16:
        store_matrices_in_bf16(model.encoder)
    hidden_size = model.config.encoder_config.hidden_size
    any_name = torch.ones(1, hidden_size, device=args.device) if model.config.reads_names else None
    windows = encode(texts, tokenizer, model.config)
    lengths = [len(window.starts) for window in windows]
    readings = list(map(Reading, texts))
    batches = batch_windows(windows, lengths, token_budget(args.device.type), None)
    for batch in tqdm(batches, "The teacher reads", mininterval=30):
        inputs = collate([window.inputs() for window in batch], tokenizer.pad_token_id)
        inputs = {name: tensor.to(args.device) for name, tensor in inputs.items()}
        with precision(args):
            tokens = model._encode(inputs.pop("input_ids"), inputs.pop("attention_mask"), **inputs)
        output = {name: tensor.cpu() for name, tensor in model._propose(tokens, FAINTEST, any_name).items()}
        for window, candidate in read_candidates(batch, output, []):
            readings[window.text_index].candidates.append(candidate)
        for window, states in zip(batch, tokens.states.half().cpu(), strict=True):
            own = range(FIRST_TEXT_INDEX + window.context, len(window.starts))
            words = {window.starts[position]: states[position] for position in own if window.starts[position] >= 0}
            readings[window.text_index].states |= words
    return readings
