"""The docs' Python runs and gives the outputs that it shows, and their links and paths lead somewhere.

A snippet shows an output as `print(...)` on one line, and the value in comments on the lines below.
"""

import re
import shutil
from pathlib import Path

import pytest

from tests.loading.test_shipped import require

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: page.read_text(encoding="utf-8") for name, page in PAGES.items()}
SNIPPETS = {name: "\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)) for name, text in TEXTS.items()}
README_USE, FINE_TUNING = re.findall(r"```python\n(.*?)```", TEXTS["README.md"], re.DOTALL)  # tests/hub runs the second
NEED_A_SERVER = {"hub.md", "serving.md"}  # tests/hub and tests/serving make their calls
ON_TINY_MODELS = [name for name, code in SNIPPETS.items() if code and name not in {"README.md", *NEED_A_SERVER}]
SHOWN_OUTPUT = re.compile(r"^print\((.*)\)\n((?:# .*\n)+)", re.MULTILINE)
SOURCE_PATH = re.compile(r"(?<![\w/.])(?:dimasqp|tests|benchmarks|examples|metrics|docs|\.ci)/[\w./*-]*")


def roughly(shown):
    """Equal to `shown` but for the last digits, which another CPU or precision changes."""
    if isinstance(shown, dict):
        return {key: roughly(value) for key, value in shown.items()}
    if isinstance(shown, list | tuple):
        return type(shown)(map(roughly, shown))
    return pytest.approx(shown, rel=0.02) if isinstance(shown, float) else shown


def check(printed, shown):
    assert printed == roughly(shown)


def run(code):
    def as_check(output):
        shown = re.sub(r"^# ", "", output[2], flags=re.MULTILINE)
        return f"check({output[1]}, {shown})\n"

    code = SHOWN_OUTPUT.sub(as_check, code)
    assert not re.search(r"# [\[{(]", code), "an output is shown without its print(...)"
    exec(code, {"check": check})


@pytest.mark.parametrize("page", ON_TINY_MODELS)
def test_snippets_give_what_they_show(page, overfitted, names_model, treeless_tagger, encoders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(overfitted(), "runs/starter")
    shutil.copytree(treeless_tagger, "runs/terms")
    shutil.copytree(names_model, "general")
    shutil.copytree(encoders("bert"), "sentence-transformers/all-MiniLM-L6-v2")
    run(SNIPPETS[page])


def test_the_readme_shows_what_the_shipped_model_gives():
    require("general")
    assert SHOWN_OUTPUT.search(README_USE)
    run(README_USE)


@pytest.mark.parametrize(
    "code",
    [
        "print([{'valence': 3.71}])\n# [{'valence': 4.0}]\n",
        "print(['soup', 'cold'])\n# ['soup',\n#  'hot']\n",
        "print({'aspect': 'soup', 'score': 1.0})\n# {'aspect': 'soup'}\n",
        "sorted('a')  # ['b']\n",
    ],
)
def test_a_wrong_output_fails(code):
    with pytest.raises(AssertionError):
        run(code)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [name for name in PAGES if name != "CHANGELOG.md"])  # which names what is gone
def test_source_paths_exist(page):
    paths = [path.rstrip("./") for path in SOURCE_PATH.findall(TEXTS[page])]
    # A Python file that is named without its folder may lie in any.
    names = re.findall(r"`([\w*]+\.py)`", TEXTS[page])
    missing = [path for path in paths if not any(ROOT.glob(path))]
    missing += [name for name in names if not any(ROOT.glob(name)) and not any(ROOT.glob(f"dimasqp/**/{name}"))]
    assert missing == []
