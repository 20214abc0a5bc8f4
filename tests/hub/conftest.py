import os
import re
import shutil
import socket
from importlib import import_module

import pytest
from huggingface_hub import close_session, constants
from transformers.utils.hub import hf_api

from dimasqp.cli import main
from tests.hub import mock_hub
from tests.tiny import training_flags


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    """A mock Hub. It is the only one for this process and its children, which are signed in to it."""
    server, home = mock_hub.start(), tmp_path_factory.mktemp("home")
    connect = socket.create_connection

    def connect_on_loopback(address, *args, **kwargs):
        assert address[0] == "127.0.0.1", address
        return connect(address, *args, **kwargs)

    variables = {"HF_ENDPOINT": server.url, "HF_HOME": home, "HF_TOKEN": mock_hub.TOKEN, "HF_HUB_DISABLE_XET": 1}
    read_at_import = {
        "ENDPOINT": server.url,
        "HUGGINGFACE_CO_URL_TEMPLATE": server.url + "/{repo_id}/resolve/{revision}/{filename}",
        "HF_HUB_CACHE": str(home / "own"),
        "HF_TOKEN_PATH": str(home / "token"),
        "HF_HUB_DISABLE_XET": True,
        "HF_HUB_OFFLINE": False,
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "create_connection", connect_on_loopback)
        for name in [name for name in os.environ if re.search("^HF_|HUGGING|PROXY", name.upper())]:
            patch.delenv(name)
        for name, value in variables.items():
            patch.setenv(name, str(value))
        for client in (hf_api(), import_module("huggingface_hub.hf_api").api):
            patch.setattr(client, "endpoint", server.url)
        for name, value in read_at_import.items():
            patch.setattr(constants, name, value)
        close_session()  # an open one may know a proxy
        yield server
    close_session()
    server.shutdown()


@pytest.fixture(scope="session")
def two_corpora(overfitted, labelled_file, held_out_file, tmp_path_factory):
    """The folder of a model with two profiles, and the flags that name its data: a made-up DimABSA."""
    root, names = tmp_path_factory.mktemp("corpora"), ("eng_laptop", "jpn_hotel")
    for name in names:
        folder = root / "track_a/subtask_3" / name[:3]
        folder.mkdir(parents=True)
        for ending, file in [("train_alltasks", labelled_file), ("dev_task3", held_out_file)]:
            shutil.copy(file, folder / f"{name}_{ending}.jsonl")
    data = ["--dataset_name", ",".join(names), "--data_dir", str(root)]
    flags = training_flags(overfitted(), labelled_file, root / "run", "--max_steps", 1, *data)
    place = flags.index("--train_file")
    assert main(flags[:place] + flags[place + 2 :]) == 0
    return root / "run", data


@pytest.fixture(scope="session")
def reads_names(encoders, labelled_file, tmp_path_factory):
    """The folder of a barely trained model with the names head, whose tokenizer is unlike BERT's."""
    folder = tmp_path_factory.mktemp("names")
    flags = ["--max_steps", 1, "--category_head", "names"]
    assert main(training_flags(encoders("roberta"), labelled_file, folder, *flags)) == 0
    return folder


@pytest.fixture(scope="session")
def ensemble(two_corpora, encoders, labelled_file, tmp_path_factory):
    """The folder of an ensemble with profiles, whose members have different encoders and tokenizers."""
    root = tmp_path_factory.mktemp("ensemble")
    first, data = two_corpora
    assert main(training_flags(encoders("roberta"), labelled_file, root / "second", "--max_steps", 1, "--seed", 7)) == 0
    assert main(["ensemble", str(first), str(root / "second"), "-o", str(root / "both"), *data]) == 0
    return root / "both"
