"""How the two risks, and every ratio of them, follow from any two of the figures.

A baseline of 30% and an odds ratio of 2, say, give a risk ratio of 1.54 and so a risk of 46%. The
pair of figures that the others are worked out from is a comparison's route.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from ...core import limits
from ...core.maths.formula import Formula, power

# fmt: off
# Each key's name in the formulas.
TERM_OF = {
    "baseline_risk": "baseline", "group_risk": "risk", "risk_ratio": "ratio",
    "odds_ratio": "odds_ratio", "hazard_ratio": "hazard_ratio",
    "share_of_cases": "cases", "share_of_population": "population",
}
# These hold unless a route has a definition of its own.
USUAL: dict[str, Formula] = {
    "risk": lambda baseline, ratio: baseline * ratio,
    "ratio": lambda risk, baseline: risk / baseline,
    "odds_ratio": lambda ratio, baseline, risk: ratio * (1 - baseline) / (1 - risk),
}
FROM_ODDS: dict[str, Formula] = {
    "ratio": lambda odds_ratio, baseline: odds_ratio / (1 - baseline + baseline * odds_ratio),
}
# For each pair of figures that fixes the two risks, how the others follow.
ROUTES: dict[tuple[str, str], dict[str, Formula]] = {
    ("baseline", "risk"): {
        "odds_ratio": lambda risk, baseline: (risk / (1 - risk)) / (baseline / (1 - baseline))},
    ("baseline", "ratio"): {},
    ("baseline", "odds_ratio"): FROM_ODDS,
    ("baseline", "hazard_ratio"): {
        "risk": lambda baseline, hazard_ratio: 1 - power(1 - baseline, hazard_ratio)},
    ("risk", "ratio"): {"baseline": lambda risk, ratio: risk / ratio},
    ("risk", "odds_ratio"): {
        **FROM_ODDS,
        "baseline": lambda risk, odds_ratio: risk / (risk + (1 - risk) * odds_ratio)},
    ("risk", "hazard_ratio"): {
        "baseline": lambda risk, hazard_ratio: 1 - power(1 - risk, 1 / hazard_ratio)},
    ("ratio", "odds_ratio"): {
        "baseline": lambda odds_ratio, ratio: (odds_ratio - ratio) / (ratio * (odds_ratio - 1))},
}
# The group's cases for its size, against everyone else's.
FROM_SHARES: dict[str, Formula] = {
    "ratio": lambda cases, population: (cases / population) / ((1 - cases) / (1 - population)),
}
# fmt: on
RATIOS = ("ratio", "odds_ratio", "hazard_ratio")
LARGEST_RATIO = Fraction(limits.HAZARD_RATIO)  # stands in for a hazard ratio with no upper end


@cache
def route_for(known: frozenset[str]) -> tuple[tuple[str, str], str | None]:
    """The route from these figures; and with too few, the risk that may have any value."""
    if route := next((pair for pair in ROUTES if known.issuperset(pair)), None):
        return route, None
    missing = "risk" if known == {"baseline"} else "baseline"
    return next(pair for pair in ROUTES if (known | {missing}).issuperset(pair)), missing


@cache
def definitions_for(route: tuple[str, str], by_shares: bool) -> Mapping[str, Formula]:
    """How each figure that is not given follows. With `by_shares`, they stand in for the ratio."""
    derived = {name: one for name, one in (USUAL | ROUTES[route]).items() if name not in route}
    return derived | FROM_SHARES if by_shares else derived
