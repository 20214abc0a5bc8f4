import asyncio
import json
import threading
import time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families

from dimasqp.serving.readings import Reading, language_headers
from tests.tiny import LABELLED, close_to

SOUP, SCREEN = list(LABELLED)[:2]
NAMES = ["service", "food quality"]
PARAMETERS = [
    {},
    {"threshold": 0.001},
    {"threshold": 1},
    {"categories": NAMES},
    {"categories": {"parts": {"description": "keys", "examples": ["fan"]}, "display": None}},
    {"implicit_aspects": False, "implicit_opinions": False},
    {"aspects": ["soup", None]},
    {"aspects": ["keys"]},
    {"aspects": []},
]


@pytest.mark.parametrize("model", ["v2-names", "v2-ensemble"])
@pytest.mark.parametrize("inputs", [SOUP, "", [], [SOUP], [SCREEN, None, " ", "汤很咸 😡"]])
def test_the_answer_is_the_pipelines(served, frozen, model, inputs):
    assert served(model).post(json={"inputs": inputs}).json() == frozen(model)(inputs)


def test_a_tagger_is_served_too(served, treeless_tagger):
    assert served(treeless_tagger).post(json={"inputs": SOUP}).json()[0]["aspect_span"] == [4, 8]


def test_the_page_asks_only_for_what_the_server_takes(served):
    page = served("v2-one_asqp").get("/").text
    assert 'id="review"' in page and 'id="categories"' not in page and 'id="token"' not in page


def test_requests_share_calls_but_not_parameters(served, frozen):
    server = served()
    bodies = [{"inputs": text, "parameters": parameters} for text in list(LABELLED)[:5] for parameters in PARAMETERS]
    answers = [response.json() for response in server.together(bodies)]
    assert answers == [close_to(frozen()(body["inputs"], **body["parameters"])) for body in bodies]
    assert len(server.model.calls) <= len(bodies) / 3
    assert len({json.dumps(answer) for answer in answers[: len(PARAMETERS)]}) >= 5  # the parameters do matter


def test_clients_that_keep_asking_come_to_share_every_call(served, monkeypatch):
    monkeypatch.setattr("dimasqp.serving.batching.LONGEST_PAUSE", 10)
    server = served()
    server.model.before = lambda texts: time.sleep(0.2)

    async def keep_asking(client, delay, times):
        await asyncio.sleep(delay)
        for _ in range(times):
            await client.post("/", json={"inputs": SOUP})

    server.run(lambda client: asyncio.gather(keep_asking(client, 0, 3), keep_asking(client, 0.1, 2)))
    assert list(map(len, server.model.calls)) == [1, 2, 2]


def test_a_profile_holds_for_its_own_request(served, frozen):
    profiles = [None, *frozen("v2-ensemble").model.config.profiles]
    bodies = [{"inputs": SOUP, "parameters": {"profile": profile, "threshold": 0.1}} for profile in profiles]
    expected = [frozen("v2-ensemble")(SOUP, **body["parameters"]) for body in bodies]
    assert [response.json() for response in served("v2-ensemble").together(bodies)] == expected
    assert expected[0] != expected[1]


def test_a_request_replaces_the_servers_settings_one_by_one(served, frozen):
    own = {"categories": NAMES, "threshold": 1.0}
    pipeline = type(frozen())(frozen().model, frozen().tokenizer, **own)
    asked = [{}, {"threshold": 0.3}, {"threshold": None}, {"aspects": ["keys"]}]
    responses = served(settings=own).together([{"inputs": SCREEN, "parameters": each} for each in asked])
    assert [response.json() for response in responses] == [pipeline(SCREEN, **each) for each in asked]


