import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint
from statsmodels.stats.weightstats import CompareMeans

from dimasqp.report.figures import statistics
from tests.report.simulation import rates


def test_the_regression_is_statsmodels(monkeypatch):
    monkeypatch.setattr(statistics, "BLOCK", 70)
    chance = np.random.default_rng(0)
    present = (chance.random((300, 4)) < [0.05, 0.2, 0.4, 0.9]).astype(float)
    outcome = present @ [-2, -1, 0, 1] + chance.normal(size=300) * (1 + present[:, 1])
    ours = statistics.regress(sparse.csr_array(present), outcome)
    theirs = OLS(outcome, np.column_stack([present, np.ones(300)])).fit(cov_type="HC3")
    smaller_side = np.minimum(present.sum(axis=0), 300 - present.sum(axis=0))
    assert ours.value == pytest.approx(theirs.params[:4])
    assert ours.high - ours.value == pytest.approx(theirs.bse[:4] * stats.t.ppf(0.975, smaller_side - 1))


def test_topics_that_cannot_be_told_apart_get_no_estimate():
    twin, other = np.arange(60) % 2, np.arange(60) % 3 == 0
    present = sparse.csr_array(np.column_stack([twin, twin, np.ones(60), other]))
    assert statistics.regress(present, 5.0 - twin - 2 * other).value == pytest.approx([np.nan] * 3 + [-2], nan_ok=True)
    assert statistics.regress(present, np.full(60, 5.0)).p[3] > 0.9  # equal ratings are evidence of nothing


@pytest.mark.filterwarnings("ignore:.*rank.deficient")
@pytest.mark.parametrize("seed", range(5))
def test_columns_that_follow_from_others_leave_the_rest_as_in_statsmodels(seed):
    chance = np.random.default_rng(seed)
    free = (chance.random((400, 5)) < 0.3).astype(float)
    part = free[:, 1] * free[:, 2]
    present = np.column_stack([free[:, 3:], free[:, 0], free[:, 0], free[:, 1], part, free[:, 1] - part])
    outcome = free @ [-2, -1, 0, 1, 2] + chance.normal(size=400)
    ours = statistics.regress(sparse.csr_array(present), outcome)
    theirs = OLS(outcome, np.column_stack([present, np.ones(400)])).fit(cov_type="HC3")
    assert ours.value == pytest.approx([*theirs.params[:2], *[np.nan] * 5], nan_ok=True)
    margins = theirs.bse[:2] * stats.t.ppf(0.975, present[:, :2].sum(axis=0) - 1)
    assert (ours.high - ours.value)[:2] == pytest.approx(margins)


@pytest.mark.parametrize("p", [[0.04], [0.04, 0.016, 0.024], [0.02, 0.001, 0.02, 0.04], [0.5, 0.011, 0.011, 0.024]])
def test_the_correction_is_holms(p):
    tested = np.array([*[True] * len(p), False])
    assert list(statistics.beyond_chance(np.array([*p, 0]), tested)) == [*multipletests(p, method="holm")[0], False]


@given(st.lists(st.integers(0, 60), min_size=4, max_size=4), st.sampled_from([1, 100]))
def test_two_shares_differ_as_by_fishers_test(cells, scale):
    a, b, c, d = cells[0], cells[1] + 1, cells[2] * scale, cells[3] * scale + 1
    exact = 2 * min(stats.fisher_exact([[a, b], [c, d]], alternative=side).pvalue for side in ("less", "greater"))
    [p] = statistics.difference_p(np.array([a]), a + b, np.array([c]), c + d)
    assert p == pytest.approx(exact) or min(p, exact) > statistics.ALPHA


@pytest.mark.parametrize(("total", "other_total"), [(1, 1), (7, 30), (400, 90_000)])
def test_the_intervals_of_shares_are_statsmodels(total, other_total):
    count, other = np.linspace(0, total, 9).astype(int), np.array([0, 9, 1, 5, 9, 0, 2, 3, 0]) * other_total // 9
    wilson = proportion_confint(count, total, method="wilson")
    assert np.array(statistics.share_interval(count, total)) == pytest.approx(np.array(wilson))
    ours = statistics.share_difference(count, total, other, other_total)
    newcombe = confint_proportions_2indep(count, total, other, other_total, method="newcomb")
    assert np.array([ours.low, ours.high]) == pytest.approx(np.array(newcombe))


@pytest.mark.parametrize(("spread", "wider"), [(0, "pooled"), (0.3, "pooled"), (4, "unequal")])
def test_the_interval_of_two_means_is_the_wider_of_statsmodels(spread, wider):
    chance = np.random.default_rng(0)
    few, many = chance.normal(3, spread, size=6), chance.normal(4, 1, size=50)
    interval = CompareMeans.from_data(few, many).tconfint_diff(usevar=wider)
    assert statistics.mean_difference(few, many) == pytest.approx((few.mean() - many.mean(), *interval))


def test_planted_effects_are_found_and_noise_is_not():
    rate = rates(runs=60, size=400)
    assert 0.92 <= rate["a change's interval holds the truth"] <= 0.98
    assert 0.92 <= rate["the stars' interval holds the truth"] <= 0.98
    assert rate["the rise from 5% to 20% is found"] > 0.8
    assert rate["the costliest topic is named"] > 0.9
    assert rate["the bystander is given a cost"] <= 0.07
    assert rate["nothing planted: any trend"] <= 0.07
    assert rate["nothing planted: any marked cell"] <= 0.07
