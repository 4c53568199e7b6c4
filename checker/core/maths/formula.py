"""A formula is a plain function whose parameters name its terms, such as `lambda hit, alarm: …`.

It is written once. On floats or arrays it screens, on fractions it decides, and on `Worked`
numbers it prints. So it holds arithmetic alone, and the few functions below.
"""

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any

from . import arithmetic

Term = Any  # a float, an array, a Fraction or a Worked
Formula = Callable[..., Term]
LISTS = (list, tuple)  # a term may also be a list of terms

FORMULAS_KEPT = 2_048  # more than the rows hold; a few formulas are made for one problem alone
LONGEST_SUM = 8  # parts; a longer sum or product is printed as its result


class Amount(Fraction):
    """A term that is a ratio or a size. Any other fraction is printed as a chance."""

    __slots__ = ()


@lru_cache(maxsize=FORMULAS_KEPT)
def parameters(formula: Formula) -> tuple[str, ...]:
    return formula.__code__.co_varnames[: formula.__code__.co_argcount]


@lru_cache(maxsize=FORMULAS_KEPT)
def on_terms(formula: Formula) -> Callable[[Mapping[str, Term]], Term]:
    """A formula as a function of all the terms, from which it picks its own."""
    names = parameters(formula)
    if not names:
        return lambda _: formula()
    pick = operator.itemgetter(*names)  # which gives a tuple only if there are several
    if len(names) == 1:
        return lambda terms: formula(pick(terms))
    return lambda terms: formula(*pick(terms))


def evaluate(formula: Formula, terms: Mapping[str, Term]) -> Term:
    """The terms must all be known. Raises ZeroDivisionError where the formula has no value."""
    return on_terms(formula)(terms)


class Terms(dict[str, Term]):
    """Inputs by name. A term in `definitions` is worked out from the others, and printed so."""

    __slots__ = ("definitions",)

    def __init__(self, definitions: Mapping[str, Formula] | None = None, **known: Term) -> None:
        super().__init__(known)
        self.definitions = definitions or {}

    def __missing__(self, name: str) -> Term:
        return evaluate(self.definitions[name], self)

    def names(self) -> set[str]:
        """The terms that are given, or can be worked out from those."""
        known, count = set(self), -1
        while len(known) > count:
            count = len(known)
            for name, formula in self.definitions.items():
                if name not in known and known.issuperset(parameters(formula)):
                    known.add(name)
        return known

    def has_all(self, names: Sequence[str]) -> bool:
        """Whether these terms are all given, or can be worked out."""
        return all(map(self.__contains__, names)) or self.names().issuperset(names)

    def knows(self, formula: Formula) -> bool:
        """Whether it has every term that a formula names."""
        return self.has_all(parameters(formula))

    def changed(self, definitions: Mapping[str, Formula] | None = None, **known: Term) -> "Terms":
        """A neighbouring problem: these terms, with some redefined or replaced."""
        new = definitions or {}
        kept = {name: term for name, term in self.items() if name not in new}
        return Terms({**self.definitions, **new}, **{**kept, **known})

    def working(self) -> "Terms":
        """The same terms, as numbers that remember what is done to them."""
        return Terms(self.definitions, **{name: _worked(t, name) for name, t in self.items()})


def _worked(term: Term, name: str | None = None) -> Term:
    if isinstance(term, LISTS):
        return [_worked(part) for part in term]
    return Worked(term, name)


def exact(term: Term) -> Term:
    """A term, or a list of them, without its working."""
    if isinstance(term, LISTS):
        return [exact(part) for part in term]
    return term.value if isinstance(term, Worked) else term


def is_worked(*terms: Term) -> bool:
    """Whether any of these terms, or lists of them, is being printed and so keeps its working."""
    for term in terms:
        if type(term) is Worked or (isinstance(term, LISTS) and is_worked(*term)):
            return True
    return False


