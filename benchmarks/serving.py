"""Time `dimasqp serve` against the same model on a whole file. Run it on an idle machine.

    python benchmarks/serving.py MODEL [--clients 32] [--repeats 5] [--seconds 5] [--reviews FILE]
    python benchmarks/serving.py MODEL --memory 50000 [--names]

Each client sends one review, waits for the answer and sends the next, over a connection that it keeps. The clients run
in this process, on the server's cores. The file rate covers reading, predicting and writing, but not loading. The two
take turns on the same reviews, which by default are English ones of the general corpus.

With --memory, that many requests are sent instead, each with a text of its own, and the server's resident memory is
printed on the way. With --names too, every hundredth has a list of categories of its own.
"""

import argparse
import json
import os
import random
import re
import selectors
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from common import DIMASQP

import dimasqp.data
from dimasqp.cli import Parser, run
from dimasqp.cli.predict import add_model_flags, model_options
from dimasqp.data import Record, read_records, write_records
from dimasqp.inference.job import Job
from dimasqp.inference.journal import Source
from dimasqp.inference.predictor import Predictor
from dimasqp.system.errors import InputError

HOST = "127.0.0.1"
WARM_UP = 200  # reviews
CONTENT_LENGTH = re.compile(rb"content-length: (\d+)")


@contextmanager
def server(model: str, flags: Sequence[str]) -> Iterator[int]:
    """Start the command, and give its port."""
    command = [*DIMASQP, "serve", model, "--host", HOST, "--port", "0", *flags]
    environment = {name: value for name, value in os.environ.items() if name != "DIMASQP_TOKEN"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            for line in process.stderr or ():
                print(line, end="", flush=True)
                if line.startswith("Serving "):
                    yield int(line.rpartition(":")[2])
                    return
            raise InputError("the server did not start")
        finally:
            process.terminate()
            process.communicate()


def encode(text: str, **parameters: Any) -> bytes:
    body = json.dumps({"inputs": text, "parameters": parameters}).encode()
    head = f"POST / HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def is_whole(response: bytes) -> bool:
    head, gap, body = response.partition(b"\r\n\r\n")
    length = CONTENT_LENGTH.search(head)
    return bool(gap and length and len(body) >= int(length[1]))


def send_all(port: int, requests: Sequence[bytes], clients: int) -> list[float]:
    """Each request's seconds. These are bare sockets, since an HTTP library would take much of the server's time."""
    pending, latencies = iter(requests), list[float]()
    started: dict[socket.socket, float] = {}
    received: dict[socket.socket, bytes] = {}

    def ask(connection: socket.socket) -> None:
        if request := next(pending, None):
            started[connection], received[connection] = time.perf_counter(), b""
            connection.sendall(request)

    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        for _ in range(clients):
            connection = stack.enter_context(socket.create_connection((HOST, port)))
            selector.register(connection, selectors.EVENT_READ, connection)
            ask(connection)
        while len(latencies) < len(requests):
            for key, _ in selector.select():
                connection = key.data
                if not (piece := connection.recv(1 << 16)):
                    raise InputError("the server closed a connection")
                received[connection] += piece
                if is_whole(received[connection]):
                    if not received[connection].startswith(b"HTTP/1.1 200"):
                        raise InputError(f"the server refused a request: {received[connection]!r}")
                    latencies.append(time.perf_counter() - started[connection])
                    ask(connection)
    return latencies


def metric(port: int, name: str) -> float:
    connection = HTTPConnection(HOST, port)
    connection.request("GET", "/metrics")
    lines = connection.getresponse().read().decode().splitlines()
    connection.close()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))


def file_seconds(predictor: Any, texts: Sequence[str]) -> float:
    with TemporaryDirectory() as folder:
        source = Path(folder, "reviews.jsonl")
        write_records((Record(str(number), text) for number, text in enumerate(texts)), source)
        start = time.perf_counter()
        Job(predictor, Source(str(source))).to_file(Path(folder, "quads.jsonl"), resume=False)
        return time.perf_counter() - start


def spread(values: Sequence[float], digits: int) -> str:
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def compare(args: argparse.Namespace, port: int, reviews: list[str]) -> None:
    predictor = Predictor(model_options(args))
    file_seconds(predictor, reviews[:WARM_UP])
    count = round(args.seconds * WARM_UP / file_seconds(predictor, reviews[:WARM_UP]))
    texts = reviews[: max(count, WARM_UP)]
    requests = list(map(encode, texts))
    send_all(port, requests[:WARM_UP], args.clients)

    file_rates, served_rates, latencies = [], [], []
    for _ in range(args.repeats):
        file_rates.append(len(texts) / file_seconds(predictor, texts))
        start = time.perf_counter()
        latencies += send_all(port, requests, args.clients)
        served_rates.append(len(texts) / (time.perf_counter() - start))
    ratios = [served / whole for served, whole in zip(served_rates, file_rates, strict=True)]
    batch = metric(port, "dimasqp_batch_texts_sum") / metric(port, "dimasqp_batch_texts_count")
    alone = send_all(port, requests[:WARM_UP], clients=1)

    print(f"{len(texts):,} reviews of {statistics.fmean(map(len, texts)):.0f} characters on average.")
    print(f"The median of {args.repeats} repeats, with their range:")
    print(f"  file, reviews a second     {spread(file_rates, 0)}")
    print(f"  served, reviews a second   {spread(served_rates, 0)}, {batch:.1f} to a call")
    print(f"  served against file        {spread(ratios, 2)}")
    for clients, seconds in ((args.clients, latencies), (1, alone)):
        median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=100, method="inclusive")[-1]
        print(f"Latency, {clients} at a time: median {1000 * median:.1f} ms, 99th percentile {1000 * slow:.1f} ms")


def watch_memory(args: argparse.Namespace, port: int, reviews: list[str]) -> None:
    def request(number: int, text: str) -> bytes:
        parameters = {"categories": ["staff", f"room {number}"]} if args.names and number % 100 == 0 else {}
        return encode(f"{text} Order {number}.", **parameters)

    requests = map(request, range(args.memory), cycle(reviews))
    sent = 0
    while step := list(islice(requests, max(args.memory // 10, 1))):
        sent += len(send_all(port, step, args.clients))
        print(f"{sent:>9,} requests: {metric(port, 'process_resident_memory_bytes') / 1e6:.1f} MB", flush=True)


def main(argv: list[str]) -> None:
    parser = Parser(prog="serving.py", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=5, help="about how long the file should take, each time")
    parser.add_argument("--reviews", type=Path, metavar="FILE")
    parser.add_argument("--memory", type=int, metavar="REQUESTS")
    parser.add_argument("--names", action="store_true", help="for a model that reads names, as general does")
    model_flags = parser.parse_known_args(argv)[1]
    add_model_flags(parser)
    args = parser.parse_args(argv)

    corpus = sorted(Path(dimasqp.data.__file__).with_name("general").glob("*.en.jsonl"))
    files = [args.reviews] if args.reviews else corpus
    reviews = sorted({record.text for file in files for record in read_records(file, labels=False)})
    if len(reviews) < WARM_UP:
        raise InputError(f"give at least {WARM_UP} distinct reviews")
    random.Random(0).shuffle(reviews)
    with server(args.model, model_flags) as port:
        (watch_memory if args.memory else compare)(args, port, reviews)


if __name__ == "__main__":
    sys.exit(run(main))
