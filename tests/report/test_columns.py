import random
from datetime import date, datetime, timedelta
from statistics import mean

import pytest
from babel.dates import format_date, format_datetime
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import Record
from dimasqp.report import dates
from dimasqp.report.columns import Columns, tidy
from dimasqp.report.dates import read_dates
from dimasqp.system.errors import InputError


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


@pytest.mark.parametrize("cell", ["March 5", "2 weeks ago", "31.02.2026", 0, 4.5, "9" * 99, "x" * 10**4])
def test_no_date_is_invented(cell):
    with pytest.raises(InputError, match="is not a date"):
        read([cell], date="x")


@pytest.mark.parametrize(
    ("cell", "day"),
    [
        *(("March 4, 2026 - 9:05am", "2026-03-04"), ("mar. 5 mai 2024", "2024-05-05"), ("202403051030", "2024-03-05")),
        *(("5 mai 2024", "2024-05-05"), ("12. März 2026", "2026-03-12"), ("5 marzo 2022", "2022-03-05")),
        *(("mar, 6 ago 2024", "2024-08-06"), ("1er aout 2024", "2024-08-01"), ("28 มี.ค. 2015", "2015-03-28")),
        *(("May 5th 2024", "2024-05-05"), ("the 5th of May, 2024", "2024-05-05"), ("05MAR2024", "2024-03-05")),
        *(("Wed Oct 10 20:19:24 +0000 2018", "2018-10-10"), ("Tue Mar 5 10:00:00 CET 2024", "2024-03-05")),
        *(("9:05 AM · Mar 6, 2024", "2024-03-06"), ("05/Mar/2024:10:00:00 +0000", "2024-03-05")),
        *(("20240305T103000Z", "2024-03-05"), ("20240305103000", "2024-03-05"), ("1709634600000000", "2024-03-05")),
        *(("May 2024, 4 stars", "2024-05-01"), ("Date of stay: May 2024", "2024-05-01"), ("Mar 5, 24", "2024-03-05")),
        *(("20230719 08:15", "2023-07-19"), ("20230719 081500", "2023-07-19"), ("2023-07-19-08.15.00", "2023-07-19")),
        *(("Wed Jul 19 08:15:00 GMT+02:00 2023", "2023-07-19"), ("Wed Jul 19 08:15:00 GMT+8 2023", "2023-07-19")),
        *(("19-Jul-23 08:15 CEST", "2023-07-19"), ("08:15 -19 July 2023", "2023-07-19")),
    ],
)
def test_dates_from_real_exports(cell, day):
    assert read([cell], date="x") == [date.fromisoformat(day)]


@pytest.mark.parametrize(
    "cell",
    [
        *("Mar 3 - 5, 2024", "3-5 March 2024", "4 stars, 12 May 2024", "4 stars, May 2024", "4 nights May 2024"),
        *("2024-03-05 - 2024-04-09", "25.03.24 - 29.04.24", "5 Mar 10:30", "Mar 3 - 15", "the fifth of May 2024"),
        *("2024030510", "2024.1", "25/3/67", "5 listopada 2024", "tháng 3 năm 2024", "v14.2.10", "Tuesday 2024"),
        *("Jun-Aug 2023", "June to August 2023", "März bis April 2023", "de junio a agosto de 2023"),
        *("5 Jun 2023 - 7 Jun", "20230605-20230707", "1970-01-01", "1969-12-31 19:00:00"),
    ],
)
def test_a_cell_that_could_be_misread_is_unreadable(cell):
    assert read([cell, "2020-01-01"], date="x")[0] is None


def test_the_column_tells_the_language_of_a_month():
    assert read(["5 listopada 2024", "5 marca 2024", "5 May 2024"], date="x")[0] == date(2024, 11, 5)
    assert read(["5. listopada 2024.", "5. ožujka 2024."], date="x")[0] == date(2024, 10, 5)


@pytest.mark.parametrize("cell", ["2 weeks ago", "a month ago", "Edited 3 years ago", "vor 2 Wochen", "yesterday"])
def test_a_relative_date_is_named_as_the_cause(cell):
    with pytest.raises(InputError, match=r"row 2: .* a relative date"):
        read([cell], date="x")


