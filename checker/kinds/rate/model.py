"""An unknown rate, believed to follow a Beta distribution, before and after some trials.

A prior of Beta(8, 2) and 3 successes in 8 give a posterior of Beta(11, 7), whose mean is 61%.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial

from ...core.errors import quoted, refusal
from ...core.judging.recipes import Taken, View
from ...core.maths import beta
from ...core.maths.arithmetic import ONE, ZERO, Span, first_where, point
from ...core.maths.formula import Amount, Terms, evaluate
from ...core.reading.key_reader import KeyReader, words
from ...core.reading.values import read_probability
from ...core.solving.answer import UNKNOWN, Answer, AnswerInterval
from ...core.solving.problem import DEFAULT_LEVEL, Problem
from ...core.solving.question import Question
from . import KIND
from .beliefs import FLAT, Beta, read_beta
from .questions import QUESTIONS, THE_RATE, Tail, mean
from .recipes import RECIPES
from .terms import RECIPE_TERMS, TERMS

TINY = Fraction(1, 10**300)  # a tail below this is lost in a float
STEPS = 10**12  # the resolution of a search for a prior


class Rate(Problem):
    kind, questions, recipes = KIND, QUESTIONS, RECIPES
    terms, recipe_terms = TERMS, RECIPE_TERMS

    def __init__(self, keys: KeyReader) -> None:
        keys.require("successes", "trials")
        successes, trials = keys.count("successes"), keys.count("trials")
        if successes is not None and trials is not None and successes > trials:
            cause = f"{trials:,} trials cannot hold {successes:,} successes"
            keys.fail("trials", cause, "count the successes among the trials")
        self.successes, self.trials = successes or 0, trials or 0
        self.is_exact = keys.is_exact
        self.prior = keys.read("prior", read_beta)
        self.level = keys.setting("level") or DEFAULT_LEVEL
        self.threshold = keys.setting("threshold")
        self.outcome = keys.name("outcome")
        # A search takes a tenth of a second, and a report asks for the same one with each claim.
        self._prior_for_tail = cache(self._search_for_prior)

    def steps_for(self, question: Question) -> int:
        if isinstance(question.detail, Tail):
            return 70_000  # most of it is the search for the prior that a claim implies
        return super().steps_for(question)

    def find(self, about: str | None) -> Question:
        typed = words(about or "")
        for row in (row for row in self.questions if isinstance(row.detail, Tail)):
            for side in filter(typed.startswith, row.detail.words):
                written = typed.removeprefix(side).strip()
                if not (limit := read_probability(written)).is_point:
                    raise refusal(
                        f"{quoted(written)} is a range", "give one value, as in `above 50%`"
                    )
                return row._replace(asked=f"{row.detail.words[0]} {written}", argument=limit.low)
        return super().find(about)

    def posterior(self, prior: Beta) -> Beta:
        return Beta(prior.a + self.successes, prior.b + self.trials - self.successes)

    def value(self, question: Question, prior: Beta) -> Fraction:
        """The answer that the same trials give from any prior."""
        terms = self._terms(question, prior, self.successes, self.trials)
        return Fraction(evaluate(question.formula, terms))

    def _terms(self, question: Question, prior: Beta, successes: int, trials: int) -> Terms:
        terms = Terms(
            {"answer": question.formula},
            prior_successes=Amount(prior.a),
            prior_failures=Amount(prior.b),
            successes=Amount(successes),
            trials=Amount(trials),
        )
        if isinstance(question.detail, Tail):
            belief = Beta(prior.a + successes, prior.b + trials - successes)
            terms["tail"] = self._tail(belief, question.argument, question.detail.is_above)
        return terms

    @staticmethod
    def _tail(belief: Beta, limit: Fraction, is_above: bool) -> Fraction:
        a, b = belief.floats
        if is_above:  # the lower tail of the failure rate keeps its small digits
            a, b, limit = b, a, 1 - limit
        if limit in (0, 1):
            return limit
        if (below := beta.below(a, b, limit)) <= 0.5:
            return max(Fraction(below), TINY)
        return 1 - max(Fraction(beta.below(b, a, 1 - limit)), TINY)

    def credible_interval(self, prior: Beta) -> Span:
        """Equal tails, or just one where 0% or 100% is the likeliest rate of all."""
        belief, level = self.posterior(prior), float(self.level)
        reaches_zero = self.trials and not self.successes and belief.a <= 1
        reaches_one = self.trials and self.successes == self.trials and belief.b <= 1
        if not (reaches_zero or reaches_one):
            return Span(*map(Fraction, beta.interval(*belief.floats, level)))
        low, high = map(Fraction, beta.quantiles(*belief.floats, 1 - level))
        return Span(ZERO, high) if reaches_zero else Span(low, ONE)

    def _interval(self, prior: Beta) -> AnswerInterval:
        span = self.credible_interval(prior)
        return AnswerInterval(span, "from the posterior", is_shown_only=self.is_exact)

    def corners(self, question: Question) -> Sequence[Terms]:
        return (
            [self._terms(question, self.prior, self.successes, self.trials)] if self.prior else []
        )

    def answer(self, question: Question) -> Answer:
        value = super().answer(question).value
        if not self.prior or value is None:
            return UNKNOWN
        # A tail too small for a float is known only as a range.
        span = {TINY: Span(ZERO, TINY), 1 - TINY: Span(1 - TINY, ONE)}.get(value, point(value))
        # Only the rate itself has an interval. The other answers already allow for every rate.
        find = cache(partial(self._interval, self.prior)) if question.detail is THE_RATE else None
        return Answer(span, span, at_face_value=not span.is_point, find_interval=find)

    def views(self, question: Question) -> Iterator[View]:
        if not self.prior:
            return
        (terms,) = self.corners(question)
        with suppress(ZeroDivisionError):  # a question that has no answer before any trials
            terms["before"] = evaluate(question.formula, self._terms(question, self.prior, 0, 0))
        yield View(Taken.AS_GIVEN, [terms.changed(from_flat=self.value(question, FLAT))])

    def surprise(self, prior: Beta) -> tuple[float, float]:
        """The chance under the prior of so few successes, and of so many."""
        return beta.predictive_tails(*prior.floats, self.successes, self.trials)

    def effective_sample_size(self, prior: Beta) -> Fraction | None:
        """n × V1 ÷ V2: the posterior variance from a flat prior, over that from this one.

        None where that measures something other than what the prior adds: for a prior lighter
        than a flat one, or where it differs from n by more than the prior's whole weight.
        """
        size = self.trials * self.posterior(FLAT).variance / self.posterior(prior).variance
        weight = prior.a + prior.b
        return size if weight >= 2 and abs(size - self.trials) <= weight else None

    def prior_for(self, question: Question, value: Fraction) -> Fraction | None:
        """The mean that a prior of the same weight would need, to give this answer."""
        if not self.prior:
            return None
        weight = self.prior.a + self.prior.b
        if question.formula is mean:
            needed = (value * (weight + self.trials) - self.successes) / weight
            return needed if 0 < needed < 1 else None
        if not isinstance(question.detail, Tail):
            return None
        return self._prior_for_tail(question, value, weight)

    def _search_for_prior(
        self, question: Question, value: Fraction, weight: Fraction
    ) -> Fraction | None:
        """A tail has no formula to invert, so the prior is found by bisection."""
        side: Tail = question.detail

        def passed(step: int) -> bool:
            prior = Beta(weight * step / STEPS, weight - weight * step / STEPS)
            is_higher = self.value(question, prior) > value
            return is_higher == side.is_above

        step = first_where(passed, 1, STEPS)
        return Fraction(step, STEPS) if 1 < step < STEPS else None


MODEL = Rate
