"""One phrase as the size of an effect: a ratio, a relative change, or a difference in points."""

import re
from functools import cache

from ..maths.arithmetic import ZERO
from ..printing.numbers import percentage, plain
from .comparisons import CLOSERS, OPENERS, PHRASES, direction_of, read_comparison
from .figures import Figure, Quantity, single
from .grammar import read_core
from .spelling import two_ways
from .words import AFTER, BEFORE, CHANCE_PHRASES, DIRECTIONS, Vocabulary, table

_POINTS = r"""(?x) -?
    (?: (?<![a-z]) (?: (?: percentage | percent | per[ ]cent | % ) [ -]? )?
        (?: points | pts? | ppts? | p\.?p\.? ) (?![a-z])     # "percentage points" or "pp"
      | (?: percentage | percent | % ) [ -]? point \b        # one point,
      | (?<=[0-9]) [ -]? point \b | [ ]point $               # but not that of "two point five"
    )
"""
# The direction of "3 more deaths per 1,000", and what follows it. "3 or more" has none.
_DIRECTION_INSIDE = rf"""(?x)
    (?<=\w) (?<!\bor) [ ] ({"|".join(DIRECTIONS)})
    ( (?: [ ][a-z]+ )? [ ] (?: in | per | out[ ]of | for[ ]every ) [ ] .* )
"""


def ratio_in(phrase: str, text: str) -> Quantity | None:
    """A bare percentage is refused, since 90% could be 0.9 times the risk or 1.9."""
    comparison = read_comparison(phrase, text, "ratio")
    if not comparison:
        return None
    number = comparison.quantity
    if comparison.is_ratio or number.high.form != "percentage":
        if comparison.signed and number.low.value > 0:
            value = plain(number.low.value, 6)
            raise two_ways(text, f"a ratio of {value}", f"a rise of {value}")
        return number
    if comparison.signed:
        return number.mapped(1, 1)
    share = percentage(number.high.value, 1)
    raise two_ways(text, f"{share} of the risk", f"{share} higher (or lower)")


def change_in(sign: int, phrase: str, text: str) -> Quantity | None:
    """A change (`sign` 1) or a reduction (-1). A plain number is that figure itself."""
    comparison = read_comparison(phrase, text, "none")
    if not comparison:
        return None
    if comparison.is_ratio:
        return comparison.quantity.mapped(-sign, sign)
    for end in (comparison.quantity.low, comparison.quantity.high):
        if end.form == "bare" and abs(end.value) > 1:
            value = plain(end.value)
            raise two_ways(text, f"{value}%", f"{value.lstrip('-')} times the risk")
    return comparison.quantity.mapped(0, 1)


@cache
def _difference_words() -> Vocabulary:
    own_names = table({"label": "absolute, difference, gap"})
    phrases = CHANCE_PHRASES | PHRASES
    return Vocabulary(BEFORE | OPENERS | own_names, AFTER | CLOSERS | own_names, phrases)


def difference_in(phrase: str, text: str) -> Quantity | None:
    """A difference is read as a chance, which is its size, with a direction beside it."""
    phrase = re.sub(_POINTS, "%", phrase)
    peeled = _difference_words().peel(re.sub(_DIRECTION_INSIDE, r"\2 \1", phrase))
    if not peeled or (direction := direction_of(peeled)) is None:
        return None
    if peeled.meanings & {"times", "share", "ratio", "effect", "to", "relative"}:
        return None
    nothing = single(Figure(ZERO, ZERO, 0, "bare"))
    if peeled.core == "same":
        return nothing._replace(hedged=peeled.hedged) if peeled.relation == "=" else None
    if not peeled.core:
        if not direction or peeled.relation != "=" or peeled.side:
            return None
        return nothing._replace(relation=">", direction=direction, hedged=peeled.hedged)
    quantity = read_core(peeled, text, "chance")
    if not quantity:
        return None
    if "plus" in peeled.meanings:
        return None if direction < 0 else quantity._replace(direction=1)
    if quantity.low.value >= 0:
        return quantity._replace(direction=direction)
    size = quantity.mapped(0, -1)
    if quantity.high.value > 0:  # a range across zero
        high = max(quantity.high, size.high, key=lambda figure: figure.value)
        return quantity._replace(low=high._replace(value=ZERO), high=high)
    return None if direction > 0 else size._replace(direction=-1)
