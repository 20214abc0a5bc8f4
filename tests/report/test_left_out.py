"""Rows that are in no figure."""

import pytest

from dimasqp.data import Record
from dimasqp.report.duplicates import mark_duplicates

FIGURES = ("answers", "reviews", "silent", "topics", "themes", "sides", "time", "rating", "by")


def same_figures(first, second):
    return all(first[key] == second[key] for key in FIGURES)


def unread(review, number, code):
    row = review("…", id=f"u{number}", Shop="Abroad", Trip="Work", Date="15.12.2026", Stars=1)
    return row | {"UnreadLanguage": code}


def test_an_unread_language_is_counted_and_in_no_figure(figures, hotels, review, all_flags, capsys):
    foreign = [unread(review, number, "ko" if number % 3 else "xx") for number in range(90)]
    foreign[0] |= {"Quadruplet": hotels[0]["Quadruplet"]}
    del foreign[1]["Quadruplet"]
    found = figures(hotels + foreign, *all_flags)
    assert "(60 in Korean, 30 in xx): 90" in capsys.readouterr().err
    assert (found["left_out"]["language"], found["unread_languages"]) == (90, {"Korean": 60, "xx": 30})
    assert same_figures(found, figures(hotels, *all_flags))


def test_the_page_names_unread_languages(open_report, hotels, review):
    page = open_report([*hotels[:5], unread(review, 1, "ko"), unread(review, 2, "th")])
    assert page.inner_text("#language").endswith("in no figure: 2 (1 in Korean, 1 in Thai).")


def test_a_file_of_unread_reviews_makes_no_page(report, review, tmp_path, capsys):
    assert report([unread(review, 1, "ko")], "--date", "Date") == 2
    assert "does not read the reviews' language (1 in Korean)" in capsys.readouterr().err
    assert not (tmp_path / "report.html").exists()


def test_a_file_pasted_three_times_gives_the_single_files_figures(figures, open_report, hotels, all_flags):
    single, tripled = figures(hotels, *all_flags), figures(hotels * 3, *all_flags)
    assert same_figures(single, tripled)
    assert (single["left_out"]["duplicates"], tripled["left_out"]["duplicates"]) == (0, 800)
    assert open_report(hotels * 3).inner_text("#duplicates").endswith(": 800.")


def kept(rows):
    """The number of reviews in rows of (ID, text, other columns)."""
    records = (Record(id_ or str(n), text, [], fields) for n, (id_, text, fields) in enumerate(rows, 1))
    return sum(not is_duplicate for _, is_duplicate in mark_duplicates(records))


LONG = "The lift was broken for our whole stay."
DAY = {"Date": "2026-03-05", "Stars": 5}


@pytest.mark.parametrize(
    ("row", "reviews"),
    [
        (("r7", "Good", {}), 1),
        (("", "Good", {"When": "2026-03-05 10:41:42"}), 1),
        (("", "Good", DAY | {"Reviewer Name": "Ann Lee"}), 1),
        (("", LONG, DAY), 1),
        (("", "Good", DAY), 2),
        (("", "Good", {"When": "2026-03-05T00:00:00+01:00"}), 2),
        (("", "Good", DAY | {"Shop": "Harbour", "Product ID": "P1"}), 2),
        (("", LONG, {}), 2),
    ],
)
def test_equal_rows_are_one_review_only_if_a_cell_shows_it(row, reviews):
    assert kept([row, ("", "Fine", {}), row]) == reviews + 1


def test_a_value_that_other_reviews_share_shows_nothing():
    others = [(f"P{n}", f"Text {n}", {"Author": f"Guest {n}"}) for n in range(30)]
    row = ("P1", LONG, DAY | {"Author": "Anonymous"})
    assert kept([*others, row, row, ("P0", LONG, {"Date": "2026-03-06", "Author": "Anonymous"})]) == 33


def test_a_column_of_any_name_may_show_it():
    rows = [("", "Good", DAY | {"Kunde": f"K{n}"}) for n in range(30)]
    assert kept(rows + rows[:4]) == 30


def test_rows_that_differ_in_an_id_or_a_label_are_kept():
    assert kept([("a", LONG, DAY), ("b", LONG, DAY)]) == 2
    records = [Record("a", LONG, [{"aspect": aspect}]) for aspect in ("lift", "stay")]
    assert [is_duplicate for _, is_duplicate in mark_duplicates(records)] == [False, False]


def test_short_reviews_are_copies_as_often_as_their_neighbours():
    rows = [("", "Good" if n % 5 > 2 else f"{LONG} {n}", DAY | {"Date": f"2026-03-{1 + n // 5}"}) for n in range(50)]
    assert [kept(each) for each in (rows, rows * 3, rows[:33] + rows[20:])] == [50, 50, 50]
