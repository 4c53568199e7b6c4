"""Two risks, from whichever of their figures were given.

Any two figures fix both risks (see `routes.py`). With one, the missing risk runs from 0% to 100%,
and the answer is the range that this gives. Most of the code finds the extremes of such a range.
They are not always at its corners: no risk can pass 100%, and a gap peaks in the middle.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product

from ...core.judging.recipes import unlimited_if_huge
from ...core.maths.arithmetic import ANYTHING, HALF, ONE, UNLIMITED, ZERO, Span, hull, point
from ...core.maths.formula import Amount, Terms, evaluate, power
from ...core.reading.inputs import Counted
from ...core.solving.answer import Answer, left_open, settled
from ...core.solving.question import Question
from .intervals import Tally
from .questions import working_of
from .routes import LARGEST_RATIO, RATIOS, definitions_for, route_for

UNCERTAIN = Span(Fraction(1, 10**30), 1 - Fraction(1, 10**30))  # any risk but 0% and 100%


class Comparison:
    """The figures by term. The two shares, `cases` and `population`, may stand in for a ratio."""

    def __init__(self, figures: Mapping[str, Span]) -> None:
        self.figures = figures
        has_shares = "cases" in figures and "ratio" not in figures
        self.repeated = _repeated(figures)
        known = frozenset(figures).union(["ratio"] if has_shares else []) - self.repeated
        self.route, self.missing = route_for(known)
        self.by_shares = has_shares and "ratio" in self.route
        # Figures beyond those that fix the risks. "cases" stands for both shares.
        self.spare = [name for name in RATIOS if name in figures and name not in self.route]
        self.spare += ["cases"] if "cases" in figures and not self.by_shares else []
        self.definitions = definitions_for(self.route, self.by_shares)
        # The figures that the answers are worked from, leaving out spare ones.
        used = (*self.route, *self.repeated, "cases", "population")
        self._spans = {name: span for name, span in figures.items() if name in used}

    def _corners(self, spans: Mapping[str, Span]) -> Iterator[Terms]:
        for ends in product(*[span.ends for span in spans.values()]):
            terms = Terms(self.definitions)
            terms.update(zip(spans, map(_as_term, spans, ends), strict=True))
            yield _past_zero(terms, spans) if self.route == ("baseline", "risk") else terms

    @cached_property
    def stated(self) -> list[Terms]:
        """At each corner of the figures as they were given."""
        return list(self._corners(self._spans))

    @cached_property
    def possible(self) -> list[Terms]:
        """At each extreme of what the figures allow, with both risks from 0% to 100%."""
        has_both_risks = self.route == ("baseline", "risk") and not self.missing
        return self.stated if has_both_risks else list(self._extremes())

    def _extremes(self) -> Iterator[Terms]:
        spans = {**self._spans, **({self.missing: ANYTHING} if self.missing else {})}
        side, effect = self.route
        if side == "ratio":
            yield from self._from_both_ratios()
            return
        for terms in self._corners(spans):
            if effect == "ratio":
                yield from self._within_certainty(terms, side, spans)
            elif effect == "risk":
                yield terms
            else:
                yield _at_the_limit(terms, side, effect)
                widest = _widest_gap(terms, side, effect)
                if spans[side].low < widest < spans[side].high:
                    yield terms.changed(None, **{side: widest})

    def _from_both_ratios(self) -> Iterator[Terms]:
        """A risk ratio lies between 1 and the odds ratio, which may cut corners off their spans."""
        ratios, odds = hull(terms["ratio"] for terms in self.stated), self.figures["odds_ratio"]
        for odds_ratio in _inside(odds, *ratios, ONE):
            widest_gap = (
                power(odds_ratio, HALF) if 1 / LARGEST_RATIO < odds_ratio < LARGEST_RATIO else ONE
            )
            for ratio in _inside(ratios, odds_ratio, ONE, widest_gap):
                terms = Terms(self.definitions, ratio=Amount(ratio), odds_ratio=Amount(odds_ratio))
                if ratio == odds_ratio == 1:
                    yield from (terms.changed(baseline=end) for end in ANYTHING)
                elif min(ONE, odds_ratio) <= ratio <= max(ONE, odds_ratio):
                    yield terms

    def _within_certainty(
        self, terms: Terms, side: str, spans: Mapping[str, Span]
    ) -> Iterator[Terms]:
        """A corner, or if it puts the other risk above 100%, the nearest points that do not."""
        ratio = terms["ratio"]
        factor = ratio if side == "baseline" else _inverse(ratio)
        if side == "risk" and not ratio:  # no risk at all is 0 times any baseline
            ends = () if spans[side].low else ANYTHING
            yield from (terms.changed(risk=ZERO, baseline=end) for end in ends)
        elif terms[side] * factor <= 1:
            yield _with_ratio(terms, ratio)
            return
        elif spans[side].low * factor <= 1:
            yield terms.changed(None, **{side: 1 / factor})
        reached = _inverse(terms[side]) if side == "baseline" else terms[side]
        if reached and "ratio" in spans and spans["ratio"].low <= reached <= spans["ratio"].high:
            yield _with_ratio(terms, reached)

    def _parts(self) -> Iterator["Comparison"]:
        """Where there are spare figures, the comparison that each one or two make by themselves."""
        names = [name for name in self.figures if name != "population"]
        for size in range(1, min(3, len(names))) if self.spare else ():
            for some in combinations(names, size):
                kept = (*some, "population") if "cases" in some else some
                part = Comparison({name: self.figures[name] for name in kept})
                if part.possible:
                    yield part

    def _narrowed(self, span_of: Callable[["Comparison"], Span | None]) -> Span | None:
        """A range, cut down by what the spare figures allow.

        There are only two risks to vary, so any extreme is set by at most two of the figures.
        """
        span = span_of(self)
        if not span or span.is_point:
            return span
        for other in filter(None, map(span_of, self._parts())):
            # Clamped, since a figure need only agree with the others to its rounding.
            span = hull(min(max(end, span.low), span.high) for end in other)
        return span

    def _gap(self) -> Span:
        return hull(terms["risk"] - terms["baseline"] for terms in self.possible)

    def gap(self) -> Span:
        """The group's risk less the baseline."""
        return self._narrowed(Comparison._gap) or self._gap()

    @property
    def tallies(self) -> tuple[Tally, Tally] | None:
        """The group's count and the baseline's, if both risks were counted."""
        risk, baseline = self.figures.get("risk"), self.figures.get("baseline")
        if isinstance(risk, Counted) and isinstance(baseline, Counted):
            return (risk.part, risk.whole), (baseline.part, baseline.whole)
        return None

    def _bounds(self, question: Question) -> Span | None:
        if working_of(question).is_of_gap:
            return from_gap(question, self.gap())
        return self._narrowed(lambda one: question.over(one.possible))

    def answer(self, question: Question) -> Answer | None:
        """None where there is no value, as for a ratio to a baseline of 0%."""
        if not (span := self._bounds(question)):
            return None
        span = hull(map(unlimited_if_huge, span))
        if not self.stated[0].knows(question.formula):
            return left_open(span)._replace(unreached=self._unreached(question, span))
        return settled(span)

    def _unreached(self, question: Question, bounds: Span) -> frozenset[Fraction]:
        """No effect, where only a missing risk of exactly 0% or 100% would give it."""
        no_effect = question.scale.no_effect
        if not self.missing or no_effect is None or no_effect not in bounds:
            return frozenset()
        inner = Comparison({**self.figures, self.missing: UNCERTAIN})
        is_reached = not inner.possible or no_effect in (inner._bounds(question) or bounds)
        return frozenset() if is_reached else frozenset([no_effect])


