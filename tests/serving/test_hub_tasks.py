import pytest
from huggingface_hub import InferenceClient

from dimasqp.serving.readings import as_entities, as_labels

SOUP = "😡 The soup was cold."
NAMES = ["service", "food quality"]


@pytest.fixture
def client(served, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)  # which bars this machine too
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)  # which would call the Hub
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with served(token="sesame").listening() as port:
        yield InferenceClient(f"http://127.0.0.1:{port}", token="sesame")


@pytest.mark.parametrize("options", [{}, {"aggregation_strategy": "simple"}])
def test_token_classification(client, frozen, options):
    entity, quad = client.token_classification(SOUP, **options)[-1], frozen()(SOUP)[-1]
    assert (entity.word, entity.start, entity.end, entity.entity_group) == ("soup", 6, 10, quad["category"])
    assert quad.items() <= entity.items()


def test_zero_shot_classification(client, frozen):
    best = max(frozen()(SOUP, categories=NAMES), key=lambda quad: quad["score"])
    labels = client.zero_shot_classification(SOUP, NAMES, multi_label=True)
    assert (labels[0].label, labels[0].score) == (best["category"], best["score"])
    labels = client.zero_shot_classification(SOUP, NAMES)
    assert {each.label for each in labels} == {*NAMES, "other"}
    assert sum(each.score for each in labels) == pytest.approx(1)
    assert client.zero_shot_classification("We parked outside.", NAMES)[0].label == "other"


def test_the_client_is_told_of_an_unread_language(client, english):
    for text, code in [("La habitación estaba sucia", "es"), (SOUP, None)]:
        assert client.zero_shot_classification(text, NAMES)[0].unread_language == code


def test_the_hubs_options_change_nothing(served, frozen):
    body = {"inputs": SOUP, "options": {"wait_for_model": True, "use_cache": False}}
    assert served().post(json=body).json() == frozen()(SOUP)


def test_a_tagger_gives_entities(served, treeless_tagger):
    body = {"inputs": ["The soup was cold."], "parameters": {"aggregation_strategy": "first"}}
    [[entity]] = served(treeless_tagger).post(json=body).json()
    assert (entity["entity_group"], entity["start"], entity["end"]) == ("aspect", 4, 8)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"candidate_labels": NAMES, "categories": NAMES}, "neither categories nor aspects"),
        ({"candidate_labels": []}, "categories, not 0"),
        ({"candidate_labels": NAMES, "hypothesis_template": "About {}."}, "no parameter 'hypothesis_template'"),
        ({"aggregation_strategy": "none"}, "whole terms"),
    ],
)
def test_what_has_no_meaning_here_is_refused(served, parameters, message):
    response = served().post(json={"inputs": SOUP, "parameters": parameters})
    assert response.status_code == 422 and message in response.json()["error"]


def test_an_entity_without_an_aspect_lies_at_its_opinion_or_over_the_text():
    quads = [{"aspect_span": None, "opinion_span": [3, 7]}, {"aspect_span": None, "opinion_span": None}]
    assert [entity["word"] for entity in as_entities("So cold.", quads)] == ["cold", "So cold."]


@pytest.mark.parametrize(("multi_label", "scores"), [(True, [0.9, 0.6, 0, 0]), (False, [0.6, 0.4, 0, 0])])
def test_a_label_has_the_score_of_its_surest_quad(multi_label, scores):
    quads = [{"category": name, "score": score} for name, score in [("bed", 0.6), ("staff", 0.9), ("staff", 0.5)]]
    labels = as_labels(quads, ["Other", "wifi", "bed", "staff"], multi_label)
    assert [each["label"] for each in labels] == ["staff", "bed", "wifi", "Other"]
    assert [each["score"] for each in labels] == pytest.approx(scores)
