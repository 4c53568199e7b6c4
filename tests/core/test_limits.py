"""Inputs at the sizes that users bring, and refusals past the limits."""

import itertools
import math
import random
from fractions import Fraction as F

import pytest
from scipy import stats

from checker import InputError, check


def test_a_database_of_20_million_profiles():
    keys = {"probability": "1 in a billion", "times": "20 million", "independent": "yes"}
    assert float(check(keys, about="any").answer.value) == pytest.approx(
        -math.expm1(2e7 * math.log1p(-1e-9)), rel=1e-12
    )
    assert float(check(keys, about="at least 5").answer.value) == pytest.approx(
        stats.binom.sf(4, 2e7, 1e-9), rel=1e-9, abs=0
    )
    assert "less than 10^-9000" in str(check(keys, about="all"))


def test_a_thousand_pieces_of_evidence():
    numbers = random.Random(1)
    rates = [(numbers.randint(3000, 7000), numbers.randint(3000, 7000)) for _ in range(1000)]
    items = [{"sensitivity": h / 1e4, "false_positive_rate": f / 1e4} for h, f in rates]
    result = check(prior="1/2", evidence=items, independent="yes", claimed="50%")
    hit, alarm = (math.prod(side) for side in zip(*rates, strict=True))
    assert result.answer.value == F(hit, hit + alarm)
    assert len(str(result).splitlines()) < 50


def test_extremes_that_cancel_are_not_lost():
    items = [{"likelihood_ratio": ratio, "times": 10**6} for ratio in ("1e300", "1e-300")]
    assert check(prior="1%", evidence=items, independent="yes").answer.value == F(1, 100)


def test_values_that_a_float_cannot_hold_are_given_as_text():
    answer = check(probability="1e-200", times=2, independent="yes").to_dict()["claims"][0][
        "answer"
    ]
    assert F(answer["text"]) == F(1, 10**400)
    near_one = check(prior="1/2", match_probability="1e-300")
    assert 1 - near_one.answer.value == F(1, 10**300 + 1)
    assert "is 100%" not in str(near_one)


@pytest.mark.parametrize(
    "keys",
    [
        {"probability": "1/2", "times": "1e13"},
        {"probability": "1/2", "times": "2e7", "independent": "yes", "about": "at least 1e7"},
        {"events": ["1/2"] * 5001},
        {"events": [f"1 in {10**900 + i}" for i in range(100)]},
        {"probability": "1/2", "outcome": "x" * 301},
    ],
)
def test_past_a_limit(keys):
    with pytest.raises(InputError, match=r"limit|at most|1 to 5,000"):
        check(keys)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("prior: &a 1%\nsensitivity: *a\n", "aliases"),
        ("prior: !!python/object/apply:os.getcwd []\n", "tags"),
        ("events: " + "[" * 5000, "nest"),
        ("# padding\n" * 120_000, "larger than the limit"),
    ],
    ids=["alias", "tag", "nesting", "size"],
)
def test_a_file_past_a_limit(content, cause, claim_file):
    result = claim_file(content)
    assert result.status == 2
    assert cause in result.err


def test_a_tail_too_small_for_a_float_is_given_as_a_bound():
    answer = check(prior="flat", successes=1, trials=10**6, about="above 50%").answer
    assert (answer.value, answer.low, answer.high) == (None, 0, F(1, 10**300))


def single_chances(count):
    return [f"P(event {at}) = 50%" for at in range(count)]


def strata(count):
    return [{"baseline_risk": "20 of 100", "group_risk": "10 of 100"}] * count


@pytest.mark.parametrize(
    ("keys_for", "limit", "answer"),
    [
        (lambda size: {"given": single_chances(size), "about": "P(event 0)"}, 10, 0.5),
        (lambda size: {"given": single_chances(1) * size, "about": "P(event 0)"}, 60, 0.5),
        (lambda size: {"given": ["P(A) = 50%".replace(" ", " " * (size - 9), 1)], "about": "A"},
         1_000, 0.5),
        (lambda size: {"given": [f"P({'(' * size}A{')' * size}) = 50%"], "about": "A"}, 12, 0.5),
        (lambda size: {"strata": strata(size)}, 200, 0.5),
        (lambda size: {"possibilities": size, "times": 2, "about": "all"}, 10**100, 1e-100),
        (lambda size: {"population": 10**6, "marked": size, "draws": size, "about": "any"},
         100_000, 1),
        (lambda size: {"probability": "1e-15", "opportunities": size, "independent": "yes"},
         10**15, -math.expm1(-1)),
        (lambda size: {"probability": "1e-12", "per": "1 day", "over": f"{size} days",
                       "independent": "yes"}, 10**12, -math.expm1(-1)),
        (lambda size: {"p_value": "0.9", "times": size, "independent": "yes", "about": "p value"},
         5_000, 1),
    ],
    ids=["events", "statements", "characters", "brackets", "strata", "possibilities", "draws",
         "opportunities", "periods", "p-values"],
)  # fmt: skip
def test_the_largest_input_is_answered_and_the_next_refused(keys_for, limit, answer):
    assert check(keys_for(limit)).answer.value == pytest.approx(answer, rel=1e-9, abs=0)
    with pytest.raises(InputError, match=r"limit|at most"):
        check(keys_for(limit + 1))


def test_statements_that_take_too_many_steps_are_refused():
    numbers = random.Random(1)
    lines = [
        f"P({event} | {given}) = 0.{numbers.randint(10**900, 10**901)}"
        for event, given in itertools.combinations("ABCDEFGHIJ", 2)
    ]
    with pytest.raises(InputError, match=r"limit of 4,000,000 steps"):
        check(given=lines, about="P(A)")
