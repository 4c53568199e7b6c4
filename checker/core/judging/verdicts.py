"""The rules that give a verdict. The first rule that applies decides.

`RULES` is in the order of the manual's page, "How verdicts are reached", and under its names. A
rule looks at the claim's windows (`reading/claims.py`) and the answer (`solving/answer.py`), and
returns None where it does not apply.
"""

from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ..maths.arithmetic import Span, point
from ..reading.claims import Claim
from ..solving.answer import Answer
from ..solving.leeway import with_leeway

# If rounding must move the answer by more than this factor to reach a claim, it is not close.
FURTHEST_ROUNDING = Fraction(3, 2)


class Verdict(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    UNSUPPORTED = "unsupported"
    WRONG = "wrong"

    @property
    def passes(self) -> bool:
        return self in ("correct", "close")


class Rule(StrEnum):
    IMPOSSIBLE = "impossible"
    INTERVAL = "interval"
    BOUND = "bound"
    MISTAKE = "mistake"
    ONE_ANSWER = "one answer"
    RANGE = "range"
    OPEN = "open"
    ROUNDING = "rounding"
    OTHERWISE = "otherwise"
    # Not among `RULES`: nothing was claimed, and the kind has judged its own inputs.
    AGREEMENT = "agreement"


class Grounds(NamedTuple):
    """All that a verdict rests on."""

    claim: Claim
    answer: Answer
    # Whether the claim is the very number that a known mistake gives. It is slow to tell.
    is_mistaken: Callable[[], bool]


def impossible(grounds: Grounds) -> Verdict | None:
    """A chance above 100% is wrong, whatever the answer."""
    claim = grounds.claim
    is_beyond = claim.stated.high > claim.scale.most and "<" not in claim.relation
    return Verdict.WRONG if is_beyond else None


def interval(grounds: Grounds) -> Verdict | None:
    """A direction, a bound or "no effect" must hold across the answer's interval."""
    claim, answer, _ = grounds
    found = answer.uncertainty if claim.is_bound or claim.is_no_effect else None
    if not found or found.is_shown_only or not claim.fits.touches(found.span, found.unreached):
        return None
    if claim.is_bound:
        return None if claim.fits.holds(found.span, found.unreached) else Verdict.UNSUPPORTED
    if not claim.about_the_same.holds(found.span):
        return Verdict.UNSUPPORTED
    if claim.fits.holds(answer.bounds):
        return Verdict.CORRECT
    return Verdict.CLOSE if answer.value is not None else Verdict.UNSUPPORTED


def bound(grounds: Grounds) -> Verdict | None:
    """A direction or a bound must hold for every value that the inputs allow."""
    claim, answer, _ = grounds
    if not claim.is_bound:
        return None
    allowed = answer.bounds, answer.unreached
    # "At most 1.96%" may round the end of a range, but cannot stand on its rounding alone.
    if claim.fits.holds(*allowed) and claim.literally.touches(*allowed):
        return Verdict.CORRECT
    return Verdict.UNSUPPORTED if claim.fits.touches(*allowed) else Verdict.WRONG


def mistake(grounds: Grounds) -> Verdict | None:
    """The very number that a known mistake gives does not pass by being near the answer."""
    claim, answer, is_mistaken = grounds
    target = target_of(claim, answer)
    if not (target and claim.near.holds(target) and is_mistaken()):
        return None
    return left_open(grounds) or Verdict.WRONG


def one_answer(grounds: Grounds) -> Verdict | None:
    """A single answer, a ceiling or a bound's edge: correct if it fits, and close if it is near."""
    claim, target = grounds.claim, target_of(grounds.claim, grounds.answer)
    if not (target and target.is_point):
        return None
    if claim.fits.touches(target) and not claim.is_far_from(target):
        return Verdict.CORRECT
    return Verdict.CLOSE if claim.near.touches(target) else None


def whole_range(grounds: Grounds) -> Verdict | None:
    """A number must be near the whole of a range, and a band must cover it."""
    claim, answer, _ = grounds
    target = target_of(claim, answer) or answer.bounds
    if target.is_point:
        return None
    if claim.is_band:
        return Verdict.CORRECT if claim.with_rounded_ends.holds(target) else None
    if claim.fits.holds(answer.bounds, answer.unreached) or claim.fits.holds(target):
        return Verdict.CORRECT
    is_vouched_for = target_of(claim, answer) is not None
    return Verdict.CLOSE if is_vouched_for and claim.near.holds(target) else None


def left_open(grounds: Grounds) -> Verdict | None:
    """A claim that is only one of the values that the inputs allow is unsupported."""
    claim, answer, _ = grounds
    if answer.supported and answer.bounds.is_point:
        return None
    is_allowed = claim.fits.touches(answer.bounds, answer.unreached)
    is_near_a_range = answer.supported == answer.bounds and claim.near.touches(answer.bounds)
    return Verdict.UNSUPPORTED if is_allowed or is_near_a_range else None


def rounding(grounds: Grounds) -> Verdict | None:
    """A number that would be correct for some unrounded inputs is not wrong."""
    claim, answer, is_mistaken = grounds
    if claim.relation != "=" or claim.is_certainty or claim.side or not answer.find_unrounded:
        return None
    least, most = with_leeway(*answer.bounds.floats, answer.leeway)
    if claim.fits.ceiling < least or most < claim.fits.floor or _is_opposed(claim, answer):
        return None
    wider = answer.unrounded
    if not wider or not claim.fits.touches(wider.bounds) or claim.is_far_from(wider.bounds):
        return None
    if is_mistaken():
        return None
    before, after = target_of(claim, answer), target_of(claim, wider)
    if not (before and before.is_point and after and claim.fits.touches(after)):
        return Verdict.UNSUPPORTED
    needed = point(min(max(claim.value, after.low), after.high))
    is_small_move = claim.scale.near(before.low, FURTHEST_ROUNDING).overlaps(needed)
    return Verdict.CLOSE if is_small_move else Verdict.UNSUPPORTED


RULES: dict[Rule, Callable[[Grounds], Verdict | None]] = {
    Rule.IMPOSSIBLE: impossible,
    Rule.INTERVAL: interval,
    Rule.BOUND: bound,
    Rule.MISTAKE: mistake,
    Rule.ONE_ANSWER: one_answer,
    Rule.RANGE: whole_range,
    Rule.OPEN: left_open,
    Rule.ROUNDING: rounding,
}


def decide(grounds: Grounds) -> tuple[Verdict, Rule]:
    """The verdict, and the rule that gave it."""
    for rule, apply in RULES.items():
        if verdict := apply(grounds):
            return verdict, rule
    return Verdict.WRONG, Rule.OTHERWISE


def target_of(claim: Claim, answer: Answer) -> Span | None:
    """What a number or a band is set against, where the inputs vouch for anything.

    A figure may also rest on the stated edge of a bound, as "20%" on a rate of "under 0.4%". A
    certainty or "no effect" may not, since that is just what "more than 0%" or "lower" denies.
    """
    is_figure = claim.relation == "=" and not (claim.is_certainty or claim.is_no_effect)
    return answer.supported or (answer.edge if is_figure else None)


def _is_opposed(claim: Claim, answer: Answer) -> bool:
    """Whether the claim and the answer disagree on there being a rise, a fall or neither."""
    no_effect = claim.scale.no_effect
    if no_effect is None:
        return False
    return all((claim.value - no_effect) * (end - no_effect) <= 0 for end in answer.bounds)
