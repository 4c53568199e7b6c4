"""Mistakes that any kind can make, and so need no row in its `recipes.py`.

One is the right answer to another of the kind's questions, such as the NPV given for the PPV. The
others are the right answer with its decimal point moved, and a likely thing called certain.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import log10

from ..maths.arithmetic import HALF, as_float, point
from ..maths.formula import Amount, Terms
from ..reading.claims import Claim
from ..reading.scales import Scale
from ..solving.answer import Answer
from ..solving.question import Question
from .fallacies import FALSE_CERTAINTY, SLIP, WRONG_QUANTITY
from .recipes import Match, Recipe, Taken, View

FURTHEST_SLIP = 4  # places
WIDEST_ROUNDING = 0.5  # no two digits round from further off than this share

MISPLACED = Recipe(
    id="decimal-slip",
    fallacies=(SLIP,),
    wording="the right digits, with the decimal point in the wrong place",
    formula=lambda answer, shift: answer * shift,
    questions=(),
    example={"prior": "2%", "sensitivity": "80%", "false_positive_rate": "7%", "claimed": "1.89%"},
)
OVERSTATED = Recipe(
    id="taken-as-certain",
    fallacies=(FALSE_CERTAINTY,),
    wording="a chance treated as a certainty",
    formula=lambda certainty: certainty,
    questions=(),
    example={
        "probability": "60%",
        "times": "6",
        "independent": "yes",
        "about": "any",
        "claimed": "100%",
    },
)
FOR_ANY_KIND = (MISPLACED, OVERSTATED)


def other_questions(
    questions: Sequence[Question], written: Sequence[Recipe], needs: tuple[str, ...] = ()
) -> Iterator[Recipe]:
    """For each question, its answer given to the others, unless a written recipe covers that."""
    looks = {question.id: _look(question.scale) for question in questions}
    for other in (question for question in questions if question.is_confusable):
        covered = {id for row in written if row.answers == other.id for id in row.questions}
        covered.add(other.id)
        asked = tuple(id for id in looks if looks[id] == looks[other.id] and id not in covered)
        if asked:
            id = f"{other.id.replace(' ', '-')}-instead"
            wording = f"{other.title}, which answers another question"
            yield Recipe(
                id=id,
                fallacies=(WRONG_QUANTITY,),
                wording=wording,
                formula=other.formula,
                questions=asked,
                needs=needs,
                strict=True,
                answers=other.id,
                is_general=True,
            )


def _look(scale: Scale) -> tuple[bool, bool]:
    """What tells how an answer is written: as a percentage, as a count, or else as a ratio."""
    return scale.in_percent, scale is Scale.COUNT


def last_resorts(claim: Claim, answer: Answer, has_match: bool) -> list[Match]:
    """The matches that come after all of a kind's own."""
    if claim.is_certainty:
        match = None if has_match else _overstated(claim, answer)
    else:
        match = _misplaced(claim, answer)
    return [match] if match else []


def _overstated(claim: Claim, answer: Answer) -> Match | None:
    """An unhedged certainty, where the answer only leans that way."""
    leans_that_way = answer.high >= HALF if claim.value else answer.low <= HALF
    if claim.hedged or answer.bounds == point(claim.value) or not leans_that_way:
        return None
    return OVERSTATED.run(View(Taken.AS_GIVEN, [Terms(certainty=claim.value)]), claim.scale)


def _misplaced(claim: Claim, answer: Answer) -> Match | None:
    """The answer times a power of ten. One digit is too little to go on, unless it is exact."""
    if not answer.value or claim.relation != "=":
        return None
    claimed, right = as_float(claim.value), as_float(answer.value)
    ratio = claimed / right if abs(right) > 1e-300 else as_float(claim.value / answer.value)
    places = round(log10(ratio)) if 1e-9 < ratio < 1e9 else 0
    if not 0 < abs(places) <= FURTHEST_SLIP or abs(ratio / 10**places - 1) >= WIDEST_ROUNDING:
        return None
    shift = Amount(Fraction(10) ** places)
    shifted = answer.value * shift
    has_its_digits = claim.figure.digits > 1 and claim.rounds.touches(point(shifted))
    if shifted != claim.value and not has_its_digits:
        return None
    term = answer.value if claim.scale.in_percent else Amount(answer.value)
    return MISPLACED.run(View(Taken.AS_GIVEN, [Terms(answer=term, shift=shift)]), claim.scale)
