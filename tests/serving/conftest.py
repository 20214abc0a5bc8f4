import asyncio
import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import httpx
import pytest

from dimasqp import load_pipeline
from dimasqp.serving.app import create_app
from dimasqp.serving.limits import Limits
from dimasqp.serving.server import allowed_hosts, bind, create_server

CHECKPOINTS = Path(__file__).parents[1] / "checkpoints"


@pytest.fixture(scope="session")
def frozen():
    """`frozen("v2-names")` is that checkpoint's pipeline."""
    return cache(lambda name="v2-names": load_pipeline(CHECKPOINTS / name, backend="torch", precision="fp32"))


@pytest.fixture
def english(frozen, monkeypatch):
    """The default checkpoint states that it reads English."""
    monkeypatch.setitem(frozen("v2-names").model.config.provenance, "language", "en")


class Watched:
    """An analyser that notes its calls, and shows each to `before`."""

    def __init__(self, analyser):
        self.analyser, self.calls, self.before = analyser, [], lambda texts: None

    def __getattr__(self, name):
        return getattr(self.analyser, name)

    def __call__(self, texts, **settings):
        self.calls.append(texts)
        self.before(texts)
        return self.analyser(texts, **settings)


class Served:
    """An app, which has a socket only while it is `listening`."""

    def __init__(self, analyser, settings, limits, token):
        self.model = Watched(analyser)
        self.app = create_app(self.model, "tiny", settings, limits, allowed_hosts("localhost", "127.0.0.1", []), token)

    @contextmanager
    def listening(self):
        """Gives the port."""
        server = create_server(self.app)
        with bind("127.0.0.1", 0) as listener:
            listener.listen()
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            try:
                yield listener.getsockname()[1]
            finally:
                server.should_exit = True
                thread.join()

    def run(self, scenario):
        """The result of `await scenario(client)`."""

        async def main():
            async with httpx.AsyncClient(
                transport=httpx.ASGITransport(self.app), base_url="http://127.0.0.1"
            ) as client:
                return await asyncio.wait_for(scenario(client), 60)

        return asyncio.run(main())

    def get(self, path, **options):
        return self.run(lambda client: client.get(path, **options))

    def post(self, **options):
        return self.run(lambda client: client.post("/", **options))

    def together(self, bodies):
        return self.run(lambda client: asyncio.gather(*(client.post("/", json=body) for body in bodies)))


@pytest.fixture
def served(frozen):
    def serve(model="v2-names", settings=None, token=None, **limits):
        return Served(frozen(model).analyser, settings or {}, Limits(**limits), token)

    return serve
