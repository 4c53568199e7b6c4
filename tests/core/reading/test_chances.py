"""Probabilities as people write them, and as the checker prints them."""

from fractions import Fraction as F

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from checker import InputError
from checker.core.printing.numbers import amount, chance
from checker.core.reading.chances import read_quantity
from checker.core.reading.inputs import Bound, Counted
from checker.core.reading.readers import read_amount, read_chance
from checker.core.reading.values import read_match_probability, read_p_value, read_probability

SPELLINGS = {
    F(3, 1000): [
        "0.3%", "0,3 %", "0·3%", "0.3\u00a0%", ".003", "0,003", "3e-3", "3E-3", "3 × 10⁻³",
        "3·10^−3", "3 x 10-3", "3*10**-3", "3‰", "3 per mille", "3 per thousand", "3/1000",
        "300 per 100\u202f000", "3 in 1'000", "THREE OUT OF EVERY 1,000", "point three percent",
        "zero point three per cent", "０．３％", "≈0.3%", "0.3% or so", "(0.3%)", "3:997",
    ],
    F(1, 10**6): [
        "one in a million", "a one-in-a-million chance", "1 in 1m", "1 in 1.000.000", "1 ppm",
        "1 in 10⁶", "1 in 10 lakh", "1 in 10,00,000", "1 chance in 1 000 000", "10^-6",
    ],
    F(1, 2_500_000): ["1 in 2.5 million", "1 in 2,5 million", "one in two and a half million"],
    F(1, 500): ["once in 500 years", "once every five hundred years"],
    F(1, 2): ["50/50", "half", "one half", "½", "fifty-fifty", "50:50", "evens", "fifty percent"],
    F(1, 3): ["a third", "33⅓%", "2 to 1 against", "2/1 against", "1:2", "1 woman in 3"],
    F(3, 4): ["three quarters", "3 to 1 on", "3:1", "3 to 1 in favour", "seventy-five per cent"],
    F(1, 200): ["half a percent", "half of one percent", "1 in two hundred"],
    F(1, 150): ["1 in one hundred and fifty"],
    F(1, 5**30): ["1 in 5^30"],
    F(9, 10): ["nine times out of ten", "9in10", "I think 90%", "90%?"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in SPELLINGS.items() for text in texts]
)
def test_spelling(text, value):
    assert read_probability(text) == (value, value)


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("1–3 %", "0.01", "0.03"),
        ("3% to 1%", "0.01", "0.03"),
        ("between one and three percent", "0.01", "0.03"),
        ("5 or 6 in 700", "5/700", "6/700"),
        ("1 in 100-200", "1/200", "1/100"),
        ("1e-3-2e-3", "0.001", "0.002"),
        ("under 1%", "0", "0.01"),
        ("90%+", "0.9", "1"),
        ("1% - 3%", "0.01", "0.03"),
        ("95-99.9%", "0.95", "0.999"),
        ("2-3/1000", "0.002", "0.003"),
        ("1 or 2%", "0.01", "0.02"),
        ("90 or 95%", "0.9", "0.95"),
        ("1 in 3 or 4", "1/4", "1/3"),
        ("p < 0.05", "0", "0.05"),
        ("at least: 5%", "0.05", "1"),
        ("1 in over a million", "0", "1e-6"),
        ("more likely than not", "0.5", "1"),
    ],
)
def test_range(text, low, high):
    assert read_probability(text) == (F(low), F(high))


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("40/60", ["40 in 60", "40%"]),
        ("1 in 1.000", ["1,000", "decimal"]),
        ("9,174%", ["9.174", "9174"]),
        ("ten to one", ["against", "in favour"]),
        ("15", ["15%"]),
        ("9% or 90%", ["9% or 90%"]),
        ("1/3 or 2/3", ["two answers"]),
        ("50% or 100%", ["two answers"]),
        ("9/98 = 92%", ["0.92", "0.09184"]),
        ("90% (9 of 98)", ["0.9 ", "0.09184"]),
        ("1 - 9%", ["range", "subtraction"]),
        ("1-95%", ["range", "subtraction"]),
        ("1 in 100 - 1 in 200", ["range", "subtraction"]),
        ("100 - 9", ["91%", "9,100%"]),
        ("9/98*100", ["9.18%", "918%"]),
        ("1 in 365 × 365", ["(1 in 365) ×", "1 in (365 ×"]),
        ("odds = 0.1", ["chance of 0.1", "0.1:1"]),
    ],
)
def test_what_reads_two_ways_is_refused_naming_both(text, readings):
    with pytest.raises(InputError) as error:
        read_probability(text)
    assert all(reading in str(error.value) for reading in readings)


