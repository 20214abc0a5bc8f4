"""Time every feature through every interface. Run it on an idle Linux machine. $DOMAINS_DIR holds the reviews.

    python benchmarks/speed.py [PART...] [--model general] [--rounds 3] [--scale 1] [--split test]

The parts are memory, prepare, agreement, commands, job, pipeline, server, analyse and training; by default, all.
Each round runs a table's rows in turn, and a ratio is taken within a round, so a slow minute slows both of its sides.
A command's time includes its start-up. `recipe`, `build` and `submit` are `train` and `predict` on other data.
"""

import argparse
import os
import shutil
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir
from itertools import count, cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from command_speed import write_inputs
from serving import encode, send_all, server
from timing import ROOT, Timing, describe_machine, time_once

import dimasqp
from dimasqp.data import Record, load_splits, read_records, write_records
from dimasqp.data.sides import side
from dimasqp.loading.shipped import SHIPPED

INSTRUCTION_SETS = ("avx2", "avx512f", "avx512_vnni", "avx_vnni", "avx512_bf16", "amx_int8", "asimddp")
SMALL_MODEL = "general-small"
STOCK_BATCH, STOCK_STRIDE = 32, 8  # the stock pass is slow, so it is timed on every eighth batch
TRAINING_BATCH = 16
CLIENTS = 32
ONE_TEXT = "The soup was cold, but our waiter was really kind."


Row = Callable[[], float]  # does its work, and returns the seconds that count


def run(command: str) -> Timing:
    return time_once(command, ROOT, Path.cwd())


def command_row(command: str) -> Row:
    return lambda: run(command).seconds


def clocked(work: Callable[..., object], *arguments: Any, **options: Any) -> Row:
    def seconds() -> float:
        start = time.perf_counter()
        work(*arguments, **options)
        return time.perf_counter() - start

    return seconds


def spread(values: Sequence[float]) -> str:
    return f"{median(values):.3g}" + (f" ({min(values):.3g} to {max(values):.3g})" if len(values) > 1 else "")


def race(title: str, rows: Mapping[str, Row], rounds: int) -> None:
    timed = [[row() for row in rows.values()] for _ in range(rounds)]
    print(f"\n| {title} | Seconds | Times as long as the first row |\n|---|---|---|")
    for place, name in enumerate(rows):
        ratios = spread([own[place] / own[0] for own in timed]) if place else ""
        print(f"| {name} | {spread([own[place] for own in timed])} | {ratios} |", flush=True)


def write_texts(texts: Sequence[str], path: str) -> None:
    write_records((Record(str(number), text) for number, text in enumerate(texts)), path)