def unshown(function: Callable[..., Term], *terms: Term) -> Term:
    """Apply a function whose steps are too long to print. Its result stands as one number."""
    return Worked(function(*exact(terms))) if is_worked(*terms) else function(*terms)


def like(term: Term, count: int) -> Term:
    """A count that a formula works out, ready to be printed if one of its terms is."""
    return Worked(count) if isinstance(term, Worked) else count


def power(base: Term, exponent: Term) -> Term:
    """Use this for `**`, which on fractions could give a float or an endless number."""
    if type(base) is Worked or type(exponent) is Worked:
        return base if exact(exponent) == 1 else Worked.of("^", base, exponent)
    is_exact = type(base) is not float and isinstance(base, Fraction)  # the first test is quicker
    return arithmetic.power(base, exponent) if is_exact else base**exponent


def _is_zero(count: Term) -> bool:
    return not hasattr(count, "shape") and not exact(count)  # an array has no one truth


def product(powers: Iterable[tuple[Term, Term]]) -> Term:
    """Each base raised to its count, all multiplied together."""
    factors = [(base, count) for base, count in powers if not _is_zero(count)]
    if len(factors) == 1:
        return power(*factors[0])
    if is_worked(factors) and 0 < len(factors) <= LONGEST_SUM:
        return reduce(operator.mul, (power(base, count) for base, count in factors))
    if all(isinstance(exact(base), Fraction) for base, _ in factors):
        return unshown(arithmetic.product, factors)
    return math.prod([base**count for base, count in factors])


def total(parts: Iterable[Term]) -> Term:
    """Use this for `sum`, which would print a needless "0 +"."""
    listed = list(parts)
    if len(listed) > LONGEST_SUM:
        return unshown(sum, listed)
    return reduce(operator.add, listed)


OPERATIONS: dict[str, Formula] = {
    "+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv, "^": power,
}  # fmt: skip


def _operators(sign: str) -> tuple[Formula, Formula]:
    """The two methods for a sign: with a `Worked` on its left, and on its right."""
    return (lambda own, other: Worked.of(sign, own, other)), (
        lambda own, other: Worked.of(sign, other, own)
    )


class Worked:
    """A number that remembers its working: a named input, or a sign between two others."""

    __slots__ = ("is_chance", "left", "name", "right", "sign", "value")

    def __init__(self, value: Fraction | int, name: str | None = None) -> None:
        self.value, self.name, self.sign = value, name, ""
        self.is_chance = type(value) not in (int, Amount)
        self.left = self.right = self

    @staticmethod
    def of(sign: str, first: Term, second: Term) -> "Worked":
        """Two terms with a sign between them. 100% − (100% − x) is just x, and 1 × x is too."""
        left = first if isinstance(first, Worked) else Worked(first, str(first))
        right = second if isinstance(second, Worked) else Worked(second, str(second))
        if sign == "−" and left.is_one and right.is_complement:
            return right.right
        if sign == "×" and type(left.value) is int and left.value == 1:  # once
            return right
        worked = Worked(OPERATIONS[sign](left.fraction, right.value))
        worked.sign, worked.left, worked.right = sign, left, right
        worked.is_chance = left.is_chance or (right.is_chance and sign in "+−×")
        return worked

    @property
    def fraction(self) -> Fraction:
        return self.value if isinstance(self.value, Fraction) else Fraction(self.value)

    @property
    def is_one(self) -> bool:
        """Whether this is the 1 that a formula has written in it."""
        return self.name == "1"

    @property
    def is_complement(self) -> bool:
        return self.sign == "−" and self.left.is_one and self.right.is_chance

    def __abs__(self) -> "Worked":
        """Of a difference: the larger less the smaller."""
        return self if self.value >= 0 else Worked.of("−", self.right, self.left)

    __add__, __radd__ = _operators("+")
    __sub__, __rsub__ = _operators("−")
    __mul__, __rmul__ = _operators("×")
    __truediv__, __rtruediv__ = _operators("÷")
