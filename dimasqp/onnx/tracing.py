"""Trace one quad model's network as an ONNX graph."""

import logging
import warnings
from typing import Any

import onnx_ir as ir
import torch
from onnxscript import opset18 as op
from onnxscript.optimizer import optimize_ir
from torch import Tensor, nn
from transformers import PreTrainedTokenizerBase

from ..model.modeling_dimasqp import DimASQPModel
from ..model.text_batches import collate
from ..model.text_windows import encode
from ..system.errors import InputError
from .fusion import fuse_attention
from .weights import name_weights

OPSET = 23  # the first with an `Attention` operator
TRACED_TEXTS = ["The soup was cold, but the staff were lovely.", "Nice terrace.", "Never again"]
OUTPUTS = ["quad_spans", "quad_mask", "probabilities", "category_probabilities", "va"]


class Graph(nn.Module):
    """`DimASQPModel.propose` with plain tensors in and out."""

    def __init__(self, model: DimASQPModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
        return tuple(self.model.propose(*inputs).values())


def trace(model: DimASQPModel, tokenizer: PreTrainedTokenizerBase) -> ir.Model:
    for library in ("torch.onnx", "onnx_ir"):  # their warnings are for those who work on them
        logging.getLogger(library).setLevel(logging.ERROR)
    config = model.config
    windows = encode(TRACED_TEXTS, tokenizer, config, corpus="traced")  # so that pieces and positions differ in number
    inputs = collate([window.inputs() for window in windows], tokenizer.pad_token_id)
    shapes: list[Any] = [{0: "batch", 1: "pieces"}] * 2 + [{0: "batch", 1: "length"}] * 3 + [None]
    inputs["threshold"] = torch.tensor(config.threshold)
    outputs = list(OUTPUTS)
    if config.reads_names:
        outputs += ["window_vectors", *(model.extractor.category.meaning_names if config.keeps_vectors else ())]
        inputs["name_vectors"] = torch.ones(5, config.encoder_config.hidden_size)
        shapes.append({0: "names"})
    try:
        with warnings.catch_warnings(action="ignore"):
            program = torch.onnx.export(
                Graph(model).eval(),
                (tuple(inputs.values()),),
                input_names=list(inputs),
                output_names=outputs,
                dynamic_shapes=(tuple(shapes),),
                custom_translation_table=exact_sigmoids(),
                opset_version=OPSET,
                optimize=False,  # PyTorch's own pass fuses ModernBERT's rotary positions wrongly
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        parts = f"{config.encoder_config.model_type} encoder and {config.va_head} head"
        raise InputError(f"PyTorch cannot export this model's {parts}: {cause}") from None
    assert program is not None
    optimize_ir(program.model)
    fuse_attention(program.model, config.encoder_config.num_attention_heads)
    name_weights(program.model.graph, {key: tensor.numpy() for key, tensor in model.state_dict().items()})
    return program.model


def exact_sigmoids() -> dict[Any, Any]:
    """ONNX Runtime's own sigmoid is 0 below -18, which would lose the faint candidates that subtask 1 rests on."""

    # PyTorch 2.9 passes over a translation, in silence, unless its argument is named as the operator's is.
    def log_sigmoid(self: Any) -> Any:
        return op.Neg(op.Softplus(op.Neg(self)))

    def sigmoid(self: Any) -> Any:
        return op.Exp(log_sigmoid(self))

    return {torch.ops.aten.log_sigmoid.default: log_sigmoid, torch.ops.aten.sigmoid.default: sigmoid}
