"""Reading an item of evidence: its two rates, whichever keys gave them.

The `hit` rate is the chance of the result that was seen if the hypothesis is true, and the `alarm`
rate its chance if not. With a sensitivity of 90% and a specificity of 91%, they are 90% and 9% for
a positive result, and 10% and 91% for a negative one.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...core.maths.arithmetic import ANYTHING, ONE, ZERO, Span
from ...core.maths.formula import Term
from ...core.printing.numbers import chances
from ...core.reading.inputs import Counted
from ...core.reading.key_reader import KeyReader
from ...core.reading.readers import read_chance
from ...core.reading.values import (
    read_match_probability,
    read_p_value,
    read_probability,
    read_ratio,
)
from ..shared.bayes.rates import CERTAIN, Rates
from ..shared.bayes.rule import Strength, Weight
from . import ALARMS, HITS, RATES, RATIOS, TABLE
from .last_place import last_place
from .table import ILL, NOT_POSITIVE, POSITIVE, WELL, Subjects, Table

# The keys that give each rate, and those that give its complement.
GIVE_HIT = ("sensitivity", "accuracy"), ("false_negative_rate",)
GIVE_ALARM = ("false_positive_rate", "match_probability", "p_value"), ("specificity", "accuracy")
OWN_READERS = {"match_probability": read_match_probability, "p_value": read_p_value}


class Test(NamedTuple):
    """Rates as they were given, for the result that was observed."""

    rates: Rates
    ceiling: bool = False  # no sensitivity was given, and `rates` has it at 100%
    match: bool = False  # the alarm rate came as a match probability
    table: Table | None = None  # the counts that the rates came from
    errorless: Span | None = None  # the alarm rate without the laboratory's errors
    is_p_value: bool = False
    words: tuple[str | None, str | None] = (None, None)  # the user's own, for the two rates

    @property
    def allowed(self) -> Rates:
        """The rates, with a missing sensitivity as anything from 0% to 100%."""
        alarm = self.rates.alarm
        return Rates.of(ANYTHING, alarm) if self.ceiling and alarm else self.rates


class Item(NamedTuple):
    """One piece of evidence: a test, its result, and how many times that was seen."""

    test: Test
    negative: bool = False  # whether the result was negative
    times: int = 1
    later: Test | None = None  # the rates once the earlier items have happened
    name: str | None = None


class Step(NamedTuple):
    """One item, or its later repeats. If it `multiplies`, its rates are given what came before."""

    item: Item
    test: Test
    times: int
    multiplies: bool


def steps(items: Sequence[Item], independent: bool) -> Iterator[Step]:
    """The items in order. Nothing comes before the very first result, so it has its own rates."""
    for position, item in enumerate(items):
        times = item.times
        if position == 0 and not (independent and item.later is None):
            yield Step(item, item.test, 1, True)
            times -= 1
        if times:
            yield Step(item, item.later or item.test, times, independent or bool(item.later))


def multiplied_steps(items: Sequence[Item]) -> list[Step]:
    """The items as someone would take them who assumed independence."""
    return [Step(item, item.test, item.times, True) for item in items]


def read_item(keys: KeyReader) -> Item | None:
    """None if it cannot be read. `given_previous` is a set of rates, or replaces a lone one."""
    negative = keys.choice("result") == "negative"
    test, later = _read_test(keys, negative), None
    if keys.is_nested("given_previous"):
        nested = keys.items("given_previous")
        if len(nested) > 1:
            keys.fail("given_previous", "holds a list", "give one set of rates")
        later = _read_test(nested[0], negative) if nested else None
    elif "given_previous" in keys:
        given = keys.among(RATES)
        if len(given) == 1:
            again = KeyReader({}, RATES, (*keys.path, "given_previous"), keys)
            again.values[given[0]] = keys.values["given_previous"]
            later = _read_test(again, negative)
        elif given:
            keys.fail(
                "given_previous",
                "one number cannot stand for this item's rates",
                "name them, as in {sensitivity: 95%, false_positive_rate: 40%}",
            )
    times, name = keys.times(), keys.name("name")
    return test and Item(test, negative, times, later, name)


def _read_test(keys: KeyReader, negative: bool) -> Test | None:
    """A test is given as likelihood ratios, as a table or as rates, and not as a mixture."""
    given = keys.among(RATES)
    for group in (RATIOS, TABLE):
        if own := keys.among(group):
            for key in given:
                if key not in group:
                    keys.fail(key, f"cannot be combined with {own[0]}", "keep one of them")
            return _read_table(keys, negative) if group is TABLE else _read_ratio(keys, negative)
    return _read_rates(keys, given, negative)


def _read_rates(keys: KeyReader, given: Sequence[str], negative: bool) -> Test | None:
    hit, alarm = _agreed(keys, *GIVE_HIT), _agreed(keys, *GIVE_ALARM)
    has_hit = any(key in HITS or key == "accuracy" for key in given)
    error = keys.probability("error_rate")
    if error and "match_probability" not in keys:
        remedy = (
            "add it; or for a test's own errors, use false_positive_rate and false_negative_rate"
        )
        keys.fail("error_rate", "belongs beside match_probability", remedy)
    elif negative and "p_value" in keys:
        keys.fail(
            "result", "a p-value is the chance of the result that was seen", "remove `result`"
        )
    elif all(key in HITS for key in given):
        keys.fail(
            None,
            "nothing says how often the evidence arises when the hypothesis is false",
            "add false_positive_rate, specificity, match_probability, accuracy or likelihood_ratio",
        )
    elif negative and not has_hit:
        keys.fail("result", "a negative result needs a sensitivity", "add `sensitivity`")
    elif alarm and (hit or not has_hit):
        hit, errorless = hit or CERTAIN, alarm if error and not negative else None
        if error:
            alarm = Span(*map(with_error, alarm, error))
        if negative:
            hit, alarm = hit.complement(), alarm.complement()
        rates = Rates.of(hit, alarm, linked="accuracy" in keys)
        return named_by(keys, rates)._replace(ceiling=not has_hit, errorless=errorless)
    return None


def named_by(keys: KeyReader, rates: Rates) -> Test:
    """A test with these rates, and with what the names of its keys say about it."""
    return Test(
        rates,
        match="match_probability" in keys,
        is_p_value="p_value" in keys,
        words=(keys.typed("sensitivity", "accuracy"), keys.typed(*ALARMS)),
    )


def with_error(match: Term, error: Term) -> Term:
    """A false match comes by chance, or else by error (Thompson, Taroni and Aitken 2003)."""
    return match + error * (1 - match)


def _agreed(keys: KeyReader, direct: tuple[str, ...], opposite: tuple[str, ...]) -> Span | None:
    """One rate that several keys can give. If they differ, it is what their roundings share."""
    given = keys.among(direct + opposite)
    spans = {key: span for key in given if (span := read_rate(keys, key))}
    rates = [span if key in direct else span.complement() for key, span in spans.items()]
    if rates[1:] == rates[:-1]:  # they are all alike
        return rates[0] if rates else None
    is_exact = (keys.root or keys).is_exact
    if not is_exact and (shared := _within_rounding(keys, spans, direct)):
        return shared
    first, *_, last = spans
    expected = rates[0] if last in direct else rates[0].complement()
    cause = f"contradicts {first}, which makes it {chances(expected)}"
    keys.fail(last, cause, "keep one of them")
    return rates[0]


def _within_rounding(
    keys: KeyReader, spans: Mapping[str, Span], direct: tuple[str, ...]
) -> Span | None:
    """The values that every one of these keys may have been rounded from."""
    allowed, are_rounded = [], []
    for key, span in spans.items():
        half = last_place(read_chance(keys.text(key) or "")) / 2 if span.is_point else 0
        unrounded = Span(max(ZERO, span.low - half), min(ONE, span.high + half))
        allowed.append(unrounded if key in direct else unrounded.complement())
        are_rounded.append(bool(half))
    low, high = max(one.low for one in allowed), min(one.high for one in allowed)
    # 87.5% and 12.5% may be printed as 88% and 13%, but nobody rounds both halves down.
    is_both_down = low == high and all(are_rounded) and sum(one.low for one in spans.values()) < 1
    return None if low > high or is_both_down else Span(low, high)


def read_rate(keys: KeyReader, key: str) -> Span | None:
    """Any figure of a test that is a chance."""
    return keys.read(key, OWN_READERS.get(key, read_probability))


def result_of_ratio(keys: KeyReader, key: str) -> Subjects:
    """`likelihood_ratio` is that of the result seen, unless the negative one stands beside it."""
    if key == "negative_likelihood_ratio":
        return NOT_POSITIVE
    is_alone = "negative_likelihood_ratio" not in keys
    return NOT_POSITIVE if is_alone and keys.choice("result") == "negative" else POSITIVE


def _read_ratio(keys: KeyReader, negative: bool) -> Test | None:
    ratio = keys.read("likelihood_ratio", read_ratio)
    of_negative = keys.read("negative_likelihood_ratio", read_ratio)
    if negative and "negative_likelihood_ratio" in keys:
        ratio = of_negative
    elif "likelihood_ratio" not in keys:
        remedy = "add `result: negative`, or the positive result's ratio as `likelihood_ratio`"
        keys.fail("negative_likelihood_ratio", "does not say what a positive result shows", remedy)
    elif negative and ratio and ratio.high > 1:
        keys.fail(
            "likelihood_ratio",
            "a ratio above 1 belongs to a positive result, and does not give the negative one's",
            "add negative_likelihood_ratio, or give sensitivity and specificity",
        )
    return ratio and Test(Rates(None, None, Weight(*(Strength(end, ONE) for end in ratio))))


def _read_table(keys: KeyReader, negative: bool) -> Test | None:
    keys.require(*TABLE)
    cells = [cell for cell in map(keys.count, TABLE) if cell is not None]
    if len(cells) < len(TABLE):
        return None
    table = Table(*cells)
    ill, well = table.size_of(ILL), table.size_of(WELL)
    if not ill or not well:
        key, side = ("false_positives", "without") if ill else ("true_positives", "with")
        keys.fail(key, f"the table has nobody {side} the condition", "check the four counts")
        return None
    return from_table(keys, table, negative)


def from_table(keys: KeyReader, table: Table, negative: bool) -> Test:
    """A table's two rates. They are noted as counts, which gives the answer an interval."""
    true, false = table.row(negative)
    hit = keys.noted(Counted.of(true, table.size_of(ILL)))
    alarm = keys.noted(Counted.of(false, table.size_of(WELL)))
    return Test(Rates.of(hit, alarm), table=table)
