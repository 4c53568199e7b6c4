"""One problem of a case as blocks: the checker's report, with what the file adds to it."""

import re
from collections.abc import Sequence

from ...core.errors import printable
from ...core.judging.findings import Finding
from ...core.maths.arithmetic import ANYTHING
from ...report import layout, opening
from ...report.account import account, accounts, answer_phrase
from ...report.blocks import (
    Block,
    Card,
    Chart,
    Charts,
    Line,
    Named,
    Pair,
    Paragraph,
    Phrase,
    Section,
    Side,
    Strong,
    paragraph,
    present,
    section,
)
from ...report.card import card as usual_card
from ...report.english import capital, statement
from ...report.inputs import inputs
from ...report.pictures import pictures
from ...report.remarks import Remarks, claim_opening, reading, remarks, what_is_shown
from ...report.wording import Account
from .checked import Case, CaseProblem, Response


def paragraphs(text: str | None) -> list[Paragraph]:
    """An author's plain text, which has an empty line between paragraphs."""
    parts = re.split(r"\n\s*\n", text or "")
    return [Paragraph(printable(part)) for part in parts if part.strip()]


def premised(problem: CaseProblem, sentence: str) -> str:
    """A generated sentence, opening with the doubtful premise that it rests on, if there is one."""
    if not problem.notes.granting:
        return sentence
    return f"Granting {problem.notes.granting}: {sentence[0].lower()}{sentence[1:]}"


def _is_open(finding: Finding) -> bool:
    """Whether the inputs allow any chance at all, from 0% to 100%."""
    return not finding.answer.supported and finding.answer.bounds == ANYTHING


def _answered(problem: CaseProblem) -> str:
    """A problem's question and its answer, as a sentence or two."""
    generated = account(problem.findings[0].solution)
    if question := problem.notes.question:
        return f"{printable(question)} {capital(str(generated.answer))}."
    return premised(problem, f"{statement(generated.question, generated.answer)}.")


def speaker(response: Response) -> str:
    """Who gave a claim, how many of them, and in what role."""
    who, role = capital(response.finding.who or ""), response.notes.role
    if role == "illustration":
        return f"{who} (an illustration)" if who else "An illustration, not on record"
    if response.how_many:
        return f"{who} ({response.how_many})"
    return f"{who} (the published answer)" if role == "published" else who


def label(response: Response) -> str:
    """What a chart or a list says of a claim, in a few words."""
    finding = response.finding
    if response.notes.needed:
        return "true, but easily misread"
    if response.fallacy:
        return str(Named(response.fallacy))
    if response.notes.explanation and finding.fails:
        return "explained by a source"
    return reading(finding)


def survey(problem: CaseProblem, title: str = "What people answered") -> list[Chart]:
    """A chart of how many gave each answer, if they were all asked one question."""
    from ...report.figures.rows import Answers, Bar  # only HTML pays for this import

    counted = [response for response in problem.responses if response.share is not None]
    if len({response.finding.solution for response in counted}) != 1:
        return []
    bars = [
        Bar(claim.text, label(one), claim.value, one.share, one.how_many, not one.finding.fails)
        for one in counted
        if (claim := one.finding.claim) and one.share is not None and one.how_many
    ]
    if problem.unreported:
        bars.append(Bar("Other answers", "not reported", None, *problem.unreported))
    solution = counted[0].finding.solution
    return [Answers(title, bars, solution.answer.value, str(answer_phrase(solution)))]


