"""From keys to findings: the one way into the core.

`solve` picks the kind from the keys, has its model read them, finds the question that each claim
answers, and judges the claim against that answer. Every interface ends here.
"""

from collections.abc import Collection, Mapping, Sequence

from .errors import InputError, refusal
from .judging.findings import Finding, Solution
from .reading.key_reader import KeyReader
from .reading.keys import COMMON, FORMAT, KINDS, TOP_LEVEL, Kind
from .solving.answer import Answer
from .solving.asking import asked_in
from .solving.ends import Replacements
from .solving.problem import DEFAULT_LEVEL, Problem, model_of
from .solving.question import Question
from .solving.second_readings import SecondReader

# The remedy for a key that people often bring to the wrong kind.
INSTEAD = {
    "trials": "use `times`",
    "opportunities": "give the chance for one as `probability`, with no other figure",
}


def kind_of(keys: Collection[str]) -> Kind | None:
    """The kind that some keys mark. The first is the most general, and gives way to any other."""
    given = set(keys)
    for kind in reversed(KINDS.values()):
        if not given.isdisjoint(kind.marks):
            return kind
    return None


def _problem(keys: KeyReader) -> Problem:
    kind = kind_of(keys.values)
    if kind is None:
        remedy = "give, say, prior, sensitivity and false_positive_rate"
        keys.fail(None, "there are no inputs to work from", remedy)
        raise InputError(keys.faults)
    allowed = kind.keys + COMMON
    for key in [key for key in keys.values if key not in allowed]:
        mark = keys.among(kind.marks)[0]
        cause = f"has no place in a problem about {kind.title}, which `{mark}` makes this"
        keys.fail(key, cause, INSTEAD.get(key, "remove one of the two"))
    return model_of(kind).read(keys)


def _second_reader(problem: Problem, keys: KeyReader) -> SecondReader:
    """What reads the same keys again, with some of their figures replaced."""

    def resolve(question: Question, replacements: Replacements) -> Answer | None:
        try:
            if not replacements:
                return problem.answer(question)
            second = KeyReader(keys.values, TOP_LEVEL, replacements=replacements)
            second.is_exact = keys.is_exact
            reread = _problem(second)
            second.raise_faults()
            return reread.answer(question)
        except InputError:
            return None

    reader = SecondReader(keys.figures, resolve, problem, keys.is_exact)
    if reader.stated_intervals and problem.level != DEFAULT_LEVEL:
        raise refusal("cannot change an interval that an input came with", "remove it", "level")
    return reader


def _measured(keys: KeyReader, solutions: Sequence[Solution]) -> None:
    """Give `observed` to the question that it answers, whatever the order of the claims."""
    problem, text = solutions[0].problem, keys.text("observed") or ""
    if "about" in keys:
        named = problem.resolve(keys.text("about")).about
        fitting = [solution for solution in solutions if solution.about == named]
    elif len(solutions) == 1:
        fitting = list(solutions)
    else:
        fitting = [solution for solution in solutions if _allows(solution, text)]
        if len(fitting) != 1:
            fitting = [s for s in solutions if s.question is problem.questions[0]]
    if not fitting:
        remedy = "name the one that was measured with `about`, outside the list of claims"
        raise refusal("could answer any of several questions", remedy, "observed")
    measured = keys.read("observed", fitting[0].scale.read_input)
    keys.raise_faults()
    assert measured
    fitting[0].observe(measured)
    for solution in solutions:
        if solution.about == fitting[0].question.opposite:
            solution.observe(measured, is_of_opposite=True)


def _allows(solution: Solution, observed: str) -> bool:
    try:
        return solution.scale.read_input(observed).overlaps(solution.answer.bounds)
    except InputError:
        return False


def read_problem(given: Mapping[str, object]) -> tuple[Problem, KeyReader]:
    """The inputs alone. Any faults so far are in the reader."""
    keys = KeyReader(given, TOP_LEVEL)
    if (keys.count("format", 1) or FORMAT) > FORMAT:
        keys.fail("format", f"this checker reads up to format {FORMAT}", "upgrade the checker")
    keys.is_exact = bool(keys.flag("exact"))
    return _problem(keys), keys


def solve(given: Mapping[str, object]) -> tuple[Finding, ...]:
    """One finding for each claim. Raises `InputError`, with every fault, for unusable input."""
    problem, keys = read_problem(given)
    asked = asked_in(keys, problem)
    keys.refuse_bare_ones()
    keys.raise_faults()

    reader = _second_reader(problem, keys)
    solutions = {
        about: Solution(problem, question, keys, reader)
        for about, question in {one.question.about: one.question for one in asked}.items()
    }
    if "observed" in keys:
        _measured(keys, list(solutions.values()))
    return tuple(
        solutions[one.question.about].judge(one.claim, one.statistic, one.who) for one in asked
    )
