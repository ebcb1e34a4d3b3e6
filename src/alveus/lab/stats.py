"""Estimates with 95% intervals, and the sequential test."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

CONFIDENCE = 0.95
Z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_HALVINGS = 48


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval, from `n` independent observations."""

    value: float
    low: float
    high: float
    n: int

    def side_of(self, mark: float) -> int:
        """1 if the whole interval lies above the mark, -1 if below, and otherwise 0."""
        return 1 if self.low > mark else -1 if self.high < mark else 0

    def map(self, rising: Callable[[float], float]) -> "Estimate":
        return Estimate(rising(self.value), rising(self.low), rising(self.high), self.n)

    def __format__(self, spec: str) -> str:
        value, low, high = (format(x, spec or ".3g") for x in (self.value, self.low, self.high))
        return f"{value} ({low} to {high})".replace("inf", "∞")

    def __str__(self) -> str:
        return format(self)


def bounded_mean(
    values: Iterable[float], least: float = 0, most: float = 1, *, among: int = 1
) -> Estimate:
    """The mean of values with known bounds, such as scores.

    This is the score interval. It is Wilson's for values of 0 and 1, and Tango's for their paired
    differences. Unlike the normal interval, it stays honest when every game ends alike.
    It is widened, by Bonferroni's rule, so that all the intervals `among` which it is one hold.
    """
    counts, z = Counter(values), statistics.NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / among)
    n = counts.total()
    if not n:
        return Estimate(math.nan, least, most, 0)
    mean = math.fsum(value * count for value, count in counts.items()) / n

    def is_plausible(guess: float) -> bool:
        return n * _tilt(counts, guess, least, most) * (mean - guess) <= z**2

    return Estimate(mean, _edge(is_plausible, mean, least), _edge(is_plausible, mean, most), n)


def open_mean(values: Sequence[float]) -> Estimate:
    """The mean of values with no bounds, such as lengths, with Student's interval."""
    n, mean = len(values), statistics.fmean(values) if values else math.nan
    if n < 2:
        return Estimate(mean, -math.inf, math.inf, n)
    margin = _student_quantile(n - 1) * statistics.stdev(values) / math.sqrt(n)
    return Estimate(mean, mean - margin, mean + margin, n)


def elo(score: float) -> float:
    """The difference in rating at which this score is expected."""
    if score <= 0 or score >= 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def expected_score(difference: float) -> float:
    return 1 / (1 + math.pow(10, -difference / 400))


@dataclass(frozen=True)
class SequentialTest:
    """Whether a player's lead in Elo is `elo1` rather than `elo0`: a generalised SPRT.

    `error` is the chance of accepting either when the other is true.
    """

    elo0: float
    elo1: float
    error: float = 0.05

    def __post_init__(self) -> None:
        if not -1000 <= self.elo0 < self.elo1 <= 1000:
            raise ValueError(
                "A sequential test needs two Elos from -1000 to 1000, the lower first."
            )
        if not 0 < self.error < 0.5:
            raise ValueError("A sequential test's chance of error lies between 0 and 0.5.")

    @property
    def bound(self) -> float:
        return math.log((1 - self.error) / self.error)

    def log_ratio(self, scores: Iterable[float]) -> float:
        """How much likelier these scores, each from 0 to 1, are under `elo1`: the logarithm."""
        counts = Counter(scores)

        def misfit(difference: float) -> float:
            mean = expected_score(difference)
            tilt = _tilt(counts, mean, 0, 1)
            return sum(n * math.log1p(tilt * (score - mean)) for score, n in counts.items())

        return misfit(self.elo0) - misfit(self.elo1)

    def accepted(self, scores: Iterable[float]) -> float | None:
        """The Elo that these scores are enough to accept, if either."""
        ratio = self.log_ratio(scores)
        return None if abs(ratio) < self.bound else self.elo1 if ratio > 0 else self.elo0


def _tilt(counts: Counter[float], mean: float, least: float, most: float) -> float:
    """The t for which chances `share / (1 + t * (value - mean))` are the likeliest with this mean.

    At either end of t's range, some chance goes to a bound that was never observed.
    """

    def is_too_small(tilt: float) -> bool:
        return sum(n * (x - mean) / (1 + tilt * (x - mean)) for x, n in counts.items()) > 0

    return _edge(is_too_small, -1 / (most - mean), 1 / (mean - least))


def _edge(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Where a condition stops holding, by bisection."""
    for _ in range(_HALVINGS):
        if abs(inside - outside) < 1e-11 * max(1, abs(inside)):
            break
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def _student_quantile(freedom: int) -> float:
    """Exact for one or two degrees of freedom, and then Fisher's series, good to 1 in 500."""
    if freedom == 1:
        return math.tan(math.pi * CONFIDENCE / 2)
    if freedom == 2:
        return CONFIDENCE * math.sqrt(2 / (1 - CONFIDENCE**2))
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
