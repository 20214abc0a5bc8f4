import pytest

expect = pytest.importorskip("playwright.sync_api").expect

SOUP = "The soup was cold."


@pytest.fixture
def page(browser, served):
    """The page of a server that has a token. The test fails if it asks anyone else for anything, or breaks."""
    page, faults = browser.new_page(), []
    with served(token="sesame").listening() as port:
        url = f"http://127.0.0.1:{port}/"
        page.on("request", lambda request: request.url == url or faults.append(request.url))
        page.on("console", lambda message: "Content Security Policy" not in message.text or faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        yield page
        page.close()
    assert faults == []


def analyse(page, **fields):
    for name, value in fields.items():
        page.fill(f"#{name}", value)
    page.click("button")


def test_a_review_is_highlighted_and_stays_text(page, frozen):
    text, names = "😡 <b>Hm</b>.\n\nThe soup was cold.", ["<i>food</i> quality", "service"]
    quads = frozen()(text, categories=names)
    analyse(page, review=text, categories=", ".join(names), token="sesame")
    expect(page.locator("tbody td:nth-child(2)")).to_have_text([quad["category"] for quad in quads])
    assert page.text_content("#marked") == text and page.locator("b, i").count() == 0
    expect(page.locator("#marked .aspect").last).to_have_text("soup")
    expect(page.locator("#marked .opinion.complaint").last).to_have_text("cold")

    analyse(page, review="We parked outside.")
    expect(page.locator("#status")).to_have_text("No opinions found.")
    analyse(page, categories="staff, Staff")
    expect(page.locator("#status")).to_contain_text("given twice")
    expect(page.locator("#result")).to_be_hidden()
    analyse(page, token="barley")
    expect(page.locator("#status")).to_have_text("The token is wrong.")


def test_a_token_that_no_header_can_hold_is_wrong(page):
    for token, message in [("“sesame”", "wrong"), ("", "Enter the token"), ("sésame\u200b", "wrong")]:
        analyse(page, review=SOUP, token=token)
        expect(page.locator("#status")).to_contain_text(message)


def test_the_answer_is_whole_on_a_narrow_screen(page):
    analyse(page, review=f"{SOUP} {'a' * 150}", categories=f"{'food' * 20}, {'staff' * 20}", token="sesame")
    expect(page.locator("#result")).to_be_visible()
    for width in (320, 360, 681, 1000):
        page.set_viewport_size({"width": width, "height": 640})
        edges = page.locator("td, mark").evaluate_all("all => all.map(node => node.getBoundingClientRect().right)")
        assert max(edges) <= width == page.evaluate("document.documentElement.scrollWidth")


def test_the_side_is_in_words(page):
    quad = {"aspect": None, "opinion": None, "score": 1}
    page.route("**/", lambda route: route.fulfill(json=[quad | {"valence": valence} for valence in (2, 5, 8)]))
    page.emulate_media(forced_colors="active")
    analyse(page, review=SOUP, token="sesame")
    expect(page.locator("td[data-heading=side]")).to_have_text(["complaint", "neutral", "praise"])


def test_an_empty_text_clears_the_answer_and_gives_up_one_on_its_way(page):
    analyse(page, review=SOUP, token="sesame")
    expect(page.locator("#result")).to_be_visible()
    page.fill("#review", " \n")
    expect(page.locator("#result")).to_be_hidden()
    analyse(page)
    expect(page.locator("#status")).to_have_text("Type or paste a review.")

    page.route("**/", lambda route: None)  # it never answers
    with page.expect_request("**/"):
        analyse(page, review=SOUP)
    with page.expect_event("requestfailed"):
        page.fill("#review", "")
    expect(page.locator("#status")).to_be_empty()


def test_a_proxys_own_answer_gives_a_plain_message(page):
    for status, body in [(502, "<h1>Bad Gateway</h1>"), (504, ""), (503, '{"error": {}}'), (200, "<h1>Sign in</h1>")]:
        page.route("**/", lambda route, _, status=status, body=body: route.fulfill(status=status, body=body), times=1)
        analyse(page, review=SOUP, token="sesame")
        expect(page.locator("#status")).to_contain_text(f"No answer came from the model (HTTP status {status}).")


def test_categories_are_read_as_they_are_pasted(page):
    for typed, names in [
        ("food\r\n\r\nstaff\r\n", ["food", "staff"]),
        ("- food, drink\n2. staff,", ["food, drink", "staff"]),
        ("food; staff\tnoise,\n", ["food", "staff", "noise"]),
    ]:
        with page.expect_request("**/") as sent:
            analyse(page, review=SOUP, categories=typed, token="sesame")
        assert sent.value.post_data_json["parameters"] == {"categories": names}


def test_a_language_that_the_model_does_not_read_is_named(page, english):
    analyse(page, review="La habitación estaba sucia", token="sesame")
    expect(page.get_by_role("alert")).to_contain_text("does not read Spanish")
    analyse(page, review=SOUP)
    expect(page.locator("#marked")).to_have_text(SOUP)
    expect(page.locator("#warning")).to_be_hidden()
