"""Time reports of many synthetic predictions and, with `--click`, the page in Chromium.

    python benchmarks/report_scale.py [--against c63dd2e] [--sizes 50000 200000] [--rounds 2] [--click]

The first size runs in turn with the commit of `--against`, and then once with `--workbook`. The others run once.

A review is random sentences of the starter corpus with their labels, a date, a rating, one of 50 shops and one of
4 channels. A third of the aspects get one of 20,000 made-up words in front, so that wordings have a long tail.
"""

import argparse
import random
import string
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from screenshot import open_page
from timing import checkouts, describe_machine, time_job

from dimasqp.data import Quad, Record, load_splits, write_records

JOB = "report opinions.jsonl -o report.html --date Date --rating Stars --by Shop --by Via"


def predictions(size: int, length: int) -> Iterator[Record]:
    sentences = [record for split in load_splits("starter").values() for record in split]
    chance = random.Random(0)
    made_up = ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(20_000)]
    for number in range(size):
        text, quads = "", []
        for sentence in chance.sample(sentences, length):
            words = sentence.text
            labels: list[Quad] = [{**quad, "score": chance.random()} for quad in sentence.quads or []]
            longer = {}
            for aspect in dict.fromkeys(quad["aspect"] for quad in labels):
                if aspect and chance.random() < 1 / 3:
                    longer[aspect] = f"{chance.choice(made_up)} {aspect}"
                    words = words.replace(aspect, longer[aspect], 1)
            for quad in labels:
                quad["aspect"] = longer.get(quad["aspect"] or "", quad["aspect"])
                quad["aspect_span"] = span(words, quad["aspect"], len(text))
                quad["opinion_span"] = span(words, quad["opinion"], len(text))
            text += words + " "
            quads += labels
        when = datetime(2024, 1, 1) + timedelta(seconds=chance.randrange(10**8))
        fields = {"Date": str(when), "Stars": chance.randint(1, 5), "Shop": chance.randrange(50), "Via": number % 4}
        yield Record(str(number), text, quads, fields)


def span(sentence: str, term: str | None, offset: int) -> list[int] | None:
    if not term or term not in sentence:
        return None
    start = offset + sentence.index(term)
    return [start, start + len(term)]


def time_page(path: Path) -> str:
    """The CPU time of the page's main thread, which other programs on the machine do not change."""
    with open_page(path) as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")

        def thread_time() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

        page.evaluate("reader.all.then(() => null)")
        before = thread_time()
        page.evaluate("""async () => {
            document.querySelector("#complaint .row .line").click();
            while (!document.querySelector("article")) await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
        }""")
        click = thread_time() - before
        count = page.inner_text("#reader-count")
    return f"a click on the first topic: {1000 * click:.0f} ms of CPU ({count})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[50_000, 200_000])
    parser.add_argument("--sentences", type=int, default=5, help="in a review")
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--click", action="store_true", help="needs chromium")
    args = parser.parse_args()
    with TemporaryDirectory() as name:
        folder, page = Path(name), Path(name, "report.html")
        versions = checkouts(args.against, folder)
        print(describe_machine())
        for size in args.sizes:
            is_first = size == args.sizes[0]
            write_records(predictions(size, args.sentences), folder / "opinions.jsonl")
            times = time_job(JOB, versions if is_first else versions[:1], folder, args.rounds if is_first else 1)
            print(f"{size:,} reviews: {times}; page {page.stat().st_size / 1e6:.1f} MB", flush=True)
            if args.click:
                print(time_page(page), flush=True)
            if is_first:
                times = time_job(f"{JOB} --workbook coded.xlsx", versions[:1], folder, rounds=1)
                print(f"with a workbook: {times}; {(folder / 'coded.xlsx').stat().st_size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
