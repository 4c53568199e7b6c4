"""The summary of a marked quiz, as blocks and as data."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from ...core.judging.fallacies import FALLACIES
from ...core.printing.lists import listed
from ...files.case.checked import Case
from ...files.quiz import Quiz
from ...report.blocks import Block, Bullets, Grid, Paragraph, Section, present, section
from ...report.english import counted
from ...report.formats import Report
from ...report.opening import NOT_MIND_READING
from ..marking.scores import Scoreboard, out_of
from ..marking.summary import Summary
from ..reading.columns import shortened
from . import report as grades
from .lessons import Mistake, best_case
from .quiz_output import labels, shown_marks

LESSONS = 3


class Marked(NamedTuple):
    """A quiz, with a summary of each question's column."""

    quiz: Quiz
    summaries: Sequence[Summary]
    tally: Scoreboard
    notes: Sequence[str]


class Lesson(NamedTuple):
    fallacy: str
    students: int
    questions: list[str]
    case: Case | None


def _lessons(marked: Marked, archive: Sequence[Case]) -> Iterator[Lesson]:
    """The mistakes that most students made, each with a case to teach it from."""
    quiz = marked.quiz
    used = {question.case for question in quiz.questions}
    for fallacy, students in marked.tally.mistakes.most_common(LESSONS):
        made = [at for at, one in enumerate(marked.summaries) if one.all.fallacies[fallacy]]
        ways = (match for at in made for match, _ in marked.summaries[at].wrong_answers.values())
        recipes = {match.recipe.id for match in ways if match.fallacies[0] == fallacy}
        kinds = {quiz.questions[at].solution.problem.kind.id for at in made}
        best = best_case(Mistake(fallacy, recipes, kinds), archive, used)
        used.add(best.id if best else None)
        yield Lesson(fallacy, students, [labels(quiz)[at] for at in made], best)


def _lesson_text(lesson: Lesson, students: int) -> str:
    fallacy = FALLACIES[lesson.fallacy]
    who = f"{fallacy.title}: {lesson.students:,} of {counted(students, 'student')}"
    where = f"{who}, on {listed(lesson.questions)}."
    if not lesson.case:
        return f"{where} {fallacy.remedy}"
    case = f"“{lesson.case.record.title}” (checker case {lesson.case.id})"
    if lesson.fallacy in lesson.case.fallacies:
        return f"{where} Teach {case}."
    # Nobody in this case is on record with the mistake, so nothing may suggest it.
    return f"{where} {fallacy.remedy} Practise on the figures in {case}."


def _questions(marked: Marked) -> Grid:
    rows = []
    for label, summary in zip(labels(marked.quiz), marked.summaries, strict=True):
        assert summary.scheme
        counts = summary.all
        mistakes = (f"{FALLACIES[id].title} ({n:,})" for id, n in counts.fallacies.most_common())
        right = f"{counts.right:,} of {counts.rows:,}"
        rows.append((label, summary.scheme.answer, right, ", ".join(mistakes)))
    return Grid(
        "Questions", ("Question", "Answer", "Right", "Mistakes, and how many made each"), rows
    )


def _totals(tally: Scoreboard) -> Grid:
    totals = sorted(tally.totals.items(), reverse=True)
    rows = [(shown_marks(total), f"{students:,}") for total, students in totals]
    bars = [students / tally.totals.total() for _, students in totals]
    return Grid("Totals", ("Total", "Students"), rows, bars=bars)


def _groups(marked: Marked) -> Grid | None:
    earned: dict[str, Fraction] = defaultdict(Fraction)
    for question, summary in zip(marked.quiz.questions, marked.summaries, strict=True):
        for key, group in summary.groups.items():
            earned[key] += question.marks * group.right
    rows = [
        (shortened(group.name), f"{group.rows:,}", shown_marks(earned[key] / group.rows))
        for key, group in marked.summaries[0].groups_in_order.items()
    ]
    return Grid("Groups", ("Group", "Students", "Mean total"), rows) if rows else None


def _blocks(marked: Marked, lessons: list[Lesson], drawn: bool) -> list[Block]:
    quiz, students = marked.quiz, marked.tally.totals.total()
    opening = (
        f"{counted(students, 'student')} answered {counted(len(quiz.questions), 'question')}. "
        f"The mean total is {shown_marks(marked.tally.mean)} out of {shown_marks(out_of(quiz))}. "
        "An answer in a question's accepted range earns its marks."
    )
    if unread := sum(summary.all.verdicts["unreadable"] for summary in marked.summaries):
        opening += f" {counted(unread, 'answer')} could not be read, and earned none: see below."
    teach = [_lesson_text(lesson, students) for lesson in lessons]
    caveat = Paragraph(NOT_MIND_READING, "Note") if lessons else None
    return present([
        Paragraph(" ".join([opening, *marked.notes])),
        section("The questions", _questions(marked), _totals(marked.tally), _groups(marked)),
        section("What to teach next", Bullets(teach, "Teach next"), caveat),
        *(
            Section(label, grades.blocks(summary, drawn, brief=True), heads_terminal=True)
            for label, summary in zip(labels(quiz), marked.summaries, strict=True)
        ),
    ])  # fmt: skip


def _accepted_data(summary: Summary) -> dict[str, Any]:
    assert summary.scheme
    low, high = summary.scheme.accepted.floats if summary.scheme.accepted else (None, None)
    return {"low": low, "high": high, "in_words": summary.scheme.accepted_text}


def _data(marked: Marked, lessons: list[Lesson]) -> dict[str, Any]:
    quiz, tally = marked.quiz, marked.tally
    return {
        "title": quiz.title,
        "rows": tally.totals.total(),
        "questions": [
            {
                "column": question.column,
                "marks": float(question.marks),
                "accepted": _accepted_data(summary),
                **grades.data(summary),
            }
            for question, summary in zip(quiz.questions, marked.summaries, strict=True)
        ],
        "out_of": float(out_of(quiz)),
        "mean": float(tally.mean),
        "totals": [
            {"total": float(total), "rows": rows} for total, rows in sorted(tally.totals.items())
        ],
        "teach_next": [
            {**lesson._asdict(), "case": lesson.case.id if lesson.case else None}
            for lesson in lessons
        ],
        "notes": list(marked.notes),
    }


def report(marked: Marked, archive: Sequence[Case]) -> Report:
    lessons = list(_lessons(marked, archive))
    blocks, data = partial(_blocks, marked, lessons), partial(_data, marked, lessons)
    return Report(f"{marked.quiz.title}, marked", blocks, data, titled=True)
