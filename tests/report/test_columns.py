from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import Record
from dimasqp.errors import InputError
from dimasqp.report.columns import Columns


def read(cells, **options):
    columns = Columns(**options)
    for row, cell in enumerate(cells, 2):
        columns.add(Record("", "", [], {"x": cell}, source=f"row {row}"))
    columns.finish()
    return columns.dates or columns.ratings


SPELLINGS = [
    *("%Y-%m-%d", "%Y-%m-%d 23:59:01", "%Y-%m-%dT01:02:03.456+09:00", "%Y/%m/%d", "%Y%m%d", "%Y年%m月%d日"),
    *("%d.%m.%Y", "%d. %m. %Y", "%d/%m/%y", "%m/%d/%Y", "%m/%d/%y 9:05 PM", "%d-%m-%Y 10:30:00", "%d-%b-%y"),
    *("%d %B %Y", "%B %d, %Y", "%a, %d %b %Y 10:00:00 GMT", "\nReviewed in Denmark on %B %d, %Y\n"),
]


@pytest.mark.parametrize("spelling", SPELLINGS)
@given(st.dates(date(1990, 1, 1), date(2060, 1, 1)))
def test_every_spelling_gives_the_date_back(spelling, day):
    days = [day, date(2026, 12, 31)]  # the second settles the order of day and month
    assert read([each.strftime(spelling) for each in days], date="x") == days


@pytest.mark.parametrize(
    "cell", ["August 2022", "AUG 2022", "Aug-22", "2022-08", "08/2022", "08.2022", "2022年8月", 202208]
)
def test_a_month_is_its_first_day(cell):
    assert read([cell], date="x") == [date(2022, 8, 1)]


def test_numbers_quarters_and_blanks():
    cells = [45292, "45292,75", 1704067200, 1704067200000, 2024, "Q1 2024", "2024-Q1", None, " ", "N/A"]
    assert read(cells, date="x") == [date(2024, 1, 1)] * 7 + [None] * 3


def test_an_ambiguous_order_stops_and_names_the_flag():
    cells = ["01/01/2026", "03/04/2026", "2026-05-20"]
    with pytest.raises(InputError, match=r"row 3: '03/04/2026' could have .* --date-order dmy"):
        read(cells, date="x")
    assert read(cells, date="x", date_order="dmy")[1:] == [date(2026, 4, 3), date(2026, 5, 20)]
    assert read(cells, date="x", date_order="mdy")[1:] == [date(2026, 3, 4), date(2026, 5, 20)]
    assert read(["26-03-04"], date="x", date_order="ymd") == [date(2026, 3, 4)]
    with pytest.raises(InputError, match=r"row 2: '13/01/2026' has the day first, but '01/13/2026' \(row 3\)"):
        read(["13/01/2026", "01/13/2026"], date="x")


def test_a_short_year_in_front_is_not_taken_for_a_day():
    with pytest.raises(InputError, match=r"row 2: '24/03/15' could have the year first.* --date-order ymd"):
        read(["24/03/15", "24/04/02", "24/11/28"], date="x")
    assert read(["15/03/24", "02/04/24", "28/11/24"], date="x")[1] == date(2024, 4, 2)


@pytest.mark.parametrize(
    "cell", ["March 5", "5 marzo 2022", "2 weeks ago", "31.02.2026", 0, 4.5, "9" * 99, "x" * 10**4]
)
def test_no_date_is_invented(cell):
    with pytest.raises(InputError, match="is not a date"):
        read([cell], date="x")


def test_ratings_as_people_save_them():
    cells = [4, " 4.0 ", "4,0", "4/5", "4.0 out of 5 stars", "4 - Good", "Rated 4", "★★★★☆", "⭐️⭐️⭐️⭐️", "４"]
    cells += ["Good-4", "4.0E+00"]
    assert read([*cells, -1, "−1", ""], rating="x") == [4] * len(cells) + [-1, -1, None]


@pytest.mark.parametrize("stray", ["#DIV/0!", 99, 11.5])
def test_an_error_a_code_or_a_total_is_no_rating(stray):
    assert read([4.5, 3, 1.5, 2.5, stray], rating="x") == [4.5, 3, 1.5, 2.5, None]


@pytest.mark.parametrize("ratings", [[1, 2, 10], [20, 100], [20, 60, 100]])
def test_the_top_of_a_scale_is_a_rating(ratings):
    assert read(ratings, rating="x") == ratings


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["4/5", "8/10"], "row 3: .* another scale"),
        (["2026-01-02"], "not a rating"),
        (["", None], "blank in every row"),
    ],
)
def test_unusable_ratings_are_refused(cells, message):
    with pytest.raises(InputError, match=message):
        read(cells, rating="x")
