"""Why a claim got its verdict, in one sentence: the rule that decided, or how far out it is."""

from fractions import Fraction

from ..core.errors import printable
from ..core.judging.findings import Finding
from ..core.judging.verdicts import Rule, Verdict
from ..core.maths.arithmetic import HALF, UNLIMITED, nearest_whole
from ..core.printing.numbers import chance, plain
from ..core.reading.claims import Claim
from ..core.reading.scales import Scale
from .account import is_unconfined
from .english import times
from .uncertainty import interval_ends, interval_name, unrounded_ends

NEAR_CERTAIN = Fraction(9, 10)  # above this, percentage points hide the size of an error


def reason(finding: Finding, claim: Claim, verdict: Verdict) -> str | None:
    """None where the two numbers speak for themselves."""
    return _rule_repeated(finding, claim) or _gap(finding, claim, verdict)


def _rule_repeated(finding: Finding, claim: Claim) -> str | None:
    """Where a rule looked past the answer at face value, what it saw."""
    solution, answer = finding.solution, finding.answer
    if finding.rule is Rule.ROUNDING and (allowed := unrounded_ends(solution)):
        return f"Rounding of the inputs could explain it: unrounded, they could give {allowed}."
    if finding.rule is Rule.ROUNDING:
        return (
            "Rounding of the inputs might explain it, but they are too many to be sure. "
            "If they are exact, add “exact: yes”."
        )
    if finding.rule is Rule.INTERVAL and (ends := interval_ends(solution)):
        interval = f"the {interval_name(solution)}, {ends}"
        if finding.fails:
            return f"The claim would have to hold across all of {interval}."
        return f"Across all of {interval}, the two differ by no more than a tenth."
    if finding.rule is Rule.MISTAKE and finding.verdict is Verdict.WRONG:
        return "The claim is near that, but it is the very number that a known mistake gives."
    if finding.verdict is Verdict.CORRECT and claim.is_rounded_up and answer.high < claim.value:
        return "A number needed is rounded up."
    if finding.verdict is not Verdict.UNSUPPORTED or not answer.supported:
        return None
    if answer.over_strata:
        return "The claim does not hold for every sort of case."
    if answer.bounds.is_point:
        return "The claim holds only once the answer is rounded."
    if answer.supported == answer.bounds:
        return "The claim does not hold across that whole range."
    return None


def _distance(claimed: Fraction, right: Fraction, scale: Scale, lead: str) -> str:
    """The words before "too high": "9.8 times", "4 percentage points" or "slightly"."""
    small, large = sorted((claimed, right))
    by_ratio = large >= 2 * small or not scale.in_percent or large < Fraction(1, 50)
    if small > 0 and by_ratio:
        return times(large / small, lead, 2) if large >= small * Fraction(11, 10) else "slightly"
    gap = (large - small) * 100
    if not scale.in_percent or gap > 10**6:
        return "far"
    if gap < HALF:
        return "slightly"
    points = f"{nearest_whole(gap):,}" if gap >= 10 else plain(gap, 2).removesuffix(".0")
    return f"{lead} {points} percentage {'point' if points == '1' else 'points'}".strip()


def _gap(finding: Finding, claim: Claim, verdict: Verdict) -> str | None:
    """How far the claim is from the answer, and on which side."""
    solution = finding.solution
    answer = solution.grounds(claim).answer if claim.direction else solution.answer
    given, bounds = answer.supported, answer.bounds
    # "80% lower" is a ratio that is worded as a change, and is measured as one.
    shift = int(solution.scale is Scale.RISK_RATIO and claim.figure.form == "percentage")
    scale = Scale.CHANGE if shift else solution.scale
    neither = solution.scale.no_effect  # neither a rise nor a fall
    is_opposed = (
        neither is not None
        and claim.relation == "="
        and all((claim.value - neither) * (end - neither) < 0 for end in bounds)
        and solution.scale is not Scale.RATIO
    )
    if is_opposed or finding.runs_the_other_way:
        return "The difference runs the other way."
    if verdict is Verdict.UNSUPPORTED:
        if (
            given is None
            and not is_unconfined(solution)
            and claim.relation == "="
            and 0 < 2 * claim.value < bounds.high < UNLIMITED
        ):
            return (
                f"The inputs allow a value {times(bounds.high / claim.value, 'up to', 2)} higher."
            )
        return None
    target = (given or solution.answer.edge or bounds) if verdict is Verdict.CLOSE else bounds
    if verdict is Verdict.WRONG and (claim.is_bound or claim.side):
        return f"That is not {printable(claim.text)}." if target.is_point else None
    if verdict is Verdict.CORRECT or claim.stated.overlaps(target):
        return None
    if claim.is_no_effect and verdict is Verdict.WRONG and claim.about_the_same.touches(target):
        return "That is a difference, if a small one."
    if claim.is_certainty and not claim.hedged:
        return "That is no certainty."
    is_chance = solution.scale is Scale.PROBABILITY
    if is_chance and target.is_point and target.low in (0, 1):
        return f"On these figures it is {'certain' if target.low else 'impossible'}."
    claimed, right, side = claim.stated.high, target.low, "too low"
    if claim.stated.low > target.high:
        claimed, right, side = claim.stated.low, target.high, "too high"
    if is_chance and NEAR_CERTAIN < right < claimed < 1 and 1 - right >= 2 * (1 - claimed):
        doubt, left = chance(1 - right), chance(1 - claimed)
        return f"That falls short of 100% by {doubt}, and the claim by only {left}."
    lead = "" if target.is_point and claim.relation == "=" else "at least"
    claimed, right = claimed - shift, right - shift
    subject = "The claim"
    if scale is Scale.CHANGE and claimed < 0 and right < 0:
        subject, side = "The claimed fall", "too large" if claimed < right else "too small"
        claimed, right = -claimed, -right
    distance = _distance(claimed, right, scale, lead)
    if distance == "slightly" and verdict is Verdict.WRONG:
        return f"{subject} is {side}, by more than a figure so precise allows."
    return f"{subject} is {distance} {side}."
