"""The search for tables of whole people that have a study's figures.

Once the number with the condition is chosen, a table is two numbers: x true positives and y true
negatives. Every figure is then a pair of linear inequalities in them. For a PPV of at least 65%,

    x ≥ 0.65 × (x + well − y)

So the search tries each size of the two groups, eliminates y to get the range of x (Fourier–Motzkin
elimination), and reads off the range of y for each x. It is all in integers.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, floor

from ....core.maths.arithmetic import UNLIMITED, Span
from ..table import ALL, ILL, NOT_POSITIVE, POSITIVE, WELL, Subjects, Table
from .printed import PrintedFigure

# (a, b, c) stands for a·x + b·y + c ≥ 0.
Inequality = tuple[int, int, int]
# A weight for each cell, and the least that the cells' weighted sum may be.
WeightedSum = tuple[Sequence[int], int]
# A figure, and the values that it may have.
Limit = tuple[PrintedFigure, Span]

# What each part of the search costs, in steps of about a microsecond.
STEPS_TO_RULE_OUT, STEPS_TO_ELIMINATE, STEPS_FOR_ONE_X = 1, 20, 2


class SearchTooLong(Exception):
    """The search has used all of its steps."""


def tables(
    limits: Sequence[Limit], sizes: Mapping[Subjects, int], ill_counts: range, steps: int
) -> Iterator[Table]:
    """Every table within the limits whose groups have these sizes. `sizes` must have `ALL`."""
    total = sizes[ALL]
    shares = [(figure, span) for figure, span in limits if figure.among is not None]
    ratios = [(figure.counted, span) for figure, span in limits if figure.among is None]
    if not all(_has_a_fraction(span, sizes.get(one.among or ALL), total) for one, span in shares):
        return
    sums = [*_of_shares(shares), *_of_sizes(sizes)]
    # The sensitivity and the specificity alone rule out most sizes, and quickly.
    of_ill, of_well = (
        [_as_integers(span) for figure, span in shares if figure.among == group]
        for group in (ILL, WELL)
    )
    for ill in _from_the_middle(ill_counts):
        well = total - ill
        if (steps := steps - STEPS_TO_RULE_OUT) < 0:
            raise SearchTooLong
        if not (_has_counts(of_ill, ill) and _has_counts(of_well, well)):
            continue
        steps -= STEPS_TO_ELIMINATE
        at_this_size = [*sums, *_of_ratios(ratios, ill, well)]
        rows = [_in_x_and_y(one, ill, well) for one in at_this_size]
        floors = [(0, 1, 0), *(row for row in rows if row[1] > 0)]
        ceilings = [(0, -1, well), *(row for row in rows if row[1] < 0)]
        for x in _range_of_x([row for row in rows if not row[1]], floors, ceilings, ill):
            if (steps := steps - STEPS_FOR_ONE_X) < 0:
                raise SearchTooLong
            least = max([-((a * x + c) // b) for a, b, c in floors])
            most = min([(a * x + c) // -b for a, b, c in ceilings])
            for y in range(least, most + 1):
                yield Table(x, well - y, ill - x, y)


def _has_a_fraction(span: Span, size: int | None, total: int) -> bool:
    """Whether any count gives a share in the span: out of `size`, or else of at most `total`."""
    if size is not None:
        return ceil(span.low * size) <= floor(span.high * size)
    nearest = ((span.low + span.high) / 2).limit_denominator(max(total, 1))
    return span.low <= nearest <= span.high


def _as_integers(span: Span) -> tuple[int, int, int, int]:
    return *span.low.as_integer_ratio(), *span.high.as_integer_ratio()


def _has_counts(spans: Sequence[tuple[int, int, int, int]], size: int) -> bool:
    """Whether each span holds some whole number out of `size`."""
    for low_top, low_bottom, high_top, high_bottom in spans:
        if size * high_top // high_bottom * low_bottom < size * low_top:
            return False
    return True


def _from_the_middle(counts: range) -> Iterator[int]:
    """So that the first table to be found is a typical one, and not an extreme."""
    size = counts.stop - counts.start  # in the browser, `len` cannot pass 2^31
    middle = size // 2
    for turn in range(size):
        yield counts[middle - (turn + 1) // 2 if turn % 2 else middle + turn // 2]


def _weights(subjects: Subjects, weight: int = 1) -> list[int]:
    return [weight if cell in subjects else 0 for cell in range(4)]


def _excess(counted: Subjects, among: Subjects, share: Fraction) -> list[int]:
    """Weights whose sum is positive where `counted` is more than this share of `among`."""
    top, bottom = share.as_integer_ratio()
    return [(bottom * (cell in counted) - top) * (cell in among) for cell in range(4)]


def _of_shares(shares: Sequence[Limit]) -> Iterator[WeightedSum]:
    for figure, span in shares:
        among = figure.among or ALL
        yield _weights(among), 1  # a share of nobody has no value
        yield _excess(figure.counted, among, span.low), 0
        yield _excess(ALL - figure.counted, among, 1 - span.high), 0


def _of_sizes(sizes: Mapping[Subjects, int]) -> Iterator[WeightedSum]:
    for subjects, size in sizes.items():
        if subjects != ALL:
            yield _weights(subjects), size
            yield _weights(subjects, -1), -size


def _of_ratios(
    ratios: Sequence[tuple[Subjects, Span]], ill: int, well: int
) -> Iterator[WeightedSum]:
    """A ratio of at least r means that hits ÷ ill ≥ r × alarms ÷ well."""
    for result, span in ratios:
        assert result in (POSITIVE, NOT_POSITIVE)
        (hits,), (alarms,) = result & ILL, result & WELL
        yield from ((_weights(group), 1) for group in (ILL, WELL, result))
        for sign, end in ((1, span.low), (-1, span.high)):
            if end < UNLIMITED:
                weights = [0] * 4
                weights[hits] = sign * end.denominator * well
                weights[alarms] = -sign * end.numerator * ill
                yield weights, 0


def _in_x_and_y(weighted: WeightedSum, ill: int, well: int) -> Inequality:
    """The cells are x, well − y, ill − x and y."""
    (true, false, missed, clear), least = weighted
    return true - missed, clear - false, missed * ill + false * well - least


def _range_of_x(
    without_y: Sequence[Inequality],
    floors: Sequence[Inequality],
    ceilings: Sequence[Inequality],
    ill: int,
) -> range:
    """The values of x at which no floor on y is above a ceiling on it."""
    rows = [(a, c) for a, _, c in without_y]
    rows += [
        (a2 * b1 - a1 * b2, c2 * b1 - c1 * b2) for a1, b1, c1 in floors for a2, b2, c2 in ceilings
    ]
    if any(c < 0 for a, c in rows if not a):
        return range(0)
    least = max([0, *(-(c // a) for a, c in rows if a > 0)])
    most = min([ill, *(c // -a for a, c in rows if a < 0)])
    return range(least, most + 1)
