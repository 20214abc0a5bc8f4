"""Make docs/report.png: the top of a report, as Chromium shows it.

python benchmarks/screenshot.py report.html [--width 1280] [--until SECTION] [-o docs/report.png]
"""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from dimasqp.cli import Parser, run
from dimasqp.system.errors import InputError


@contextmanager
def open_page(path: Path, width: int = 1280) -> Iterator[Page]:
    chromium = shutil.which("chromium")
    if chromium is None:
        raise InputError("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
        page.goto(path.resolve(strict=True).as_uri())
        page.wait_for_selector("main[aria-busy=false]")
        yield page


def main(argv: list[str]) -> None:
    parser = Parser(prog="screenshot.py")
    parser.add_argument("report", type=Path)
    parser.add_argument("-o", "--output", default="docs/report.png")
    parser.add_argument("--width", type=int, default=1280, help="in pixels")
    sections = ("summary", "complaint", "recent", "trends", "places", "impact", "feelings")
    parser.add_argument("--until", choices=sections, default="complaint", help="the last section in the picture")
    args = parser.parse_args(argv)
    with open_page(args.report, args.width) as page:
        bottom = page.eval_on_selector(f"#{args.until}", "section => section.getBoundingClientRect().bottom")
        clip = {"x": 0, "y": 0, "width": args.width, "height": bottom + 14}
        page.screenshot(path=args.output, full_page=True, clip=clip)  # type: ignore[arg-type]


if __name__ == "__main__":
    sys.exit(run(main))
