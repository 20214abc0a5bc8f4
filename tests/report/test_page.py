import csv
import json
import random
import re
import shutil
import subprocess

import pytest

from dimasqp.report import page as page_module

expect = pytest.importorskip("playwright.sync_api").expect

HOSTILE = [
    "</script><script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "<!--<script> {{ 7 * 7 }} &amp; %{x} $x$",
    '<a href="other.html">link</a>',
    "=1+1",
    "__proto__",
]


@pytest.fixture
def page(open_report, hotels, all_flags):
    return open_report(hotels, *all_flags)


def names(page, side):
    return page.locator(f"#{side} strong").all_text_contents()


def read(page, selector):
    page.locator(selector).first.click()
    page.wait_for_selector("article")


def saved_rows(page):
    with page.expect_download() as download:
        page.click("#download")
    with download.value.path().open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_page_shows_the_figures_of_the_json(page, tmp_path):
    figures = json.loads((tmp_path / "figures.json").read_text(encoding="utf-8"))
    shown = page.locator("#answers dd > p").all_text_contents()
    in_order = sorted(figures["answers"], key=lambda answer: answer["place"])
    assert shown == [line for answer in in_order for line in answer["text"].splitlines()]
    complaints = [topic for topic in figures["topics"] if topic["side"] == "complaint"]
    assert names(page, "complaint") == [topic["name"] for topic in complaints]
    assert page.locator("#complaint .count").all_text_contents() == [str(topic["reviews"]) for topic in complaints]
    shares = [float(text.rstrip("%")) for text in page.locator("#complaint .share").all_text_contents()]
    assert shares == pytest.approx([100 * topic["share"] for topic in complaints], abs=0.0501)
    assert page.locator("#trends .real h4 .figure").all_text_contents() == ["facilities", "wifi", "Any complaint"]
    assert "Harbour" in page.inner_text("tr:has(td.higher)")
    assert "a model may have made them" in page.inner_text("#provenance")


@pytest.mark.parametrize("address", ["", "kind=themes", "kind=topics&group=0,1"])
def test_every_figure_opens_as_many_reviews_as_it_counts(page, address):
    page.evaluate("(address) => { location.hash = address; show(); }", address)
    check_every_figure(page)


def check_every_figure(page):
    opened = page.evaluate("""async () => {
        const results = [];
        for (const figure of document.querySelectorAll("[data-reviews]")) {
            await figure.onclick();
            results.push([figure.dataset.reviews, document.querySelector("#reader-count").textContent]);
        }
        return results;
    }""")
    assert len(opened) > 100
    assert [f"{count} review{'s' * (count != '1')}" for count, _ in opened] == [said for _, said in opened]


def test_reviews_can_be_searched_and_saved(page, hotels):
    read(page, "#complaint .themes .figure:has-text('internet')")
    page.locator("#search").press_sequentially("DIRTY internet")
    expected = {row["ID"]: row for row in hotels if "dirty" in row["Text"] and "internet" in row["Text"]}
    assert page.inner_text("#reader-count").startswith(f"{len(expected)} found in ")
    assert set(page.locator("article mark.chosen.aspect").all_text_contents()) == {"internet"}
    saved = {row["ID"]: (row["Text"], row["Shop"]) for row in saved_rows(page)}
    assert saved == {id_: (row["Text"], row["Fields"]["Shop"]) for id_, row in expected.items()}


def test_controls_and_figures_agree_after_back_and_reload(page, hotels):
    harbour = sum(row["Fields"]["Shop"] == "Harbour" for row in hotels)

    def check(group, reviews, kind):
        expect(page.locator("#totals b").first).to_have_text(f"{reviews} reviews")
        assert (page.inner_text("#group option:checked"), page.inner_text("#kind label:has(:checked)")) == (group, kind)

    page.select_option("#group", label="Harbour")
    page.click("#kind >> text=Themes")
    expect(page.locator("#complaint strong").first).to_have_text("bathroom")
    page.goto("about:blank")
    page.go_back()
    check("Harbour", harbour, "Themes")
    page.reload()
    check("Harbour", harbour, "Themes")
    page.evaluate("history.go(-2)")
    check("All reviews", 400, "Categories")


def test_the_keyboard_keeps_its_place(page):
    page.set_viewport_size({"width": 360, "height": 500})
    more = page.locator("#trends .more")
    first_new = page.locator("#trends .folded .figure").first.element_handle()
    more.press("Enter")
    assert first_new.evaluate("node => node === document.activeElement")
    expect(page.locator(":focus")).to_be_in_viewport()
    assert page.locator("#trends .folded").count() == 0
    more.press("Enter")
    expect(more).to_be_focused()
    expect(more).to_be_in_viewport()
    shop = page.locator("#places button:has-text('Hill')")
    shop.press("Enter")
    expect(page.locator("#scope")).to_have_text("· Hill")
    expect(shop).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#reader-title")).to_have_text("Hill")
    expect(page.locator("article")).to_have_count(40)
    page.locator("#more-reviews").press("Enter")
    expect(page.locator("article").nth(40)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("tr:has-text('Hill') .figure").first).to_be_focused()