@pytest.mark.parametrize(
    "text",
    [
        "", "%", "a", "nan", "inf", "1 in", "1 5%", "1, 5%", "10 20%", "five ten percent", "10₂",
        "①%", "-5%", "1 in 2-3 million", "1 in 100 ± 200", "1-2 x 10^-3", "0:0", "1,00%,0",
        "less than more than 5%", "1e-1001", "0." + "1" * 1000, "1 in 999^999 million",
        "equally likely", "more likely", "50% more likely", "1/52!", "p != 0.05", "PPV (%) = 0.9",
        "max: 5%", "P(A) = 1%, P(B) = 9%", "9% (not cancer)", "90% of 1000", "more than 100%",
    ],
)  # fmt: skip
def test_unreadable(text):
    with pytest.raises(InputError):
        read_probability(text)


@pytest.mark.parametrize("read", [read_amount, lambda text: read_chance(f"1 in {text}")])
@pytest.mark.parametrize("text", ["1000,000", "1,0000", "10,00", "1,000 000", "2,3456", "1000.000"])
def test_digits_that_are_grouped_wrongly_are_refused(read, text):
    with pytest.raises(InputError, match="grouped wrongly"):
        read(text)


@pytest.mark.parametrize("text", ["p = 0.000", "P=.000", "p-value: 0.000"])
def test_a_p_value_of_noughts_is_a_rounding(text):
    assert read_probability(text) == read_p_value("0.000") == (0, F("0.0005"))
    assert read_chance(text).relation == "<"


@pytest.mark.parametrize("text", ["1,000,000:1", "a million:one", "1,000,000:1 chance"])
def test_a_match_is_not_given_as_odds_with_no_direction(text):
    with pytest.raises(InputError, match="against"):
        read_match_probability(text)


@pytest.mark.parametrize(
    "text",
    [
        "PPV = 9.2%", "P(A|B) = 9.2%", "P(X >= 1) = 9.2%", "Answer: 9.2%", "The answer is 9.2%.",
        "9/98 = 9.2%", "9.2% (9 of 98)", "9.2%(9/98)", "9.2%, or 9 in 98", "9/98 × 100 = 9.2%",
        "P(A|B) = P(B|A)P(A)/P(B) = 0.009/0.0981 = 0.0917 = 9.2%", "9.2% (1 d.p.)",
        "9.2% = 0.009/0.0981", "9.2% of women",
    ],
)  # fmt: skip
def test_a_label_or_working_leaves_the_figure_as_written(text):
    figure = (F("0.092"), F("0.001"), 2, "percentage", None)
    assert read_chance(text) == ("=", figure, figure, False, 0, None, 0, None)


