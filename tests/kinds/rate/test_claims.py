"""Claims about a rate, as people bring them. Values are worked by hand."""

import pytest
from scipy import stats

from checker import check


def said(**keys):
    return " ".join(check(keys).to_text(full=True).split())


def test_tails_of_a_rate_at_tiny_values():
    keys = {"prior": "flat", "successes": 0, "trials": 10**15, "about": "above 1.5e-15"}
    assert float(check(keys).answer.value) == pytest.approx(0.22313, rel=1e-4)  # e^-1.5


@pytest.mark.parametrize("level", [0.3, 0.8, 0.95, 0.999])
@pytest.mark.parametrize(("prior", "start"), [("flat", 1), ("jeffreys", 0.5)])
@pytest.mark.parametrize(("successes", "trials"), [(0, 3), (2, 3), (3, 3), (0, 500), (500, 500)])
def test_the_interval_holds_its_level_of_the_posterior(successes, trials, prior, start, level):
    """It has equal tails, unless an end of the scale is the likeliest rate."""
    posterior = stats.beta(start + successes, start + trials - successes)
    one_tailed = {0: (0, posterior.ppf(level)), trials: (posterior.isf(level), 1)}
    found = check(prior=prior, successes=successes, trials=trials, level=level).answer.interval
    assert found == pytest.approx(one_tailed.get(successes, posterior.interval(level)))


def test_a_bound_is_judged_by_the_one_tailed_interval():
    keys = {"prior": "flat", "successes": 3, "trials": 3}  # 5% of Beta(4, 1) is below 47.3%
    assert check(keys, claimed="over 45%").verdict == "correct"
    assert check(keys, claimed="over 50%").verdict == "unsupported"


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
