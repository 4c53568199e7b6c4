"""What there is to say about one question, in plain words that every format shares."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from ..core.judging.findings import Finding, Solution
from ..core.judging.verdicts import Rule, Verdict
from ..core.maths.arithmetic import UNLIMITED, Span
from ..core.maths.formula import Worked, evaluate
from ..core.printing.equation import Equation, equation, in_words
from ..core.printing.numbers import without_limits
from ..core.reading.scales import Scale
from ..core.solving.problem import Problem
from ..core.solving.question import Question
from .blocks import Phrase
from .english import as_subject, statement
from .uncertainty import interval_sentence, unrounded_ends, with_interval
from .wording import Account, wording_of

MOST_EXTRA_DIGITS = 8
ANY_DEPENDENCE = (
    "Independence is not assumed, so the answer is the range that any dependence allows."
)
SAY_INDEPENDENT = (
    "Give the rate after the first as `given_previous`, or, if they are known to be independent, "
    "add `independent: yes` (--independent yes)."
)


def question_text(problem: Problem, question: Question) -> str:
    """The first of the question's wordings for which the problem has all the words."""
    words = wording_of(problem).words(problem, question)
    for wording in question.wordings:
        if all(part.partition("}")[0] in words for part in wording.split("{")[1:]):
            return wording.format_map(words) + words.get("ending", "")
    return question.title


def extra_digits(findings: Iterable[Finding]) -> int:
    """The digits past the usual that the answer needs, to be seen to agree or differ."""
    return max(map(_extra_digits, findings), default=0)


def _extra_digits(finding: Finding) -> int:
    claim, given, show = finding.claim, finding.answer.supported, finding.solution.scale.show
    if not claim or not given or not given.is_point or claim.relation == "between":
        return 0
    if finding.fails and claim.relation == "=" and not claim.side and not claim.near.touches(given):
        return 0
    agrees = claim.rounds.touches(given)
    for extra in range(MOST_EXTRA_DIGITS):
        shown = show(given.low, extra).value
        if shown is None or shown == given.low:
            return extra
        same_side = (shown - claim.value) * (given.low - claim.value) > 0
        seems_to_agree = claim.rounds.low <= shown <= claim.rounds.high
        if seems_to_agree if agrees and finding.verdict is Verdict.CORRECT else same_side:
            return extra
    return 0


def answer_phrase(solution: Solution, extra: int = 0) -> Phrase:
    problem = solution.problem
    return wording_of(problem).phrase(problem, solution, _usual_phrase(solution, extra))


def _open_phrase(solution: Solution, bounds: Span) -> Phrase:
    """A range that the inputs only confine. It may approach an end without reaching it."""
    (low, high), show, unreached = bounds, solution.scale.show, solution.answer.unreached
    if high >= UNLIMITED:
        if low <= 0:
            return Phrase("unknown")
        return Phrase(f"more than {show(low)}" if low in unreached else f"{show(low)} or more")
    top = f"just under {show(high)}" if high in unreached else show(high)
    if low <= -UNLIMITED:
        return Phrase(top, "anything up to")
    bottom = f"just over {show(low)}" if low in unreached else show(low)
    return Phrase(f"{bottom} to {top}", "anywhere from")


def _usual_phrase(solution: Solution, extra: int) -> Phrase:
    given, bounds, show = solution.answer.supported, solution.answer.bounds, solution.scale.show
    if given and bounds.is_point:
        return Phrase(solution.scale.show_span(given, extra))
    if solution.scale is Scale.PROBABILITY:
        given, bounds = given and without_limits(given), without_limits(bounds)
    if given is None:
        return _open_phrase(solution, bounds)
    number = solution.scale.show_span(given, extra)
    is_bound_already = (
        given.low == 0 < given.high or given.high >= UNLIMITED or show(given.high).value is None
    )
    if given == bounds or is_bound_already:
        return Phrase(number)
    lead, end = ("at most", given.high) if bounds.low < given.low else ("at least", given.low)
    if given.is_point:
        return Phrase(number, lead)
    return Phrase(show(end, extra), lead, f"the limit runs from {number} as the inputs vary")


def _worked(solution: Solution) -> tuple[Worked | None, bool]:
    """The question's formula at work on the inputs, and whether that is the whole answer."""
    corners = solution.problem.corners(solution.question)
    formula = solution.problem.as_worked(solution.question).formula
    for terms in (terms for terms in corners if terms.knows(formula)):
        with suppress(ZeroDivisionError):  # a chance given something impossible
            return evaluate(formula, terms.working()), len(corners) == 1
    return None, False


def _is_range(value: object) -> bool:
    return isinstance(value, Span) and not value.is_point


def _readings(solution: Solution) -> Iterator[str]:
    """Why the answer is not the one number that the inputs seem to give."""
    if solution.observed:
        yield "The answer is the one that was observed."
    values = (given.value for given in solution.inputs)
    if solution.answer.at_face_value and solution.answer.value is not None:
        yield (
            "A count of none does not show that a thing never happens. At face value the answer "
            f"is {solution.scale.show(solution.answer.value)}, but the range allows for "
            "up to three that a study of this size could have missed."
        )
    elif not solution.answer.given and solution.keys.has_bound:
        yield "An input is only a bound, so the answer is open."
        if edge := solution.answer.edge:
            yield f"At the edge that was stated, it is {solution.scale.show_span(edge)}."
    elif (
        solution.answer.supported
        and not solution.answer.supported.is_point
        and any(map(_is_range, values))
    ):
        yield "Some inputs are ranges, so the answer is the range that they give."


