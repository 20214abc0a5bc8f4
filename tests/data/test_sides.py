import pytest

from dimasqp.data.sides import Cutoffs, side
from dimasqp.training.features import valence_range
from dimasqp.training.scores import score_complaints

SPELLINGS = {
    "complaint": ["negative", "NEG", " Neg ", "Negative", "very negative", "négatif"],
    "praise": ["positive", "POS", "Positivo", "VERY_POSITIVE"],
    "neutral": ["neutral", "NEU"],
}


@pytest.mark.parametrize(("expected", "polarity"), [(key, each) for key in SPELLINGS for each in SPELLINGS[key]])
def test_a_polarity_has_one_side_in_training_scoring_and_reports(expected, polarity):
    quad = {"polarity": polarity}
    assert Cutoffs().side(quad) == expected
    assert [side({"valence": valence}) for valence in valence_range(quad)] == [expected] * 2
    recall = score_complaints([[quad]], [[{"valence": 2}]])["complaint_recall"]
    assert recall == (expected == "complaint")


@pytest.mark.parametrize(
    ("polarity", "expected"),
    [("conflict", "neutral"), ("Mixed", "neutral"), ("1", "unrated"), ("not negative", "unrated")],
)
def test_other_polarities_take_no_side_and_teach_no_valence(polarity, expected):
    assert (side({"polarity": polarity}), valence_range({"polarity": polarity})) == (expected, None)


def test_a_valence_outranks_a_polarity():
    assert side({"valence": 7, "polarity": "NEG"}) == "praise"
