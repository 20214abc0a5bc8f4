import csv
import json
import random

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
    """Run the command on rows, and return its exit status. It writes report.html, table.csv and figures.json."""

    def run(rows, *flags):
        source = tmp_path / "opinions.jsonl"
        source.write_text("".join(json.dumps(row) + "\n" for row in rows))
        outputs = ["-o", str(tmp_path / "report.html"), "--csv", str(tmp_path / "table.csv")]
        return main(["report", str(source), *outputs, "--json", str(tmp_path / "figures.json"), *flags])

    return run


@pytest.fixture
def table(report, tmp_path):
    def read(rows, *flags):
        assert report(rows, *flags) == 0
        with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))

    return read


@pytest.fixture
def figures(report, tmp_path):
    def read(rows, *flags):
        assert report(rows, *flags) == 0
        return json.loads((tmp_path / "figures.json").read_text(encoding="utf-8"))

    return read


@pytest.fixture
def hotels(review):
    """400 reviews with a story: wifi fails from July, Harbour is dirty, and rude staff cost two stars."""
    chance, rows = random.Random(0), []
    for number in range(400):
        month, shop = 1 + number * 12 // 400, chance.choice(["Harbour", "Hill", "Park", "Station"])
        wifi, staff = chance.choice(["wifi", "wifi", "Wi-Fi", "internet"]), "reception staff and night porters"
        possible = [
            (0.3 if month > 6 else 0.03, (wifi, "facilities", chance.choice(["slow", "very slow"]), "3.00#5.50")),
            (0.08, ("lift", "facilities", "broken", "3.10#5.60")),
            (0.5 if shop == "Harbour" else 0.05, ("bathroom", "cleanliness", "dirty", "2.80#6.10")),
            (0.15, ("porter", staff, "rude", "1.50#8.00")),
            (0.05, ("NULL", "other", chance.choice(["never rang back", "didn't call back"]), "2.90#6.00")),
            (0.5, ("breakfast", "food", "lovely", "7.50#6.00")),
            (0.1, ("view", "location", "okay", "5.00#4.00")),
        ]
        opinions = [opinion for share, opinion in possible if chance.random() < share]
        text = " ".join(f"{aspect.replace('NULL', 'They')} {opinion}." for aspect, _, opinion, _ in opinions)
        stars = chance.choice([4, 5]) - 2 * ("rude" in text)
        fields = {"Shop": shop, "Trip": chance.choice(["Work", "Family"])}
        fields["Date"] = "" if number % 50 == 0 else f"{1 + number % 28}.{month}.2026"
        fields["Stars"] = "n/a" if number % 40 == 1 else stars
        rows.append(review(text, *opinions, id=f"r{number}", **fields))
    return rows


# A theme's category, valence, usual share, and wordings, from the most typical to the least.
BANK = {
    "cannot log in": ("access", 2, 0.2, ["locked out", "rejects my password", "didn’t let me in", "never signs in"]),
    "transfers are slow": ("payments", 3, 0.12, ["takes days", "is still pending", "crawls", "stalls"]),
    "hidden fees": ("other", 3, 0.3, ["charges extra", "adds a fee", "bills twice", "costs a café visit"]),
    "card was frozen": ("payments", 2, 0.02, ["froze my card", "blocked the card", "stopped my card", "declines"]),
    "plain disliking": ("overall", 1, 0.4, ["is awful"]),
    "quick replies": ("support", 8, 0.3, ["answers at once", "replies in minutes", "is prompt", "rang back"]),
    "thanks": ("support", 8, 0.1, ["thank you"]),
    None: ("other", 3, 0.1, ["smells odd"]),
}


@pytest.fixture
def bank(review):
    """600 themed reviews of six months. In June cards are frozen, which costs five points, and one theme is new."""
    chance, rows = random.Random(1), []
    for number in range(600):
        month = 1 + number // 100
        themes = [name for name, (_, _, share, _) in BANK.items() if chance.random() < share]
        if month == 6:
            themes += ["card was frozen"] * (number % 4 == 0) + ["old phones dropped"] * (number % 10 == 1)
        opinions, filings, sentences = [], [], []
        for theme in dict.fromkeys(themes):
            category, valence, _, wordings = BANK.get(
                theme, ("access", 2, 0, ["needs a newer phone", "will not install"])
            )
            words = chance.choice(wordings)
            sentences.append(
                f"The bank {words}, {chance.choice(['as it happens', 'yet again this week', 'I must say'])}."
            )
            opinions.append(("NULL", category, words, f"{valence}#6"))
            filing = {"Theme": theme, "Fit": 1 - wordings.index(words) / 10, "Hidden": theme == "thanks"}
            filings.append(filing if theme else {})
        score = chance.choice([8, 9, 10, 10]) - 5 * ("card was frozen" in themes) - 2 * ("hidden fees" in themes)
        fields = {"Date": f"2026-{month:02}-{1 + number % 28:02}", "Score": score, "App": chance.choice(["iOS", "Web"])}
        rows.append(review(" ".join(sentences), *opinions, id=f"b{number}", Note=f"note {number}", **fields))
        for quad, filing in zip(rows[-1]["Quadruplet"], filings, strict=True):
            quad |= filing
    return rows


@pytest.fixture
def bank_flags():
    return ["--date", "Date", "--rating", "Score", "--by", "App"]


@pytest.fixture
def all_flags():
    return ["--date", "Date", "--rating", "Stars", "--by", "Shop", "--by", "Trip"]


@pytest.fixture
def open_report(browser, report, tmp_path):
    """Open the report on rows. The test fails if the page makes a request, logs an error or opens a dialog."""
    page, faults = browser.new_page(offline=True), []
    url = (tmp_path / "report.html").as_uri()
    page.on("request", lambda request: request.url.startswith((url, "blob:", "about:")) or faults.append(request.url))
    page.on("console", lambda message: message.type != "error" or faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))

    def open_page(rows, *flags):
        assert report(rows, *flags) == 0
        page.goto("about:blank")
        page.goto(url)
        page.wait_for_selector("main[aria-busy=false]")
        return page

    yield open_page
    page.close()
    assert faults == []
