"""A count of none, which leaves room for what was not seen."""

from fractions import Fraction as F

import pytest

from checker import check

TEST = {"prior": "1%", "sensitivity": "90%", "false_positive_rate": "9%"}  # 10/109
WARD = {"share_of_cases": "1%", "share_of_population": "90%", "about": "effectiveness"}  # 99.89%


@pytest.mark.parametrize(
    ("keys", "low", "high"),
    [
        ({"probability": "0 of 500"}, 0, F(3, 500)),
        ({"probability": "500 of 500"}, F(497, 500), 1),
        # Of 100,000 people, 100 are found and up to 594 falsely flagged.
        ({**TEST, "sensitivity": "1 of 10", "false_positive_rate": "0 of 500"}, F(100, 694), 1),
        ({**TEST, "sensitivity": "50 of 50"}, F(100, 991), F(100, 991)),  # no certainty to doubt
    ],
)
def test_the_rule_of_three(keys, low, high):
    assert check(keys).answer.bounds == (low, high)


def test_a_count_of_none_is_no_certainty_in_any_kind():
    assert check(probability="0 of 500", claimed="impossible").verdict == "unsupported"
    assert check(WARD, share_of_cases="0 of 30", claimed="100%").verdict == "unsupported"
    rate = {"prior": "flat", "successes": 1, "trials": 10**6, "about": "below 50%"}
    assert [check(rate, claimed=text).passes for text in ("100%", "nearly 100%")] == [False, True]


def independent_signs(count):
    """Independence takes no ranges, so rounding is tried at the ends of each figure."""
    signs = "ABCDEFGHI"[:count]
    given = ["P(ill) = 11%"]
    given += [f"P({sign} | ill) = 91%" for sign in signs]
    given += [f"P({sign} | not ill) = 81%" for sign in signs]
    given += [f"{' and '.join(signs)} are independent given {side}" for side in ("ill", "not ill")]
    return {"given": given, "about": f"P(ill | {' and '.join(f'not {sign}' for sign in signs)})"}


def test_rounding_is_allowed_for_in_many_figures_that_take_no_ranges():
    def posterior(prior, missed, clear):
        return prior * missed**4 / (prior * missed**4 + (1 - prior) * clear**4)

    result = check(independent_signs(4), claimed="0.85%")  # at face value it is 0.62%
    assert (result.verdict, result.claims[0].rule) == ("close", "rounding")
    assert result.answer.unrounded.bounds == (
        posterior(F("0.105"), F("0.085"), F("0.195")),
        posterior(F("0.115"), F("0.095"), F("0.185")),
    )
    assert check(independent_signs(4), claimed="1.2%").verdict == "wrong"


def test_where_rounding_is_too_much_work_to_try_only_a_far_claim_is_wrong():
    keys = {**independent_signs(9), "claimed": "0.03%"}
    result = check(keys)
    assert result.verdict == "unsupported" and "exact: yes" in " ".join(result.to_text().split())
    assert check(keys, exact="yes").verdict == check(keys, claimed="50%").verdict == "wrong"
