"""Rows that are in no figure."""

import pytest
from xlsxwriter import Workbook

from dimasqp.data import Record, read_records
from dimasqp.report.duplicates import Duplicates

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
    with_text = [row for row in hotels if row["Text"]]
    assert found["left_out"]["no_text"] == len(hotels) - len(with_text) > 0
    assert same_figures(found, figures(with_text, *all_flags))


def test_one_unread_review_among_many_changes_no_figure(figures, hotels, review, all_flags):
    assert not all(row["Text"] for row in hotels)
    assert same_figures(figures([*hotels, unread(review, 0, "ko")], *all_flags), figures(hotels, *all_flags))


@pytest.mark.parametrize("blank", ["", "N/A", "👍", "No text was given"])
def test_a_change_of_language_beside_blank_rows_is_no_trend_and_no_difference(figures, review, blank):
    rows = []
    for number in range(600):
        fields = {"Date": f"2026-{1 + number // 50:02}-15", "Shop": "Old" if number < 300 else "New"}
        row = review("A dusty desk.", ("desk", "cleanliness", "dusty", "3#5"), id=f"r{number}", **fields)
        if number % 2:
            row |= {"Text": blank, "Quadruplet": []}
        elif number >= 300 and number % 10 < 6:
            row |= {"Text": "机が汚い。", "Quadruplet": [], "UnreadLanguage": "ja"}
        rows.append(row)
    flags = ["--date", "Date", "--by", "Shop", "--ignore", "No text was given"]
    found = figures(rows, *flags)
    assert found["topics"][0]["trend"]["change"] == 0
    assert {cell["differs"] for group in found["by"][0]["groups"] for cell in group["cells"]} == {None}
    all_read = figures(rows[:300], *flags)
    assert (all_read["reviews"], all_read["topics"][0]["share"]) == (300, 0.5)


def test_the_page_names_unread_languages(open_report, hotels, review):
    page = open_report([review("Fine"), review("", id="b"), unread(review, 1, "ko"), unread(review, 2, "th")])
    assert "in no figure: 2 (1 in Korean, 1 in Thai)." in page.inner_text("#language")
    assert page.inner_text("#language").endswith("without a text are left out too: 1.")


def test_a_file_of_unread_reviews_makes_no_page(report, review, tmp_path, capsys):
    assert report([unread(review, 1, "ko"), review("", Date="15.12.2026")], "--date", "Date") == 2
    assert "does not read the reviews' language (1 in Korean)" in capsys.readouterr().err
    assert not (tmp_path / "report.html").exists()


def test_a_file_pasted_three_times_gives_the_single_files_figures(figures, open_report, hotels, all_flags):
    single, tripled = figures(hotels, *all_flags), figures(hotels * 3, *all_flags)
    assert same_figures(single, tripled)
    assert (single["left_out"]["duplicates"], tripled["left_out"]["duplicates"]) == (0, 800)
    assert open_report(hotels * 3).inner_text("#duplicates").endswith(": 800.")


def repeats(records):
    duplicates = Duplicates()
    for record in records:
        duplicates.add(record)
    return [records[row].id for row in duplicates.find(records.__getitem__)]


def kept(rows):
    """The number of reviews in rows of (ID, text, other columns)."""
    records = [Record(id_ or str(n), text, [], fields) for n, (id_, text, fields) in enumerate(rows, 1)]
    return len(records) - len(repeats(records))


LONG = "The lift was broken for our whole stay."
DAY = {"Date": "2026-03-05", "Stars": 5}


@pytest.mark.parametrize(
    ("row", "reviews"),
    [
        (("r7", "Good", {}), 1),
        (("", "Good", {"When": "2026-03-05 10:41:42"}), 1),
        (("", "Good", DAY | {"Respondent ID": "A7"}), 1),
        (("", "Good", DAY), 2),
        (("", "Good", {"When": "2026-03-05T00:00:00+01:00"}), 2),
        (("", "Good", DAY | {"Shop": "Harbour", "Product ID": "P1"}), 2),
        (("", LONG, {}), 2),
    ],
)
def test_equal_rows_are_one_review_only_if_a_cell_shows_it(row, reviews):
    assert kept([row, ("", "Fine", {}), row]) == reviews + 1


GUESTS = [("", f"{LONG} {name}", DAY | {"Full name": name}) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]


@pytest.mark.parametrize(
    "row",
    [
        ("", "Good", DAY | {"Full name": "Anonymous"}),
        ("", "", DAY | {"Full name": "A site's user"}),
        ("", "This guest did not leave a comment", DAY),
        ("", "Очень понравилось", DAY | {"Full name": "Гость"}),
    ],
)
def test_one_row_over_and_over_is_no_paste(row):
    rows = GUESTS + [row] * 4
    assert (kept(rows), kept(rows * 3)) == (10, 10)


@pytest.mark.parametrize("column", ["Respondent ID", "Order number", "Full name"])
@pytest.mark.parametrize("text", ["Good", LONG + " {}"])
def test_a_repeated_run_of_different_rows_is_a_paste(column, text):
    rows = [("", text.format(letter), {column: letter, "Stars": 3}) for letter in "ABCDEF"]
    assert [kept(each) for each in (rows * 3, sorted(rows * 3, key=str), rows + rows[3:])] == [6, 6, 6]


def test_a_name_and_a_text_together_show_one_review():
    assert kept(GUESTS + GUESTS[:1]) == 6


def test_set_answers_are_no_paste():
    assert kept([("", f"{LONG} {stars}", {"Stars": stars}) for stars in range(1, 6)] * 4) == 20


def test_a_review_on_two_sheets_counts_once(tmp_path):
    with Workbook(tmp_path / "months.xlsx") as workbook:
        for name, ids in {"Jan": "abc", "Feb": "cd"}.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate([("id", "review"), *((id_, "Good") for id_ in ids)]):
                sheet.write_row(number, 0, row)
    records = read_records(tmp_path / "months.xlsx", sheet=["Jan", "Feb"])
    assert repeats(list(records)) == ["Feb!c"]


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
    assert repeats(records) == []


def test_short_reviews_are_copies_as_often_as_their_neighbours():
    rows = [("", "Good" if n % 5 > 2 else f"{LONG} {n}", DAY | {"Date": f"2026-03-{1 + n // 5}"}) for n in range(50)]
    assert [kept(each) for each in (rows, rows * 3, rows[:33] + rows[20:])] == [50, 50, 50]


def test_the_advised_flag_stays_on_one_line(open_report, review):
    text = "This guest did not leave any comment"
    page = open_report([review(text, ("comment", "other", "not leave", "3#5"), id=f"r{n}") for n in range(10)])
    lines_of_flag = """code => {
        const flag = new Range();
        flag.setStart(code.firstChild, 0);
        flag.setEnd(code.firstChild, "--ignore".length);
        const lines = [];
        for (let width = 200; width < 900; width += 3) {
            code.parentElement.style.width = `${width}px`;
            lines.push(flag.getClientRects().length);
        }
        return Math.max(...lines);
    }"""
    assert page.locator("#repeated code").evaluate(lines_of_flag) == 1
