"""Time prediction, from text to quads, beside what bounds it. Run it on an idle Linux machine.

    python benchmarks/prediction_speed.py MODEL... [--texts 8000] [--repeats 5] [--generative]

The file holds English DimABSA sentences in random order, and the cF1 is on `eng_restaurant`'s test split. Each model
is exported first, unless it has been. Every round times each contender once, and a ratio is taken within a round, so
that a slow minute slows both of its sides.
"""

import argparse
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from common import DIMASQP, dimasqp, official_file
from dimasqp.evaluation.continuous_f1.scoring import score
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from dimasqp import load_pipeline
from dimasqp.data import Record, load_splits, read_records, write_records
from dimasqp.data.quads import without_repeats
from dimasqp.inference.job import Job
from dimasqp.inference.journal import Source
from dimasqp.inference.predictor import ModelOptions, Predictor
from dimasqp.loading.opening import find_model, quieten_transformers
from dimasqp.model.text_batches import batch_windows, collate
from dimasqp.model.text_windows import encode
from dimasqp.onnx.folder import has_export
from dimasqp.onnx.running import open_session, workers
from dimasqp.system.hardware import reuse_freed_memory

INSTRUCTION_SETS = ("avx2", "avx512f", "avx512_vnni", "avx_vnni", "avx512_bf16", "amx_int8", "asimddp")
GENERATOR, GENERATED, STOCK_BATCH = "google/flan-t5-base", 32, 32
STOCK_TEXTS = 320  # the stock pass is slow, so it gets only the first
OURS, STOCK, LIMIT = "file to file, int8", "stock encoder, fp32", "int8 encoder alone"

Work = Callable[[], object]


