"""One number as people write it, in digits or words: 1,376 or 3 × 10^-3 or half a million."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from .. import limits
from ..errors import InputError, quoted, refusal

# Where a numeral stands: before a percent sign, as the size of a whole group ("1 in 8,543"), or
# elsewhere. That decides whether "1,376" and "8.543" can be read two ways.
Role = Literal["percentage", "whole", "other"]


class Numeral(NamedTuple):
    """A value, the place of its last written digit, and how many digits were significant.

    The zeros that end a whole number are not: 7,000 has one digit and 7.0 has two.
    """

    value: Fraction
    unit: Fraction
    digits: int

    def times(self, factor: Fraction | int) -> "Numeral":
        return Numeral(self.value * factor, self.unit * factor, self.digits)


SMALL = {
    word: value
    for value, words in enumerate(
        "zero/nought/nil/none one two three four five six seven eight nine ten eleven twelve "  # noqa: SIM905
        "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
    )
    for word in words.split("/")
}
TENS = {
    "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
}  # fmt: skip
SCALES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "k": 10**3, "lakh": 10**5,
    "million": 10**6, "m": 10**6, "mn": 10**6, "crore": 10**7, "billion": 10**9, "bn": 10**9,
    "trillion": 10**12, "tn": 10**12, "quadrillion": 10**15, "quintillion": 10**18,
    "sextillion": 10**21, "septillion": 10**24, "octillion": 10**27, "nonillion": 10**30,
    "decillion": 10**33,
}  # fmt: skip
PARTS = {
    "half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6,
    "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12,
    "twentieth": 20, "hundredth": 100, "thousandth": 10**3, "millionth": 10**6,
    "billionth": 10**9,
}  # fmt: skip

SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
SYMBOLS = {
    **dict.fromkeys("−–—‐‑‒﹣", "-"),
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad“”", ""),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("≈≃≅", "≈"),
    **dict.fromkeys("×✕✖", "x"),
    **dict.fromkeys("⋅∙", "·"),
    **dict.fromkeys("→⇒", "->"),
    **dict.fromkeys("≤⩽", "<="),
    **dict.fromkeys("≥⩾", ">="),
    "÷": " / ", "∗": "*", "∼": "~", "’": "'", "∶": ":", "٪": "%", "±": "+/-", "‰": " per mille",
}  # fmt: skip

_POWER_OF_TEN = r"""(?x)
      (?: (?P<factor> .+? ) [ ]? [x*·] [ ]? )?                       # 3 ×
      10 [ ]? (?: \^ | \*\* ) [ ]? [({]? (?P<power> [-+]?[0-9]+ ) [)}]?  # 10^-3 or 10**(-3)
    | (?P<mantissa> .+? ) [ ]? e (?P<exponent> [-+]?[0-9]+ )         # or 3e-3
