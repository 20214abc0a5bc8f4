import pytest

HOSTILE = [
    "</script><script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "<!--<script> {{ 7 * 7 }} &amp; %{x} $x$",
    '<a href="other.html">link</a>',
]


@pytest.fixture
def shops(review):
    return [
        review("The soup was cold.", ("soup", "FOOD#QUALITY", "cold", "2.00#6.00"), id="007", Shop="North"),
        review("Cold soup again.", ("soup", "FOOD#QUALITY", "Cold", "3.00#7.00"), Shop="north "),
        review("A rude waiter.", ("waiter", "SERVICE#GENERAL", "rude", "1.50#8.00"), Shop="South"),
        review("Lovely tart.", ("tart", "FOOD#QUALITY", "Lovely", "8.00#7.00"), Shop="South"),
        review("We sat down."),
        {"ID": "9", "Text": "", "Error": "too long", "Fields": {"Shop": "South"}},
    ]


def names(page, side):
    return page.locator(f"#{side} strong").all_text_contents()


def test_complaints_lead_with_their_figures_and_quotes(open_report, shops):
    page = open_report(shops)
    assert page.inner_text("h1") == "Top complaint: Food: quality, in 40.0% of reviews"
    assert names(page, "complaint") == ["Food: quality", "Service: general"]
    figures = page.locator("#complaint summary").first.locator("> span").all_text_contents()
    assert figures[2:] == ["2", "40.0%", "2.5", "6.5"]
    assert page.locator("blockquote:visible").all_text_contents() == [
        "The soup was cold.ID 007",
        "Cold soup again.ID 1",
    ]
    assert page.inner_text("#failed").endswith(": 1. The first is ID 9: too long")
    heat, complaints, praise = page.evaluate("document.querySelector('#plane').data")
    assert heat["z"][10][2] == 1  # arousal 6, valence 2
    assert sum(filter(None, (cell for row in heat["z"] for cell in row))) == 4
    assert (complaints["x"], complaints["y"], praise["x"]) == ([2.5, 1.5], [6.5, 8], [8])
    assert page.locator("#plane .point").count() == 3
    assert page.is_hidden("#cut")


def test_the_filter_changes_lists_and_plane(open_report, shops):
    page = open_report(shops, "--by", " shop")
    assert page.locator("#group option").all_text_contents() == ["All", "(blank)", "North", "South"]
    page.select_option("#group", label="South")
    page.click("text=Aspects")
    assert page.inner_text("h1") == "Top complaint: waiter, in 50.0% of reviews"
    assert (names(page, "complaint"), names(page, "praise")) == (["waiter"], ["tart"])
    assert page.evaluate("document.querySelector('#plane').data[1].x") == [1.5]
    page.fill("#search", "NOR")
    page.click("#groups button")
    assert (names(page, "complaint"), names(page, "praise")) == (["soup"], [])
    assert page.inner_text("#group option:checked") == "North"


def test_quotes_show_the_typical_opinions_and_no_text_twice(open_report, review):
    texts = [("cold soup", 3), ("cold soup", 3), ("cold tea", 4), ("bland tea", 4), ("bland tea", 4), ("vile pie", 1)]
    texts += [("dry pie", 4), ("dry pie", 4)]
    page = open_report([review(text, (text.split()[1], "FOOD", text.split()[0], f"{v}#6")) for text, v in texts])
    assert page.locator("blockquote bdi").all_text_contents() == ["cold soup", "bland tea", "dry pie"]


def test_hostile_text_stays_text(open_report, review):
    rows = [review(f"{bad} is bad", (bad, bad, bad, "2.00#6.00"), id=bad, **{HOSTILE[1]: bad}) for bad in HOSTILE]
    page = open_report([*rows, {"ID": "x", "Error": HOSTILE[0]}], "--by", HOSTILE[1])
    assert sorted(names(page, "complaint")) == sorted(HOSTILE)
    assert sorted(page.locator("blockquote mark.aspect.opinion").all_text_contents()) == sorted(HOSTILE)
    assert set(page.locator("#group option").all_text_contents()) > set(HOSTILE)
    assert HOSTILE[0] in page.inner_text("#failed")
    assert HOSTILE[0][:20] in page.text_content("#plane")
    page.select_option("#group", label=HOSTILE[3])
    assert HOSTILE[3][:20] in page.text_content("#plane")
    assert page.locator("img, a").count() == 0
    assert page.locator("script").count() == 4


def test_highlights_survive_emoji_and_long_texts(open_report, review):
    text = "😡 𝒽m \ud83d " * 5000 + "The Wi-Fi 😡 " + "really " * 500 + "isn't stable"
    page = open_report([review(text, ("Wi-Fi 😡", "NETWORK", "isn't stable", "2.00#7.00"))])
    assert page.locator("blockquote mark").all_text_contents() == ["Wi-Fi 😡", "isn't stable"]
    assert len(page.inner_text("blockquote")) < 400


def test_no_sentiment_is_invented(open_report):
    row = {"Text": "Dim bulb.", "Quadruplet": [{"Aspect": "bulb", "AspectSpan": [4, 8]}]}
    page = open_report([row])
    assert "No valence or polarity" in page.inner_text("h1")
    assert names(page, "unrated") == ["bulb"]
    row["Quadruplet"][0]["Polarity"] = "negative"
    page = open_report([row])
    assert page.locator("#complaint summary > span").all_text_contents()[2:] == ["1", "100.0%", "–", "–"]
    assert page.is_hidden("#plane")
    assert "without valence and arousal: 1" in page.inner_text("#plane-note")


def test_thousands_of_groups_are_all_there_in_under_10_mb(open_report, review, tmp_path):
    rows = []
    for number in range(3000):
        opinions = [(f"{side}{'菜' * 30}{number}", "FOOD", "很咸" * 20, f"{side}.00#6.00") for side in (2, 5, 8)]
        rows.append(
            review("汤" * 100 + "".join(opinion[0] + opinion[2] for opinion in opinions), *opinions, Shop=number)
        )
    page = open_report(rows, "--by", "Shop")
    assert 8e6 < (tmp_path / "report.html").stat().st_size < 10e6
    assert page.locator("#group option").count() == 3001
    assert page.is_hidden("#cut")
    page.select_option("#group", label="2999")
    assert page.inner_text("h1") == "Top complaint: FOOD, in 100.0% of reviews"
    assert page.is_visible("#cut")
