"""One figure with its written precision: a number, a percentage, a proportion or odds.

"9%" and "9.0%" have one value but are different claims, so a `Figure` keeps how it was written.
A `Quantity` adds what was said of it: "about", "less than", a second figure or an interval.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from math import gcd
from typing import Literal, NamedTuple

from ..errors import quoted, refusal
from ..maths.arithmetic import ZERO
from .spelling import PARTS, Numeral, Role, read_numeral, two_ways
from .words import FLIPPED, NOUNS, Relation

# bare: 0.09.  percentage: 9%.  spoken: 9 in 100, a third or 1:10.  fraction: 1/11, which may be
# meant loosely.  exact: 19/217.  sum: 100% - 9%.
Form = Literal["bare", "percentage", "spoken", "fraction", "exact", "sum"]
# What 3:1 is on a scale: the chance 3/4, the ratio 3, or nothing.
Odds = Literal["chance", "ratio", "none"]

PERCENT = {
    **dict.fromkeys(("%", "percent", "per cent", "per-cent", "pct"), Fraction(1, 100)),
    **dict.fromkeys(("per mille", "permille"), Fraction(1, 1000)),
    "ppm": Fraction(1, 10**6),
}
_SIGNS = tuple(PERCENT)
_WHAT_IS_COUNTED = "|".join(map(re.escape, NOUNS.split(", ")))
_PROPORTION = rf"""(?x)
    (?P<part> .+? )
    (?: (?: [ ] (?: chances? | times? | {_WHAT_IS_COUNTED} ) )?  # "9 women" or "1 chance",
        [ -] (?P<word> in | out[ -]of | of | per | for(?=[ ]every) ) [ -]
        (?P<every> every[ ] | each[ ] )?                         # "out of every"
      | (?<=[0-9]) [ ]? (?P<squeezed> in ) [ ]? (?=[0-9])        # or "9in10"
      | [ ]? (?P<slash> / ) [ ]?                                 # or 9/10
    )
    (?P<whole> .+? ) (?: [ ]times )?
"""
_ODDS = r"""(?x)
    (?P<left> .+? ) (?P<link> [ ]?[:/][ ]? | [ -]to[ -] | - ) (?P<right> .+? )  # 19:1 or 19 to 1
    (?P<way> [ ]against | [ ]on | [ ]for | [ ]in[ ]favou?r )?
