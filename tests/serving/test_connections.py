import json
import socket
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection

import httpx
import pytest

SOUP = "The soup was cold."
HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("dimasqp.serving.server.HEADER_SECONDS", 0.3)


@pytest.fixture
def held(served):
    """A server whose model, once `started`, waits for `release`."""
    server = served()
    server.started, server.release = threading.Event(), threading.Event()
    server.model.before = lambda texts: (server.started.set(), server.release.wait(30))
    return server


def ask(port, inputs):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST", "/", json.dumps({"inputs": inputs}))
    return connection


def wait_for_metric(port, line):
    for _ in range(1000):
        if line in httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text:
            return
        time.sleep(0.02)
    pytest.fail(f"the metrics never showed {line}")


def is_closed(connection):
    """Reads what has come, and waits for the connection's timeout at most."""
    with suppress(TimeoutError):
        with suppress(ConnectionError):
            while connection.recv(4096):
                pass
        return True
    return False


@pytest.mark.parametrize("sent", [b"", b"POST / HTTP/1.1\r\nContent-"])
def test_a_connection_without_a_request_is_closed(served, impatient, sent):
    with served().listening() as port, socket.create_connection(("127.0.0.1", port), 5) as connection:
        connection.sendall(sent)
        assert is_closed(connection)


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\nCookie: ",
        HEALTH + b"GET / HTTP/1.1\r\nCookie: ",
        b"POST / HTTP/1.1\r\nContent-Length: 9000000\r\n\r\n",  # refused before its body
    ],
)
def test_a_trickle_keeps_no_connection_open(served, impatient, sent):
    with served().listening() as port, socket.create_connection(("127.0.0.1", port), 0.05) as connection:
        connection.sendall(sent)
        with pytest.raises(ConnectionError):
            for _ in range(200):
                connection.sendall(b"a")
                time.sleep(0.05)


def test_a_health_probe_needs_no_host(served):
    with served().listening() as port, socket.create_connection(("127.0.0.1", port), 5) as connection:
        connection.sendall(b"GET /health HTTP/1.0\r\n\r\n")
        assert connection.recv(4096).startswith(b"HTTP/1.1 200")


def test_a_client_may_wait_for_the_model_and_between_requests(held, impatient):
    with held.listening() as port:
        connection = ask(port, SOUP)
        time.sleep(0.7)
        held.release.set()
        assert json.load(connection.getresponse())[0]["aspect"] == "soup"
        connection.sock.settimeout(0.7)
        assert not is_closed(connection.sock)


def test_the_longest_idle_connection_makes_room_and_not_one_that_is_being_answered(held, monkeypatch):
    monkeypatch.setattr("dimasqp.serving.server.max_connections", lambda: 3)
    with held.listening() as port:
        asking = ask(port, SOUP)
        assert held.started.wait(30)
        oldest, *others = [socket.create_connection(("127.0.0.1", port), 5) for _ in range(3)]
        assert is_closed(oldest)
        for connection in others:
            connection.sendall(HEALTH)
            assert connection.recv(4096).startswith(b"HTTP/1.1 200")
        held.release.set()
        assert asking.getresponse().status == 200


def test_the_work_of_a_client_that_hangs_up_is_dropped(held, monkeypatch, caplog):
    monkeypatch.setattr("dimasqp.serving.batching.BATCH_CHARACTERS", 10)
    with held.listening() as port:
        under_way = ask(port, ["First part.", "Second part."])
        assert held.started.wait(30)
        queued, staying = ask(port, "Not begun."), ask(port, SOUP)
        wait_for_metric(port, "dimasqp_queued_requests 3.0")
        under_way.close()
        queued.close()
        wait_for_metric(port, 'dimasqp_requests_total{status="499"} 2.0')
        wait_for_metric(port, "dimasqp_queued_requests 1.0")
        held.release.set()
        assert json.load(staying.getresponse())[0]["aspect"] == "soup"
    assert held.model.calls == [["First part."], [SOUP]] and not caplog.text
