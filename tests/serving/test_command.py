import json
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest

from dimasqp.cli import main
from dimasqp.serving.server import allowed_hosts, warn_if_open

MODEL = str(Path(__file__).parents[1] / "checkpoints" / "v2-names")
SOUP = "The soup was cold."
BEARER = {"Authorization": "Bearer sesame"}


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs SIGTERM and ulimit")


@pytest.fixture
def command():
    """The running command, under the usual limit of open files, with its port and a client."""
    flags = ["--port", "0", "--categories", "staff,dishes", "--allow-host", "https://Reviews.example:8443/"]
    limited = ["sh", "-c", 'ulimit -n 1024 && exec "$@"', "sh", sys.executable, "-m", "dimasqp", "serve", MODEL, *flags]
    environment = os.environ | {"DIMASQP_TOKEN": "sesame\n"}
    with subprocess.Popen(limited, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            ready = next(line.decode() for line in server.stdout if line.startswith(b"Serving v2-names"))
            port = int(re.search(r"at http://127\.0\.0\.1:(\d+)", ready)[1])
            url = f"http://127.0.0.1:{port}"
            with httpx.Client(base_url=url, headers=BEARER, trust_env=False, timeout=60) as client:
                yield server, port, client
        finally:
            server.kill()


@posix_only
def test_sigterm_finishes_what_was_accepted_and_no_review_is_logged(command):
    server, port, client = command
    assert client.post("/", params={"inputs": SOUP}, json={"text": SOUP}).status_code == 422
    assert client.post("/", json={"inputs": SOUP}, headers={"Authorization": "no"}).status_code == 401
    assert client.get("/health", headers={"Host": "reviews.example"}).status_code == 200
    assert client.get("/health", headers={"Host": "other.example"}).status_code == 400
    connections = [HTTPConnection("127.0.0.1", port, timeout=60) for _ in range(4)]
    for number, connection in enumerate(connections):
        texts = [f"{SOUP} Table {number}, seat {seat}." for seat in range(200)]
        connection.request("POST", "/", json.dumps({"inputs": texts}), BEARER)
    # By the time of a later request's answer, the server has read those.
    assert client.get("/health").status_code == 200
    assert "dimasqp_queued_requests 0.0" not in client.get("/metrics").text
    server.terminate()
    answers = [json.load(connection.getresponse()) for connection in connections]
    log = server.communicate(timeout=60)[0].decode()
    assert [len(answer) for answer in answers] == [200] * 4
    assert {quads[0]["category"] for answer in answers for quads in answer} <= {"staff", "dishes", "other"}
    assert (server.returncode, log) == (0, "Stopped.\n")


@pytest.fixture
def many_files():
    """The test's own ends of the connections need files too."""
    resource = pytest.importorskip("resource")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < 2048:
        pytest.skip("needs 2,048 open files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@posix_only
def test_more_idle_connections_than_files_keep_no_one_out(many_files, command):
    _, port, client = command
    head = b"POST / HTTP/1.1\r\nAuthorization: Bearer sesame\r\nContent-Length: 50\r\n"
    for sent in (b"", head, head + b"\r\n{", b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"):
        with ExitStack() as stack:
            for _ in range(1100):
                stack.enter_context(socket.create_connection(("127.0.0.1", port), 60)).sendall(sent)
            anew = {"Connection": "close"}
            assert client.get("/health", headers=anew).status_code == 200
            assert client.post("/", json={"inputs": SOUP}, headers=anew).json()[0]["aspect"] == "soup"


def test_a_port_in_use_is_refused_before_the_model_is_loaded(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", "no/such/model", "--port", port]) == 2
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "token", "message"),
    [
        (["--port", "70000"], "sesame", "0 to 65535"),
        (["--max-queue", "0"], "sesame", "at least 1"),
        (["--allow-host", "a.example,b.example"], "sesame", "must be one name"),
        (["--profile", "hotel"], "sesame", "no profile 'hotel'"),
        ([], "", "DIMASQP_TOKEN must be"),
    ],
)
def test_a_mistake_stops_the_start(capsys, monkeypatch, flags, token, message):
    monkeypatch.setenv("DIMASQP_TOKEN", token)
    assert main(["serve", MODEL, "--port", "0", *flags]) == 2
    assert message in capsys.readouterr().err


def test_a_tagger_that_needs_given_trees_stops_the_start(capsys):
    assert main(["serve", MODEL.replace("v2-names", "v2-bidtree-encoder"), "--port", "0"]) == 2
    assert "v2-bidtree-encoder: " in capsys.readouterr().err


def test_a_missing_library_is_named(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert main(["serve", MODEL]) == 2
    assert "serve extra. Run: pip install uvicorn" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("address", "token", "warns"), [("0.0.0.0", None, True), ("0.0.0.0", "sesame", False), ("::1", None, False)]
)
def test_an_open_server_is_warned_of(caplog, address, token, warns):
    warn_if_open(address, token)
    assert ("Anyone who can reach" in caplog.text) == warns


def test_an_open_server_answers_to_any_name_unless_some_are_given():
    assert allowed_hosts("0.0.0.0", "0.0.0.0", []) == ["*"]
    hosts = allowed_hosts("0.0.0.0", "0.0.0.0", ["reviews.example"])
    assert "*" not in hosts and {"localhost", "reviews.example"} <= set(hosts)
