"""The answer as some figures vary, for a problem that takes no ranges for them.

Statements of independence need fixed chances, for one. So each figure is moved alone to each of
its ends, to see which way it pulls, and then all are moved at once.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import inf

from ..maths.arithmetic import ONE, ZERO, Span, as_float, hull, point
from ..reading.scales import Scale
from .answer import Answer, left_open, settled
from .leeway import leeway, with_leeway

# New spans for some of the figures, by their position in the order of reading.
Replacements = Mapping[int, Span]


def over_ends(
    answer_with: Callable[[Replacements], Answer | None], ranges: Replacements
) -> Answer | None:
    """It takes two readings for each figure, and two more. None if no end gives an answer."""
    found: list[Answer | None] = []
    lowest, highest = {}, {}
    for at, span in ranges.items():
        tried = ((answer_with({at: point(end)}), end) for end in span)
        if moved := [(answer, end) for answer, end in tried if answer]:
            found += [answer for answer, _ in moved]
            lowest[at] = point(min(moved, key=lambda one: one[0].low)[1])
            highest[at] = point(max(moved, key=lambda one: one[0].high)[1])
    if len(lowest) > 1:
        found += [answer_with(lowest), answer_with(highest)]
    return _spanning([answer for answer in found if answer])


def _spanning(answers: Sequence[Answer]) -> Answer | None:
    """One answer that takes in all of these."""
    if not answers:
        return None
    bounds = hull(end for answer in answers for end in answer.bounds)
    is_settled = all(answer.given == answer.bounds for answer in answers)
    return settled(bounds) if is_settled else left_open(bounds)


def estimated(answer: Answer, scale: Scale, ranges: Iterable[Span]) -> Answer:
    """Generous bounds, where `over_ends` is too much work: as if each figure were used twice."""
    figures = [(as_float((low + high) / 2), as_float(high - low)) for low, high in ranges]
    room = leeway(figures, degree=2) if scale is Scale.PROBABILITY else inf
    bounds = Span(scale.least, scale.most)
    if room < inf:
        least, most = map(Fraction, with_leeway(*answer.bounds.floats, room))
        bounds = Span(max(ZERO, least), min(ONE, most))
    return left_open(bounds)._replace(is_estimate=True)
