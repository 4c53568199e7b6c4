"""The sorts of number that a question can ask for: how each is read, shown and compared.

The same words mean different things on different scales. "3:1" is a chance of 75% but a ratio of 3,
and "doubles" is a risk ratio of 2 but a change of 100%.
"""

from collections.abc import Callable
from enum import Enum
from fractions import Fraction

from ..maths.arithmetic import HALF, ONE, UNLIMITED, ZERO, Span, hull, scale_odds
from ..printing.numbers import Printed, amount, chance, percentage, plain, without_limits
from . import readers
from .figures import Quantity
from .inputs import as_input


def _tiny_percentage(value: Fraction, extra: int) -> Printed:
    percent = plain(100 * value, 2 + extra)
    return Printed(f"{percent}%", percent.value and percent.value / 100)


class Scale(Enum):
    """Each is a reader, the least and most that can be true, and the value of no effect."""

    PROBABILITY = readers.read_chance, ZERO, ONE, None
    DIFFERENCE = readers.read_difference, ZERO, ONE, ZERO  # the size of the gap between two chances
    COUNT = readers.read_amount, ZERO, UNLIMITED, None
    RATIO = readers.read_likelihood_ratio, ZERO, UNLIMITED, ONE
    RISK_RATIO = readers.read_risk_ratio, ZERO, UNLIMITED, ONE
    CHANGE = readers.read_change, -ONE, UNLIMITED, ZERO  # a risk ratio less 1
    REDUCTION = readers.read_reduction, -UNLIMITED, ONE, ZERO  # 1 less a risk ratio

    __hash__ = object.__hash__  # several times quicker than Enum's own

    def __init__(
        self,
        read: Callable[[str], Quantity],
        least: Fraction,
        most: Fraction,
        no_effect: Fraction | None,
    ) -> None:
        self.read, self.least, self.most, self.no_effect = read, least, most, no_effect
        self.in_percent = least < 0 or most == 1

    def read_input(self, text: str) -> Span:
        return as_input(self.read(text), self.least, self.most)

    def show(self, value: Fraction, extra: int = 0) -> Printed:
        if not self.in_percent:
            return amount(value, extra)
        if value.numerator >= 0 and (self is not Scale.CHANGE or value >= Fraction(1, 1000)):
            return chance(value, extra)
        # A change has a sign, so it is a percentage however small.
        size = min(abs(value), ONE)
        nearest_end = min(size, 1 - size) or ONE
        if nearest_end <= Fraction(1, 10**30):
            return Printed("nearly -100%") if size > HALF else _tiny_percentage(value, extra)
        zeros = len(str(int(1 / nearest_end)))
        return percentage(value, max(1, zeros - 1) + extra)

    def show_span(self, span: Span, extra: int = 0) -> str:
        if self is Scale.PROBABILITY and span.is_point:
            return self.show(span.low, extra)
        span = without_limits(span) if self is Scale.PROBABILITY else span
        if span.high >= UNLIMITED:
            return f"{self.show(span.low, extra)} or more"
        if span.low <= -UNLIMITED:
            return f"{self.show(span.high, extra)} or less"
        if span.low == 0 < span.high != self.most:
            return f"up to {self.show(span.high, extra)}"
        return " to ".join(dict.fromkeys(self.show(end, extra) for end in span.ends))

    def near(self, value: Fraction, factor: Fraction) -> Span:
        """The values within a factor: in odds for a chance, and in effect for a risk ratio."""
        if self is Scale.RISK_RATIO:
            effect = hull((1 + (value - 1) / factor, 1 + (value - 1) * factor))
            return Span(max(effect.low, value / factor), min(effect.high, value * factor))
        if self is Scale.CHANGE:
            return hull(end - 1 for end in Scale.RISK_RATIO.near(max(ZERO, 1 + value), factor))
        if self is Scale.REDUCTION:
            return Scale.RISK_RATIO.near(max(ZERO, 1 - value), factor).complement()
        if self.in_percent and value <= 1:
            return Span(scale_odds(value, 1 / factor), scale_odds(value, factor))
        return Span(value / factor, value * factor)
