"""Make reports of many synthetic predictions, and time the page in Chromium.

    python benchmarks/report_scale.py [--sizes 50000 200000] [--sentences 5] [--earlier CHECKOUT]

A review is random sentences of the starter corpus with their labels, a date, a rating, one of 50 shops and one of
4 channels. A third of the aspects get one of 20,000 made-up words in front, so that wordings have a long tail.
"""

import argparse
import os
import random
import string
from collections.abc import Iterator
from contextlib import chdir
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from common import dimasqp
from screenshot import open_page

from dimasqp.data import Quad, Record, load_splits, write_records


def predictions(size: int, length: int) -> Iterator[Record]:
    sentences = [record for split in load_splits("starter").values() for record in split]
    chance = random.Random(0)
    made_up = ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(20_000)]
    for number in range(size):
        text, quads = "", []
        for sentence in chance.sample(sentences, length):
            words = sentence.text
            labels: list[Quad] = [{**quad, "score": chance.random()} for quad in sentence.quads or []]
            for quad in labels:
                if (aspect := quad["aspect"]) and chance.random() < 1 / 3:
                    quad["aspect"] = longer = f"{chance.choice(made_up)} {aspect}"
                    words = words.replace(aspect, longer, 1)
            for quad in labels:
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


def children_time() -> float:
    return os.times().children_user + os.times().children_system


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
    parser.add_argument("--earlier", type=Path, help="a checkout of another commit, to time on the first size")
    args = parser.parse_args()
    flags = ["--date", "Date", "--rating", "Stars", "--by", "Shop", "--by", "Via"]
    with TemporaryDirectory() as folder:
        source, page = Path(folder, "opinions.jsonl"), Path(folder, "report.html")
        for size in args.sizes:
            write_records(predictions(size, args.sentences), source)
            before = children_time()
            _, memory = dimasqp("report", source, "-o", page, *flags)
            seconds = children_time() - before
            print(f"{size} reviews: {seconds:.0f} s of CPU, {memory:.2f} GB, page {page.stat().st_size / 1e6:.1f} MB")
            print(time_page(page), flush=True)
            if args.earlier and size == args.sizes[0]:
                before = children_time()
                with chdir(args.earlier):  # `python -m` looks there first
                    dimasqp("report", source, "-o", page, *flags)
                print(f"{args.earlier}: {(children_time() - before) / seconds:.1f} times as long", flush=True)


if __name__ == "__main__":
    main()
