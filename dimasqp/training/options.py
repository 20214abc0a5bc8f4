"""The settings of a training run that are not transformers' own. `--help` lists them, so this imports no library."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ..data import ReadOptions

PRESET_FILES = {path.stem: path for path in sorted((Path(__file__).parent / "presets").glob("*.yaml"))}
PRESETS = [name for name in PRESET_FILES if "." not in name]  # `PRESET.CHOICE` adds to a preset
PRESET_HELP = "Settings to start from. Default: fast."
USAGE = "dimasqp train [CONFIG.yaml|.json] (--dataset_name NAME | --train_file FILE) --output_dir DIR [flags]"
REFIT_EPOCHS = 6


def option(default: Any, description: str) -> Any:
    return field(default=default, metadata={"help": description})


@dataclass
class ModelArguments:
    """A setting that is not given comes from the checkpoint, or is the config's default."""

    model_name_or_path: str | None = option(None, "A pretrained encoder, or a trained model to train further.")
    model_type: Literal["dimasqp", "bidtree"] | None = option(None, "dimasqp (default), or bidtree, the aspect tagger.")
    va_head: str | None = option(None, "position, span_pair, span_pair_prior, opinion_guided (default) or your own.")
    va_head_file: str | None = option(None, "A Python file to run first, which registers your VA head.")
    prior_weight: float | None = option(None, "The weight of the opinion prior's loss. Default: 0.3.")
    extractor: str | None = option(None, "span_ranker (default) or one_asqp.")
    category_head: str | None = option(None, "fixed (default), names, points, or your own.")
    categories: str | None = option(None, "For the names head: A,B,C or a file of names and descriptions.")
    max_tokens: int | None = option(None, "The length of a window; a longer sentence gets several. Default: 128.")
    word_vectors: str | None = option(
        None, "BiDTree: learnt, or a word2vec or GloVe text file, in place of an encoder."
    )
    tree_directions: str | None = option(None, "BiDTree: both (default), bottom_up, top_down or none.")
    shared_matrices: bool | None = option(None, "BiDTree: one recurrent matrix for all relations. Default: one each.")
    tree_size: int | None = option(None, "BiDTree: the width of the tree LSTMs and the BiLSTM.")
    parser: str | None = option(None, "BiDTree: a spaCy model. Default: en_core_web_sm, or your files' own trees.")


@dataclass
class DataArguments(ReadOptions):
    dataset_name: str | None = option(None, "starter, a DimABSA corpus such as eng_restaurant, or several: a,b.")
    data_dir: str | None = option(None, "A checkout of DimABSA. Default: $DIMABSA_DIR, or else a download.")
    train_file: str | None = option(None, "Your own labelled file.")
    validation_file: str | None = option(None, "Default: the corpus's, or else a tenth of the training data.")
    test_file: str | None = option(None, "Predicted and, if it has labels, scored after training.")
    language: str | None = option(None, "The language code of your own files, such as en.")
    subtask: Literal[1, 2, 3] | None = option(None, "1: the VA of given aspects; 2: triplets; 3: quads (default).")


@dataclass
class RunOptions:
    """What `RunArguments` adds to `TrainingArguments`, and then those of its fields that have other defaults here."""

    head_learning_rate: float = option(1e-3, "The learning rate of everything but the encoder.")
    layer_decay: float = option(1.0, "Each encoder layer learns at this share of the rate of the one above it.")
    fgm_epsilon: float = option(0.0, "The norm of FGM's perturbation of the word embeddings; 0 turns it off.")
    freeze_embeddings: bool = option(True, "Do not train a pretrained encoder's word embeddings.")
    frozen_share: float = option(0.0, "Do not train this share of the encoder's layers, from the embeddings up.")
    match_validation: bool | None = option(None, "Shift categories and VA to how the validation split is labelled.")
    train_on_validation: bool = option(False, "Once the settings are chosen, refit with the validation split too.")
    refit_epochs: float = option(REFIT_EPOCHS, "The length of that refit.")
    rehearse: bool = option(True, "In that refit, mix in training texts, so that what only they teach is kept.")
    refit_on_quads: bool = option(False, "In a rater's refit, also learn the ratings of subtask 3's validation split.")
    general_batches: int = option(1, "From general: batches of its corpus to rehearse at each step; 0 turns it off.")
    bf16_predict: bool = option(False, "Where training is in bf16, predict the validation and test splits in it too.")
    early_stopping_patience: int = option(0, "Stop after this many evaluations without progress; 0 never stops.")
    overwrite_output_dir: bool = option(False, "Replace the model or the unfinished run in --output_dir.")
    keep_checkpoints: bool = option(False, "Keep the checkpoint-* folders after training.")

    output_dir: str | None = option(None, "Where the model and its results go. Required.")
    do_train: bool = option(True, "Always on. To score a trained model, use dimasqp predict and dimasqp score.")
    do_predict: bool = option(True, "Predict and score the test split, if there is one.")
    use_cpu: bool | None = option(None, "Default: when there is no accelerator.")
    bf16: bool | None = option(None, "Default: where the hardware has bf16.")
    load_best_model_at_end: bool | None = option(None, "Default: when every evaluation is followed by a save.")
    metric_for_best_model: str | None = option("cf1", "The validation figure that picks the best checkpoint.")
    per_device_train_batch_size: int = option(16, "Windows in a batch.")
    per_device_eval_batch_size: int = option(16, "Windows in a batch when the validation loss is computed.")
    train_sampling_strategy: str = option("group_by_length", "group_by_length, random or sequential.")
    warmup_steps: float = option(0.1, "Steps of warm-up or, below 1, their share.")
    weight_decay: float = option(0.01, "AdamW's weight decay.")
    eval_strategy: str = option("epoch", "epoch, steps or no.")
    save_strategy: str = option("epoch", "epoch, steps or no. A killed run goes on from its last save.")
    logging_strategy: str = option("epoch", "epoch, steps or no.")
    save_total_limit: int | None = option(2, "The most checkpoints to keep during training.")
    disable_tqdm: bool = option(False, "Hide the progress bar.")
    restore_callback_states_from_checkpoint: bool = option(True, "Resume the count of early stopping too.")
