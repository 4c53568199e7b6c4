"""Wrong ways to work from statements. A conditional gets a test's recipes as well."""

from collections.abc import Mapping

from ...core.judging.fallacies import (
    ADDED_PROBABILITIES,
    BASE_RATE_NEGLECT,
    CONJUNCTION_FALLACY,
    FALSE_INDEPENDENCE,
    WRONG_QUANTITY,
)
from ...core.judging.recipes import Recipe
from ...core.maths.formula import Formula, product, total
from ..shared.bayes.recipes import borrowed
from .questions import CHANCE

# Ways to hold the statements, beside those of a test.
OWN = "as statements"
SUBGROUP = "among only some of the cases"
STATED = "one statement alone"

ANY = (CHANCE.id,)
PAIR = ["P(A) = 50%", "P(B) = 40%"]
OVERLAP = [*PAIR, "P(A and B) = 15%"]
SHOPS = {
    "given": ["P(big) = 80%", "P(late | big) = 5%", "P(late | not big) = 30%"],
    "about": "P(late)",
}
POLICIES = [
    *OVERLAP,
    "P(C | A and not B) = 40%",
    "P(C | B and not A) = 60%",
    "P(C | A and B) = 80%",
]


def _own(
    id: str, fallacy: str, wording: str, formula: Formula, example: Mapping[str, object]
) -> Recipe:
    return Recipe(
        id=id,
        fallacies=(fallacy,),
        wording=wording,
        formula=formula,
        questions=ANY,
        example=example,
        views=(OWN,),
    )


OWN_RECIPES = (
    _own(
        "parts-multiplied",
        FALSE_INDEPENDENCE,
        "the chances multiplied as if independent",
        lambda all_of: product((chance, 1) for chance in all_of),
        {"given": PAIR, "about": "P(A and B)"},
    ),
    _own(
        "misses-multiplied",
        FALSE_INDEPENDENCE,
        "the chances of missing each one multiplied as if independent",
        lambda any_of: 1 - product((1 - chance, 1) for chance in any_of),
        {"given": PAIR, "about": "P(A or B)"},
    ),
    _own(
        "taken-as-independent",
        FALSE_INDEPENDENCE,
        "every event taken as independent of the others",
        lambda if_independent: if_independent,
        {"given": [*PAIR, "P(C) = 20%"], "about": "P((A and B) or C)"},
    ),
    _own(
        "overlap-ignored",
        ADDED_PROBABILITIES,
        "the chances added, with their overlap counted twice",
        lambda any_of: total(any_of),
        {"given": OVERLAP, "about": "P(A or B)"},
    ),
    _own(
        "overlap-ignored-for-none",
        ADDED_PROBABILITIES,
        "the chances added, with their overlap counted twice, and taken from 100%",
        lambda none_of: 1 - total(none_of),
        {"given": OVERLAP, "about": "P(not A and not B)"},
    ),
    _own(
        "overlap-ignored-for-one",
        ADDED_PROBABILITIES,
        "one chance taken from that of either, as if the two never happened together",
        lambda union, other: union - other,
        {"given": ["P(A) = 40%", "P(A or B) = 70%", "A and B are independent"], "about": "P(B)"},
    ),
    _own(
        "groups-overlap",
        ADDED_PROBABILITIES,
        "each group counted whole, though some are in more than one",
        lambda overlapping: total(share * chance for share, chance in overlapping),
        {"given": POLICIES, "about": "P(C)"},
    ),
    _own(
        "rates-added",
        ADDED_PROBABILITIES,
        "the groups' rates added, with no weight for their sizes",
        lambda rates: total(rates),
        SHOPS,
    ),
    _own(
        "rates-averaged",
        BASE_RATE_NEGLECT,
        "the groups' rates averaged, as if the groups were the same size",
        lambda rates, groups: total(rates) / groups,
        SHOPS,
    ),
    _own(
        "parts-averaged",
        CONJUNCTION_FALLACY,
        "the chances averaged, which puts the whole above its rarest part",
        lambda all_of, parts: total(all_of) / parts,
        {"given": ["P(A) = 70%", "P(B) = 20%"], "about": "P(A and B)"},
    ),
    _own(
        "above-its-known-part",
        CONJUNCTION_FALLACY,
        "the whole rated above one of its parts",
        lambda known_part: known_part,
        {"given": ["P(A) = 5%", "P(B) = 0% to 100%"], "about": "P(A and B)"},
    )._replace(or_more=True),
    _own(
        "both-for-given",
        WRONG_QUANTITY,
        "the chance of both, out of everyone",
        lambda both: both,
        {"given": ["P(A and B) = 45%", "P(B) = 75%"], "about": "P(A | B)"},
    )._replace(is_general=True),
    _own(
        "either-for-both",
        WRONG_QUANTITY,
        "the chance of one or the other",
        lambda either: either,
        {"given": OVERLAP, "about": "P(A and B)"},
    ),
    _own(
        "both-for-either",
        WRONG_QUANTITY,
        "the chance of both together",
        lambda overlap: overlap,
        {"given": OVERLAP, "about": "P(A or B)"},
    ),
    _own(
        "given-for-both",
        WRONG_QUANTITY,
        "the chance of one, given the other",
        lambda second_given_first: second_given_first,
        {"given": OVERLAP, "about": "P(A and B)"},
    ),
    _own(
        "condition-negated",
        WRONG_QUANTITY,
        "the chance in the other group taken from 100%, though the two need not add up to it",
        lambda in_the_rest: 1 - in_the_rest,
        {"given": ["P(A | B) = 30%"], "about": "P(A | not B)"},
    )._replace(strict=True),
    Recipe(
        id="subgroup-for-everyone",
        fallacies=(WRONG_QUANTITY,),
        wording="the share among only the cases with {group}, given as the share of everyone",
        formula=lambda both, condition: both / condition,
        questions=ANY,
        example={"given": OVERLAP, "about": "P(A)"},
        views=(SUBGROUP,),
        strict=True,
    ),
    _own(
        "the-opposite",
        WRONG_QUANTITY,
        "the chance of the opposite",
        lambda opposite: opposite,
        SHOPS,
    )._replace(strict=True, is_general=True),
    Recipe(
        id="statement-repeated",
        fallacies=(WRONG_QUANTITY,),
        wording="{stated} given as the answer",
        formula=lambda stated: stated,
        questions=ANY,
        example=SHOPS,
        views=(STATED,),
        strict=True,
        is_general=True,
    ),
)
RECIPES = (*(recipe._replace(example=None) for recipe in borrowed()), *OWN_RECIPES)
