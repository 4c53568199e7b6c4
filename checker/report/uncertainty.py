"""How far an answer may be out, in words: its interval, and what rounding of the inputs allows."""

from fractions import Fraction

from ..core.judging.findings import Solution
from ..core.maths.arithmetic import UNLIMITED
from ..core.printing.numbers import chance
from ..core.reading.scales import Scale


def _points(gap: Fraction) -> str:
    size = Scale.DIFFERENCE.show(abs(gap))
    size_in_points = size.replace("%", " points") if size.endswith("%") else size
    return f"{size_in_points} {'lower' if gap < 0 else 'higher'}" if gap else "no difference"


def _people(gap: Fraction) -> str:
    if not gap:
        return "no difference"
    return f"one {'fewer' if gap < 0 else 'more'} for every {Scale.COUNT.show(1 / abs(gap))}"


def interval_ends(solution: Solution) -> str | None:
    """The answer's interval, as "2% to 9%". That of a difference says which way each end runs."""
    interval, scale = solution.answer.uncertainty, solution.scale
    if not interval:
        return None
    change, span = interval.change, interval.span
    if change and scale is Scale.DIFFERENCE:
        return f"{_points(change.low)} to {_points(change.high)}"
    if change and change.low < 0 < change.high:
        return f"{_people(change.low)}, through no difference, to {_people(change.high)}"
    if span.high >= UNLIMITED or span.low <= -UNLIMITED:
        return scale.show_span(span)
    return " to ".join(scale.show(end) for end in span)


def interval_name(solution: Solution) -> str:
    """A margin such as ± 1% states no level, so its interval is not called a 95% one."""
    if solution.reader.stated_intervals:
        return "uncertainty interval"
    return f"{chance(solution.problem.level)} interval"


def interval_sentence(solution: Solution) -> str | None:
    """The interval with its method, for the working."""
    if not (interval := solution.answer.uncertainty):
        return None
    name, ends = interval_name(solution), interval_ends(solution)
    return f"The {name} is {ends} (method: {interval.method.removeprefix('from ')})."


def with_interval(solution: Solution, answer: object) -> str:
    """An answer with any interval that a verdict would rest on, so that it can be quoted alone."""
    interval = solution.answer.uncertainty
    if not interval or interval.is_shown_only:
        return str(answer)
    return f"{answer}, with {_an(interval_name(solution))} of {interval_ends(solution)}"


def _an(name: str) -> str:
    return f"an {name}" if name.startswith(("uncertainty", "8")) else f"a {name}"


def unrounded_ends(solution: Solution) -> str | None:
    """What the answer could be, over all that the inputs may have been rounded from.

    None if that was too much work to find.
    """
    wider = solution.answer.unrounded
    if not wider or wider.is_estimate:
        return None
    return solution.scale.show_span(wider.given or wider.bounds)
