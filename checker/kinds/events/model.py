"""Several events: their chances, and what is known of how they depend on one another.

Where they are independent, or each has its `given_previous`, a question's formula gives the answer.
Otherwise `dependence.py` gives its bounds.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil

from ...core.constraints.chains import Conflict, all_happen
from ...core.errors import quoted, refusal
from ...core.judging.recipes import MULTIPLYING, Recipe, Taken, View
from ...core.maths.arithmetic import ANYTHING, HALF, ONE, ZERO, Power, Span, point
from ...core.maths.formula import Amount, Terms, parameters
from ...core.printing.numbers import duration
from ...core.reading.chances import is_yearly
from ...core.reading.claims import Claim
from ...core.reading.inputs import Counted
from ...core.reading.key_reader import KeyReader
from ...core.reading.values import read_probability
from ...core.solving.answer import Answer, left_open, settled
from ...core.solving.question import Question
from ..shared import tails
from ..shared.how_many import HowMany, find_count, how_many, limits_of
from ..shared.opportunities import Repeatable
from . import KIND
from .dependence import Event, all_over_first, count_of_two, last_given_rest, links_of, one_tail
from .periods import YEAR, read_lengths
from .questions import ALL, ANY, QUESTIONS, Bounding, EventsShape
from .recipes import ALIKE, LINKED, PART_PERIOD, RECIPES, SEVERAL, UNEVEN, UNLIKE, UNLINKED
from .terms import RECIPE_TERMS, TERMS


def _read_chance(text: str) -> Span:
    """Here 5/36 and 18/37 are the chances of dice and wheels. Only "5 of 36" is a count."""
    span = read_probability(text)
    is_fraction = isinstance(span, Counted) and "/" in text and 0 < span.part < span.whole
    return point(span.low) if is_fraction else span


class Events(Repeatable):
    """A list of events, each tried some number of times."""

    kind, questions, recipes = KIND, QUESTIONS, RECIPES
    terms, recipe_terms = TERMS, RECIPE_TERMS
    lengths: Mapping[str, str] = {}  # of `per` and `over`, in words

    def __init__(self, keys: KeyReader) -> None:
        entries = [keys]
        if "events" in keys:
            entries = keys.items("events")
            for key in keys.among(("probability", "times", "given_previous")):
                keys.fail(key, "stands outside the list of events", "move it into an event")
        self.events = list(map(self.read_event, entries))
        # An event may go without a probability where the question has no need of it.
        unrated = [entry for entry in entries if "probability" not in entry]
        self.unrated = bool(unrated)
        # Whether each of those has a `given_previous` to use instead.
        self.linked = all("given_previous" in e and e is not entries[0] for e in unrated)
        self.read_opportunities(keys)
        self.observed = "observed" in keys
        self.outcome, self.occasions = keys.name("outcome"), keys.name("occasions")
        self.count = sum(event.times for event in self.events)  # of tries
        self.ranged = not all(event.probability.is_point for event in self.events)
        self.several_ranged = self.ranged and len(self.events) > 1
        self.conditional = any(event.given_previous for event in self.events)
        self.links = list(links_of(self.events, self.independent))
        # Whether the inputs leave it unsaid how some event depends on the earlier ones.
        self.dependence_open = not all(link.multiplies for link in self.links)
        if self.conditional and not keys.faults:
            self._refuse_conflicts(keys, entries)

    @classmethod
    def read(cls, keys: KeyReader) -> "Events":
        return Periods(keys) if "per" in keys or "over" in keys else cls(keys)

    def read_event(self, keys: KeyReader) -> Event:
        probability = keys.read("probability", _read_chance) or ANYTHING
        times, given_previous = keys.times(), keys.read("given_previous", _read_chance)
        return Event(probability, times, given_previous, keys.name("name"))

    def _refuse_conflicts(self, keys: KeyReader, entries: Sequence[KeyReader]) -> None:
        """Report a `given_previous` that the other inputs rule out."""
        if self.events[0].given_previous and self.events[0].times == 1:
            remedy = "move it, or add `times`"
            entries[0].fail("given_previous", "nothing comes before this event", remedy)
        elif self.independent and self.opportunities == 1:  # or it is said of the opportunities
            keys.fail("independent", "contradicts given_previous", "keep one of them")
        try:
            all_happen(self.links)
        except Conflict as conflict:
            # The first event may make two links, so they are counted from the end.
            entry = entries[conflict.position - (len(self.links) - len(entries))]
            entry.fail("given_previous", str(conflict), Conflict.REMEDY)

    def find(self, about: str | None) -> Question:
        counted = about and self.events and find_count(about, self.questions, self.count)
        return counted or super().find(about)

    def steps_for(self, question: Question) -> int:
        steps = 3_000 + 150 * len(self.events)
        if question.argument is not None:
            nearer_end = min(question.argument, self.count - question.argument)
            steps += 2 * tails.steps(self.rates(0), nearer_end)
        return steps

    def counted_among(self) -> int:
        return self.count

    def rates(self, side: int) -> list[Power]:
        """Each event's lowest (0) or highest (1) chance, with its number of times."""
        return [(event.probability[side], event.times) for event in self.events]

    def _terms(self, question: Question, factors: Sequence[tuple[Span, int]]) -> list[Terms]:
        """The terms with every chance at its lowest, and for ranges, at its highest too."""
        least, most = limits_of(question, self.count)
        counts = {"least": least, "most": most, "tries": self.count}
        corners = [
            [(span[side], times) for span, times in factors]
            for side in ((0,) if all(span.is_point for span, _ in factors) else (0, 1))
        ]
        if how_many(question) is HowMany.EXACTLY and len(factors) == 1:
            # Exactly k of n is likeliest at a chance of k/n, which may lie inside the range.
            (span, times), peak = factors[0], Fraction(least, self.count)
            corners += [[(peak, times)]] if span.low < peak < span.high else []
        return [
            Terms(
                {"answer": question.formula},
                events=events, first=events[0][0], last=events[-1][0], even=HALF, **counts,
            )
            for events in corners
        ]  # fmt: skip

    def independent_terms(self, question: Question) -> list[Terms]:
        return self._terms(question, [(event.probability, event.times) for event in self.events])

    def own_corners(self, question: Question) -> Sequence[Terms]:
        if question.detail is Bounding.SAME_FORMULA or not (
            self.conditional or self.dependence_open
        ):
            return self.independent_terms(question)
        is_a_product = question.detail in (HowMany.ALL, Bounding.ALL_OVER_FIRST)
        if is_a_product and not self.dependence_open:  # of each chance, given those before it
            return self._terms(question, [(link.chance, link.times) for link in self.links])
        return []

    def own_answer(self, question: Question) -> Answer:
        if question.detail is Bounding.LAST_GIVEN_REST:
            return last_given_rest(self.links)
        if question.detail is Bounding.ALL_OVER_FIRST:
            first = self.events[0].probability
            if self.unrated or not first.low or (self.ranged and self.conditional):
                return left_open(ANYTHING)
            return all_over_first(first, self.links, self.dependence_open)
        if (counted := how_many(question)) and (self.conditional or self.dependence_open):
            return self._dependent_count(counted, *limits_of(question, self.count))
        if self.own_corners(question):
            return super().own_answer(question)
        return left_open(Span(question.scale.least, question.scale.most))

    def degree(self, question: Question) -> int | None:
        has_a_formula = self.independent and not self.conditional and how_many(question)
        return self.count * self.opportunities if has_a_formula and not self.lengths else None

    def _dependent_count(self, counted: HowMany, least: int, most: int) -> Answer:
        """The chance of from `least` to `most` successes, where the tries are not independent."""
        if self.conditional and self.count == 2:
            return settled(count_of_two(self.events, least, most))
        if counted is HowMany.ALL:
            span = all_happen(self.links)
        elif counted is HowMany.EXACTLY:
            span = tails.exactly(self.rates(0), self.rates(1), least)
        else:
            span = one_tail(self.rates(0), self.rates(1), least, most)
        return left_open(span) if self.dependence_open else settled(span)

    def facts(self) -> set[str]:
        """What is true of the problem, among the things that a recipe may need."""
        facts = {ALIKE if len({event.probability for event in self.events}) == 1 else UNLIKE}
        facts.add(UNLINKED if self.independent and not self.conditional else LINKED)
        if any(event.probability != point(HALF) for event in self.events):
            facts.add(UNEVEN)
        return facts | {SEVERAL} if self.count > 1 else facts

    def _view(self, taken: Taken, question: Question) -> View:
        return View(taken, self.independent_terms(question), frozenset(self.facts()))

    def own_multiplied(self, question: Question) -> View | None:
        if how_many(question) is HowMany.EXACTLY and self.several_ranged:
            return None  # its least and most need not be at the ends of the ranges
        # A measured answer may show that independence fails, though it was stated.
        is_measured = self.observed and self.count > 1
        is_doubtful = self.dependence_open or self.conditional or is_measured
        rests_on_it = how_many(question) or question.detail is Bounding.LAST_GIVEN_REST
        if is_doubtful and rests_on_it and not self.unrated:
            return self._view(Taken.AS_INDEPENDENT, question)._replace(changes=(MULTIPLYING,))
        return None

    def own_views(self, question: Question) -> Iterator[View]:
        if multiplied := self.own_multiplied(question):
            yield from (self._view(Taken.UNCOMBINED, question), multiplied)
        elif (
            not self.unrated or question.detail is Bounding.ALL_OVER_FIRST
        ):  # which needs no chances
            yield self._view(Taken.AS_GIVEN, question)


