"""The latest period, the alerts, and what moved the rating."""

import numpy as np
import pytest
from python_calamine import CalamineWorkbook
from scipy import stats

from dimasqp.report.figures.alerts import WANDERING, spike_p
from dimasqp.report.figures.statistics import promoter_interval
from tests.report.simulation import alert_rate, report, simulate_months


def having(rows, theme, *months):
    rows = [row for row in rows if not months or int(row["Fields"]["Date"][5:7]) in months]
    return [any(quad.get("Theme") == theme for quad in row["Quadruplet"]) for row in rows]


def test_a_spike_and_a_new_theme_are_named(figures, bank, bank_flags):
    found = figures(bank, *bank_flags)
    assert found["alerts"] == [
        {
            "kind": kind,
            "name": name,
            "side": "complaint",
            "period": "2026-06",
            "reviews": sum(having(bank, name, 6)),
            "share": pytest.approx(np.mean(having(bank, name, 6))),
            "usual": pytest.approx(np.mean(having(bank, name, 1, 2, 3, 4, 5))),
        }
        for kind, name in (("spike", "card was frozen"), ("new", "old phones dropped"))
    ]
    first = min(found["answers"], key=lambda answer: answer["place"])
    assert first["question"] == "What is new in Jun 2026?"
    assert first["text"].startswith("Spike: card was frozen") and "\nNew: old phones dropped" in first["text"]
    assert all(quote["id"] >= "b500" for alert in found["recent"]["alerts"] for quote in alert["quotes"])


def test_any_two_spans_are_compared(figures, bank):
    found = figures(bank, "--date", "Date", "--period", "2026-Q1", "--against", "2026-05..2026-06")
    frozen = next(theme for theme in found["themes"] if theme["name"] == "card was frozen")
    now, against = (np.mean(having(bank, "card was frozen", *months)) for months in ((1, 2, 3), (5, 6)))
    assert (frozen["latest"]["share"], frozen["latest"]["usual"]) == pytest.approx((now, against), abs=1e-6)
    assert frozen["trend"]["change"] == pytest.approx(now - against, abs=1e-6)
    assert found["alerts"] == []
    assert [alert["period"] for alert in figures(bank, "--date", "Date", "--period", "2026-06")["alerts"]] == [
        "2026-06"
    ] * 2


def test_a_period_without_reviews_is_refused(report, bank, capsys):
    assert report(bank, "--date", "Date", "--period", "2025") == 2
    assert "dated from 2026-01-01 to 2026-06-28" in capsys.readouterr().err


def test_the_first_days_of_a_month_do_not_displace_the_last_whole_one(figures, bank, review):
    found = figures([*bank, *(review("Fine.", id=f"j{n}", Date="2026-07-02") for n in range(6))], "--date", "Date")
    assert (found["recent"]["period"]["name"], len(found["alerts"])) == ("2026-06", 2)
    assert "Jul 2026 has only 6 reviews so far" in found["answers"][5]["text"]


def test_a_part_finished_month_is_said_to_be_so():
    assert "up to 20 Jan 2026" in report(simulate_months(0, days=20))["answers"][5]["text"]


def test_themes_account_for_the_change_of_the_rating(figures, bank, bank_flags):
    found = figures(bank, *bank_flags)
    moved, scores = found["recent"]["rating"], np.array([row["Fields"]["Score"] for row in bank])
    assert moved["change"] == pytest.approx(scores[500:].mean() - scores[:500].mean(), abs=1e-6)
    frozen = np.array(having(bank, "card was frozen"))
    assert moved["parts"][0]["name"] == "card was frozen"
    assert moved["parts"][0]["part"] == pytest.approx(-5 * (frozen[500:].mean() - frozen[:500].mean()), rel=0.1)
    assert sum(part["part"] for part in moved["parts"]) + moved["rest"] == pytest.approx(moved["change"], abs=1e-5)
    assert "accounts for most: more complaints about card was frozen" in found["answers"][5]["text"]


