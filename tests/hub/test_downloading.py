"""A model that changes on the Hub, and downloads that fail. Every server here is on loopback."""

import json
import socketserver
import threading
from contextlib import contextmanager

import pytest
from datasets.fingerprint import Hasher
from huggingface_hub import close_session, constants
from transformers import AutoModel

from dimasqp import ArrowPredictor
from dimasqp.cli import main

CUT_SHORT = (
    b'HTTP/1.1 200 OK\r\nETag: "abc"\r\nX-Repo-Commit: %s\r\nContent-Length: 1000\r\nConnection: close\r\n\r\n'
    % (b"a" * 40)
)
PROXY_REFUSAL = b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


def test_a_branch_that_has_moved_is_another_model(hub, overfitted, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.txt").write_text("The soup was cold.")

    def analyse():
        assert main(["analyse", "in.txt", "--model", "tester/shifting", "-o", "a.html", "--json", "a.json"]) == 0
        is_reused = "new texts" not in capsys.readouterr().err
        return is_reused, json.loads((tmp_path / "a.json").read_bytes())["silent"]["reviews"]

    model = AutoModel.from_pretrained(overfitted())
    model.push_to_hub("shifting")
    assert [analyse(), analyse()] == [(False, 0), (True, 0)]
    cached_as = Hasher.hash(ArrowPredictor("tester/shifting"))
    assert Hasher.hash(ArrowPredictor("tester/shifting")) == cached_as
    model.config.threshold = 1.0
    model.push_to_hub("shifting")
    assert analyse() == (False, 1)
    assert Hasher.hash(ArrowPredictor("tester/shifting")) != cached_as


@contextmanager
def answering(reply):
    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(65536)
            self.request.sendall(reply)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
            close_session()


@pytest.mark.parametrize(
    "command",
    [
        "predict general --text Ok",
        "predict tester/absent --text Ok",
        "analyse in.txt -o a.html --model tester/absent",
        "train --dataset_name starter --model_name_or_path tester/absent --output_dir run",
    ],
)
@pytest.mark.parametrize(
    ("reply", "cause"), [(CUT_SHORT, "the connection failed"), (PROXY_REFUSAL, "407")], ids=["dropped", "proxy"]
)
def test_a_failed_download_gets_one_message(hub, tmp_path, monkeypatch, capsys, command, reply, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("time.sleep", lambda seconds: None)  # between the retries
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "assets"))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    (tmp_path / "in.txt").write_text("The soup was cold.")
    with answering(reply) as url:
        endpoint = url.replace("http", "https") if reply is PROXY_REFUSAL else url
        monkeypatch.setenv("HTTPS_PROXY", url)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", endpoint + "/{repo_id}/resolve/{revision}/{filename}"
        )
        close_session()
        assert main(command.split()) == 2
    message = capsys.readouterr().err.splitlines()[-1]
    assert message.startswith("error: cannot download") and cause in message
