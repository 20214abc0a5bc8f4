"""Candidates and their decoder, with no model."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dimasqp.model.decoding import Candidate, average, decode, rate_aspects
from dimasqp.model.settings import Profile

TEXT = "".join(chr(0x4E00 + index) for index in range(140))  # no two pieces of it are equal

# Few enough spans that pairs repeat and overlap, on both sides of the decoder's blocks.
spans = st.sampled_from([None, None, (0, 4), (2, 6), (4, 8), (30, 34), (33, 70), (64, 66), (100, 104)])
chances = st.sampled_from([0.005, 0.02, 0.1, 0.25, 0.31, 0.52, 0.75, 1.0])
distributions = st.sampled_from([{"a": 0.75, "b": 0.25}, {"a": 0.125, "b": 0.5, "c": 0.375}, {"a": 0.0, "c": 1.0}])
candidates = st.builds(Candidate, spans, spans, chances, distributions, st.floats(1, 9), st.floats(1, 9), st.none())
profiles = st.builds(
    Profile,
    categories=st.sampled_from([None, ["a", "b"], ["c"]]),
    threshold=st.sampled_from([0, 0.05, 0.2, 0.5, 0.9]),
    implicit_aspects=st.booleans(),
    implicit_opinions=st.booleans(),
    category_shifts=st.sampled_from([{}, {"b": 2.0}, {"a": -1.0, "c": 0.5}]),
    va_shift=st.sampled_from([None, [1.5, -2.0]]),
    clear_side=st.just(2.0),
    opinionless_odds=st.just(0.1),
)
every_scoring = pytest.mark.parametrize("scoring", ["quad", "opinion"])


def as_quad(candidate, profile):
    """The softmax of the shifted logits of the profile's categories, or `None` if the profile allows no reading."""
    if (not candidate.aspect and not profile.implicit_aspects) or (
        not candidate.opinion and not profile.implicit_opinions
    ):
        return None
    odds = {
        name: probability * math.exp(profile.category_shifts.get(name, 0))
        for name, probability in candidate.categories.items()
        if probability and name in (profile.categories or "abc")
    }
    if not odds:
        return None
    category = max(odds, key=odds.get)
    confidence = odds[category] / sum(odds.values()) if profile.scoring == "quad" else 1
    shift = profile.va_shift or [0, 0]
    return {
        "aspect": candidate.aspect and TEXT[slice(*candidate.aspect)],
        "category": category,
        "opinion": candidate.opinion and TEXT[slice(*candidate.opinion)],
        "valence": round(sorted([1, candidate.valence + shift[0], 9])[1], 2),
        "arousal": round(sorted([1, candidate.arousal + shift[1], 9])[1], 2),
        "score": candidate.probability * confidence,
        **({"unrounded valence": candidate.valence + shift[0]} if profile.scoring == "opinion" else {}),
        "aspect_span": candidate.aspect and list(candidate.aspect),
        "opinion_span": candidate.opinion and list(candidate.opinion),
    }


def pair(quad):
    return quad["aspect"], quad["opinion"]


def shares(first, second, term):
    return bool(set(first[term] or [None]) & set(second[term] or [None]))


def best_of_overlapping(quads):
    def clash(first, second):
        if pair(first) == pair(second):
            return first["category"] == second["category"]
        return shares(first, second, "aspect") and shares(first, second, "opinion")

    kept = []
    for quad in quads:
        if not any(clash(quad, other) for other in kept):
            kept.append(quad)
    return kept


def best_of_each_opinion(quads):
    def one_opinion(first, second):
        may_lack_aspect = first["opinion"] and not (first["aspect"] and second["aspect"])
        return shares(first, second, "opinion") and (may_lack_aspect or shares(first, second, "aspect"))

    kept = []
    for quad in quads:
        if not any(one_opinion(other, quad) for other in kept):
            kept.append(quad)
    # Bayes' rule over every way that the opinions may be there or not, where "none is" has a tenth of its weight.
    chances = [
        quad["score"] * np.interp(quad.pop("unrounded valence"), [3, 4.2, 5.8, 7], [1, 0.4, 0.4, 1]) for quad in kept
    ]
    worlds = {
        world: math.prod(p if there else 1 - p for p, there in zip(chances, world, strict=True)) * (any(world) or 0.1)
        for world in product([False, True], repeat=len(kept))
    }
    total = sum(worlds.values())
    return [
        quad | {"score": sum(weight for world, weight in worlds.items() if world[index]) / total}
        for index, quad in enumerate(kept)
    ]


def brute_force(found, profile):
    """Compares every reading with every other, and looks at the threshold only at the end."""
    quads = sorted(filter(None, (as_quad(each, profile) for each in found)), key=lambda quad: -quad["score"])
    if profile.scoring == "quad":
        kept = best_of_overlapping(quads)
    else:
        kept = best_of_each_opinion([quad for quad in quads if quad["score"] >= min(0.02, profile.threshold)])
    kept.sort(key=lambda quad: (quad["aspect_span"] or quad["opinion_span"] or [0, 0], quad["opinion_span"] or [0, 0]))
    return [
        quad | {"score": pytest.approx(quad["score"], abs=1e-4)} for quad in kept if quad["score"] >= profile.threshold
    ]


@every_scoring
@settings(max_examples=200)
@given(st.lists(candidates, min_size=3, max_size=12), profiles)
def test_decoding_equals_brute_force(scoring, found, profile):
    profile = replace(profile, scoring=scoring)
    assert decode(TEXT, found, profile) == brute_force(found, profile)


