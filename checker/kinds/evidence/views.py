"""The evidence as someone may have taken it, for the recipes to run on.

Two tests with no word on independence give several views: their rates multiplied anyway, each test
alone, and the evidence with one left out. A match with an `error_rate` has one without the errors.
"""

from collections.abc import Iterator, Sequence
from typing import Protocol

from ...core import limits
from ...core.judging.recipes import MULTIPLYING, Taken, View
from ...core.maths.arithmetic import HALF, Span
from ...core.maths.formula import Amount, Formula
from ..shared.bayes import recipes
from ..shared.bayes.rates import Factor, Rates, combine
from ..shared.bayes.rule import Strength
from ..shared.bayes.views import known_view, view_of
from .rates import Item, Step, Test, multiplied_steps, steps

COMBINED_WORDS = {"hit": "combined rate among true cases", "alarm": "combined rate among the rest"}
# The user's word for the alarm rate, and how a report spells it.
ALARM_WORDS = {
    "false alarm rate": "false-alarm rate",
    **dict.fromkeys(("p", "p value"), "p-value"),
    **{
        word: word
        for word in ("match probability", "random match probability", "significance level")
    },
}
# The chance of the condition, to someone who takes the accuracy to hold for the result in hand.
IF_TRUSTED: dict[bool, Formula] = {
    False: lambda stated_accuracy: stated_accuracy,
    True: lambda stated_accuracy: 1 - stated_accuracy,
}


class Viewed(Protocol):
    """What the views need of a problem. `Evidence` says what each of these is."""

    prior: Span | None
    prior_from_table: bool
    population: int | None
    items: list[Item]
    chain: list[Step]
    single: bool
    independent: bool
    dependence_open: bool
    observed: bool

    @property
    def joint(self) -> Rates: ...

    @property
    def combines_p_values(self) -> bool: ...


def joint_rates(chain: Sequence[Step]) -> Rates:
    """The chances of all of these steps together."""
    return combine([Factor(step.test.rates, step.times, step.multiplies) for step in chain])


def rate_words(test: Test, negative: bool) -> dict[str, str]:
    """The two rates, in the user's own words where they gave any."""
    if negative and not test.match:
        return {"hit": "miss rate", "alarm": "specificity", "wrong": "right"}
    hit, alarm = test.words
    usual = "false-positive rate" if test.rates.alarm else "inverse ratio"
    return {"hit": hit or "hit rate", "alarm": ALARM_WORDS.get(alarm or "", usual)}


def _view(problem: Viewed, taken: str, rates: Rates, chain: Sequence[Step]) -> View:
    """These steps as one view, with the facts about them that a recipe may need."""
    item, test, times, _ = chain[0]
    alone, facts = len(chain) == 1 == times, set[str]()
    if not any(step.test.ceiling for step in chain):
        facts.add(recipes.HIT_GIVEN)
    if alone and not (test.match or test.is_p_value):
        facts.add(recipes.ONE_TEST)
    if alone and item.negative:
        facts.add(recipes.NEGATIVE)
    if problem.combines_p_values:
        facts.add(recipes.P_VALUES)
    words = rate_words(test, alone and item.negative) if alone or test.match else COMBINED_WORDS
    view = view_of(taken, problem.prior, rates, facts, words)
    for terms in view.corners:
        if problem.population:
            terms["population"] = Amount(problem.population)
        if alone and test.table and not problem.prior_from_table:
            terms["true_results"], terms["false_results"] = map(
                Amount, test.table.row(item.negative)
            )
    return view


def partial_view(item: Item, prior: Span | None, hit: Span | None, alarm: Span | None) -> View:
    """One test, of whose three figures only some are known."""
    facts = {recipes.NEGATIVE} if item.negative else set()
    return known_view(prior, hit, alarm, facts, rate_words(item.test, item.negative))


def with_accuracy(view: View, accuracy: Span, negative: bool) -> View:
    """The same view, with the overall accuracy that was stated."""
    corners = [
        terms.changed({"if_trusted": IF_TRUSTED[negative]}, stated_accuracy=end)
        for terms in view.corners
        for end in accuracy.ends
    ]
    return view._replace(corners=corners)


def _errorless(problem: Viewed) -> View:
    """The evidence as if the laboratory made no errors."""
    chain = []
    for step in problem.chain:
        hit, alarm = step.test.rates.hit, step.test.errorless
        test = step.test._replace(rates=Rates.of(hit, alarm)) if hit and alarm else step.test
        chain.append(step._replace(test=test))
    return _view(problem, recipes.ERRORLESS, joint_rates(chain), chain)


def multiplied_view(problem: Viewed) -> View | None:
    """What independence would give, where it is unstated or contradicted."""
    doubtful = problem.dependence_open or problem.observed or any(i.later for i in problem.items)
    if problem.single or not doubtful:
        return None
    chain = multiplied_steps(problem.items)
    return _view(problem, Taken.AS_INDEPENDENT, joint_rates(chain), chain)


def views(problem: Viewed) -> Iterator[View]:
    """Every view, starting with the evidence as it was given."""
    if not problem.dependence_open:
        yield _view(problem, Taken.AS_GIVEN, problem.joint, problem.chain)
        if any(step.test.errorless for step in problem.chain):
            yield _errorless(problem)
    if multiplied := multiplied_view(problem):
        yield multiplied
        if problem.dependence_open:
            yield multiplied._replace(taken=Taken.UNCOMBINED, changes=())
    distinct = [] if problem.single else list(dict.fromkeys(problem.items))
    for item in distinct if len(distinct) <= limits.ITEMS_TRIED else ():
        if problem.prior != (HALF, HALF):  # where there is no base rate to neglect
            alone = multiplied_steps([item._replace(times=1)])
            yield _view(problem, recipes.SINGLE, item.test.rates, alone)
        yield from _without(problem, item)


def _without(problem: Viewed, item: Item) -> Iterator[View]:
    """The evidence less one such item, and less all of its repeats."""
    at = problem.items.index(item)
    name = item.name or f"item {at + 1} of the evidence"
    options: list[tuple[list[Item], str]] = [([], name)] if len(problem.items) > 1 else []
    if item.times > 1:
        options.append(([item._replace(times=item.times - 1)], f"one repeat of {name}"))
    for kept, left_out in options:
        rest = [*problem.items[:at], *kept, *problem.items[at + 1 :]]
        chain = list(steps(rest, problem.independent))
        assumes_independence = not all(step.multiplies for step in chain)
        if assumes_independence:
            chain = multiplied_steps(rest)
        rates = joint_rates(chain)
        if not all(map(_are_in_proportion, rates.weight, problem.joint.weight)):
            view = _view(problem, recipes.PARTIAL, rates, chain)
            yield view._replace(
                words={"left_out": left_out}, changes=(MULTIPLYING,) if assumes_independence else ()
            )


def _are_in_proportion(one: Strength, other: Strength) -> bool:
    """Evidence that cannot occur at all is like no other."""
    return any(one) == any(other) and one.hit * other.alarm == other.hit * one.alarm
