"""The docs' Python runs, on tiny models, and their links lead somewhere."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUNNABLE = [
    "README.md",
    "docs/general.md",
    "docs/cluster.md",
    "docs/prediction.md",
    "docs/model.md",
    "docs/formats.md",
    "docs/scoring.md",
    "docs/performance.md",
    "docs/report.md",
]


@pytest.mark.parametrize("page", RUNNABLE)
def test_snippets_run(page, overfitted, names_model, encoders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(overfitted(), "runs/starter")
    shutil.copytree(names_model, "general")
    shutil.copytree(encoders("bert"), "sentence-transformers/all-MiniLM-L6-v2")
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert snippets
    exec("\n".join(snippets), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
