"""The core's diagnosis, run on floats wherever they cannot differ from fractions.

Which recipes give a claim, and in what order, depends only on where their numbers lie. If each is
clear of the claim's windows' ends and of the others, floats show that. If not, or if the claim may
be a slipped decimal point, the problem is solved in full.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import floor, log10
from typing import Any

from ..core.judging.diagnosis import Diagnosis, in_order
from ..core.judging.recipes import Match, View
from ..core.judging.screen import SCREEN_MARGIN, widened
from ..core.maths.arithmetic import Span, as_float, hull
from ..core.maths.formula import evaluate
from ..core.reading.claims import Claim
from ..core.reading.windows import Window
from .member import Member

CLEAR = SCREEN_MARGIN / 1000  # numbers that differ by less might change order in fractions


class QuickDiagnosis(Diagnosis):
    def __init__(self, member: Member) -> None:
        self.member = member

    def candidates(self) -> list[Match]:
        return self.member.in_full.diagnosis.candidates()

    def within(self, window: Window) -> Iterator[Match]:
        member, (floor, ceiling) = self.member, widened(window)
        if not member.recipe_values:
            yield from member.in_full.diagnosis.within(window)
            return
        view = member.family.view._replace(corners=member.exact)
        for recipe, *values in zip(member.family.recipes, *member.recipe_values, strict=True):
            may_reach = min(values) <= ceiling and floor <= max(values)
            if may_reach and (match := recipe.run(view, member.family.scale)):
                yield match

    def landing_on(self, claim: Claim) -> tuple[Match, ...]:
        member = self.member
        is_plain = claim.relation == "=" and not claim.is_certainty
        if is_plain and member.recipe_values and not _may_be_a_slip(member, claim):
            rough = self._ending_in(claim.lands)
            if not rough and not claim.if_cut_short:
                return ()
            if rough and _are_clear(rough, claim):
                ordered = in_order(rough, claim, member.family.reads_as_match)
                if ordered or not claim.if_cut_short:
                    return tuple([LateMatch.of(match, member) for match in ordered])
        return member.in_full.diagnosis.landing_on(claim)

    def _ending_in(self, window: Window) -> list[Match]:
        """The recipes with a number in a window. The core only compares them, so floats will do."""
        member, family, (floor, ceiling) = self.member, self.member.family, widened(window)
        corners, found = member.recipe_values, []
        near = {at for row in corners for at, value in enumerate(row) if floor <= value <= ceiling}
        for at in sorted(near):
            recipe = family.recipes[at]
            values: list[Any] = [row[at] for row in corners]
            if when := recipe.when:
                pairs = zip(values, member.exact, strict=True)
                values = [value for value, terms in pairs if evaluate(when, terms)]
            if values:
                span = hull(values)
                found.append(Match(recipe, family.view, span, family.scale, recipe.fallacies))
        return found


def _are_clear(rough: list[Match], claim: Claim) -> bool:
    """Whether no number is at a window's end, and no two are equally near the claim."""
    values: set[Any] = {end for match in rough for end in match.span}
    rounds, lands = claim.rounds, claim.lands
    for value in values:
        for end in (rounds.floor, rounds.ceiling, lands.floor, lands.ceiling):
            if abs(value - end) < CLEAR:
                return False
    if len(values) == 1:
        return True
    claimed = as_float(claim.value)
    distances = sorted([abs(value - claimed) for value in values])
    return all(further - nearer >= CLEAR for nearer, further in pairwise(distances))


def _may_be_a_slip(member: Member, claim: Claim) -> bool:
    """Whether a single answer times a power of ten could be the claim."""
    answer, *other_end = member.answers
    if other_end:
        return False
    if claim.figure.digits < 2:  # which must be that number exactly
        value = as_float(claim.value)
        low, high = value * (1 - SCREEN_MARGIN), value * (1 + SCREEN_MARGIN)
    else:
        low, high = widened(claim.rounds)
    if low <= 0:
        return True
    least, most = log10(low / answer), floor(log10(high / answer))
    return least <= most and (most != 0 or least <= -1)


class LateMatch(Match):
    """A match whose exact number is worked out only if it is read."""

    member: Member

    @classmethod
    def of(cls, match: Match, member: Member) -> "LateMatch":
        late = cls._make(match)
        late.member = member
        return late

    @property
    def view(self) -> View:
        return self.member.family.view._replace(corners=self.member.exact)

    @property
    def span(self) -> Span:
        match = self.recipe.run(self.view, self.scale)
        assert match
        return match.span