CLIPPED = """() => [...document.querySelectorAll("html, section, strong, th, h4, dd, li, .wide")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1 && node.clientWidth)
    .map((node) => node.className || node.tagName)"""


@pytest.mark.parametrize("width", [360, 1280])
def test_nothing_is_cut_on_a_phone_or_a_desktop(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    assert set(page.evaluate(CLIPPED)) <= {"wide"}  # the table of groups scrolls by itself
    read(page, "#complaint .row .line")
    assert page.eval_on_selector("#reader", "node => node.scrollWidth <= node.clientWidth")


def test_print_is_whole(page):
    page.set_viewport_size({"width": 700, "height": 1000})  # the text of an A4 sheet
    assert page.locator(".folded:visible").count() == 0 < page.locator(".folded").count()
    page.emulate_media(media="print")
    assert page.locator(".folded:visible").count() == page.locator(".folded").count()
    assert page.evaluate(CLIPPED) == []
    assert page.eval_on_selector(".card:has(.plane)", "node => getComputedStyle(node).breakInside") == "avoid"


def test_the_plot_names_the_angriest_beside_their_points(open_report, review):
    common = [review("", (f"a{n}", f"common {n}", "x", f"3.{n}0#5.{n}0")) for n in range(9) for _ in range(5)]
    page = open_report([*common, *[review("Mice!", ("Mice", "pests", "x", "1.20#8.50"))] * 2])
    points = page.eval_on_selector_all(
        "#feelings .point",
        "points => points.map((p) => ['circle', 'text'].map((tag) => p.querySelector(tag).getBoundingClientRect()))",
    )
    assert len(points) >= 8
    for dot, name in points:
        assert abs(name["y"] - dot["y"]) < 60 and max(name["left"] - dot["right"], dot["left"] - name["right"]) < 30
    read(page, "#feelings .point:has-text('pests') text")
    assert page.locator("article mark").all_text_contents() == ["Mice", "Mice"]


def test_hostile_text_stays_text(open_report, review):
    rows = [review(f"{bad} is bad", (bad, bad, bad, "2.00#6.00"), id=bad, **{HOSTILE[1]: bad}) for bad in HOSTILE]
    page = open_report([*rows, {"ID": "x", "Error": HOSTILE[0]}], "--by", HOSTILE[1], "--title", HOSTILE[0])
    assert sorted(names(page, "complaint")) == sorted(HOSTILE)
    assert set(page.locator("#group option").all_text_contents()) > set(HOSTILE)
    assert HOSTILE[0] in page.inner_text("#failed") and page.inner_text("h1") == HOSTILE[0]
    read(page, "#totals .figure")
    assert page.locator("article mark").all_text_contents() == HOSTILE
    assert [row["ID"] for row in saved_rows(page)] == [re.sub("^=", "'=", bad) for bad in HOSTILE]
    assert (page.locator("img, a").count(), page.locator("script").count()) == (0, 5)


@pytest.mark.parametrize("separator", ",;\t")
def test_saved_text_is_no_formula_whichever_separator_opens_it(open_report, review, separator):
    texts = ["cold;=3+4;never again", 'cold; "=3+4', "cold\t@SUM(1)", "cold\n+3+4", " -3+4", "cold; no formula"]
    page = open_report([review(text, ("NULL", "food", text, "2#6")) for text in texts])
    read(page, "#totals .figure")
    assert [re.sub("^'|\u200b", "", row["Text"]) for row in saved_rows(page)] == texts
    with page.expect_download() as download:
        page.click("#download")
    with download.value.path().open(encoding="utf-8-sig", newline="") as stream:
        cells = [cell for row in csv.reader(stream, delimiter=separator) for cell in row]
    assert [cell for cell in cells if re.match(r'[\s"]*[=+@-]', cell)] == []


def test_advice_can_be_pasted_into_a_shell(open_report, figures, review, capsys):
    text = "The soup's cold \x1b]0;TITLE\x07 and the $5 voucher $(echo RAN) was `useless`!"
    rows = [review(text, ("soup", "food", "cold", "2#6"), id=number) for number in range(10)]
    advice = open_report(rows).text_content("#repeated code")
    assert f"add {advice}\n" in capsys.readouterr().err
    assert advice.isprintable()
    shell = subprocess.run(["sh", "-c", f"printf '%s\\n' {advice}"], capture_output=True, text=True, check=True)
    assert figures(rows, *shell.stdout.splitlines())["left_out"]["ignored"] == 10


def test_reviews_are_whole_and_highlights_survive_emoji(open_report, review):
    text = "😡 𝒽m \ud83d " * 5000 + "The Wi-Fi 😡 " + "really " * 500 + "isn't stable"
    page = open_report([review(text, ("Wi-Fi 😡", "NETWORK", "isn't stable", "2.00#7.00"))])
    assert len(page.inner_text("blockquote")) < 400
    read(page, "#complaint .row .line")
    assert page.locator("article mark").all_text_contents() == ["Wi-Fi 😡", "isn't stable"]
    assert page.text_content("article p") == text.replace("\ud83d", "?")


def test_a_placeholder_is_named_and_a_month_stays_a_month(open_report, review):
    rows = [review("N/A", ("NULL", "other", "N/A", "4#5"), Date=month) for month in ["May 2022", "June 2022"] * 6]
    page = open_report(rows, "--date", "Date")
    assert "“N/A” (12)" in page.inner_text("#repeated")
    read(page, "#totals .figure")
    assert page.locator("article .note").first.inner_text() == "2022-06 · ID 1"


def test_no_sentiment_is_invented(open_report):
    row = {"Text": "Dim bulb.", "Quadruplet": [{"Aspect": "bulb", "AspectSpan": [4, 8]}]}
    page = open_report([row])
    assert "No valence or polarity" in page.inner_text("#answers")
    assert names(page, "unrated") == ["bulb"]
    row["Quadruplet"][0] |= {"Polarity": "negative", "Score": 0.9}
    page = open_report([row])
    assert names(page, "complaint") == ["bulb"]
    assert page.is_hidden("#feelings")
    assert "A model read the reviews" in page.inner_text("#provenance")


def test_without_scripts_the_summary_is_still_there(browser, report, hotels, all_flags, tmp_path):
    assert report(hotels, *all_flags) == 0
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "report.html").as_uri())
        assert "Harbour stands out" in page.inner_text("body")


