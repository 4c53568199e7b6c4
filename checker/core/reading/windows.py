"""The values that a written figure stands for.

"9%" stands for whatever rounds to it, 8.5% to 9.5%. That is its rounding window. The values that
are near it make a wider one. A verdict comes of setting the answer against such windows.
"""

from collections.abc import Container
from fractions import Fraction

from ..maths.arithmetic import Span, as_float
from .figures import Figure
from .scales import Scale

# Two values are near if they differ by no more than one of these factors.
NEAR = Fraction(6, 5)
NEARER = Fraction(21, 20)  # for a figure with three significant digits or more
# A percentage is never read more coarsely than this, so that 10% does not cover 5% to 15%.
COARSEST = Fraction(1, 100)


class Window:
    """An interval of values. `without` lists those of its ends that do not belong to it."""

    __slots__ = ("ceiling", "floor", "high", "low", "without")

    def __init__(self, low: Fraction, high: Fraction, without: tuple[Fraction, ...] = ()) -> None:
        self.low, self.high, self.without = low, high, without
        self.floor, self.ceiling = as_float(low), as_float(high)

    def touches(self, span: Span, unreached: Container[Fraction] = ()) -> bool:
        """Whether any value of the span is in it, not counting the span's `unreached` ends."""
        # Rounding to floats keeps order, so only a tie needs the slower, exact comparison.
        low, high = span.floats
        if high < self.floor or self.ceiling < low:
            return False
        if self.floor < high and low < self.ceiling:
            return True
        first, last = max(self.low, span.low), min(self.high, span.high)
        if first == last:
            return first not in self.without and first not in unreached
        return first < last

    def holds(self, span: Span, unreached: Container[Fraction] = ()) -> bool:
        """Whether every value of the span is in it, not counting the span's `unreached` ends."""
        low, high = span.floats
        if low < self.floor or self.ceiling < high:
            return False
        if self.floor < low and high < self.ceiling:
            return True
        if span.low < self.low or self.high < span.high:
            return False
        return all(end in unreached for end in self.without if end in span.ends)

    def joined(self, other: "Span | Window") -> "Window":
        """The smallest window that holds both."""
        without = tuple(end for end in self.without if not other.low <= end <= other.high)
        return Window(min(self.low, other.low), max(self.high, other.high), without)


def rounding_window(figure: Figure, scale: Scale) -> Window:
    """The values that round to a figure. With three digits or more, those that truncate to it too.

    It is worked in whole numbers over one denominator, which is many times quicker than fractions.
    """
    top, bottom = figure.value.as_integer_ratio()
    step, steps = figure.unit.as_integer_ratio()  # the last digit's step is step/steps
    # A ratio under 10 is read to one decimal at least, so that "1" does not cover 0.5 to 1.5.
    fewest_steps = COARSEST.denominator if scale.in_percent else 10
    if step * fewest_steps > steps and (scale.in_percent or top < 10 * bottom):
        step, steps = 1, fewest_steps
    whole, value, half = 2 * bottom * steps, 2 * top * steps, step * bottom
    unit = 2 * half
    if figure.digits >= 14 and 0 < top < bottom:  # the last digits of a float are noise
        noise = min(value, whole - value)
        whole, value, half, unit = (part * 10**13 for part in (whole, value, half, unit))
        half = max(half, noise)
    if figure.digits >= 3 and top >= 0 and unit > half:
        next_up = Fraction(value + unit, whole)
        return Window(Fraction(value - half, whole), next_up, without=(next_up,))
    return Window(Fraction(value - half, whole), Fraction(value + half, whole))


def near_values(figure: Figure, scale: Scale) -> Span:
    """The values near a figure. The more digits it has, the nearer they must be."""
    factor = NEARER if _telling_digits(figure, scale) >= 3 else NEAR
    return scale.near(figure.value, factor)


def _telling_digits(figure: Figure, scale: Scale) -> int:
    """The digits that tell a figure from 0 and 1. 99.5% has one, as has a risk ratio of 1.05."""
    if figure.form == "sum":
        return 3
    part, whole = figure.value.as_integer_ratio()
    from_one = abs(whole - part)
    if 2 * from_one < whole and (scale is Scale.RISK_RATIO or scale.most == 1):
        top, bottom = figure.unit.as_integer_ratio()
        steps = from_one * bottom // (whole * top) if top else from_one
        return min(figure.digits, len(str(steps)))
    return figure.digits