def test_the_net_promoter_score(figures, bank):
    found = figures(bank, "--rating", "Score", "--nps")
    points = np.array([100 * (row["Fields"]["Score"] > 8) - 100 * (row["Fields"]["Score"] < 7) for row in bank])
    nps, margin = found["rating"]["nps"], 1.96 * stats.sem(points)
    assert nps["score"] == pytest.approx(points.mean(), abs=1e-6)
    assert (nps["low"], nps["high"]) == pytest.approx((points.mean() - margin, points.mean() + margin), abs=0.3)
    frozen = np.array(having(bank, "card was frozen"))
    cost = next(theme["impact"]["stars"] for theme in found["themes"] if theme["name"] == "card was frozen")
    assert cost == pytest.approx(points[frozen].mean() - points[~frozen].mean(), rel=0.1)
    assert "points off the score" in found["answers"][3]["text"]


def test_five_stars_are_no_net_promoter_score(report, hotels, capsys):
    assert report(hotels, "--rating", "Stars", "--nps") == 2
    assert "0 to 10" in capsys.readouterr().err


def test_the_scores_interval_holds_the_truth_in_small_samples():
    samples = np.random.default_rng(0).multinomial(25, [0.7, 0.2, 0.1], size=400)
    assert 0.92 < np.mean([low <= 60 <= high for low, high in (promoter_interval(*each) for each in samples)]) < 0.99


@pytest.mark.parametrize(
    ("count", "size", "usual", "usual_size"), [(9, 36, 0, 36), (17, 170, 40, 2000), (5, 50, 9, 90)]
)
def test_without_wandering_the_test_is_fishers(count, size, usual, usual_size):
    p = spike_p(np.array([count]), size, np.array([[usual]]), np.array([[usual_size]]), WANDERING[None] == 0)
    fisher = stats.fisher_exact([[count, size - count], [usual, usual_size - usual]], alternative="greater")
    assert p == pytest.approx([fisher.pvalue], rel=1e-4)


def test_a_planted_spike_is_flagged_and_noise_is_not():
    assert alert_rate("2% to 10% in the last month", runs=20) >= 0.8
    assert alert_rate("nothing planted", runs=20) <= 0.05


@pytest.fixture
def incident(bank):
    """In June, some who cannot log in have one cause, which has no theme of its own."""
    rows = [row for row in bank if not {"old phones dropped"} & {quad.get("Theme") for quad in row["Quadruplet"]}]
    for row in [row for row in rows if "card was frozen" not in str(row)][-45::3]:
        row["Text"] += " My Zentab tablet is refused."
        quad = {"Aspect": "Zentab tablet", "Category": "access", "Opinion": "refused", "VA": "2#6"}
        row["Quadruplet"].append(quad | {"Theme": "cannot log in"})
    return rows


def test_an_incident_inside_a_theme_is_found_by_its_words(figures, open_report, incident):
    found = figures(incident, "--date", "Date")
    [alert] = [alert for alert in found["alerts"] if alert["name"] not in ("card was frozen", "cannot log in")]
    assert [alert[key] for key in ("kind", "name", "reviews", "usual")] == ["new", "Zentab tablet refused", 15, 0]
    page = open_report(incident, "--date", "Date")
    page.click("#answers .figure:has-text('Zentab')")
    page.wait_for_selector("article")
    assert ["Zentab" in text for text in page.locator("article").all_inner_texts()] == [True] * 15


def test_the_workbook_marks_the_reviews_behind_such_an_alert(figures, incident, tmp_path):
    figures(incident, "--date", "Date", "--workbook", str(tmp_path / "coded.xlsx"))
    book = CalamineWorkbook.from_path(str(tmp_path / "coded.xlsx"))
    columns = {
        name: cells
        for name, *cells in zip(*book.get_sheet_by_name("Reviews", load_merged_cells=False).to_python(), strict=True)
    }
    assert columns["alert: Zentab tablet refused"] == ["Zentab" in row["Text"] for row in incident]