def from_gap(question: Question, gap: Span) -> Span | None:
    """The answers over a range of gaps between the risks, or None if there is no answer.

    Where the question has a direction as its `argument`, a gap the other way gives a negative one.
    """

    def at(size: Fraction) -> Fraction:
        try:
            return Fraction(evaluate(question.formula, {"risk": size, "baseline": ZERO}))
        except ZeroDivisionError:
            return UNLIMITED

    if not any(gap):
        return point(at(ZERO)) if at(ZERO) < UNLIMITED else None
    sizes = []  # of the rises and of the falls, each with its direction
    if gap.high > 0:
        sizes += [(1, end) for end in Span(max(ZERO, gap.low), gap.high).ends]
    if gap.low < 0:
        sizes += [(-1, -end) for end in Span(gap.low, min(ZERO, gap.high)).ends]
    values = [-at(size) if question.argument == -way else at(size) for way, size in sizes]
    return hull(values)


def on_baselines(
    effect: Mapping[str, Span], baselines: Iterable[Fraction]
) -> dict[Fraction, Comparison]:
    """The same effect on each of the baselines that it allows."""
    tried = {usual: Comparison({**effect, "baseline": point(usual)}) for usual in baselines}
    return {usual: one for usual, one in tried.items() if one.possible}


def _as_term(name: str, value: Fraction) -> Fraction:
    """A ratio is an `Amount`, so that it is not printed as a chance."""
    if name == "hazard_ratio":
        return Amount(min(value, LARGEST_RATIO))
    return Amount(value) if name in RATIOS else value


