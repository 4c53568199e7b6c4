"""A coincidence: how many picks there are, and from how many possibilities."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import comb

from ...core import limits
from ...core.maths.formula import Amount, Terms
from ...core.reading.key_reader import KeyReader
from ...core.reading.readers import read_amount
from ...core.reading.values import read_count
from ...core.solving.question import Question
from ..shared.opportunities import Repeatable
from . import KIND
from .questions import QUESTIONS
from .recipes import RECIPES
from .terms import RECIPE_TERMS, TERMS


def _read_possibilities(text: str) -> int | Amount:
    """A whole number, or a small average such as the 365.25 days of a year."""
    if not text.isdigit():
        amount = read_amount(text)
        value = amount.low.value
        is_average = amount.relation == "=" and 1 < value.denominator <= 10_000
        if is_average and value <= limits.FRACTIONAL_POSSIBILITIES:
            return Amount(value)
    return read_count(text, most=limits.POSSIBILITIES)


def terms_for(possibilities: int | Amount, picks: int) -> Terms:
    """The formulas' terms for any number of picks, since the report tries others too."""
    return Terms(
        possibilities=possibilities, one_value=Fraction(1, possibilities),
        picks=picks, others=picks - 1, pairs=comb(picks, 2),
    )  # fmt: skip


class Coincidence(Repeatable):
    """The picks are always independent, so `independent` speaks of the opportunities."""

    kind, questions, recipes = KIND, QUESTIONS, RECIPES
    terms, recipe_terms = TERMS, RECIPE_TERMS
    has_default_question = False

    def __init__(self, keys: KeyReader) -> None:
        keys.require("times")
        possibilities = keys.read("possibilities", _read_possibilities)
        picks = keys.read("times", partial(read_count, most=limits.POSSIBILITIES))
        for key, count in (("possibilities", possibilities), ("times", picks)):
            if count is not None and count < 2:
                keys.fail(key, "leaves no room for a coincidence", "give 2 or more")
        self.possibilities, self.picks = possibilities or 2, picks or 2
        self.read_opportunities(keys)
        self.occasions = keys.name("occasions") or "picks"
        if keys.flag("independent") is False and self.opportunities == 1:
            remedy = "for linked picks, give `probability`, `times` and `given_previous`"
            keys.fail("independent", "a coincidence is worked out for independent picks", remedy)

    def steps_for(self, question: Question) -> int:
        return 3_000 if self.possibilities <= 1_000 else 30_000

    def own_corners(self, question: Question) -> Sequence[Terms]:
        return [terms_for(self.possibilities, self.picks)]


MODEL = Coincidence
