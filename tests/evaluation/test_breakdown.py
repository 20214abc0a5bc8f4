import time
import timeit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dimasqp.evaluation.breakdown import break_down, first_overlapping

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


TERMS = ["aspect", "opinion"]
names = st.sampled_from([None, "a", "b", "ab", "bc", "c", "x", "xa"])
spans = st.sampled_from([[0, 1], [0, 2], [1, 3], [3, 4]])
quads = st.fixed_dictionaries({}, optional={"aspect": names, "opinion": names, "aspect_span": spans})


def is_near(guess, truth, term, text):
    def characters(quad):
        name = quad[term]
        found = [(start, start + len(name)) for start in range(len(text)) if text.startswith(name, start)]
        return {
            index for span in ([quad[f"{term}_span"]] if f"{term}_span" in quad else found) for index in range(*span)
        }

    if term not in truth or guess.get(term, "") == truth[term]:
        return True
    if not (guess.get(term) and truth[term]):
        return False
    if characters(guess) and characters(truth):
        return bool(characters(guess) & characters(truth))
    return guess[term] in truth[term] or truth[term] in guess[term]


@settings(max_examples=200)
@given(st.lists(quads, max_size=5), st.lists(quads, max_size=5), st.sampled_from(["", "abc a", "c b"]))
def test_near_misses_are_those_of_comparing_each_with_each(guesses, truths, text):
    near = [
        [i for i, truth in enumerate(truths) if all(is_near(guess, truth, t, text) for t in TERMS)] for guess in guesses
    ]
    expected = {i for found in near for i in found}, {i: found[0] for i, found in enumerate(near) if found}
    assert first_overlapping(guesses, truths, TERMS, text) == expected


@pytest.mark.parametrize("has_text", [True, False])
def test_thousands_of_near_misses_in_one_text_take_linear_time(has_text):
    def seconds(count):
        gold = [SOUP | {"aspect": f"dish {n:04}"} for n in range(count)]
        text = " ".join(f"The dish {n:04} was very cold." for n in range(count)) if has_text else ""

        def work():
            details = break_down([[quad | {"opinion": "cold"} for quad in gold]], [gold], [text])
            assert nonzero(details["loss"]) == pytest.approx({"wrong_boundaries": 1})

        # timeit stops the garbage collector, whose passes take as long as other tests have made the heap large.
        return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=2))

    assert seconds(5000) < 40 * seconds(500)  # quadratic would be 100
