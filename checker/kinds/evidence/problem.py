"""`Evidence`: a prior and one or more items of evidence, and the answers that they give.

    prior: 1%
    evidence:
      - {sensitivity: 90%, false_positive_rate: 9%}
      - {likelihood_ratio: 4}
    independent: yes

The items' rates are combined into one pair, `joint`, on which the questions' formulas run. A rate
that is missing or ranged makes the answer a range. `model.py` says when a subclass takes over.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from ...core.errors import no_answer, quoted, refusal
from ...core.judging.recipes import Taken, View
from ...core.maths.arithmetic import ANYTHING, ZERO, Span, point
from ...core.maths.formula import Terms, parameters
from ...core.reading.key_reader import KeyReader, words
from ...core.reading.scales import Scale
from ...core.reading.values import read_probability
from ...core.solving.answer import UNKNOWN, Answer, AnswerInterval, left_open
from ...core.solving.intervals import jeffreys
from ...core.solving.problem import DEFAULT_LEVEL
from ...core.solving.question import Question
from ..shared.bayes.questions import (
    ALTERNATIVE,
    HYPOTHESIS,
    RATED,
    Cells,
    TestShape,
    cells_of,
    is_posterior,
)
from ..shared.bayes.rates import Factor, Rates, combine
from ..shared.bayes.rule import Bayesian, Update
from ..shared.bayes.views import BY_RESULT
from . import ITEM, KIND, NAMES, views
from .conflicts import names_innocence, refuse_misplaced_later_rates, refuse_opposite_names
from .p_values import fisher
from .questions import LIKELIHOOD_RATIO, QUESTIONS
from .rates import Item, read_item, steps
from .recipes import RECIPES
from .table import NOT_POSITIVE, POSITIVE, Subjects
from .terms import RECIPE_TERMS, TERMS


class Evidence(Bayesian):
    """A hypothesis with its prior, if one was given, and the evidence for it."""

    kind, questions, recipes = KIND, QUESTIONS, RECIPES
    terms, recipe_terms = TERMS, RECIPE_TERMS
    detail_type = Cells
    judges_its_inputs = False  # `agreement` has a model of its own
    rounding_note: str | None = None  # for the report, where figures were taken as rounded
    too_few = False  # whether the figures leave one of the two rates unknown
    cells: Mapping[int, int] = {}  # those of one study's 2×2 table that were given

    def __init__(self, keys: KeyReader) -> None:
        listed = keys.is_nested("evidence")
        self.prior_from_table = False  # whether the user wrote `prior: table`
        self.prior = self._read_prior(keys)
        for key in keys.among(ITEM) if listed else ():
            keys.fail(key, "stands outside the list of evidence", "move it into an item")
        entries = keys.items("evidence") if listed else [keys]
        self.items = self._read_items(keys, entries)
        self.is_fully_read = bool(entries) and len(self.items) == len(entries)
        self.independent, self.observed = bool(keys.flag("independent")), "observed" in keys
        self.population = keys.count("population", 1)
        self.level = keys.setting("level") or DEFAULT_LEVEL
        self.threshold = keys.setting("threshold")
        self.evidence_from = keys.choice("evidence_from")
        named = (key for key in keys.among(NAMES) if not (key == "evidence" and listed))
        self.names = {key: name for key in sorted(named) if (name := keys.name(key))}

        self.chain = list(steps(self.items, self.independent))
        # Whether the evidence is one item, once.
        self.single = not self.is_fully_read or len(self.items) == 1 == self.items[0].times
        # Whether some item's link to those before it is unknown, so that rates cannot multiply.
        self.dependence_open = not all(step.multiplies for step in self.chain)
        # Whether a sensitivity is missing. Taken as 100%, it gives the most that the answer can be.
        self.ceiling = any(step.test.ceiling for step in self.chain)
        self.tables = [step.test.table for step in self.chain if step.test.table]
        if self.single and self.tables:
            self.cells = dict(enumerate(self.tables[0]))
        is_part_of_table = self.cells and not self.tables  # which has no one prevalence
        if self.prior_from_table and not is_part_of_table:
            self._take_prior_from_table(keys)
        if self.is_fully_read:
            refuse_opposite_names(keys, entries, self.names, self.items)
            refuse_misplaced_later_rates(keys, entries, self.chain, self.independent)

    def _read_items(self, keys: KeyReader, entries: Sequence[KeyReader]) -> list[Item]:
        return [item for item in map(read_item, entries) if item]

    def _read_prior(self, keys: KeyReader) -> Span | None:
        return keys.read("prior", self._chance_or_table)

    def _chance_or_table(self, text: str) -> Span | None:
        self.prior_from_table = text.lower() == "table"
        return None if self.prior_from_table else read_probability(text)

    def _take_prior_from_table(self, keys: KeyReader) -> None:
        prevalences = {item.test.table.prevalence for item in self.items if item.test.table}
        if len(prevalences) == 1:
            self.prior = point(prevalences.pop())
        elif self.is_fully_read:
            remedy = "give the four counts, or the prior as a number"
            keys.fail("prior", "needs one 2×2 table", remedy)

    @property
    def rated(self) -> bool:
        """Whether every item has chances, and none is a bare ratio."""
        return all(
            test.rates.hit for item in self.items for test in (item.test, item.later) if test
        )

    @property
    def ranged_accuracy(self) -> bool:
        """Whether any item's two rates come from one `accuracy` that is a range."""
        all_rates = (step.test.rates for step in self.chain)
        return any(rates.linked and len(rates.weight.ends) > 1 for rates in all_rates)

    @cached_property
    def joint(self) -> Rates:
        """All the evidence together, with any missing sensitivity at 100%."""
        return views.joint_rates(self.chain)

    @property
    def allowed(self) -> Rates:
        """All the evidence together, with any missing sensitivity left open."""
        if not self.ceiling:
            return self.joint
        return combine([Factor(s.test.allowed, s.times, s.multiplies) for s in self.chain])

    def find(self, about: str | None) -> Question:
        """A question may also be named by the user's own name for the hypothesis or alternative."""
        typed = words(about or "")
        if typed and typed not in (question.id for question in self.questions):
            for question in (HYPOTHESIS, ALTERNATIVE):
                if typed == words(self.names.get(question.id, "")):
                    return question
        if ("guilt" in typed or "innocen" in typed) and names_innocence(self.names):
            cause = f"{quoted(typed)} could mean either side, given the names that they have"
            raise refusal(cause, "write `hypothesis` or `alternative`")
        question = super().find(about)
        if of_result_seen := self._of_result_seen(question):
            return of_result_seen
        if typed in question.synonyms and cells_of(question).by_result and len(typed) > 3:
            return question._replace(argument=typed)  # so that the reply uses the user's word
        return question

    def counted_among(self) -> int | None:
        return self.population

    def _of_result_seen(self, question: Question) -> Question | None:
        """A figure for the very result that was seen is the posterior, or its likelihood ratio."""
        cells = cells_of(question)
        results = {"negative" if item.negative else "positive" for item in self.items}
        if results == {cells.ratio_of}:
            return LIKELIHOOD_RATIO
        is_of_table = self.is_about_the_study(question) and not self.prior_from_table
        if results == {cells.posterior_after} and not is_of_table:
            return HYPOTHESIS if cells.posterior_after == "positive" else ALTERNATIVE
        return None

    def as_worked(self, question: Question) -> Question:
        if cells_of(question).is_p_value and self.combines_p_values:
            return question._replace(formula=fisher)
        return question

    @property
    def combines_p_values(self) -> bool:
        """Whether the evidence is several independent p-values, for Fisher's method."""
        are_p_values = all(item.test.is_p_value and not item.later for item in self.items)
        return are_p_values and self.independent and not self.single

    def corners(self, question: Question, rates: Rates | None = None) -> Sequence[Terms]:
        definitions = BY_RESULT[self.items[0].negative]
        # Most formulas need only the ratio of the two rates, which a bare likelihood ratio gives.
        in_proportion = RATED not in question.needs
        prior_span = self.prior_to_count(question) or ANYTHING
        priors = prior_span.ends if needs_prior(question) else (ZERO,)
        counts = {"population": self.population or 1, "studies": sum(s.times for s in self.chain)}
        return [
            Terms(definitions, prior=prior, hit=hit, alarm=alarm, **counts)
            for hit, alarm in (rates or self.joint).corners(in_proportion)
            for prior in priors
        ]

    def answer(self, question: Question) -> Answer:
        # Each formula rises or falls with each term, so its extremes lie at corners.
        worked = self.as_worked(question)
        bounds = worked.over(self.corners(question, self.allowed))
        if bounds is None and question.scale is Scale.RATIO:
            remedy = "give a false-positive rate above 0"
            raise no_answer("the likelihood ratio is infinite", remedy, "about")
        if bounds is None:
            raise no_answer(
                "the evidence cannot occur under these inputs, so nothing follows from it",
                "check for a rate or a prior of 0% or 100%",
            )
        if needs_prior(question) and not self.prior_to_count(question):
            return UNKNOWN if is_posterior(question) else left_open(bounds)
        if self.dependence_open or (self.ceiling and not cells_of(question).capped):
            return left_open(bounds)
        given = worked.over(self.corners(question)) if self.ceiling else bounds
        return Answer(given, bounds)

    def degree(self, question: Question) -> int | None:
        # A subclass finds the rates by subtracting or searching, so the limit does not hold there.
        if type(self) is not Evidence or self.dependence_open or not is_posterior(question):
            return None
        # One accuracy gives both rates, and one item's rates may serve in two steps.
        return 2 * max(item.times for item in self.items)

    def interval(
        self, question: Question, general: Callable[[Question], AnswerInterval | None]
    ) -> AnswerInterval | None:
        """A share of a study's own subjects is one count, however many cells it spans."""
        part, whole = self.cells_for(cells_of(question))
        is_of_study = self.is_about_the_study(question) or not needs_prior(question)
        if not (is_of_study and whole and whole <= self.cells.keys()):
            return general(question)
        counted, size = (sum(self.cells[cell] for cell in side) for side in (part, whole))
        if not size:
            return general(question)
        span = jeffreys(counted, size, self.level)
        return AnswerInterval(span, "a Jeffreys interval", is_shown_only=True)

    def cells_for(self, cells: Cells) -> tuple[frozenset[int], frozenset[int]]:
        """A question's part and whole, as cells of the table of positive and negative results."""
        # After a negative result, the evidence is the other column of the table.
        shift = 2 if self.items[0].negative and not cells.by_result else 0
        part, whole = ({(cell + shift) % 4 for cell in side} for side in (cells.part, cells.whole))
        return frozenset(part), frozenset(whole)

    def result_weighed_by(self, question: Question) -> Subjects:
        """Those with the result whose likelihood ratio is asked for."""
        named = cells_of(question).ratio_of
        is_negative = named == "negative" if named else self.items[0].negative
        return NOT_POSITIVE if is_negative else POSITIVE

    def is_about_the_study(self, question: Question) -> bool:
        """Whether the question is about a study's own subjects.

        With no prior, any figure of one table is. The chance for someone with a result is not,
        since a study may have recruited as many cases as it liked.
        """
        if not self.cells or self.prior_from_table:
            return self.prior_from_table and self.single
        return not (self.prior or is_posterior(question) or question.scale is Scale.COUNT)

    def awaits_prior(self, question: Question) -> bool:
        """Whether it asks for a person's chance, with nothing to go on but a study's own mix."""
        return False

    def update(self, question: Question) -> Update | None:
        if not is_posterior(question):
            return None
        weight = (self.allowed if self.dependence_open else self.joint).weight
        ceiling = self.ceiling and not self.dependence_open
        return Update(self.prior, weight, cells_of(question).posterior_of == "alternative", ceiling)

    def views(self, question: Question) -> Iterable[View]:
        found, prior = views.views(self), self.prior_to_count(question)
        if self.prior:
            return [*found, *self._views_of_the_study(question)]
        # An empty cell makes several figures 0% or 100% at once, so a match would show nothing.
        if not (prior and all(self.tables[0])):
            return found
        return (
            view._replace(corners=[terms.changed(prior=prior.low) for terms in view.corners])
            for view in found
        )

    def _views_of_the_study(self, question: Question) -> list[View]:
        """A predictive value as it was in a study, where the question is about other people."""
        part, whole = self.cells_for(cells_of(question))
        # A table's posterior has a recipe that shows its counts.
        is_covered = self.tables and is_posterior(question)
        if is_covered or self.prior_from_table or whole not in (POSITIVE, NOT_POSITIVE):
            return []
        share = self.share_in_study(part, whole)
        return [View(Taken.AS_GIVEN, [Terms(in_study=end) for end in share.ends])] if share else []

    def share_in_study(self, counted: Subjects, among: Subjects) -> Span | None:
        """A share of a study's own subjects, where the inputs describe a study."""
        share = self.tables[0].share(counted, among) if self.single and self.tables else None
        return None if share is None else point(share)

    def prior_to_count(self, question: Question) -> Span | None:
        """The prior, or for a question about a study's own subjects, their mix of cases."""
        if self.prior or not (self.tables and self.is_about_the_study(question)):
            return self.prior
        return point(self.tables[0].prevalence) if cells_of(question).whole else None

    def multiplied(self, question: Question) -> View | None:
        return views.multiplied_view(self)

    def similar(self, question: Question) -> Iterable[tuple[dict[str, str], dict[str, str]]]:
        from .similar import nearest_first

        hit, alarm, negative = self.joint.hit, self.joint.alarm, self.items[0].negative
        if not (is_posterior(question) and self.single and self.prior and hit and alarm):
            return ()
        rates = (1 - rate.high if negative else rate.high for rate in (hit, alarm))
        rest = {"about": question.id, "result": "negative" if negative else "positive"}
        return ((inputs, rest) for inputs in nearest_first(self.prior.low, *rates))

    def reads_as_match(self, question: Question) -> bool:
        is_match = not self.prior or any(item.test.match for item in self.items)
        side = cells_of(question).posterior_of
        return side == "alternative" or (side == "hypothesis" and is_match)


def needs_prior(question: Question) -> bool:
    return "prior" in parameters(question.formula)


_HAS_WHAT_THE_NEEDS_ASK: type[TestShape] = Evidence  # for mypy to check
