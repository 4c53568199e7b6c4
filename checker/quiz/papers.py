"""The handout, and the key: one page of answers to mark from, and then the working."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from ..core.judging.fallacies import FALLACIES
from ..core.printing.lists import listed
from ..core.printing.numbers import plain
from ..files.quiz import Quiz, QuizQuestion
from ..report.account import account
from ..report.blocks import Block, Grid, Line, Paragraph, Section, Strong, paragraph, present
from ..report.english import capital
from ..report.html import document
from ..report.markdown import markdown
from ..report.opening import NOT_MIND_READING
from .posing import answer_as, paragraphs, posed
from .scheme import MarkScheme
from .wrong_answers import WrongAnswer

PRINT_STYLES = Path(__file__).with_name("papers.css")
# Every question is told the same, or the wording would give its answer away.
PRECISION = (
    "Give at least two significant figures. Close to 100%, give two after the nines, as in 99.63%."
)
INSTRUCTIONS = (
    "Give one number for each question. If its figures do not fix one, write “cannot tell”, or "
    f"give the range that they allow. {PRECISION}"
)
BARE_NUMBERS = (
    "Where a percentage is asked for, a number with no % sign is read as one. If it is then "
    "neither accepted nor a listed mistake, it is tried as a proportion."
)


def _marks(marks: Fraction) -> str:
    return "1 mark" if marks == 1 else f"{plain(marks, 6)} marks"


def _section(question: QuizQuestion, *blocks: Block | None) -> Section:
    title = f"{question.column} ({_marks(question.marks)})"
    return Section(title, present([*posed(question), *blocks]), heads_terminal=True)


def _total(quiz: Quiz) -> str:
    return f"Total: {_marks(sum((question.marks for question in quiz.questions), Fraction(0)))}."


def handout(quiz: Quiz) -> list[Block]:
    return [
        Paragraph("Name:", style="name"),
        *paragraphs(quiz.note),
        Paragraph(f"{INSTRUCTIONS} {_total(quiz)}"),
        *(
            _section(question, Paragraph(f"Answer, as {answer_as(question)}:", style="blank"))
            for question in quiz.questions
        ),
    ]


def worked_answer(scheme: MarkScheme) -> list[Block]:
    told = account(scheme.solution)
    answer = Strong(f"Answer: {scheme.answer}.")
    return present([
        Paragraph([answer, f" Accepted: {scheme.accepted_text}."], style="better"),
        paragraph("", told.counted, *told.facts),
        paragraph("", f"The sum: {told.right}." if told.right and told.right.sum else None),
        told.steps,
        paragraph("", *told.assumptions),
    ])  # fmt: skip


def how_it_arises(wrong: WrongAnswer) -> str:
    equation = wrong.lead.equation
    return capital(wrong.lead.wording) + (f": {equation}." if equation.sum else ".")


def _mistakes(scheme: MarkScheme) -> Grid | None:
    rows: list[Sequence[Line]] = [
        (wrong.shown, FALLACIES[wrong.lead.fallacies[0]].title, how_it_arises(wrong))
        for wrong in scheme.mistakes
    ]
    header = "Wrong answer", "Mistake", "How it arises"
    return Grid("Known wrong answers", header, rows) if rows else None


def _source(question: QuizQuestion) -> Paragraph | None:
    if not question.case:
        return None
    return Paragraph(f"For the story and its sources: checker case {question.case}", style="aside")


def _answers(quiz: Quiz, schemes: Sequence[MarkScheme]) -> Section:
    """All that a marker needs, which is printed on a page of its own."""
    rows, notes = [], [BARE_NUMBERS]
    for question, scheme in zip(quiz.questions, schemes, strict=True):
        marks = plain(question.marks, 6)
        rows.append((question.column, marks, scheme.answer, capital(scheme.accepted_text)))
        if numbers := scheme.not_proportions:
            notes.append(f"In {question.column}, a bare {listed(numbers, 'or')} is a mistake.")
    grid = Grid("Answers", ("Question", "Marks", "Answer", "Accepted"), rows)
    return Section("Answers", [grid, Paragraph(" ".join([_total(quiz), *notes]))], anchor="answers")


def key(quiz: Quiz) -> list[Block]:
    schemes = [MarkScheme(question.solution, question.tolerance) for question in quiz.questions]
    return [
        _answers(quiz, schemes),
        *paragraphs(quiz.note),
        Paragraph(NOT_MIND_READING),
        *(
            _section(question, *worked_answer(scheme), _mistakes(scheme), _source(question))
            for question, scheme in zip(quiz.questions, schemes, strict=True)
        ),
    ]


def drawn(blocks: Sequence[Block], title: str, format: str) -> str:
    """As Markdown, or as one HTML file that is laid out for paper."""
    if format == "markdown":
        return markdown(blocks, title)
    return document(blocks, title, PRINT_STYLES)
