"""The chance that so many independent events happen, as a formula that shows its working."""

from fractions import Fraction
from math import comb

from ...core.maths.arithmetic import bits
from ...core.maths.formula import Term, exact, is_worked, product, total, unshown
from . import tails

SHOWN_TERMS = 5  # a longer sum is printed as its result


def _binomial(chance: Term, times: Term, count: int) -> Term:
    hits_and_misses = product([(chance, count), (1 - chance, exact(times) - count)])
    ways = comb(exact(times), count)
    return hits_and_misses if ways == 1 else ways * hits_and_misses


def _summed(chance: Term, times: Term, counts: range) -> Term:
    """The chance of any of a few counts. With nothing to print, it is reduced only once."""
    if is_worked(chance):
        return total(_binomial(chance, times, count) for count in counts)
    hit, whole = (chance, 1) if type(chance) is float else chance.as_integer_ratio()
    ways = sum([comb(times, k) * hit**k * (whole - hit) ** (times - k) for k in counts])
    return ways if type(chance) is float else Fraction(ways, whole**times)


def between(events: Term, least: Term, most: Term) -> Term:
    """The chance that from `least` to `most` of them happen."""
    (chance, times), *others = events
    least, most, tries = exact(least), exact(most), exact(times)
    if not others and bits([(exact(chance), tries)]) <= tails.EXACT_BITS:
        if most - least < SHOWN_TERMS:
            return _summed(chance, times, range(least, most + 1))
        if most == tries and 0 < least <= SHOWN_TERMS:
            return 1 - _summed(chance, times, range(least))
    return unshown(tails.between, events, least, most)
