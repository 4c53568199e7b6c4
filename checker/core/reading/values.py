"""Readers for inputs: a probability or ratio as the span that it allows, a count, and a period.

A claim keeps all that was written. An input needs less: "less than 2%" is the span from 0% to 2%.
"""

import re
from fractions import Fraction
from functools import lru_cache

from .. import limits
from ..errors import InputError, quoted, refusal
from ..maths.arithmetic import HALF, ONE, UNLIMITED, ZERO, Span, point
from ..printing.numbers import plain
from .chances import plain_digits
from .figures import read_figure
from .grammar import read_core, unreadable
from .inputs import Counted, Estimate, as_input, is_round
from .readers import read_amount, read_chance, read_likelihood_ratio
from .spelling import decimal_step, tidy, tidy_within_limit, two_ways
from .words import AFTER, BEFORE, FILLERS, Peeled, Vocabulary, table

# The length of each unit of time, in days.
DAYS = table({
    "1/86400": "second, seconds, sec, secs, s",
    "1/1440": "minute, minutes, min, mins",
    "1/24": "hour, hours, hourly, hr, hrs, h",
    "1": "day, days, daily, d",
    "7": "week, weeks, weekly, wk, wks",
    "14": "fortnight, fortnights, fortnightly",
    "365/12": "month, months, monthly, mo, mos",
    "365/4": "quarter, quarters, quarterly",
    "365": "year, years, yearly, annual, annually, annum, yr, yrs, y",
    "3650": "decade, decades",
    "36500": "century, centuries",
    "365000": "millennium, millennia",
})  # fmt: skip
PERIOD_OPENERS = table({"filler": FILLERS["before a period"]})


@lru_cache(maxsize=8192)
def read_probability(text: str) -> Span:
    # The usual cases, quickly. More digits may be a float's noise.
    if (plain := plain_digits(text)) and plain[0] < 10 ** min(plain[1], 14):
        value = Fraction(plain[0], 10 ** plain[1])
        return point(value) if is_round(plain[0]) else Estimate.of(value, decimal_step(plain[1]))
    part, _, whole = text.partition(" of ")
    is_tally = text.isascii() and part.isdigit() and whole.isdigit() and len(text) < 30
    if is_tally and int(part) < int(whole):
        return Counted.of(int(part), int(whole))
    quantity = read_chance(text)
    try:
        return as_input(quantity, ZERO, ONE)
    except InputError:
        remedy = "give a value from 0% to 100%"
        raise refusal(f"{quoted(text)} is not a probability", remedy) from None


def read_match_probability(text: str) -> Span:
    """As any probability, but courts say "a million:1" and mean the odds against."""
    span, figure = read_probability(text), read_chance(text).high
    if figure.form == "spoken" and figure.value > HALF:
        phrase = tidy(text)
        if re.search(r": ?(1|one)\b(?! in )|[0-9] ?: ?[0-9]", phrase) and not re.search(
            r"\b(against|on|for|favou?r)\b", phrase
        ):
            raise two_ways(text, f"{text} against", f"{text} in favour")
    return span


def read_p_value(text: str) -> Span:
    """As any probability, but 0.000 is a rounding, and "p > 0.05" gives no p-value at all."""
    span = read_probability(f"p = {text}" if re.fullmatch(r"0?\.0+", text) else text)
    if ">" in read_chance(text).relation:
        raise refusal(
            f"{quoted(text)} says that the result fell short of that level, and gives no p-value",
            "give the p-value itself; or give the level as `false_positive_rate`, with `power` "
            "and `result: negative`",
        )
    return span


def read_ratio(text: str) -> Span:
    """A likelihood ratio. A bound with no upper end runs to `UNLIMITED`."""
    return as_input(read_likelihood_ratio(text), ZERO, UNLIMITED)


def read_count(text: str, most: int = limits.COUNT) -> int:
    """A whole number, from 0 to `most`."""
    if text.isascii() and text.isdigit() and len(text) < 10 and int(text) <= most:
        return int(text)  # the usual case, quickly
    quantity = read_amount(text)
    value = quantity.low.value
    if quantity.relation != "=" or value.denominator != 1:
        raise refusal(
            f"{quoted(text)} is not a whole number", "write it like 8, 1,000 or 2 million"
        )
    if value > most:
        limit = f"{most:,}" if most <= limits.COUNT else plain(Fraction(most))
        raise refusal(f"{quoted(text)} is past the limit", f"give at most {limit}")
    return value.numerator


def read_number(text: str) -> Fraction:
    """One number with no scale, such as 2, 0.5 or 1/3."""
    quantity = read_core(Peeled(tidy_within_limit(text)), text)
    if not quantity or quantity.relation != "=" or quantity.low.form == "percentage":
        raise unreadable(text, "a plain number", "2, 0.5 or 1/3")
    return quantity.low.value


def read_period(text: str) -> Fraction:
    """A length of time in days. A year has 365, and a month is a twelfth of that."""
    words = Vocabulary(BEFORE | PERIOD_OPENERS, AFTER | {"period": "filler"}, {})
    peeled = words.peel(tidy_within_limit(text))
    parts = peeled and re.fullmatch(r"(.*?)[ -]?(?<![a-z])([a-z]+)", peeled.core)
    if peeled and peeled.relation == "=" and parts and parts[2] in DAYS:
        many = read_figure(parts[1] or "1", text)
        # "A third of a year" is a fraction, but "every third year" is not.
        in_parts = re.search("half|quarter| of a", parts[1])
        forms = ("spoken", "bare") if in_parts else ("bare", "fraction")
        if many and many.form in forms and many.value > 0:
            return many.value * Fraction(DAYS[parts[2]])
    raise unreadable(text, "a period of time", "30 years, a month, 2 weeks or 24 hours")
