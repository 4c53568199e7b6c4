"""One problem of a family, as a `Solution` on which the core's own rules give the verdict.

The one shortcut is for a claim so far from the answer that no rule can apply. Whatever only a
report needs is found by solving the problem in full.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, partial

from ..core.judging.diagnosis import Diagnosis
from ..core.judging.findings import Finding, Solution
from ..core.judging.verdicts import RULES, Grounds, Rule, Verdict
from ..core.maths.arithmetic import Span, hull, point
from ..core.reading.claims import Claim, read_claim
from ..core.reading.key_reader import KeyReader
from ..core.reading.windows import NEAR
from ..core.solve import read_problem
from ..core.solving.answer import Answer
from ..core.solving.asking import may_be_labelled, read_answer
from ..core.solving.leeway import with_leeway
from ..core.solving.problem import Problem
from ..core.solving.second_readings import SecondReader
from ..kinds.evidence import TABLE
from .diagnosis import QuickDiagnosis
from .family import Family
from .member import WRITTEN, Member

# None of these applies to a chance that is far from the answer, rounded or not. With any other
# rule in force, every claim goes through them all.
RULES_FOR_NEAR_CLAIMS = frozenset(
    ("impossible", "interval", "bound", "mistake", "one answer", "range", "open", "rounding")
)
WIDEST = float(NEAR) * 1.001  # the odds of a near value are within this of the claim's


def quick_finding(family: Family, given: Mapping[str, object]) -> Finding | None:
    """None if anything about the figures or the claim is unusual, or at fault."""
    claim = None
    try:
        solution = QuickSolution(Member(family, given))
        if family.claimed and (claimed := given[family.claimed]) is not None:
            # A label may ask another question.
            if type(claimed) not in WRITTEN or may_be_labelled(text := str(claimed).strip()):
                return None
            claim = read_claim(text, family.scale)
    except ValueError:  # `solve` will say where any fault is
        return None
    return solution.judge(claim, family.example.statistic, family.example.who)


class QuickSolution(Solution):
    observed = False

    def __init__(self, member: Member) -> None:
        self.member, self.example = member, member.family.example.solution
        self.question, self.about = self.example.question, self.example.about
        self.scale = self.example.scale

    @cached_property
    def answer(self) -> Answer:  # type: ignore[override]
        member = self.member
        span = self.question.over(member.exact)
        assert span
        return Answer(
            span,
            span,
            find_interval=member.interval if self.example.answer.find_interval else None,
            find_unrounded=None if member.family.is_exact else member.unrounded,
            leeway=member.leeway,
        )

    @property
    def computed(self) -> Answer:  # type: ignore[override]
        return self.answer

    @cached_property
    def problem(self) -> Problem:  # type: ignore[override]
        return read_problem(self.member.given)[0]

    @property
    def keys(self) -> KeyReader:  # type: ignore[override]
        return self.member.in_full.keys

    @property
    def reader(self) -> SecondReader:  # type: ignore[override]
        return self.member.in_full.reader

    @property
    def diagnosis(self) -> Diagnosis:
        return QuickDiagnosis(self.member)

    def read_claim(self, text: str) -> Claim:
        return read_answer(self.example.problem, self.question, text)

    def judge(
        self, claim: Claim | None, statistic: str | None = None, who: str | None = None
    ) -> Finding:
        if claim and self._is_beyond_every_rule(claim):
            return Finding(self, claim, Verdict.WRONG, Rule.OTHERWISE, statistic, who)
        return super().judge(claim, statistic, who)

    def grounds(self, claim: Claim) -> Grounds:
        return Grounds(claim, self.answer, partial(self.is_mistaken, claim))

    def input_spans(self) -> list[Span]:
        member = self.member
        chances = [Fraction(*pair) for key, pair in member.figures.items() if key not in TABLE]
        return [hull(terms["prior"] for terms in member.exact), *map(point, chances)]

    def _is_beyond_every_rule(self, claim: Claim) -> bool:
        """Whether it is one chance, which neither the answer nor any unrounded one comes near."""
        fits, answers = claim.fits, self.member.answers
        if claim.relation != "=" or fits.ceiling > 1 or not RULES_FOR_NEAR_CLAIMS.issuperset(RULES):
            return False
        least, most = with_leeway(min(answers), max(answers), self.member.leeway * WIDEST)
        return fits.ceiling < least or most < fits.floor
