"""The ways that some events can combine, and the tightest bounds that statements put on them.

>>> worlds = Worlds(2)
>>> rain, wind = worlds.events
>>> worlds.require(rain, worlds.all, Span(Fraction(1, 2), Fraction(1, 2)))
True
>>> worlds.chance(rain & wind)
Span(low=Fraction(0, 1), high=Fraction(1, 2))
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from ..maths.arithmetic import Span
from .revised_simplex import RevisedSimplex
from .simplex import Budget, Simplex

Event = frozenset[int]  # the worlds in which it happens; bit k of a world is the kth named event
# The plain simplex method is the quicker up to this many events, and past this many statements.
FEW_EVENTS, FEW_STATEMENTS = 5, 100


@cache
def _named_events(count: int) -> tuple[Event, list[Event]]:
    """Every world, and those in which each event happens."""
    worlds = range(1 << count)
    return frozenset(worlds), [frozenset(w for w in worlds if w >> bit & 1) for bit in range(count)]


class Worlds:
    """Every way of sharing 100% among the worlds that fits what has been required."""

    def __init__(self, events: int, budget: Budget | None = None, statements: int = 0) -> None:
        """The number of `statements` to come only decides which solver is the quicker."""
        self.all, self.events = _named_events(events)
        self.budget = budget or Budget()
        are_few = events > FEW_EVENTS and 0 < statements <= min(FEW_STATEMENTS, len(self.all) // 2)
        self._shares = (RevisedSimplex if are_few else Simplex)(len(self.all), self.budget)
        self._stated: dict[tuple[Event, Event], Fraction] = {}

    @staticmethod
    def _excess(event: Event, given: Event, chance: Fraction) -> dict[int, int]:
        """P(event and given) − chance × P(given), in whole numbers."""
        part, whole = chance.as_integer_ratio()
        return {world: whole - part if world in event else -part for world in given}

    def require(self, event: Event, given: Event, chance: Span) -> bool:
        """Hold P(event | given) within a span. False if the earlier statements rule that out."""
        if chance.is_point:
            self._stated[event, given] = chance.low
            return self._shares.require(self._excess(event, given, chance.low))
        opposite = given - event
        return all(
            most == 1 or self._shares.require(self._excess(side, given, most), at_most=True)
            for side, most in ((event, chance.high), (opposite, 1 - chance.low))
        )

    def require_alike(self, first: Event, second: Event) -> bool:
        """Hold two events at the same chance. False if the earlier statements rule that out."""
        terms = {**dict.fromkeys(first - second, 1), **dict.fromkeys(second - first, -1)}
        return self._shares.require(terms)

    def is_possible(self, event: Event) -> bool:
        """Whether its chance can be above 0. If so, the solver moves to a corner where it is."""
        shares = self._shares
        return bool(shares.at_corner(event)) or shares.can_be_positive(dict.fromkeys(event, 1))

    def _at_corner(self, event: Event, given: Event) -> Fraction:
        """P(event | given) at the solver's present corner."""
        return self._shares.at_corner(event & given) / self._shares.at_corner(given)

    def fixed(self, event: Event, given: Event) -> Fraction | None:
        """P(event | given), if it has just one value. Quicker than finding its bounds."""
        if not self.is_possible(given):
            return None
        if (event, given) in self._stated:
            return self._stated[event, given]
        ratio = self._at_corner(event, given)
        return None if any(self.can_pass(event, given, ratio)) else ratio

    def can_pass(self, event: Event, given: Event, chance: Fraction) -> Iterator[bool]:
        """Whether P(event | given) can be above a value, and then whether it can be below."""
        yield self._shares.can_be_positive(self._excess(event, given, chance))
        yield self._shares.can_be_positive(self._excess(given - event, given, 1 - chance))

    def _most(self, event: Event, given: Event) -> Fraction:
        """The most that P(event | given) can be.

        It is a ratio of two sums, so not linear. Dinkelbach's method takes its value at one
        corner, and looks for a corner that beats it, until none does.
        """
        self.is_possible(given)
        while True:
            ratio = self._at_corner(event, given)
            if ratio == 1 or not self._shares.maximum(self._excess(event, given, ratio)):
                return ratio

    def chance(self, event: Event, given: Event | None = None) -> Span | None:
        """The least and most that P(event | given) can be. None if `given` cannot happen."""
        given = self.all if given is None else given
        if not self.is_possible(given):
            return None
        return Span(1 - self._most(given - event, given), self._most(event, given))