def _inverse(value: Fraction) -> Fraction:
    return 1 / value if value else UNLIMITED


def _repeated(figures: Mapping[str, Span]) -> set[str]:
    """A figure that only says again what the risk ratio says, and so fixes no risk."""
    ratio = figures.get("ratio")
    if not (ratio and ratio.is_point) or "baseline" in figures:
        return set()
    if "risk" in figures:
        return {"risk"} if not (ratio.high or figures["risk"].high) else set()
    # For any rare outcome the two ratios round to the same number.
    return {"odds_ratio"} if figures.get("odds_ratio") == ratio else set()


def _inside(span: Span, *values: Fraction) -> set[Fraction]:
    """The ends of a span, and those of the values that lie within it."""
    return {value for value in (*span, *values) if span.low <= value <= span.high}


def _with_ratio(terms: Terms, ratio: Fraction) -> Terms:
    """Equal risks have equal odds, even at 100%."""
    terms = terms.changed(ratio=Amount(ratio))
    return terms.changed(odds_ratio=Amount(1)) if ratio == 1 else terms


def _past_zero(terms: Terms, spans: Mapping[str, Span]) -> Terms:
    """Where a ratio's formula would divide by 0, though the ratio itself falls to 0."""
    if terms.get("baseline") == terms.get("risk") == 0 and spans["baseline"].high:
        return terms.changed(ratio=Amount(0), odds_ratio=Amount(0))
    if terms.get("baseline") == 1 and "risk" in spans and spans["risk"].low < 1:
        return terms.changed(odds_ratio=Amount(0))
    return terms


def _at_the_limit(terms: Terms, side: str, effect: str) -> Terms:
    """A hazard ratio's other figures are 0 ÷ 0 at either end, so they take their limits."""
    hazard = terms[effect]
    if effect == "hazard_ratio" and terms[side] == 0:
        return terms.changed(ratio=hazard, odds_ratio=hazard)
    if effect == "hazard_ratio" and terms[side] == 1:
        extreme = UNLIMITED if hazard > 1 else ZERO
        return terms.changed(odds_ratio=hazard if hazard == 1 else extreme)
    return terms


def _widest_gap(terms: Terms, side: str, effect: str) -> Fraction:
    """The value of one risk at which an odds or hazard ratio puts the other furthest from it."""
    ratio = terms[effect] if side == "baseline" else 1 / terms[effect]
    if ratio == 1 or not 1 / LARGEST_RATIO <= ratio <= LARGEST_RATIO:
        return HALF
    if effect == "odds_ratio":
        return Fraction(1 / (1 + power(ratio, HALF)))
    return Fraction(ONE - power(ratio, 1 / (1 - ratio)))
