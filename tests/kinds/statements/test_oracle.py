"""Statements against SciPy's `linprog` and pyAgrum's Bayesian networks."""

from fractions import Fraction
from itertools import combinations, pairwise, product
from math import prod
from random import Random

import numpy as np
import pyagrum as gum
import pytest
from linear_program import bounds, can_hold, named_events

from checker import InputError, check

NAMES = "ABCDEFGHIJ"


def ends(given, about):
    answer = check(given=given, about=about).answer
    return [answer.low, answer.high]


def near(expected):
    return pytest.approx(expected, abs=1e-7)


class Events:
    """Random events, as text and as arrays, and one way of sharing the chances among them."""

    def __init__(self, count, seed):
        self.random = Random(f"{count} {seed}")
        self.named = dict(zip(NAMES, named_events(count), strict=False))
        self.everything = np.ones(2**count, bool)
        self.weights = np.array([self.random.randint(1, 9) ** 3 for _ in self.everything])

    def event(self, names):
        sides = [
            self.random.choice([(name, self.named[name]), (f"not {name}", ~self.named[name])])
            for name in names
        ]
        word, join = self.random.choice([(" and ", np.all), (" or ", np.any)])
        return word.join(text for text, _ in sides), join([array for _, array in sides], axis=0)

    def chance(self):
        names = self.random.sample(sorted(self.named), self.random.randint(1, 3))
        cut = self.random.randint(1, len(names))
        text, event = self.event(names[:cut])
        if cut == len(names):
            return f"P({text})", event, self.everything
        condition, given = self.event(names[cut:])
        return f"P({text} | {condition})", event, given

    def true_statement(self, chance=None, ranged=0.4):
        text, event, given = chance or self.chance()
        value = Fraction(int(self.weights[event & given].sum()), int(self.weights[given].sum()))
        if self.random.random() >= ranged:
            return f"{text} = {value}", (event, given, value, value)
        low = max(int(value * 100) - self.random.randint(0, 9), 0)
        high = min(int(value * 100) + self.random.randint(1, 9), 100)
        return self.random.choice([
            (f"{text} = {low}% to {high}%", (event, given, low / 100, high / 100)),
            (f"{text} = at most {high}%", (event, given, 0, high / 100)),
            (f"{text} = at least {low}%", (event, given, low / 100, 1)),
        ])  # fmt: skip

    def of_each(self, **options):
        singles = ((f"P({name})", event, self.everything) for name, event in self.named.items())
        return [self.true_statement(single, **options) for single in singles]


# From six events on, a different form of the solver takes over.
SIZES = [*product([3], range(25)), *product([4, 5, 6, 7], range(8)), (10, 0)]


@pytest.mark.parametrize(("count", "seed"), SIZES)
def test_bounds_are_those_of_linprog(count, seed):
    events = Events(count, seed)
    more = [events.true_statement() for _ in range(events.random.randint(1, 7))]
    lines, rows = zip(*events.of_each(), *more, strict=True)
    for _ in range(2):
        about, event, given = events.chance()
        assert ends(list(lines), about) == near(bounds(rows, event, given)), (lines, about)


def test_many_conditionals_do_not_stall_the_solver():
    """With no chance that stands alone, every total but one is 0 at the start."""
    events = Events(10, 0)
    named = events.named
    chances = [
        (f"P({one} | {first} and {second})", named[one], named[first] & named[second])
        for one, first, second in events.random.sample(list(combinations(NAMES, 3)), 30)
    ]
    lines, rows = zip(*(events.true_statement(one, ranged=0) for one in chances), strict=True)
    expected = bounds(rows, named["A"] & named["B"] & named["C"], events.everything)
    assert ends(list(lines), "P(A and B and C)") == near(expected)


@pytest.mark.parametrize(("count", "seed"), list(product([4, 6], range(10))))
def test_exclusive_events_among_others(count, seed):
    events = Events(count, seed)
    overlap = sum(1 * events.named[name] for name in "ABC") > 1
    events.weights[overlap] = 0
    lines, rows = zip(*events.of_each(), strict=True)
    lines, rows = [*lines, "A, B and C are exclusive"], [*rows, (overlap, events.everything, 0, 0)]
    about, event, given = events.chance()
    if expected := bounds(rows, event, given):
        assert ends(lines, about) == near(expected), (lines, about)
    else:
        with pytest.raises(InputError, match="rule out"):
            ends(lines, about)


