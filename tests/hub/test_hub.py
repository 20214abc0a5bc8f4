"""Pushing and loading over real HTTP. Every client is a process of its own, whose only Hub is on loopback."""

import json
import os
import re
import socket
import subprocess
import sys

import pytest
from huggingface_hub import ModelCard
from transformers import AutoModel, pipeline

from dimasqp.data.corpora import DIMABSA_TERMS
from dimasqp.training.arguments import DataArguments
from dimasqp.training.publishing import describe_data
from tests.hub import mock_hub
from tests.tiny import LABELLED, TAGGED, tagger_flags, training_flags

ON_LOOPBACK = "import huggingface_hub; assert huggingface_hub.HfApi().endpoint.startswith('http://127.0.0.1:')\n"
WITHOUT_PACKAGE = "import sys; sys.modules.update(dimasqp=None, modeling_dimasqp=None, configuration_dimasqp=None)\n"
TRAIN = "import json, sys; from dimasqp.cli import main; print([main(flags) for flags in json.loads(sys.argv[1])])"


@pytest.fixture(scope="module")
def hub():
    server = mock_hub.start()
    yield server
    server.shutdown()


@pytest.fixture(scope="module")
def client(hub, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    clean = {name: value for name, value in os.environ.items() if not re.search("^HF_|HUGGING|PROXY", name.upper())}
    clean |= {"HF_ENDPOINT": hub.url, "HF_HOME": str(home), "HF_TOKEN": "dummy", "HF_HUB_DISABLE_XET": "1"}

    def run(code, *arguments, **variables):
        command = [sys.executable, "-c", ON_LOOPBACK + code, *map(str, arguments)]
        done = subprocess.run(command, env=clean | variables, cwd=home, capture_output=True, text=True, input="")
        assert done.returncode == 0, done.stderr
        return done

    return run


@pytest.fixture(scope="module")
def pushed(client, overfitted, labelled_file, tmp_path_factory):
    """Three runs with `--push_to_hub`, of which the Hub refuses two."""
    root = tmp_path_factory.mktemp("pushed")
    flags = ["--max_steps", 1, "--test_file", labelled_file, "--language", "en", "--push_to_hub"]
    runs = [
        training_flags(overfitted(), labelled_file, root / name, *flags) for name in ("quads", "fail-403", "fail-500")
    ]
    (root / "quads").mkdir()
    (root / "quads/notes.txt").write_text("private")
    return root, client(TRAIN, json.dumps(runs))


def test_the_model_is_published_and_nothing_else(pushed, hub, tmp_path_factory):
    files = hub.repos["tester/quads"]["files"]
    assert {name for name in files if not name.endswith(".py")} == {
        *("README.md", "config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
    }
    assert {"modeling_dimasqp.py", "pipeline_dimasqp.py"} < files.keys()
    for name, content in files.items():
        assert str(tmp_path_factory.getbasetemp()).encode() not in content and b"mushy keys" not in content, name


def test_a_failed_push_says_why_and_leaves_the_model_whole(pushed):
    root, done = pushed
    assert done.stdout.splitlines()[-1] == "[0, 2, 2]" and "Traceback" not in done.stderr
    for status in (403, 500):
        assert re.search(rf"error: Could not push tester/fail-{status} .*{status}.*whole in", done.stderr)
        assert pipeline("dimasqp", model=str(root / f"fail-{status}"))("The soup was cold.")


def test_no_token_is_found_before_training_and_no_network_after(client, encoders, labelled_file, tmp_path):
    flags = ["--max_steps", 1, "--push_to_hub"]
    runs = [training_flags(encoders("bert"), labelled_file, tmp_path / "a", *flags)]
    runs += [training_flags(encoders("bert"), labelled_file, tmp_path / "b", *flags, "--hub_token", "dummy")]
    with socket.socket() as deaf:  # bound but not listening
        deaf.bind(("127.0.0.1", 0))
        done = client(TRAIN, json.dumps(runs), HF_TOKEN="", HF_ENDPOINT=f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert "needs a token" in done.stderr and not (tmp_path / "a").exists()
    assert re.search("Could not push b .*refused", done.stderr) and (tmp_path / "b/model.safetensors").exists()


def test_a_stranger_gets_the_same_quads_from_the_hub_a_folder_and_offline(pushed, hub, client):
    folder = pushed[0] / "quads"
    card = hub.repos["tester/quads"]["files"]["README.md"].decode()
    code = f"""{WITHOUT_PACKAGE}{re.search("```python(.*?)```", card, re.DOTALL)[1]}
import json, transformers
found = []
for name in sys.argv[1:]:
    model = transformers.AutoModel.from_pretrained(name, trust_remote_code=True)
    assert "transformers_modules" in type(model).__module__
    found.append(pipeline("dimasqp", model=name, trust_remote_code=True)({list(LABELLED)!r}))
print(json.dumps(found))"""
    expected = pipeline("dimasqp", model=str(folder))(list(LABELLED))
    assert any(expected)
    assert json.loads(client(code, "tester/quads", folder).stdout.splitlines()[-1]) == [expected] * 2
    assert json.loads(client(code, "tester/quads", HF_HUB_OFFLINE="1").stdout.splitlines()[-1]) == [expected]


def test_with_the_package_no_flag_is_needed_and_models_and_pipelines_push(pushed, hub, client):
    client("""
import dimasqp
from transformers import AutoModel, pipeline
AutoModel.from_pretrained("tester/quads").push_to_hub("from-model")
analyse = pipeline("dimasqp", model="tester/quads")
assert type(analyse).__module__ == "dimasqp.model.pipeline_dimasqp"
analyse.push_to_hub("tester/from-pipeline")""")
    original = hub.repos["tester/quads"]["files"]
    for name in ("tester/from-model", "tester/from-pipeline"):
        files = hub.repos[name]["files"]
        assert files.keys() == original.keys() and files["model.safetensors"] == original["model.safetensors"]
        assert f'model="{name}"' in files["README.md"].decode()
        assert not any(b"snapshots" in content for content in files.values())


def test_the_card(pushed):
    folder = pushed[0] / "quads"
    card = ModelCard.load(folder / "README.md")
    scores = {(result.dataset_split, result.metric_type): result.metric_value for result in card.data.eval_results}
    assert scores["test", "cf1"] == json.loads((folder / "test_results.json").read_text())["test_cf1"]
    assert card.data.language == "en"
    assert all(words in card.text for words in ("- FOOD#QUALITY", "opinion_guided", "the training data itself"))


def test_the_card_keeps_text_as_text_and_claims_no_stale_score(overfitted):
    model = AutoModel.from_pretrained(overfitted(), threshold=0.123)
    model.add_categories(["<b>x</b>\n# [a](b)"])
    model.config.encoder_config.name_or_path = "someone/encoder"
    card = ModelCard(model.model_card("a/b"))
    assert "- &#60;b&#62;x&#60;/b&#62;&#10;# &#91;a&#93;&#40;b&#41;\n" in card.text
    assert card.data.base_model == "someone/encoder"
    assert card.data.eval_results is None and "not chosen on validation data" in card.text


def test_research_only_terms_outlive_further_training():
    first = describe_data(DataArguments(dataset_name="jpn_hotel"), {})
    assert first == {"dataset": "jpn_hotel", "language": "ja", "terms": [DIMABSA_TERMS]}
    assert DIMABSA_TERMS in describe_data(DataArguments(train_file="mine.csv"), first)["terms"]


def test_a_stranger_runs_a_published_tagger_without_spacy(client, hub, tagger, tagged_file, tmp_path):
    flags = ["--max_steps", 1, "--head_learning_rate", 0, "--push_to_hub"]
    assert client(TRAIN, json.dumps([tagger_flags(tagger("learnt"), tagged_file, tmp_path / "terms", *flags)]))
    card = ModelCard(hub.repos["tester/terms"]["files"]["README.md"].decode())
    assert {result.metric_type for result in card.data.eval_results} == {"f1", "precision", "recall"}
    trees = [tree for tree, _ in TAGGED.values()]
    code = f"""{WITHOUT_PACKAGE}sys.modules["spacy"] = None{re.search("```python(.*?)```", card.text, re.DOTALL)[1]}
print([[term["aspect"] for term in terms] for terms in analyse({list(TAGGED)!r}, trees={trees!r})])"""
    assert client(code).stdout.splitlines()[-1] == repr([terms for _, terms in TAGGED.values()])
