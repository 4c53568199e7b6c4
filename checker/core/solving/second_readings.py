"""Inputs that say less than they seem to: bounds, counts, and figures that were rounded.

A kind of problem takes each input at face value. To learn what that hides, the problem is read a
second time with some of its figures replaced. A sensitivity of 96% becomes 95.5% to 96.5%, say,
and the new answer shows what rounding could do. No kind needs code of its own for this.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from math import inf

from .. import limits
from ..maths.arithmetic import ONE, ZERO, Span, as_float, point
from ..reading.inputs import Bound, Counted, Estimate
from ..reading.scales import Scale
from .answer import Answer, AnswerInterval, left_open
from .ends import Replacements, estimated, over_ends
from .intervals import can_square_and_add, jeffreys, square_and_add
from .leeway import leeway
from .problem import Problem
from .question import Question
from .workload import INPUT_STEPS

# The answer at face value with some figures replaced, or None if the problem then has none.
Resolve = Callable[[Question, Replacements], Answer | None]
# An interval that a kind finds in its own way, given the general way to fall back on.
OwnInterval = Callable[[Callable[[Question], AnswerInterval | None]], AnswerInterval | None]

# The share of its width by which a strict bound is pulled in, to see which ends move with it.
HAIR = Fraction(1, 10**9)


class SecondReader:
    """One problem's figures, and what follows from reading them in other ways."""

    def __init__(
        self, figures: Sequence[Span], resolve: Resolve, problem: Problem, is_exact: bool
    ) -> None:
        self.resolve, self.problem, self.level = resolve, problem, problem.level
        self.reading_steps = INPUT_STEPS * len(figures)
        self.bounds: dict[int, Bound] = {}
        self.counts: dict[int, Counted] = {}
        self.rounded: dict[int, tuple[Fraction, Fraction]] = {}  # each value and its last place
        self.stated_intervals: dict[int, Span] = {}
        for at, figure in enumerate(figures):
            if isinstance(figure, Bound):
                self.bounds[at] = figure
            elif is_exact:
                continue
            elif isinstance(figure, Counted):
                self.counts[at] = figure
            elif isinstance(figure, Estimate):
                if figure.last_place:
                    self.rounded[at] = figure.low, figure.last_place
                if figure.interval:
                    self.stated_intervals[at] = figure.interval

    def qualified(
        self, question: Question, answer: Answer, own: OwnInterval, degree: int | None = None
    ) -> Answer:
        """The answer at face value, with all that its inputs' written forms take away from it.

        `degree` is that of `Problem.degree`.
        """
        if self.counts:
            answer = self._doubted_by_empty_counts(question, answer)
        if self.bounds:
            answer = self._opened_by_bounds(question, answer, {})
        if self.counts or self.stated_intervals:
            find = cache(partial(self._interval, question, answer, own))
            answer = answer._replace(find_interval=find)
        if self.rounded:
            figures = [(as_float(value), as_float(place)) for value, place in self.rounded.values()]
            answer = answer._replace(
                find_unrounded=cache(partial(self._unrounded, question)),
                leeway=leeway(figures, degree) if degree else inf,
            )
        return answer

    def _over(self, question: Question, ranges: Replacements) -> Answer | None:
        """The answer as some figures run over ranges, or over their ends if ranges are refused."""
        answer = self.resolve(question, ranges)
        if not answer and ranges:
            steps = self.reading_steps + self.problem.steps_for(question)
            if len(ranges) > 1 and 2 * (len(ranges) + 1) * steps > limits.ROUNDING_WORK:
                return estimated(self.problem.answer(question), question.scale, ranges.values())
            answer = over_ends(partial(self.resolve, question), ranges)
        return answer and self._opened_by_bounds(question, answer, ranges)

    def _opened_by_bounds(self, question: Question, answer: Answer, base: Replacements) -> Answer:
        """A bound leaves the answer open, though a claim may rest on the edge that was stated."""
        if not self.bounds or answer.value is not None:
            return answer
        unreached = set(answer.unreached)
        strict = {at: _pulled_in(one) for at, one in self.bounds.items() if one.is_strict}
        if strict and (inner := self.resolve(question, {**base, **strict})):
            unreached |= set(answer.bounds) - (set(inner.bounds) - inner.unreached)
        edges = {at: point(one.edge) for at, one in self.bounds.items() if one.edge is not None}
        at_edge = self.resolve(question, {**base, **edges}) if edges else None
        if at_edge and len(edges) < len(self.bounds):  # "nearly 100%" has no edge to stand at
            at_edge = left_open(at_edge.bounds)
        return left_open(answer.bounds)._replace(
            unreached=frozenset(unreached), edge=at_edge.given if at_edge else None
        )

    def _doubted_by_empty_counts(self, question: Question, answer: Answer) -> Answer:
        """A certainty that rests on a count of none, or of all, holds only at face value."""
        if answer.value not in (0, 1):
            return answer
        counts = self.counts.items()
        empty = {at: _rule_of_three(one) for at, one in counts if one.part in (0, one.whole)}
        wider = self.resolve(question, empty) if empty else None
        if not wider or wider.bounds.is_point:
            return answer
        return answer._replace(bounds=wider.bounds, at_face_value=True)

    def _unrounded(self, question: Question) -> Answer | None:
        ranges = {
            at: Span(value - place / 2, value + place / 2)
            for at, (value, place) in self.rounded.items()
        }
        found = self._over(question, ranges)
        return found and (found.unrounded or found)  # a kind may have rounded figures of its own

    def _interval(
        self, question: Question, answer: Answer, own: OwnInterval
    ) -> AnswerInterval | None:
        interval = own(self._propagated)
        shares = {end for one in self.counts.values() for end in (one.low, 1 - one.low)}
        if interval and question.scale is Scale.PROBABILITY and answer.value in shares:
            return interval._replace(is_shown_only=True)
        return interval

    def _propagated(self, question: Question) -> AnswerInterval | None:
        """The interval by the general method. None if it adds nothing to the answer's bounds."""
        scale, centre = question.scale, self._over(question, {})
        if not centre:
            return None
        # Where no interval can be found, no direction or bound may pass for the lack of one.
        unknown = AnswerInterval(Span(scale.least, scale.most), "it could not be worked out")
        if len(self.counts) + len(self.stated_intervals) > limits.INTERVALS:
            return unknown
        ranges = {at: jeffreys(one.part, one.whole, self.level) for at, one in self.counts.items()}
        ranges |= self.stated_intervals
        one_by_one = len(ranges) > 1 and can_square_and_add(centre.bounds, scale)
        trials = [{at: span} for at, span in ranges.items()] if one_by_one else [ranges]
        found = [answer for trial in trials if (answer := self._over(question, trial))]
        if len(found) < len(trials):
            return unknown
        span = square_and_add(centre.bounds, [answer.bounds for answer in found], scale)
        unreached = centre.unreached.intersection(*(answer.unreached for answer in found))
        if (span, unreached) == (centre.bounds, centre.unreached):
            return None
        sources = ["Jeffreys intervals for the counts"] if self.counts else []
        sources += ["the intervals that were given"] if self.stated_intervals else []
        combined = ", squared and added" if one_by_one else ""
        return AnswerInterval(span, f"from {' and '.join(sources)}{combined}", unreached)


def _pulled_in(bound: Bound) -> Span:
    """A strict bound, stopping just short of its edge."""
    step = HAIR * min(bound.high - bound.low, abs(bound.edge or ONE))
    if bound.edge == bound.high:
        return Span(bound.low, bound.high - step)
    return Span(bound.low + step, bound.high)


def _rule_of_three(count: Counted) -> Span:
    """None seen in n tries leaves room for a rate of up to 3 in n, at 95% confidence."""
    room = min(ONE, Fraction(3, count.whole))
    return Span(1 - room, ONE) if count.part else Span(ZERO, room)