def describe_cpu() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    facts = {name.strip(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
    flags = facts.get("flags", facts.get("Features", "")).split()
    offered = ", ".join(name for name in INSTRUCTION_SETS if name in flags)
    return f"{facts.get('model name', 'CPU')}; {torch.get_num_threads()} threads; {offered}"


def draw_texts(count: int) -> list[str]:
    splits = load_splits("eng_restaurant,eng_laptop")
    texts = sorted({record.text for split in splits.values() for record in split})
    return random.Random(0).sample(texts, min(count, len(texts)))


def whole_file(predictor: Predictor, texts: Sequence[str], folder: Path) -> Work:
    """What `dimasqp predict` does once its model is loaded: it reads, checks the language, predicts and writes."""
    source = folder / "reviews.jsonl"
    write_records((Record(str(number), text) for number, text in enumerate(texts)), source)
    return lambda: Job(predictor, Source(str(source))).to_file(folder / "quads.jsonl", resume=False)


def stock_encoder(pipeline: Any, texts: Sequence[str]) -> Work:
    """As a transformers tutorial runs it: batches in the file's order, each padded to its longest."""
    groups = [texts[first : first + STOCK_BATCH] for first in range(0, len(texts), STOCK_BATCH)]
    tokenise = partial(pipeline.tokenizer, padding=True, return_tensors="pt")
    return lambda: [len(pipeline.model.encoder(**tokenise(group))[0]) for group in groups]


def int8_encoder(analyser: Any, layers: int, texts: list[str]) -> Work:
    """The exported graph up to the encoder's last layer norm, on the analyser's own batches, already tokenised."""
    (member,) = analyser.model.members
    network, tokenizer = member.network, member.tokenizer
    graph, names = onnx.load(network.path), ["input_ids", "attention_mask"]
    norms = [node for node in graph.graph.node if node.op_type == "LayerNormalization"]
    states = norms[2 * layers].output[0]  # the embeddings have the first
    graph.graph.value_info.append(onnx.helper.make_tensor_value_info(states, onnx.TensorProto.FLOAT, None))
    session = open_session(onnx.utils.Extractor(graph).extract_model(names, [states]).SerializeToString())
    windows = encode(texts, tokenizer, network.config)
    lengths = [len(window.starts) for window in windows]
    groups = batch_windows(windows, lengths, network.batch_tokens(sum(lengths)), None)
    padded = [collate([window.inputs() for window in group], tokenizer.pad_token_id, "np") for group in groups]
    batches = [{name: batch[name] for name in names} for batch in padded]
    return lambda: list(workers().map(lambda batch: len(session.run(None, batch)[0]), batches))


def generative_extractor(records: Sequence[Record]) -> Work:
    """One batch of greedy answers, all as long as the gold ones are on average, which favours the generator."""
    tokenizer, model = AutoTokenizer.from_pretrained(GENERATOR), AutoModelForSeq2SeqLM.from_pretrained(GENERATOR)
    pattern = "({aspect}, {category}, {opinion}, {valence:.2f}#{arousal:.2f})"
    answers = ["; ".join(pattern.format(**quad) for quad in record.quads or []) for record in records]
    tokens = round(statistics.fmean(map(len, tokenizer(answers)["input_ids"])))
    inputs = tokenizer([record.text for record in records], padding=True, return_tensors="pt")
    return partial(model.generate, **inputs, do_sample=False, min_new_tokens=tokens, max_new_tokens=tokens)


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def first_row(model: str, source: Path) -> float:
    """Seconds from the command to its first line."""
    start, command = time.perf_counter(), [*DIMASQP, "predict", model, str(source)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        row = process.stdout and process.stdout.readline()
        waited = time.perf_counter() - start
        process.terminate()
    if not row:
        raise RuntimeError(f"{' '.join(command)} printed nothing")
    return waited


def spread(values: Sequence[float], digits: int) -> str:
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def print_rates(contenders: dict[str, tuple[int, Work]], repeats: int) -> None:
    """Each contender is its number of texts, and its work."""
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(repeats):
        for name, (count, work) in contenders.items():
            rates[name].append(count / seconds(work))
    for name, own in rates.items():
        ratios = [ours / theirs for ours, theirs in zip(rates[OURS], own, strict=True)]
        print(f"  {name:<22}{spread(own, 1)} a second; int8 against it: {spread(ratios, 2)}", flush=True)


def measure(model: str, gold: Path, args: argparse.Namespace, scratch: Path) -> None:
    print(f"{model}\n  first row after {spread([first_row(model, gold) for _ in range(args.repeats)], 2)} seconds")
    records = list(read_records(gold))
    texts, truths = [record.text for record in records], [record.quads or [] for record in records]
    exact: Any = load_pipeline(model, backend="torch", precision="fp32", device="cpu")
    settings: dict[str, Any] = {}
    if exact.model.config.reads_names:
        settings["categories"] = sorted({quad["category"] for quads in truths for quad in quads})
    predictor = Predictor(ModelOptions(model, backend="onnx", precision="int8", **settings))
    for pipeline in (exact, predictor.analyser):  # which also warms them up
        start = time.perf_counter()
        found = pipeline(texts, **settings)
        rate = len(texts) / (time.perf_counter() - start)
        cf1 = score(list(map(without_repeats, found)), truths)["cf1"]
        print(f"  {pipeline.backend} {pipeline.precision}: cF1 {cf1:.4f}, {rate:.0f} a second at first", flush=True)
    texts = draw_texts(args.texts)
    few = texts[:STOCK_TEXTS]
    layers = exact.model.config.encoder_config.num_hidden_layers
    contenders: dict[str, tuple[int, Work]] = {
        OURS: (len(texts), whole_file(predictor, texts, scratch)),
        LIMIT: (len(texts), int8_encoder(predictor.analyser, layers, texts)),
        STOCK: (len(few), stock_encoder(exact, few)),
    }
    if args.generative:
        contenders[GENERATOR] = (GENERATED, generative_extractor(records[:GENERATED]))
    print_rates(contenders, args.repeats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--texts", type=int, default=8000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--generative", action="store_true", help=f"time {GENERATOR} too")
    args = parser.parse_args()
    quieten_transformers()
    reuse_freed_memory()
    torch.set_grad_enabled(False)
    print(describe_cpu())
    for model in args.models:
        if not has_export(Path(find_model(model))):
            print(dimasqp("export", model)[0])
        with TemporaryDirectory() as scratch:
            measure(model, official_file("eng_restaurant"), args, Path(scratch))


if __name__ == "__main__":
    main()