LOCALES = ["en_US", "en_GB", "de", "fr", "es", "it", "pt", "nl", "pl", "hr", "ru", "tr", "fi", "hu", "ja", "ar"]
WORDS_AROUND = ["{}", "{}", "Reviewed in Spain on {}", "{} (edited)", "{}, 4 stars", "{} - 9:05am", "May wrote on {}"]
NUMBERS_BEFORE = ["4 stars, {}", "Room 12 · {}", "3 - {}", "2 nights {}"]


@pytest.mark.parametrize("locale", LOCALES)
def test_random_days_as_babel_writes_them_never_come_back_as_other_days(locale):
    chance, was_read = random.Random(locale), []
    for length in ("short", "medium", "long", "full"):
        times = [datetime(2018, 1, 1) + timedelta(seconds=chance.randrange(8 * 365 * 86400)) for _ in range(80)]
        around = chance.choices(WORDS_AROUND, k=74) + chance.choices(NUMBERS_BEFORE, k=6)
        written = [chance.choice([format_date, format_datetime])(time, length, locale=locale) for time in times]
        cells = [tidy(words.format(text)) for words, text in zip(around, written, strict=True)]
        days = read_dates(dict.fromkeys(cells, "row"), None)
        truth = {cell: time.date() for cell, time in zip(cells, times, strict=True)}
        assert days == {cell: truth[cell] for cell in days}
        was_read += [cell in days for cell in cells[:74]]
    assert mean(was_read) >= 0.95


def test_the_library_is_asked_once_for_a_month_and_not_for_each_cell(monkeypatch):
    asked, month_in = [], dates.month_in
    monkeypatch.setattr(dates, "month_in", lambda *question: asked.append(question) or month_in(*question))
    times = [datetime(2024, 1, 1) + timedelta(minutes=517 * number) for number in range(2000)]
    assert read([f"{time:%B %d, %Y at %I:%M %p}" for time in times], date="x") == [time.date() for time in times]
    assert len(asked) == 12


def test_ratings_as_people_save_them():
    cells = [4, " 4.0 ", "4,0", "4/5", "4.0 out of 5 stars", "4 - Good", "Rated 4", "★★★★☆", "⭐️⭐️⭐️⭐️", "４"]
    cells += ["Good-4", "4.0E+00", "FOUR", "Four stars", "4,0 von 5 Sternen", "4,0 sur 5 étoiles", "4 stars out of 5"]
    cells += ["4 étoiles sur 5", "4 Sterne von 5", "5つ星のうち4.0"]
    assert read([*cells, "FIVE", "Extremely satisfied (5)", ""], rating="x") == [4] * len(cells) + [5, 5, None]


@pytest.mark.parametrize(
    "cell", ["#DIV/0!", "4 or 5", "3-4", "4 and a half", "4½", ".5", "<3", "5-Apr", "no one", "NaN out of 5", "1,000"]
)
def test_no_rating_is_invented(cell):
    assert read([cell, 1, 5], rating="x") == [None, 1, 5]


STARS = [1] * 30 + [2] * 20 + [3] * 40 + [4] * 80 + [5] * 100


@pytest.mark.parametrize(
    "codes",
    [
        *([-99], [98, 99], [-1], ["−1"], [999], [-9, -8, -1], [77, 88, 99], [9999, -1], [99] * 60),
        *(["9 - Don't know"], ["6 - Not applicable"], ["0 - N/A"], ["Don’t know (8)", "Refused (9)"]),
    ],
)
def test_codes_are_no_ratings(codes):
    assert read(STARS + codes * 6, rating="x") == STARS + [None] * len(codes) * 6


