import pytest

from dimasqp.evaluation.breakdown import break_down

TEXT = "The pea soup was very cold today and the bread was stale."
SOUP = {"aspect": "pea soup", "category": "FOOD#QUALITY", "opinion": "very cold", "valence": 2.0, "arousal": 7.0}
BREAD = SOUP | {"aspect": "bread", "opinion": "stale", "category": "FOOD#STYLE", "valence": 5.0}


def nonzero(loss):
    return {cause: share for cause, share in loss.items() if share}


@pytest.mark.parametrize(
    ("predicted", "gold", "expected"),
    [
        ([SOUP], [SOUP], {}),
        ([SOUP], [SOUP, BREAD], {"missed_pairs": 1 / 3}),
        ([SOUP, BREAD], [SOUP], {"spurious_pairs": 1 / 3}),
        ([SOUP | {"aspect": "soup", "opinion": "cold"}], [SOUP], {"wrong_boundaries": 1}),
        ([SOUP | {"opinion": "cold today"}], [SOUP], {"wrong_boundaries": 1}),
        ([SOUP | {"opinion": "stale"}], [SOUP], {"missed_pairs": 0.5, "spurious_pairs": 0.5}),
        ([SOUP | {"opinion": None}], [SOUP], {"missed_pairs": 0.5, "spurious_pairs": 0.5}),
        ([SOUP | {"category": "X"}], [SOUP], {"wrong_categories": 1}),
        ([SOUP | {"valence": 3.0, "arousal": 6.0}], [SOUP], {"va_error": 1 / 8}),
        ([SOUP, SOUP], [SOUP], {"repeats": 1}),
        ([SOUP], [SOUP, SOUP], {"repeats": -1 / 3}),
    ],
)
def test_each_fault_has_its_cause(predicted, gold, expected):
    assert nonzero(break_down([predicted], [gold], [TEXT])["loss"]) == pytest.approx(expected)


def test_boundaries_without_the_text_and_with_offsets():
    short = SOUP | {"opinion": "cold"}
    assert break_down([[short]], [[SOUP]], [""])["loss"]["wrong_boundaries"] == 1
    elsewhere = [[short | {"opinion_span": [40, 44]}]], [[SOUP | {"opinion_span": [17, 26]}]]
    assert break_down(*elsewhere, [""])["loss"]["wrong_boundaries"] == 0


def test_a_near_miss_counts_under_its_gold_quad_and_a_spurious_one_under_its_own():
    details = break_down([[SOUP | {"opinion": "cold", "category": "X"}, BREAD]], [[SOUP]], [TEXT])
    near, spurious = {"wrong_boundaries": 2 / 3}, {"spurious_pairs": 1 / 3}
    for table, names in {
        "by_category": ["FOOD#QUALITY", "FOOD#STYLE"],
        "by_opinion_length": ["2", "1"],
        "by_gold_valence": ["below 3", "no gold quad"],
    }.items():
        losses = {name: nonzero(group["loss"]) for name, group in details[table].items()}
        assert losses == dict(zip(names, [near, spurious], strict=True))


def test_a_chinese_opinion_is_measured_in_characters():
    assert list(break_down([[]], [[SOUP | {"opinion": "太鹹了"}]], [""])["by_opinion_length"]) == ["3"]