def test_a_small_request_passes_between_the_parts_of_a_large_one(served, frozen, monkeypatch):
    monkeypatch.setattr("dimasqp.serving.batching.BATCH_CHARACTERS", 60)
    server, texts = served(), list(LABELLED)
    aspects = [[text.split()[-1]] for text in texts]
    large, _ = server.together([{"inputs": texts, "parameters": {"aspects": aspects}}, {"inputs": "Small."}])
    assert large.json() == list(map(close_to, frozen()(texts, aspects=aspects)))
    assert server.model.calls.index(["Small."]) <= 1 and len(server.model.calls) > 4
    assert max(len("".join(call)) for call in server.model.calls) <= 60


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ([SOUP], "must be an object"),
        ({}, "inputs must be a text or a list"),
        ({"inputs": [SOUP, 7]}, "inputs must be a text or a list"),
        ({"inputs": SOUP, "threshold": 0.5}, "no key 'threshold'"),
        ({"inputs": [SOUP] * 4}, "4 texts, over the limit of 3"),
        ({"inputs": [SOUP, "a" * 100_001]}, "Text 2 has 100,001 characters"),
        ({"inputs": SOUP, "parameters": []}, "parameters must be an object"),
        *(
            ({"inputs": SOUP, "parameters": parameters}, message)
            for parameters, message in [
                ({"treshold": 0.5}, "no parameter 'treshold'; there are categories, threshold"),
                ({"threshold": "0.5"}, "threshold must be a number"),
                ({"threshold": True}, "threshold must be a number"),
                ({"threshold": 2}, "between 0 and 1"),
                ({"profile": "hotel"}, "no profile 'hotel'"),
                ({"categories": "a,b"}, "categories must be a list"),
                ({"categories": []}, "categories, not 0"),
                ({"categories": ["a", "A"]}, "given twice"),
                ({"categories": {"a": 1}}, "takes a description"),
                ({"categories": ["a", "b", "c"]}, "3 categories, over the limit of 2"),
                ({"aspects": "soup"}, "aspects must be a list"),
                ({"aspects": [["soup"], ["bread"]]}, "1 texts but 2 lists"),
                ({"aspects": ["soup"] * 101}, "over the limit of 100"),
                ({"aspects": ["a" * 201]}, "over the limit of 200"),
            ]
        ),
    ],
)
def test_a_bad_request_is_refused_alone(served, body, message):
    server = served(texts=3, categories=2)
    bad, good = server.together([body, {"inputs": SOUP}])
    assert (bad.status_code, good.status_code, server.model.calls) == (422, 200, [[SOUP]])
    assert message in bad.json()["error"]


@pytest.mark.parametrize(
    ("model", "parameters", "message"),
    [
        ("v2-one_asqp", {"categories": NAMES}, "trained on"),
        ("v2-bidtree-encoder", {"threshold": 0}, "takes no threshold"),
    ],
)
def test_parameters_that_the_model_lacks_are_refused(served, model, parameters, message):
    response = served(model).post(json={"inputs": SOUP, "parameters": parameters})
    assert response.status_code == 422 and message in response.json()["error"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "\ud83d", "examples"]), inner),
    max_leaves=4,
)
KEYS = st.sampled_from(["categories", "threshold", "profile", "aspects", "implicit_aspects", "\ud83d"])


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.just(SOUP) | JSON, st.dictionaries(KEYS, JSON, max_size=1))
def test_any_json_is_answered_or_refused(served, inputs, parameters):
    response = served().post(content=json.dumps({"inputs": inputs, "parameters": parameters}))
    assert (response.status_code, type(response.json())) in [(200, list), (422, dict)]


