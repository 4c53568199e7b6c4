"""Typed access to the user's keys, for a kind's model.

`keys.probability("prior")` gives a `Span`, or None. A value that cannot be read does not raise: its
fault is added to `keys.faults`, and reading goes on, so that one run reports every fault.
"""

import re
from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import partial
from math import lcm, log2
from numbers import Real
from typing import NamedTuple, TypeVar, cast

from .. import limits
from ..errors import Fault, InputError, KeyPath, closest, printable, quoted, refusal, suggest
from ..maths.arithmetic import Span
from .inputs import Bound, Counted
from .keys import ALIASES, KEYS, LISTS, as_typed, canonical
from .labels import read_as_own
from .values import read_count, read_probability

T = TypeVar("T")

NUMBERS = (float, int, Decimal, Real)
NESTED = (list, tuple, Mapping)
FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "1", "on"), True),
    **dict.fromkeys(("no", "n", "false", "0", "off"), False),
}
BARE_ONES = ("1", "1.", "1.0", "1.00", "1,0", "one")
SHORT_CHOICES = {"+": "positive", "pos": "positive", "-": "negative", "neg": "negative"}


def words(text: str) -> str:
    """A choice as typed, in any letter case, with underscores for spaces."""
    return " ".join(text.lower().replace("_", " ").split())