"""


class Figure(NamedTuple):
    """One number as written. `unit` is the step of its last digit, or 0 if it is exact.

    `digits` are the significant ones, and `counts` the part and whole of a tally such as 81 of 87.
    """

    value: Fraction
    unit: Fraction
    digits: int
    form: Form
    counts: tuple[int, int] | None = None


class StatedInterval(NamedTuple):
    """The interval given with a figure: a margin (5% ± 1%), or a 95% interval in brackets.

    Its ends are on the figure's own scale. For a difference, whose figure is a size, an end is
    negative where the difference runs the other way.
    """

    low: Fraction
    high: Fraction
    is_margin: bool = False


class Quantity(NamedTuple):
    """A figure and what is said of it. Only a range has two different figures."""

    relation: Relation
    low: Figure
    high: Figure
    hedged: bool = False
    # 1 or -1 for a difference that is said to be a rise or a fall.
    direction: int = 0
    # The far end of a bound that has one: "up to 30% lower" stops at no lower.
    stop: Fraction | None = None
    # 1 for "just over" the figure, -1 for "just under". Such a quantity is hedged, and no bound.
    side: int = 0
    interval: StatedInterval | None = None

    def mapped(self, start: int, sign: int) -> "Quantity":
        """This quantity added to `start` (sign 1), or taken from it (sign -1)."""
        low, high = (
            end._replace(value=start + sign * end.value, counts=None)
            for end in (self.low, self.high)
        )
        stop = None if self.stop is None else start + sign * self.stop
        interval = self._interval_under(lambda end: start + sign * end)
        moved = self._replace(low=low, high=high, stop=stop, interval=interval)
        return moved if sign > 0 else moved.reversed()

    def reciprocal(self) -> "Quantity":
        """One over this quantity, all of whose values must be above 0."""
        low, high = (
            end._replace(value=1 / end.value, unit=end.unit / end.value**2)
            for end in (self.low, self.high)
        )
        interval = self._interval_under(lambda end: 1 / end)
        return self._replace(low=low, high=high, interval=interval).reversed()

    def reversed(self) -> "Quantity":
        """The same statement after its values have changed order."""
        relation = FLIPPED.get(self.relation, self.relation)
        return self._replace(relation=relation, low=self.high, high=self.low, side=-self.side)

    def _interval_under(self, move: Callable[[Fraction], Fraction]) -> StatedInterval | None:
        if not self.interval:
            return None
        low, high = sorted((move(self.interval.low), move(self.interval.high)))
        return self.interval._replace(low=low, high=high)

    @property
    def least(self) -> Fraction:
        """The lowest value that was written, counting its interval."""
        return self.interval.low if self.interval else self.low.value


def single(figure: Figure) -> Quantity:
    return Quantity("=", figure, figure)


def worked_out(value: Fraction) -> Figure:
    """The exact result of a sum."""
    return Figure(value, ZERO, 0, "sum")


def read_figure(phrase: str, text: str, odds: Odds = "none") -> Figure | None:
    """The figure that tidy `phrase` spells, if any. `text` is what a refusal quotes."""
    if phrase.startswith("-") and not phrase[1:].lstrip().startswith("-"):
        figure = read_figure(phrase[1:].strip(), text, odds)
        return figure and figure._replace(value=-figure.value, counts=None)
    return (
        _percentage(phrase)
        or _number(phrase)
        or _proportion(phrase, text, odds)
        or _odds(phrase, text, odds)
    )


def _percentage(phrase: str) -> Figure | None:
    if not phrase.endswith(_SIGNS):
        return None
    sign = next(filter(phrase.endswith, _SIGNS))
    number = phrase.removesuffix(sign).strip()
    if number[:1].isalpha():  # "half a percent", "a tenth of one percent"
        number = re.sub(r"(?<=half) a$| of (a|one|1)$", "", number)
    numeral = read_numeral(number, "percentage")
    return numeral and Figure(*numeral.times(PERCENT[sign]), "percentage")


def _number(phrase: str) -> Figure | None:
    numeral = None if phrase in ("a", "an") else read_numeral(phrase)
    if numeral and numeral.value < 1 and any(part in phrase for part in PARTS):
        return Figure(numeral.value, ZERO, numeral.digits, "spoken")
    return numeral and Figure(*numeral, "bare")


def _proportion(phrase: str, text: str, odds: Odds) -> Figure | None:
    """9 in 10, three out of every 1,000, 300 per 100 000, 19/217."""
    parts = re.fullmatch(_PROPORTION, phrase)
    if not parts:
        return None
    first, word, every, squeezed, slash, second = parts.groups()
    if slash and (
        second.startswith(("0.", ".")) or "^-" in second or ("." in first and "." in second)
    ):
        return None  # 0.009/0.098 is working, and so a sum
    top = read_numeral(first)
    bottom = top and read_numeral(second, "whole")
    if not top or not bottom:
        return None
    part, whole = top.value, bottom.value
    if not whole:
        raise refusal(f"{quoted(text)} divides by zero", "give the size of the whole group")
    if slash and odds == "chance" and part + whole == 100 and part % 5 == 0 and part:
        raise two_ways(text, f"{part} in {whole}", f"odds of {part}:{whole} ({part}%)")
    link = "per" if every else word or squeezed or slash
    digits, counts = max(top.digits, bottom.digits), _counts(part, whole, link)
    if slash and not (part == 1 or whole in range(13) or _is_round(whole)):
        return Figure(part / whole, ZERO, digits, "exact", counts)
    unit = top.unit / whole if _is_round(whole) else ZERO
    if part == 1 and word != "per":  # in "1 in 130,000" it is the denominator that was rounded
        unit = min(_last_place(bottom), whole / 4) / whole**2
    return Figure(part / whole, unit, digits, "fraction" if slash else "spoken", counts)


def _is_round(number: Fraction) -> bool:
    """Whether it is whole, with one significant digit, as 7 and 3,000 are."""
    top, bottom = number.as_integer_ratio()
    return bottom == 1 and len(str(top).rstrip("0")) == 1


def _last_place(numeral: Numeral) -> Fraction:
    """The step of the last significant digit: 10,000 for 130,000."""
    if numeral.value.denominator != 1:
        return numeral.unit
    digits = str(numeral.value)
    return max(numeral.unit, Fraction(10 ** (len(digits) - len(digits.rstrip("0")))))


def _counts(share: Fraction, size: Fraction, link: str) -> tuple[int, int] | None:
    """The part and whole of a tally, such as 4 of 1,000 or 19/217. A rate has none.

    "4 in 1,000", "3 per 250" and 1/365 are rates: they do not say how many were counted.
    """
    if link == "per" or share.denominator != 1 or size.denominator != 1:
        return None
    counts = part, whole = share.numerator, size.numerator
    if part > whole:
        return None
    if link not in ("in", "/") or not part:  # nobody gives a rate as 0 in 10,000
        return counts
    # Nor as 55/80, which is neither in lowest terms nor out of a hundred.
    unreduced = 10 < whole < 100 and gcd(*counts) > 1
    has_round_base = whole % 100 == 0 or (_is_round(size) and not unreduced)
    is_rate = has_round_base or part == 1 or (link == "in" and part != whole)
    return None if is_rate else counts


def _odds(phrase: str, text: str, odds: Odds) -> Figure | None:
    """1:19 is for, then against. As a chance, "19 to 1" says nothing until it says which way."""
    parts = re.fullmatch(_ODDS, phrase)
    if not parts or odds == "none":
        return None
    left, link, right, way = parts.groups()
    to_one = odds == "ratio" and "to" in link and right in ("1", "one")
    if not (way or ":" in link or to_one):
        return None
    first, second = (
        _side(left, right, "other" if odds == "ratio" else "whole"),
        _side(right, left, "whole"),
    )
    if not first or not second or (to_one and not way and first.value < 1):
        return None
    if way == " against":
        first, second = second, first
    whole = second.value if odds == "ratio" else first.value + second.value
    if not whole:
        raise refusal(f"{quoted(text)} divides by zero", "make both sides more than zero")
    return Figure(first.value / whole, ZERO, max(first.digits, second.digits), "spoken")


def _side(side: str, other: str, role: Role) -> Numeral | None:
    """One side of a pair of odds. In 90%:9% the percent signs cancel."""
    if side.endswith("%") and other.endswith("%"):
        return read_numeral(side[:-1].strip(), "percentage")
    return read_numeral(side, role)
