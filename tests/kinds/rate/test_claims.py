"""Claims about a rate, as people bring them. Values are worked by hand."""

import pytest
from scipy import stats

from checker import check


def said(**keys):
    return " ".join(check(keys).to_text(full=True).split())


def test_tails_of_a_rate_at_tiny_values():
    keys = {"prior": "flat", "successes": 0, "trials": 10**15, "about": "above 1.5e-15"}
    assert float(check(keys).answer.value) == pytest.approx(0.22313, rel=1e-4)  # e^-1.5


@pytest.mark.parametrize(("successes", "ends"), [
    (0, (0, stats.beta(1, 4).ppf(0.975))),
    (2, stats.beta(3, 2).interval(0.95)),
    (3, (stats.beta(4, 1).ppf(0.025), 1)),
])  # fmt: skip
def test_the_interval_has_equal_tails_unless_an_end_is_the_likeliest_rate(successes, ends):
    found = check(prior="flat", successes=successes, trials=3).answer.interval
    assert found == pytest.approx(ends)


def test_a_share_that_was_seen_is_recognised():
    assert "the share that was seen, 9 of 10" in said(
        successes=9, trials=10, prior="flat", claimed="90%"
    )


def test_a_rate_above_a_value_and_the_prior_that_it_needs():
    keys = {"prior": "Beta(8, 2)", "successes": 3, "trials": 8, "about": "above 0.5"}
    result = check(keys, claimed="30%")
    assert float(result.answer.value) == pytest.approx(stats.beta.sf(0.5, 11, 7))
    mean = float(result.implied_prior)
    assert stats.beta.sf(0.5, 10 * mean + 3, 10 * (1 - mean) + 5) == pytest.approx(0.3)


def test_a_rate_with_no_prior_is_open():
    assert check(successes=3, trials=8).answer.value is None
