"""What the check page shows for a class's pasted answers: a summary, and each line's mark."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.judging.fallacies import FALLACIES
from ...report.blocks import (
    Block,
    Bullets,
    Charts,
    Grid,
    Line,
    Named,
    Paragraph,
    Strong,
    present,
    section,
)
from ...report.english import capital, counted
from ...report.opening import NOT_MIND_READING
from ..marking.marks import BLANK, UNREADABLE, Mark
from ..marking.summary import Summary
from ..reading.columns import shortened
from .report import figure

LESSONS = 3
BARE_NUMBERS = {
    None: "A number with no % sign is read as a percentage. If it is then neither accepted nor a "
    "known mistake, it is tried as a proportion.",
    "percent": "A number with no % sign is read as a percentage.",
    "proportion": "A number with no % sign is read as a proportion.",
}


class PastedLine(NamedTuple):
    number: int
    text: str
    mark: Mark | None  # None for a heading


def _opening(summary: Summary, unit: str | None) -> Paragraph:
    assert summary.scheme
    counts, scheme = summary.all, summary.scheme
    verb = "earns" if counts.right == 1 else "earn"
    score = f"{counts.right:,} of {counted(counts.rows, 'answer')} {verb} the mark."
    sentences = [f"The right answer is {scheme.answer}. Accepted: {scheme.accepted_text}."]
    if summary.bare:
        sentences.append(BARE_NUMBERS[unit])
    if unread := counts.verdicts[UNREADABLE]:
        sentences.append(f"{counted(unread, 'line')} could not be read: see below.")
    return Paragraph([Strong(score), " ", " ".join(sentences)])


def _lessons(summary: Summary) -> Iterator[Line]:
    for id, students in summary.all.fallacies.most_common(LESSONS):
        share = f"{students:,} of {summary.all.rows:,} {'matches' if students == 1 else 'match'} "
        yield [share, Named(id), f". {FALLACIES[id].remedy}"]


def _row(line: PastedLine) -> Sequence[Line]:
    number, text, mark = str(line.number), shortened(line.text, 60), line.mark
    if not mark:
        return number, text, "A heading, so not marked"
    if mark.reading:
        text += f" (read as {mark.reading})"
    verdict = [Strong("✓ " if mark.passes else "✗ "), mark.verdict.title()]
    if mark.mistake:
        return number, text, [*verdict, ": ", Named(mark.mistake)]
    if mark.reason and mark.verdict != BLANK:
        return number, text, [*verdict, f". {capital(mark.reason)}"]
    return number, text, verdict


def class_blocks(summary: Summary, lines: Sequence[PastedLine], unit: str | None) -> list[Block]:
    caveat = Paragraph(NOT_MIND_READING, style="aside") if summary.all.fallacies else None
    marks = Grid("Each line's mark", ("Line", "Answer", "Mark"), list(map(_row, lines)))
    return present([
        _opening(summary, unit),
        Charts([figure(summary)]),
        section("What to teach next", Bullets(list(_lessons(summary))), caveat),
        section("Each line", marks),
    ])  # fmt: skip