def _unused(solution: Solution, account: Account) -> Iterator[str]:
    idle = [*account.idle, *([] if account.crossing else ["threshold"])]
    for key in solution.keys.values:
        if key in idle or (key == "level" and not solution.answer.interval):
            yield f"“{key.replace('_', ' ')}” plays no part in this answer."


def is_unconfined(solution: Solution) -> bool:
    """Whether the inputs allow every value on the scale, so that their range says nothing."""
    answer, scale = solution.answer, solution.scale
    return not answer.supported and answer.low <= scale.least and answer.high >= scale.most


def open_answer(solution: Solution, account: Account, question: str) -> str | None:
    """Where a figure is missing or nothing confines the answer, a sentence that says so."""
    if not account.missing:
        return f"These figures do not fix {question}." if is_unconfined(solution) else None
    sentence = f"{as_subject(question)} cannot be found without knowing {account.missing}"
    if is_unconfined(solution):
        return f"{sentence}."
    return f"{sentence}: on these figures it could be {with_interval(solution, account.answer)}."


def _right_sum(solution: Solution, extra: int = 0) -> tuple[Equation | None, Worked | None]:
    """The sum that gives the whole answer, if one does; and the question's formula at work."""
    worked, is_whole = (None, False) if solution.observed else _worked(solution)
    value = solution.answer.value
    if not is_whole or solution.answer.at_face_value or value is None:
        return None, worked
    return equation(worked, value, solution.scale, extra), worked


def how_it_is_reached(solution: Solution) -> str:
    """For a student: the answer as a count or else in a sentence, and its sum."""
    if counted := wording_of(solution.problem).counted(solution.problem, solution):
        told, (right, _) = counted, _right_sum(solution)
    else:
        account = brief_account(solution)
        told, right = account.counted or account.better, account.right
    return f"{told} The sum: {right}." if right and right.sum else told


def brief_account(solution: Solution, extra: int = 0) -> Account:
    """The answer and its working, without the slow part: what other inputs would give."""
    problem = solution.problem
    asked, answer = question_text(problem, solution.question), answer_phrase(solution, extra)
    right, worked = _right_sum(solution, extra)
    usual = Account(
        question=asked,
        answer=answer,
        right=right,
        rule=in_words(worked) if worked and worked.sign else None,
        better=f"{statement(asked, with_interval(solution, answer))}.",
    )
    described = wording_of(problem).describe(problem, solution, usual)
    if unanswered := open_answer(solution, described, asked):
        return described._replace(better=f"{unanswered} {described.shown or ''}".strip())
    return described


def _account_of_verdict(solution: Solution) -> Account:
    """For a question that has no number, the kind says all that there is to say."""
    problem = solution.problem
    bare = Account(question_text(problem, solution.question), Phrase(""), None, None, "")
    return wording_of(problem).describe(problem, solution, bare)


def account(solution: Solution, extra: int = 0) -> Account:
    """`extra` is the number of digits past the usual to print the answer with."""
    if not solution.question.has_a_number:
        return _account_of_verdict(solution)
    problem, scale = solution.problem, solution.scale
    own = wording_of(problem).vary(problem, solution, brief_account(solution, extra))
    if solution.answer.at_face_value and solution.keys.has_empty_count:
        own = own._replace(variations=None)  # which would take the count of none at its word
    facts, notes = list(own.facts), list(own.notes)
    if independent := problem.if_independent(solution.question):
        facts.insert(0, f"Independence would give {scale.show_span(independent)}.")
    if interval := interval_sentence(solution):
        facts.append(interval)
    if not solution.answer.bounds.overlaps(solution.computed.bounds):
        allowed = scale.show_span(solution.computed.bounds)
        notes.append(f"The other inputs do not allow what was observed: they give {allowed}.")
    readings = [*own.readings, *_readings(solution)]
    return own._replace(
        facts=facts,
        notes=[*notes, *_unused(solution, own)],
        readings=readings,
        assumptions=[*own.assumptions, *readings],
    )


def _account_for(solution: Solution, findings: Sequence[Finding]) -> Account:
    """If a verdict allowed for rounding of the inputs, the sentence to use must do so too."""
    found = account(solution, extra_digits(findings))
    if not any(finding.rule is Rule.ROUNDING for finding in findings):
        return found
    what = "the chance" if solution.scale is Scale.PROBABILITY else solution.question.title
    could = f"could be {ends}" if (ends := unrounded_ends(solution)) else "may differ"
    caveat = f"; but the figures are rounded, so {what} {could}."
    return found._replace(better=found.better.removesuffix(".") + caveat)


def accounts(findings: Iterable[Finding]) -> list[tuple[Account, list[Finding]]]:
    """The findings gathered by question, with the account that they share."""
    groups: dict[Solution, list[Finding]] = {}
    for finding in findings:
        groups.setdefault(finding.solution, []).append(finding)
    return [(_account_for(solution, group), group) for solution, group in groups.items()]
