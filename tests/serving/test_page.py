import threading

import pytest
import uvicorn

from dimasqp.serving.server import bind

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def page(browser, served):
    """The page of a server that has a token. The test fails if it asks anyone else for anything, or breaks."""
    server = uvicorn.Server(uvicorn.Config(served(token="sesame").app, log_config=None, ws="none"))
    page, faults = browser.new_page(), []
    with bind("127.0.0.1", 0) as listener:
        listener.listen()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        page.on("request", lambda request: request.url == url or faults.append(request.url))
        page.on("console", lambda message: "Content Security Policy" not in message.text or faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        yield page
        page.close()
        server.should_exit = True
        thread.join()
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