@pytest.mark.parametrize(
    ("text", "digits", "form", "counts"),
    [
        ("90%", 1, "percentage", None),
        ("9.0%", 2, "percentage", None),
        ("10.4%", 3, "percentage", None),
        ("7,000", 1, "bare", None),
        ("9 in 98", 2, "spoken", None),
        ("1 in 1,296", 4, "spoken", None),
        ("1/365", 3, "fraction", None),
        ("1 in 73 million", 2, "spoken", None),
        ("one third", 1, "spoken", None),
        ("99:1", 2, "spoken", None),
        ("2/7", 1, "fraction", None),
        ("4/1000", 1, "fraction", None),
        ("55/80", 2, "fraction", (55, 80)),
        ("81/87", 2, "exact", (81, 87)),
        ("81 out of 87", 2, "spoken", (81, 87)),
        ("4 of 1,000", 1, "spoken", (4, 1000)),
        ("4 in 1,000", 1, "spoken", None),
        ("0 in 10,000", 1, "spoken", (0, 10_000)),
        ("3 per 87", 2, "spoken", None),
        ("0.009/0.0981", 0, "sum", None),
    ],
)
def test_how_a_figure_was_written(text, digits, form, counts):
    assert read_quantity(text).low[2:] == (digits, form, counts)


@given(st.from_regex(r"[0-9]{1,4}(\.[0-9]{0,6})?(e-[0-9]{1,3})?%?", fullmatch=True))
def test_the_short_path_agrees_with_the_long_one(text):
    assert read_quantity(text) == read_quantity(f" {text}")


@pytest.mark.parametrize(
    ("texts", "span"),
    [
        (["nearly 100%", "almost certain", "a near certainty"], (F("0.98"), 1)),
        (["virtually impossible", "almost 0", "next to zero", "almost no chance"], (0, F("0.02"))),
    ],
)
def test_a_hedged_certainty_is_never_exact(texts, span):
    for text in texts:
        assert read_chance(text).hedged
        bound = read_probability(text)
        assert (type(bound), bound, bound.edge) == (Bound, span, None)


def test_an_unhedged_certainty_is_exact():
    spans = [read_probability(text) for text in ("certain", "impossible", "no chance")]
    assert spans == [(1, 1), (0, 0), (0, 0)]


def test_an_input_keeps_its_edge_or_its_counts():
    assert read_probability("less than 0.4%").edge == F("0.004")
    assert read_probability("over 99%").edge == F("0.99")
    tally = read_probability("81 of 87")
    assert (type(tally), tally.part, tally.whole) == (Counted, 81, 87)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (F(10, 109), "9.2%"),
        (F(1, 130_000), "1 in 130,000"),
        (F(1, 8543**2), "1 in 73 million"),
        (F(20, 1019), "1.96%"),
        (1 - F(1, 2_000_000), "99.99995%"),
        (F(39, 10**122), "3.9 × 10^-121"),
        (F(0), "0%"),
    ],
)
def test_printing(value, text):
    assert chance(value) == text


def rounds_to(value, quantity):
    figure = quantity.low
    if quantity.relation == ">":
        return value > figure.value
    if figure.form == "spoken":  # "1 in 1,300" keeps two digits of its denominator
        return abs(1 / value - 1 / figure.value) <= 1 / value / 20
    return abs(value - figure.value) <= figure.unit / 2


whole = st.integers(1, 10**7)
exponents = st.sampled_from([0, 0, 0, 1, 2, 3, 5, 8, 11, 14, 300])
small = st.builds(lambda a, b, e: F(min(a, b), max(a, b) + 1) / 10**e, whole, whole, exponents)


@given(small, st.booleans())
@example(F(99_999, 10**8), False)
@example(F(1, 10**12) + F(1, 10**30), False)
def test_a_printed_probability_reads_back_as_fitting(value, flip):
    value = 1 - value if flip else value
    quantity = read_chance(chance(value))
    assert rounds_to(value, quantity)
    assert quantity.low.value not in (0, 1)


@given(small, st.booleans())
def test_a_printed_amount_reads_back_as_fitting(value, flip):
    value = 1 / value if flip else value
    assert rounds_to(value, read_amount(amount(value)))


@pytest.mark.parametrize("text", ["4 of 1000", "0 of 7", "1 of 3", "007 of 50", "5 of 5"])
def test_a_plain_tally_is_read_as_one_with_a_noun_is(text):
    plain, worded = read_probability(text), read_probability(f"{text} people")
    assert (plain, plain.part, plain.whole) == (worded, worded.part, worded.whole)
