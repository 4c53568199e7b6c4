"""Finding the fewest statements that cannot all hold, so that a refusal can name just those.

Of "P(A) = 60%", "P(C) = 10%", "P(B) = 50%" and "A and B are exclusive", the second has no part in
the conflict. The search first drops statements from a conflicting set while it still conflicts.
It then looks for a smaller one by the implicit hitting set method.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations

from .. import limits
from ..errors import InputError
from .simplex import Budget
from .statements import Chance, Fact, Independent, fitting
from .worlds import Event

Positions = frozenset[int]  # some of the facts, by their places in the list
NEARBY = 3  # most conflicts are among this many events, so those sets are tried first


def _events_in(fact: Fact, events: int) -> frozenset[int]:
    """The named events that a fact is about: those that make a difference to it."""
    parts = (fact.given, *([fact.event] if isinstance(fact, Chance) else fact.members))
    return frozenset(
        bit
        for bit in range(events)
        if any(world ^ (1 << bit) not in part for part in parts for world in part)
    )


def _among(facts: Sequence[Fact], events: Sequence[int]) -> list[Fact]:
    """The same facts, over only the worlds that some of the events make."""
    worlds = [0]
    for bit in events:
        worlds += [world | 1 << bit for world in worlds]

    def shrunk(event: Event) -> Event:
        return frozenset(at for at, world in enumerate(worlds) if world in event)

    return [
        fact._replace(event=shrunk(fact.event), given=shrunk(fact.given))
        if isinstance(fact, Chance)
        else Independent([shrunk(member) for member in fact.members], shrunk(fact.given))
        for fact in facts
    ]


def _grown(start: Positions, more: Sequence[int], test: Callable[[Positions], bool]) -> Positions:
    """`start`, with as many more as still pass the test. They are tried by halves."""
    if test(start.union(more)):
        return start.union(more)
    if len(more) == 1:
        return start
    half = len(more) // 2
    return _grown(_grown(start, more[:half], test), more[half:], test)


def _hitting(sets: Sequence[Positions], size: int, budget: Budget) -> Positions | None:
    """A hitting set: at most `size` positions, among them one from each set."""
    budget.spend(len(sets))
    if not sets:
        return frozenset()
    shortest = min(sets, key=len)
    for at in sorted(shortest) if size else ():
        others = _hitting([one for one in sets if at not in one], size - 1, budget)
        if others is not None:
            return others | {at}
    return None


def conflict(events: int, facts: Sequence[Fact]) -> list[int]:
    """The positions of a smallest set that conflicts; if the budget ends, the smallest so far."""
    budget, named = Budget(), [_events_in(fact, events) for fact in facts]
    everything = smallest = frozenset(range(len(facts)))

    @cache
    def hold(positions: Positions) -> bool:
        """Whether these facts can all hold. If not, they may be the smallest conflict so far."""
        nonlocal smallest
        used = sorted({bit for at in positions for bit in named[at]})
        chosen = _among([facts[at] for at in sorted(positions)], used)
        if fitting(len(used), chosen, budget, skip_unfixed=True):
            return True
        smallest = min(smallest, positions, key=len)
        return False

    def thin_out(found: Positions) -> None:
        """Drop all that a conflict can spare. `hold` keeps the result, in `smallest`."""
        _grown(frozenset(), sorted(found, reverse=True), lambda spare: not hold(found - spare))

    with suppress(InputError):  # the budget has run out
        for few in combinations(range(events), NEARBY):
            nearby = frozenset(at for at in everything if named[at].issubset(few))
            if not hold(nearby):
                thin_out(nearby)
        thin_out(smallest)
        # Any conflict has a member outside each set that holds, which narrows the search.
        budget.allow(min(budget.limit - budget.spent, limits.CONFLICT_WORK))
        outside: list[Positions] = []
        while (trial := _hitting(outside, len(smallest) - 1, budget)) is not None:
            if hold(trial):
                outside.append(everything - _grown(trial, sorted(everything - trial), hold))
    return sorted(smallest)
