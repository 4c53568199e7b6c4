"""One problem of a family: its terms in floats at once, and in fractions if they are asked for."""

from collections.abc import Mapping
from fractions import Fraction

from ..core.judging.findings import Solution
from ..core.judging.screen import SAFE_IN_FLOATS
from ..core.maths.arithmetic import Span
from ..core.maths.formula import Amount, Terms
from ..core.reading.chances import plain_digits
from ..core.reading.inputs import Estimate
from ..core.reading.labels import read_as_own
from ..core.reading.values import read_count, read_probability
from ..core.solve import solve
from ..core.solving.answer import Answer, AnswerInterval
from ..core.solving.leeway import leeway
from ..kinds.evidence import TABLE
from .family import Family

WRITTEN = (str, float, int)  # the types of value that this route reads
MOST_DIGITS = 10**14  # past this, the last digits may be a float's noise

# A number as a numerator and a denominator, which are far quicker to make than a fraction.
Pair = tuple[int, int]


class Unusual(ValueError):
    """Something in a problem that only the exact route can deal with."""


class Member:
    """It has a corner for each end of its prior. Raises ValueError unless its figures are usual."""

    __slots__ = (
        "_exact", "_in_full", "_values", "answers", "corners", "family", "figures", "given",
        "leeway", "priors",
    )  # fmt: skip

    def __init__(self, family: Family, given: Mapping[str, object]) -> None:
        self.family, self.given = family, given
        self.figures: dict[str, Pair] = {}  # all but the prior
        floats: dict[str, float] = {}
        rounded: list[tuple[float, float]] = []
        for typed, key in family.figures.items():
            if type(value := given[typed]) not in WRITTEN:
                raise Unusual
            text = str(value).strip()
            ends = [_count(key, text)] if key in TABLE else _chance(key, text, rounded)
            if key == "prior":
                self.priors = ends
            elif len(ends) == 1:
                self.figures[key] = top, bottom = ends[0]
                floats[key] = top / bottom
            else:
                raise Unusual
        self.leeway = 1.0 if family.is_exact else leeway(rounded, family.degree)
        self.corners: list[dict[str, float]] = []
        self.answers: list[float] = []
        for top, bottom in self.priors:
            terms = family.terms_from(top / bottom, floats)
            prior, hit, alarm = terms["prior"], terms["hit"], terms["alarm"]
            # Other recipes apply to an even prior, and to evidence that points the other way.
            lean = alarm - hit if family.is_negative else hit - alarm
            nearest_end = min(prior, hit, alarm, 1 - max(prior, hit, alarm))
            if min(lean, abs(prior - 0.5), nearest_end) < SAFE_IN_FLOATS:
                raise Unusual
            self.corners.append(terms)
            self.answers.append(family.formula(prior, hit, alarm))
        self._values: list[list[float]] = []
        self._exact: list[Terms] = []
        self._in_full: Solution | None = None

    @property
    def recipe_values(self) -> list[list[float]]:
        """At each corner, the number that each recipe gives. Empty if any of them gives none."""
        try:
            self._values = self._values or list(map(self.family.recipe_values, self.corners))
        except ArithmeticError:
            return []
        return self._values

    @property
    def exact(self) -> list[Terms]:
        """The corners in fractions."""
        if not self._exact:
            family = self.family
            fractions = {
                key: Amount(top) if key in TABLE else Fraction(top, bottom)
                for key, (top, bottom) in self.figures.items()
            }
            self._exact = [
                Terms(family.definitions, **family.terms_from(Fraction(*prior), fractions))
                for prior in self.priors
            ]
        return self._exact

    @property
    def in_full(self) -> Solution:
        """The problem as the exact route solves it."""
        self._in_full = self._in_full or solve(self.given)[0].solution
        return self._in_full

    def interval(self) -> AnswerInterval | None:
        return self.in_full.answer.uncertainty

    def unrounded(self) -> Answer | None:
        return self.in_full.answer.unrounded


def _count(key: str, text: str) -> Pair:
    count = read_as_own(key, read_count, text)
    if not 0 < count < MOST_DIGITS:
        raise Unusual
    return count, 1


def _chance(key: str, text: str, rounded: list[tuple[float, float]]) -> list[Pair]:
    """A chance, or the ends of a range. One that may be rounded is added, with its last place."""
    if (plain := plain_digits(text)) and plain[0] < MOST_DIGITS:
        top, bottom = plain[0], 10 ** plain[1]
        rounded.append((top / bottom, 1 / bottom))
        return [(top, bottom)]
    span = read_as_own(key, read_probability, text)
    if type(span) is Estimate and span.last_place and not span.interval:
        rounded.append((float(span.low), float(span.last_place)))
    elif type(span) is not Span:
        raise Unusual
    return [end.as_integer_ratio() for end in span.ends]
