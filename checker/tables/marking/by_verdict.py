"""Marking a table with no quiz, where each answer gets the checker's own verdict.

Nothing told these people a unit, so the column shows it. If every answer is a bare number from 0
to 1, they are proportions. Otherwise the column is mixed: a bare 9 is 9%, and a bare 0.5 is 50% or
0.5%, whichever fits better.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ...core.errors import Fault, InputError, quoted, refusal
from ...core.judging.fallacies import SLIP
from ...core.judging.findings import Solution
from ...core.reading.claims import Claim
from ...core.reading.scales import Scale
from ...quiz.accepted import accepted_range, stated_span
from ..reading.answers import as_typed, held_to, is_missing, read_step
from ..reading.units import Bare, Style, as_percentage, bare_size, is_bare_above_one
from .marker import ANSWERS_REMEMBERED, Marker, unreadable
from .marks import CLOSE, CORRECT, UNREADABLE, VAGUE, Mark, mark_for
from .problems import REMEMBERED, Problems

Cells = tuple[str, ...]  # a row's answer, then its inputs
# A band or bound that is wider commits to no answer.
VAGUE_POINTS = 20
VAGUE_FACTOR = Fraction(3, 2)  # for ratios and counts
ROWS_WEIGHED = 100  # to see whether a column of proportions would fit better in percent


class MixedForms(Exception):
    """The column mixes forms after all, so its bare answers must be marked again."""


class VerdictMarker(Marker):
    def __init__(
        self,
        problems: Problems,
        sample: Sequence[str],
        unit: str | None,
        precision: str | None,
        is_mixed: bool,
    ) -> None:
        self.problems, self.notes = problems, list[str]()
        self.step = None if precision is None else read_step(precision)
        if self.step:
            self.notes.append(f"Answers were rounded to the nearest {precision}.")
            # A slider has one unit, so its 0.35 is never 35%.
            given = [cell for cell in sample if not is_missing(cell)]
            if not unit and sum(map(is_bare_above_one, given)) > len(given) / 4:
                unit = "percent"
                self.notes.append(
                    "Answers with no unit were read as percentages, since over a quarter of them "
                    "are above 1."
                )
        self.unit, self.style = unit, Style.of(sample, percent=False)
        if self.style.padded:
            self.notes.append(
                "The answers are padded to one length, so their final zeros were ignored."
            )
        self.is_mixed = is_mixed
        self.took_proportions = False  # whether an answer has been marked as if it were not mixed
        # A mark keeps its problem alive, so fewer are kept where each row has its own.
        self.of_row = lru_cache(maxsize=REMEMBERED)(self._of_row)
        self.of_answer = lru_cache(maxsize=ANSWERS_REMEMBERED)(lambda cell: self._of_row((cell,)))

    def _of_row(self, cells: Cells) -> Mark:
        solution = self.problems.solution(cells[1:])
        if isinstance(solution, Fault):
            return Mark(None, UNREADABLE, reason=solution.message)
        return self.mark(solution, self.style.explicit(as_typed(cells[0])))

    def is_open(self, solution: Solution) -> bool:
        return accepted_range(solution) is None

    def mark_number(self, solution: Solution, text: str) -> Mark:
        if not solution.scale.in_percent or self.unit == "proportion":
            return self._judged(solution, text)
        if self.unit == "percent":
            percentage = as_percentage(text)
            return self._judged(solution, percentage or text, "a percentage" if percentage else "")
        if self.is_mixed and "%" in text:
            return self._judged(solution, text)
        size = bare_size(text)
        if size is None or size > 1:
            return self._other_than_a_proportion(solution, text, size)
        if self.is_mixed and size and (percentage := as_percentage(text)):
            return self._in_either_unit(solution, text, percentage, size)
        self.took_proportions = not self.is_mixed
        return self._judged(solution, text)

    def _other_than_a_proportion(
        self, solution: Solution, text: str, size: Fraction | None
    ) -> Mark:
        if size and (percentage := as_percentage(text)):
            mark = self._bare(solution, percentage, Bare.ABOVE_ONE)
        else:
            mark = self._judged(solution, text)
        if mark.verdict != UNREADABLE:
            if self.took_proportions:
                raise MixedForms
            self.is_mixed = True
        return mark

    def _in_either_unit(
        self, solution: Solution, text: str, percentage: str, size: Fraction
    ) -> Mark:
        """A bare number up to 1, in a mixed column."""
        if size == 1 == solution.scale.most:
            return self._bare(solution, percentage, Bare.ONE)
        as_proportion = self._bare(solution, text, Bare.PROPORTION)
        in_percent = self._bare(solution, percentage, Bare.PERCENTAGE)
        return max(as_proportion, in_percent, key=_fit)  # the first, where they fit alike

    def _bare(self, solution: Solution, text: str, bare: Bare) -> Mark:
        reading = "a proportion" if bare is Bare.PROPORTION else "a percentage"
        mark = self._judged(solution, text, reading)
        if mark.verdict != UNREADABLE:
            mark.bare = bare
        return mark

    def _judged(self, solution: Solution, text: str, reading: str = "") -> Mark:
        """For a text whose unit is settled."""
        try:
            claim = solution.read_claim(text)
        except InputError as error:
            return unreadable(solution, text, error)
        if claim.relation != "=" and _is_vague(claim, solution):
            return Mark(solution, VAGUE, reason=f"{quoted(text)} covers too wide a range")
        if self.step and (rounded := held_to(claim, self.step)) is not claim:
            claim, reading = rounded, rounded.text
        mark = mark_for(solution.judge(claim))
        mark.reading = reading
        return mark

    def require_unit(self, sample: Sequence[Cells]) -> None:
        """Ask, if a column that was taken for proportions fits clearly better in percent."""
        if not self.took_proportions:
            return
        in_percent = as_proportions = 0
        for cell, *inputs in sample[:ROWS_WEIGHED]:
            solution = self.problems.solution(tuple(inputs))
            text = self.style.explicit(as_typed(cell))
            if not isinstance(solution, Fault) and (percentage := as_percentage(text)):
                in_percent += _is_explained(self._judged(solution, percentage))
                as_proportions += _is_explained(self._judged(solution, text))
        if in_percent > 2 * as_proportions and 4 * in_percent > len(sample[:ROWS_WEIGHED]):
            raise refusal(
                "no answer has a % sign or is above 1, but they fit the question better as "
                "percentages than as proportions",
                "add --unit percent if 0.5 means 0.5%, or --unit proportion if it means 50%",
            )


def _fit(mark: Mark) -> tuple[bool, ...]:
    """For choosing between two readings. The other unit never rescues a common mistake."""
    is_common = any(match.recipe.common for match in mark.matches)
    return is_common, mark.verdict == CORRECT, mark.verdict == CLOSE, bool(mark.matches)


def _is_explained(mark: Mark) -> bool:
    """Right, or a known mistake other than a misplaced decimal point."""
    return mark.passes or mark.mistake not in (None, SLIP)


def _is_vague(claim: Claim, solution: Solution) -> bool:
    scale, answer = claim.scale, solution.answer.bounds
    if scale is Scale.RATIO and claim.is_bound and claim.value == 1 and not answer.is_point:
        return False  # where only a comparison can be made, "more likely" is a whole answer
    low, high = stated_span(claim)
    # Where the inputs leave a wide range open, that range is the best answer there is.
    ends = ((low, answer.low), (high, answer.high))
    if scale.in_percent:
        is_the_answer = all(100 * abs(end - right) <= 1 for end, right in ends)
        return 100 * (high - low) > VAGUE_POINTS and not is_the_answer
    is_the_answer = all(20 * abs(end - right) <= right for end, right in ends)
    return high > low * VAGUE_FACTOR and not is_the_answer
