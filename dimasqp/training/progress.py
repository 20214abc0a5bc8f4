"""One progress bar and one line for each evaluation, on standard error."""

import sys
from typing import Any

from tqdm.auto import tqdm
from transformers import PrinterCallback, ProgressCallback, Trainer, TrainerCallback, TrainerState, TrainingArguments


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
        if figures and state.is_world_process_zero:
            tqdm.write(f"epoch {state.epoch:.4g}: {', '.join(figures)}", file=sys.stderr)

    def on_train_end(self, *_: Any, **__: Any) -> None:
        self.bar.close()


def show_progress(trainer: Trainer, metric: str | None) -> None:
    trainer.remove_callback(PrinterCallback)
    trainer.remove_callback(ProgressCallback)
    trainer.add_callback(Progress(metric, trainer.args.disable_tqdm))