@every_scoring
@given(st.lists(candidates, min_size=3, max_size=12), profiles, st.sampled_from([0.12, 0.33, 0.61]))
def test_a_higher_threshold_only_takes_quads_away(scoring, found, profile, threshold):
    """Calibration relies on it, and proposers on the floor."""
    loose, strict = (replace(profile, scoring=scoring, threshold=level) for level in (0.05, threshold))
    proposed = [candidate for candidate in found if candidate.probability >= strict.floor]
    assert decode(TEXT, proposed, strict) == [quad for quad in decode(TEXT, found, loose) if quad["score"] >= threshold]


@pytest.mark.parametrize("text", ["N/A", " n/a\n", "Nothing!", "none.", "Nada"])
def test_a_non_answer_holds_no_opinion(text):
    sure, profile = [Candidate(None, (0, 3), 0.99, {}, 2.0, 6.0)], Profile(scoring="opinion", implicit_aspects=True)
    assert decode(text, sure, profile) == []
    assert decode(f"{text} works", sure, profile) and decode(text, sure, Profile(implicit_aspects=True))


def test_a_faint_opinion_is_found_where_it_is_the_only_one():
    faint, sure = Candidate((4, 8), (13, 17), 0.2, {}, 3, 6), Candidate(None, (19, 23), 1.0, {}, 7, 6)
    text, profile = "The soup was cold. Nice", Profile(scoring="opinion")
    assert [(quad["opinion"], quad["score"]) for quad in decode(text, [faint], profile)] == [("cold", 0.5556)]
    assert [quad["opinion"] for quad in decode(text, [faint, sure], profile)] == ["Nice"]


@pytest.mark.parametrize(
    ("unlabelled", "keys"),
    [
        (["opinion", "arousal"], {"aspect", "aspect_span", "valence", "score"}),
        (["opinion", "va"], {"aspect", "aspect_span", "score"}),
    ],
)
def test_what_was_never_labelled_is_left_out_and_not_required(unlabelled, keys):
    profile = Profile(implicit_opinions=False, unlabelled=unlabelled)
    (quad,) = decode("soup", [Candidate((0, 4), None, 0.9, {}, 3, 6)], profile)
    assert quad.keys() == keys


def test_a_given_aspect_gets_the_weighted_mean_of_its_candidates():
    text, profile = "cold soup, nice tea", Profile(va_shift=[0, 1])
    found = [
        Candidate((5, 9), (0, 4), 0.3, {}, 2, 6),
        Candidate((5, 9), None, 0.1, {}, 6, 2),
        Candidate((16, 19), (11, 15), 0.4, {}, 7, 5),
    ]
    soup, bread = rate_aspects(text, ["Soup", "bread"], found, profile)
    assert soup == {"aspect": "Soup", "valence": 3, "arousal": 6, "score": 0.3, "aspect_span": [5, 9]}
    assert bread == {"aspect": "bread", "valence": 5, "arousal": 6, "score": 0, "aspect_span": None}


def test_an_aspect_given_once_for_each_mention_is_rated_at_each():
    text = "room filthy, room spotless"
    found = [Candidate((0, 4), (5, 11), 0.9, {}, 2, 6), Candidate((13, 17), (18, 26), 0.9, {}, 8, 6)]

    def rated(*aspects):
        return [(each["aspect_span"], each["valence"]) for each in rate_aspects(text, aspects, found, Profile())]

    assert rated("room", "room") == [([0, 4], 2), ([13, 17], 8)]
    assert rated("room") == [([0, 4], 5)]


def test_in_a_box_an_aspect_is_bare_or_judged_but_not_both():
    found = [
        Candidate((0, 3), None, 0.9, {}, 3, 5),
        Candidate((0, 3), (40, 44), 0.6, {}, 3, 5),
        Candidate((10, 14), (5, 9), 0.9, {}, 3, 5),
        Candidate((10, 14), None, 0.6, {}, 3, 5),
        Candidate(None, None, 0.9, {}, 3, 5),
    ]
    quads = decode(TEXT, found, Profile(scoring="opinion"), in_box=True)
    assert [(quad["aspect_span"], quad["opinion_span"]) for quad in quads] == [([0, 3], None), ([10, 14], [5, 9])]


def test_a_model_that_knows_non_answers_is_not_overruled():
    found = [Candidate(None, (0, 4), 0.9, {}, 3, 5)]
    assert not decode("None.", found, Profile(scoring="opinion"))
    assert decode("None.", found, Profile(scoring="opinion", knows_non_answers=True))


def test_members_are_averaged_and_one_that_lacks_a_pair_votes_against_it():
    sure, unsure = Candidate((0, 4), None, 0.9, {"a": 1.0}, 2, 8), Candidate((0, 4), None, 0.3, {"b": 1.0}, 6, 4)
    repeat, other = unsure._replace(probability=0.2), Candidate(None, (5, 9), 0.6, {"b": 1.0}, 7, 7)
    shared, alone = average([[sure], [unsure, repeat], [other]])
    assert shared.categories == pytest.approx({"a": 0.75, "b": 0.25})
    assert (shared.probability, shared.valence, shared.arousal) == pytest.approx((0.4, 3, 7))
    assert alone == other._replace(probability=pytest.approx(0.2))


@pytest.mark.parametrize(
    ("setting", "message"),
    [({"threshold": math.nan}, "between 0 and 1"), ({"va_shift": [1]}, "valence, arousal"), ({"scoring": "x"}, "'x'")],
)
def test_a_bad_profile_is_refused(setting, message):
    with pytest.raises(ValueError, match=message):
        Profile(**setting)
