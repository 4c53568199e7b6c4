"""From findings to blocks: what a whole report says, and in what order.

It starts with `opening.py`. The rest is in folded sections, which a terminal shows only when asked.
"""

from collections.abc import Callable, Iterator, Sequence

from ..core.judging.findings import Finding
from .account import accounts, question_text
from .blocks import (
    Block,
    Bullets,
    Chart,
    Charts,
    Pair,
    Section,
    Sum,
    fallacy_names,
    paragraph,
    present,
    section,
)  # fmt: skip
from .english import capital
from .inputs import inputs
from .opening import leading_match, opening, without_backticks
from .pictures import pictures
from .remarks import Remarks, remarks
from .wording import Account


def _other_matches(finding: Finding) -> Bullets:
    lines = [
        [f"{capital(match.wording)} (", *fallacy_names(match.fallacies), f"): {match.equation}."]
        for match in finding.matches[1:]
    ]
    return Bullets(lines, "Other sums")


def diagnosis(finding: Finding, account: Account, on_claim: Remarks) -> list[Block]:
    """The mistaken sum beside the right one, then every other match."""
    notes = paragraph("Note", *on_claim.notes)
    return present([*leading_match(finding, account), _other_matches(finding), notes])


def two_questions(finding: Finding, account: Account) -> Section:
    """Where the claim is the right answer to another question, both questions."""
    problem, pair = finding.solution.problem, None
    for match in finding.matches[:1]:
        if other := problem.answered_by(match):
            titles = f"The question that {finding.claimed} answers", "The question asked"
            answered = question_text(problem, other)
            pair = Pair(f"What is {answered}?", f"What is {account.question}?", titles)
    return section("Two questions", pair)._replace(in_terminal=False)


def count(finding: Finding, account: Account, figures: Sequence[Chart]) -> Section:
    return section(
        "Count it" if finding.answer.supported else "What the figures can say",
        paragraph("Count it", account.counted),
        paragraph("Details", *account.facts),
        Charts(figures),
    )


def working(account: Account, sum_is_shown: bool) -> Section:
    rule = Sum(account.rule, "the answer") if account.rule else None
    sum = (
        Sum(account.right.sum, account.right.result, "Sum")
        if account.right and account.right.sum
        else None
    )
    general = Section(
        "",
        present([rule, rule and paragraph("", account.legend), sum if sum_is_shown else None]),
        in_terminal=False,
    )
    steps = account.steps and account.steps._replace(label="Working")
    return section("The working", general, None if sum_is_shown else sum, steps, folded=True)


def what_if(account: Account, implies: str | None, figures: Sequence[Chart]) -> Section:
    varies = implies or account.crossing or account.variations or figures
    return section(
        "What would change the answer" if varies else "What the answer assumes",
        paragraph("It implies", implies),
        paragraph("Threshold", account.crossing),
        Charts(figures),
        account.variations and account.variations._replace(label="What if"),
        paragraph("Assumed", *account.assumptions or ["The inputs are taken at face value."]),
        paragraph("Note", *account.notes),
    )


def _rest(account: Account, findings: Sequence[Finding], drawn: bool) -> Iterator[Block]:
    """What is folded away, less anything that the short report has said."""
    counts, changes = pictures(findings[0], drawn)
    yield section("In pictures", Charts(counts), folded=True)
    details = present([paragraph("Details", *account.facts)])
    sums = working(account, any(finding.matches for finding in findings))
    yield sums._replace(blocks=[*details, *sums.blocks])

    implied = []
    for finding in findings:
        others = _other_matches(finding)
        yield section(f"Other sums that give {finding.claimed}", others, folded=True)
        if finding.matches and (on_claim := remarks(finding, account)) and on_claim.implies:
            whose = f"For {on_claim.claimed}: " if findings[1:] else ""
            implied.append(whose + on_claim.implies)
    assumed = [text for text in account.assumptions if text not in account.readings]
    if account.readings and not assumed:
        assumed = ["Otherwise the inputs are taken at face value."]
    unsaid = account._replace(assumptions=assumed, notes=())
    yield what_if(unsaid, " ".join(implied), changes)._replace(folded=True)


def report(
    findings: Sequence[Finding],
    drawn: bool = False,
    reword_advice: Callable[[str], str] = without_backticks,
) -> list[Block]:
    """`drawn` adds the figures, which take longer than all the rest.

    Advice names keys in backticks. A form gives `reword_advice`, to put its own labels there.
    """
    blocks: list[Block | None] = []
    for account, group in accounts(findings):
        blocks += opening(account, group, reword_advice)
        if account.blocks:
            blocks += [one for one in account.blocks if isinstance(one, Section) and one.folded]
        else:
            blocks += _rest(account, group, drawn)
    return present([*blocks, section("The inputs", inputs(findings[0].solution), folded=True)])