def test_a_file_of_failed_rows_says_so(open_report):
    page = open_report([{"ID": "9", "Error": "too long"}], "--by", "Shop", "--date", "Day", "--rating", "Stars")
    assert page.inner_text("#failed").endswith(": 1. The first is ID 9: too long")


def test_a_sample_says_so_and_keeps_rare_topics(open_report, review, monkeypatch, tmp_path):
    monkeypatch.setattr(page_module, "ROOM", 60_000)
    noise = random.Random(0)
    rows = [review(noise.randbytes(500).hex(), ("tea", "drinks", "weak", "3#5")) for _ in range(500)]
    page = open_report([*rows, review("Mice!", ("Mice", "pests", "x", "1#8"))])
    assert (tmp_path / "report.html").stat().st_size < 200_000
    assert "counts all 501 reviews" in page.inner_text("#sample")
    read(page, "#complaint .row .line")
    assert re.fullmatch(r"A sample of \d+ of the 500 reviews", page.inner_text("#reader-count"))
    assert "--workbook" in page.inner_text("#partial")
    page.click("#close")
    read(page, "#complaint .line:has-text('pests')")
    assert page.inner_text("#reader-count") == "1 review"


def test_a_thousand_groups_are_all_there(open_report, review):
    page = open_report([review("", (f"dish {n}", "FOOD", "cold", "2#6"), Shop=n) for n in range(1100)], "--by", "Shop")
    assert page.locator("#group option").count() == 1101
    page.select_option("#group", label="1099")
    expect(page.locator("#brief")).to_be_visible()
    assert page.locator("#complaint .share").all_text_contents() == ["100.0%"]


@pytest.fixture
def themed(open_report, bank, bank_flags):
    return open_report(bank, *bank_flags, "--nps")


def test_what_is_new_and_the_themes_lead(themed):
    assert themed.locator("#answers dt").first.inner_text() == "What is new in Jun 2026?"
    assert names(themed, "complaint")[:3] == ["hidden fees", "cannot log in", "transfers are slow"]
    assert themed.locator("#complaint .row").first.locator("blockquote").count() == 3
    assert themed.inner_text("main").count("plain disliking") == 1
    assert "Left over" in themed.inner_text("#complaint")
    assert themed.locator(".alert h4").all_inner_texts() == ["spike card was frozen", "new old phones dropped"]
    check_every_figure(themed)
    themed.set_viewport_size({"width": 360, "height": 700})
    assert set(themed.evaluate(CLIPPED)) <= {"wide"}