@pytest.mark.parametrize("content", [b"", b"The soup", b'{"inputs": "caf\xe9"}', b"[" * 100_000])
def test_what_is_not_json_is_refused(served, content):
    response = served().post(content=content)
    assert response.status_code == 422 and "not JSON" in response.json()["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_whatever_its_encoding_and_declared_type(served, frozen, encoding):
    text = f"\ud83d {SOUP}"  # an emoji that was cut in half
    body = {"inputs": text, "parameters": {"aspects": ["\ud83d", "soup"]}}
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # what `curl -d` says
    response = served().post(content=json.dumps(body).encode(encoding), headers=form)
    assert response.json() == frozen()(text, **body["parameters"])


def test_a_large_body_is_refused_without_being_read(served):
    server, sent = served(body_bytes=100), []

    async def pieces():
        for piece in range(1000):
            sent.append(piece)
            yield b" " * 60

    assert server.post(content=b'{"inputs": "a"}'.ljust(100)).status_code == 200
    assert server.post(content=pieces(), headers={"Content-Length": "60000"}).status_code == 413 and sent == []
    response = server.post(content=pieces())
    assert (response.status_code, sent) == (413, [0, 1]) and "100 bytes" in response.json()["error"]


def test_a_body_that_stalls_is_given_up(served, monkeypatch):
    monkeypatch.setattr("dimasqp.serving.app.BODY_SECONDS", 0.01)

    async def stalling():
        yield b"{"
        await asyncio.sleep(60)

    assert served().post(content=stalling()).status_code == 408


def test_a_full_queue_refuses_at_once_and_recovers(served):
    server, release = served(queue=2), threading.Event()
    server.model.before = lambda texts: release.wait(30)

    async def scenario(client):
        requests = [asyncio.create_task(client.post("/", json={"inputs": SOUP})) for _ in range(3)]
        refused = await next(asyncio.as_completed(requests))
        busy = [await client.get(path) for path in ("/health", "/metrics")]
        release.set()
        return refused, busy, [*await asyncio.gather(*requests), await client.post("/", json={"inputs": SOUP})]

    refused, (health, metrics), responses = server.run(scenario)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
    assert health.json() == {"status": "ok", "backend": "torch", "precision": "fp32"}
    assert "dimasqp_queued_requests 2.0" in metrics.text
    assert sorted(response.status_code for response in responses) == [200, 200, 200, 503]


def test_a_request_that_breaks_the_model_fails_alone_and_is_not_logged(served, frozen, caplog):
    server, secret = served(), "My room number is 412."

    def break_on_secret(texts):
        if secret in texts:
            raise RuntimeError(f"cannot read {texts}")

    server.model.before = break_on_secret
    first, broken, last = server.together([{"inputs": text} for text in (SOUP, secret, SCREEN)])
    assert len(server.model.calls[0]) == 3
    assert (first.json(), broken.status_code, last.json()) == (frozen()(SOUP), 500, frozen()(SCREEN))
    assert "RuntimeError" in caplog.text and "room number" not in caplog.text + broken.text


def test_a_token_guards_the_model_and_the_metrics(served):
    server = served(token="sesame")
    for header, status in [(b"", 401), (b"sesame", 401), (b"Bearer s\xe9same", 401), (b"bearer sesame", 200)]:
        headers = {"Authorization": header}
        assert server.post(json={"inputs": SOUP}, headers=headers).status_code == status
        assert server.get("/metrics", headers=headers).status_code == status
    assert len(server.model.calls) == 1
    for path in ("/", "/health", "/docs", "/openapi.json"):
        response = server.get(path)
        assert response.status_code == 200 and "sesame" not in response.text


@pytest.mark.parametrize(
    "host", ["other.example", "other.example:8000", "localhost.other.example", "127.0.0.1.example"]
)
def test_a_loopback_server_refuses_another_name(served, host):
    server, headers = served(), {"Host": host}
    responses = [server.get(path, headers=headers) for path in ("/", "/health", "/metrics", "/docs", "/openapi.json")]
    for response in [*responses, server.post(json={"inputs": SOUP}, headers=headers)]:
        assert response.status_code == 400 and "--allow-host" in response.json()["error"]
    assert server.model.calls == []


@pytest.mark.parametrize(
    "host", ["localhost", "LocalHost.:9000", "reviews.localhost", "127.0.0.1:80", "[::1]:80", "[::1]"]
)
def test_a_loopback_server_answers_to_its_own_names(served, host):
    assert served().get("/health", headers={"Host": host}).status_code == 200


def test_headers_name_the_texts_that_the_model_does_not_read(served, frozen, english):
    texts = [SOUP, "La habitación estaba sucia", None, "Das Zimmer war leider sehr schmutzig."]
    several, spanish, plain = served().together([{"inputs": inputs} for inputs in (texts, texts[1], SOUP)])
    assert several.json() == list(map(close_to, frozen()(texts)))
    assert several.headers["Dimasqp-Unread-Languages"] == "-,es,-,de"
    assert "Spanish, German, so its answer to 2 of the 4 texts" in several.headers["Dimasqp-Warning"]
    assert "general-multilingual" in spanish.headers["Dimasqp-Warning"]
    assert not [name for name in plain.headers if name.startswith("dimasqp")]


def test_any_language_and_any_number_of_texts_fit_the_headers():
    headers = language_headers([Reading("Kia ora", [], "mi")] * 1001)
    assert list(headers) == ["Dimasqp-Warning"] and "Maori" in headers["Dimasqp-Warning"]


def test_metrics_count_what_happened(served):
    server = served()
    server.together([{"inputs": [SOUP, SCREEN]}, {"inputs": SOUP}, {"inputs": 1}])
    families = text_string_to_metric_families(server.get("/metrics").text)
    values = {(sample.name, *sample.labels.values()): sample.value for each in families for sample in each.samples}
    assert (values["dimasqp_requests_total", "200"], values["dimasqp_requests_total", "422"]) == (2, 1)
    assert (values["dimasqp_request_seconds_count",], values["dimasqp_batch_texts_sum",]) == (2, 3)
    assert values["dimasqp_queued_requests",] == 0


def test_the_docs_example_is_a_good_request(served):
    server = served()
    operation = server.get("/openapi.json").json()["paths"]["/"]["post"]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    assert "$ref" not in json.dumps(schema) and "categories" in schema["properties"]["parameters"]["properties"]
    assert server.post(json=schema["examples"][0]).json()[0]["aspect"] == "soup"
