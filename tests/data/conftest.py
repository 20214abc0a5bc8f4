import pytest

from dimasqp.data import corpora, read_records


@pytest.fixture(autouse=True)
def no_real_downloads(monkeypatch):
    """A download that a test did not point at its own server fails without opening a socket."""
    monkeypatch.setattr(corpora, "BASE_URL", "nowhere://dimabsa")


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(save):
    return lambda name, content, **options: list(read_records(save(name, content), **options))
