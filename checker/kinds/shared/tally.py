"""An answer as a count: one round population, followed to the end."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...core.maths.arithmetic import nearest
from .bayes.questions import Cells
from .bayes.rule import Strength

SLACK = 4  # the percentage by which rounding to whole people may move the odds


class Tally(NamedTuple):
    """Those who show the evidence, with and without the condition; then those who do not."""

    true: int
    false: int
    missed: int
    clear: int

    @property
    def ill(self) -> int:
        return self.true + self.missed

    @property
    def well(self) -> int:
        return self.false + self.clear

    @property
    def population(self) -> int:
        return sum(self)

    def among(self, cells: Iterable[int]) -> int:
        return sum(map(self.__getitem__, cells))

    def turned(self) -> "Tally":
        """The same subjects, counted for the other result."""
        return Tally(self.missed, self.clear, self.true, self.false)


def count(
    prior: Fraction, rates: Strength, cells: Cells, sizes: Sequence[int], negative: bool = False
) -> Tally | None:
    """The smallest population in which whole people give the right odds.

    The rates are those of a positive result, so that both results split people alike.
    """
    # The shares are held as whole numbers out of `whole`, which is many times quicker.
    whole = prior.denominator * rates.hit.denominator * rates.alarm.denominator
    cases = whole // prior.denominator * prior.numerator
    true = cases // rates.hit.denominator * rates.hit.numerator
    false = (whole - cases) // rates.alarm.denominator * rates.alarm.numerator
    shares = Tally(true, false, cases - true, whole - cases - false)
    shares = shares.turned() if negative else shares
    sides = cells.part, [cell for cell in cells.whole if cell not in cells.part]
    inside, outside = map(shares.among, sides)
    for size in sizes:
        ill, hits, alarms = (nearest(size * share, whole) for share in (cases, true, false))
        tally = Tally(hits, alarms, ill - hits, size - ill - alarms)
        tally = tally.turned() if negative else tally
        part, rest = map(tally.among, sides)
        is_exact = (part * whole, rest * whole) == (size * inside, size * outside)
        if size == 100 and len(sizes) > 1 and not is_exact:
            continue
        if min(tally) < 0 or (bool(part), bool(rest)) != (bool(inside), bool(outside)):
            continue
        lower, higher = sorted((part * outside, rest * inside))
        if 100 * higher <= (100 + SLACK) * lower:
            return tally
    return None
