"""Rebuild a shipped model from the general corpus."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import torch
import yaml
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from transformers import set_seed
from transformers.trainer_utils import get_last_checkpoint

from ...data import Quad, Record
from ...data.general_corpus import HELD_OUT, TERMS, Domain, load_domains
from ...loading.merging import encoder_weights
from ...loading.shipped import ADAPTER, CONFIG, ENCODER, HEADS
from ...model.modeling_dimasqp import DimASQPModel
from ...model.pipeline_dimasqp import DimASQPPipeline
from ...model.text_categories import describe_categories, labels_of
from ...system.outputs import claim_folder
from ..arguments import RunArguments
from ..calibration import SWITCHES
from ..features import LABEL_NAMES
from ..first_settings import decide_settings
from ..folder import begin, end, refuse_foreign_checkpoints
from ..loop import show_progress
from ..scores import score_split
from ..tasks.base import load_start
from .batches import collate, draw_epoch
from .naming import draw_lessons, teach_names
from .points import Points
from .trainer import GeneralTrainer

DEFAULT_CATEGORIES = Path(__file__).with_name("categories.yaml")


def rebuild(folder: Path, work: Path) -> dict[str, float]:
    """Build the model that `folder`'s recipe describes into that folder. It resumes from the checkpoints in `work`."""
    recipe = yaml.safe_load((folder / "recipe.yaml").read_text(encoding="utf-8"))
    with claim_folder(work):
        refuse_foreign_checkpoints(work)
        begin(work, {"model": folder.name}, resuming=True)
        scores = build(recipe, load_domains(recipe["languages"]), work, folder)
        end(work, keep_checkpoints=False)
    return scores


def build(recipe: dict[str, Any], domains: Sequence[Domain], work: Path, output: Path) -> dict[str, float]:
    """Train on all but the held-out domains, and return the scores on those."""
    set_seed(recipe["seed"])
    described = describe_categories(yaml.safe_load(DEFAULT_CATEGORIES.read_text(encoding="utf-8")))
    settings = recipe["config"] | {
        "category_head": "points",
        "categories": labels_of(described),
        "descriptions": described,
    }
    model, tokenizer, _, _ = load_start(DimASQPModel, recipe["encoder"], settings)
    decide_settings(model.config, tokenizer, [])
    model.extractor.va_weight = recipe.get("va_weight", model.extractor.va_weight)
    drop_dropout(model.encoder)
    model.encoder.set_attn_implementation("eager")  # on a CPU, the fused kernel's backward pass is slow in bf16
    adapted = add_adapter(model, recipe["rank"], recipe["frozen_layers"])

    random, taught = Random(recipe["seed"]), [domain for domain in domains if domain.name not in HELD_OUT]
    epochs = [draw_epoch(taught, recipe["languages"], tokenizer, model.config, random) for _ in range(recipe["epochs"])]
    args = training_arguments(recipe, work, steps_per_save=len(epochs[0]) // 2 + 1)
    if args.bf16:
        store_frozen_matrices_in_bf16(model.encoder)
    precision = partial(torch.autocast, args.device.type, torch.bfloat16, enabled=bool(args.bf16))
    with precision():
        points = Points(taught, model.encoder.to(args.device), tokenizer)  # the adapter starts as no change
    trainer = GeneralTrainer(
        points=points,
        model=model,
        args=args,
        train_dataset=[batch for epoch in epochs for batch in epoch],
        data_collator=partial(collate, tokenizer=tokenizer, config=model.config),
    )
    show_progress(trainer, "cf1")
    trainer.train(get_last_checkpoint(work))
    if steps := recipe.get("naming_steps"):
        with precision():
            drawn = [draw_lessons(model.eval(), tokenizer, domain, random) for domain in taught]
        lessons = [lesson for own in drawn for lesson in own]
        teach_names(model.extractor.category, lessons, steps, random)

    pipeline = DimASQPPipeline(model.eval(), tokenizer, device=model.device)
    pipeline.analyser.autocast_dtype = torch.bfloat16 if args.bf16 else None
    scores = validate(pipeline, [domain for domain in domains if domain.name in HELD_OUT])
    model.config.provenance = {
        "language": ",".join([*recipe["languages"], *recipe.get("also_reads", [])]),
        "terms": [TERMS],
        "settings": recipe["further_training"],
        "decoding": {name: getattr(model.config, name) for name in SWITCHES},
        "validation": "held-out domains",
        "scores": {"validation": scores},
    }
    path, checksum = encoder_weights(recipe["encoder"], None)
    revision = None if Path(recipe["encoder"]).is_dir() else path.parent.name  # the cache names a snapshot's folder so
    save_parts(model, adapted, {"name": recipe["encoder"], "revision": revision, "sha256": checksum}, output)
    return scores


def save_parts(model: DimASQPModel, adapted: Any, encoder: dict[str, Any], folder: Path) -> None:
    """`adapted` is the `PeftModel` around the model's encoder. Weights are stored in fp16."""
    folder.mkdir(parents=True, exist_ok=True)
    heads = {name: tensor for name, tensor in model.state_dict().items() if not name.startswith("encoder.")}
    adapter = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    for name, weights in ((HEADS, heads), (ADAPTER, adapter)):
        save_file({key: tensor.half().contiguous() for key, tensor in weights.items()}, folder / name)
    adapted.peft_config["default"].save_pretrained(folder)
    model.config.to_json_file(folder / CONFIG)
    (folder / ENCODER).write_text(json.dumps(encoder, indent=2) + "\n", encoding="utf-8")


def drop_dropout(encoder: torch.nn.Module) -> None:
    """A small adapter does not overfit in so few epochs, and drawing the masks takes up to a sixth of a CPU's time."""
    for module in encoder.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0


def add_adapter(model: DimASQPModel, rank: int, frozen_layers: int) -> Any:
    """On every matrix above the lowest layers, where the backward pass can then stop."""
    layers = "|".join(map(str, range(frozen_layers, model.config.encoder_config.num_hidden_layers)))
    matrices = rf".*\.layer\.({layers})\..*\.(query|key|value|dense|q|k|v|o)"
    return get_peft_model(model.encoder, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=matrices))


