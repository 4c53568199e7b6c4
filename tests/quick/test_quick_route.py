"""The quick route gives what the exact one gives, whatever was checked before."""

from fractions import Fraction
from random import Random

import pytest

from checker import InputError, check
from checker.api.result import checked
from checker.core.solve import solve
from checker.kinds.evidence.problem import Evidence
from checker.quick import solve_quickly
from checker.quick.family import family_of
from checker.quick.solution import QuickSolution

SHAPES = [
    ("sensitivity", "false_positive_rate"),
    ("Recall", "specificity"),
    ("false_negative_rate", "fpr"),
    ("accuracy",),
    ("tp", "fp", "fn", "tn"),
]
SETTINGS = [{}, {"about": "alternative"}, {"result": "negative"}, {"exact": "yes"},
            {"result": "negative", "about": "npv", "statistic": "mode"}]  # fmt: skip


@pytest.fixture(autouse=True)
def switched_on(monkeypatch):
    """These tests are of the route itself, so `--exact-route` does not apply to them."""
    monkeypatch.setattr("checker.quick.family_of", family_of)


def rate(random, low, high):
    percent = round(random.uniform(low, high), random.choice([0, 0, 0, 1, 3]))
    return random.choice([f"{percent:g}%", f"{percent:g} in 100", round(percent / 100, 5)])


def problem(random, shape):
    ranged = f"{random.randint(1, 20)}% to {random.uniform(20, 70):.1f}%"
    keys = {"prior": ranged if random.random() < 0.4 else rate(random, 1, 60)}
    for key in shape:
        if len(shape) == 4:
            keys[key] = random.randint(20, 90) if key in ("tp", "tn") else random.randint(0, 25)
        else:
            keys[key] = rate(random, 1, 45) if key.startswith("f") else rate(random, 45, 99)
    return keys


def claims(random, solution):
    """Each recipe's number and the answer, written in several ways; and slips, and guesses."""
    answer = random.choice(solution.answer.bounds)
    values = [random.choice(match.span) for match in solution.candidates]
    values = [*random.sample(values, 5), answer, answer / 10, Fraction(random.random())]
    values += [answer * Fraction(factor) for factor in (0.8, 0.93, 1.06, 1.25)]
    for value in map(float, values):
        ways = [
            f"{value:.0%}",
            f"{value:.1%}",
            f"{value:.3g}",
            f"about {value:.0%}",
            f"{value:.2%}",
        ]
        ways += [f"{round(10 * value)} in 10", f"under {value:.0%}", f"just over {value:.0%}"]
        ways += [f"1 in {float(f'{1 / value:.1g}'):.0f}"] if 1e-6 < value <= 1 else []
        yield from random.sample(ways, 2)


def seen(route, keys):
    try:
        (finding,) = route(keys)
    except InputError as error:
        return str(error)
    matches = [
        (match.recipe.id, match.fallacies, match.span, match.wording)
        for match in (*finding.matches, *finding.lucky)
    ]
    return finding.verdict, finding.rule, finding.answer.bounds, matches


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize("shape", SHAPES, ids="-".join)
def test_both_routes_give_the_same_finding(shape, settings):
    random, taken = Random(f"{shape}{settings}"), 0
    for _ in range(5):
        keys = {**problem(random, shape), **settings}
        for claimed in claims(random, solve(keys)[0].solution):
            given = {**keys, "claimed": claimed}
            assert seen(solve_quickly, given) == seen(solve, given), given
        taken += isinstance(solve_quickly(keys)[0].solution, QuickSolution)
    assert taken


@pytest.mark.parametrize(
    "changes",
    [
        {"prior": "50%"}, {"prior": "1"}, {"prior": "2"}, {"prior": True}, {"prior": "1% to 3%"},
        {"prior": "5% ± 1%", "claimed": "under 40%"}, {"prior": "3 of 100", "claimed": "under 30%"},
        {"prior": "PPV = 5%"}, {"sensitivity": "9%"}, {"sensitivity": "5%"}, {"fpr": "0%"},
        {"prior": None}, {"prior": 0.1 + 0.2}, {"claimed": "NPV = 99%"}, {"claimed": ""},
        {"claimed": None}, {"claimed": ["9%"]}, {"claimed": "120%"}, {"claimed": "100%"},
        {"claimed": "8.5% to 9%"}, {"claimed": "1 in 2,000"}, {"result": "maybe"},
        {"result": "negative", "evidence": "a positive test"}, {"claim": "5%"},
        {"prior": "0% to 3%"}, {"prior": "1% to 50%"}, {"prior": "under 3%"}, {"fpr": "5% to 9%"},
        {"prior": "8.9% to 9.1%", "claimed": "50%"}, {"prior": "2% to 2%"},
    ],
    ids=str,
)  # fmt: skip
def test_awkward_input(changes):
    given = {"prior": "1%", "sensitivity": "90%", "fpr": "9%", "claimed": "90%", **changes}
    assert seen(solve_quickly, given) == seen(solve, given)


def test_the_whole_report_is_the_same():
    keys = {"prior": "1.2%", "tp": 90, "fp": 9, "fn": 10, "tn": 91, "claimed": "91%"}
    assert isinstance(check(keys).claims[0].solution, QuickSolution)
    assert check(keys).to_dict() == checked(keys).to_dict()
    assert check(keys).to_html() == checked(keys).to_html()


@pytest.mark.parametrize("formula", [lambda: Fraction(1, 4), lambda hit: 1 / (5 * hit - 4)])
def test_a_new_recipe_may_have_no_terms_or_no_number(formula, monkeypatch):
    row = Evidence.recipes[0]._replace(id="new", formula=formula)
    usual = Evidence.recipes_for
    monkeypatch.setattr(Evidence, "recipes_for", lambda *them: [row, *usual(*them)])
    # The family is kept by its keys and settings, so this one needs a setting of its own.
    keys = {"prior": "2%", "sensitivity": "80%", "fpr": "7%", "who": repr(formula)}
    for claimed in ("25%", "80%", "18.9%", "19.1%"):
        given = {**keys, "claimed": claimed}
        assert isinstance(solve_quickly(given)[0].solution, QuickSolution)
        assert seen(solve_quickly, given) == seen(solve, given)
