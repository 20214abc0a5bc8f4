"""Running a model's ONNX graphs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from ..model.configuration_dimasqp import DimASQPConfig
from ..model.proposers import EnsembleProposer, Proposer, WindowProposer

SLOW_FUSIONS = ["SkipLayerNormFusion"]  # its kernel takes ten times as long as the two that it replaces


class OnnxNetwork:
    """One graph in the place of `DimASQPModel.propose`, on as many threads as PyTorch would use."""

    device = torch.device("cpu")
    dtype = torch.float32

    def __init__(self, path: Path, config: DimASQPConfig) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.enable_mem_pattern = False  # it keeps a plan for every shape of batch
        self.session = onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"], disabled_optimizers=SLOW_FUSIONS
        )
        self.config, self.path = config, path
        self.inputs = [node.name for node in self.session.get_inputs()]
        self.outputs = [node.name for node in self.session.get_outputs()]

    def propose(self, floor: float, **batch: Tensor) -> dict[str, Tensor]:
        batch["threshold"] = torch.tensor(float(floor))
        values = self.session.run(self.outputs, {name: batch[name].numpy() for name in self.inputs})
        output = dict(zip(self.outputs, map(torch.from_numpy, values), strict=True))
        return self._from_version_1(output) if "scores" in output else output

    def _from_version_1(self, output: dict[str, Tensor]) -> dict[str, Tensor]:
        """Such a graph has already chosen the category, multiplied the score by it, and shifted the VA."""
        chosen = torch.nn.functional.one_hot(output["categories"], max(len(self.config.categories), 1))
        va = output["va"] - torch.tensor(self.config.va_shift or 0.0)
        return output | {"probabilities": output["scores"], "category_probabilities": chosen.float(), "va": va}


class OnnxModel:
    """Stands in for a quad model in its pipeline. An ensemble has a network and a tokenizer for each member."""

    device = torch.device("cpu")
    dtype = torch.float32
    input_modalities: ClassVar[str] = "text"

    def __init__(
        self,
        config: DimASQPConfig,
        precision: str,
        networks: Sequence[OnnxNetwork],
        tokenizers: Sequence[PreTrainedTokenizerBase] = (),
    ) -> None:
        self.config, self.precision, self.networks, self.tokenizers = config, precision, networks, tokenizers

    def proposer(self, tokenizer: PreTrainedTokenizerBase) -> Proposer:
        if self.tokenizers:
            return EnsembleProposer(list(map(WindowProposer, self.networks, self.tokenizers)))
        return WindowProposer(self.networks[0], tokenizer)

    def can_generate(self) -> bool:
        return False

    def save_pretrained(self, *args: Any, **kwargs: Any) -> None:
        raise ValueError('An ONNX export cannot be saved or pushed. Load the model with backend="torch".')

    push_to_hub = save_pretrained
