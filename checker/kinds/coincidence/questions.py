"""What can be asked about some picks, each from the same equally likely possibilities."""

from ...core.maths.factorials import falling_share
from ...core.maths.formula import LONGEST_SUM, Term, exact, is_worked, like, power, product, unshown
from ...core.solving.question import Question


def all_alike(one_value: Term, picks: Term) -> Term:
    """The first pick can be anything. The others must match it."""
    return power(one_value, exact(picks) - 1)


def all_different(possibilities: Term, picks: Term) -> Term:
    """Each pick must avoid all those before it."""
    if not is_worked(picks) or exact(picks) > min(LONGEST_SUM, exact(possibilities)):
        return unshown(falling_share, possibilities, picks)
    size = exact(possibilities)  # a whole number, or an `Amount` such as 365.25
    free = (type(size)(size - taken) for taken in range(1, exact(picks)))
    return product((like(possibilities, count) / possibilities, 1) for count in free)


ALL_ALIKE = Question(
    id="all alike",
    title="the chance that all are alike",
    wordings=("the chance that {all} are alike, out of {possibilities} possibilities",),
    formula=all_alike,
    synonyms=("all", "all the same", "all match", "all same"),
)
ANY_TWO = Question(
    id="any two alike",
    title="the chance that some two are alike",
    wordings=(
        "the chance that any two of {picks} are alike, out of {possibilities} possibilities",
    ),
    formula=lambda possibilities, picks: 1 - all_different(possibilities, picks),
    synonyms=("any", "any two", "any two the same", "two alike", "collision"),
)
QUESTIONS = (ALL_ALIKE, ANY_TWO)
