"""What can be asked about draws without replacement: how many of those drawn are marked."""

from decimal import Decimal, localcontext
from fractions import Fraction
from math import comb

from ...core.maths.arithmetic import EXACT_BITS, ONE, rounding_context, to_fraction
from ...core.maths.formula import LONGEST_SUM, Term, exact, is_worked, like, product, unshown
from ...core.solving.question import Question
from ..shared.how_many import HowMany

DECIMALS = rounding_context([ONE])


def all_from(some: Term, population: Term, draws: Term) -> Term:
    """The chance that every draw comes from `some`. Each leaves one fewer, of one fewer."""
    if not (is_worked(some) and 0 < exact(draws) <= min(LONGEST_SUM, exact(some))):
        return unshown(hypergeometric, population, some, draws, draws, draws)
    steps = ((exact(some) - drawn, exact(population) - drawn) for drawn in range(exact(draws)))
    return product((like(some, left) / like(population, whole), 1) for left, whole in steps)


def between(population: Term, marked: Term, draws: Term, least: Term, most: Term) -> Term:
    """The share of all the possible draws that hold from `least` to `most` marked ones."""
    size, count, drawn = exact(population), exact(marked), exact(draws)
    if not is_worked(population) or drawn > 50 or comb(size, drawn) >= 10**12:
        return unshown(hypergeometric, population, marked, draws, least, most)
    counts = range(exact(least), exact(most) + 1)
    ways = sum(comb(count, hits) * comb(size - count, drawn - hits) for hits in counts)
    return like(population, ways) / like(population, comb(size, drawn))


def hypergeometric(population: int, marked: int, draws: int, least: int, most: int) -> Fraction:
    """The chance that from `least` to `most` of those drawn are marked, at any size.

    It needs no factorials. Each count's weight follows from the last one's, by a factor whose
    denominator multiplies the sums so far. So a short sum is exact, in whole numbers, and a long
    one is worked in decimals.
    """
    first, last = max(0, draws - (population - marked)), min(draws, marked)
    is_short = (last - first) * population.bit_length() <= EXACT_BITS // 20
    with localcontext(DECIMALS):
        weight: Term = 1 if is_short else Decimal(1)
        inside = outside = 0 * weight
        for hits in range(first, last + 1):
            if least <= hits <= most:
                inside += weight
            else:
                outside += weight
            weight *= (marked - hits) * (draws - hits)
            denominator = (hits + 1) * (population - marked - draws + hits + 1)
            inside, outside = inside * denominator, outside * denominator
        if is_short:
            return Fraction(inside, inside + outside)
        # Only the smaller side keeps all of its digits.
        smaller = to_fraction(min(inside, outside) / (inside + outside))
    return smaller if inside <= outside else 1 - smaller


def _so_many(id: str, how_many: HowMany) -> Question:
    wordings = ("the chance that {about} of {drawn} {are} {marked}",)
    title = f"the chance that {id} of those drawn are marked"
    return Question(
        id=id,
        title=title,
        wordings=wordings,
        formula=between,
        is_confusable=False,
        detail=how_many,
    )


ALL = Question(
    id="all",
    title="the chance that all those drawn are marked",
    wordings=(
        "the chance that {the_only_draw} is {marked}",
        "the chance that every one of {drawn} is {marked}",
    ),
    formula=lambda marked, population, draws: all_from(marked, population, draws),
    detail=HowMany.ALL,
)
QUESTIONS = (
    Question(
        id="any",
        title="the chance that at least one of those drawn is marked",
        wordings=(
            "the chance that {the_only_draw} is {marked}",
            "the chance that at least one of {drawn} is {marked}",
        ),
        formula=lambda unmarked, population, draws: 1 - all_from(unmarked, population, draws),
        synonyms=("at least one",),
        opposite="none",
        detail=HowMany.ANY,
    ),
    ALL,
    Question(
        id="none",
        title="the chance that none of those drawn is marked",
        wordings=("the chance that none of {drawn} is {marked}",),
        formula=lambda unmarked, population, draws: all_from(unmarked, population, draws),
        opposite="any",
        detail=HowMany.NONE,
    ),
    _so_many("at least K", HowMany.AT_LEAST),
    _so_many("at most K", HowMany.AT_MOST),
    _so_many("exactly K", HowMany.EXACTLY),
)
