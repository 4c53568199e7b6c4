"""The short report: the verdict, the count, the mistake, a sentence to use and a precedent."""

from collections.abc import Callable, Iterator, Sequence

from ..core.judging.findings import Finding
from .account import accounts, is_unconfined
from .blocks import (
    Block,
    Citations,
    Pair,
    Paragraph,
    Section,
    fallacy_names,
    paragraph,
    present,
    section,
)  # fmt: skip
from .card import card
from .english import counted
from .precedents import leading_fallacies, precedents
from .remarks import Remarks, remarks
from .wording import Account

NOT_MIND_READING = "A match shows how a number could have arisen, not what anyone thought."


def leading_match(finding: Finding, account: Account) -> list[Block | None]:
    """The nearest mistake, and its sum beside the right one."""
    if not finding.matches:
        return []
    first, right = finding.matches[0], str(account.right or account.answer)
    if is_unconfined(finding.solution):
        right = "these figures alone cannot give it"
    return [
        Paragraph(["Matches ", *fallacy_names(first.fallacies), f": {first.wording}."], "Mistake"),
        None if first.recipe.only_bounds else Pair(str(first.equation), right),
    ]


def _other_matches_in_a_line(finding: Finding) -> Paragraph | None:
    if not (others := finding.matches[1:]):
        return None
    line = f"{counted(len(others), 'other sum')} would give this number too"
    if new := [id for id in finding.fallacies if id not in finding.matches[0].fallacies]:
        return Paragraph([f"{line}, pointing to ", *fallacy_names(new), "."], "Also")
    return Paragraph(f"{line}.", "Also")


def _short_diagnosis(finding: Finding, account: Account, on_claim: Remarks) -> list[Block]:
    others, notes = _other_matches_in_a_line(finding), paragraph("Note", *on_claim.notes)
    # With no mistake to name, the input that would make the claim right is the best clue.
    implies = None if finding.matches else paragraph("It implies", on_claim.implies)
    return present([*leading_match(finding, account), others, notes, implies])


def cases_to_cite(finding: Finding) -> Section | None:
    if not (cases := precedents(finding)):
        return None
    cited = [case.cited for case in cases]
    if any(id in cases[0].fallacies for id in leading_fallacies(finding)):
        return section("The same mistake, elsewhere", Citations(cited, "Precedent"))
    return section("A case of the same kind", Citations(cited, "Similar case"))


def mistake(finding: Finding, blocks: Sequence[Block]) -> Section:
    if not finding.matches:
        return Section("About the claim", blocks)
    return section(
        "How the wrong number arises", *blocks, Paragraph(NOT_MIND_READING, style="aside")
    )


def without_backticks(advice: str) -> str:
    return advice.replace("`", "")


def _sentence_to_use(account: Account, findings: Sequence[Finding]) -> Section:
    label = "Say instead" if any(finding.fails for finding in findings) else "In words"
    return section("A sentence to use", Paragraph(account.better, label, "quotable"))


def _usual(account: Account, findings: Sequence[Finding], advice: str) -> Iterator[Block | None]:
    """A lone claim leads with its verdict. Several stand under their question."""
    lead = findings[0]
    on_lone_claim = remarks(lead, account) if len(findings) == 1 else None
    yield card(lead, account, on_lone_claim)
    yield section(
        "Count it" if lead.answer.supported else "What the figures can say",
        paragraph("Count it", account.counted),
        paragraph("Note", *account.readings, *account.notes),
        paragraph("To settle it", advice),
    )
    if on_lone_claim:
        yield mistake(lead, _short_diagnosis(lead, account, on_lone_claim))
        yield _sentence_to_use(account, findings)
        yield cases_to_cite(lead)
        return
    yield _sentence_to_use(account, findings)
    for finding in findings:
        if on_claim := remarks(finding, account):
            yield card(finding, account, on_claim)._replace(question=None)
            yield from _short_diagnosis(finding, account, on_claim)
            yield cases_to_cite(finding)


def opening(
    account: Account,
    findings: Sequence[Finding],
    reword_advice: Callable[[str], str] = without_backticks,
) -> list[Block]:
    """For the findings on one question. A kind with blocks of its own gets a precedent alone."""
    if account.blocks:
        unfolded = [one for one in account.blocks if not (isinstance(one, Section) and one.folded)]
        return present([*unfolded, cases_to_cite(findings[0])])
    return present(_usual(account, findings, " ".join(map(reword_advice, account.advice))))


def short_report(findings: Sequence[Finding]) -> list[Block]:
    return [block for account, group in accounts(findings) for block in opening(account, group)]