class Parts:
    """Each works in an empty folder. PyTorch is imported late, as Linux counts our memory in a command's peak."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.model = args.model if args.model in SHIPPED else str(Path(args.model).resolve())
        self.models = list(SHIPPED) if self.model == "general" else [self.model]
        self.rounds, self.scale, self.data = args.rounds, args.scale, Path(os.environ["DOMAINS_DIR"]).resolve()
        self.reviews = [record.text for record in read_records(self.data / f"fabsa_{args.split}.jsonl", labels=False)]

    def size(self, usual: int) -> int:
        return max(round(usual * self.scale), 2)

    def texts(self, usual: int) -> list[str]:
        """FABSA's reviews, which are also left in reviews.jsonl."""
        write_texts(texts := self.reviews[: self.size(usual)], "reviews.jsonl")
        return texts

    def predict(self, model: str, flags: str = "") -> Row:
        """Of reviews.jsonl. The model is prepared first."""
        run(f"predict {model} --text Ready {flags}")
        return command_row(f"predict {model} reviews.jsonl -o opinions.jsonl {flags}")

    def memory(self) -> None:
        model = SMALL_MODEL if SMALL_MODEL in self.models else self.model  # the quickest
        self.predict(model)
        print(f"\n| Reviews for `predict {model}` | Peak memory, GB |\n|---|---|")
        for size in (self.size(4000), self.size(12_000)):
            numbered = zip(range(size), cycle(self.reviews))
            write_texts([f"{text} Order {number}." for number, text in numbered], "many.jsonl")
            print(f"| {size:,} | {run(f'predict {model} many.jsonl -o out.jsonl').memory:.2f} |", flush=True)

    def prepare(self) -> None:
        print("\n| `predict --text`, after the download | First use, seconds | Peak memory, GB | Later, seconds |")
        print("|---|---|---|---|")
        for model in self.models:
            run(command := f"predict {model} --text Ready")  # which downloads it
            with TemporaryDirectory() as cache, patch.dict(os.environ, HF_ASSETS_CACHE=cache):
                first, later = run(command), run(command)
            print(f"| `{model}` | {first.seconds:.1f} | {first.memory:.1f} | {later.seconds:.1f} |", flush=True)

    def agreement(self) -> None:
        """A review's topics are its pairs of category and side, under FABSA's names."""

        def topics() -> list[set]:
            records = read_records("opinions.jsonl")
            return [{(quad["category"], side(quad)) for quad in record.quads or []} for record in records]

        total = len(self.texts(1000))
        shutil.copy(self.data / "fabsa_categories.txt", "names.txt")
        print(f"\n| {total:,} reviews | Topics differ between int8 and fp32 | fp32 takes, times as long |")
        print("|---|---|---|")
        for model in self.models:
            rows = [self.predict(model, f"--categories names.txt --precision {kind}") for kind in ("int8", "fp32")]
            (quick, rounded), (slow, exact) = ((row(), topics()) for row in rows)
            differing = sum(one != other for one, other in zip(rounded, exact, strict=True))
            print(f"| `{model}` | {differing / total:.1%} | {slow / quick:.2f} |", flush=True)

    def commands(self) -> None:
        jobs = [
            "convert opinions.jsonl -o out.jsonl",
            "convert opinions.jsonl -o out.csv",
            "score gold.jsonl opinions.jsonl",
            "sample opinions.jsonl -n 2 -o sample.xlsx --overwrite",
            "report opinions.jsonl -o report.html --date Date --rating Stars --by Shop",
            "train --help",
        ]
        for size in (100, self.size(5000)):
            write_inputs(Path.cwd(), size)
            race(f"{size:,} synthetic reviews", {f"`{job}`": command_row(job) for job in jobs}, self.rounds)

    def job(self) -> None:
        texts = self.texts(1000)
        rows = {f"`predict {self.model}`": self.predict(self.model), "A stock fp32 pass": stock_pass(self.model, texts)}
        if self.model == "general" and SMALL_MODEL in SHIPPED:
            rows[f"`predict {SMALL_MODEL}`"] = self.predict(SMALL_MODEL)
        race(f"{len(texts):,} reviews", rows, self.rounds)

    def pipeline(self) -> None:
        import pyarrow as pa

        texts = self.texts(100)
        analyse, arrow = dimasqp.load_pipeline(self.model), dimasqp.ArrowPredictor(self.model)
        analyse(ONE_TEXT)
        arrow(pa.table({"text": [ONE_TEXT]}))
        rows = {
            "The pipeline, in one call": clocked(analyse, texts),
            "The pipeline, a call for each": clocked(lambda: list(map(analyse, texts))),
            "`ArrowPredictor`": clocked(arrow, pa.table({"text": texts})),
            "`predict`": self.predict(self.model),
        }
        race(f"{len(texts):,} reviews", rows, self.rounds)

    def server(self) -> None:
        texts = self.texts(100)
        analyse, requests = dimasqp.load_pipeline(self.model), list(map(encode, texts))
        analyse(ONE_TEXT)
        with server(self.model, []) as port:
            rows = {
                "The pipeline, in one call": clocked(analyse, texts),
                f"The server, {CLIENTS} clients": clocked(send_all, port, requests, CLIENTS),
                "The server, 1 client": clocked(send_all, port, requests, 1),
            }
            race(f"{len(texts):,} reviews, one to a request", rows, self.rounds)

    def analyse(self) -> None:
        """In one round, since each interface keeps what it has read."""
        import pandas as pd

        flags = f"--model {self.model} --text-column review --date date --rating rating"
        options: dict[str, Any] = {"model": self.model, "date": "date", "rating": "rating"}
        run(f"predict {self.model} --text Ready")
        airline = pd.read_csv(self.data / "airline_app.csv").sample(frac=1, random_state=0)
        for frame in (airline.head(20), airline.tail(self.size(400))):
            frame.to_csv("reviews.csv", index=False)
            command = command_row(f"analyse reviews.csv -o report{len(frame)}.html {flags}")
            rows = {
                "`predict`": command_row(f"predict {self.model} reviews.csv --text-column review -o opinions.jsonl"),
                "`analyse`": command,
                "`analyse` again": command,
                "`dimasqp.analyse`": clocked(dimasqp.analyse, frame, "review", **options),
            }
            race(f"{len(frame):,} reviews of an airline's app", rows, 1)

    def training(self) -> None:
        """In one round. An epoch of the starter corpus, with the scores and the calibration that end a run."""
        train = "train --dataset_name starter --preset fast --seed 1"
        records = load_splits("starter")["train"]
        rows = {
            "`train`, one epoch": command_row(f"{train} --num_train_epochs {self.scale} --output_dir long"),
            "A stock epoch of the encoder alone": stock_epoch("long", [record.text for record in records], self.scale),
            "`train`, two steps": command_row(f"{train} --max_steps 2 --output_dir short"),
            "`compare`": command_row(f"compare {ROOT}/dimasqp/data/starter/test.jsonl short long"),
            "`ensemble`": command_row("ensemble short long -o both --dataset-name starter"),
            "`export`": command_row("export long"),
        }
        race(f"{len(records):,} sentences", rows, 1)


