"""What a kind of problem gives the report, so that its answers can be put into words.

A kind's `wording.py` ends with `WORDING = Wording[ItsModel](words=..., ...)`. Only `words` is
required: with nothing else, a report has the question, the answer and the sum.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.judging.findings import Solution
from ..core.printing.equation import Equation, Expression
from ..core.reading.claims import Claim
from ..core.solving.problem import Problem
from ..core.solving.question import Question
from .blocks import Block, Grid, Phrase

Model = TypeVar("Model", bound=Problem)


class Account(NamedTuple):
    """Everything that a report can say about one question, in plain words.

    The first five fields are found in the same way for every kind, whose `describe` adds the rest.
    """

    question: str  # "the chance of…", to stand in mid-sentence
    answer: Phrase
    right: Equation | None
    rule: Expression | None  # the right sum in words
    better: str  # a sentence to paste in place of a wrong claim
    missing: str | None = None  # the figure that the answer waits for, to follow "knowing"
    shown: str | None = None  # what the inputs do show, where they cannot give the answer
    for_example: str | None = None  # the answer under inputs that nobody gave, to follow `shown`
    if_true: str | None = None  # what a true figure leaves out, to follow "True, "
    legend: str | None = None  # what the rule's words stand for
    counted: str | None = None
    facts: Sequence[str] = ()
    steps: Grid | None = None
    variations: Grid | None = None  # the answer under other inputs
    crossing: str | None = None
    assumptions: Sequence[str] = ()
    readings: Sequence[str] = ()  # those of the assumptions that even a short report must state
    notes: Sequence[str] = ()
    advice: Sequence[str] = ()  # which key would settle what is open
    idle: Sequence[str] = ()  # keys that, if they were given, play no part
    data: Mapping[str, object] = {}  # more fields for JSON
    blocks: Sequence[Block] = ()  # the kind's own report, on a question that has no number


class Subject(NamedTuple):
    """What a problem is about, in the ids that case files use. It leads to the nearest cases."""

    topic: str = ""
    field: str = ""


class Wording(NamedTuple, Generic[Model]):
    # The values for the braces in a question's `wordings`. An `ending` follows any of them.
    words: Callable[[Model, Question], Mapping[str, str]]
    # Adds the count, the assumptions and the kind's own sentence to an account.
    describe: Callable[[Model, Solution, Account], Account] = lambda _, __, account: account
    # What `describe` gives as `counted`, where that can be had sooner. Marking needs no more.
    counted: Callable[[Model, Solution], str | None] = lambda _, __: None
    # Adds what other inputs would give. It is apart because it is slow, and marking skips it.
    vary: Callable[[Model, Solution, Account], Account] = lambda _, __, account: account
    # Rewords the answer, as "0.5 (half the risk)".
    phrase: Callable[[Model, Solution, Phrase], Phrase] = lambda _, __, usual: usual
    # Which input would make a failing claim right, as a sentence.
    implies: Callable[[Model, Solution, Claim], str | None] = lambda _, __, ___: None
    subject: Callable[[Model, Question], Subject] = lambda _, __: Subject()


def wording_of(problem: Model) -> Wording[Model]:
    """The `wording.py` beside the model. It loads on use, since start-up is most of a run."""
    return _wording_beside(type(problem).__module__)


@cache
def _wording_beside(model: str) -> Wording[Any]:
    wording: Wording[Any] = import_module(f"{model.rpartition('.')[0]}.wording").WORDING
    return wording
