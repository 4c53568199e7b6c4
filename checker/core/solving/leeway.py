"""A limit on what rounding of the inputs can do to a chance, found without solving again.

Take an answer that is built by multiplying and adding chances and their complements, in which no
figure is a factor more than n times. If a figure's odds change by k times, each of the two sums in
the answer's odds changes by between 1 and k^n times, and so their ratio by at most k^n times.
Most wrong claims are far outside that, and need no second reading.
"""

from collections.abc import Iterable
from math import exp, inf

SAFETY = 1e-9  # room for the error of floats
WIDEST = 50  # in log odds; a limit any wider rules nothing out


def leeway(figures: Iterable[tuple[float, float]], degree: int) -> float:
    """The most times that rounding can move the answer's odds. A figure has its last place."""
    shift = 0.0
    for value, last_place in figures:
        room = min(value, abs(1 - value)) - last_place / 2
        if room < SAFETY:
            return inf
        shift += last_place / room  # more than the change in its log odds
    return exp(degree * shift) if degree * shift < WIDEST else inf


def with_leeway(low: float, high: float, leeway: float) -> tuple[float, float]:
    """A range of chances, widened at each end by so many times in odds."""
    if leeway == inf:
        return -inf, inf
    low, high = max(0.0, low - SAFETY / 1000), min(1.0, high + SAFETY / 1000)
    least, most = low / (low + (1 - low) * leeway), high / (high + (1 - high) / leeway)
    return least - SAFETY, most + SAFETY
