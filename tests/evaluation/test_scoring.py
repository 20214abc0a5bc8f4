import json
import math

import pytest
from dimasqp.evaluation.continuous_f1.scoring import score
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.evaluation.breakdown import break_down

SOUP = {"aspect": "soup", "category": "FOOD#QUALITY", "opinion": "cold", "valence": 2.0, "arousal": 7.0}
BREAD = SOUP | {"aspect": "bread", "opinion": "stale", "valence": 3.0, "arousal": 5.0}

LABELS = {
    "aspect": st.sampled_from(["soup", "Soup", "pea soup", None]),
    "category": st.sampled_from(["FOOD", "PRICE"]),
    "opinion": st.sampled_from(["cold", "very cold", "NULL", None]),
    "valence": st.floats(0, 10),
    "arousal": st.floats(1, 9),
}
complete = st.lists(st.fixed_dictionaries(LABELS), max_size=5)
partial = st.lists(st.fixed_dictionaries({}, optional=LABELS), max_size=5)


def without(quad, *keys):
    return {key: value for key, value in quad.items() if key not in keys}


def test_equals_the_official_script(official_cases):
    for predictions, references, subtask, expected in official_cases:
        scores = score(predictions, references, subtask)
        assert {key: scores[key] for key in expected} == pytest.approx(expected, abs=1e-9, rel=0)


@given(st.lists(st.tuples(complete, complete), min_size=1, max_size=4))
def test_equals_a_naive_reading_of_the_rules(rows):
    def key(quad):
        return [(quad[field] or "NULL").lower() for field in ("aspect", "opinion", "category")]

    earned = 0
    for predicted, gold in rows:
        for truth in gold:
            same = [guess for guess in predicted if key(guess) == key(truth)]
            if len(same) == 1 and 1 <= same[0]["valence"] <= 9:
                points = [(quad["valence"], quad["arousal"]) for quad in (same[0], truth)]
                earned += max(0, 1 - math.dist(*points) / 128**0.5)
    size = sum(len(predicted) + len(gold) for predicted, gold in rows)
    assert score(*zip(*rows, strict=True))["cf1"] == pytest.approx(2 * earned / size if size else 0)


@given(st.lists(st.tuples(complete | partial, complete | partial), min_size=1, max_size=4), st.sampled_from([2, 3]))
def test_the_losses_add_up_to_what_cf1_lacks(rows, subtask):
    predictions, references = zip(*rows, strict=True)
    references[0].append(SOUP)
    details = break_down(predictions, references, ["very cold pea soup"] * len(rows), subtask)
    scores = score(predictions, references, subtask)
    json.dumps([scores, details], allow_nan=False)
    assert sum(details.pop("loss").values()) == pytest.approx(1 - scores["cf1"])
    for groups in details.values():
        assert sum(sum(group["loss"].values()) for group in groups.values()) == pytest.approx(1 - scores["cf1"])
        assert sum(group["gold"] for group in groups.values()) == sum(map(len, references))


def test_exact_match_and_errors():
    predicted = [SOUP | {"valence": 5.0, "arousal": 3.0}, BREAD, SOUP | {"aspect": "tea"}]
    scores = score([predicted], [[SOUP, BREAD]])
    expected = {"precision": 2 / 3, "recall": 1, "f1": 0.8, "va_error": 2.5, "mae_v": 1.5, "mae_a": 2}
    assert {key: scores[key] for key in expected} == pytest.approx(expected)


@pytest.mark.parametrize("references", [[[SOUP]], [[]]])
def test_no_match_scores_zero_and_has_no_errors(references):
    assert score([[]], references) == dict.fromkeys(["cf1", "cprecision", "crecall", "f1", "precision", "recall"], 0)


def test_none_is_implicit_but_an_absent_term_is_not():
    gold = [[SOUP | {"opinion": "NULL"}]]
    assert score([[SOUP | {"opinion": None}]], gold)["cf1"] == 1
    assert score([[without(SOUP, "opinion")]], gold)["cf1"] == 0


@pytest.mark.parametrize(
    "other", [{"valence": 8.0, "arousal": 1.0}, {"valence": 8.0}, {"category": "X"}, {"opinion": "thin"}]
)
def test_what_gold_does_not_label_is_not_judged(other):
    assert score([[SOUP | other, BREAD]], [[without(SOUP, *other), BREAD]])["cf1"] == 1
    assert score([[SOUP | other, BREAD]], [[SOUP, BREAD]])["cf1"] < 1


def test_predictions_that_differ_only_in_what_is_not_judged_count_once():
    predicted = [[SOUP, SOUP | {"category": "X"}, BREAD, BREAD | {"category": "X"}]]
    assert score(predicted, [[without(SOUP, "category")]])["cprecision"] == 0.5
    assert score(predicted, [[SOUP]], subtask=2)["cprecision"] == 0.5
    assert score([[SOUP, SOUP]], [[without(SOUP, "category")]])["cf1"] == 0


def test_a_partly_labelled_quad_leaves_a_complete_one_its_prediction():
    thin = SOUP | {"opinion": "thin", "valence": 4.0}
    assert score([[SOUP, thin]], [[without(thin, "opinion"), SOUP]])["cf1"] == 1


@pytest.mark.parametrize(
    "predicted", [without(SOUP, "valence"), SOUP | {"valence": None}, SOUP | {"arousal": math.nan}]
)
def test_a_match_without_va_earns_nothing(predicted):
    scores = score([[predicted]], [[SOUP]])
    assert (scores["cf1"], scores["f1"]) == (0, 1)
    assert "va_error" not in scores


def test_subtask_1_refuses_a_missing_aspect():
    with pytest.raises(ValueError, match=r"predictions\[1\] has no VA for the aspect 'bread'"):
        score([[SOUP], [SOUP]], [[SOUP], [BREAD]], subtask=1)


def test_subtask_1_leaves_out_the_correlation_of_a_constant():
    gold = [[SOUP], [BREAD], [SOUP]]
    scores = score([[quad | {"valence": 3.3} for quad in row] for row in gold], gold, subtask=1)
    assert scores == pytest.approx({"rmse_va": math.sqrt((2 * 1.3**2 + 0.3**2) / 3), "pcc_a": 1})


def test_terms_go_by_span_where_both_sides_have_spans():
    first, second = ({"aspect": "fan", "aspect_span": span} for span in ([4, 7], [31, 34]))
    assert score([[first]], [[first, second]], "terms") == pytest.approx({"f1": 2 / 3, "precision": 1, "recall": 0.5})
    assert score([[first]], [[second]], "terms")["f1"] == 0
    assert score([[{"aspect": "Fan"}], []], [[first, second], [first, second]], "terms")["recall"] == 0.5


def test_terms_are_the_distinct_explicit_aspects_of_quads():
    gold = [SOUP, SOUP | {"opinion": "thin"}, SOUP | {"aspect": None}, SOUP | {"aspect": "NULL"}]
    assert score([[{"aspect": "soup", "aspect_span": [4, 8]}]], [gold], "terms")["f1"] == 1


def test_bad_arguments():
    with pytest.raises(ValueError, match="2 texts but references for 1"):
        score([[], []], [[]])
    with pytest.raises(ValueError, match="subtask must be"):
        score([[]], [[]], subtask=4)
