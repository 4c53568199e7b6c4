"""Reading a whole typed number, with its working and its restatement.

Every scale shares this grammar. Each brings its own reader for a single phrase, such as "about 9%"
or "35% lower", and `read_statement` applies it to every part of "9/98 = 9.2% (about 1 in 11)".
The parts must agree, and one of them is the number that was meant.
"""

import re
from collections.abc import Callable

from ..errors import InputError, quoted, refusal
from ..printing.numbers import plain
from .equations import changes_meaning, is_label, is_lone_phrase, lead_and_bracket, sides_of
from .figures import Odds, Quantity, read_figure, single
from .intervals import is_interval, with_interval
from .pairs import agree, read_pair
from .spelling import tidy
from .words import CHANCE_WORDS, FLIPPED, Peeled

# It takes a tidy phrase, and the whole text for refusals to quote. None means "cannot be read".
PhraseReader = Callable[[str, str], Quantity | None]

_DEGREE = r"\b(much|far|well|slightly) (?:more|less|fewer|[a-z]+er|above|below)\b"


def read_statement(text: str, read_phrase: PhraseReader) -> Quantity | None:
    """The number in "PPV = 9/98 = 9.2%" or "9.2% (9 of 98)", or None if it cannot be read."""

    def read(equation: str) -> Quantity | None:
        return _read_equation(equation, text, read_phrase)

    if is_lone_phrase(text):
        return read_phrase(text, text)
    lead, bracket = lead_and_bracket(text)
    quantity = read(lead)
    if not bracket:
        return quantity
    if is_interval(bracket):
        return quantity and with_interval(quantity, lead, bracket, text, read)
    restated, is_words = read(bracket), bracket[0].isalpha()
    if not (quantity and restated):
        # A word in brackets, as in "9% (approx)", must make sense without them.
        return read(f"{lead} {bracket}") if is_words else None
    _require_agreement(quantity, restated, text)
    # "Never" and "no effect" are exact, so they restate nothing that is only near them.
    is_absolute = is_words and restated.low.value in (0, 1) and not restated.hedged
    return None if is_absolute and restated.low.value != quantity.low.value else quantity


def _read_equation(equation: str, text: str, read_phrase: PhraseReader) -> Quantity | None:
    """The last figure in a chain of equals signs, or the last sum if there is nothing plainer."""
    quantities: list[Quantity] = []
    label = ""  # the side before this one, if that was a label
    sides = sides_of(equation)
    for position, side in enumerate(sides, start=1):
        # A label may be part of the phrase, as in "RR = 0.65" or "at least: 5%".
        quantity = read_phrase(f"{label} {side}", text) if label else None
        if not quantity and changes_meaning(label):
            return None
        may_be_label = position < len(sides) and is_label(side)
        if not quantity and not (may_be_label and changes_meaning(side)):
            quantity = read_phrase(side, text)
        if quantity:
            quantities.append(quantity)
        elif not may_be_label:
            return None
        label = "" if quantity else side
    if not quantities:
        return None
    figures = [quantity for quantity in quantities if quantity.low.form != "sum"]
    claim = (figures or quantities)[-1]
    for quantity in quantities:
        _require_agreement(claim, quantity, text)
    return claim._replace(hedged=any(quantity.hedged for quantity in quantities))


def read_core(peeled: Peeled, text: str, odds: Odds = "none") -> Quantity | None:
    """The figure, pair or sum at the core of a phrase, under the hedge or bound around it."""
    phrase, relation, hedged, side = peeled.core, peeled.relation, peeled.hedged, peeled.side
    top, link, bottom = phrase.partition(" in ")
    is_qualified = bottom[:1].isalpha() or bottom.startswith(("~", "≈", "<", ">"))
    inner = CHANCE_WORDS.peel(bottom) if is_qualified else None
    if inner and (inner.hedged or inner.relation != "=") and relation == "=" and not side:
        # "1 in over a million" is less than 1 in a million.
        phrase, relation = top + link + inner.core, FLIPPED.get(inner.relation, "=")
        hedged, side = hedged or inner.hedged, -inner.side
    elif phrase.endswith(" against"):
        # So is "over a million to one against": the longer the odds, the smaller the chance.
        relation, side = FLIPPED.get(relation, "="), -side
    figure = read_figure(phrase, text, odds)
    quantity = single(figure) if figure else read_pair(phrase, text, odds)
    if not quantity:
        from .sums import read_sum  # few numbers need it, so it loads on use

        if not (figure := read_sum(phrase, text)):
            return None
        quantity = single(figure)
    if relation == "=" and not (hedged or side):
        return quantity
    if quantity.relation == "between" or quantity.interval:
        return quantity._replace(hedged=hedged) if relation == "=" and not side else None
    return quantity._replace(relation=relation, hedged=hedged, side=side)


def unreadable(text: str, what: str, examples: str) -> InputError:
    """The refusal of a text that no reader could read."""
    if degree := re.search(_DEGREE, tidy(text)):
        remedy = f'give a figure or a range, or leave out "{degree[1]}"'
        return refusal(f"{quoted(text)} does not say by how much", remedy)
    return refusal(f"{quoted(text)} cannot be read as {what}", f"write it like {examples}")


def _require_agreement(claim: Quantity, other: Quantity, text: str) -> None:
    """Refuse a text two of whose parts cannot be the same number."""
    if claim.relation != other.relation or other.interval not in (None, claim.interval):
        raise refusal(
            f"{quoted(text)} gives a figure beside a range or a bound",
            "give one of the two, or mark a 95% interval as in 9% (95% CI 5% to 17%)",
        )
    if other.low.form == "sum" and claim.low.form == "percentage":
        # "9/98 × 100 = 9.2%" and "90 - 9 = 81%" work in percentages.
        in_percent = single(other.low._replace(value=other.low.value / 100))
        if _overlap(claim, in_percent):
            return
    if not _overlap(claim, other):
        first, second = (plain(quantity.low.value, 4) for quantity in (claim, other))
        raise refusal(
            f"{quoted(text)} gives two different numbers, {first} and {second}",
            "write the one that you mean",
        )


def _overlap(first: Quantity, second: Quantity) -> bool:
    def wholly_below(lower: Quantity, upper: Quantity) -> bool:
        if lower.relation in (">", ">=") or upper.relation in ("<", "<="):
            return False
        hedged = lower.hedged or upper.hedged
        return lower.high.value < upper.low.value and not agree(lower.high, upper.low, hedged)

    opposed = first.direction * second.direction < 0
    return not (opposed or wholly_below(first, second) or wholly_below(second, first))
