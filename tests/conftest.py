import os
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
