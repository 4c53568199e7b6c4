"""Wrong ways to choose among several hypotheses.

One hypothesis against the rest is a test, so most are a test's own recipes. Those with ids of
their own hold for any number of hypotheses; two hypotheses get all the others as well.
"""

from ...core.judging.fallacies import (
    ADDED_PROBABILITIES,
    BASE_RATE_NEGLECT,
    EVIDENCE_NEGLECT,
    PROSECUTORS_FALLACY,
    WRONG_QUANTITY,
)
from ...core.judging.recipes import Recipe
from ...core.maths.formula import total
from ..shared.bayes.recipes import FOR, borrowed
from .questions import evidence

TWO = "there are just two hypotheses"
MORE = "there are more than two"
ONE_RIVAL = "with one rival to the source of a match"


def _example(about: str, *rows: tuple[str, str, str]) -> dict[str, object]:
    listed = [dict(zip(("name", "prior", "likelihood"), row, strict=True)) for row in rows]
    return {"hypotheses": listed, "about": about}


FACTORY = _example("C", ("A", "60%", "2%"), ("B", "25%", "4%"), ("C", "15%", "9%"))
FORGERY = _example("forged", ("forged", "1%", "60%"), ("genuine", "99%", "4%"))
DOORS = _example("other", ("picked", "1/3", "1/2"), ("other", "1/3", "1"), ("opened", "1/3", "0"))
MATCH = _example(
    "suspect", ("suspect", "0.1%", "1"), ("brother", "0.1%", "0.4%"), ("stranger", "rest", "0.01%")
)

# A test's recipes that have an id of their own here, each with its example.
RENAMED = {
    "prior-only": ("own-prior", FACTORY),
    "hit-rate": ("own-likelihood", FACTORY),
    "joint": ("undivided", FACTORY),
    "evidence-only": ("total-evidence", FACTORY),
    "chance-of-alternative": ("chance-of-rivals", FACTORY),
    "transposed-complement": ("rival-transposed", FORGERY),
    "even-prior": ("even-priors", None),
}
# Worked for the rival and taken from 100%, these give a number that no recipe above gives.
LOPSIDED = ("subtracted-rates", "swapped-specificity", "probability-as-odds")


def _adapted(recipe: Recipe) -> Recipe:
    """A test's recipe as one of this kind. Unless it has an example here, it needs just two."""
    id, example = RENAMED.get(recipe.id, (recipe.id, None))
    needs = recipe.needs if example is FACTORY else (*recipe.needs, TWO)
    questions = recipe.questions if recipe.mirrored else FOR
    return recipe._replace(id=id, questions=questions, example=example, needs=needs)


RECIPES = (
    Recipe(
        id="rescaled-priors",
        fallacies=(EVIDENCE_NEGLECT,),
        wording="what was ruled out struck off, and the other priors merely rescaled",
        formula=lambda prior, surviving: prior / (prior + surviving),
        questions=FOR,
        example=DOORS,
        # Where the survivors explain the evidence equally well, rescaling is Bayes' rule.
        when=lambda prior, hit, alarm, surviving: (
            prior and hit and prior + surviving < 1 and surviving * hit != (1 - prior) * alarm
        ),
    ),
    Recipe(
        id="even-priors",
        fallacies=(BASE_RATE_NEGLECT,),
        wording="every hypothesis taken as equally likely at the start",
        formula=lambda hit, likelihoods: hit / likelihoods,
        questions=FOR,
        example=FACTORY,
        needs=(MORE,),
    ),
    Recipe(
        id="match-transposed",
        fallacies=(PROSECUTORS_FALLACY, BASE_RATE_NEGLECT),
        wording="the chance of a match under “{rival}” read as the chance of being wrong",
        formula=lambda by_chance: 1 - by_chance,
        questions=FOR,
        example=MATCH,
        views=(ONE_RIVAL,),
    ),
    Recipe(
        id="likelihoods-added",
        fallacies=(ADDED_PROBABILITIES,),
        wording="the likelihoods added, with no weight for the priors",
        formula=lambda each: total(each),
        questions=("evidence",),
        example={**FACTORY, "about": "evidence"},
    ),
    Recipe(
        id="likelihoods-averaged",
        fallacies=(BASE_RATE_NEGLECT,),
        wording="the likelihoods averaged, as if the hypotheses were equally likely",
        formula=lambda each, count: total(each) / count,
        questions=("evidence",),
        example={**FACTORY, "about": "evidence"},
    ),
    Recipe(
        id="no-evidence",
        fallacies=(WRONG_QUANTITY,),
        wording="the chance of not seeing the evidence",
        formula=evidence,
        questions=("evidence",),
        example={**FACTORY, "about": "evidence"},
        strict=True,
        mirrored=True,
    ),
    *(_adapted(one) for one in borrowed() if FOR[0] in one.questions or one.id in LOPSIDED),
)