class Periods(Events):
    """One event, whose tries are stretches of time."""

    def __init__(self, keys: KeyReader) -> None:
        per, self.over = read_lengths(keys)
        self.periods = self.over / per if per and self.over else ONE
        self.lengths = {"per": duration(per or ONE), "over": duration(self.over or ONE)}
        super().__init__(keys)
        self.dependence_open = self.periods != 1 and not self.independent

    def read_event(self, keys: KeyReader) -> Event:
        return super().read_event(keys)._replace(times=ceil(self.periods))

    def find(self, about: str | None) -> Question:
        question = super().find(about) if about else ANY
        if self.periods.denominator > 1 and how_many(question) not in (HowMany.ANY, HowMany.NONE):
            cause = f"{self.lengths['over']} is no whole number of periods of {self.lengths['per']}"
            raise refusal(cause, "ask about `any` or `none`")
        return question

    def read_claim(self, question: Question, text: str) -> Claim:
        if is_yearly(text) and self.over not in (None, YEAR):
            cause = f"{quoted(text)} is a chance for one year, but `over` is {self.lengths['over']}"
            raise refusal(cause, "give the chance for that time, or set `over: 1 year`")
        return super().read_claim(question, text)

    def independent_terms(self, question: Question) -> list[Terms]:
        corners = super().independent_terms(question)
        if self.periods.denominator == 1:
            return corners
        periods = Amount(self.periods)
        return [
            terms.changed(events=[(terms["first"], periods)], parts=Amount(1 / periods))
            for terms in corners
        ]

    def own_corners(self, question: Question) -> Sequence[Terms]:
        return (
            [] if self.dependence_open and how_many(question) else self.independent_terms(question)
        )

    def own_answer(self, question: Question) -> Answer:
        if self.periods < 1 and self.dependence_open:
            # The whole chance may fall inside the shorter time, or none of it.
            within = Span(ZERO, self.events[0].probability.high)
            return left_open(within if how_many(question) is HowMany.ANY else within.complement())
        return super().own_answer(question)

    def recipes_for(self, question: Question, view: View) -> Sequence[Recipe]:
        recipes = super().recipes_for(question, view)
        if self.periods.denominator == 1:
            return recipes
        # "All of them" and "exactly one of them" mean nothing unless the periods are whole.
        return [
            recipe
            for recipe in recipes
            if recipe.answers != ALL.id and "least" not in parameters(recipe.formula)
        ]

    def facts(self) -> set[str]:
        return super().facts() | {PART_PERIOD if self.periods < 1 else SEVERAL}


MODEL = Events
_HAS_WHAT_THE_NEEDS_ASK: type[EventsShape] = Events  # for mypy to check