def padded_batches(tokenizer: Any, texts: Sequence[str], size: int) -> list[Any]:
    """As a transformers tutorial makes them: in the file's order, each padded to its longest."""
    groups = [texts[first : first + size] for first in range(0, len(texts), size)]
    return [tokenizer(group, padding=True, truncation=True, return_tensors="pt") for group in groups]


def stock_pass(model: str, texts: Sequence[str]) -> Row:
    """The encoder alone, loaded already. Each round times other batches, and scales that by their share of tokens."""
    import torch

    exact = dimasqp.load_pipeline(model, backend="torch", precision="fp32", device="cpu")
    batches, rounds = padded_batches(exact.tokenizer, texts, STOCK_BATCH), count()

    def tokens(some: list[Any]) -> int:
        return sum(batch["input_ids"].numel() for batch in some)

    @torch.inference_mode()
    def seconds() -> float:
        timed = batches[next(rounds) % min(STOCK_STRIDE, len(batches)) :: STOCK_STRIDE]
        taken = clocked(lambda: [len(exact.model.encoder(**batch)[0]) for batch in timed])()
        return taken * tokens(batches) / tokens(timed)

    return seconds


def stock_epoch(folder: str, texts: Sequence[str], epochs: float) -> Row:
    """A plain loop in fp32 with AdamW, on the encoder of the run that is in `folder` by then."""
    import torch

    def seconds() -> float:
        trained = dimasqp.load_pipeline(folder, backend="torch", precision="fp32", device="cpu")
        encoder = trained.model.encoder.train().requires_grad_()
        optimizer = torch.optim.AdamW(encoder.parameters(), fused=True)
        batches = padded_batches(trained.tokenizer, texts, TRAINING_BATCH)
        start = time.perf_counter()
        for _, batch in zip(range(round(epochs * len(batches))), cycle(batches)):
            encoder(**batch)[0].square().mean().backward()
            optimizer.step()
            optimizer.zero_grad()
        return time.perf_counter() - start

    return seconds


PARTS = ("memory", "prepare", "agreement", "commands", "job", "pipeline", "server", "analyse", "training")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", default=PARTS)
    parser.add_argument("--model", default="general", help="a shipped model, or an exported one that reads names")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--scale", type=float, default=1, help="of the inputs' sizes")
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="of FABSA, whose labels play no part")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    if "DOMAINS_DIR" not in os.environ:
        parser.error("set DOMAINS_DIR to the folder of the reviews")
    offered = [name for name in INSTRUCTION_SETS if name in Path("/proc/cpuinfo").read_text().split()]
    print(f"{describe_machine()}; {', '.join(offered)}")
    parts = Parts(args)
    for name in sorted(set(args.parts), key=PARTS.index):
        print(f"\n## {name}", flush=True)
        with TemporaryDirectory() as folder, chdir(folder):
            getattr(parts, name)()


if __name__ == "__main__":
    main()
