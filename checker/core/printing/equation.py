"""A worked formula as it is printed, with enough digits that it is true as printed.

A reader who types "1% × 90% ÷ (1% × 90% + 99% × 9%)" into a calculator must get the 9.2% beside it.
So digits are added to each number until the sum gives its result. If none do, no sum is shown.
"""

from fractions import Fraction
from typing import NamedTuple

from ..maths.formula import OPERATIONS, Term, Worked
from ..reading.scales import Scale
from .numbers import Printed, amount, chance, exact_chance, percentage

EXTRA_DIGITS = (0, 1, 2, 3, 4, 6, 9, 14)  # tried in turn
BINDING = {"+": 1, "−": 1, "×": 2, "÷": 2, "^": 3}  # precedence
# A chance within 1 in this many of 100% is written as 100% less the rest, not as a row of nines.
NINES = 10**6
CERTAINTY = Printed("100%", Fraction(1))


class Operation:
    """A sign between two parts of a printed sum."""

    def __init__(self, sign: str, left: "Expression", right: "Expression") -> None:
        self.sign, self.left, self.right = sign, left, right

    def bracketed(self) -> tuple[bool, bool]:
        """Whether each side needs brackets."""
        binding = BINDING[self.sign]
        left = binding + (self.sign == "^")
        right = binding + (self.sign in "−÷^")
        return _binding(self.left) < left, _binding(self.right) < right

    def __str__(self) -> str:
        brackets_left, brackets_right = self.bracketed()
        left = f"({self.left})" if brackets_left else self.left
        right = f"({self.right})" if brackets_right else self.right
        return f"{left}^{right}" if self.sign == "^" else f"{left} {self.sign} {right}"


Expression = Operation | Printed


def _binding(part: Expression) -> int:
    if isinstance(part, Operation):
        return BINDING[part.sign]
    # "1 in 8,543" and "5/6" are sums in disguise. A term's name has no value, and stays bare.
    is_compound = part.value is not None and not set(part).isdisjoint(" /^-")
    return 0 if is_compound else 4


class Equation(NamedTuple):
    """A sum and its result. There is no sum for a number that is simply repeated."""

    sum: Operation | None
    result: str

    def __str__(self) -> str:
        return f"{self.sum} = {self.result}" if self.sum else self.result


def equation(worked: Term, value: Fraction, scale: Scale, extra: int = 0) -> Equation:
    """The sum behind a value, with the fewest digits that give the result shown."""
    result = scale.show(value, extra)
    for digits in EXTRA_DIGITS if isinstance(worked, Worked) and worked.sign else ():
        shown = _shown(worked, digits, {})
        stated = _value(shown)
        if stated is not None:
            places = result.decimals
            again = scale.show(stated, extra) if places is None else percentage(stated, places)
            if again == result or (again.value is not None and again.value == result.value):
                return Equation(shown, result)
    return Equation(None, result)


def _shown(worked: Worked, extra: int, parts: dict[Worked, Expression]) -> Operation:
    """A sum in digits. `parts` keeps each part that has been shown, since some occur twice."""
    sides: list[Expression] = []
    for side in (worked.left, worked.right):
        if side.is_one and worked.is_chance and worked.sign in "+−":
            sides.append(CERTAINTY)
            continue
        if side not in parts:
            # Inside a longer sum, 100% − 1% reads better as 99%.
            is_one_number = not side.sign or (side.is_complement and not side.right.sign)
            parts[side] = (
                _number(side.fraction, side.is_chance, extra)
                if is_one_number
                else _shown(side, extra, parts)
            )
        sides.append(parts[side])
    return Operation(worked.sign, *sides)


def _number(value: Fraction, is_chance: bool, extra: int) -> Expression:
    if not is_chance:
        return amount(value, extra)
    part, whole = value.as_integer_ratio()
    if 0 < (whole - part) * NINES < whole:
        return Operation("−", CERTAINTY, _number(1 - value, True, extra))
    return exact_chance(value) or chance(value, extra)


def _value(shown: Expression) -> Fraction | None:
    """What a reader would get from the digits."""
    if not isinstance(shown, Operation):
        return shown.value
    left, right = _value(shown.left), _value(shown.right)
    if left is None or right is None or (shown.sign == "÷" and not right):
        return None
    value: Fraction = OPERATIONS[shown.sign](left, right)
    return value


def in_words(worked: Term) -> Expression | None:
    """The formula with its terms' names in place of numbers, if they all have names."""
    if not isinstance(worked, Worked):
        return None
    if not worked.sign:
        return Printed(worked.name.replace("_", " ")) if worked.name else None
    left, right = in_words(worked.left), in_words(worked.right)
    return Operation(worked.sign, left, right) if left and right else None
