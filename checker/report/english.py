"""Small pieces of English for counts and ratios.

Nothing here looks inside a name that a user gave. A name is asked for in one stated form, or else
it is printed in quotes, where any phrase is grammatical.
"""

from fractions import Fraction

from ..core.maths.arithmetic import nearest_whole
from ..core.printing.numbers import plain

ROUND_SIZES = tuple(10**power for power in range(2, 13))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def mid_sentence(sentence: str) -> str:
    """One of our own sentences, to follow a comma."""
    return sentence[:1].lower() + sentence[1:]


def in_quotes(name: object) -> str:
    return f"“{name}”"


def counted(count: int, noun: str) -> str:
    """For our own nouns, whose plurals are regular."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def headcount(count: int) -> str:
    """1,376 as it is, but 10 million in words."""
    is_large_and_round = count >= 10**6 and str(count).rstrip("0") == "1"
    return plain(Fraction(count)) if is_large_and_round else f"{count:,}"


def times(ratio: Fraction, lead: str = "", digits: int = 3) -> str:
    """A ratio as "up to 9.8 times". Nobody can picture more than a trillion."""
    if ratio > 10**12:
        return f"{'possibly ' if lead == 'up to' else ''}more than a trillion times"
    return f"{lead} {plain(ratio, digits)} times".strip()


def as_likely(ratio: Fraction, lead: str = "") -> str:
    """A ratio as "10 times as likely", and never "1 times as likely"."""
    if plain(ratio).value != 1:
        return f"{times(ratio, lead)} as likely"
    lead = "at most" if lead == "up to" else lead
    return f"{lead or ('just' if ratio == 1 else 'about')} as likely"


def whole_cases(value: Fraction) -> tuple[int, int] | None:
    """A chance as so many in a round number, with enough of each outcome to count."""
    rarer = min(value, 1 - value)
    exact = (size for size in ROUND_SIZES if (size * value).denominator == 1)
    size = min(
        next(exact, ROUND_SIZES[-1] + 1), next((n for n in ROUND_SIZES if n * rarer >= 10), 0)
    )
    return (nearest_whole(value * size), size) if size else None


def as_subject(question: str) -> str:
    """A question such as "the chance of A, given B" at the start of a sentence."""
    return capital(question) + ("," if ", " in question else "")


def statement(question: str, answer: object) -> str:
    return f"{as_subject(question)} is {answer}"
