import json
import os
import subprocess
import sys
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.cli import main
from dimasqp.data import Record, read_records, write_records
from dimasqp.data.sides import Cutoffs
from dimasqp.report import columns
from dimasqp.report.columns import Columns
from dimasqp.report.reviews import Reviews
from dimasqp.report.tallies import table_rows

QUADS = st.fixed_dictionaries(
    {
        "aspect": st.sampled_from(["soup", "Soup", "tea"]),
        "category": st.sampled_from("AB"),
        "valence": st.sampled_from([1, 3.25, 4.5, 5.5, 7, 9]),
        "arousal": st.integers(1, 9),
    }
)


@given(st.lists(st.tuples(st.sampled_from("xy"), st.lists(QUADS, max_size=4)), min_size=1, max_size=12))
def test_the_table_agrees_with_a_plain_count(reviews):
    expected = {}
    for number, (shop, quads) in enumerate(reviews):
        for quad in quads:
            side = "complaint" if quad["valence"] < 4.5 else "praise" if quad["valence"] > 5.5 else "neutral"
            for group in ("", shop):
                expected.setdefault((group, side, "aspect", quad["aspect"].lower()), []).append((number, quad))
                expected.setdefault((group, side, "category", quad["category"]), []).append((number, quad))
    records = (Record("same", "", quads, {"shop": shop}) for shop, quads in reviews)
    _, *rows = table_rows(Reviews(records, Cutoffs(), Columns(["shop"])))
    previous = 0
    for group, side, kind, rank, name, *figures, _ in rows:
        found = expected.pop((group, side, kind, name))
        distinct = len({number for number, _ in found})
        share = distinct / sum(group in ("", shop) for shop, _ in reviews)
        means = [mean(quad[key] for _, quad in found) for key in ("valence", "arousal")]
        assert figures == pytest.approx([distinct, share, len(found), *means], abs=0.0051)
        assert rank == 1 or distinct <= previous
        previous = distinct
    assert expected == {}


@pytest.fixture
def soup(review):
    return review("The soup was cold.", ("soup", "FOOD#QUALITY", "cold", "4.00#6.00"), Shop="North", Day="Monday")


def test_cutoffs(table, soup):
    soup["Quadruplet"][0]["Score"] = 0.6
    assert table([soup])[0]["side"] == "complaint"
    assert table([soup], "--complaint-below", "4")[0]["side"] == "neutral"
    assert table([soup], "--complaint-below", "2", "--praise_above", "3")[0]["side"] == "praise"
    assert table([soup], "--min-score", "0.7") == []


def test_missing_labels_are_named_and_not_invented(table):
    quads = [{"Aspect": "NULL", "Polarity": "negative"}, {"Category": "LIGHT", "VA": "0.00#12.00"}]
    rows = table([{"Quadruplet": quads}, {"Text": "Unseen."}, {"Error": "too long"}])
    assert [(row["side"], row["name"], row["share"], row["valence"]) for row in rows] == [
        ("complaint", "(not labelled)", "1.0", ""),
        ("complaint", "(implicit)", "1.0", ""),
        ("unrated", "LIGHT", "1.0", ""),
        ("unrated", "(not labelled)", "1.0", ""),
    ]


def test_typical_opinions_leave_out_strays(table, review):
    words = ["cold"] * 11 + ["Bland"] * 2 + ["fine"]
    rows = table([review(f"{word} soup", ("soup", "FOOD", word, "2.00#6.00")) for word in words])
    assert rows[0]["opinions"] == "cold | bland"


def test_formulas_stay_text(table, review):
    row = table([review("=1+1 @x", ("=1+1", "+A1", "@x", "2.00#6.00"), Shop="-2+3")], "--by", "Shop")[-1]
    assert (row["group"], row["name"], row["opinions"]) == ("'-2+3", "'=1+1", "'@x")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_spreadsheets_give_the_same_table(report, soup, tmp_path, ending):
    assert report([soup], "--by", "shop") == 0
    sheet, second = tmp_path / f"opinions.{ending}", tmp_path / "second.csv"
    write_records(read_records(tmp_path / "opinions.jsonl"), sheet)
    assert main(["report", str(sheet), "-o", str(tmp_path / "r.html"), "--csv", str(second), "--by", "shop"]) == 0
    assert second.read_bytes() == (tmp_path / "table.csv").read_bytes()