@pytest.mark.parametrize(
    ("ratings", "codes"),
    [
        *(([4.5, 3, 1.5, 2.5], [99]), (STARS, [1010]), ([0, 3, 7, 10], [99]), ([0, 7, 10], [-1, -1])),
        *(([20, 60, 99, 100], [999]), ([20, 60, 99, 100], [-99, -99]), ([-2, -1, 0, 2], [-99]), ([*range(21)], [99])),
    ],
)
def test_a_code_or_a_total_on_other_scales(ratings, codes):
    assert read(ratings * 7 + codes, rating="x") == ratings * 7 + [None] * len(codes)


WORDED = ["1 - Awful", "2 - Poor", "3 - Fair", "4 - Good", "5 - Superb"]


@pytest.mark.parametrize(
    "cells",
    [
        *([*WORDED, f"6 - {label}"] for label in ("Did not use", "Can't say", "Unsure", "Weiß nicht")),
        *(STARS + [7, 8, 9] * 3, STARS + [6] * 40, [1, 3, 5, 5] * 20 + [9] * 4, [*range(1, 8)] * 5 + [8] * 4),
        *([10, 20, 30, 40, 50] * 9 + [99], [10, 20, 30, 40, 50, 99], [*range(1, 11)] * 5 + [11], ["4/5", "0"]),
        *([1, 1, 2, 99], [4.5, 3, 1.5, 2.5, 11.5], [-1, 2, 4, 5], [*STARS, -1]),
    ],
)
def test_a_number_that_may_be_a_code_is_neither_averaged_nor_dropped(cells):
    with pytest.raises(InputError, match="--rating-scale"):
        read(cells, rating="x")


@pytest.mark.parametrize(
    ("ratings", "top"), [([1, 4, 5] * 20 + [9], 10), ([0, 4], 5), ([95, 99, 20], 100), ([1, 2, 99], 100)]
)
def test_ratings_that_state_their_scale_are_in_no_doubt(ratings, top):
    assert read([*(f"{rating}/{top}" for rating in ratings), "999"], rating="x") == [*ratings, None]


@pytest.mark.parametrize("codes", [[0], [9], [8, 9], [6], [10], [44, 55], ["9 - Weiß nicht"], [-2]])
def test_a_scale_in_doubt_stops_and_names_the_flag(codes):
    with pytest.raises(InputError, match=r"row 272: .* --rating-scale 1-5"):
        read(STARS + codes * 6, rating="x")
    assert read(STARS + codes * 6, rating="x", rating_scale=(1, 5)) == STARS + [None] * len(codes) * 6


@pytest.mark.parametrize(
    "ratings",
    [[1, 2, 10], [20, 100], [20, 60, 100], [98, 99, 100], [99, 98], [35, 50, 99], [0, 1], [0, 9, 10], [-1, 1], [-1, 0]],
)
def test_a_small_column_keeps_its_ratings(ratings):
    assert read(ratings, rating="x") == ratings


def test_the_middle_of_a_scale_may_be_unsure():
    assert read(["1 - No", "2 - Don't know", "3 - Yes"], rating="x") == [1, 2, 3]


SCALES = [range(1, 6), range(1, 8), range(11), range(1, 11), range(1, 101), range(-3, 4), range(20, 101, 20)]


@pytest.mark.parametrize("scale", [*SCALES, [tenths / 10 for tenths in range(25, 101)]])
def test_an_honest_column_loses_no_rating_and_seldom_stops(scale):
    chance, stops = random.Random(0), 0
    for _ in range(300):
        skew = chance.choice([(1, 1), (4, 1), (8, 1), (1, 3), (0.4, 0.3)])
        size = chance.choice([3, 8, 30, 300])
        ratings = [scale[min(len(scale) - 1, int(len(scale) * chance.betavariate(*skew)))] for _ in range(size)]
        try:
            assert read(ratings, rating="x") == ratings
        except InputError:
            stops += 1
    assert stops <= 30


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["4/5", "8/10"], "row 3: .* another scale"),
        (["2026-01-02"], "not a rating"),
        (["", None], "blank in every row"),
        (["9 - Don't know"], "off the scale"),
    ],
)
def test_unusable_ratings_are_refused(cells, message):
    with pytest.raises(InputError, match=message):
        read(cells, rating="x")
