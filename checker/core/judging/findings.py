"""A `Solution` is a question with its answer. A `Finding` is the checker's word on one claim.

Every output is made from findings. The verdict is decided at once, and the mistakes that would
give the claim are looked for only when they are read.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, partial

from ..errors import NoAnswerError, refusal
from ..maths.arithmetic import Span
from ..reading.claims import Claim
from ..reading.key_reader import Input, KeyReader
from ..solving.answer import Answer, settled
from ..solving.asking import read_answer
from ..solving.problem import Problem
from ..solving.question import Question
from ..solving.second_readings import SecondReader
from .diagnosis import Diagnosis
from .recipes import Match
from .screen import RecipeScreen
from .verdicts import Grounds, Rule, Verdict, decide, target_of

AVERAGES = ("mean", "median", "average")
# Two tries at 1 in 1,000 are not quite 1/500, but nobody should be marked wrong for that.
AS_GOOD_AS = Fraction(1001, 1000)


class Solution:
    """A question put to a problem. It is worked once, however many claims are made about it."""

    def __init__(
        self, problem: Problem, question: Question, keys: KeyReader, reader: SecondReader
    ) -> None:
        self.problem, self.question, self.keys, self.reader = problem, question, keys, reader
        self.about, self.scale = question.about, question.scale
        own_interval = partial(problem.interval, question)
        degree = problem.degree(question) if reader.rounded else None
        self.computed = reader.qualified(question, problem.answer(question), own_interval, degree)
        self.answer = self.computed  # unless one was observed
        self.observed = False

    def observe(self, measured: Span, is_of_opposite: bool = False) -> None:
        """Let a measurement take the place of the computed answer."""

        def answer_with(span: Span) -> Answer:
            return settled(span.complement() if is_of_opposite else span)

        reader = SecondReader(
            [measured],
            lambda _, replaced: answer_with(replaced.get(0, measured)),
            self.problem,
            self.keys.is_exact,
        )
        self.answer = reader.qualified(
            self.question, answer_with(measured), lambda general: general(self.question)
        )
        self.observed = True

    @property
    def inputs(self) -> Sequence[Input]:
        return self.keys.inputs

    @cached_property
    def diagnosis(self) -> Diagnosis:
        screen = RecipeScreen(self.problem, self.question)
        return Diagnosis(screen, self.answer, self.problem.reads_as_match(self.question))

    @property
    def candidates(self) -> list[Match]:
        """The number that each recipe gives."""
        return self.diagnosis.candidates()

    def with_a_number(self) -> "Solution":
        """Itself, for those who mark or tabulate answers. A question with no number is refused."""
        if self.question.has_a_number:
            return self
        cause = f"`{self.about}` gives a verdict on the inputs, and no number to mark or tabulate"
        raise refusal(cause, "ask it with `checker claim` or `check`, or ask for a figure", "about")

    def read_claim(self, text: str) -> Claim:
        return read_answer(self.problem, self.question, text)

    def prior_for(self, value: Fraction) -> Fraction | None:
        return None if self.observed else self.problem.prior_for(self.question, value)

    def judge(
        self, claim: Claim | None, statistic: str | None = None, who: str | None = None
    ) -> "Finding":
        if not self.question.has_a_number:
            verdict = self.problem.verdict_on_inputs(self.question)
            return Finding(self, None, verdict, Rule.AGREEMENT, statistic, who)
        if not claim:
            return Finding(self, None, None, None, statistic, who)
        return Finding(self, claim, *decide(self.grounds(claim)), statistic, who)

    def grounds(self, claim: Claim) -> Grounds:
        """The claim and the answer that the rules compare.

        These are the question's own, unless the claim says something that its answer leaves out,
        as "5 more in 100" does of the size of a difference.
        """
        judged, answer = claim, self.answer
        if restated := self.problem.restated(self.question, claim):
            try:
                answer = Solution(self.problem, restated[0], self.keys, self.reader).answer
                judged = restated[1]
            except NoAnswerError:  # two risks of 0% have a difference, but no ratio
                pass
        return Grounds(judged, answer, partial(self.is_mistaken, claim))

    def is_mistaken(self, claim: Claim) -> bool:
        """Whether a recipe gives exactly what was claimed, and the answer does not."""
        is_loose = claim.figure.digits < 3 and claim.figure.form in ("bare", "percentage")
        if claim.relation != "=" or is_loose or claim.is_no_effect:
            return False
        target = target_of(claim, self.answer)
        if target and _gives(target, claim):
            return False
        spans = (match.span for match in self.diagnosis.reaching(claim))
        return any(
            span != target and claim.is_exactly(span) and not self._is_an_input(span)
            for span in spans
        )

    def _is_an_input(self, span: Span) -> bool:
        """To repeat an input, or its complement, is no working, and may be a lucky guess."""
        either = span, span.complement()
        return any(one in either for one in self.input_spans())

    def input_spans(self) -> list[Span]:
        return [one.value for one in self.inputs if isinstance(one.value, Span)]


def _gives(answer: Span, claim: Claim) -> bool:
    if claim.figure.form in ("fraction", "exact", "sum"):
        low, high = claim.scale.near(claim.value, AS_GOOD_AS)
        return low <= answer.low and answer.high <= high
    return claim.rounds.holds(answer)


class Finding:
    """The checker's word on one claim. Where nothing was claimed, it holds the answer alone.

    A question with no number has a verdict and no claim: the inputs are what is judged.
    """

    __slots__ = (
        "_landed", "claim", "is_illustration", "rule", "solution", "statistic", "verdict", "who",
        "worked_out",
    )  # fmt: skip

    def __init__(
        self,
        solution: Solution,
        claim: Claim | None,
        verdict: Verdict | None,
        rule: Rule | None,
        statistic: str | None = None,
        who: str | None = None,
    ) -> None:
        self.solution, self.claim, self.verdict, self.rule = solution, claim, verdict, rule
        self.statistic, self.who = statistic, who
        self.worked_out = False  # known to come from a calculation, and so not from luck
        self.is_illustration = False  # nobody is on record with the claim
        self._landed: tuple[Match, ...] | None = None

    @property
    def has_innocent_cause(self) -> bool:
        """Whether rounding could explain the claim, or it fails only for its interval."""
        if self.rule is not Rule.INTERVAL or not self.claim or not self.fails:
            return self.rule is Rule.ROUNDING
        claim, answer, _ = self.solution.grounds(self.claim)
        return claim.fits.holds(answer.bounds, answer.unreached)

    def _landing(self) -> tuple[Match, ...]:
        """The recipes that give the claim, whether or not it fails."""
        if self._landed is None:
            # An average need not be anyone's answer, so it has no method to diagnose.
            if not self.claim or self.statistic in AVERAGES or self.has_innocent_cause:
                self._landed = ()
            else:
                self._landed = self._explaining(self.claim)
        return self._landed

    def _explaining(self, claim: Claim) -> tuple[Match, ...]:
        # A recipe gives only the size of a difference, in the direction that it really runs.
        if claim.direction and claim.direction != self.solution.problem.direction():
            return ()
        landed = self.solution.diagnosis.landing_on(claim)
        if not (self.fails and claim.is_bound):
            return landed
        # A bound that fails at the answer itself owes nothing to a recipe that gives the answer.
        return tuple(
            one for one in landed if one.recipe.only_bounds or one.span != self.answer.supported
        )

    @property
    def matches(self) -> tuple[Match, ...]:
        """The recipes that give a claim that fails, with the leading one first."""
        return self._landing() if self.fails else ()

    @property
    def lucky(self) -> tuple[Match, ...]:
        """Common mistakes that give a claim that passes. A sound bound owes nothing to luck."""
        if not self.claim or self.claim.is_bound or self.fails or self.worked_out:
            return ()
        return tuple(match for match in self._landing() if match.recipe.common)

    @property
    def claimed(self) -> str | None:
        return self.claim.text if self.claim else None

    @property
    def answer(self) -> Answer:
        return self.solution.answer

    @property
    def fails(self) -> bool:
        """Whether there is a verdict, and it is wrong or unsupported."""
        return self.verdict is Verdict.WRONG or self.verdict is Verdict.UNSUPPORTED

    @property
    def runs_the_other_way(self) -> bool:
        """Whether a difference is said to be a rise, and is a fall, or the reverse."""
        return bool(self.claim and self.claim.direction * self.solution.problem.direction() < 0)

    @property
    def fallacies(self) -> list[str]:
        return list({name: None for match in self.matches for name in match.fallacies})

    @property
    def implied_prior(self) -> Fraction | None:
        """The prior under which the claim would be right. A band has no one such prior."""
        is_single = self.claim and self.claim.stated.is_point
        return self.solution.prior_for(self.claim.value) if self.claim and is_single else None

    def __repr__(self) -> str:
        verdict, answer = self.verdict and self.verdict.value, self.answer
        shown = self.solution.scale.show_span(answer.given or answer.bounds)
        return (
            f"Finding(claimed={self.claimed!r}, verdict={verdict!r}, answer={shown!r}, "
            f"fallacies={self.fallacies})"
        )
