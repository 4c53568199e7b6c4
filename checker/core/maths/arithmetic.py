"""Exact arithmetic on probabilities, and what to do when exact numbers grow too long.

Every value is a `Fraction`, and a range of them is a `Span`. A chance of 1 in 8,543 squared is held
exactly. Raised to the power of 20 million it would not fit, so a long product is rounded, well past
any digit that a claim could state.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from operator import mul
from typing import NamedTuple

ZERO, HALF, ONE = Fraction(0), Fraction(1, 2), Fraction(1)

# A product longer than this is rounded, 50 digits past the length of its longest factor.
EXACT_BITS = 40_000
GUARD_DIGITS = 50
# Magnitudes are held within 10^±FLOOR, far past any number that a claim may state.
FLOOR = 12_000
# Stands for "no limit" on the open side of a bound.
UNLIMITED = Fraction(1 << 50_000)

Power = tuple[Fraction, int]  # a value, and how many times it is a factor


class Span(NamedTuple):
    """The values from `low` to `high`. A single number is a span whose ends meet."""

    low: Fraction
    high: Fraction

    @property
    def is_point(self) -> bool:
        return self.low is self.high or self.low == self.high

    @property
    def ends(self) -> tuple[Fraction, ...]:
        return (self.low,) if self.is_point else self

    @property
    def floats(self) -> tuple[float, float]:
        low = as_float(self.low)
        return low, low if self.low is self.high else as_float(self.high)

    def complement(self) -> "Span":
        return point(1 - self.low) if self.is_point else Span(1 - self.high, 1 - self.low)

    def overlaps(self, other: "Span") -> bool:
        return self.low <= other.high and other.low <= self.high


ANYTHING = Span(ZERO, ONE)


def point(value: Fraction) -> Span:
    return Span(value, value)


def hull(values: Iterable[Fraction]) -> Span:
    """The smallest span that holds all of the values."""
    ordered = sorted(values)
    return Span(ordered[0], ordered[-1])


def scale_odds(chance: Fraction, factor: Fraction) -> Fraction:
    """The chance whose odds are `factor` times as long. The factor is above 0."""
    # Cross-multiplied, since reducing once is several times quicker than at each step.
    (part, whole), (top, bottom) = chance.as_integer_ratio(), factor.as_integer_ratio()
    return Fraction(part * top, part * top + (whole - part) * bottom)


def nearest(top: int, bottom: int) -> int:
    """The whole number nearest to top ÷ bottom. Halves round up, as people round them."""
    return (2 * top + bottom) // (2 * bottom)


def nearest_whole(value: Fraction) -> int:
    return nearest(*value.as_integer_ratio())


def first_where(holds: Callable[[int], bool], low: int, high: int) -> int:
    """The least from `low` at which a rising test holds, or `high` if there is none before it."""
    # Not bisect on a range, whose length cannot pass 2^31 in the browser.
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle + 1, high)
    return low


def bits(powers: Iterable[Power]) -> int:
    """About how long the exact product would be."""
    return sum([n * (max(x.as_integer_ratio()) - 1).bit_length() for x, n in powers])


def rounding_context(values: Iterable[Fraction]) -> Context:
    """Enough digits that the complement of any of these values survives."""
    longest = max(min(x.as_integer_ratio()).bit_length() for x in values)
    return Context(prec=longest // 3 + GUARD_DIGITS, Emin=MIN_EMIN, Emax=MAX_EMAX)


def to_decimal(value: Fraction, context: Context) -> Decimal:
    """A fraction, rounded to the context's precision."""
    top, bottom = value.as_integer_ratio()
    # Converting a long integer takes quadratic time, so bits that cannot matter are shed first.
    kept = 4 * context.prec + 400
    up, down = (max(0, part.bit_length() - kept) for part in (top, bottom))
    if not up and not down:
        return context.divide(top, bottom)
    wide = Context(prec=context.prec + 20, Emin=MIN_EMIN, Emax=MAX_EMAX)
    quotient = wide.multiply(wide.divide(top >> up, bottom >> down), wide.power(2, up - down))
    return context.plus(quotient)


def to_fraction(value: Fraction | Decimal) -> Fraction:
    """A value as a fraction, kept within the magnitudes that are held."""
    if isinstance(value, Decimal) and value and abs(value.adjusted()) > FLOOR:
        return Fraction(10) ** (FLOOR if value > 1 else -FLOOR)
    return Fraction(value)


def _rounded_products(powers: Sequence[Power]) -> Iterator[Decimal]:
    context = rounding_context(x for x, _ in powers)
    terms = (context.power(to_decimal(x, context), n) for x, n in powers)
    return accumulate(terms, context.multiply)


def product(powers: Sequence[Power]) -> Fraction:
    """The product of each value raised to its count (at least 1)."""
    if bits(powers) <= EXACT_BITS:
        return reduce(mul, [x if n == 1 else x**n for x, n in powers] or [ONE])
    *_, last = _rounded_products(powers)
    return to_fraction(last)


def power(base: Fraction, exponent: Fraction | int) -> Fraction:
    """Exact for a whole exponent, unless the result is too long. Otherwise it is rounded."""
    if exponent.denominator == 1 and exponent > 0:
        return product([(base, exponent.numerator)])
    if base in (0, 1) or not exponent:
        return base if exponent else ONE
    context = rounding_context([base, 1 - base])
    return to_fraction(context.power(*(to_decimal(Fraction(x), context) for x in (base, exponent))))


def running_products(powers: Sequence[Power]) -> Iterator[Fraction]:
    """The product after each factor in turn."""
    if bits(powers) <= EXACT_BITS:
        return accumulate((x**n for x, n in powers), mul)
    return map(to_fraction, _rounded_products(powers))


def span_product(factors: Sequence[tuple[Span, int]]) -> Span:
    """The least and most of a product whose factors are ranges, each with its count."""
    low = product([(span.low, n) for span, n in factors])
    if all(span.is_point for span, _ in factors):
        return point(low)
    return Span(low, product([(span.high, n) for span, n in factors]))


def frechet(joint: Span, rate: Span, times: int) -> Span:
    """Bounds on the chance of what came before and `times` more events, however they depend."""
    return Span(max(ZERO, joint.low - times * (1 - rate.low)), min(joint.high, rate.high))


def as_float(value: Fraction) -> float:
    """The nearest float; the largest one for a likelihood ratio that overflows."""
    try:
        top, bottom = value.as_integer_ratio()
        return top / bottom
    except OverflowError:
        return 1.7976931348623157e308 * (1 if value > 0 else -1)
