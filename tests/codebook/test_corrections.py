import numpy as np
import pytest
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from dimasqp.codebook import refitting
from dimasqp.codebook.corrections import Coded, cross_validate, exact_quads, taught, with_coded_names
from dimasqp.data.sides import Cutoffs
from dimasqp.model.vectors import filing_logits
from tests.codebook.world import filed, filer, quad, remarks

BOOK = {"bags": {"themes": {"lost": ["bags lost"], "waiting": ["bags slow"]}}, "crew": None, "soup": None}


def is_private(text):
    return False


def coded(parts, *labels):
    """A review of several remarks."""
    text, found = "", []
    for part in parts:
        own = quad(part)
        found.append(own | {key: [len(text) + n for n in own[key]] for key in ("aspect_span", "opinion_span")})
        text += f"{part}. "
    return Coded(text, list(labels), found, Cutoffs())


def exact(content, review, *keys):
    quads = exact_quads(with_coded_names(filer(content), [review]), review)
    return [tuple(each.get(key) for key in keys) for each in quads]


def test_with_one_label_each_and_no_names_it_is_logistic_regression():
    random = np.random.default_rng(0)
    points, labels = random.normal(size=(40, 6)), random.integers(3, size=40)
    weights = refitting.refit(points, np.zeros((40, 3)), [[pair] for pair in enumerate(labels)])
    features = np.column_stack([points - points.mean(0), np.full(40, refitting.BIAS)])
    reference = LogisticRegression(C=1 / refitting.PULL, fit_intercept=False, tol=1e-8).fit(features, labels)
    ours = softmax(refitting.PRIOR * filing_logits(points, weights), axis=1)
    assert ours == pytest.approx(reference.predict_proba(features), abs=1e-3)


def test_codes_of_whole_reviews_teach_what_names_cannot_tell():
    codes = {"low pay": "A1", "weak wifi": "B2", "cold soup": "C3"}
    texts = list(remarks(list(codes), 80).items())
    pairs = list(zip(texts[::2], texts[1::2], strict=True))
    reviews = [coded([text for text, _ in pair], *({"category": codes[name]} for _, name in pair)) for pair in pairs]
    start = filer(list(codes.values()))
    later = remarks(list(codes), 30, seed=1)
    learnt = filed(taught(start, reviews, is_private), *later)
    assert [keys["category"] for keys in learnt] == [codes[name] for name in later.values()]
    before, after = cross_validate(start, reviews, is_private)
    assert (before, after) == (pytest.approx(0, abs=0.1), pytest.approx(1, abs=0.05))


def test_cross_validation_sees_no_gain_in_random_codes():
    random = np.random.default_rng(0)
    reviews = [coded([f"remark number {n}"], {"category": random.choice(list("ABCD"))}) for n in range(60)]
    assert cross_validate(filer(list("ABCD")), reviews, is_private)[1] < 0.45


def test_opinions_are_corrected_added_and_removed():
    labels = [
        {"aspect": "bags", "opinion": "lost", "category": "CREW"},
        {"aspect": "soup", "opinion": "cold", "polarity": "positive"},
        {"aspect": None, "opinion": "never again", "category": "new", "valence": 1.5},
    ]
    review = coded(["bags lost", "soup cold", "wifi weak"], *labels)
    assert exact(BOOK, review, "opinion", "category", "theme", "valence") == [
        ("lost", "crew", None, 2.0),
        ("cold", "soup", None, None),
        ("never again", "new", None, 1.5),
    ]


def test_a_review_gets_exactly_its_codes():
    labels = [{"category": name, "polarity": "negative"} for name in ("crew", "bags")]
    review = coded(["bags lost", "luggage late", "crew rude", "lovely soup cold"], *labels)
    assert sorted(exact(BOOK, review, "opinion", "category")) == [("late", "bags"), ("lost", "bags"), ("rude", "crew")]
    review = coded(["bags lost"], *labels)
    assert exact(BOOK, review, "opinion", "category") == [(None, "crew"), ("lost", "bags")]
    assert exact(BOOK, coded(["bags lost"]), "opinion") == []


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ({"category": "crew", "theme": "lost"}, ("crew", None)),  # the category was changed
        ({"category": "crew", "theme": "Waiting"}, ("bags", "waiting")),
        ({"category": "crew", "theme": "theft"}, ("crew", "theft")),
    ],
)
def test_a_stale_theme_gives_way_to_a_changed_category(label, expected):
    assert exact(BOOK, coded(["bags lost"], label | {"opinion": "lost"}), "category", "theme") == [expected]


def test_a_corrected_theme_learns_an_example():
    reviews = [coded([text], {"theme": "waiting"}) for text in ("wifi weak", "internet patchy", "wifi patchy")]
    learnt = taught(with_coded_names(filer(BOOK), reviews), reviews, is_private)
    assert [keys["theme"] for keys in filed(learnt, "internet weak", "bags lost")] == ["waiting", "lost"]


def test_a_theme_keeps_to_its_side():
    book = {"bags": {"themes": {"lost": {"side": "complaint", "examples": "bags lost"}}}}
    review = coded(["bags lost", "lovely soup cold"], {"theme": "lost"})
    assert exact(book, review, "opinion", "theme") == [("lost", "lost")]
    review = coded(["bags lost"], {"opinion": "lost", "theme": "lost", "valence": 8.0})
    assert exact(book, review, "valence", "theme") == [(8.0, None)]


def test_an_emptied_theme_stays_empty():
    assert exact(BOOK, coded(["bags lost"], {"opinion": "lost", "fit": 0.9}), "category", "theme") == [("bags", None)]
