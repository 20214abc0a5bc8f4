"""`Trainer` with two learning rates, FGM, batches by length that every process agrees on, and plain progress."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.data import Sampler
from tqdm.auto import tqdm
from transformers import (
    PreTrainedModel,
    PrinterCallback,
    ProgressCallback,
    Trainer,
    TrainerCallback,
    TrainerState,
    TrainingArguments,
)

from ..system.errors import InputError
from .arguments import RunArguments

BATCHES_SORTED_TOGETHER = 50


class LengthSampler(Sampler[int]):
    """Batches of similar length in random order. The order depends on `seed()` alone."""

    def __init__(self, lengths: Sequence[int], batch_size: int, seed: Callable[[], int]) -> None:
        self.lengths, self.batch_size, self.seed = torch.tensor(lengths), batch_size, seed

    def __len__(self) -> int:
        return len(self.lengths)

    def __iter__(self) -> Iterator[int]:
        generator = torch.Generator().manual_seed(self.seed())
        pools = torch.randperm(len(self), generator=generator).split(self.batch_size * BATCHES_SORTED_TOGETHER)
        by_length = torch.cat([pool[self.lengths[pool].argsort(stable=True)] for pool in pools])
        *batches, last = by_length.split(self.batch_size)
        order = torch.randperm(len(batches), generator=generator).tolist()
        return iter(torch.cat([*(batches[index] for index in order), last]).tolist())  # a short batch stays last


def depth_of(name: str, layers: int) -> int:
    """How far below an encoder's top layer its parameter of this name lies. The embeddings are the deepest."""
    if layer := re.search(r"\blayers?\.(\d+)\.", name):
        return layers - 1 - int(layer[1])
    return layers if name.startswith("embeddings.") else 0


def freeze_lowest(encoder: PreTrainedModel, share: float) -> None:
    """Freeze a share of the layers and the embeddings below them, so that the backward pass can stop there."""
    layers = encoder.config.num_hidden_layers
    if frozen := int(share * layers):
        for name, parameter in encoder.named_parameters():
            if depth_of(name, layers) >= layers - frozen:
                parameter.requires_grad_(False)


def freeze(model: PreTrainedModel, args: RunArguments) -> None:
    """What the user has frozen, or PEFT, stays so."""
    if model.encoder is None:
        if args.gradient_checkpointing or args.activation_checkpointing:
            raise InputError("checkpointing of activations needs an encoder, and this model has word vectors")
        return
    if args.freeze_embeddings:
        model.get_input_embeddings().requires_grad_(False)
    freeze_lowest(model.encoder, args.frozen_share)


class WindowTrainer(Trainer):
    """Takes `RunArguments`, and windows that are already encoded."""

    rehearsal: Callable[[int], list[dict[str, Any]]] | None = None  # further batches for the step of that number

    def _get_train_sampler(self, train_dataset: Any = None) -> Sampler | None:
        if self.args.train_sampling_strategy != "group_by_length":
            return super()._get_train_sampler(train_dataset)
        # The stock sampler draws on the global generator, whose state differs between processes and after a resume.
        lengths = [len(ids) for ids in (train_dataset or self.train_dataset)["input_ids"]]
        seed = self.args.seed if self.args.data_seed is None else self.args.data_seed
        return LengthSampler(lengths, self.args.train_batch_size, lambda: seed * 1000 + int(self.state.epoch or 0))

    def create_optimizer(self, model: nn.Module | None = None) -> torch.optim.Optimizer:
        if self.optimizer is None:
            decaying = set(self.get_decay_parameter_names(self.model))
            groups: dict[tuple[float, float], list[nn.Parameter]] = {}
            for name, parameter in self.model.named_parameters():
                if parameter.requires_grad:
                    key = (self._learning_rate_of(name), self.args.weight_decay * (name in decaying))
                    groups.setdefault(key, []).append(parameter)
            optimizer, settings = self.get_optimizer_cls_and_kwargs(self.args, self.model)
            self.optimizer: Any = optimizer(
                [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()],
                **settings,
            )
        return self.optimizer

    def _learning_rate_of(self, name: str) -> float:
        """`learning_rate` for the encoder's top layer, less for those below, and `head_learning_rate` for the rest."""
        name = name.removeprefix("base_model.model.")  # PEFT's wrapper
        if not name.startswith("encoder."):
            return self.args.head_learning_rate
        depth = depth_of(name.removeprefix("encoder."), self.model.encoder.config.num_hidden_layers)
        return self.args.learning_rate * self.args.layer_decay**depth

    def _determine_best_metric(self, metrics: dict[str, float], trial: Any) -> bool:
        """A tie goes to the later checkpoint. On a handful of texts all may tie, and the first has learnt nothing."""
        if metrics.get("eval_" + self.args.metric_for_best_model.removeprefix("eval_")) == self.state.best_metric:
            self.state.best_metric = None
        return super()._determine_best_metric(metrics, trial)

    def training_step(self, model: nn.Module, inputs: dict[str, Any], num_items_in_batch: Any = None) -> Tensor:
        def step() -> Tensor:
            return Trainer.training_step(self, model, dict(inputs), num_items_in_batch)

        epsilon = self.args.fgm_epsilon
        loss = with_fgm(step, self.model.get_input_embeddings(), epsilon) if epsilon else step()
        for batch in self.rehearsal(self.state.global_step) if self.rehearsal else ():
            super().training_step(model, batch)
        if not self.args.fp16 and not loss.isfinite():  # fp16's scaler skips such steps
            raise InputError(
                f"the loss is {loss.item()} at step {self.state.global_step + 1}; try lower learning rates"
            )
        return loss