@pytest.mark.parametrize(("count", "seed"), list(product([4, 6], range(10))))
def test_independence_with_one_chance_loose_among_others(count, seed):
    events = Events(count, seed)
    random, everything = events.random, events.everything
    first, second, third, fourth = (events.named[name] for name in "ABCD")
    condition, within = random.choice([("", everything), ("D", fourth), ("not D", ~fourth)])
    bar, suffix = (f" | {condition}", f" given {condition}") if condition else ("", "")
    of_second, of_third = random.randint(5, 95), random.randint(5, 95)
    lines = [
        f"P(A{bar}) = 20% to 60%", f"P(B{bar}) = {of_second}%", f"P(C{bar}) = {of_third}%",
        f"A, B and C are independent{suffix}", *(f"P({name}) = 45%" for name in NAMES[3:count]),
    ]  # fmt: skip
    rows = [(first, within, 0.2, 0.6)]
    rows += [(events.named[name], everything, 0.45, 0.45) for name in NAMES[3:count]]
    for side, has_second, has_third in product((first, ~first), (True, False), (True, False)):
        share = (of_second if has_second else 100 - of_second) / 100
        share *= (of_third if has_third else 100 - of_third) / 100
        rows.append(((second == has_second) & (third == has_third), side & within, share, share))
    for _ in range(3):
        about, event, given = events.chance()
        assert ends(lines, about) == near(bounds(rows, event, given)), (lines, about)


@pytest.mark.parametrize("seed", range(20))
def test_a_refusal_names_a_smallest_set_that_conflicts(seed):
    events, said = Events(3 + seed % 2, seed), {}
    while not said or can_hold(list(said.values())):
        text, event, given = events.chance()
        percent = events.random.randint(1, 99)
        said[f"{text} = {percent}%"] = (event, given, percent / 100, percent / 100)
    about = next(iter(said)).split(" =")[0]
    assert check(given=list(said)[:-1], about=about).answer.given
    with pytest.raises(InputError) as refused:
        check(given=list(said), about=about)
    named = refused.value.faults[0].cause.split(": ")[1].split("; ")
    assert not can_hold([said[line] for line in named])
    # Without the last they all hold, so only the sets with it need trying.
    *earlier, last = said.values()
    assert all(can_hold([*some, last]) for some in combinations(earlier, len(named) - 2))


def singles(percents):
    return [f"P({name}) = {percent}%" for name, percent in zip(NAMES, percents, strict=False)]


def rates(child, parent, percents):
    return [
        f"P({child} | {parent}) = {percents[0]}%",
        f"P({child} | not {parent}) = {percents[1]}%",
    ]


CHAIN = ["P(A) = 30%"]
CHAIN += [line for parent, child in pairwise(NAMES) for line in rates(child, parent, (60, 20))]


@pytest.mark.parametrize(
    ("others", "conflicting"),
    [
        (
            ["P(C) = 13%", "P(D) = 37%"],
            ["P(A) = 22%", "P(B) = 77%", "A and B and C and D are independent", "P(A and B) = 1%"],
        ),
        (CHAIN[:-2], [*CHAIN[-2:], "P(J) = 99%"]),
        (["P(C) = 10%"], ["P(A) = 60%", "P(B) = 50%", "A and B and C are exclusive"]),
        (["P(A) = 10%"], ["P(B) = 0%", "P(A | B) = 50%"]),
    ],
    ids=["independence", "chain of ten", "exclusive", "impossible condition"],
)
def test_a_refusal_leaves_out_what_has_no_part_in_the_conflict(others, conflicting):
    with pytest.raises(InputError) as refused:
        check(given=others + conflicting, about="P(A)")
    assert refused.value.faults[0].cause.split(": ")[1].split("; ") == conflicting


def network(prior, links):
    """`links` gives each child its parent, and its percentages with and without that parent."""
    net = gum.fastBN(";".join(f"{parent}->{child}" for child, (parent, _) in links.items()))
    net.cpt("A").fillWith([1 - prior / 100, prior / 100])
    for child, (parent, percents) in links.items():
        for state, percent in zip((1, 0), percents, strict=True):
            net.cpt(child)[{parent: state}] = [1 - percent / 100, percent / 100]
    return net


def agrees_with_network(random, parents, independence):
    prior = random.randint(1, 60)
    links = {child: (parent, random.sample(range(5, 96), 2)) for child, parent in parents.items()}
    lines = [f"P(A) = {prior}%", *independence]
    lines += [line for child, link in links.items() for line in rates(child, *link)]
    target, *seen = random.sample(["A", *parents], random.randint(2, len(parents) + 1))
    evidence = {name: random.randint(0, 1) for name in seen}
    condition = " and ".join(name if state else f"not {name}" for name, state in evidence.items())
    expected = gum.getPosterior(network(prior, links), target=target, evs=evidence)[1]
    assert ends(lines, f"P({target} | {condition})") == near([expected, expected])


@pytest.mark.parametrize("symptoms", [2, 2, 3, 3, 4, 5, 6, 9])
def test_naive_bayes_is_pyagrum_s(symptoms, request):
    names = NAMES[1 : symptoms + 1]
    independence = [f"{', '.join(names)} are independent given {side}" for side in ("A", "not A")]
    agrees_with_network(Random(request.node.name), dict.fromkeys(names, "A"), independence)


