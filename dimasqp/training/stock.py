"""What the stock `Trainer` needs besides the collator: features from texts, and quads and scores from its outputs."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from datasets import DatasetDict
from transformers import EvalPrediction, PreTrainedTokenizerBase

from ..data import Quad, Record
from ..data.corpora import terms_of
from ..data.dataset_reading import to_records
from ..data.labelled import SPLIT_NAMES, check_labels
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.decoding import Candidate
from ..model.layers_extraction import PADDING
from ..model.modeling_dimasqp import DimASQPModel, DimASQPOutput
from ..model.proposers import read_candidates
from ..model.text_categories import labels_of
from ..system.errors import InputError
from .calibration import decode_all
from .features import encode_records, to_features, unknown_categories, window_id
from .first_settings import decide_settings
from .scores import score_split

logger = logging.getLogger(__name__)

OUTPUTS = [field.name for field in fields(DimASQPOutput) if field.name != "loss"]  # in the order of `predictions`
NAMES_SHOWN = 200


def encode_dataset(
    dataset: Any, tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig, training: bool = True
) -> Any:
    """Texts and quads as features for `Trainer`, one row for each window. Quads that fit no window are logged.

    Encode the training split first: a new model takes from it its categories, and how text is read. The config also
    gets the data's terms of use, for the model card.

    Args:
        dataset: One split, with or without labels, or a `DatasetDict`, which gives a `DatasetDict`.
        training: Whether the model is to learn these labels. If so, and it is not new, a category that it lacks is an
            error. In a `DatasetDict`, the validation and test splits are not learnt.
    """
    if isinstance(dataset, Mapping):
        is_learnt = {name: training and SPLIT_NAMES.get(str(name).lower(), "train") == "train" for name in dataset}
        learnt_first = sorted(dataset, key=lambda name: not is_learnt[name])
        encoded = {name: encode_dataset(dataset[name], tokenizer, config, is_learnt[name]) for name in learnt_first}
        return DatasetDict({name: encoded[name] for name in dataset})
    records = _read(dataset)
    if training and (unknown := unknown_categories(records, config)):
        _make_room(config, unknown)
    decide_settings(config, tokenizer, records)
    if training and any(record.quads for record in records):
        config.add_terms(terms_of(records))
    return to_features(records, tokenizer, config)


def _make_room(config: DimASQPConfig, categories: list[str]) -> None:
    """Only a new model grows unasked: one that is trained would predict categories that it has never learnt."""
    model = next((model for model in DimASQPModel.made_from_encoders if model.config is config), None)
    if model is None or not config.undecided or hasattr(model, "peft_config"):
        raise InputError(
            f"the model lacks {len(categories)} of this split's categories. Call model.add_categories("
            f"{categories[:NAMES_SHOWN]}) first or, if the split is only to be scored, pass training=False."
        )
    earlier = dict(model.named_parameters())
    model.add_categories(categories)
    for name, parameter in earlier.items():  # an optimiser may hold them already
        owner, _, own_name = name.rpartition(".")
        parameter.data = model.get_parameter(name).data
        setattr(model.get_submodule(owner), own_name, parameter)
    logger.info("New categories: %s", ", ".join(categories))


def _read(split: Any) -> list[Record]:
    records = to_records(split)
    return check_labels(records, "the data set") if any(record.quads for record in records) else records


def compute_metrics(
    dataset: Any, tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> Callable[[EvalPrediction], dict[str, float]]:
    """The `compute_metrics` of a `Trainer`: cF1 and the scorer's other figures, under the config's settings.

    Args:
        dataset: The texts and quads of the split that is evaluated, before `encode_dataset`. Give a `DatasetDict` to
            have any of its splits scored.
    """
    splits = list(map(_read, dataset.values() if isinstance(dataset, Mapping) else [dataset]))
    splits = sorted((split for split in splits if any(record.quads for record in split)), key=len)
    if not splits:
        raise InputError("compute_metrics needs texts with their quads, as they were before encode_dataset")

    def compute(output: EvalPrediction) -> dict[str, float]:
        for records in splits:
            if (found := _decode(output.predictions, records, tokenizer, config)) is not None:
                return score_split(found, records, config.own_subtask)
        logger.warning("These are not the texts that compute_metrics was given, so they get no cF1.")
        return {}

    return compute


def decode_predictions(
    output: Any, dataset: Any, tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> list[list[Quad]]:
    """Each text's quads, from what the stock `Trainer.predict` returned for `encode_dataset(dataset, ...)`."""
    found = _decode(getattr(output, "predictions", output), to_records(dataset), tokenizer, config)
    if found is None:
        raise InputError("these predictions were not made for these texts under this config")
    return found


def _decode(
    predictions: Any, records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> list[list[Quad]] | None:
    """`None` unless the predictions are for just these records' windows, in any order."""
    windows = encode_records(records, tokenizer, config)
    ids = [window_id(records[window.text_index], window) for window in windows]
    proposals = _by_window(predictions)
    if proposals.keys() != set(ids):
        return None
    labels = labels_of(config.categories) if config.reads_names else config.categories
    candidates: list[list[Candidate]] = [[] for _ in records]
    for window, key in zip(windows, ids, strict=True):
        candidates[window.text_index] += [found for _, found in read_candidates([window], proposals[key], labels)]
    return [_choose(record, found, config) for record, found in zip(records, candidates, strict=True)]


def _by_window(predictions: Any) -> dict[int, dict[str, Any]]:
    """Each window's outputs, as a batch of one."""
    proposals = {}
    for batch in predictions if isinstance(predictions, list) else [predictions]:  # by `eval_do_concat_batches`
        outputs = dict(zip(OUTPUTS[: OUTPUTS.index("window_ids") + 1], batch, strict=False))
        if "window_ids" not in outputs:
            raise InputError("these are not the outputs of a quad model for the features of encode_dataset")
        # Trainer pads batches to one width with -100, which in a mask is true.
        outputs["quad_mask"] = outputs["quad_mask"] & (outputs["quad_spans"][..., 0] != PADDING)
        for row, key in enumerate(outputs["window_ids"].tolist()):
            proposals[key] = {name: values[row : row + 1] for name, values in outputs.items()}
    return proposals


def _choose(record: Record, candidates: list[Candidate], config: DimASQPConfig) -> list[Quad]:
    """`forward` has added the default profile's `va_shift` already."""
    profile = config.profile(record.corpus if record.corpus in config.profiles else None)
    shifts = zip(profile.va_shift or (0, 0), config.va_shift or (0, 0), strict=True)
    profile = replace(profile, va_shift=[wanted - added for wanted, added in shifts])
    return decode_all([(record, candidates)], profile)[0]
