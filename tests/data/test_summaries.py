"""Rows of totals, averages and units are no reviews. A review with a rating and no text is one."""

import random

import pytest

REVIEWS = ["Cold soup.", "Lovely staff.", "Waited an hour.", "Great food.", "Too pricey.", "Nice terrace."]
STARS = [1, 5, 2, 5, 3, 4]  # 20 in all, and 3.33 on average
COLUMNS = {
    "id": range(1, 7),
    "No": range(6),
    "Date": [f"2026-03-0{day}" for day in range(1, 7)],
    "Shop": ["North"] * 3 + ["South"] * 3,
    "Name": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"],
    "Stars": STARS,
    "Spend": [10.5, 200, 30, 400, 500, 60],
    "Review": REVIEWS,
}
USUAL = "Date;Shop;Stars;Review"


def table(header, extra, position):
    rows = [";".join(map(str, row)) for row in zip(*(COLUMNS[name] for name in header.split(";")), strict=True)]
    return "\n".join([header, *rows[:position], extra, *rows[position:]])


@pytest.mark.parametrize(
    ("header", "extra", "position"),
    [
        (USUAL, ";;20;\n;;3.33;", 6),
        (USUAL, ";;3,3;\n;;6;\n;;1,63;", 6),
        (USUAL, "Yhteensä;;20;\nMediaani;;3;", 6),
        (USUAL, "Médiane;;3;", 6),
        (USUAL, ";合計;20;", 6),
        (USUAL, ";;20;Razem\n;;3.333;Średnia", 6),
        (USUAL, "Total;;=SUM(C2:C7);", 6),
        (USUAL, "Exported on 2026-04-01;;;", 6),
        (USUAL, ";North;2.67;", 3),
        (USUAL, "North Ergebnis;;8;", 3),
        (USUAL, "2026-03-05;;16;", 5),
        (USUAL, "Összesen;;20;\n;;3.33;", 0),
        (USUAL, "yyyy-mm-dd;;1-5;", 0),
        (USUAL, ";;Sterne;", 0),
        (USUAL, "(date);(name);(1-5);(free text)", 0),
        (USUAL, ";;3.3;Average", 6),
        (USUAL, "Total;;;6", 6),
        (USUAL, "Total;;;6 reviews", 6),
        ("Date;Stars;Review", "Min;1;\nMax;5;\nStd dev;1.63;", 6),
        ("Review;Date;Stars", "Total;;\nTotal reviews: 6;;\nGrand Total (6 records);;", 6),
        ("Review;Stars", "Total;20\nCount;6", 6),
        ("Stars;Review", "20;\n3.33;", 6),
        ("Name;Spend;Review", ";210.5;", 2),
        ("Review;Stars", "Toplam;20\nOrtalama;3.33", 6),
        ("Review;Stars", "Total;20", 0),
        ("Name;Stars;Review", "Jumlah;20;", 6),
        ("Name;Stars;Review", "Total;20;\nMedian;3;", 6),
        ("id;Stars;Review", "Total;20;", 6),
        ("No;Name;Stars;Review", "6;Totalt;20;", 6),
        ("Name;Stars;Spend;Review", "Alle;3.3;1,200.50;", 6),
        ("Name;Spend;Review", "Alle;1.200,50 €;", 6),
    ],
)
def test_a_summary_is_passed_over_and_named(read, caplog, header, extra, position):
    assert [record.text for record in read("a.csv", table(header, extra, position))] == REVIEWS
    assert f"passed over as totals, units or notes: {position + 2}" in caplog.text


@pytest.mark.parametrize("position", [0, 2, 5, 6])
@pytest.mark.parametrize(
    ("header", "extra"),
    [
        (USUAL, "2026-03-09;North;4;"),
        (USUAL, "2026-03-09;;-99;"),
        (USUAL, "2026-03-09;Total;3;"),
        (USUAL, "unknown;North;4;"),
        (USUAL, ";North;3;"),
        (USUAL, ";;5;"),
        (USUAL, ";;3;"),
        (USUAL, ";;4.5;"),
        (USUAL, ";;3;Average"),
        (USUAL, ";;1;Total rubbish"),
        ("Stars;Review", "3;"),
        ("Stars;Review", ";Average"),
        ("Name;Stars;Review", "Zoe;n/a;"),
        ("Name;Stars;Review", "Zoe;99;"),
        ("Name;Shop;Stars;Review", "Max;;5;"),
        ("Name;Spend;Review", "Zoe;9000.25;"),
        ("id;Name;Stars;Review", "7;;3;"),
        ("id;Review", "7;"),
    ],
)
def test_a_review_without_a_text_stays(read, header, extra, position):
    assert len(read("a.csv", table(header, extra, position))) == 7


@pytest.mark.parametrize("position", [0, 2, 6])
@pytest.mark.parametrize("name", ["Gil", ""])
@pytest.mark.parametrize("text", ["Okay", "Okay stay", "Average room", "Total rubbish", "10/10", "(no comment)", "👍"])
def test_a_text_is_a_review_whatever_its_numbers(read, text, name, position):
    for number in (20, 3.33, 6, 499, "n/a"):
        assert read("a.csv", table("Name;Stars;Review", f"{name};{number};{text}", position))[position].text == text


@pytest.mark.parametrize(
    ("stars", "last", "reviews"),
    [
        ("345", ";4;Average", 3),
        ("345", ";12;Total\n;4;Average", 3),
        ("345", "Gil;4;Average", 4),
        ("345", ";4;Average\nHal;2;Too loud", 5),
        ("3434", "Gil;3.5;", 5),
    ],
)
def test_a_mean_that_could_be_a_rating_needs_another_sign(read, stars, last, reviews):
    rows = [f"{name};{star};{text}" for name, star, text in zip(COLUMNS["Name"], stars, REVIEWS, strict=False)]
    assert len(read("a.csv", "\n".join(["Name;Stars;Review", *rows, last]))) == reviews


@pytest.mark.parametrize("seed", range(6))
def test_only_the_totals_leave_a_long_table_of_bare_ratings(read, seed):
    rng = random.Random(seed)
    scale = [1, 2, 3, 4, 5] if seed % 2 else [2.5, 5.4, 7.1, 7.5, 7.9, 8.3, 10]
    rows = [[rng.choice(["Nice", ""]), rng.choice(scale)] for _ in range(1500)]
    total = sum(stars for _, stars in rows)
    lines = [f"{title},{stars},{title and 'Cold soup'}" for title, stars in rows]
    content = "\n".join(["Title,Stars,Review", *lines, f",{total:.1f},", f",{total / len(rows):.2f},"])
    assert [float(record.fields["Stars"]) for record in read("a.csv", content)] == [stars for _, stars in rows]


@pytest.mark.parametrize(
    ("extra", "reviews"),
    [
        (";Total;;26;20", 6),
        ("Total;;;26;20", 6),
        ("Total;;;;20", 6),
        (";Average;;4.33;3.33", 6),
        (";Average;;5;3", 7),
        ("7;Total;NULL;26;20", 7),
        ("7;;;;3", 7),
    ],
)
def test_a_table_of_quads_may_have_totals_too(read, extra, reviews):
    rows = [f"{i + 1};{text};NULL;{STARS[i] + 1};{STARS[i]}" for i, text in enumerate(REVIEWS)]
    assert len(read("a.csv", "\n".join(["id;text;aspect;valence;Stars", *rows, extra]))) == reviews
