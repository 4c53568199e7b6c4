"""Text in the shape of a probability: 9%, 0.09, 9 in 100, 1:10 or "more likely than not"."""

import re
from fractions import Fraction
from functools import lru_cache

from ..errors import quoted, refusal
from ..printing.numbers import plain
from .figures import Figure, Form, Quantity, single
from .grammar import read_core, read_statement, unreadable
from .pairs import is_odds_to_one
from .spelling import decimal_step, significant, tidy, tidy_within_limit, two_ways
from .words import CHANCE_WORDS

_PLAIN = re.compile(r"""(?x)
    (?= \.?[0-9] )                 # at least one digit
    ([0-9]*) \.? ([0-9]*)          # the whole part and the decimals
    (?: e- ([0-9]{1,3}) )?  (%?)   # an exponent, and a percent sign
""")
_ONCE_IN_YEARS = r"\b(?:once|one|1) (?:in every|in|every) (.+) years\b"
_COMPARES = r"\b(more|less|equally|as) likely|\b(higher|lower|twice|doubles|halves)\b"
_TIMES_100 = r"""(?x)
      [x*·] [ ]? 100 (?! [0-9] | [,./][0-9] )  # "× 100", but not × 1000 or × 100.5
    | (?: ^ | [=(] [ ]? ) 100 [ ]? [x*·(]      # or "100 ×", at the start of a sum
"""
_HOLDS_A_CHANCE = r"(?<![0-9])0?\.[0-9]|/| in |\^ ?-"  # 0.9, 9/98, 9 in 98 or 10^-3


def read_quantity(text: str) -> Quantity:
    """Something in the shape of a probability, of any size. A bare 9 is kept as 9."""
    return _plain_decimal(text) or _read_in_full(text)


def plain_digits(text: str) -> tuple[int, int, str, str] | None:
    """For plain text such as 9.2%: its digits (92), their decimal places (3), "9" and "2"."""
    parts = _PLAIN.fullmatch(text)
    if not parts or len(text) >= 40:
        return None
    whole, decimals, exponent, percent = parts.groups("")
    places = len(decimals) + (2 if percent else 0) + (int(exponent) if exponent else 0)
    return int(whole + decimals), places, whole, decimals


def _plain_decimal(text: str) -> Quantity | None:
    """The short path, for most of the answers in a table."""
    if not (plain := plain_digits(text)):
        return None
    digits, places, whole, decimals = plain
    form: Form = "percentage" if text[-1] == "%" else "bare"
    value = Fraction(digits, 10**places)
    return single(Figure(value, decimal_step(places), significant(whole, decimals), form))


@lru_cache(maxsize=8192)
def _read_in_full(text: str) -> Quantity:
    if quantity := read_statement(text, _chance_phrase):
        return quantity
    if re.search(_COMPARES, tidy(text)):
        raise refusal(
            f"{quoted(text)} compares two chances, and is not a chance itself",
            "give the chance, as in 50% or 1 in 2",
        )
    raise unreadable(text, "a number", "9%, 0.09, 9 in 100, 1/11 or 1% to 3%")


def _chance_phrase(phrase: str, text: str) -> Quantity | None:
    phrase = phrase.replace("a chance in ", "1 in ")
    if "years" in phrase:
        phrase = re.sub(_ONCE_IN_YEARS, r"1 in \1", phrase)
    peeled = CHANCE_WORDS.peel(phrase)
    return peeled and read_core(peeled, text, "chance")


def is_bare_odds(text: str) -> bool:
    """Whether it is "a million to one", or "over 100 to 1", with no word on which way they run."""
    peeled = not plain_digits(text) and CHANCE_WORDS.peel(tidy_within_limit(text))
    return bool(peeled and is_odds_to_one(peeled.core))


def is_yearly(text: str) -> bool:
    """Whether it is "once in 500 years", which is a chance of 1 in 500 for any one year."""
    return bool(re.search(_ONCE_IN_YEARS, tidy(text)))


def require_scale(quantity: Quantity, text: str) -> None:
    """Refuse a probability whose percent sign is probably missing, or which is really odds."""
    low, high = quantity.low, quantity.high
    if high.form == "sum":
        _require_scale_of_sum(high, text)
    if high.form != "bare":
        return
    if high.value.numerator <= high.value.denominator:
        if "odds" in text.lower() and high.value:
            value = plain(high.value)
            raise two_ways(text, f"a chance of {value}", f"odds of {value}:1")
        return
    if quantity.relation == "between":
        raise refusal(
            f"{quoted(text)} could mean odds against, odds in favour or a range of percentages",
            'add "against" or "in favour" to odds, or "%" to a range',
        )
    guess = f"{plain(low.value, 12)}%" if low.value <= 100 else f"1 in {plain(low.value, 12)}"
    raise refusal(
        f"{quoted(text)} is more than 1, so it is no probability", f"did you mean {guess}?"
    )


def _require_scale_of_sum(figure: Figure, text: str) -> None:
    """ "0.9 + 0.15" is 105%, but "100 - 9" and "9/98 × 100" may be worked in percentages."""
    phrase = tidy(text)
    if re.search("%|per ?cent", phrase):
        return
    by_100 = re.search(_TIMES_100, phrase)
    has_a_chance = re.search(_HOLDS_A_CHANCE, phrase)
    if by_100 or figure.value > 10 or (figure.value >= 1 and not has_a_chance):
        value = plain(figure.value)
        raise two_ways(text, f"{value}%", f"{plain(100 * figure.value)}%")
