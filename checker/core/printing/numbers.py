"""Numbers for people to read: 9.2%, 1 in 130,000, 73 million.

Each reads back as a claim that fits its value, and nothing is shown as 0% or 100% unless it is.
`extra` asks for that many more digits than usual.
"""

from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from ..maths.arithmetic import ONE, ZERO, Span, to_decimal

# Past this, `arithmetic.FLOOR` may have touched the value, so only a bound is printed.
SMALLEST_EXPONENT = 9_000
MOST_NINES = 14
LARGE = {6: "million", 9: "billion", 12: "trillion"}


class Printed(str):
    """A number in words, with the value that its digits state. A mere bound states none."""

    value: Fraction | None
    decimals: int | None  # of a percentage

    def __new__(
        cls, text: str, value: Fraction | None = None, decimals: int | None = None
    ) -> "Printed":
        printed = super().__new__(cls, text)
        printed.value, printed.decimals = value, decimals
        return printed


def _rounded(value: Fraction, digits: int) -> Decimal:
    context = Context(prec=digits, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)
    return to_decimal(value, context)


def _trim(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


def plain(value: Fraction, digits: int = 3) -> Printed:
    """A count or ratio, such as 0.25, 1,376, 73 million or 3.9 × 10^-121."""
    if value.denominator == 1 and abs(value) < 10**6:
        return Printed(f"{value.numerator:,}", value)
    number = _rounded(value, digits)
    exponent, text = number.adjusted(), f"{number:,f}"
    if abs(exponent) > SMALLEST_EXPONENT:
        side = "more than 10^" if exponent > 0 else "less than 10^-"
        return Printed(f"{side}{SMALLEST_EXPONENT}")
    if not -7 < exponent < 15:
        mantissa = f"{number:e}".partition("e")[0]
        text = f"{_trim(mantissa)} × 10^{exponent}".removeprefix("1 × ")
    elif exponent >= 6 and digits <= 4:
        power = exponent // 3 * 3
        text = f"{_trim(f'{number.scaleb(-power):f}')} {LARGE[power]}"
    return Printed(text, Fraction(number))


def amount(value: Fraction, extra: int = 0) -> Printed:
    """As `plain`, but a count keeps every whole digit."""
    if 100 <= value < 10**12:
        return plain(value, max(5 if value >= 10**6 else 0, len(str(int(value))) + extra))
    return plain(value, 3 + extra)


def percentage(value: Fraction, decimals: int) -> Printed:
    (top, bottom), scale = value.as_integer_ratio(), 10 ** (decimals + 2)
    whole, left_over = divmod(abs(top) * scale, bottom)
    whole += 2 * left_over >= bottom
    digits = f"{whole:0{decimals + 1}}"
    text = f"{digits[:-decimals]}.{digits[-decimals:]}" if decimals else digits
    # A trailing zero stays where it tells of rounding: 50.0% is not exactly a half.
    text = text if left_over else _trim(text)
    if top < 0:
        return Printed(f"-{text}%", Fraction(-whole, scale), decimals)
    return Printed(f"{text}%", Fraction(whole, scale), decimals)


def chance(value: Fraction, extra: int = 0) -> Printed:
    """A probability: 9.2% or 1 in 130,000, and never 0% or 100% for what is neither."""
    part, whole = value.as_integer_ratio()  # which compare many times quicker than fractions
    if not 0 < part < whole:
        return percentage(value, 1 + extra)
    if part * 10**15 <= whole:
        return plain(value, 2 + extra)
    if part * 1000 < whole:
        # An input such as 1 in 8,543 or 1 in 113 billion keeps its digits.
        is_round = part == 1 and (whole < 10**7 or len(str(whole).rstrip("0")) <= 3)
        many = plain(1 / value, (4 if is_round else 2) + extra)
        return Printed(f"1 in {many}", many.value and 1 / many.value)
    if part * 100 > whole * 99:
        nines = -_rounded(1 - value, 2).adjusted()
        if nines > MOST_NINES:
            return Printed(f"more than 99.{'9' * (MOST_NINES - 2)}%")
        return percentage(value, max(1, nines - 1) + extra)
    # An input such as 9.25% is shown whole.
    is_fine = part * 50 < whole or 10**4 % whole == 0
    return percentage(value, (2 if is_fine else 1) + extra)


def exact_chance(value: Fraction) -> Printed | None:
    """A probability with no rounding, if that is short: 0.125%, 1 in 8,543 or 5/6."""
    part, whole = value.as_integer_ratio()
    is_extreme = part * 1000 < whole or part * 100 > whole * 99  # and so has a form of its own
    if is_extreme and (usual := chance(value)).value == value:
        return usual
    if 10**8 % whole == 0:
        rarer_side = abs(min(part, whole - part)) * 10**8 // whole
        if len(str(rarer_side).rstrip("0")) <= 4:
            return percentage(value, 6)
    if whole <= 13 or (whole < 1000 and part in (1, whole - 1)):
        return Printed(f"{part}/{whole}", value)
    return None


def odds(probability: Fraction) -> str:
    """The odds for, then against: 1 : 99."""
    if probability in (0, 1):
        return "1 : 0" if probability else "0 : 1"
    ratio = probability / (1 - probability)
    return f"{plain(ratio)} : 1" if ratio >= 1 else f"1 : {plain(1 / ratio)}"


def without_limits(span: Span) -> Span:
    """A range of chances. An end that comes of an input with no limit is 0% or 100%."""
    is_short = max(end.denominator.bit_length() for end in span) < 3 * SMALLEST_EXPONENT
    if is_short or span.is_point:
        return span
    least = Fraction(1, 10**SMALLEST_EXPONENT)
    if span.high < least or 1 - span.low < least:
        return span
    return Span(ZERO if span.low < least else span.low, ONE if 1 - span.high < least else span.high)


def chances(span: Span) -> str:
    """A probability, or a range of them."""
    span = without_limits(span)
    if 0 == span.low < span.high < 1:
        return f"up to {chance(span.high)}"
    return " to ".join(dict.fromkeys(map(chance, span.ends)))


def scientific(value: Fraction) -> str:
    """Twelve digits for programs, at magnitudes that a float cannot hold."""
    number = _rounded(value, 12)
    if value and number.adjusted() < -SMALLEST_EXPONENT:
        return f"<1e-{SMALLEST_EXPONENT}"
    return f">1e+{SMALLEST_EXPONENT}" if number.adjusted() > SMALLEST_EXPONENT else f"{number:g}"


UNITS = {
    "year": Fraction(365), "month": Fraction(365, 12), "week": Fraction(7), "day": Fraction(1),
    "hour": Fraction(1, 24), "minute": Fraction(1, 1440), "second": Fraction(1, 86400),
}  # fmt: skip


def duration(days: Fraction) -> str:
    """A length of time, in the largest unit of which it is a whole number."""
    unit = next((name for name, size in UNITS.items() if days % size == 0), "second")
    many = days / UNITS[unit]
    return f"1 {unit}" if many == 1 else f"{plain(many)} {unit}s"
