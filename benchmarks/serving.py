"""The memory of `dimasqp serve` over many requests, and the clients with which `speed.py` times it.

    python benchmarks/serving.py MODEL [--requests 50000] [--clients 32] [--names]

Each client sends one review, waits for the answer and sends the next, over a connection that it keeps. Each request has
a text of its own, made from the general corpus. With --names, every hundredth has a list of categories of its own.
"""

import argparse
import json
import os
import random
import re
import selectors
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from typing import Any

from common import DIMASQP

from dimasqp.cli import Parser, run
from dimasqp.cli.predict import add_model_flags
from dimasqp.data.general_corpus import load_domains
from dimasqp.system.errors import InputError

HOST = "127.0.0.1"
CONTENT_LENGTH = re.compile(rb"content-length: (\d+)")


@contextmanager
def server(model: str, flags: Sequence[str]) -> Iterator[int]:
    """Start the command, and give its port."""
    command = [*DIMASQP, "serve", model, "--host", HOST, "--port", "0", *flags]
    environment = {name: value for name, value in os.environ.items() if name != "DIMASQP_TOKEN"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            line = ""
            for line in process.stderr or ():
                if line.startswith("Serving "):
                    yield int(line.rpartition(":")[2])
                    return
            raise InputError(f"the server did not start: {line.strip()}")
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


def watch_memory(args: argparse.Namespace, port: int, reviews: list[str]) -> None:
    def request(number: int, text: str) -> bytes:
        parameters = {"categories": ["staff", f"room {number}"]} if args.names and number % 100 == 0 else {}
        return encode(f"{text} Order {number}.", **parameters)

    requests = map(request, range(args.requests), cycle(reviews))
    sent = 0
    while step := list(islice(requests, max(args.requests // 10, 1))):
        sent += len(send_all(port, step, args.clients))
        print(f"{sent:>9,} requests: {metric(port, 'process_resident_memory_bytes') / 1e6:.1f} MB", flush=True)


def main(argv: list[str]) -> None:
    parser = Parser(prog="serving.py", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--requests", type=int, default=50_000)
    parser.add_argument("--names", action="store_true", help="for a model that reads names, as general does")
    model_flags = parser.parse_known_args(argv)[1]
    add_model_flags(parser)
    args = parser.parse_args(argv)

    reviews = sorted({review.text for domain in load_domains(["en"]) for review in domain.all_reviews})
    random.Random(0).shuffle(reviews)
    with server(args.model, model_flags) as port:
        watch_memory(args, port, reviews)


if __name__ == "__main__":
    sys.exit(run(main))