@pytest.mark.parametrize("seed", range(8))
def test_a_markov_chain_is_pyagrum_s(seed):
    independence = [f"C is independent of A given {side}" for side in ("B", "not B")]
    agrees_with_network(Random(seed), {"B": "A", "C": "B"}, independence)


PERCENTS = [91, 97, 93, 99, 95, 92, 98, 94, 96, 90]
ALL_TEN = f"P({' and '.join(NAMES)})"


def test_ten_independent_events_with_a_diagnosis():
    percents = range(1, 11)
    lines = [*singles(percents), f"{', '.join(NAMES)} are independent"]
    result = check(given=lines, about=f"P({' or '.join(NAMES)})", claimed="55.0%")
    assert result.answer.value == 1 - prod(Fraction(100 - each, 100) for each in percents)
    assert result.fallacies[0] == "added-probabilities"


def test_ten_events_with_no_word_on_dependence_get_the_frechet_bounds():
    assert ends(singles(PERCENTS), ALL_TEN) == [Fraction(sum(PERCENTS) - 900, 100), Fraction(9, 10)]


def test_a_chain_of_ten():
    share = Fraction(3, 10)
    for _ in NAMES[1:]:
        share = share * Fraction(6, 10) + (1 - share) * Fraction(2, 10)
    assert ends(CHAIN, "P(J)") == [share, share]


def test_nine_independent_events_and_one_that_depends_on_them():
    lines = [*singles(PERCENTS[:9]), f"{', '.join(NAMES[:9])} are independent"]
    lines += rates("J", "A", (100, 0))
    assert ends(lines, ALL_TEN) == [prod(Fraction(each, 100) for each in PERCENTS[:9])] * 2


def test_one_independence_can_fix_the_chances_that_it_needs():
    lines = ["P(A) = 50%", "P(A and B) = 20%", "P(A and C) = 10%", "A, B and C are independent"]
    assert ends(lines, "P(B and C)") == [Fraction(2, 5) * Fraction(1, 5)] * 2


def test_independence_with_two_loose_chances_names_them():
    with pytest.raises(InputError, match=r"P\(B\) or P\(C\)"):
        ends(["P(A) = 50%", "A, B and C are independent"], "P(A and B)")


def test_a_range_is_an_answer_only_where_ranged_statements_make_it_one():
    ranged = ["P(A) = 20% to 40%", "P(B) = 50%"]
    assert check(given=ranged, about="P(A and B)").answer.given is None
    answer = check(given=[*ranged, "A and B are independent"], about="P(A and B)").answer
    assert answer.given == (Fraction(1, 10), Fraction(1, 5))
    # The middle of A's range is the least that it can be, and there nothing else is left of it.
    edge = ["P(A) = 40% to 60%", "P(A and B) = 50%", "P(C) = 50%"]
    assert check(given=edge, about="P(A and not B and C)").answer.given is None


@pytest.mark.parametrize(
    ("about", "percent"),
    [
        ("P(A ∩ B)", 15), ("P(A, B)", 15), ("P(both A and B)", 15), ("A & B", 15),
        ("P(A ∪ B)", 75), ("P(either A or B)", 75), ("P(A or B or both)", 75),
        ("P(neither A nor B)", 25), ("P((A or B)')", 25), ("P(¬A ∧ ¬B)", 25),
        ("P(A but not B)", 35), ("P(a and no b)", 35), ("P(A and B^c)", 35), ("P(not A and B)", 25),
        ("P(B given A)", 30), ("Pr[B | A]", 30), ("P(B | not A)", 50),
    ],
)  # fmt: skip
def test_each_way_to_write_an_event(about, percent):
    lines = ["P(A) = 50%", "P(B) = 40%", "P(A and B) = 15%"]
    assert ends(lines, about) == [Fraction(percent, 100)] * 2


@pytest.mark.parametrize(
    "names",
    [("both late", "either late"), ("no-show", "not -show"), ("over 1,000", "over 2,000")],
)
def test_a_name_is_not_taken_apart(names):
    first, second = names
    lines = [f"P({first}) = 10%", f"P({second}) = 30%"]
    assert ends(lines, f"P(({second}) | {first})") == [0, 1]
    assert first in check(given=lines, about=f"P({first})").to_dict()["claims"][0]["about"]


def test_independence_of_two_others_is_not_taken_as_mutual():
    lines = singles([50, 40, 30])
    with pytest.raises(InputError, match="two ways"):
        ends([*lines, "A is independent of B and C"], "P(B and C)")
    assert ends([*lines, "A is independent of (B and C)"], "P(B and C)") == [0, Fraction(3, 10)]
