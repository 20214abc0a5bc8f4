import json

import pytest
import torch

from dimasqp import InputError
from dimasqp.cli.train import parse_arguments
from dimasqp.training.options import PRESETS

REQUIRED = ["--dataset_name", "starter", "--output_dir", "out"]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_parses(preset):
    model, _, args = parse_arguments(["--preset", preset, *REQUIRED])
    assert "/" in model.model_name_or_path and args.learning_rate < args.head_learning_rate


def test_a_switch_needs_no_value():
    *_, args = parse_arguments(["--preset", "paper", "--match_validation", "--use_cpu", *REQUIRED, "--bf16", "false"])
    assert (args.match_validation, args.use_cpu, args.bf16) == (True, True, False)


def test_a_preset_may_suit_itself_to_the_extractor():
    variants = [[], ["--extractor", "one_asqp"], ["--extractor", "one_asqp", "--head_learning_rate", "0.5"]]
    default, suited, given = (parse_arguments([*REQUIRED, *flags])[2].head_learning_rate for flags in variants)
    assert default < suited < given == 0.5


@pytest.mark.skipif(torch.accelerator.is_available(), reason="the CPU's defaults")
@pytest.mark.parametrize("has_bf16", [True, False])
def test_the_tuned_path_is_the_default(monkeypatch, has_bf16):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": has_bf16})
    *_, args = parse_arguments(REQUIRED)
    assert (args.use_cpu, args.bf16, args.optim) == (True, has_bf16, "adamw_torch_fused")
    assert (args.train_sampling_strategy, args.load_best_model_at_end) == ("group_by_length", True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "run.yaml",
            "\ufeffpreset: paper\r\nlearning-rate: 2e-5\r\nsave_strategy: no\r\nseed: 3\r\nfp16: false\r\ndata_dir:",
        ),
        (
            "run.json",
            json.dumps(
                {"preset": "paper", "learning_rate": 2e-5, "save_strategy": "no", "seed": 3, "fp16": "false"},
                indent="\t",
            ),
        ),
    ],
)
def test_flags_override_a_file_which_overrides_a_preset(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    model, data, args = parse_arguments([str(tmp_path / name), *REQUIRED, "--seed", "7", "--va-head", "position"])
    assert (model.extractor, model.va_head, data.data_dir) == ("one_asqp", "position", None)
    assert (args.learning_rate, args.save_strategy, args.seed, args.fp16) == (2e-5, "no", 7, False)
    assert (args.gradient_accumulation_steps, args.lr_scheduler_kwargs["factor"]) == (8, 0.9)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("lerning_rate: 1", "no setting --lerning_rate"),
        ("seed: x", "invalid int"),
        ("seed: [1, 2]", "seed: expected one value"),
        ("bf16: perhaps", "invalid bool"),
        ("preset: slow", "choose from"),
        ("a: [\n", "line 2"),
        ("- a", "name: value"),
    ],
)
def test_a_bad_file_is_named(tmp_path, content, message):
    (tmp_path / "run.yaml").write_text(content)
    with pytest.raises(InputError, match=rf"run\.yaml.*{message}"):
        parse_arguments([str(tmp_path / "run.yaml"), *REQUIRED])