def store_frozen_matrices_in_bf16(encoder: torch.nn.Module) -> None:
    """Autocast would otherwise convert each of them at every step."""
    for module in encoder.modules():
        if isinstance(module, torch.nn.Linear) and not module.weight.requires_grad:
            module.bfloat16()


def training_arguments(recipe: dict[str, Any], work: Path, steps_per_save: int) -> RunArguments:
    """An item of the data set is a whole batch, and the data set holds all epochs in order."""
    return RunArguments(
        output_dir=str(work),
        seed=recipe["seed"],
        learning_rate=recipe["learning_rate"],
        head_learning_rate=recipe["head_learning_rate"],
        warmup_steps=0.05,
        num_train_epochs=1,
        per_device_train_batch_size=1,
        train_sampling_strategy="sequential",
        label_names=LABEL_NAMES,
        eval_strategy="no",
        save_strategy="steps",
        save_steps=steps_per_save,
        save_total_limit=1,
        logging_strategy="steps",
        logging_steps=steps_per_save,
    )


def validate(pipeline: DimASQPPipeline, domains: Sequence[Domain]) -> dict[str, float]:
    """Each domain's categories are its things, by their first names."""
    predictions: list[list[Quad]] = []
    gold: list[Record] = []
    for domain in domains:
        names = {key: entry["names"][0] for key, entry in domain.things.items()}
        reviews = [review for review in domain.all_reviews if not review.box]
        predictions += pipeline([review.text for review in reviews], categories=list(dict.fromkeys(names.values())))
        for review in reviews:
            quads = [label.quad.copy() for label in review.labels]
            for quad in quads:
                quad["category"] = names[quad["category"].partition("#")[0]]
            gold.append(Record(review.id, review.text, quads))
    return score_split(predictions, gold, 3)
