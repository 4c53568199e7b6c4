"""Any statements: the chance that is asked for, and the ways in which it could be mistaken.

A linear program gives the answer, so no formula is needed. One is looked for only to show the sum.
A conditional such as P(ill | positive) is also viewed as a test, and so gets a test's recipes.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.errors import closest, no_answer, quoted, refusal
from ...core.judging.recipes import Recipe, View
from ...core.maths.formula import Terms, evaluate
from ...core.printing.lists import listed
from ...core.reading.key_reader import KeyReader
from ...core.solving.answer import Answer
from ...core.solving.problem import applicable
from ...core.solving.question import Question
from ..shared.bayes.rates import Rates
from ..shared.bayes.rule import Bayesian, Update
from . import KIND, neighbours
from .language import Probability, read_asked
from .opposites import look_opposite
from .questions import CHANCE, QUESTIONS, SUMS
from .recipes import OWN, RECIPES, STATED, SUBGROUP
from .stated import Stated
from .terms import RECIPE_TERMS, TERMS


class Statements(Stated, Bayesian):
    """Its one question is completed by the user, with the `Probability` as its argument."""

    kind, questions, recipes = KIND, QUESTIONS, RECIPES
    terms, recipe_terms = TERMS, RECIPE_TERMS
    borrowed_questions = ("hypothesis", "alternative")

    def __init__(self, keys: KeyReader) -> None:
        self.subjects, self.threshold = keys.name("subjects"), keys.setting("threshold")
        super().__init__(keys)

    def find(self, about: str | None) -> Question:
        if about is None:
            raise refusal(
                "is missing: which chance is asked for?", "add it, as in `about: P(A | B)`"
            )
        asked = read_asked(about)
        for name in asked.names() if self.is_read else ():
            if name.casefold() not in self.names:
                remedy = (
                    f"the events are {listed([*self.names.values()])}; if this is another, of "
                    f"unknown chance, add P({name}) = 0% to 100%"
                )
                opposites = [one for one in self.names.values() if look_opposite(one, name)]
                if opposites:
                    remedy = f"for the opposite of “{opposites[0]}”, write “not {opposites[0]}”"
                elif guess := closest(name, self.names.values()):
                    remedy = f"did you mean {quoted(guess)}?"
                raise refusal(f"no statement names {quoted(name)}", remedy)
        return CHANCE._replace(asked=str(asked), argument=asked)

    def steps_for(self, question: Question) -> int:
        """The solver's steps so far count too, since a second reading takes them again."""
        return 5_000 + 100 * len(self.everything) + self.knowledge.worlds.budget.spent // 4

    def answer(self, question: Question) -> Answer:
        event, given = question.argument
        if answer := self.knowledge.answer(self.event(event), self.event(given)):
            return answer
        cause = f"the statements rule out “{given}”, so nothing follows from it"
        raise no_answer(cause, "check for a chance of 0% or 100%", "about")

    def corners(self, question: Question) -> Sequence[Terms]:
        asked: Probability = question.argument
        terms = neighbours.terms_around(self, asked)
        # Bayes' rule is the plainer sum only if the rates were stated that way round.
        if asked.given and any(one.asked.given == asked.event for one in self.statements):
            terms.update(neighbours.bayes_terms(self, asked.event, asked.given))
        if not any(one.asked == (asked.event.negated(), asked.given) for one in self.statements):
            terms.pop("opposite", None)
        return [terms]

    def as_worked(self, question: Question) -> Question:
        (terms,), answer = self.corners(question), self.answer(question).value
        for formula in SUMS:
            with suppress(ZeroDivisionError):
                if terms.knows(formula) and evaluate(formula, terms) == answer:
                    return question._replace(formula=formula)
        return question

    def update(self, question: Question) -> Update | None:
        """The answer as a prior and a test's rates, so that other priors can be tried."""
        asked: Probability = question.argument
        if not asked.given or len(asked.event.parts) > 1:
            return None
        hypothesis = neighbours.hypothesis_of(asked)
        prior, hit, alarm = neighbours.as_a_test(self, asked)
        # Another prior makes sense only if the rates do not themselves depend on it.
        conditions = {self.event(one.asked.given) for one in self.statements}
        sides = {self.event(hypothesis), self.event(hypothesis.negated())}
        if hit and alarm and sides <= conditions:
            return Update(prior, Rates.of(hit, alarm).weight, hypothesis != asked.event)
        return None

    def views(self, question: Question) -> Iterator[View]:
        asked: Probability = question.argument
        if asked.given:
            yield from neighbours.views_as_a_test(self, asked)
        yield View(OWN, [neighbours.terms_around(self, asked)])
        yield from neighbours.views_of_subgroups(self, asked)
        for stated, chance, *_ in self.statements:
            if chance and stated != asked:
                corners = [Terms(stated=end) for end in chance.ends]
                yield View(STATED, corners, words={"stated": str(stated)})

    def recipes_for(self, question: Question, view: View) -> Sequence[Recipe]:
        """This kind's own for its own views, and otherwise a test's."""
        role = "alternative" if question.argument.event.is_a("not") else "hypothesis"
        return applicable(
            type(self), CHANCE.id if view.taken in (OWN, STATED, SUBGROUP) else role, view
        )

    def reads_as_match(self, question: Question) -> bool:
        event, given = question.argument
        return bool(given) and (event.is_a("not") or not self.known(event))


MODEL = Statements
