"""The limit on what rounding can do holds whatever the second reading finds."""

from math import inf

import pytest
from problems import problems

from checker.core.solve import solve
from checker.core.solving.leeway import with_leeway

# Coarse figures near an end of the scale, which rounding moves furthest.
COARSE = [
    {"prior": "1.1%", "accuracy": "98%", "times": 6, "independent": "yes"},
    {"prior": "11%", "likelihood_ratio": "1.1", "times": 10, "independent": "yes"},
    {"prior": "98%", "sensitivity": "98%", "specificity": "11%", "result": "negative"},
    {"prior": "0.011%", "match_probability": "0.00011%", "error_rate": "0.11%"},
    {"probability": "98%", "times": 7, "about": "exactly 1", "independent": "yes"},
    {"probability": "0.11%", "times": 3, "opportunities": 90, "independent": "yes"},
]


def is_limited(keys):
    """Whether it has a limit, which is checked if so."""
    answer = solve(keys)[0].answer
    if answer.leeway == inf:
        return False
    least, most = with_leeway(*answer.bounds.floats, answer.leeway)
    assert least <= answer.unrounded.low <= answer.unrounded.high <= most, keys
    return True


@pytest.mark.parametrize("kind", ["evidence", "events"])
def test_it_holds_for_any_problem(kind):
    assert sum(map(is_limited, problems(kind, 150))) > 10


@pytest.mark.parametrize("keys", COARSE, ids=str)
def test_it_holds_for_coarse_figures(keys):
    assert is_limited(keys)
