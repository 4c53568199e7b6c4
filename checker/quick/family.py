"""A family is the problems that have the same keys, and differ only in their figures and claim.

One example of the family is solved in full. That shows that its keys are sound, which question is
asked, and which recipes apply.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter

from ..core.errors import InputError
from ..core.judging.findings import Finding
from ..core.judging.recipes import Recipe
from ..core.maths.formula import Formula, Term, on_terms, parameters
from ..core.reading.keys import canonical
from ..core.solve import solve
from ..kinds.evidence import NAMES, TABLE
from ..kinds.evidence.columns import RatesOf, rates_of
from ..kinds.evidence.problem import Evidence
from ..kinds.shared.bayes.questions import is_posterior

# The figures that may vary, with the example's values.
FIGURES = {
    "prior": "20%", "sensitivity": "80%", "false_negative_rate": "20%",
    "false_positive_rate": "10%", "specificity": "90%", "accuracy": "80%",
    **dict(zip(TABLE, ("8", "1", "2", "9"), strict=True)),
}  # fmt: skip
# The other keys that a family may have. Any key in neither list leaves a problem to `solve`.
SETTINGS = ("about", "result", "exact", "statistic", "who", "format", *NAMES)


class Family:
    def __init__(
        self, figures: Mapping[str, str], claimed: str | None, example: Finding, rates: RatesOf
    ) -> None:
        """`figures` has the key of each figure by its name as typed, and `claimed` is as typed."""
        self.figures, self.claimed, self.example, self.rates = figures, claimed, example, rates
        problem, question = example.solution.problem, example.solution.question
        assert isinstance(problem, Evidence)
        self.formula, self.scale = question.formula, question.scale
        self.is_negative, self.degree = problem.items[0].negative, problem.degree(question) or 0
        self.is_exact = example.solution.keys.is_exact
        self.reads_as_match = problem.reads_as_match(question)
        (self.view,) = problem.views(question)
        (terms,) = self.view.corners
        self.given_terms, self.definitions = terms.keys(), terms.definitions
        recipes = problem.recipes_for(question, self.view)
        self.recipes = [recipe for recipe in recipes if terms.has_all(recipe.terms)]
        self._derived = list(map(on_terms, self.definitions.values()))
        self._names = [*terms, *self.definitions]
        self._sums = [(_worked(recipe), self._picker(recipe)) for recipe in self.recipes]

    def _picker(self, recipe: Recipe) -> Callable[[list[float]], Sequence[float]]:
        """What takes a recipe's arguments from a list in the order of `_names`."""
        positions = [self._names.index(name) for name in parameters(recipe.formula)]
        if len(positions) > 1:
            return itemgetter(*positions)
        # Given one position, itemgetter returns no list.
        return itemgetter(slice(positions[0], positions[0] + 1) if positions else slice(0))

    def terms_from(self, prior: Term, figures: Mapping[str, Term]) -> dict[str, Term]:
        """A problem's own terms, as floats or as fractions, from its other figures by key."""
        (hit,), alarm = self.rates(figures)
        certainty = type(hit)(0 if self.is_negative else 1)
        terms = {"prior": prior, "hit": hit, "alarm": alarm, "certainty": certainty}
        if TABLE[0] in figures:
            cells = TABLE[2:] if self.is_negative else TABLE[:2]
            terms["true_results"], terms["false_results"] = (figures[cell] for cell in cells)
        return terms

    def recipe_values(self, terms: Mapping[str, float]) -> list[float]:
        """The number that each recipe gives. Raises ArithmeticError if any gives none."""
        listed = list(terms.values())
        for derive in self._derived:
            listed.append(derive(terms))
        return [formula(*pick(listed)) for formula, pick in self._sums]

    @property
    def is_supported(self) -> bool:
        """Whether this route knows every term that the example has, and every sort of recipe."""
        own = self.terms_from(0.25, dict.fromkeys(self.figures.values(), 0.25))
        is_plain = not any(one.or_more or one.anywhere or one.leads for one in self.recipes)
        takes_the_three = parameters(self.formula) == ("prior", "hit", "alarm")
        needed = {name for one in self.definitions.values() for name in parameters(one)}
        knows_the_terms = list(own) == list(self.given_terms) and needed <= own.keys()
        return knows_the_terms and is_plain and takes_the_three


def _worked(recipe: Recipe) -> Formula:
    formula = recipe.formula
    return (lambda *terms: 1 - formula(*terms)) if recipe.mirrored else formula


def family_of(given: Mapping[str, object]) -> Family | None:
    """None unless the problem is one test, with a prior and both of its rates."""
    keys = tuple(given)
    settings = _settings_among(keys)
    if settings is None:
        return None
    values = tuple(map(given.__getitem__, settings))
    # Anything but text is left to `solve`: it may be a list, and True would be taken for 1.
    return _family(keys, values) if {str}.issuperset(map(type, values)) else None


@lru_cache(maxsize=64)
def _settings_among(keys: tuple[str, ...]) -> tuple[str, ...] | None:
    """Those of the keys, as they were typed, that are settings. None if any has no place here."""
    if not all(
        isinstance(key, str) and canonical(key) in (*FIGURES, *SETTINGS, "claimed") for key in keys
    ):
        return None
    return tuple(key for key in keys if canonical(key) in SETTINGS)


@lru_cache(maxsize=64)
def _family(keys: tuple[str, ...], values: tuple[str, ...]) -> Family | None:
    figures = {key: canonical(key) for key in keys if canonical(key) in FIGURES}
    claimed = [key for key in keys if canonical(key) == "claimed"]
    settings = dict(zip(_settings_among(keys) or (), values, strict=True))
    if "prior" not in figures.values() or len(claimed) > 1:
        return None
    try:
        (example,) = solve({**{key: FIGURES[name] for key, name in figures.items()}, **settings})
    except InputError:
        return None
    problem = example.solution.problem
    if (
        type(problem) is not Evidence
        or problem.ceiling
        or not is_posterior(example.solution.question)
    ):
        return None
    if not (rates := rates_of(problem.items[0], figures.values())):  # two keys give one rate
        return None
    family = Family(figures, claimed[0] if claimed else None, example, rates)
    return family if family.is_supported else None
