"""Published models in a process that cannot import dimasqp."""

import json
import os
import re
import subprocess
import sys

import pytest
from transformers import AutoModel, AutoModelForTokenClassification, pipeline

from tests.tiny import LABELLED, TAGGED

# Runs each card's snippet, and then a call, for each name or folder.
STRANGER = """
import json, sys
sys.modules.update(dimasqp=None, modeling_dimasqp=None, configuration_dimasqp=None, spacy=None)
import huggingface_hub
assert huggingface_hub.HfApi().endpoint.startswith("http://127.0.0.1:")

found = []
for snippet, call in json.loads(sys.argv[1]):
    exec(snippet)
    assert "transformers_modules" in type(analyse.model).__module__
    found.append(analyse(**call))
print(json.dumps(found))
"""


def run_as_stranger(jobs, folder, **variables):
    command = [sys.executable, "-c", STRANGER, json.dumps(jobs)]
    done = subprocess.run(command, env=os.environ | variables, cwd=folder, capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.fixture(scope="module")
def published(hub, overfitted, reads_names, ensemble, tagger, rater):
    """For each kind of model: its folder, its card's snippet, a call, and the package's answer to that call."""
    quads = {"inputs": list(LABELLED), "threshold": 0.001}
    terms = {"inputs": list(TAGGED), "trees": [tree for tree, _ in TAGGED.values()]}
    kinds = {
        "quads": (overfitted(), "dimasqp", quads),
        "names": (reads_names, "dimasqp", quads | {"categories": ["food", "keyboard"]}),
        "ensemble": (ensemble, "dimasqp", quads | {"profile": "jpn_hotel"}),
        "rater": (rater, "dimasqp", {"inputs": list(LABELLED), "aspects": ["soup", "keys"]}),
        "terms": (tagger("learnt"), "aspect-terms", terms),
    }
    cases = {}
    for name, (folder, task, call) in kinds.items():
        (AutoModel if task == "dimasqp" else AutoModelForTokenClassification).from_pretrained(folder).push_to_hub(name)
        card = hub.repos[f"tester/{name}"].files()["README.md"].decode()
        expected = pipeline(task, model=str(folder))(**call)
        assert any(expected)
        cases[name] = folder, re.search("```python(.*?)```", card, re.DOTALL)[1], call, expected
    return cases


def test_a_stranger_gets_the_same_answers_from_the_hub_a_folder_and_offline(published, tmp_path):
    from_hub = [(snippet, call) for _, snippet, call, _ in published.values()]
    expected = [answer for *_, answer in published.values()]
    folder, snippet, call, answer = published["ensemble"]
    from_folder = snippet.replace('"tester/ensemble"', repr(str(folder))), call
    assert run_as_stranger([*from_hub, from_folder], tmp_path) == [*expected, answer]
    assert run_as_stranger(from_hub, tmp_path, HF_HUB_OFFLINE="1") == expected
