"""Calibration, on a proposer that is a table."""

import pytest

from dimasqp.data import Record
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.decoding import Candidate
from dimasqp.training.calibration import Choices, calibrate
from dimasqp.training.scores import score_complaints, score_split
from dimasqp.training.tasks.quads import CAUTIOUS
from tests.tiny import quad

TEXT = "good tea, good cup, good"
TEA, CUP, IMPLICIT = (quad(aspect, "a", "good", 7, 7) for aspect in ("tea", "cup", None))
CANDIDATES = [
    Candidate((5, 8), (0, 4), 0.52, {"a": 1.0}, 7, 7),
    Candidate((15, 18), (10, 14), 0.22, {"a": 1.0}, 7, 7),
    Candidate(None, (20, 24), 0.9, {"a": 1.0}, 7, 7),
]


class Table:
    def __init__(self):
        self.asked = []

    def __call__(self, texts, request):
        self.asked.append((request.corpus, len(texts)))
        return [[candidate for candidate in CANDIDATES if candidate.probability >= request.floor] for _ in texts]


def settle(proposer, config, validation, **choices):
    before = config.to_json_string()
    calibrated = calibrate(proposer, config, validation, Choices(**choices))
    assert config.to_json_string() == before
    config.update(calibrated.fields)
    return calibrated.predictions


@pytest.mark.parametrize("implicit_in_gold", [True, False])
def test_calibration_separates_right_from_wrong(implicit_in_gold):
    config, validation = DimASQPConfig(**CAUTIOUS), [Record("1", TEXT, [TEA, IMPLICIT] if implicit_in_gold else [TEA])]
    predictions = settle(Table(), config, validation)
    assert 0.22 < config.threshold < 0.52 and score_split(predictions, validation, 3)["cf1"] == 1
    assert (config.implicit_aspects, config.implicit_opinions) == (implicit_in_gold, False)


@pytest.mark.parametrize(("texts", "is_kept"), [(49, True), (50, False)])
def test_a_few_corrections_leave_a_general_models_settings_alone(texts, is_kept):
    config = DimASQPConfig(scoring="opinion", threshold=0.1, implicit_aspects=True)
    before = config.profile()
    settle(Table(), config, [Record("1", TEXT, [TEA])] * texts, triplet_threshold=True)
    assert (config.profile() == before) == config.implicit_aspects == is_kept


def test_each_corpus_gets_its_own_profile_from_one_pass_of_the_model():
    config, table = DimASQPConfig(profiles={"strict": {}, "loose": {}, "unseen": {}}, **CAUTIOUS), Table()
    calmer = [quad | {"arousal": 5} for quad in (TEA, CUP, IMPLICIT)]
    validation = [Record("1", TEXT, [TEA], corpus="strict"), Record("2", TEXT, calmer, corpus="loose")] * 50
    predictions = settle(table, config, validation, va_shift=True, shift_categories_from=validation)
    strict, loose = config.profile("strict"), config.profile("loose")
    assert loose.threshold < 0.22 < strict.threshold and loose.implicit_aspects and not strict.implicit_aspects
    assert (strict.va_shift, loose.va_shift) == ([0, 0], [0, -2])
    assert config.profile("unseen") == config.profile()
    assert table.asked == [(None, 100), ("strict", 50), ("loose", 50)]
    scores = score_split(predictions, validation, 3)
    assert scores["cf1"] == scores["strict_cf1"] == scores["loose_cf1"] == 1


def one_small_corpus(texts):
    """Only `small` wants the faint pair and the implicit aspect, and it is outnumbered."""
    calmer = [quad | {"arousal": 5} for quad in (TEA, CUP, IMPLICIT)]
    return [Record("1", TEXT, [TEA], corpus="large")] * 200 + [Record("2", TEXT, calmer, corpus="small")] * texts


@pytest.mark.parametrize(("texts", "is_pooled"), [(49, True), (50, False)])
def test_a_corpus_of_few_texts_takes_the_thresholds_of_all(texts, is_pooled):
    config, validation = DimASQPConfig(profiles={"large": {}, "small": {}}, **CAUTIOUS), one_small_corpus(texts)
    predictions = settle(Table(), config, validation, va_shift=True, triplet_threshold=True)
    small = config.profile("small")
    assert ((small.threshold, small.triplet_threshold) == (config.threshold, config.triplet_threshold)) == is_pooled
    assert [quad["aspect"] for quad in predictions[-1] if quad["aspect"]] == (["tea"] if is_pooled else ["tea", "cup"])
    assert small.implicit_aspects and not config.implicit_aspects and small.va_shift == [0, -2]


@pytest.mark.parametrize(("scoring", "chooses"), [("quad", False), ("opinion", True)])
def test_a_small_corpus_keeps_thresholds_that_are_not_to_be_chosen_anew(scoring, chooses):
    config = DimASQPConfig(profiles={"large": {}, "small": {"threshold": 0.15}}, scoring=scoring, **CAUTIOUS)
    settle(Table(), config, one_small_corpus(10), switches=chooses)
    assert config.profile("small").threshold == 0.15


def test_complaints_are_counted_by_text():
    complaint, praise = [{"valence": 2.0}] * 2, [{"valence": 7.0}]
    gold = [complaint, [{"polarity": "Negative"}], complaint, praise, [{"polarity": "conflict"}]]
    scores = score_complaints([[], complaint, praise, complaint, []], gold)
    assert scores == {"complaint_precision": 1 / 2, "complaint_recall": 1 / 3}