def test_filters_narrow_together_and_name_the_saved_file(themed, bank):
    themed.set_viewport_size({"width": 360, "height": 700})
    read(themed, "#browse")
    for name, choice in {"topic": "hidden fees", "group0": "Web", "period": "Jun 2026", "rating": "7 or less"}.items():
        themed.select_option(f"#by-{name}", label=choice)
    expected = {
        row["ID"]: [row["ID"], row["Text"], *map(str, row["Fields"].values())]
        for row in bank[500:]
        if row["Fields"]["App"] == "Web" and row["Fields"]["Score"] <= 7 and "hidden fees" in str(row["Quadruplet"])
    }
    assert themed.inner_text("#reader-count") == f"{len(expected)} reviews"
    assert {row["ID"]: list(row.values())[:-1] for row in saved_rows(themed)} == expected
    with themed.expect_download() as download:
        themed.click("#download")
    assert download.value.suggested_filename.startswith("reviews-complaints-hidden-fees-web-jun-2026-rated")
    assert themed.eval_on_selector("#reader", "node => node.scrollWidth <= node.clientWidth")


def test_a_saved_row_is_as_it_came_but_for_contacts(open_report, review):
    fields = {"Date": "April 2026", "Stars": "4/5", "Author": "ann@example.com", "Opinions": "mine"}
    page = open_report([review("Fine.", **fields)], "--date", "Date", "--rating", "Stars")
    read(page, "#browse")
    [row] = saved_rows(page)
    assert [row[name] for name in ("Date", "Stars", "Author", "input_Opinions")] == [
        "April 2026",
        "4/5",
        "•" * 15,
        "mine",
    ]


def test_search_ignores_accents_and_apostrophes_and_takes_phrases(open_report, review):
    texts = ["It didn’t work", "La habitación", "A very\nsmall room", "Small but very clean"]
    page = open_report([review(text, id=str(number)) for number, text in enumerate(texts)])
    read(page, "#browse")
    for typed, found in {
        "didn't": [0],
        "HABITACION": [1],
        '"very small"': [2],
        "very small": [2, 3],
        "“but very": [3],
    }.items():
        page.fill("#search", typed)
        assert page.locator("article > p:first-child").all_text_contents() == [texts[number] for number in found]


def test_back_closes_the_reader_and_no_more(themed):
    themed.select_option("#group", label="Web")
    expect(themed.locator("#scope")).to_have_text("· Web")
    read(themed, "#impact .figure")
    scrolled = themed.evaluate("scrollY")
    themed.evaluate("history.back()")
    expect(themed.locator("#reader")).to_be_hidden()
    expect(themed.locator("#impact .figure").first).to_be_focused()
    assert (themed.inner_text("#scope").strip(), themed.evaluate("scrollY")) == ("· Web", scrolled)
    read(themed, "#impact .figure")
    themed.keyboard.press("Escape")
    themed.wait_for_function("() => !history.state")
    themed.evaluate("history.back()")
    expect(themed.locator("#scope")).to_have_text("")


def test_few_tab_stops_reach_every_figure(themed):
    stops = themed.evaluate("""() => [...document.querySelectorAll("body *")]
        .filter((node) => node.tabIndex >= 0 && node.getClientRects().length).length""")
    assert stops < 70 < themed.locator("[data-reviews]:visible").count() / 2
    themed.keyboard.press("Tab")
    expect(themed.locator("#skip button").first).to_be_focused()
    themed.locator("#skip button:has-text('Latest')").press("Enter")
    for key in ("Tab", "Tab", "Tab", "End", "Enter"):
        themed.keyboard.press(key)
    expect(themed.locator("#reader-title")).to_have_text("Complaints · card was frozen · Jun 2026")


def sheets_of(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("put poppler's pdftotext on PATH to run this test")
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, text=True, check=True).stdout
    return [" ".join(sheet.split()) for sheet in text.split("\f")]


def test_chromium_prints_a_summary_and_then_the_whole_report(browser, report, bank, bank_flags, tmp_path):
    assert report(bank, *bank_flags) == 0
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", f"--user-data-dir={tmp_path / 'profile'}"]
    command = ["chromium", *flags, f"--print-to-pdf={tmp_path / 'r.pdf'}", (tmp_path / "report.html").as_uri()]
    subprocess.run(command, check=True, capture_output=True)
    first, second, *rest = sheets_of(tmp_path / "r.pdf")
    for words in ("Spike: card was frozen", "cannot log in", "locked out", "off the average", "before you act on it"):
        assert words in first
    assert "What people complain about" in second and "What people complain about" not in first
    assert "complaints by App" in " ".join(rest)


def test_with_the_reader_open_its_reviews_are_printed(themed, tmp_path):
    read(themed, "#complaint .row .line")
    count = int(themed.inner_text("#reader-count").split()[0])
    themed.pdf(path=tmp_path / "r.pdf")
    printed = " ".join(sheets_of(tmp_path / "r.pdf"))
    assert len(set(re.findall(r"ID b\d+", printed))) == count > 40
    assert "What is new" not in printed
