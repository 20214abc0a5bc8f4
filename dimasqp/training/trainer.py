"""`DimASQPTrainer`: the `Trainer` that takes texts and quads as they are. The script is a user of it."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from torch.utils.data import DataLoader
from transformers import EarlyStoppingCallback, PreTrainedTokenizerBase, TrainerControl, TrainingArguments
from transformers.trainer_utils import HubStrategy, PredictionOutput, TrainOutput, number_of_arguments, speed_metrics

from ..data import Record, Subtask
from ..data.categories import read_categories
from ..data.corpora import terms_of
from ..model.text_categories import Categories, describe_categories
from ..system.errors import InputError
from .calibration import Choices
from .finishing import Outcome, finish, predict_and_score, predict_start
from .folder import write_card
from .loop import WindowTrainer, freeze
from .publishing import check_language, push, repo_name
from .rehearsal import rehearsal_for
from .scores import prefixed, score_split
from .settings import completed_arguments
from .splits import RunData, arrange, count_learnt, gather_splits, read_split, trained_texts_of
from .tasks.choosing import task_for, unwrapped

logger = logging.getLogger(__name__)


class DimASQPTrainer(WindowTrainer):
    """Learns the categories, scores each evaluation by cF1, and ends by choosing the decoding settings.

    ```python
    trainer = DimASQPTrainer(model, args, train_dataset=data["train"], eval_dataset=data["validation"])
    trainer.train()
    quads = trainer.predict(data["test"]).predictions
    ```

    Args:
        model: A quad model, a rater or a tagger; new from `from_encoder`, or trained.
        args: Any `TrainingArguments`. What they do not have, such as the heads' learning rate, is as in the script.
            By default, all of the script's: see `training_arguments`.
        train_dataset: Texts and quads: a `Dataset`, a `DataFrame` or a list of rows. Or a `DatasetDict` of all splits.
        eval_dataset: By default a tenth of the training texts, which is then held out.
        processing_class: The tokenizer. By default, the one that lies with the model or its encoder.
        test_dataset: Predicted when all is chosen. Its scores go into the model card.
        subtask: 2 trains a quad model for triplets.
        categories: For a model that reads names, its default list: names, names with descriptions, or a file of them.
        language: The texts' language codes, for the card.
        options: The other arguments of `Trainer`.

    Attributes:
        outcome: After `train`, the scores from before and after it, a verdict, and the test split's predictions.
    """

    is_in_train = False

    def __init__(
        self,
        model: Any = None,
        args: TrainingArguments | None = None,
        data_collator: Callable | None = None,
        train_dataset: Any = None,
        eval_dataset: Any = None,
        processing_class: PreTrainedTokenizerBase | None = None,
        *,
        test_dataset: Any = None,
        subtask: Subtask | None = None,
        categories: Categories | str | Path | None = None,
        language: str | None = None,
        **options: Any,
    ) -> None:
        check_language(language)
        self.subtask, self.language, self.categories = subtask, language, _described(categories)
        self.tokenizer_given, self.collator_given = processing_class, data_collator
        self.has_own_optimizer = options.get("optimizers", [None])[0] is not None
        self.data = train_dataset if isinstance(train_dataset, RunData) else None
        self.splits = None if self.data else gather_splits(train_dataset, eval_dataset, test_dataset)
        self.outcome: Outcome
        self.encoded: tuple[Any, Any] = (None, None)  # the validation records, and their features

        # A model that `model_init` makes is adopted in `call_model_init`, but the settings depend on its kind.
        sample = _first_model(options["model_init"]) if options.get("model_init") else model
        self.args = completed_arguments(args, unwrapped(sample), subtask)
        self.args.hub_strategy = HubStrategy.END  # Trainer would upload the whole folder, whatever it holds
        if model is not None:
            self._adopt(model)
        super().__init__(model, self.args, train_dataset=[], eval_dataset=[], **options)
        self.train_dataset = self.data.held.train if self.data else None
        self.eval_dataset: Any = self.data.held.validation if self.data else eval_dataset
        self._use_task()
        if self.args.early_stopping_patience:
            self.add_callback(EarlyStoppingCallback(self.args.early_stopping_patience))

    def _adopt(self, model: Any) -> None:
        """Fit a model to the data: how it reads text, its categories, and the layers that stay frozen."""
        self.task = task = task_for(model, self.tokenizer_given, self.subtask, self.args)
        task.can_grow &= not self.has_own_optimizer
        self.args.label_names, self.encoded = task.label_names, (None, None)
        if self.splits and "train" in self.splits and not self.data:
            seen = trained_texts_of(task.model, self.splits, task.subtask)
            self.data = arrange(self.splits, seen, task.subtask, self.args.train_on_validation)
        if data := self.data:
            task.adapt(data.held.train, [*data.held.validation, *data.test], self.categories)
            self.found_before = predict_start(task, data)
            task.learn_labels(data.labelled)
            task.model.config.add_terms(terms_of([*data.labelled, *data.refit]))
            freeze(task.model, self.args)

    def _use_task(self) -> None:
        self.data_collator = self.collator_given or self.task.collator
        self.rehearsal = rehearsal_for(self.task, self.args)
        self.processing_class = self.callback_handler.processing_class = self.task.tokenizer

    def call_model_init(self, trial: Any = None) -> Any:
        model = super().call_model_init(trial)
        self._adopt(model)
        if self.is_in_train and self.data:
            self._use_task()
            self.task.begin_training(self.data.held.validation)
        return model

    def train(self, resume_from_checkpoint: str | bool | None = None, trial: Any = None, **options: Any) -> TrainOutput:
        """Train, calibrate on the validation split and then, unless it is a trial of a search, score the test split."""
        if not self.data:
            raise InputError("training needs a train_dataset")
        if self.args.max_steps > 0 or self.args.num_train_epochs > 0:
            self.task.begin_training(self.data.held.validation)
        output = super().train(resume_from_checkpoint, trial, **options)
        if not self.has_own_optimizer:
            self.optimizer = self.lr_scheduler = None  # to free their memory for a refit
        data = self.data if trial is None else self.data.for_trial()
        self.outcome = finish(self.task, self.args, data, output, self.found_before, self.language)
        if self.outcome.validation:
            self.log(prefixed("eval", self.outcome.validation))
        if self.args.push_to_hub and trial is None:
            self.push_to_hub()
        return output

    def hyperparameter_search(self, *args: Any, **options: Any) -> Any:
        """As usual, but by default it follows the validation cF1, where `Trainer` would add up all the figures."""
        if len(args) < 2 and "compute_objective" not in options:
            metric = self.task.metric
            options["compute_objective"] = lambda scores: scores[f"eval_{metric}"]
            options.setdefault("direction", "minimize" if metric == "rmse_va" else "maximize")
        return super().hyperparameter_search(*args, **options)

    def get_train_dataloader(self) -> DataLoader:
        records = self.train_dataset
        self.train_dataset = self.task.encode(self._read(records, "train"))
        try:
            return super().get_train_dataloader()
        finally:
            self.train_dataset = records

    def get_eval_dataloader(self, eval_dataset: Any = None) -> DataLoader:
        split = self.eval_dataset if eval_dataset is None else eval_dataset
        split = self.eval_dataset[split] if isinstance(split, str) else split
        if split is None:
            raise InputError("evaluation needs an eval_dataset")
        if split is not self.encoded[0]:  # each epoch would repeat the work, and its warnings
            self.evaluated = self._read(split, "validation")
            self._warn_if_learnt(self.evaluated)
            self.encoded = split, self.task.encode(self.evaluated)
        return super().get_eval_dataloader(self.encoded[1])

    def evaluation_loop(self, *args: Any, metric_key_prefix: str = "eval", **options: Any) -> Any:
        """Windows give the loss, and texts the scores. During training, those are under the best threshold so far."""
        output = super().evaluation_loop(*args, metric_key_prefix=metric_key_prefix, **options)
        task, records = self.task, self.evaluated
        found = task.calibrate(records, Choices()).predictions if self.is_in_train else task.predict(records)
        output.metrics.update(prefixed(metric_key_prefix, score_split(found, records, task.subtask)))
        return output

    def predict(self, test_dataset: Any, ignore_keys: Any = None, metric_key_prefix: str = "test") -> PredictionOutput:
        """`predictions` has a list of quads for each text. If the texts have labels, `metrics` has their scores."""
        start = time.time()
        records = self._read(test_dataset, "test")
        predicted, scores = predict_and_score(self.task, records)
        if scores:
            self._warn_if_learnt(records)
        metrics = prefixed(metric_key_prefix, scores) | speed_metrics(metric_key_prefix, start, len(records))
        self.control: TrainerControl = self.callback_handler.on_predict(self.args, self.state, self.control, metrics)
        gold = [record.quads for record in records] if scores else None
        return PredictionOutput([record.quads for record in predicted], gold, metrics)

    def _read(self, split: Any, role: str) -> list[Record]:
        if isinstance(split, list) and all(isinstance(row, Record) for row in split):
            return split
        return read_split(split, role)

    def _warn_if_learnt(self, records: Sequence[Record]) -> None:
        if not self.is_in_train and (learnt := count_learnt(self.task.model, records)):
            logger.warning(
                "The model has learnt %d of these %d texts, so their scores are too good.", learnt, len(records)
            )

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        """As usual, with the model's card. A checkpoint has none."""
        super().save_model(output_dir, _internal_call=True)
        if _internal_call:
            return
        if self.args.should_save and self.model is self.task.model:  # an adapter has PEFT's card
            write_card(Path(output_dir or str(self.args.output_dir)), self.task.model, repo_name(self.args))
        if self.args.push_to_hub:
            self.push_to_hub("Model save")

    def create_model_card(self, **metadata: Any) -> None:
        """The card has the data's terms, the scores and the settings. `metadata`, such as `license`, is added."""
        if self.args.should_save:
            write_card(Path(str(self.args.output_dir)), self.task.model, repo_name(self.args), metadata=metadata)

    def push_to_hub(
        self,
        commit_message: str | None = "End of training",
        blocking: bool = True,
        token: str | None = None,
        revision: str | None = None,
        private: bool | None = None,
        **metadata: Any,
    ) -> Any:
        """Save the model and publish it as `args.hub_model_id`, with its code and card, and no other file."""
        if self.model is not self.task.model:
            raise InputError("to publish a model with an adapter, call model.merge_and_unload().push_to_hub(name)")
        self.save_model(_internal_call=True)
        self.create_model_card(**metadata)
        if not self.is_world_process_zero():
            return None
        options = {"commit_message": commit_message, "token": token, "revision": revision, "private": private}
        return push(self.task, self.args, blocking, **options)


def _described(categories: Categories | str | Path | None) -> Mapping[str, str]:
    if isinstance(categories, str | Path):
        return read_categories(str(categories))
    return describe_categories(categories) if categories else {}


def _first_model(model_init: Callable) -> Any:
    return model_init(None) if number_of_arguments(model_init) else model_init()
