"""Time prediction, from text to quads, against stock transformers and a generative model. Run it on an idle machine.

    python benchmarks/prediction_speed.py MODEL...

Each model is exported first, unless it has been. Rates are sentences a second on the `eng_restaurant` test split,
without loading. Memory is the peak of `dimasqp predict` on that file.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import onnxruntime
import torch
from common import dimasqp, official_file
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from dimasqp import load_pipeline
from dimasqp.data import Record, read_records
from dimasqp.data.repeats import without_repeats
from dimasqp.evaluation.scoring import score
from dimasqp.hardware import has_fast_bf16, reuse_freed_memory
from dimasqp.inference.export_folder import has_export
from dimasqp.inference.onnx_model import SLOW_FUSIONS
from dimasqp.loading import quieten_transformers
from dimasqp.model.batching import collate_inputs
from dimasqp.model.encoding import encode
from dimasqp.model.grouping import batch_windows

GENERATOR, GENERATED, STOCK_BATCH, SINGLE_SENTENCES = "google/flan-t5-base", 100, 32, 200
BACKENDS = [("torch", "fp32"), *[("torch", "bf16")] * has_fast_bf16("cpu"), ("onnx", "fp32"), ("onnx", "int8")]


def timed(work: Callable[[], Any], at_least: float = 0.0) -> tuple[float, Any]:
    """The median seconds of as many runs as take `at_least` seconds, and the result."""
    times: list[float] = []
    while not times or sum(times) < at_least:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


def run_stock(pipeline: Any, texts: Sequence[str]) -> None:
    for first in range(0, len(texts), STOCK_BATCH):
        batch = [text.lower() if pipeline.model.config.lowercase else text for text in texts[first:][:STOCK_BATCH]]
        pipeline.model.encoder(**pipeline.tokenizer(batch, padding=True, return_tensors="pt"))


def bare_encoder(pipeline: Any, texts: list[str]) -> Callable[[], object]:
    """The exported graph up to the encoder's last layer norm, on the pipeline's own batches, already tokenised."""
    (network,) = pipeline.model.networks
    graph, names = onnx.load(network.path), ["input_ids", "attention_mask"]
    norms = [node for node in graph.graph.node if node.op_type == "LayerNormalization"]
    states = norms[-2 if network.config.own_pieces else -1].output[0]  # the piece splitter has one too
    graph.graph.output.append(onnx.helper.make_tensor_value_info(states, onnx.TensorProto.FLOAT, None))
    encoder = onnx.utils.Extractor(graph).extract_model(names, [states]).SerializeToString()
    options = network.session.get_session_options()
    session = onnxruntime.InferenceSession(encoder, options, disabled_optimizers=SLOW_FUSIONS)
    rows = [window.inputs() for window in encode(texts, pipeline.tokenizer, network.config)]
    groups = batch_windows(rows, [len(row["positions"]) for row in rows], network.device, None)
    padded = [collate_inputs(group, pipeline.tokenizer.pad_token_id) for group in groups]
    batches = [{name: batch[name].numpy() for name in names} for batch in padded]
    return lambda: [session.run(None, batch)[0].shape for batch in batches]


def generative_rate(records: Sequence[Record]) -> float:
    """Greedy answers as long as the gold ones, in batches sorted by that length, which favours the generator."""
    tokenizer, model = AutoTokenizer.from_pretrained(GENERATOR), AutoModelForSeq2SeqLM.from_pretrained(GENERATOR)

    def length(record: Record) -> int:
        parts = (
            "({aspect}, {category}, {opinion}, {valence:.2f}#{arousal:.2f})".format(**q) for q in record.quads or []
        )
        return len(tokenizer("; ".join(parts))["input_ids"])

    ordered, seconds = sorted(records, key=length), 0.0
    for first in range(0, len(ordered), STOCK_BATCH):
        batch = ordered[first : first + STOCK_BATCH]
        inputs = tokenizer([record.text for record in batch], padding=True, return_tensors="pt")
        tokens = round(statistics.fmean(map(length, batch)))
        seconds += timed(
            partial(model.generate, **inputs, do_sample=False, min_new_tokens=tokens, max_new_tokens=tokens)
        )[0]
    return len(records) / seconds


def print_memory(model: Path, gold: Path) -> None:
    """Before this process grows, since a child starts out with its parent's peak."""
    for backend, precision in BACKENDS:
        with TemporaryDirectory() as folder:
            flags = ["--backend", backend, "--precision", precision, "-o", Path(folder, "quads.jsonl")]
            print(
                f"{model.name}, {backend} {precision}: {dimasqp('predict', model, gold, *flags)[1]:.2f} GB", flush=True
            )


def measure(model: Path, records: Sequence[Record], generative: float) -> None:
    texts = [record.text for record in records]
    reference = load_pipeline(model, backend="torch", precision="fp32", device="cpu")
    run_stock(reference, texts[:8])
    stock = len(texts) / timed(partial(run_stock, reference, texts), 10)[0]
    print(f"\n## {model.name}\n\nStock transformers: {stock:.1f} a second\n")
    print("| Backend | Rate | Against stock | cF1 | Median ms | 99th percentile ms | Disk, MB |")
    print("|---" * 7 + "|")
    for backend, precision in BACKENDS:
        pipeline: Any = load_pipeline(model, backend=backend, precision=precision, device="cpu")
        latencies = [1000 * timed(partial(pipeline, text))[0] for text in texts[: SINGLE_SENTENCES + 5]][5:]
        seconds, found = timed(partial(pipeline, texts), 10)
        rate, cf1 = (
            len(texts) / seconds,
            score(list(map(without_repeats, found)), [r.quads or [] for r in records])["cf1"],
        )
        weights = pipeline.model.networks[0].path if backend == "onnx" else model / "model.safetensors"
        size = weights.stat().st_size / 1e6
        median, slowest = statistics.median(latencies), statistics.quantiles(latencies, n=100)[-1]
        print(
            f"| {backend} {precision} | {rate:.0f} | {rate / stock:.1f}x | {cf1:.4f} | {median:.1f} | {slowest:.1f} "
            f"| {size:.0f} |",
            flush=True,
        )
    limit = len(texts) / timed(bare_encoder(pipeline, texts), 10)[0]
    print(f"\nint8 against its encoder alone ({limit:.0f} a second): {rate / limit:.2f}x")
    print(f"int8 against {GENERATOR} ({generative:.2f} a second): {rate / generative:.0f}x", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="+")
    models, gold = parser.parse_args().models, official_file("eng_restaurant")
    quieten_transformers()
    reuse_freed_memory()
    torch.set_grad_enabled(False)
    for model in models:
        if not has_export(model):
            print(dimasqp("export", model)[0])
        print_memory(model, gold)
    records = list(read_records(gold))
    generative = generative_rate(records[:GENERATED])
    for model in models:
        measure(model, records, generative)


if __name__ == "__main__":
    main()
