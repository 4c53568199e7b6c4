"""A reader for each scale, so that no text is read as a sort of number that was not asked for.

The same text differs between them: 3:1 is a chance of 75% but a ratio of 3, and "doubles" is a
ratio of 2 but a change of 100%. Each reader returns a `Quantity`, or refuses the text. Those
of `effects.py` load on use, since most problems have chances alone.
"""

import re
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial

from ..errors import quoted, refusal
from .chances import read_quantity, require_scale
from .figures import Figure, Quantity
from .grammar import PhraseReader, read_core, read_statement, unreadable
from .spelling import tidy, tidy_within_limit, two_ways
from .words import AFTER, BEFORE, FILLERS, Vocabulary, table

AMOUNT_PHRASES = table({"0": "nobody, no one, no-one", "1": "once", "2": "twice"})
AMOUNT_NOUNS = table({"filler": FILLERS["after a count"]})
_P_VALUE = r"p(?:[ -]value)? ?[=:]"
_WITH_BASE = r"""(?x)
    (?P<count> .+? )
    (?: [ ](?: in | out[ ]of | of | per ) [ ](?: every[ ] | the[ ] )? | (?<=[0-9]) / )
    (?P<whole> [^/=]+ )
"""


def read_chance(text: str) -> Quantity:
    """A probability. One above 100% is kept, since people do report such numbers."""
    quantity = _without_noise(read_quantity(text))
    _require_not_negative(quantity, text)
    if quantity.high.form != "percentage":
        require_scale(quantity, text)
    figure = quantity.low
    if not figure.value and 0 < figure.unit < 1 and re.match(_P_VALUE, tidy(text)):
        # Programs print "p = 0.000" for any p-value that rounds to it.
        edge = Figure(figure.unit / 2, figure.unit / 10, 1, figure.form)
        return Quantity("<", edge, edge)
    return quantity


def read_amount_among(text: str, base: int) -> Quantity:
    """A count that may come with the size of its group, `base`: "89", or "89 in 1,000"."""
    parts = re.fullmatch(_WITH_BASE, tidy_within_limit(text))
    whole = parts and _amount(parts["whole"], text)
    if not parts or not whole or not read_statement(parts["count"], _amount):
        return read_amount(text)
    if whole.relation != "=" or whole.low.value != base:
        raise refusal(
            f"{quoted(text)} is not out of {base:,}, the number that is counted here",
            f"give the count out of {base:,}, or change that number",
        )
    return read_amount(parts["count"])


def read_amount(text: str) -> Quantity:
    """A number of people or events. It may have decimals, as an expected count does."""
    quantity = _read(text, _amount, "a count", "8, about 90, 1,000 or 2 million")
    _require_not_negative(quantity, text)
    _refuse_a_dot_for_thousands(quantity, text, "[0-9]00")
    for end in (quantity.low, quantity.high):
        if end.form in ("percentage", "spoken") or (
            end.form in ("fraction", "exact") and end.value < 1
        ):
            raise refusal(f"{quoted(text)} is a share, not a count", "give how many, as in 90")
    return quantity


def read_likelihood_ratio(text: str) -> Quantity:
    """How many times as likely: 10, 90:9, "1000 to 1 on", "at least a billion"."""
    return _read_ratio(text, "a likelihood ratio", "10, 0.2, 90:9, 5 to 20 or at least 1 million")


def read_risk_ratio(text: str) -> Quantity:
    """One risk, odds or hazard as a multiple of another: 1.9, "90% higher", "halves"."""
    return _read_ratio(text, "a ratio of risks", "1.9, 90% higher, 35% lower or doubles")


def read_change(text: str) -> Quantity:
    """A ratio less 1. "Doubles" and a plain 100% are both a change of 1."""
    return _read_relative(text, 1, "a relative change", "20%, -35%, 90% higher or doubles")


def read_reduction(text: str) -> Quantity:
    """1 less a ratio. "Halves" and a plain 50% are both a reduction of 1/2."""
    return _read_relative(text, -1, "a relative reduction", "95%, 35% lower or halves")


def read_difference(text: str) -> Quantity:
    """The size of the gap between two chances, with its direction if one is stated."""
    from .effects import difference_in

    examples = "2 percentage points, 0.02 or 3 fewer per 1,000"
    quantity = _read(text, difference_in, "a difference between two chances", examples)
    _refuse_before_and_after(quantity, text)
    require_scale(quantity, text)
    return quantity


def _without_noise(quantity: Quantity) -> Quantity:
    """A program that works out 1 − 0.9 prints 0.09999999999999998, and means 0.1."""
    figure = quantity.low
    if figure.digits < 15 or quantity.relation != "=":
        return quantity
    meant = figure.value.limit_denominator(10**6)
    is_noise = meant and abs(meant - figure.value) < Fraction(1, 10**15)
    if not is_noise or figure.value < meant == 1:
        return quantity
    figure = figure._replace(value=meant)
    if 10**6 % meant.denominator == 0:  # and so it is as precise as 0.1, no more
        shortest = read_quantity(f"{Decimal(meant.numerator) / meant.denominator:f}").low
        figure = figure._replace(unit=shortest.unit, digits=shortest.digits)
    return quantity._replace(low=figure, high=figure)


def _read(text: str, read_phrase: PhraseReader, what: str, examples: str) -> Quantity:
    if quantity := read_statement(text, read_phrase):
        return quantity
    raise unreadable(text, what, examples)


@cache
def _amount_words() -> Vocabulary:
    return Vocabulary(BEFORE, AFTER | AMOUNT_NOUNS, AMOUNT_PHRASES)


def _amount(phrase: str, text: str) -> Quantity | None:
    peeled = _amount_words().peel(phrase)
    return peeled and read_core(peeled, text)


def _read_ratio(text: str, what: str, examples: str) -> Quantity:
    from .effects import ratio_in

    quantity = _read(text, ratio_in, what, examples)
    if quantity.least < 0:
        raise refusal(f"{quoted(text)} makes the ratio negative", f"write it like {examples}")
    _refuse_a_dot_for_thousands(quantity, text, "000")
    low, high = (end._replace(counts=None) for end in (quantity.low, quantity.high))
    return quantity._replace(low=low, high=high)


def _read_relative(text: str, sign: int, what: str, examples: str) -> Quantity:
    from .effects import change_in

    quantity = _read(text, partial(change_in, sign), what, examples)
    _refuse_before_and_after(quantity, text)
    return quantity


def _require_not_negative(quantity: Quantity, text: str) -> None:
    if quantity.least.numerator < 0:
        raise refusal(f"{quoted(text)} is negative", "give a value of 0 or more")


def _refuse_a_dot_for_thousands(quantity: Quantity, text: str, decimals: str) -> None:
    """Refuse 1.000 or 1.500, where the digits after the dot match the pattern `decimals`."""
    dotted = re.search(rf"(?<![0-9.,])([1-9][0-9]{{0,2}})\.({decimals})(?![0-9.,%])", text)
    if dotted and quantity.high.form != "percentage":
        as_decimal = dotted[0].rstrip("0").rstrip(".")
        raise two_ways(text, dotted[1] + dotted[2], as_decimal)


def _refuse_before_and_after(quantity: Quantity, text: str) -> None:
    """Refuse "from 4% to 3%" as a change or a difference."""
    if quantity.relation == "between" and "from" in text.lower():
        raise refusal(
            f"{quoted(text)} could mean a range, or two risks before and after",
            'leave out "from" for a range, or give the change between the two risks',
        )
