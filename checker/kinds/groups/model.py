"""The risk in one group against the risk in another, over one comparison or several strata.

With a baseline of 4 in 1,000 and a risk of 3 in 1,000, the risk ratio is 0.75 and the gap is 1 in
1,000. `comparison.py` works out one such pair. Here their answers are put together, and a claim is
given the direction and the interval that its verdict needs.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from ...core.errors import no_answer, quoted, refusal
from ...core.judging.fallacies import POOLED_GROUPS
from ...core.judging.recipes import Change, Taken, View
from ...core.maths.arithmetic import UNLIMITED, ZERO, Span, hull
from ...core.maths.formula import Amount, Terms, evaluate, parameters
from ...core.reading.claims import Claim
from ...core.reading.key_reader import KeyReader, words
from ...core.reading.scales import Scale
from ...core.solving.answer import Answer, AnswerInterval
from ...core.solving.problem import DEFAULT_LEVEL, Problem
from ...core.solving.question import Question
from . import KIND, NAMES, SHARES, questions
from .comparison import Comparison, from_gap
from .intervals import NEWCOMBE, Method
from .questions import working_of
from .reading import check_shares, compare, read_figures, read_strata
from .recipes import AS_RISK, HAZARD_AS_RISK, ODDS_GIVEN, POOLED, RECIPES
from .routes import TERM_OF
from .terms import RECIPE_TERMS, TERMS

# Words that name a change without saying whether it is absolute or relative.
EITHER_SORT = {
    "risk reduction": ("absolute risk reduction", "relative risk reduction"),
    "risk increase": ("absolute risk increase", "relative increase"),
}


class Groups(Problem):
    kind, questions, recipes = KIND, questions.QUESTIONS, RECIPES
    terms, recipe_terms = TERMS, RECIPE_TERMS

    def __init__(self, keys: KeyReader) -> None:
        self.figures = read_figures(keys)
        self.strata, self.pooled = read_strata(keys) if "strata" in keys else ({}, None)
        self.comparisons = list(self.strata.values())
        # One share without the other says nothing of the risks, so it is set aside.
        self.lone_share: dict[str, Span] = {}
        self.missing_share: str | None = None
        if len(shares := keys.among(SHARES)) == 1:
            (self.missing_share,) = set(SHARES) - set(shares)
            if share := self.figures.pop(TERM_OF[shares[0]], None):
                self.lone_share = {TERM_OF[shares[0]]: share}
        else:
            check_shares(keys, self.figures)
        self.has_lone_share_only = bool(self.missing_share) and not self.figures
        if self.has_lone_share_only:
            self.figures["ratio"] = Span(ZERO, UNLIMITED)
        self.level = keys.setting("level") or DEFAULT_LEVEL
        self.names = {key: name for key in NAMES if (name := keys.name(key))}
        if self.figures and not keys.faults:
            self.comparisons = [compare(keys, self.figures)]
            self.figures = dict(self.comparisons[0].figures)

    @classmethod
    def row_faults(cls) -> Iterator[str]:
        """An interval is that of one term, so the formula must be one of that term alone."""
        for question in cls.questions:
            working, named = working_of(question), set(parameters(question.formula))
            if working.is_of_gap and (
                named != {"risk", "baseline"} or working.interval != NEWCOMBE
            ):
                yield f'The question "{question.id}" must use risk, baseline and NEWCOMBE.'
            elif working.interval and not working.is_of_gap and named != {working.interval.term}:
                term = working.interval.term
                yield f'The question "{question.id}" has an interval for `{term}` alone.'

    @property
    def strata_and_pooled(self) -> dict[str, Comparison]:
        return self.strata | ({"All added up": self.pooled} if self.pooled else {})

    def corners(self, question: Question) -> Sequence[Terms]:
        if self.has_lone_share_only:
            return []
        return [terms for comparison in self.comparisons for terms in comparison.stated]

    def answer(self, question: Question) -> Answer:
        found = [comparison.answer(question) for comparison in self.comparisons]
        answers = [answer for answer in found if answer]
        if len(answers) < len(found):
            cause = f"a risk of 0% or 100% leaves {question.title} without a value"
            if working_of(question).is_of_gap:
                cause = "the two risks are equal, so no number is enough"
            raise no_answer(cause, "ask about the `risk difference`", "about")
        bounds = hull(end for answer in answers for end in answer.bounds)
        is_settled = all(answer.given for answer in answers) and not self.has_lone_share_only
        unreached = frozenset.intersection(*(answer.unreached for answer in answers))
        return Answer(
            bounds if is_settled else None, bounds, unreached, over_strata=len(answers) > 1
        )

    def find(self, about: str | None) -> Question:
        typed = words((about or "").replace("-", " "))
        if typed in EITHER_SORT:
            absolute, relative = EITHER_SORT[typed]
            cause = f"{quoted(about or '')} could be in points, or a share of the usual risk"
            raise refusal(cause, f"write `{absolute}` or `{relative}`")
        question = super().find(about)
        if (
            typed in working_of(question).names_of_benefit
            and self.comparisons
            and self.direction() > 0
        ):
            raise refusal(
                f"{quoted(about or '')} speaks of a benefit, but the group's risk is the higher",
                "write `number needed to harm`, or `number needed` if the outcome is a wanted one",
            )
        direction = working_of(question).directions.get(typed)
        return question._replace(direction=direction) if direction else question

    def read_claim(self, question: Question, text: str) -> Claim:
        """A claim takes the direction of the words that asked its question."""
        claim = super().read_claim(question, text)
        if claim.direction * question.direction < 0:
            said, asked = ("a rise", "a fall") if claim.direction > 0 else ("a fall", "a rise")
            cause = f"{quoted(text)} is {said}, but `about` speaks of {asked}"
            raise refusal(cause, "correct one of them, or write `about: risk difference`")
        quantity, working = claim.quantity, working_of(question)
        if working.is_of_gap:
            quantity = quantity._replace(direction=claim.direction or question.direction)
        elif _is_one_sided(question, claim):
            quantity = quantity._replace(stop=ZERO)
        return Claim(text, question.scale, quantity, working.is_rounded_up)

    def restated(self, question: Question, claim: Claim) -> tuple[Question, Claim] | None:
        """A gap has only a size, which settles neither its direction nor whether it is slight."""
        if not working_of(question).is_of_gap:
            return None
        if claim.is_no_effect:
            as_ratio = claim.quantity.mapped(1, 1)._replace(direction=0)
            return questions.RISK_RATIO, Claim(claim.text, Scale.RISK_RATIO, as_ratio)
        return (question._replace(argument=claim.direction), claim) if claim.direction else None

    def interval(
        self, question: Question, general: Callable[[Question], AnswerInterval | None]
    ) -> AnswerInterval | None:
        """By the row's own method where both risks were counted, and otherwise by `general`."""
        working = working_of(question)
        counted = working.interval and self._counted_interval(working.interval)
        if working.is_of_gap:
            gap = counted or general(questions.DIFFERENCE._replace(argument=1))
            return gap and self._interval_from_gap(question, gap)
        if not (counted and working.interval):
            return general(question)
        ends = ({working.interval.term: end} for end in counted.span)
        return counted._replace(span=hull(evaluate(question.formula, terms) for terms in ends))

    def _counted_interval(self, method: Method) -> AnswerInterval | None:
        """A term's interval over every stratum, if all of the risks were counted."""
        pairs = [one.tallies for one in self.comparisons if one.tallies]
        if len(pairs) < len(self.comparisons):
            return None
        span = hull(end for pair in pairs for end in method.span(*pair, self.level))
        name = method.name + (", over all the strata" if len(pairs) > 1 else "")
        if method.adds_a_half and any(part in (0, whole) for pair in pairs for part, whole in pair):
            name += ", with a half added to each cell since one is empty"
        return AnswerInterval(span, name)

    def _interval_from_gap(self, question: Question, gap: AnswerInterval) -> AnswerInterval | None:
        """A question's interval from that of the gap. A gap is shown with its sign."""
        if not (span := from_gap(question, gap.span)):
            return None
        is_size = question.scale is Scale.DIFFERENCE
        return AnswerInterval(
            span,
            gap.method,
            unreached=gap.unreached & {ZERO},
            change=gap.span,
            shown=hull((self.direction() or 1) * end for end in gap.span) if is_size else None,
        )

    def gap(self) -> Span:
        """The group's risk less the baseline, over every stratum."""
        return hull(end for comparison in self.comparisons for end in comparison.gap())

    def direction(self) -> int:
        gap = self.gap()
        return (gap.low >= ZERO) - (gap.high <= ZERO)

    def views(self, question: Question) -> Iterator[View]:
        """The figures as given, the strata pooled, and another ratio taken for the risk ratio."""
        answer = {"answer": question.formula}
        if self.pooled:
            corners = [terms.changed(answer) for terms in self.pooled.stated]
            yield View(POOLED, corners, changes=(Change(POOLED_GROUPS, "the strata pooled"),))
        for term, share in self.lone_share.items():
            yield View(Taken.AS_GIVEN, [Terms(None, **{term: end}) for end in share.ends])
        is_one_comparison = len(self.comparisons) == 1 and not self.has_lone_share_only
        for comparison in self.comparisons if is_one_comparison else ():
            stated = comparison.stated
            facts = frozenset([ODDS_GIVEN] if "odds_ratio" in self.figures else [])
            yield View(Taken.AS_GIVEN, stated, facts)
            for taken, other in ((AS_RISK, "odds_ratio"), (HAZARD_AS_RISK, "hazard_ratio")):
                if other in stated[0].names():
                    with suppress(ZeroDivisionError):  # the odds of a certainty
                        yield View(
                            taken, [_as_risk_ratio(one, other).changed(answer) for one in stated]
                        )


def _is_one_sided(question: Question, claim: Claim) -> bool:
    """Whether a bound excludes a change the other way, as "up to 30%" effective excludes harm."""
    is_change = question.scale in (Scale.CHANGE, Scale.REDUCTION)
    is_ceiling = "<" in claim.relation and claim.value > 0 and claim.figure.form != "spoken"
    names_a_side = bool(question.direction) or "up to" in claim.text.lower()
    return is_change and is_ceiling and names_a_side and claim.quantity.stop is None


def _as_risk_ratio(terms: Terms, other: str) -> Terms:
    """The inputs as they are to someone who takes another sort of ratio for the risk ratio."""
    mistaken = Terms({"risk": lambda baseline, ratio: baseline * ratio}, ratio=Amount(terms[other]))
    if "baseline" in terms.names():
        mistaken["baseline"] = terms["baseline"]
    return mistaken


MODEL = Groups
