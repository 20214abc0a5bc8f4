import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["HF_HUB_OFFLINE"] = "1"  # no test reaches the network

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def data_folder(variable):
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to run this test")
    return Path(os.environ[variable]).resolve()


@pytest.fixture(scope="session")
def dimabsa_dir():
    """The `task-dataset` folder of the official DimABSA repository."""
    return data_folder("DIMABSA_DIR")


@pytest.fixture(scope="session")
def laptop14_dir():
    """SemEval-2014 Laptop as BIO tags, with the test split's parses."""
    return data_folder("LAPTOP14_DIR")


@pytest.fixture(scope="session")
def formats_dir():
    """One real file of each of the field's formats."""
    return data_folder("ABSA_FORMATS_DIR")


@pytest.fixture(scope="session")
def encoders(tmp_path_factory):
    """`encoders("bert")` is the folder of a tiny random encoder of that family, with its tokenizer."""
    from tests.tiny import save_encoder

    return cache(lambda family: save_encoder(family, tmp_path_factory.mktemp(family)))


@pytest.fixture(scope="session")
def labelled_file(tmp_path_factory):
    from dimasqp.data import write_records
    from tests.tiny import records

    path = tmp_path_factory.mktemp("data") / "labelled.jsonl"
    write_records(records(), path)
    return path


@pytest.fixture(scope="session")
def held_out_file(tmp_path_factory):
    """Has the labels of `labelled_file`, and none of its texts."""
    from dimasqp.data import write_records
    from tests.tiny import lengthened, records

    path = tmp_path_factory.mktemp("data") / "held_out.jsonl"
    write_records(lengthened(records()), path)
    return path


@pytest.fixture(scope="session")
def overfitted(encoders, labelled_file, held_out_file, tmp_path_factory):
    """`overfitted(family, extractor)` is the folder of a tiny model that knows `tiny.LABELLED` by heart."""
    from dimasqp.cli import main
    from tests.tiny import training_flags

    @cache
    def train(family, extractor):
        folder = tmp_path_factory.mktemp("model")
        flags = ["--extractor", extractor, "--test_file", held_out_file]
        assert main(training_flags(encoders(family), labelled_file, folder, *flags)) == 0
        return folder

    return lambda family="bert", extractor="span_ranker": train(family, extractor)


@pytest.fixture(scope="session")
def names_model(encoders, labelled_file, tmp_path_factory):
    """Like `overfitted("xlm-roberta")`, but with the category head that reads names, and another VA head."""
    from dimasqp.cli import main
    from tests.tiny import training_flags

    folder = tmp_path_factory.mktemp("names")
    heads = ["--category_head", "points", "--va_head", "span_pair_prior"]
    assert main(training_flags(encoders("xlm-roberta"), labelled_file, folder, *heads)) == 0
    return folder


@pytest.fixture(scope="session")
def rater(encoders, labelled_file, held_out_file, tmp_path_factory):
    """Like `overfitted()`, but trained for subtask 1."""
    from dimasqp.cli import main
    from tests.tiny import training_flags

    folder = tmp_path_factory.mktemp("rater")
    flags = ["--subtask", 1, "--test_file", held_out_file]
    assert main(training_flags(encoders("bert"), labelled_file, folder, *flags)) == 0
    return folder


@pytest.fixture
def train(encoders, labelled_file, tmp_path):
    """Run `dimasqp train` for two steps on a tiny encoder, into `tmp_path / "run"`. Returns its exit status."""
    from dimasqp.cli import main
    from tests.tiny import training_flags

    return lambda *flags: main(
        training_flags(encoders("bert"), labelled_file, tmp_path / "run", "--max_steps", 2, *flags)
    )


@pytest.fixture(scope="session")
def parser():
    pytest.importorskip("en_core_web_sm")
    return "en_core_web_sm"


@pytest.fixture(scope="session")
def tagged_file(tmp_path_factory):
    from tests.tiny import tagged_conllu

    path = tmp_path_factory.mktemp("data") / "tagged.conllu"
    path.write_text(tagged_conllu(), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def tagger(encoders, tagged_file, tmp_path_factory):
    """`tagger("bert")` or `tagger("learnt")` is the folder of a tiny BiDTree that knows `tiny.TAGGED` by heart."""
    from dimasqp.cli import main
    from tests.tiny import tagged_conllu, tagger_flags

    @cache
    def train(start):
        folder = tmp_path_factory.mktemp("tagger")
        start = start if start == "learnt" else encoders(start)
        test_file = tmp_path_factory.mktemp("data") / "test.conllu"
        test_file.write_text(tagged_conllu().split("\n\n")[0].replace("cold", "noisy"), encoding="utf-8")
        assert main(tagger_flags(start, tagged_file, folder, "--test_file", test_file)) == 0
        return folder

    return lambda start="bert": train(start)


@pytest.fixture(scope="session")
def treeless_tagger(tagged_file, tmp_path_factory):
    """Like `tagger("learnt")`, but it needs no tree, and so reads plain text without a parser."""
    from dimasqp.cli import main
    from tests.tiny import tagger_flags

    folder = tmp_path_factory.mktemp("treeless")
    assert main(tagger_flags("learnt", tagged_file, folder, "--tree_directions", "none")) == 0
    return folder


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("put chromium on PATH to run this test")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
