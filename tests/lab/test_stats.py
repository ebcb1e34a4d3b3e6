"""The statistics, against scipy and by seeded simulation."""

import math
import random

import numpy as np
import pytest

from alveus.lab.stats import SequentialTest, bounded_mean, elo, expected_score, open_mean

scipy_stats = pytest.importorskip("scipy.stats")
PAIR_SCORES = (0, 0.25, 0.5, 0.75, 1)


@pytest.mark.parametrize(("wins", "n"), [(0, 1), (0, 20), (1, 20), (7, 10), (50, 50), (333, 1000)])
def test_a_share_has_wilsons_interval(wins, n):
    ours = bounded_mean([1] * wins + [0] * (n - wins))
    theirs = scipy_stats.binomtest(wins, n).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=1e-8)


def test_an_interval_among_many_is_widened_by_bonferronis_rule():
    ours = bounded_mean([1] * 7 + [0] * 13, among=50)
    theirs = scipy_stats.binomtest(7, 20).proportion_ci(0.999, method="wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=1e-8)


@pytest.mark.parametrize(("up", "down", "n"), [(12, 2, 50), (0, 0, 30), (5, 0, 20), (3, 9, 14)])
def test_a_paired_difference_has_tangos_interval(up, down, n):
    ours = bounded_mean([1] * up + [-1] * down + [0] * (n - up - down), -1, 1)
    for edge, side in ((ours.low, 1), (ours.high, -1)):
        linear, constant = (2 * n - up + down) * edge - up - down, -down * edge * (1 - edge)
        falls = (math.sqrt(linear**2 - 8 * n * constant) - linear) / (4 * n)
        score = (up - down - n * edge) / math.sqrt(n * (2 * falls + edge * (1 - edge)))
        assert score == pytest.approx(side * scipy_stats.norm.ppf(0.975), abs=1e-6)


@pytest.mark.parametrize("n", [2, 3, 4, 5, 10, 100])
def test_a_mean_has_students_interval(n):
    values = [x * x for x in range(n)]
    ours, theirs = open_mean(values), scipy_stats.ttest_1samp(values, 0).confidence_interval()
    assert ours.high - ours.low == pytest.approx(theirs.high - theirs.low, rel=0.002)


def test_too_few_values_claim_nothing():
    assert open_mean([3]).side_of(0) == bounded_mean([]).side_of(0.5) == 0
    assert bounded_mean([0.5] * 10).low < 0.4


def assert_near_95_percent(hits):
    """Within three standard errors, and the point or two by which discrete data may be off."""
    assert abs(np.mean(hits) - 0.95) < 0.015 + 3 * math.sqrt(0.95 * 0.05 / len(hits))


@pytest.mark.parametrize(
    ("values", "chances", "n"),
    [
        (PAIR_SCORES, (0.05, 0.2, 0.5, 0.2, 0.05), 50),
        (PAIR_SCORES, (0, 0.01, 0.07, 0.25, 0.67), 100),  # About 380 Elo apart.
        ((0, 0.5, 1), (0.1, 0.75, 0.15), 40),
        ((-1, 0, 1), (0.1, 0.7, 0.2), 60),
    ],
)
def test_intervals_of_scores_cover_at_their_rate(values, chances, n):
    lots, truth = random.Random(1), np.dot(values, chances)
    samples = (lots.choices(values, chances, k=n) for _ in range(300))
    assert_near_95_percent([not bounded_mean(x, min(values)).side_of(truth) for x in samples])


def test_intervals_of_skewed_counts_cover_at_their_rate():
    samples = np.random.default_rng(1).negative_binomial(2, 2 / 3, (600, 100)).tolist()
    assert_near_95_percent([not open_mean(sample).side_of(1) for sample in samples])


def test_elo_is_the_inverse_of_the_expected_score():
    assert elo(10 / 11) == pytest.approx(400)
    assert elo(expected_score(-123)) == pytest.approx(-123)
    assert (elo(0), elo(0.5), elo(1)) == (-math.inf, 0, math.inf)


def test_for_wins_and_losses_the_ratio_is_walds():
    test, (p0, p1) = SequentialTest(0, 50), (0.5, expected_score(50))
    walds = scipy_stats.binom.logpmf(30, 50, p1) - scipy_stats.binom.logpmf(30, 50, p0)
    assert test.log_ratio([1] * 30 + [0] * 20) == pytest.approx(walds)


@pytest.mark.parametrize("truth", [0, 100])
def test_the_sequential_test_errs_no_oftener_than_it_says(truth):
    test, lots, errors = SequentialTest(0, 100), random.Random(2), 0
    chances = scipy_stats.binom.pmf(range(5), 4, expected_score(truth))
    for _ in range(200):
        scores = []
        while (accepted := test.accepted(scores)) is None:
            scores += lots.choices(PAIR_SCORES, chances)
        errors += accepted != truth
    assert scipy_stats.binomtest(errors, 200, test.error, alternative="greater").pvalue > 0.05


def test_the_regression_covers_a_weight_and_a_ratio():
    from alveus.lab.worth.regression import fit_logistic

    lots, weights, hits = np.random.default_rng(3), np.array([0.5, 1.5, 0.1]), []
    for _ in range(200):
        rows = np.c_[lots.integers(-3, 4, 200), lots.integers(-1, 2, 200), np.ones(200)]
        fit = fit_logistic(rows, lots.binomial(2, 1 / (1 + np.exp(-rows @ weights))) / 2)
        hits.append((not fit.weight(0).side_of(0.5), not fit.ratio(1, 0).side_of(3)))
    for column in zip(*hits, strict=True):
        assert_near_95_percent(column)


@pytest.mark.parametrize("scores", [[0.5] * 20, [0, 1] * 10])
def test_a_regression_with_nothing_to_go_on_bounds_nothing(scores):
    from alveus.lab.worth.regression import fit_logistic

    fit = fit_logistic([[n % 2 * 2 - 1, n % 3 - 1, 1] for n in range(20)], scores)
    assert fit.ratio(1, 0).high == math.inf
