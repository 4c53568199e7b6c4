"""Moodle XML. Each band of a question's mark scheme is one of a numerical question's answers.

What Moodle does with it, from `question/type/numerical` and `question/format/xml` in its source:
it takes the first answer that a response is within the tolerance of; a tolerance is absolute, and
includes its ends; `*` matches anything; and the first answer with full marks is the one that it
shows as right. It reads a response only up to the end of its first number, so 9/10 is 9, and 0.14%
is 0.14. If a question has no unit, it flags such a response as invalid, so none is given one.
"""

from collections.abc import Iterator, Sequence
from decimal import Context
from fractions import Fraction
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..core.judging.fallacies import FALLACIES
from ..core.maths.arithmetic import Span, point, to_decimal
from ..core.reading.scales import Scale
from ..core.reading.windows import NEARER
from ..files.quiz import Quiz, QuizQuestion
from ..report.blocks import Block, Paragraph
from ..report.html import Page
from .accepted import last_place, rounded
from .papers import INSTRUCTIONS, PRECISION, how_it_arises, worked_answer
from .posing import answer_as, paragraphs, posed
from .scheme import MarkScheme
from .wrong_answers import WrongAnswer

# Moodle compares floats, with a margin of 10^-14 that would swamp a narrower range.
NARROWEST, LARGEST = Fraction(1, 10**12), Fraction(10**100)
LONGEST_TITLE = 200  # so that the number survives in a name, which Moodle cuts at 255 characters
DIGITS = Context(prec=17)  # all that a float holds
NO_UNIT = "3"  # Moodle's code
NUMBER_ALONE = "Type the number alone, in decimals: no fraction, % sign or words."


class MoodleAnswer(NamedTuple):
    """One of Moodle's answers: the values that it catches, and what it says to them."""

    span: Span
    feedback: str
    is_right: bool = False


def _is_numerical(scheme: MarkScheme) -> bool:
    """Whether a single number is right, and Moodle can tell it from its neighbours."""
    if not scheme.accepted:
        return False
    low, high = scheme.accepted
    is_exact = low == high and low.denominator == 1
    return (is_exact or high - low > NARROWEST) and max(-low, high) < LARGEST


def _model_answer(scheme: MarkScheme) -> Fraction:
    """The answer to four figures, or the middle of the accepted range if there is no one value."""
    assert scheme.accepted
    solution = scheme.solution
    value = solution.answer.value if solution.answer.supported else None
    if value is None:
        value = (scheme.accepted.low + scheme.accepted.high) / 2
    short = value and max(rounded(value, last_place(value, 4, solution.scale)))
    return short if scheme.accepted.overlaps(point(short)) else value


def _feedback(wrong: WrongAnswer) -> str:
    fallacy = FALLACIES[wrong.lead.fallacies[0]]
    return f"That number matches {fallacy.name}. {how_it_arises(wrong)} {fallacy.remedy}"


def _marking_answers(scheme: MarkScheme) -> Iterator[MoodleAnswer]:
    """The answers that decide the mark, in the order in which Moodle is to try them."""
    model = _model_answer(scheme)
    if (band := scheme.band_of(model)) and band.is_right:
        yield MoodleAnswer(point(model), "Right.", is_right=True)
    for band in scheme.bare_bands:
        feedback = _feedback(band.mistake) if band.mistake else "Right."
        if band.is_proportion:
            feedback = f"Your number was read as a proportion. {feedback}"
        yield MoodleAnswer(band.span, feedback, band.is_right)


def _answers(scheme: MarkScheme) -> Iterator[MoodleAnswer]:
    scale = scheme.solution.scale
    # A gap between two risks has no sign, but one who writes a fall as -0.4 is right too.
    may_be_a_fall = scale is Scale.DIFFERENCE and scheme.solution.problem.direction() <= 0
    for answer in _marking_answers(scheme):
        yield answer
        if may_be_a_fall and answer.span.high:
            yield answer._replace(span=Span(-answer.span.high, -answer.span.low))
    # What is left earns nothing, and may as well be told which mistake it is near.
    for wrong in scheme.wrong_answers:
        ends = (
            max(rounded(end, last_place(end, 3, scale))) for end in scale.near(wrong.value, NEARER)
        )
        yield MoodleAnswer(Span(*sorted(ends)), _feedback(wrong))


def _written(value: Fraction) -> str:
    number = to_decimal(value, DIGITS)
    return f"{number:f}" if abs(number.adjusted()) < 20 else f"{number:e}"


def _text(parent: Element, tag: str, blocks: Sequence[Block]) -> None:
    """Users' text is escaped twice: once as HTML here, and once as XML when it is written."""
    SubElement(SubElement(parent, tag, format="html"), "text").text = str(Page().draw(blocks))


def _values(parent: Element, **values: str) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = value


def _answer(parent: Element, value: str, tolerance: str, is_right: bool, feedback: str) -> None:
    answer = SubElement(parent, "answer", fraction="100" if is_right else "0")
    _values(answer, text=value, tolerance=tolerance)
    _text(answer, "feedback", [Paragraph(feedback)])


def _numerical(element: Element, scheme: MarkScheme) -> None:
    factor = 100 if scheme.solution.scale.in_percent else 1
    for (low, high), feedback, is_right in _answers(scheme):
        if max(-low, high) < LARGEST:
            middle, tolerance = factor * (low + high) / 2, factor * (high - low) / 2
            _answer(element, _written(middle), _written(tolerance), is_right, feedback)
    _answer(element, "*", "0", False, "That is not the answer, and no known mistake gives it.")
    _values(element, unitgradingtype="0", unitpenalty="0", showunits=NO_UNIT, unitsleft="0")


def _essay(element: Element, scheme: MarkScheme) -> None:
    _values(element, responseformat="plain", responserequired="1", responsefieldlines="5")
    known = (Paragraph(f"{wrong.shown}: {_feedback(wrong)}") for wrong in scheme.mistakes)
    _text(element, "graderinfo", [*worked_answer(scheme), *known])


def marked_by_hand(quiz: Quiz) -> list[str]:
    """The columns whose answer is not one number, which become essay questions."""
    schemes = {one.column: MarkScheme(one.solution, one.tolerance) for one in quiz.questions}
    return [column for column, scheme in schemes.items() if not _is_numerical(scheme)]


def _name(quiz: Quiz, number: int, question: QuizQuestion) -> str:
    """Moodle sorts a question bank by name, so Q02 must come before Q10 and before any word."""
    padded = f"Q{number:0{len(str(len(quiz.questions)))}}"
    own = "" if question.column == f"Q{number}" else f" {question.column}"
    return f"{quiz.title[:LONGEST_TITLE]}: {padded}{own}"


def moodle_xml(quiz: Quiz) -> str:
    root = Element("quiz")
    for number, question in enumerate(quiz.questions, 1):
        scheme = MarkScheme(question.solution, question.tolerance)
        is_numerical = _is_numerical(scheme)
        element = SubElement(root, "question", type="numerical" if is_numerical else "essay")
        _values(SubElement(element, "name"), text=_name(quiz, number, question))
        how = f"{PRECISION} {NUMBER_ALONE}" if is_numerical else INSTRUCTIONS
        notes = [Paragraph(f"Answer as {answer_as(question)}. {how}"), *paragraphs(quiz.note)]
        _text(element, "questiontext", [*posed(question), *notes])
        _text(element, "generalfeedback", worked_answer(scheme))
        _values(element, defaultgrade=_written(question.marks))
        if is_numerical:
            _numerical(element, scheme)
        else:
            _essay(element, scheme)
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode")
