"""A rename in transformers would switch off an override of a private name in silence. Each is pinned here."""

import inspect

import pytest
from transformers import Pipeline, PreTrainedModel, Trainer, TrainerState

from dimasqp.model.modeling_base import ReviewModel
from dimasqp.model.pipeline_dimasqp import DimASQPPipeline
from dimasqp.training.loop import LengthSampler, WindowTrainer
from modeling_dimasqp import DimASQPModel

LOADED_PARTS = ["tokenizer", "processor", "image_processor", "video_processor", "feature_extractor"]
OVERRIDES = {
    WindowTrainer: (Trainer, ["_get_train_sampler", "_determine_best_metric"]),
    ReviewModel: (PreTrainedModel, ["_init_weights", "_supports_sdpa"]),
    DimASQPPipeline: (Pipeline, ["_sanitize_parameters", "_forward", *(f"_load_{part}" for part in LOADED_PARTS)]),
}


@pytest.mark.parametrize("ours", OVERRIDES)
def test_these_and_no_other_private_names_are_overridden(ours):
    theirs, names = OVERRIDES[ours]
    private = {name for name in vars(ours) if name.startswith("_") and not name.startswith(("__", "_abc"))}
    assert {name for name in private if hasattr(theirs, name)} == set(names)


@pytest.mark.parametrize("name", OVERRIDES[WindowTrainer][1])
def test_the_trainers_overrides_take_what_it_passes(name):
    ours, theirs = (inspect.signature(getattr(owner, name)).parameters for owner in (WindowTrainer, Trainer))
    assert list(ours) == list(theirs)


def test_training_draws_its_batches_from_our_sampler(train, monkeypatch):
    drawn, draw = [], LengthSampler.__iter__
    monkeypatch.setattr(LengthSampler, "__iter__", lambda sampler: drawn.append(sampler.seed()) or draw(sampler))
    assert train("--seed", 3) == 0
    assert drawn == [3000, 3001]


def test_a_tie_goes_to_the_later_checkpoint(train, tmp_path, monkeypatch):
    monkeypatch.setattr("dimasqp.training.trainer.score_split", lambda *_: {"cf1": 0.5})
    assert train("--eval_strategy", "epoch", "--save_strategy", "epoch", "--keep_checkpoints") == 0
    assert TrainerState.load_from_json(tmp_path / "run/checkpoint-2/trainer_state.json").best_global_step == 2


def test_new_layers_keep_the_values_that_their_constructors_gave_them(encoders):
    model = DimASQPModel.from_encoder(encoders("bert"), category_head="names")
    assert not model.splitter.place.weight.any() and not model.extractor.category.pair[-1].weight.any()