class ProblemLayout:
    """The blocks of one problem. `drawn` says whether the format can show figures."""

    def __init__(self, case: Case, problem: CaseProblem, drawn: bool) -> None:
        self.case, self.problem, self.notes, self.drawn = case, problem, problem.notes, drawn
        self.responses = {response.finding: response for response in problem.responses}
        self.first = problem.findings[0]
        # The claims of one problem may be about several questions. Each has its own account.
        self.groups = [(self._for_a_case(one), group) for one, group in accounts(problem.findings)]
        self.account = self.groups[0][0]
        # Whether a study's figures agree is no number, so that question lays out its own report.
        self.own_report = list(self.account.blocks)

    def _for_a_case(self, generated: Account) -> Account:
        """Without advice on keys, or pools of suspects that nobody proposed in a real trial."""
        return generated._replace(
            question=self._granted(generated.question),
            better=premised(self.problem, generated.better),
            # The strength of evidence that rests on a doubtful premise would be quoted without it.
            shown=None if self.notes.granting else generated.shown,
            advice=(),
            for_example=None,
        )

    def _granted(self, text: str) -> str:
        return f"{text}, granting {self.notes.granting}" if self.notes.granting else text

    def question(self, finding: Finding, generated: Account) -> str:
        """The author's wording, which is for the first claim's question, or else the checker's."""
        written = self.notes.question
        if self.first is self.case.lead:
            written = self.case.record.question or written
        if written and finding.solution is self.first.solution:
            return printable(written)
        return f"What is {generated.question}?"

    # A verdict, and what must stand beside it

    def _remarks(self, finding: Finding, generated: Account) -> Remarks | None:
        said = remarks(finding, generated)
        if not said or not self.notes.answer_note or finding.answer.supported:
            return said
        # The note says how to read the range. The distance to its far end would mislead.
        allowed = f"The answer could be {generated.answer}."
        if _is_open(finding):
            allowed = "These figures cannot give the answer."
        allowed = what_is_shown(finding.solution, generated) or allowed
        headline = f"{claim_opening(finding)} {said.claimed}. {allowed}"
        return said._replace(headline=headline, outcome="")

    def _misreading(self, response: Response) -> str:
        """The warning for a true figure that misleads."""
        needed = next((one for one in self.case.problems if one.id == response.notes.needed), None)
        if not needed:
            return ""
        if self.case.record.lesson and response.finding is self.case.lead:
            return "It is true, but easily misread."  # the lesson that follows says how
        return f"It is true, but easily misread. What people needed to know: {_answered(needed)}"

    def _claim_card(self, response: Response, generated: Account, said: Remarks) -> Card:
        card = usual_card(response.finding, generated, said)
        outcome: Line = [said.outcome]
        if response.fallacy:
            outcome = [*outcome, " It matches ", Named(response.fallacy), "."]
        added = printable(response.notes.explanation or ""), self._misreading(response)
        more = "".join(f" {text}" for text in added if text)
        # A page draws the outcome, and text and Markdown the headline.
        return card._replace(
            who=speaker(response), outcome=[*outcome, more], headline=card.headline + more
        )

    def _answer_card(self, finding: Finding, generated: Account) -> Card:
        """The answer with no verdict, beside the published figure if the file gives one."""
        card, figure = usual_card(finding, generated, None), self.problem.published_figure
        if not figure or finding is not self.first:
            return card
        return card._replace(
            claim=Side("Published", Phrase(printable(figure))),
            answer=card.answer._replace(title="Our sum", span=None),
            headline=f"{card.headline} The published figure is {printable(figure)}.",
        )

    def _card(self, finding: Finding, generated: Account, judged: bool = True) -> Card:
        if judged and (said := self._remarks(finding, generated)):
            return self._claim_card(self.responses[finding], generated, said)
        return self._answer_card(finding, generated)

    def _headed(self, card: Card, finding: Finding, generated: Account) -> list[Block]:
        """A card under its question, with the file's note beside the answer."""
        if note := self.notes.answer_note:
            caption = card.answer.caption.rstrip(".")
            answer = card.answer._replace(caption=f"{caption}. {note}" if caption else note)
            card = card._replace(answer=answer, headline=f"{card.headline} {note}")
        question = self.question(finding, generated)
        if self.drawn:
            return [card._replace(question=question)]
        return [Paragraph(question, "Question"), card._replace(question=None)]

    def fairness(self, finding: Finding) -> Paragraph | None:
        response = self.responses.get(finding)
        if not response or not response.in_fairness:
            return None
        line = [Strong("In fairness:"), " ", printable(response.in_fairness)]
        return Paragraph(line, "Context", "said")

    def said(self, finding: Finding) -> Paragraph | None:
        """A paraphrase, marked so that nobody takes it for a quotation."""
        response = self.responses.get(finding)
        if not response or not response.notes.said:
            return None
        line = [Strong(f"{speaker(response)}, in our words:"), " ", printable(response.notes.said)]
        return Paragraph(line, "Said", "said")

    def _right_side(self, sums: Pair, finding: Finding) -> Pair:
        if _is_open(finding):
            return sums._replace(right="these figures alone cannot give it")
        return sums._replace(right=self._granted(sums.right))

    def _diagnosis(self, finding: Finding, generated: Account) -> list[Block]:
        if not (said := remarks(finding, generated)):
            return []
        notes = self.responses[finding].notes
        if notes.explanation and not finding.matches:
            said = said._replace(notes=())  # that no recipe gives it is no news
        blocks = [
            self._right_side(block, finding) if isinstance(block, Pair) else block
            for block in layout.diagnosis(finding, generated, said)
        ]
        return present([*blocks, paragraph("On record", notes.differs)])

    def _beside_verdict(self, finding: Finding, generated: Account) -> list[Block]:
        diagnosis = self._diagnosis(finding, generated)
        return present([self.fairness(finding), self.said(finding), *diagnosis])

    def _folded_claim(self, finding: Finding, generated: Account, asks_anew: bool) -> Section:
        """`asks_anew` if its question has not been shown above it."""
        card = self._card(finding, generated)
        # A closed fold must not show a verdict and hide what goes with it in fairness.
        verdict = "" if self.responses[finding].in_fairness else f": {finding.verdict}"
        return section(
            f"{finding.claimed}{verdict}. {card.who}",
            card if asks_anew else card._replace(question=None),
            *self._beside_verdict(finding, generated),
            layout.working(generated, bool(finding.matches)) if asks_anew else None,
            folded=True,
        )

    def _survey(self) -> list[Block]:
        if self.drawn and (chart := survey(self.problem)):
            return [Charts(chart)]  # which shows the answers that are not known, too
        if unreported := self.problem.unreported:
            return [Paragraph(f"Other answers, {unreported[1]}, are not known.", "Unreported")]
        return []

    # The problem that leads the page

    @property
    def _explains_later(self) -> bool:
        """On a page, the lesson says why there is no answer, and the checker's reason can wait."""
        return self.drawn and bool(self.case.record.lesson) and _is_open(self.first)

    def verdict(self) -> list[Block]:
        if self.own_report:
            return self.own_report
        card = self._card(self.first, self.account)
        if self._explains_later:
            card = card._replace(
                answer=card.answer._replace(caption="These figures cannot give it")
            )
        return self._headed(card, self.first, self.account)

    def _as_needed(self, shown: Sequence[Chart]) -> Section:
        """A true picture that misleads must not stand without the one that explains it."""
        counts, _ = pictures(self.first, self.drawn)
        fresh = [figure for figure in counts[:1] if figure not in shown]
        return section(
            "What people needed to know",
            paragraph("Needed", _answered(self.problem), self.notes.answer_note),
            Charts(fresh),
        )

    def reasons(self, needed: "ProblemLayout | None") -> list[Block]:
        """Why the answer is what it is, and how the claim could have been reached."""
        if self.own_report:
            return []
        lead, generated = self.first, self.account
        counts, _ = pictures(lead, self.drawn)
        count = layout.count(lead, generated, counts)
        setting = (one._replace(label="Setting") for one in paragraphs(self.notes.note))
        shown = what_is_shown(lead.solution, generated) if self._explains_later else None
        why = paragraph("", shown)
        readings = paragraph("Note", *generated.readings)
        title = "The sum" if lead.answer.supported else count.title
        questions = layout.two_questions(lead, generated)._replace(title="")
        mistake = [*present([questions]), *self._diagnosis(lead, generated)]
        return present([
            section(title, *setting, why, *count.blocks, readings)._replace(heads_terminal=True),
            needed._as_needed(counts) if needed else None,
            opening.mistake(lead, mistake),
        ])  # fmt: skip

    def other_claims(self) -> Section:
        others = [
            self._folded_claim(finding, generated, finding.solution is not self.first.solution)
            for generated, group in self.groups
            for finding in group
            if finding is not self.first
        ]
        title = "The other answers" if others else "How many said it"
        # With no chart to show, the whole section can wait until it is asked for.
        whole = section(title, *self._survey(), *others, folded=not self.drawn)
        return whole._replace(heads_terminal=bool(others))

    def details(self) -> list[Block]:
        """Folded away: what would change the answer, the working and the inputs."""
        if self.own_report:
            return []
        lead, generated = self.first, self.account
        said, (_, changes) = remarks(lead, generated), pictures(lead, self.drawn)
        unsaid = [text for text in generated.assumptions if text not in generated.readings]
        if generated.readings and not unsaid:
            unsaid = ["Otherwise the inputs are taken at face value."]
        what_if = layout.what_if(
            generated._replace(assumptions=unsaid), said and said.implies, changes
        )
        given = [inputs(lead.solution)]
        return present([
            what_if._replace(folded=True),
            layout.working(generated, bool(lead.matches)),
            Section("The inputs", given, folded=True, in_terminal=False, anchor="inputs"),
        ])  # fmt: skip

    # Any other problem

    def _counted(self, finding: Finding, generated: Account) -> list[Block]:
        if self.notes.granting and _is_open(finding):
            return []  # a curve of what the answer might be would lend weight to the premise
        counts, changes = pictures(finding, self.drawn)
        figures = counts if finding.answer.given else changes or counts
        assumed = paragraph("Assumed", *generated.assumptions, *generated.notes)
        return present([*layout.count(finding, generated, figures[:1]).blocks, assumed])

    def further(self, ending: Block | None) -> Section:
        """The whole problem, folded under its title."""
        blocks: list[Block | None] = [*paragraphs(self.notes.note), *self.own_report]
        for generated, group in [] if self.own_report else self.groups:
            first, is_alone = group[0], len(group) == 1
            # A lone claim shares the answer's card. Several are each folded under it.
            blocks += self._headed(self._card(first, generated, is_alone), first, generated)
            if is_alone:
                blocks += self._beside_verdict(first, generated)
            blocks += self._counted(first, generated)
            if not is_alone:
                blocks += (self._folded_claim(one, generated, False) for one in group)
            blocks.append(layout.working(generated, True))
        blocks += [*self._survey(), ending]
        title, anchor = self.problem.title, f"problem-{self.problem.id}"
        return Section(title, present(blocks), folded=True, heads_terminal=True, anchor=anchor)
