"""What one answer comes to: its verdict, its mistakes, and the feedback on it."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ...core.errors import quoted
from ...core.judging.fallacies import FALLACIES
from ...core.judging.findings import Finding, Solution
from ...core.judging.recipes import Match
from ...report.account import answer_phrase, extra_digits, how_it_is_reached
from ..reading.units import Bare
from .problems import REMEMBERED

if TYPE_CHECKING:
    from ...quiz.scheme import MarkScheme

CORRECT, CLOSE, WRONG = "correct", "close", "wrong"
# Beside the checker's verdicts: no number, too wide a range, and no answer at all.
UNREADABLE, VAGUE, BLANK = "unreadable", "vague", "blank"


# Many rows share a problem, and its words.
_explanation = lru_cache(maxsize=REMEMBERED)(how_it_is_reached)
_answer = lru_cache(maxsize=REMEMBERED)(answer_phrase)


class Mark:
    """One answer's verdict. Everyone who wrote the same answer to a problem shares one."""

    bare: Bare | None = None  # how an answer with no unit was read
    reading = ""  # what the answer was taken for, if that is not what was written
    scheme: "MarkScheme | None" = None  # that gave the verdict, in a quiz
    listed_as: tuple[Match, ...] = ()  # the scheme's own name for the mistake

    def __init__(
        self,
        solution: Solution | None,  # None if the row's inputs cannot be used
        verdict: str,
        finding: Finding | None = None,  # the checker's word on the number, if there is one
        reason: str = "",  # why it is unreadable or vague
    ) -> None:
        self.solution, self.verdict, self.finding, self.reason = solution, verdict, finding, reason
        self.passes = verdict in (CORRECT, CLOSE)

    @cached_property
    def matches(self) -> tuple[Match, ...]:
        """The recipes that give an answer which fails, with the leading one first."""
        if self.passes or not self.finding:
            return ()
        return self.listed_as or self.finding.matches

    @property
    def mistake(self) -> str | None:
        """The id of the leading fallacy."""
        return matches[0].fallacies[0] if (matches := self.matches) else None

    @property
    def fallacies(self) -> str:
        return ", ".join(dict.fromkeys(id for match in self.matches for id in match.fallacies))

    @property
    def right_answer(self) -> str:
        return str(_answer(self.solution, 0)._replace(gloss="")) if self.solution else ""

    def feedback(self, written: str) -> str:
        """For the student who wrote this."""
        if self.verdict == BLANK:
            return f"No answer was given.{self._the_answer}"
        if self.verdict in (VAGUE, UNREADABLE):
            opening = "Vague" if self.verdict == VAGUE else "Not graded"
            return f"{opening}: {self.reason}.{self._the_answer}"
        gave = written.strip()
        if " " in gave and (self.reading or not self.finding):
            gave = quoted(gave)
        if self.reading:
            gave += f" (read as {self.reading})"
        return f"{self.verdict.title()}: you gave {gave}, {self._judgement}"

    @property
    def _the_answer(self) -> str:
        if not self.solution:
            return ""
        answer = self.scheme.answer if self.scheme else _answer(self.solution, 0)
        return f" The answer is {answer}. {_explanation(self.solution)}"

    @cached_property
    def _judgement(self) -> str:
        assert self.solution
        if not self.scheme:
            extra = extra_digits([self.finding]) if self.finding else 0
            sentences = [f"and the answer is {_answer(self.solution, extra)}."]
        elif self.verdict == CORRECT:
            sentences = [f"and the answer is {self.scheme.answer}."]
        else:
            accepted = f"accepted: {self.scheme.accepted_text}"
            sentences = [f"and the answer is {self.scheme.answer} ({accepted})."]
        # Straight after the answer, or "That is about…" would seem to be said of the mistake.
        if self.verdict != CORRECT:
            sentences.append(_explanation(self.solution))
        for lead in self.matches[:1]:
            sentences.append(f"Yours matches {FALLACIES[lead.fallacies[0]].name}: {lead.wording}.")
        return " ".join(sentences)


def mark_for(finding: Finding) -> Mark:
    """With the checker's own verdict."""
    return Mark(finding.solution, str(finding.verdict), finding)
