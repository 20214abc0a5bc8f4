"""Rebuild a shipped model from the general corpus."""

import json
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import Any

import torch
import yaml
from peft import get_peft_model_state_dict
from safetensors.torch import save_file

from ...data import Quad, Record
from ...data.general_corpus import HELD_OUT, TERMS, Domain, load_domains, read_unlabelled
from ...loading.merging import encoder_weights, merged_folder
from ...loading.shipped import ADAPTER, CONFIG, ENCODER, HEADS
from ...model.modeling_dimasqp import DimASQPModel
from ...model.pipeline_dimasqp import DimASQPPipeline
from ...model.text_categories import describe_categories, labels_of
from ...system.checksums import checksum
from ...system.outputs import claim_folder
from ..calibration import SWITCHES
from ..folder import begin, end, refuse_foreign_checkpoints
from ..scores import score_split
from .adapting import Recipe, precision, start, train, training_arguments
from .batches import Batch, collate, draw_epoch
from .distilling import Distiller, collate_examples, draw_batches, make_examples
from .naming import draw_lessons, teach_names
from .points import Points
from .teacher import read_texts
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


def build(recipe: Recipe, domains: Sequence[Domain], work: Path, output: Path) -> dict[str, float]:
    """Train on all but the held-out domains, and return the scores on those."""
    args, taught = training_arguments(recipe, work), [domain for domain in domains if domain.name not in HELD_OUT]
    readings = []
    if teaching := recipe.get("teacher"):
        texts = read_unlabelled()
        if teaching.get("reads_labelled"):
            texts += [review.text for domain in taught for review in domain.reviews.get("en", [])]
        readings = read_texts(teaching.get("name") or build_teacher(recipe, domains, work), texts, args)
    described = describe_categories(yaml.safe_load(DEFAULT_CATEGORIES.read_text(encoding="utf-8")))
    settings = {"category_head": "points", "categories": labels_of(described), "descriptions": described}
    model, tokenizer, adapted = start(recipe, **settings)
    with precision(args):
        points = Points(taught, model.encoder.to(args.device), tokenizer)  # the adapter starts as no change

    random = Random(recipe["seed"])
    epochs = [draw_epoch(taught, recipe["languages"], tokenizer, model.config, random) for _ in range(recipe["epochs"])]
    batches: list[Any] = [batch for epoch in epochs for batch in epoch]
    if teaching:
        model.distiller = Distiller(readings, model.config.encoder_config.hidden_size, teaching["states_weight"])
        examples = make_examples(readings, tokenizer, model.config)
        batches = interleave(batches, draw_batches(examples, teaching["passes"], random))

    def collate_either(items: Sequence[Any]) -> dict[str, Any]:
        if isinstance(items[0], Batch):
            return collate(items, tokenizer, model.config)
        return collate_examples(items[0], tokenizer.pad_token_id)

    train(GeneralTrainer(model, args, collate_either, batches, points=points))
    if teaching:
        del model.distiller
    if steps := recipe.get("naming_steps"):
        with precision(args):
            drawn = [draw_lessons(model.eval(), tokenizer, domain, random) for domain in taught]
        teach_names(model.extractor.category, [lesson for own in drawn for lesson in own], steps, random)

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
    path, sha256 = encoder_weights(recipe["encoder"], None)
    revision = None if Path(recipe["encoder"]).is_dir() else path.parent.name  # the cache names a snapshot's folder so
    save_parts(model, adapted, {"name": recipe["encoder"], "revision": revision, "sha256": sha256}, output)
    return scores


def build_teacher(recipe: Recipe, domains: Sequence[Domain], work: Path) -> str:
    """The folder of a teacher that is built for this recipe. Its parts stay in `work`, for the next student."""
    own = recipe | {"teacher": None} | recipe["teacher"]["recipe"]
    parts = work / f"teacher-{checksum(own)[:12]}"
    if not (parts / ENCODER).is_file():  # written last
        begin(parts, own, resuming=True)
        build(own, domains, parts, parts)
        end(parts, keep_checkpoints=False)
    return str(merged_folder(parts))


def interleave(*runs: Sequence[Any]) -> list[Any]:
    """The items of all runs, each run in its own order and spread evenly over the whole."""
    placed = [((index + 0.5) / len(run), item) for run in runs for index, item in enumerate(run)]
    return [item for _, item in sorted(placed, key=itemgetter(0))]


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
