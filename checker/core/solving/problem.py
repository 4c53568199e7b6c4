"""`Problem`, the class that each kind's model extends. It is all that the core calls on a kind.

A model reads its keys, and gives the terms of its formulas at each corner of any ranged inputs.
From those the core works out answers and runs recipes. `tests/data/toy/model.py` is the smallest
model that works.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from importlib import import_module
from typing import ClassVar

from ..errors import quoted, refusal, suggest
from ..judging.recipes import Match, Recipe, Taken, View
from ..judging.verdicts import Verdict
from ..maths.arithmetic import Span
from ..maths.formula import Terms
from ..reading.claims import Claim, read_claim
from ..reading.key_reader import KeyReader, words
from ..reading.keys import Kind
from .answer import UNKNOWN, Answer, AnswerInterval, settled
from .question import Question
from .rows import RowError, question_faults, recipe_faults

DEFAULT_LEVEL = Fraction(95, 100)


class Problem:
    """A set of inputs, which never changes once it is read.

    A model must give its kind, terms and rows, `__init__` and `corners`. The rest have defaults.
    """

    kind: ClassVar[Kind]
    # The name and meaning of each term that `corners` gives, which any formula may use.
    terms: ClassVar[Mapping[str, str]]
    # Those that only some `views` give. A recipe that names one applies only where it is given.
    recipe_terms: ClassVar[Mapping[str, str]] = {}
    questions: ClassVar[Sequence[Question]]  # the first is the default
    recipes: ClassVar[Sequence[Recipe]]  # among equally near matches, earlier ones lead
    detail_type: ClassVar[type | None] = None  # where every question's row must have a `detail`
    # Questions of another kind that borrowed recipes answer, and `recipes_for` maps onto.
    borrowed_questions: ClassVar[tuple[str, ...]] = ()
    has_default_question: ClassVar[bool] = True  # without one, `about` must be given
    threshold: Fraction | None = None  # the chance at which the user would act
    level: Fraction = DEFAULT_LEVEL  # of any interval

    def __init_subclass__(cls) -> None:
        """Refuse, on import, a row that names a term, question or fallacy that does not exist."""
        if "questions" not in vars(cls):
            return
        answered = [*(question.id for question in cls.questions), *cls.borrowed_questions]
        faults = [
            *question_faults(cls.questions, cls.terms, cls.detail_type),
            *recipe_faults(cls.recipes, {**cls.terms, **cls.recipe_terms}, answered),
            *cls.row_faults(),
        ]
        if faults:
            raise RowError("\n".join([f"In {cls.kind.package}:", *faults]))

    @classmethod
    def row_faults(cls) -> Iterable[str]:
        """What is wrong with any row, by rules that only this kind has."""
        return ()

    def __init__(self, keys: KeyReader) -> None:
        """Read the inputs. Faults gather in `keys`; nothing is worked out while any stand."""
        raise NotImplementedError

    @classmethod
    def read(cls, keys: KeyReader) -> "Problem":
        """A kind with several models chooses one here."""
        return cls(keys)

    def corners(self, question: Question) -> Sequence[Terms]:
        """The terms of the formulas, at each corner of any ranged inputs."""
        raise NotImplementedError

    def find(self, about: str | None) -> Question:
        """The question that a user's words name."""
        if about is None:
            return self.questions[0]
        typed = words(about.replace("-", " "))
        for question in self.questions:
            if typed == question.id or typed in question.synonyms:
                return question
        raise refusal(
            f"{quoted(about)} is not a question about {self.kind.title}",
            suggest(typed, (question.id for question in self.questions)),
        )

    def resolve(self, about: str | None) -> Question:
        """The question, or an error that says why it cannot be asked."""
        question = self.find(about)
        for need in question.needs:
            if not need.is_met(self):
                raise refusal(need.cause.format(about=question.about), need.remedy)
        return question

    def read_claim(self, question: Question, text: str) -> Claim:
        return read_claim(text, question.scale)

    def steps_for(self, question: Question) -> int:
        """Roughly how many microseconds a question takes, for the limit on a whole file."""
        return 2_000

    def counted_among(self) -> int | None:
        """The size of the group that a claim about a count is out of."""
        return None

    def as_worked(self, question: Question) -> Question:
        """The question with the formula that answers it for these inputs."""
        return question

    def answer(self, question: Question) -> Answer:
        """The answer with every input at face value."""
        span = question.over(self.corners(question))
        return settled(span) if span else UNKNOWN

    def degree(self, question: Question) -> int | None:
        """The most times that one figure is a factor of the answer, if `leeway.py` applies."""
        return None

    def verdict_on_inputs(self, question: Question) -> Verdict:
        """The answer to a question that has no number, such as whether the inputs agree."""
        raise NotImplementedError

    def interval(
        self, question: Question, general: Callable[[Question], AnswerInterval | None]
    ) -> AnswerInterval | None:
        """The answer's interval. `general` finds any question's from the inputs' own intervals."""
        return general(question)

    def views(self, question: Question) -> Iterable[View]:
        """The ways in which someone may have taken the inputs, for the recipes to run on."""
        return [View(Taken.AS_GIVEN, self.corners(question))]

    def recipes_for(self, question: Question, view: View) -> Sequence[Recipe]:
        return applicable(type(self), question.id, view)

    def multiplied(self, question: Question) -> View | None:
        """The inputs taken as independent, where that is unstated or contradicted."""
        return None

    def if_independent(self, question: Question) -> Span | None:
        """What the answer would be under an independence that was not stated."""
        view = self.multiplied(question)
        worked = self.as_worked(question)
        if view and all(terms.knows(worked.formula) for terms in view.corners):
            return worked.over(view.corners)
        return None

    def answered_by(self, match: Match) -> Question | None:
        """The other question to which a recipe's number is the right answer."""
        if match.view.taken is not Taken.AS_GIVEN or match.recipe.mirrored:
            return None
        return next((row for row in self.questions if row.id == match.recipe.answers), None)

    def prior_for(self, question: Question, value: Fraction) -> Fraction | None:
        """The prior under which the answer would be `value`."""
        return None

    def direction(self) -> int:
        """Whether a difference is a rise (1) or a fall (-1), where that is known."""
        return 0

    def restated(self, question: Question, claim: Claim) -> tuple[Question, Claim] | None:
        """The claim as one about another question, where this one's answer cannot settle it."""
        return None

    def similar(self, question: Question) -> Iterable[tuple[dict[str, str], dict[str, str]]]:
        """Problems like this one in round numbers, nearest first: those, and its other keys."""
        return ()

    def reads_as_match(self, question: Question) -> bool:
        """Whether a conditional turned round is here first of all the prosecutor's fallacy."""
        return False


# Rows never change, so each choice among them is made once.
_APPLICABLE: dict[object, list[Recipe]] = {}


def applicable(model: type[Problem], question: str, view: View) -> list[Recipe]:
    """A kind's recipes for one question, with the inputs taken in one way."""
    key = model, question, view.taken, view.facts
    if key not in _APPLICABLE:
        _APPLICABLE[key] = [
            recipe
            for recipe in model.recipes
            if question in recipe.questions
            and view.taken in recipe.views
            and view.facts.issuperset(recipe.needs)
        ]
    return _APPLICABLE[key]


def model_of(kind: Kind) -> type[Problem]:
    """The `MODEL` in a kind's `model.py`. It loads on use, since start-up is most of a run."""
    return _model_in(kind.package)


@cache
def _model_in(package: str) -> type[Problem]:
    model: type[Problem] = import_module(f"{package}.model").MODEL
    return model
