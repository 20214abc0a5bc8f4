"""Rows that are in no figure."""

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