"""
_JOINED = " (?:of|in|to) [0-9]"  # "4 of 1,000" has two numerals
_GROUPED = r"""(?x)
    (?P<whole>
        [1-9][0-9]{0,2} (?P<mark> [,. '_] ) [0-9]{3} (?: (?P=mark) [0-9]{3} )*  # 1,000,000
      | [1-9][0-9]? (?: ,[0-9]{2} )+ ,[0-9]{3}                     # or 10,00,000, as in India
    )
    (?: (?! (?P=mark) ) [.,] (?P<decimals> [0-9]+ ) )?             # decimals, after another mark
"""
_DECIMAL = r"""(?x)
    (?P<whole> [0-9]* ) [.,]
    (?P<decimals> [0-9]+ | (?: [0-9]{3}[ ] )+ [0-9]{1,3} )  # 0,25 or 0.000 001
"""


def tidy(text: str) -> str:
    """Pasted text in plain lower case, with single spaces."""
    if not text.isascii():
        from unicodedata import category, decomposition, normalize

        # Left to Unicode's own folding, 10⁻³ would become 10-3, and 33⅓ would become 331/3.
        text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda m: "^" + m[0].translate(SUPERSCRIPTS), text)
        text = re.sub(r"[¼-¾⅐-⅞](?=\^)|(?<=\^)[¼-¾⅐-⅞]", r"(\g<0>)", text)
        for mark in {mark for mark in text if category(mark) == "No"}:
            text = text.replace(mark, f" {mark}" if "<fraction>" in decomposition(mark) else "#")
        text = normalize("NFKC", text).translate(str.maketrans(SYMBOLS))
    return " ".join(text.lower().split())


def tidy_within_limit(text: str) -> str:
    """As `tidy`, for text that a user gave, which may be of any length."""
    # Tidying can lengthen a text, as when ‰ is spelt out.
    if len(text) > limits.NUMBER_CHARACTERS or len(rest := tidy(text)) > limits.NUMBER_CHARACTERS:
        raise refusal(
            f"this number is longer than the limit of {limits.NUMBER_CHARACTERS:,} characters",
            "round it, or use an exponent, as in 1e-300",
        )
    return rest


def two_ways(text: str, first: str, second: str) -> InputError:
    """The refusal of a text that has two readings, which it names."""
    return refusal(f"{quoted(text)} could mean {first} or {second}", "write the one that you mean")


def require_exponent(exponent: int, text: str) -> None:
    if abs(exponent) > limits.EXPONENT:
        raise refusal(
            f"the exponent in {quoted(text)} is past the limit",
            f"keep exponents between -{limits.EXPONENT} and {limits.EXPONENT}",
        )


def read_numeral(text: str, role: Role = "other") -> Numeral | None:
    """The number that tidy `text` spells, or None if it spells none."""
    if " " in text and re.search(_JOINED, text):  # as many are, which spares trying each pattern
        return None
    if numeral := _digits(text, role):
        return numeral
    if text[:1].isalpha():
        return None if " -" in text else _words(text.replace("-", " ").split())
    # Copying from a PDF flattens 3 × 10⁻⁶ to 3 × 10-6.
    text = re.sub(r"(x ?10) ?-(?=[0-9]+$)", r"\1^-", text) if "x" in text else text
    if power := re.fullmatch(_POWER_OF_TEN, text):
        exponent = int(power["power"] or power["exponent"])
        require_exponent(exponent, text)
        mantissa = _digits(power["factor"] or power["mantissa"] or "1", "percentage")
        return mantissa and mantissa.times(Fraction(10) ** exponent)
    if raised := re.fullmatch(r"([0-9]{1,3}) ?\^ ?([0-9]{1,3})", text):  # 2^64
        return _digits(str(int(raised[1]) ** int(raised[2])), "other")
    if mixed := re.fullmatch(r"([0-9]+) ([1-9])/([2-9])", text):  # 33 1/3
        whole, top, bottom = map(int, mixed.groups())
        return Numeral(whole + Fraction(top, bottom), Fraction(1, bottom), 1)
    if scaled := re.fullmatch(r"(.*[0-9])[ -]?([a-z][a-z ]*)", text):  # 2.5 million
        numeral, scale = _digits(scaled[1], "other"), _scale(scaled[2].split())
        return numeral.times(scale) if numeral and scale else None
    return None


def _digits(text: str, role: Role) -> Numeral | None:
    """A numeral in digits alone, with any thousands marks and decimals."""
    whole, _, decimals = text.replace("·", ".").partition(".")
    if not (whole + decimals).isdigit():
        parts = _ungroup(text, role)
        if not parts:
            return None
        whole, decimals = parts
    elif role == "whole" and len(decimals) == 3 and 0 < len(whole) <= 3 and whole[0] != "0":
        raise two_ways(text, f"{whole},{decimals} (thousands)", f"about {whole} (a decimal)")
    if _is_misgrouped(text, whole, decimals, role):
        raise refusal(
            f"the digits of {quoted(text)} are grouped wrongly",
            "group thousands in threes, as in 1,000,000, and write decimals with a point",
        )
    digits = whole + decimals
    if not digits.isascii():
        return None
    value = Fraction(int(digits), 10 ** len(decimals)) if decimals else Fraction(int(digits))
    return Numeral(value, decimal_step(len(decimals)), significant(whole, decimals))


@lru_cache(maxsize=64)
def decimal_step(decimals: int) -> Fraction:
    """The step of the last digit, after so many decimals."""
    return Fraction(1, 10**decimals)


def _is_misgrouped(text: str, whole: str, decimals: str, role: Role) -> bool:
    """Whether what would be read as decimals is more likely a slip in the thousands."""
    if not decimals or not whole.strip("0"):
        return False
    if len(whole) > 3 and decimals == "000":  # 1000,000 or 1,000.000
        return True
    if role == "percentage":
        return False
    all_noughts = len(decimals) > 1 and not decimals.strip("0")
    if text.replace(" ", "").endswith(f",{decimals}"):  # 1,0000 or 10,00, but not 2,5 or 1,25
        return all_noughts or len(decimals) > (1 if role == "whole" else 2)
    return all_noughts and len(decimals) > 2 and role == "whole"  # 1.0000, but not 51.00


def significant(whole: str, decimals: str) -> int:
    """How many significant digits a numeral has, from those before and after its point."""
    return len((whole + decimals).lstrip("0") if decimals else whole.strip("0"))


def _ungroup(text: str, role: Role) -> tuple[str, str] | None:
    """The whole and decimal digits of a number with digit groups or a decimal comma."""
    if not text[-1:].isdigit():
        return None
    if grouped := re.fullmatch(_GROUPED, text):
        if role == "percentage" and text.count(",") == 1 and text.replace(",", "").isdigit():
            raise two_ways(text, text.replace(",", "."), text.replace(",", ""))
        return "".join(filter(str.isdigit, grouped["whole"])), grouped["decimals"] or ""
    if decimal := re.fullmatch(_DECIMAL, text):
        return decimal["whole"], decimal["decimals"].replace(" ", "")
    return None


def _scale(words: list[str]) -> int | None:
    """A run of multipliers, as in "3 hundred thousand" or "a million million"."""
    scale = 1
    for word in words:
        if word.removesuffix("s") not in SCALES or len(words) > 6:
            return None
        scale *= SCALES[word.removesuffix("s")]
    return scale


def _words(words: list[str]) -> Numeral | None:
    """A numeral in words: "two and a half million", "two thirds", "nought point three"."""
    for at, word in enumerate(words):
        if (bottom := PARTS.get(word.removesuffix("s"))) is None:
            continue
        before, after = words[:at], [w for w in words[at + 1 :] if w not in ("of", "a", "an")]
        if word.startswith("halve") and not before:  # the verb, as in "halves the risk"
            return None
        whole: int | None = 0
        if before[-2:-1] == ["and"]:
            whole, before = _whole(before[:-2]), before[-1:]
        top, scale = _whole(before) if before else 1, _scale(after)
        if whole is None or top is None or scale is None:
            return None
        return Numeral(whole + Fraction(top, bottom), Fraction(1, bottom), 1).times(scale)
    if "point" in words:
        at = words.index("point")
        rest = ["zero" if word == "oh" else word for word in words[at + 1 :]]
        count = next((i for i, word in enumerate(rest) if SMALL.get(word, 10) > 9), len(rest))
        whole, scale = _whole(words[:at]) if at else 0, _scale(rest[count:])
        if whole is None or scale is None or not count:
            return None
        numeral = _digits(f"{whole}.{''.join(str(SMALL[w]) for w in rest[:count])}", "other")
        return numeral and numeral.times(scale)
    whole = _whole(words)
    return None if whole is None else _digits(str(whole), "other")


def _whole(words: list[str]) -> int | None:
    """A whole number in words. Words out of order ("five ten") are no number."""
    if not 0 < len(words) < 40:
        return None
    scales = [(SCALES[w], at) for at, w in enumerate(words) if w in SCALES and len(w) > 2]
    if scales:
        scale, at = max(scales)
        after = words[at + 1 :]
        many = _whole(words[:at]) if at else 1
        rest = _whole(after[1:] if after[0] == "and" else after) if after else 0
        return None if not many or rest is None or rest >= scale else many * scale + rest
    if len(words) == 1:
        return 1 if words[0] in ("a", "an") else SMALL.get(words[0], TENS.get(words[0]))
    if len(words) == 2 and words[0] in TENS and 0 < SMALL.get(words[1], 0) < 10:
        return TENS[words[0]] + SMALL[words[1]]
    return None