class KeyReader:
    """One mapping. A getter returns None for a key that is absent or has been reported."""

    __slots__ = (
        "denominator", "faults", "figures", "inputs", "is_exact", "path", "replacements", "root",
        "values",
    )  # fmt: skip

    def __init__(
        self,
        raw: Mapping[str, object],
        allowed: Collection[str],
        path: KeyPath = (),
        parent: "KeyReader | None" = None,
        replacements: Mapping[int, Span] | None = None,
    ) -> None:
        self.path = path
        self.faults: list[Fault] = parent.faults if parent else []
        self.inputs: list[Input] = parent.inputs if parent else []
        # Every figure, in the order of reading. A second reading replaces some, by position.
        self.figures: list[Span] = parent.figures if parent else []
        self.replacements: Mapping[int, Span] | None = (
            parent.replacements if parent else replacements
        )
        # The outermost mapping keeps the next two for the whole problem.
        self.root: KeyReader | None = parent and (parent.root or parent)
        self.is_exact = False  # whether the user says that the figures are exact
        self.denominator = 1  # common to the numbers in its lists
        self.values: dict[str, object] = {}
        for typed, value in raw.items():
            if value is None:
                continue
            key = canonical(typed if isinstance(typed, str) else str(typed))
            if key not in allowed:
                self._unknown(key, allowed)
            elif self.values.get(key) is not None:
                self.fail(key, "is given twice, under two names", "keep one of them")
            else:
                self.values[key] = value

    def _unknown(self, key: str, allowed: Collection[str]) -> None:
        if key in KEYS:
            self.fail(key, "does not belong here", "keys for this place: " + ", ".join(allowed))
            return
        guess = closest(key, (name for name in ALIASES if ALIASES[name] in allowed))
        self.fail(key, "is not a key", suggest(guess or key, [guess] if guess else allowed))
        if guess:  # or the same slip would be reported again, as a missing key
            self.values.setdefault(ALIASES[guess], None)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def among(self, keys: Collection[str]) -> list[str]:
        """Those of these keys that were given, in the user's order."""
        if self.values.keys().isdisjoint(keys):  # most often, and quicker to tell
            return []
        return [key for key in self.values if key in keys]

    def typed(self, *keys: str) -> str | None:
        """The user's own word for whichever of these keys was given."""
        given = self.among(keys)
        return as_typed(given[0]).replace("_", " ") if given else None

    def fail(self, key: str | None, cause: str, remedy: str) -> None:
        self.faults.append(Fault(cause, remedy, (*self.path, key) if key else self.path))

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self.values:
                self.fail(key, "is missing", f"add it, as in `{key}: {KEYS[key].example}`")

    def raise_faults(self) -> None:
        if self.faults:
            raise InputError(dict.fromkeys(self.faults))

    def text(self, key: str) -> str | None:
        value = self.values.get(key)
        if value is None:
            return None
        if isinstance(value, str):
            if value := value.strip():
                return value
            self.fail(key, "has no value", f"give one, such as {KEYS[key].example}, or remove it")
        elif isinstance(value, bool) and KEYS[key].type == "flag":
            return "yes" if value else "no"
        elif isinstance(value, NUMBERS) and not isinstance(value, bool):
            try:
                return str(value)
            except ValueError:  # Python's own limit on digits
                self.fail(key, "has too many digits", "round it")
        else:
            self.fail(key, "must be a single value", f"write it as in `{KEYS[key].example}`")
        return None

    def read(self, key: str, reader: Callable[[str], T]) -> T | None:
        """A key's value, through a function from text that may raise `InputError`."""
        if key not in self.values or (text := self.text(key)) is None:
            return None
        try:
            value = read_as_own(key, reader, text)
        except InputError as error:
            self.faults.extend(fault._replace(path=(*self.path, key)) for fault in error.faults)
            return None
        self.inputs.append(Input(self, key, text, value))
        if not isinstance(value, Span):
            return value
        if self.root:
            self.root._limit_denominator(value, (*self.path, key))
        return cast(T, self.noted(value))

    def noted(self, span: Span) -> Span:
        """Record a figure. Each passes through here, so that a second reading can replace it."""
        if self.replacements:
            span = self.replacements.get(len(self.figures), span)
        self.figures.append(span)
        return span

    @property
    def is_second_reading(self) -> bool:
        return self.replacements is not None

    @property
    def has_bound(self) -> bool:
        """Whether any figure is only a bound."""
        return any(isinstance(figure, Bound) for figure in self.figures)

    @property
    def has_empty_count(self) -> bool:
        """Whether any figure is a count of none, or of all."""
        counts = (figure for figure in self.figures if isinstance(figure, Counted))
        return any(count.part in (0, count.whole) for count in counts)

    def refuse_bare_ones(self) -> None:
        """Beside percentages, a 1 for something that is seldom certain is 1% without its sign."""
        ones = [one for one in self.inputs if one.text in BARE_ONES and KEYS[one.key].is_rare]
        rates = (one.text for one in self.inputs if KEYS[one.key].type in ("chance", "items"))
        if ones and any(re.search("%|per ?cent", text.lower()) for text in rates):
            for keys, key, text, _ in ones:
                cause = f"{quoted(text)} could mean 1% or 100%, beside rates in percent"
                keys.fail(key, cause, "did you mean 1%?")

    def _limit_denominator(self, span: Span, path: KeyPath) -> None:
        """Refuse a list whose common denominator is so long that exact sums would be slow."""
        self.denominator = lcm(self.denominator, span.low.denominator, span.high.denominator)
        if self.denominator.bit_length() > limits.COMMON_DIGITS * log2(10):
            cause = (
                f"the list's common denominator passes the limit of {limits.COMMON_DIGITS:,} digits"
            )
            raise refusal(cause, "write its numbers as rounded decimals", *path)

    def probability(self, key: str) -> Span | None:
        return self.read(key, read_probability)

    def count(self, key: str, least: int = 0, most: int = limits.COUNT) -> int | None:
        count = self.read(key, read_count)
        if count is None or least <= count <= most:
            return count
        self.fail(key, f"{count:,} is outside the limits", f"give {least:,} to {most:,}")
        return None

    def times(self) -> int:
        return self.count("times", 1, limits.REPEATS) or 1

    def setting(self, key: str) -> Fraction | None:
        return self.read(key, _read_setting)

    def name(self, key: str) -> str | None:
        return self.read(key, _read_name)

    def choice(self, key: str) -> str | None:
        return self.read(key, partial(_read_choice, KEYS[key].choices))

    def flag(self, key: str) -> bool | None:
        return self.read(key, _read_flag)

    def is_nested(self, key: str) -> bool:
        return key in self.values and isinstance(self.values[key], NESTED)

    def nested(self, key: str, raw: object, *position: int) -> "KeyReader":
        """One entry under `key`. A bare value stands for the entry's first key."""
        mapping = raw if isinstance(raw, Mapping) else {LISTS[key][0]: raw}
        return KeyReader(mapping, LISTS[key], (*self.path, key, *position), self)

    def items(self, key: str) -> list["KeyReader"]:
        """A reader for each entry of a list. A lone entry need not be in one."""
        raw = self.values.get(key)
        if raw is None:
            return []
        if not isinstance(raw, list | tuple):
            return [self.nested(key, raw)]
        if not 0 < len(raw) <= limits.LIST_ITEMS:
            remedy = f"give 1 to {limits.LIST_ITEMS:,} entries; `times` repeats one"
            self.fail(key, f"has {len(raw):,} entries", remedy)
            return []
        return [self.nested(key, entry, position) for position, entry in enumerate(raw)]


class Input(NamedTuple):
    """One value, as it was typed and as it was read."""

    keys: KeyReader  # the mapping that holds it
    key: str
    text: str
    value: object


def _read_setting(text: str) -> Fraction:
    span = read_probability(text)
    if not (span.is_point and 0 < span.low < 1):
        raise refusal("must be one value between 0% and 100%", "write, say, 90%")
    return span.low


def _read_name(text: str) -> str:
    if len(text) > limits.NAME_CHARACTERS:
        raise refusal("is too long", f"use at most {limits.NAME_CHARACTERS} characters")
    return printable(text)


def _read_choice(choices: Collection[str], text: str) -> str:
    chosen = SHORT_CHOICES.get(words(text), words(text))
    if chosen not in choices:
        raise refusal(f"{quoted(text)} is not one of the choices", suggest(chosen, choices))
    return chosen


def _read_flag(text: str) -> bool:
    if text.lower() not in FLAGS:
        raise refusal(f"{quoted(text)} is neither yes nor no", "write yes or no")
    return FLAGS[text.lower()]
