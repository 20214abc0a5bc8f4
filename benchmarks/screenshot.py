"""Make docs/report.png: the report on a predictions file, as Chromium shows it.

python benchmarks/screenshot.py opinions.jsonl [--by COLUMN] [-o docs/report.png]
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from dimasqp.cli import Parser, report, run
from dimasqp.errors import InputError


def photograph(page_file: Path, chromium: str) -> bytes:
    """The page from its top to the end of the praise."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=1.2)
        page.goto(page_file.as_uri())
        page.wait_for_selector("#plane svg")
        bottom = page.eval_on_selector("#praise", "section => section.getBoundingClientRect().bottom")
        return page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": 1280, "height": bottom + 14})


def main(argv: list[str]) -> None:
    parser = Parser(prog="screenshot.py", description="Other flags go to `dimasqp report`.")
    parser.add_argument("predictions")
    parser.add_argument("-o", "--output", default="docs/report.png")
    args, report_flags = parser.parse_known_args(argv)
    chromium = shutil.which("chromium")
    if chromium is None:
        raise InputError("chromium is not on PATH")
    with tempfile.TemporaryDirectory() as folder:
        page_file = Path(folder, "report.html")
        report.main([args.predictions, "-o", str(page_file), *report_flags])
        Path(args.output).write_bytes(photograph(page_file, chromium))


if __name__ == "__main__":
    sys.exit(run(main))
