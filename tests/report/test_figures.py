"""The figures of --json, against counts made here from the rows."""

from collections import Counter
from datetime import datetime

import numpy as np
import pytest

from dimasqp.report import figures as figures_module

THEMES = {"Wi-Fi": "wifi"}


def side(quad):
    valence = float(quad["VA"].split("#")[0])
    return "complaint" if valence < 4.5 else "praise" if valence > 5.5 else "neutral"


def names(quad):
    theme = f"“{quad['Opinion']}”" if quad["Aspect"] == "NULL" else THEMES.get(quad["Aspect"], quad["Aspect"])
    return {"side": side(quad), "category": quad["Category"], "theme": theme}


def has(row, *entries):
    wanted = {"side": entries[0].get("side", "complaint")}
    wanted |= {each["kind"]: each["name"] for each in entries}
    return any(wanted.items() <= names(quad).items() for quad in row["Quadruplet"])


def check_count(figure, rows, *entries):
    count = sum(has(row, *entries) for row in rows)
    assert (figure["reviews"], figure["share"]) == (count, pytest.approx(count / len(rows), abs=1e-6))
    return count / len(rows)


def within(rows, span):
    dated = [(datetime.strptime(row["Fields"]["Date"], "%d.%m.%Y"), row) for row in rows if row["Fields"]["Date"]]
    found = [row for day, row in dated if span["first"] <= day.date().isoformat() <= span["last"]]
    assert len(found) == span["reviews"]
    return found


def check_view(view, rows):
    time = view["time"]
    assert view["reviews"] == len(rows)
    assert view["found"]["topics"] == Counter(topic["side"] for topic in view["topics"])
    assert view["silent"]["reviews"] == sum(not row["Quadruplet"] for row in rows)
    dated = sum(period["reviews"] for period in time["periods"])
    assert dated == time["earlier"]["reviews"] + time["later"]["reviews"] == len(rows) - time["undated"]
    assert abs(time["earlier"]["reviews"] - time["later"]["reviews"]) <= 4
    for entry in view["sides"] + view["topics"] + view["themes"]:
        check_count(entry, rows, entry)
        for theme in entry.get("themes", []):
            check_count(theme, rows, entry, theme)
        trend = entry["trend"]
        earlier, later = (check_count(trend[half], within(rows, time[half]), entry) for half in ("earlier", "later"))
        assert trend["change"] == pytest.approx(later - earlier, abs=1e-6)
        for point, period in zip(trend["series"] or [], time["periods"], strict=False):
            check_count(point, within(rows, period), entry)


def test_every_count_agrees_with_the_rows(figures, hotels, all_flags):
    found = figures(hotels, *all_flags)
    assert len(found["topics"]) == 6
    check_view(found, hotels)
    for by in found["by"]:
        assert sum(group["reviews"] for group in by["groups"]) == len(hotels)
        for group in by["groups"]:
            inside = [row for row in hotels if row["Fields"][by["column"]] == group["name"]]
            outside = [row for row in hotels if row["Fields"][by["column"]] != group["name"]]
            check_view(group["view"], inside)
            for cell in group["cells"]:
                check_count(cell, inside, cell)
                assert cell["elsewhere"] == pytest.approx(np.mean([has(row, cell) for row in outside]), abs=1e-6)


@pytest.mark.parametrize("kind", ["topics", "themes"])
def test_stars_are_those_of_least_squares(figures, hotels, kind):
    found = figures(hotels, "--rating", "Stars")
    rated = [row for row in hotels if row["Fields"]["Stars"] != "n/a"]
    design = np.array([[*(has(row, entry) for entry in found[kind]), 1] for row in rated])
    stars = np.linalg.lstsq(design, [row["Fields"]["Stars"] for row in rated])[0]
    assert [entry["impact"]["stars"] for entry in found[kind]] == pytest.approx(stars[:-1], abs=1e-6)
    costs = [entry["impact"]["overall"] for entry in found[kind] if entry["impact"]["overall"]]
    assert costs == pytest.approx([min(stars[:-1] * design.mean(axis=0)[:-1])], abs=1e-6)


def test_the_opening_tells_the_planted_story(figures, hotels, all_flags):
    _, worse, where, cost, said, _ = (answer["text"] for answer in figures(hotels, *all_flags)["answers"])
    assert "Complaints about wifi rose" in worse
    assert where.startswith("Harbour stands out for complaints about cleanliness")
    assert where.count("stands out") == 2 and "By Trip, no group stands out" in where
    assert cost.startswith("Reviews that complain about reception staff") and "association" in cost
    assert "wifi: “" in said


def test_a_small_group_neither_tops_the_ranking_nor_is_marked(figures, review):
    bad, good = [review("", ("tea", "drinks", "x", va)) for va in ("2#6", "8#6")]
    shops = {"Three": (3, 0), "Mild": (10, 90), "Worst": (12, 0), "Bad": (50, 50)}
    rows = [row | {"Fields": {"Shop": name}} for name, (b, g) in shops.items() for row in [bad] * b + [good] * g]
    groups = figures(rows, "--by", "Shop")["by"][0]["groups"]
    assert [(group["name"], group["cells"][0]["differs"]) for group in groups] == [
        ("Worst", "higher"),
        ("Bad", "higher"),
        ("Mild", "lower"),
        ("Three", None),
    ]