class Progress(TrainerCallback):
    """Stands in for the stock callbacks, which print raw dicts on standard output."""

    def __init__(self, metric: str | None, hide_bar: bool) -> None:
        self.shown = {"loss": "loss"}
        if metric:
            self.shown |= {"eval_loss": "validation loss", f"eval_{metric}": f"validation {metric}"}
        self.hide_bar = hide_bar

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, *_: Any, **__: Any) -> None:
        hidden = self.hide_bar or not state.is_world_process_zero
        interval = 0.1 if sys.stderr.isatty() else 30
        self.bar = tqdm(
            total=state.max_steps, initial=state.global_step, unit="step", disable=hidden, mininterval=interval
        )

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.bar.update()

    def on_log(self, args: TrainingArguments, state: TrainerState, *_: Any, logs: dict[str, float], **__: Any) -> None:
        figures = [f"{label} {logs[name]:.4f}" for name, label in self.shown.items() if name in logs]
        if figures and logs.keys() & {"loss", "eval_loss"} and state.is_world_process_zero:
            tqdm.write(f"epoch {state.epoch:.4g}: {', '.join(figures)}", file=sys.stderr)

    def on_train_end(self, *_: Any, **__: Any) -> None:
        self.bar.close()


def show_progress(trainer: Trainer, metric: str | None) -> None:
    trainer.remove_callback(PrinterCallback)
    trainer.remove_callback(ProgressCallback)
    trainer.add_callback(Progress(metric, trainer.args.disable_tqdm))


def with_fgm(step: Callable[[], Tensor], embeddings: nn.Module, epsilon: float) -> Tensor:
    """Run `step`, then run it again with the embedding table moved by `epsilon` along that step's gradient.

    The move is added to the table's output, which is the same thing and also works when the table is frozen.
    """
    seen: list[tuple[Tensor, Tensor]] = []

    def record(module: nn.Module, args: tuple[Tensor], output: Tensor) -> None:
        output.requires_grad_().register_hook(lambda gradient: seen.append((args[0], gradient.clone())))

    with embeddings.register_forward_hook(record):
        loss = step()
    # A head that reads names runs the encoder twice in a step.
    ids = torch.cat([each.flatten() for each, _ in seen])
    gradient = torch.cat([each.flatten(0, -2) for _, each in seen])
    words, rows = ids.unique(return_inverse=True)
    table = gradient.new_zeros(len(words), gradient.shape[-1]).index_add_(0, rows, gradient)
    # The second step runs even with nothing to add, since other processes wait for its gradients.
    move = (epsilon * table / table.norm()).nan_to_num(0.0, 0.0, 0.0)

    def perturb(module: nn.Module, args: tuple[Tensor], output: Tensor) -> Tensor:
        return output + move[torch.searchsorted(words, args[0].contiguous())]

    with embeddings.register_forward_hook(perturb):
        step()
    return loss
