"""Statements about the chances of some events, and what they settle.

A stated chance is a linear constraint as it stands. "A and B are independent" is not, until P(A)
is known: if that is 30%, it becomes P(A | B) = 30%. So `fitting` applies each independence once the
other statements fix enough of its chances, and `Knowledge` then answers questions.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from .. import limits
from ..maths.arithmetic import Span, point
from ..solving.answer import Answer, left_open, settled
from .simplex import Budget
from .worlds import Event, Worlds


class Chance(NamedTuple):
    """P(event | given) lies in a span."""

    event: Event
    given: Event
    span: Span
    ruled_out: Fraction | None = None  # an end that a strict bound excludes

    def can_hold_strictly(self, worlds: Worlds) -> bool:
        """Whether the chance can be off its excluded end.

        If each strict bound can, then all can at once, since an average of the ways fits them all.
        """
        return self.ruled_out is None or any(
            worlds.can_pass(self.event, self.given, self.ruled_out)
        )


class Independent(NamedTuple):
    """Some events are mutually independent, given another."""

    members: Sequence[Event]
    given: Event

    def fixed_in(self, worlds: Worlds) -> dict[int, Fraction]:
        """The chances of those members that have just one, by position."""
        chances = (worlds.fixed(member, self.given) for member in self.members)
        return {at: chance for at, chance in enumerate(chances) if chance is not None}

    def as_chances(self, fixed: Mapping[int, Fraction]) -> Iterator[Chance]:
        """The independence as linear constraints, given the members whose chances are `fixed`.

        Each of those keeps its chance, however the members before it turn out. The rest go first.
        """
        cases = [self.given]
        for at in sorted(range(len(self.members)), key=fixed.__contains__):
            member = self.members[at]
            if at in fixed:  # its chance in the first case follows from the others
                for case in (self.given, *cases[1:]):
                    yield Chance(member, case, point(fixed[at]))
            cases = [part for case in cases for part in (case & member, case - member) if part]


Fact = Chance | Independent


class Unfixed(Exception):
    """Independence is linear only once the chances of all but one of its members are fixed."""

    def __init__(self, position: int, members: Sequence[int]) -> None:
        self.position, self.members = position, members


def _holding(
    events: int, stated: Sequence[Chance], implied: Iterable[Chance], budget: Budget
) -> Worlds | None:
    """The worlds under these chances, or None if they cannot all hold."""
    # Independence goes first, from its narrowest cases up, which keeps the solver's rows short.
    chances = dict.fromkeys([*sorted(implied, key=lambda chance: len(chance.given)), *stated])
    worlds = Worlds(events, budget, len(chances))
    return (
        worlds if all(worlds.require(one.event, one.given, one.span) for one in chances) else None
    )


def fitting(
    events: int, facts: Sequence[Fact], budget: Budget | None = None, skip_unfixed: bool = False
) -> Worlds | None:
    """The worlds under these facts, or None if they cannot all hold.

    An independence that cannot be made linear raises `Unfixed`, or is left out if `skip_unfixed`.
    """
    budget = budget or Budget()
    stated = [fact for fact in facts if isinstance(fact, Chance)]
    implied: dict[Chance, None] = {}  # a set, in a fixed order
    waiting = {at: fact for at, fact in enumerate(facts) if isinstance(fact, Independent)}
    # Each independence that is applied may fix a chance that another is waiting for.
    while worlds := _holding(events, stated, implied, budget):
        before, unfixed = len(implied), []
        for at, fact in list(waiting.items()):
            fixed = fact.fixed_in(worlds)
            implied |= dict.fromkeys(fact.as_chances(fixed))
            loose = [member for member in range(len(fact.members)) if member not in fixed]
            if len(loose) > 1 and worlds.is_possible(fact.given):
                unfixed.append(Unfixed(at, loose))
            else:
                del waiting[at]
        if len(implied) > before:
            continue
        # A conditional chance is only true of something that can happen.
        if not all(map(worlds.is_possible, {chance.given for chance in stated})):
            return None
        if not all(chance.can_hold_strictly(worlds) for chance in stated):
            return None
        if unfixed and not skip_unfixed:
            raise unfixed[0]
        return worlds
    return None


def _well_inside(span: Span) -> Fraction:
    """A value near the middle with few digits, since long ones slow every later step."""
    if span.is_point:
        return span.low
    return ((span.low + span.high) / 2).limit_denominator(int(4 / (span.high - span.low)))


class Knowledge:
    """What some facts that can all hold say of any other chance."""

    def __init__(self, worlds: Worlds, facts: Sequence[Fact]) -> None:
        self.worlds, self.facts = worlds, facts
        self.known, self.answer = cache(self._known), cache(self._answer)

    @cached_property
    def _without_ranges(self) -> Worlds | None:
        """The same, with each range narrowed to one value in it. None if there are no ranges."""
        ranged = [f for f in self.facts if isinstance(f, Chance) and not f.span.is_point]
        if not ranged:
            return None
        worlds = fitting(len(self.worlds.events), self.facts, self.worlds.budget)
        assert worlds
        # A value at the edge of what is allowed could fix more than the others do.
        for event, given, stated, _ in ranged:
            value = _well_inside(stated)
            if not all(worlds.can_pass(event, given, value)):
                value = _well_inside(worlds.chance(event, given) or stated)
            worlds.require(event, given, point(value))
        return worlds

    def _known(self, event: Event, given: Event) -> Span | None:
        """A chance that is fixed, or is a range only because some of the facts are."""
        if (value := self.worlds.fixed(event, given)) is not None:
            return point(value)
        if self._without_ranges and self._without_ranges.fixed(event, given) is not None:
            return self.worlds.chance(event, given)
        return None

    def _answer(self, event: Event, given: Event) -> Answer | None:
        """None if `given` cannot happen."""
        known = self.known(event, given)
        bounds = known or self.worlds.chance(event, given)
        self.worlds.budget.allow(limits.SIMPLEX_WORK)  # for its mistakes, and the next question
        return settled(known) if known else bounds and left_open(bounds)

    def without_each(self) -> Iterator[Worlds | None]:
        """The worlds with each fact left out in turn; None where the rest give no exact bounds.

        They are all None if solving again so many times would take too long.
        """
        events, spent = len(self.worlds.events), self.worlds.budget.spent
        if spent * len(self.facts) > limits.SIMPLEX_WORK // 2:
            yield from (None for _ in self.facts)
            return
        for at in range(len(self.facts)):
            try:
                yield fitting(events, [*self.facts[:at], *self.facts[at + 1 :]])
            except Unfixed:
                yield None