def test_a_word_in_one_review_is_not_typical(figures, review):
    cold, bland, leaks, leaked = (("soup", "food", word, "2#6") for word in ("cold", "bland", "leaks", "leaked"))
    assert figures([review("", cold, cold)])["topics"][0]["opinions"] == []
    rows = [review("", cold)] * 3 + [review("", leaks), review("", leaked), review("", bland)]
    assert figures(rows)["topics"][0]["opinions"] == ["cold", "leaks"]


def test_a_wish_does_not_join_the_praise_that_it_contains(figures, review):
    rows = [review("", ("NULL", "other", "nice", "7#5"))] * 9 + [review("", ("NULL", "other", "would be nice", "4#5"))]
    assert [theme["name"] for theme in figures(rows)["themes"]] == ["“nice”", "“would be nice”"]


@pytest.mark.parametrize(
    ("dates", "unit", "earlier"),
    [
        (["May 2022", "June 2022", "June 2022"], "month", "May 2022"),
        (["2022-05-02", "2022-05-03"], "day", "2 May 2022"),
        (["2021", "2022"], "year", "2021"),
    ],
)
def test_periods_are_no_finer_than_the_dates(figures, review, dates, unit, earlier):
    time = figures([review("", Date=day) for day in dates], "--date", "Date")["time"]
    assert (time["unit"], time["earlier"]["label"]) == (unit, earlier)


def test_too_little_to_go_on_is_said(figures, review, monkeypatch):
    monkeypatch.setattr(figures_module, "FULL_VIEWS", 1)
    rows = [review("", ("tea", "drinks", "weak", "3#5"), Date="May 2022", Stars=3, Shop=shop) for shop in "AAB"]
    found = figures(rows, "--date", "Date", "--rating", "Stars", "--by", "Shop")
    assert (found["topics"][0]["trend"], found["topics"][0]["impact"]) == (None, None)
    assert "do not have two different dates" in found["answers"][1]["text"]
    assert "too few reviews to compare" in found["answers"][2]["text"]
    assert "Too few rated reviews" in found["answers"][3]["text"]
    brief = next(group["view"] for group in found["by"][0]["groups"] if group["name"] == "B")
    assert [answer["question"] for answer in brief["answers"] if answer["needs"]] == []


def test_a_placeholder_is_pointed_out_and_can_be_ignored(figures, review, capsys):
    filler, soup = "This guest left no comment about the stay.", ("soup", "food", "cold", "2#6")
    comment = ("comment", "staff", "no", "3#5")
    rows = [review(f"Cold soup, cold tea.\n\n{filler}", soup, comment)] * 12 + [review("The soup was cold.", soup)] * 8
    found = figures(rows)
    assert found["repeated"] == [{"text": filler, "reviews": 12}]
    assert [topic["reviews"] for topic in found["topics"]] == [20, 12]
    assert f"--ignore '{filler}'" in capsys.readouterr().err

    found = figures(rows, "--ignore", filler.upper().rstrip("."), "--ignore", "soup")
    assert [(topic["name"], topic["reviews"]) for topic in found["topics"]] == [("food", 20)]
    assert (found["reviews"], found["left_out"]["ignored"], found["repeated"]) == (20, 12, [])
    assert "--ignore soup matches no text" in capsys.readouterr().err


def test_a_quote_keeps_to_its_column(figures, review):
    row = review("The view\n\nThe soup was cold\n\nN/A", ("soup", "food", "cold", "2#6"))
    pieces = figures([row])["topics"][0]["quotes"][0]["pieces"]
    assert "".join(piece[0] for piece in pieces) == "The soup was cold"


def two_months(review, before, after, size=36):
    """Reviews of May and June. `before` and `after` say in how many of them each thing is complained about."""
    rows = []
    for day, counts in (("2026-05-10", before), ("2026-06-30", after)):
        things = [thing for thing, count in counts.items() for _ in range(count)]
        opinions = [[(thing, thing, "bad", "2#6")] for thing in things] + [[]] * (size - len(things))
        rows += [review("", *each, id=f"{day} {n}", Date=day) for n, each in enumerate(opinions)]
    return rows


def test_a_small_shops_rise_is_tested_and_a_smaller_one_is_said_not_to_be(figures, review):
    assert (
        "about lift rose from 0.0% to 25.0%"
        in figures(two_months(review, {}, {"lift": 9}), "--date", "Date")["answers"][1]["text"]
    )
    assert (
        "too few reviews to tell"
        in figures(two_months(review, {}, {"lift": 3}), "--date", "Date")["answers"][1]["text"]
    )


def test_the_overall_change_comes_first_and_no_riser_twice(figures, review):
    things = ["lift", "wifi", "pool", "bar", "gym"]
    rows = two_months(review, dict.fromkeys(things, 2), dict.fromkeys(things, 25), size=400)
    said = figures(rows, "--date", "Date")["answers"][1]["text"]
    assert said.startswith("Complaints of any kind rose") and "3 more rose" in said
    assert [said.count(thing) for thing in things] == [1] * 5
