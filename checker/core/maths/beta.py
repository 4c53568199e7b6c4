"""Beta distributions. One rate needs only the standard library, and so runs in the browser too.

The density is integrated here because SciPy's own figures fail on inputs that are accepted. In
1.17, `betaincinv` is wrong at a = 1000, and `betainc` is 12% out at a = b = 1e15 and gives 0 for
some tails as large as 1e-273. An upper tail is always found as the lower tail of the mirror image,
to keep its small digits. Nothing here is random, so every run gives the same figures.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate, pairwise
from math import exp, expm1, log, log1p, sqrt

from .arithmetic import first_where
from .sampling import Interval, expit, log_of

# Twelve-point Gauss-Legendre quadrature on [-1, 1]: each pair of nodes ±x, with its weight.
NODES = (
    (0.1252334085114689, 0.2491470458134027),
    (0.3678314989981802, 0.2334925365383546),
    (0.5873179542866175, 0.20316742672306573),
    (0.7699026741943047, 0.16007832854334642),
    (0.9041172563704748, 0.10693932599531907),
    (0.9815606342467192, 0.04717533638651141),
)
PANEL_FALL = 10  # the most that the log density changes across a panel
NEGLIGIBLE = 45  # a fall in the log density, past which the rest changes no digit of a sum
FLOOR = -750  # a log density that underflows


def below(a: float, b: float, x: Fraction | float) -> float:
    if x in (0, 1):
        return float(x)
    # In fractions, since a float would lose an x that is very near 0 or 1.
    offset = log_of(Fraction(x) / (1 - Fraction(x)) * Fraction(b) / Fraction(a))
    return min(1.0, LogOdds(a, b, _log_density(a, b, min(offset, 0))).below(offset))


def interval(a: float, b: float, level: float) -> Interval:
    """With equal tails."""
    low, high = sorted(quantiles(a, b, (1 - level) / 2))
    return low, high


def quantiles(a: float, b: float, tail: float) -> Interval:
    """The rate that has so much of the distribution below it, and that with so much above."""
    if not tail:  # too small for a float
        return 0.0, 1.0
    offsets = LogOdds(a, b, log(tail)).quantile(tail), -LogOdds(b, a, log(tail)).quantile(tail)
    low, high = (expit(log(a / b) + offset) for offset in offsets)
    return low, high


def predictive_tails(a: float, b: float, k: int, n: int) -> Interval:
    """P(k or fewer) and P(k or more) in n trials, under Beta(a, b)."""
    return _at_most(a, b, k, n), _at_most(b, a, n - k, n)


class LogOdds:
    """The log odds of a Beta(a, b) rate, as an offset from their mode, log(a / b).

    On this scale the density is smooth and log-concave for every a and b.
    """

    def __init__(self, a: float, b: float, log_smallest: float = 0) -> None:
        """Tails keep their digits down to exp(`log_smallest`). Smaller ones take more panels."""
        self.a, self.b = a, b
        floor = max(log_smallest - NEGLIGIBLE, FLOOR)
        self.edges = sorted([0, *self._edges(-1, floor), *self._edges(1, floor)])
        masses = (_integral(self.density, *panel) for panel in pairwise(self.edges))
        self.cumulative = list(accumulate(masses, initial=0.0))
        self.total = self.cumulative[-1]

    def _edges(self, side: int, floor: float) -> Iterator[float]:
        """Panels that widen away from the mode, halved wherever the density is steep."""
        edge, height, width = 0.0, 0.0, side * min(1, sqrt(1 / self.a + 1 / self.b))
        while height > floor:
            following = _log_density(self.a, self.b, edge + width)
            if height - following > PANEL_FALL:
                width /= 2
            else:
                edge, height, width = edge + width, following, width * 1.4
                yield edge

    def density(self, offset: float) -> float:
        """Relative to the mode."""
        return exp(_log_density(self.a, self.b, offset))

    def density_of_rate(self, rate: float) -> float:
        offset = log(rate / (1 - rate)) - log(self.a / self.b)
        return self.density(offset) / self.total / (rate * (1 - rate))

    def below(self, offset: float) -> float:
        if not self.edges[0] < offset < self.edges[-1]:
            return float(offset > 0)
        panel = _last_below(self.edges, offset)
        mass = self.cumulative[panel] + _integral(self.density, self.edges[panel], offset)
        return mass / self.total

    def quantile(self, tail: float) -> float:
        """Newton's method on the log of the tail. That is concave, so no step overshoots."""
        offset = self.edges[_last_below(self.cumulative, tail * self.total)]
        for _ in range(50):
            reached = self.below(offset)
            shortfall = log(tail / reached)
            offset += shortfall * reached * self.total / self.density(offset)
            if shortfall < 1e-9:
                break
        return offset


def _last_below(rising: list[float], value: float) -> int:
    return first_where(lambda at: rising[at] >= value, 0, len(rising)) - 1


def _log_density(a: float, b: float, offset: float) -> float:
    """Relative to the mode, so that no huge terms are left to cancel."""
    return -a * _log_growth(b, a, -offset) - b * _log_growth(a, b, offset)


def _log_growth(part: float, other: float, offset: float) -> float:
    """log((part × exp(offset) + other) ÷ (part + other)), without cancellation or overflow."""
    if abs(offset) < 1:
        return log1p(part / (part + other) * expm1(offset))
    grown, rest = offset - log1p(other / part), -log1p(part / other)
    return max(grown, rest) + log1p(exp(-abs(grown - rest)))


def _integral(function: Callable[[float], float], start: float, end: float) -> float:
    middle, reach = (start + end) / 2, (end - start) / 2
    return reach * sum(
        weight * (function(middle - reach * node) + function(middle + reach * node))
        for node, weight in NODES
    )


def _at_most(a: float, b: float, k: int, n: int, log_smallest: float = -20) -> float:
    """At most k of n uniform draws fall below the rate when the next in order lies above it."""
    if k >= n:
        return 1.0
    rate, draw = LogOdds(a, b, log_smallest), LogOdds(k + 1, n - k, log_smallest)
    shift = log((k + 1) / (n - k) * b / a)

    def above_the_rate(at: float) -> float:
        return draw.density(at) * rate.below(at + shift)

    edges = sorted([*draw.edges, *(edge - shift for edge in rate.edges)])
    chance = sum(_integral(above_the_rate, *panel) for panel in pairwise(edges)) / draw.total
    if chance < exp(log_smallest):  # only a rare surprise pays for the far tails
        return _at_most(a, b, k, n, 7 * log_smallest)
    return min(1.0, chance)