@pytest.mark.parametrize("typed", ["Shop Name", "shopname", " SHOP_NAME "])
def test_by_ignores_case_and_spaces_and_rows_without_the_column(table, review, soup, typed):
    soup["Fields"] = {"Shop Name": 7.0}
    assert {row["group"] for row in table([review("Ok."), soup], "--by", typed)} == {"", "7"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--by", "Town"], "are: 'Shop', 'Day', 'DAY'"),
        (["--by", "day"], "could be 'Day' or 'DAY'"),
        (["--by", "Shop"], "line 2: --by takes a column with up to 1 different values"),
        (["--complaint-below", "6"], "in that order"),
        (["--praise-above", "nan"], "from 1 to 9"),
        (["--min-score", "50"], "from 0 to 1"),
        (["--date", "Shop"], "line 1: 'North' in 'Shop' is not a date"),
        (["--rating", "Shop"], "line 1: 'North' in 'Shop' is not a rating"),
        (["--rating", "Stars"], "--rating: no column 'Stars'"),
        (["--date-order", "dmy"], "needs --date"),
        (["--rating-scale", "1-5"], "needs --rating"),
        (["--rating", "Shop", "--rating-scale", "5"], "such as 1-5"),
        (["--json", "figures.csv"], "must end in .json"),
        (["--period", "2026-01"], "--period needs --date"),
        (["--date", "Day", "--period", "2026-13"], "such as 2021-07-05"),
        (["--date", "Day", "--period", "2026-03..2026-01"], "ends before it starts"),
        (["--date", "Day", "--period", "2026-03", "--against", "2026-Q1"], "overlap"),
        (["--nps"], "--nps needs --rating"),
        (["--workbook", "coded.xls"], "must end in .xlsx"),
        (["--top", "0"], "--top must be"),
        (["-o", "reviews.xlsx"], "must end in .html"),
        (["--csv", "opinions.jsonl"], "overwrite the predictions"),
    ],
)
def test_a_mistake_is_named_and_leaves_earlier_output(report, soup, tmp_path, capsys, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(columns, "MAX_GROUPS", 1)
    (tmp_path / "report.html").write_text("earlier")
    assert report([soup, soup | {"Fields": {"Shop": "South", "Day": "a", "DAY": "b"}}], *flags) == 2
    assert message in capsys.readouterr().err
    assert (tmp_path / "report.html").read_text() == "earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["opinions.jsonl", "report.html"]


def test_every_by_is_used(table, figures, soup):
    flags = ["--by", "Shop", "--by", "day", "--by", "shop"]
    assert {row["group"] for row in table([soup], *flags)} == {"", "Shop: North", "Day: Monday"}
    assert [by["column"] for by in figures([soup], *flags)["by"]] == ["Shop", "Day"]


def test_a_rare_unreadable_value_is_named_and_counted(figures, hotels, capsys):
    hotels[7]["Fields"]["Date"] = "last week"
    assert figures(hotels, "--date", "Date")["time"]["undated"] == 8 + 1
    assert "line 8: 'last week' in 'Date' is not a date" in capsys.readouterr().err


WATCHED_COMMAND = """
import sys
events = set()
sys.addaudithook(lambda event, _: events.add(event))
from dimasqp.cli import main
assert main(sys.argv[1:]) == 0
assert not {"torch", "transformers", "huggingface_hub.file_download"} & set(sys.modules)
assert not {"socket.connect", "socket.getaddrinfo"} & events
"""


def test_a_fresh_process_gives_the_same_page_without_torch_or_a_download(report, hotels, all_flags, tmp_path):
    assert report(hotels, *all_flags) == 0
    command = [sys.executable, "-c", WATCHED_COMMAND, "report", "opinions.jsonl", "-o", "second.html", *all_flags]
    subprocess.run(command, cwd=tmp_path, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert (tmp_path / "second.html").read_bytes() == (tmp_path / "report.html").read_bytes()


def test_plain_reviews_are_refused(report, capsys):
    assert report([{"ID": "a", "Text": "Dim bulb."}]) == 2
    assert "run `dimasqp predict`" in capsys.readouterr().err


def test_redirected_input_is_not_overwritten(soup, tmp_path, monkeypatch, capsys):
    source = tmp_path / "p.json"
    source.write_text(json.dumps(soup))
    with source.open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        assert main(["report", "-", "-o", str(tmp_path / "r.html"), "--json", str(source)]) == 2
    assert "would overwrite the input" in capsys.readouterr().err
    assert json.loads(source.read_text()) == soup


def test_codes_are_counted_and_change_no_figure(figures, open_report, hotels, tmp_path):
    blank = figures(hotels, "--rating", "Stars")
    for row in hotels:
        row["Fields"]["Stars"] = -99 if row["Fields"]["Stars"] == "n/a" else row["Fields"]["Stars"]
    page = open_report(hotels, "--rating", "Stars")
    assert page.inner_text("#unread").endswith("count as unrated: 10.")
    coded = json.loads((tmp_path / "figures.json").read_text(encoding="utf-8"))
    assert (coded["rating"], coded["topics"], coded["left_out"]["off_scale"]) == (blank["rating"], blank["topics"], 10)


def test_a_scale_may_be_given(figures, review):
    rows = [review("Fine.", Stars=stars) for stars in (0, 2, 5, 5)]
    assert figures(rows, "--rating", "Stars", "--rating-scale", "1-5")["rating"]["mean"] == 4
    assert figures(rows, "--rating", "Stars", "--rating-scale=-5..5")["rating"]["mean"] == 3


def test_names_that_read_alike_are_one(table, review):
    composed, decomposed = "Caf\u00e9", "Cafe\u0301"
    shops = [decomposed, composed, "CAF\u00c9\u200b", "\uff23af\u00e9"]
    rows = [
        review(f"{name} {shop}", (name, name, "bad", "2#6"), **{decomposed: shop})
        for name, shop in zip([composed, decomposed] * 2, shops, strict=True)
    ]
    found = [(row["group"], row["name"], row["reviews"]) for row in table(rows, "--by", composed)]
    assert found == [(group, name, "4") for group in ("", composed) for name in (composed, composed.lower())]
