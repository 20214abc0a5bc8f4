"""The report on a file whose opinions come with themes."""

import json

import pytest

from dimasqp.data import read_records
from dimasqp.report.analysis import build_analysis
from dimasqp.report.figures.quotes import quote_text
from dimasqp.report.options import Findings, ReportOptions


def quads_of(rows):
    return [quad for row in rows for quad in row["Quadruplet"]]


def test_themes_have_three_typical_quotations_from_different_reviews(figures, bank):
    theme = next(theme for theme in figures(bank)["themes"] if theme["name"] == "cannot log in")
    texts = {row["ID"]: row["Text"] for row in bank}
    assert len({quote["id"] for quote in theme["quotes"]}) == len(set(map(quote_text, theme["quotes"]))) == 3
    assert all(quote_text(quote).strip("… ") in texts[quote["id"]] for quote in theme["quotes"])
    assert "locked out" in quote_text(theme["quotes"][0])


def test_verdicts_are_in_no_headline_and_hidden_opinions_in_no_figure(figures, bank, bank_flags):
    found = figures(bank, *bank_flags)
    assert found["themes"][0]["name"] == "plain disliking"
    views = [found, *(group["view"] for group in found["by"][0]["groups"])]
    said = " ".join(answer["text"] for view in views for answer in view["answers"])
    assert "plain disliking" not in said and "overall" not in said
    assert "The commonest problems:\nhidden fees" in said
    assert "The commonest categories: “other”, which fits no category" in said
    assert '"thanks"' not in json.dumps(found)
    assert found["left_out"]["hidden"] == sum(quad.get("Hidden", False) for quad in quads_of(bank)) > 0
    praise = next(side for side in found["sides"] if side["side"] == "praise")
    assert praise["reviews"] == sum(quad.get("Theme") == "quick replies" for quad in quads_of(bank))


def test_leftovers_are_counted(figures, bank):
    found = figures(bank)
    [left_over] = found["left_over"]
    assert left_over["reviews"] == sum("Theme" not in quad for quad in quads_of(bank))
    assert "hold a complaint that fits no theme" in found["answers"][0]["text"]
    assert "(left over)" not in [theme["name"] for theme in found["themes"]]


@pytest.fixture
def records(bank, tmp_path):
    (tmp_path / "bank.jsonl").write_text("".join(json.dumps(row) + "\n" for row in bank))
    return list(read_records(tmp_path / "bank.jsonl"))


def test_the_page_says_what_the_users_list_lacks(records, tmp_path):
    lacking, proposed = {("complaint", "hidden fees")}, {("complaint", "old phones dropped")}
    findings = Findings(proposed, lacking, fits_badly=True, codebook="my.codebook.yaml", corrections="It gained 0.1.")
    build_analysis(records, ReportOptions(), "bank", findings).save(tmp_path / "r.html")
    body = (tmp_path / "r.html").read_text(encoding="utf-8").partition("<script")[0]
    for words in (
        "fits these reviews badly",
        "fits: hidden fees",
        "themes: old phones dropped",
        "my.codebook",
        "gained",
    ):
        assert words in body


def test_the_frames_hold_the_rows_and_agree_with_the_figures(records, bank):
    before = repr(records)
    analysis = build_analysis(records, ReportOptions(date="Date", rating="Score"), "bank")
    assert repr(records) == before
    assert analysis.reviews["Note"].tolist() == [row["Fields"]["Note"] for row in bank]
    for theme in analysis.themes.itertuples():
        expected = [any(quad.get("Theme") == theme.name for quad in row["Quadruplet"]) for row in bank]
        assert analysis.reviews[f"{theme.side}: {theme.name}"].tolist() == expected
        assert theme.reviews == sum(expected)
    shown = [(row["ID"], quad) for row in bank for quad in row["Quadruplet"] if not quad.get("Hidden")]
    opinions = analysis.opinions[["id", "opinion", "category", "theme"]].fillna("").to_numpy().tolist()
    assert opinions == [[id_, quad["Opinion"], quad["Category"], quad.get("Theme", "")] for id_, quad in shown]


def test_a_notebook_shows_the_page(records, browser):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(build_analysis(records, ReportOptions(by="App"), "bank")._repr_html_())
        frame = page.frame_locator("iframe")
        frame.locator("main[aria-busy=false]").wait_for()
        frame.locator("#group").select_option(label="Web")
        frame.locator("#scope:has-text('Web')").wait_for()
        frame.locator("#complaint .row .line").first.click()
        assert frame.locator("article").first.inner_text().startswith("The bank")
