"""Finding the recipes that give a claim, and putting the likeliest explanation first."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from ..maths.arithmetic import ZERO, Span, point
from ..reading.claims import LOOSE, Claim
from ..reading.windows import Window
from ..solving.answer import Answer
from .fallacies import FALSE_CERTAINTY, PROSECUTORS_FALLACY
from .neighbours import last_resorts
from .recipes import Match
from .screen import RecipeScreen


class Diagnosis:
    """The known mistakes for one question of one problem."""

    def __init__(self, screen: RecipeScreen, answer: Answer, reads_as_match: bool) -> None:
        """`reads_as_match` puts the prosecutor's fallacy ahead of base-rate neglect."""
        self.screen, self.answer, self.reads_as_match = screen, answer, reads_as_match

    def candidates(self) -> list[Match]:
        """What every recipe gives."""
        return self.screen.everything()

    def within(self, window: Window) -> Iterator[Match]:
        """The recipes that may give a value in a window."""
        return self.screen.within(window)

    def reaching(self, claim: Claim) -> Iterator[Match]:
        """The recipes with a number of their own, or a range, that may round to a claim."""
        found = self.within(claim.rounds)
        return (one for one in found if not (one.recipe.only_bounds or one.recipe.or_more))

    def landing_on(self, claim: Claim) -> tuple[Match, ...]:
        """The recipes that give a claim, with the leading one first."""
        if claim.is_comparison:
            directed = (match for match in self.candidates() if match.recipe.shows_direction)
            return tuple(match for match in directed if claim.fits.holds(match.span))
        found = in_order(self._showing(self.within(claim.lands)), claim, self.reads_as_match)
        if not found and (cut_short := claim.if_cut_short):
            found = _ranked(self._showing(self._cut_short(cut_short)), claim, self.reads_as_match)
        return (*found, *last_resorts(claim, self.answer, bool(found)))

    def _showing(self, matches: Iterable[Match]) -> list[Match]:
        """A count of none makes most recipes give the same certainty, which then shows nothing."""
        if not self.answer.at_face_value:
            return list(matches)
        given = self.answer.given
        return [one for one in matches if one.span != given or FALSE_CERTAINTY in one.fallacies]

    def _cut_short(self, window: Window) -> list[Match]:
        """The recipes whose number may have lost its later digits, unless the answer's may have."""
        if self.answer.supported and window.touches(self.answer.supported):
            return []
        return [
            match
            for match in self.within(window)
            if match.value is not None and window.touches(match.span)
            if not match.recipe.only_bounds
        ]


def in_order(matches: Iterable[Match], claim: Claim, reads_as_match: bool) -> list[Match]:
    """Those of the matches whose number is the claim's, with the leading one first."""
    return _ranked([match for match in matches if _explains(match, claim)], claim, reads_as_match)


def _ranked(found: list[Match], claim: Claim, reads_as_match: bool) -> list[Match]:
    if len(found) > 1:
        found = _nearest_first(found, claim)
    if reads_as_match and not claim.is_certainty:
        found = _prosecutor_first(found)
    if len(found) > 1 and PROSECUTORS_FALLACY in found[0].fallacies:
        found.sort(key=lambda match: not _leads(match, claim))
    return found


def _explains(match: Match, claim: Claim) -> bool:
    """Whether a recipe's number is the one that was claimed."""
    if match.recipe.only_bounds and not claim.is_bound:
        return False
    if match.recipe.or_more:
        edge = match.span.low
        return claim.stated.low > edge or (claim.relation == ">" and claim.value == edge)
    if match.recipe.anywhere:
        return claim.lands.touches(match.span)
    # A range of values would catch any guess, so it matches only at an end.
    window = claim.rounds if match.recipe.strict else claim.lands
    if match.span.is_point:
        return window.touches(match.span)
    return any(window.touches(point(end)) for end in match.span.ends)


def _leads(match: Match, claim: Claim) -> bool:
    """Whether an even prior goes first. "1 in a million" for a ratio of a million used no prior."""
    is_only_restated = claim.figure.form in LOOSE and match.value != claim.value
    return match.recipe.leads and claim.rounds.touches(match.span) and not is_only_restated


def _nearest_first(found: list[Match], claim: Claim) -> list[Match]:
    """Recipes with a name of their own first, then the nearest, then those of fewest mistakes."""
    if claim.hedged and claim.figure.form not in LOOSE:
        # For "about 90%", recipes that round to it displace those that are only near it.
        found = [match for match in found if claim.rounds.touches(match.span)] or found
    spans = [match.span for match in found]
    are_equally_near = spans[1:] == spans[:-1]
    found.sort(
        key=lambda match: (
            match.recipe.is_general,
            0 if are_equally_near else _distance(claim.stated, match.span),
            len(match.earlier),
        )
    )
    distinct: list[Match] = []
    for match in found:
        if not any(map(partial(_repeats, match), distinct)):
            distinct.append(match)
    return distinct


def _repeats(match: Match, other: Match) -> bool:
    """Whether it adds nothing, as when several items of evidence give one recipe one number."""
    if match.recipe.is_general and match.span == other.span:
        return True
    is_same_way = match.recipe.id == other.recipe.id and match.earlier == other.earlier
    return is_same_way and match.span.floats == other.span.floats


def _distance(stated: Span, span: Span) -> Fraction:
    if stated.is_point and span.is_point:
        return abs(span.low - stated.low)
    return min(max(ZERO, end - stated.high, stated.low - end) for end in span.ends)


def _prosecutor_first(found: Sequence[Match]) -> list[Match]:
    """The same matches, with the prosecutor's fallacy ahead of its twin, base-rate neglect."""

    def in_front(fallacies: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(fallacies, key=lambda name: name != PROSECUTORS_FALLACY))

    ordered = sorted(found, key=lambda match: PROSECUTORS_FALLACY not in match.fallacies)
    return [match._replace(fallacies=in_front(match.fallacies)) for match in ordered]
