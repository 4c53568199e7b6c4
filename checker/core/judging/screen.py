"""Working a problem's recipes without paying for exact arithmetic on all of them.

A problem has dozens of recipes, and fractions are slow. So each is first worked in floats, and
only those that come near a claim are worked exactly. Floats screen; they never decide.
"""

from collections.abc import Iterator, Sequence
from math import inf, isnan, nan

from ..maths.formula import LISTS, Term, Terms, evaluate
from ..reading.windows import Window
from ..solving.problem import Problem
from ..solving.question import Question
from .recipes import Match, Recipe, View

# Floats lose digits in 1 − x. They screen only terms that are at least this far from 0 and 1.
SAFE_IN_FLOATS = 1e-4
LARGEST_COUNT = 500  # a power or a binomial coefficient of more may lose its digits, or overflow
# Whatever they put within this of a claim is worked exactly.
SCREEN_MARGIN = 1e-7


def widened(window: Window) -> tuple[float, float]:
    """A window's ends, with room for the error of floats."""
    margin = SCREEN_MARGIN * (1 + abs(window.ceiling))
    return window.floor - margin, window.ceiling + margin


class _FloatTerms(Terms):
    """Terms that keep what they work out, since many recipes ask for the same ones."""

    __slots__ = ()

    def __missing__(self, name: str) -> Term:
        self[name] = term = evaluate(self.definitions[name], self)
        return term


def _floats(terms: Terms) -> Terms | None:
    """The same terms as floats, or None if any of them is not safe as one."""
    floats = _FloatTerms(terms.definitions)
    for name, term in terms.items():
        if (value := _as_float(term)) is None:
            return None
        floats[name] = value
    return floats


def _as_float(term: Term) -> Term:
    """A term or a list of them in floats, or None. A count stays whole, to be stepped through."""
    if isinstance(term, int):
        return term if term <= LARGEST_COUNT else None
    if isinstance(term, LISTS):
        parts = [_as_float(part) for part in term]
        return None if None in parts else parts
    top, bottom = term.as_integer_ratio()
    if top > bottom * 10**6:
        return None
    value = top / bottom
    if (value < SAFE_IN_FLOATS and top) or (abs(1 - value) < SAFE_IN_FLOATS and top != bottom):
        return None
    return value


# A recipe on a view, after the least and most that it may give there.
Reach = tuple[float, float, Recipe, View]


def _reaches(view: View, recipes: Sequence[Recipe]) -> list[Reach]:
    """Each recipe whose terms the view has. One that floats cannot work may give anything."""
    corners = [(_floats(terms), terms.names()) for terms in view.corners] if recipes else []
    reaches = []
    for recipe in recipes:
        needed, low, high = recipe.terms, inf, -inf
        for floats, names in corners:
            if not names.issuperset(needed):
                continue
            try:
                value = nan if floats is None or recipe.or_more else float(recipe.work(floats))
            except (ArithmeticError, ValueError):  # fractions will show whether it has a number
                value = nan
            if isnan(value):
                low, high = -inf, inf
            elif low > high:
                low = high = value
            else:
                low, high = min(low, value), max(high, value)
        if low <= high:
            reaches.append((low, high, recipe, view))
    return reaches


class RecipeScreen:
    """The recipes for one question of one problem."""

    def __init__(self, problem: Problem, question: Question) -> None:
        self.scale = question.scale
        self.reaches = [
            reach
            for view in problem.views(question)
            for reach in _reaches(view, problem.recipes_for(question, view))
        ]
        self.matches: dict[int, Match | None] = {}  # those worked exactly, by position

    def _exactly(self, at: int) -> Match | None:
        if at not in self.matches:
            _, _, recipe, view = self.reaches[at]
            self.matches[at] = match = recipe.run(view, self.scale)
            # Later claims are screened against the exact number.
            low, high = match.span.floats if match else (inf, inf)
            self.reaches[at] = low, high, recipe, view
        return self.matches[at]

    def everything(self) -> list[Match]:
        """What every recipe gives."""
        return list(filter(None, map(self._exactly, range(len(self.reaches)))))

    def within(self, window: Window) -> Iterator[Match]:
        """The recipes that may give a value in a window, each worked exactly."""
        floor, ceiling = widened(window)
        for at, (low, high, _, _) in enumerate(self.reaches):
            if low <= ceiling and floor <= high and (match := self._exactly(at)):
                yield match
