"""Refusing figures that cannot all hold.

Two figures fix the risks, and any others must agree with them, to their rounding. Risks of 10% and
20% allow a risk ratio of 2.0 beside them, and not one of 3.
"""

from ...core.judging.recipes import unlimited_if_huge
from ...core.maths.arithmetic import UNLIMITED, Span, hull
from ...core.printing.lists import listed
from ...core.reading.claims import read_claim
from ...core.reading.key_reader import KeyReader
from ...core.reading.scales import Scale
from ...core.reading.windows import NEARER
from .comparison import Comparison
from .questions import ODDS_RATIO, RISK_RATIO
from .routes import TERM_OF

KEY_OF = {term: key for key, term in TERM_OF.items()}


def _allowed(keys: KeyReader, comparison: Comparison, term: str) -> Span:
    """The ratios that would agree with a spare figure: risk ratios, but for an odds ratio."""
    figures = comparison.figures
    if term == "cases":
        shares = Comparison({name: figures[name] for name in ("cases", "population")})
        return _near(RISK_RATIO.over(shares.stated) or figures[term])
    rounds = read_claim(keys.text(KEY_OF[term]) or "", Scale.RISK_RATIO).lands
    allowed = hull((*_near(figures[term]), rounds.low, rounds.high))
    if term != "hazard_ratio":
        return allowed
    side = "baseline" if "baseline" in figures else "risk"
    hazards = hull(max(end, 1 / UNLIMITED) for end in allowed)  # never quite 0
    return RISK_RATIO.over(Comparison({side: figures[side], term: hazards}).possible) or allowed


def _near(ratios: Span) -> Span:
    return hull(end for ratio in ratios for end in Scale.RISK_RATIO.near(ratio, NEARER))


def refuse_disagreement(keys: KeyReader, comparison: Comparison) -> None:
    figures = comparison.figures
    used = [KEY_OF[term] for term in comparison.route if term in figures]
    sources = [*used, "the two shares"] if comparison.by_shares else used
    if not comparison.possible:
        others = listed([source for source in sources if source != used[-1]])
        cause = f"cannot hold beside {others}: one risk would be outside 0% to 100%"
        keys.fail(used[-1], cause, "check them")
        return
    for term in comparison.spare:
        key, question = KEY_OF[term], ODDS_RATIO if term == "odds_ratio" else RISK_RATIO
        if term == "hazard_ratio" and figures.keys().isdisjoint(("baseline", "risk")):
            cause = f"can be set against {listed(sources)} only if one of the two risks is given"
            keys.fail(key, cause, "add `baseline_risk`, or keep one of the ratios")
        elif not (implied := question.over(comparison.possible)):
            keys.fail(key, f"cannot be checked against {listed(sources)}", "remove one")
        elif not _allowed(keys, comparison, term).overlaps(implied):
            found = question.scale.show_span(hull(map(unlimited_if_huge, implied)))
            cause = f"contradicts {listed(sources)}, which make {question.title} {found}"
            keys.fail(key, cause, "keep two of them; an adjusted ratio need not agree")
