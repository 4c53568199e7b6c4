"""What the inputs say about one question: a number, a range, or only bounds.

inputs                         given         bounds
all three rates                9.2%          9.2%
a prior of 1% to 3%            9.2% to 24%   9.2% to 24%
no sensitivity                 1.96%         0% to 1.96%
no prior                       None          0% to 100%
"""

from collections.abc import Callable
from fractions import Fraction
from math import inf
from typing import NamedTuple

from ..maths.arithmetic import ANYTHING, Span
from ..maths.sampling import Interval


class AnswerInterval(NamedTuple):
    """How far the answer may be out through sampling error, or the inputs' stated intervals."""

    span: Span
    method: str  # in words, for the report
    unreached: frozenset[Fraction] = frozenset()  # as for an `Answer`
    # For the size of a difference, the interval of the difference itself, in which a fall is
    # negative; and that interval turned to run the way that the answer does.
    change: Span | None = None
    shown: Span | None = None
    # No verdict allows for it. A count's own share, for one, is a fact about those counted.
    is_shown_only: bool = False


class Answer(NamedTuple):
    """`bounds` is every value that the inputs allow. `given` is the part that they vouch for.

    That is the answer itself, the range that ranged inputs give, or the ceiling that a missing
    sensitivity leaves. It is None where the answer is open.
    """

    given: Span | None
    bounds: Span
    # Ends of `bounds` that the answer only approaches, as it does 2% if an input is "under 2%".
    unreached: frozenset[Fraction] = frozenset()
    edge: Span | None = None  # the answer if each input that is only a bound stands at its edge
    at_face_value: bool = False  # `given` is a certainty that the inputs cannot show
    over_strata: bool = False  # the range is over sorts of case that all occur
    is_estimate: bool = False  # `bounds` were too much work to find, and are drawn generously
    # These two solve the problem again, so they wait until they are needed.
    find_interval: Callable[[], AnswerInterval | None] | None = None
    find_unrounded: Callable[[], "Answer | None"] | None = None
    leeway: float = inf  # the odds of `unrounded` are within this many times those of `bounds`

    @property
    def supported(self) -> Span | None:
        """What a claim can rest on: `given`, unless that holds only at face value."""
        return None if self.at_face_value else self.given

    @property
    def value(self) -> Fraction | None:
        return self.given.low if self.given and self.given.is_point else None

    @property
    def low(self) -> Fraction:
        return self.bounds.low

    @property
    def high(self) -> Fraction:
        return self.bounds.high

    @property
    def uncertainty(self) -> AnswerInterval | None:
        """The interval, where an input is a count or came with one."""
        return self.find_interval() if self.find_interval else None

    @property
    def interval(self) -> Interval | None:
        """The ends of `uncertainty`, as floats."""
        found = self.uncertainty
        return (found.shown or found.span).floats if found else None

    @property
    def unrounded(self) -> "Answer | None":
        """The answer over all that the inputs may have been rounded from, if any may have been."""
        return self.find_unrounded() if self.find_unrounded else None


def settled(span: Span) -> Answer:
    """An answer that the inputs vouch for, whether it is one number or a range."""
    return Answer(span, span)


def left_open(bounds: Span) -> Answer:
    """An answer that the inputs only confine, unless they confine it to one number."""
    return Answer(bounds if bounds.is_point else None, bounds)


UNKNOWN = left_open(ANYTHING)
