import csv
import json
import shutil

import pytest

from dimasqp.cli import main


@pytest.fixture
def review():
    """Make a row of predictions. Each opinion is (aspect, category, opinion, VA), and gets the spans of its terms."""

    def make(text, *opinions, id="1", **fields):
        quads = [dict(zip(("Aspect", "Category", "Opinion", "VA"), opinion, strict=True)) for opinion in opinions]
        for quad in quads:
            for key in ("Aspect", "Opinion"):
                if (start := text.find(quad[key])) >= 0:
                    quad[f"{key}Span"] = [start, start + len(quad[key])]
        return {"ID": id, "Text": text, "Quadruplet": quads, "Fields": fields}

    return make


@pytest.fixture
def report(tmp_path):
    """Run the command on rows, and return its exit status. It writes report.html and table.csv in `tmp_path`."""

    def run(rows, *flags):
        source = tmp_path / "opinions.jsonl"
        source.write_text("".join(json.dumps(row) + "\n" for row in rows))
        outputs = ["-o", str(tmp_path / "report.html"), "--csv", str(tmp_path / "table.csv")]
        return main(["report", str(source), *outputs, *flags])

    return run


@pytest.fixture
def table(report, tmp_path):
    def read(rows, *flags):
        assert report(rows, *flags) == 0
        with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))

    return read


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("put chromium on PATH to run this test")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def open_report(browser, report, tmp_path):
    """Open the report on rows. The test fails if the page makes a request, logs an error or opens a dialog."""
    page, faults = browser.new_page(offline=True), []
    url = (tmp_path / "report.html").as_uri()
    page.on("request", lambda request: request.url.startswith((url, "blob:")) or faults.append(request.url))
    page.on("console", lambda message: message.type != "error" or faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))

    def open_page(rows, *flags):
        assert report(rows, *flags) == 0
        page.goto(url)
        return page

    yield open_page
    page.close()
    assert faults == []
