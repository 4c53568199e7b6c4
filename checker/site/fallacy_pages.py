"""A page for each fallacy, and their index.

A page leads with the fallacy's best case, and goes on to a worked example with made-up figures.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..api.result import checked
from ..core.judging import fallacies
from ..core.judging.fallacies import FALLACIES, Fallacy
from ..core.judging.findings import Finding
from ..files.case.checked import Case
from ..files.case.layout import kicker
from ..report.account import account
from ..report.blocks import Block, Charts, Grid, Pair, Paragraph, Section, Strong, present, section
from ..report.english import capital, counted
from ..report.explanation import Example, all_recipes, examples, explanation, in_words
from ..report.markup import Markup, el, raised
from ..report.opening import NOT_MIND_READING
from ..report.pictures import pictures
from .cards import cards
from .page import drawn, page
from .page import section as headed
from .related import cases_of, is_mainly_about

ROOT = "../../"
# What else people call a fallacy, so that a search for that name finds its page first.
OTHER_NAMES = {
    fallacies.BASE_RATE_NEGLECT: ["base rate fallacy"],
    fallacies.PROSECUTORS_FALLACY: ["transposed conditional", "confusion of the inverse"],
    fallacies.EVIDENCE_NEGLECT: ["defence attorney's fallacy", "defense attorney's fallacy"],
    fallacies.IGNORED_TRIALS: ["multiple comparisons", "look-elsewhere effect"],
    fallacies.POOLED_GROUPS: ["Simpson's paradox"],
}


def fallacy_index(cases: Sequence[Case]) -> str:
    def card(fallacy: Fallacy) -> Markup:
        count = len(cases_of(fallacy.id, cases))
        return el(
            "li.bc-case",
            el("p.bc-case-title", el("a", fallacy.title, href=f"{fallacy.id}/")),
            el("p", fallacy.summary),
            el("p.bc-aside", counted(count, "case") if count else "A worked example; no case yet"),
        )

    summary = "The mistakes that the checker knows, each with real cases and a worked example."
    return page(
        "Fallacies",
        summary,
        el("h1", "The fallacies"),
        el("p.bc-standfirst", summary),
        el("ul.bc-cases", map(card, FALLACIES.values()), data_search_exclude=True),
        layout=".bc-wide",
    )


class WorkedExample(NamedTuple):
    example: Example
    keys: Mapping[str, Any]
    finding: Finding

    @property
    def blocks(self) -> list[Block]:
        rows = [(asked, [Strong(value)]) for asked, value in in_words(self.keys)]
        return [
            Grid("The inputs", ("What is known", "Made-up figure"), rows),
            Paragraph([Strong(f"What is {account(self.finding.solution).question}?")]),
            Pair(self.example.mistaken, self.example.right),
        ]


def _worked(fallacy: Fallacy) -> Iterator[WorkedExample]:
    inputs = {recipe.id: recipe.example or {} for recipe in all_recipes()}
    for example in examples(fallacy):
        keys = inputs[example.recipe]
        yield WorkedExample(example, keys, checked(keys).claims[0])


def _folded_by_kind(others: Iterable[WorkedExample]) -> Section:
    kinds: dict[str, list[Block]] = {}
    for worked in others:
        title = capital(worked.finding.solution.problem.kind.title)
        kinds.setdefault(title, []).append(Section(worked.example.title, worked.blocks))
    folds = (
        Section(f"{title}: {counted(len(sums), 'sum')}", sums, folded=True)
        for title, sums in kinds.items()
    )
    return section("Other sums that the checker tries", *folds)


def _best_case(case: Case) -> Markup:
    record = case.record
    return el(
        "aside.bc-best",
        el("p.bc-kicker", kicker(case)),
        el("p.bc-case-title", el("a", record.title, href=f"{ROOT}cases/{case.id}/")),
        el("p", raised(record.summary)),
        (el("p", el("b", f"{person.name}:"), " ", person.outcome) for person in record.accused),
        record.lesson and el("blockquote.bc-better", el("p", raised(record.lesson))),
        aria_label="A case",
        data_search_exclude=True,  # or a search for the case would find this page too
    )


def _other_cases(fallacy: Fallacy, cases: Sequence[Case]) -> Iterator[Markup | None]:
    named = [case for case in cases if fallacy.id in case.named_fallacies]
    matched = [case for case in cases if fallacy.id not in case.named_fallacies]
    yield headed("Cases whose sources describe it", cards(named, ROOT))
    if matched:
        caution = el("p.bc-aside", NOT_MIND_READING)
        yield headed("Cases where the checker matches it", caution, cards(matched, ROOT))


def fallacy_page(fallacy: Fallacy, cases: Sequence[Case]) -> str:
    lead, *others = _worked(fallacy)
    counts, _ = pictures(lead.finding, True)
    example = section(
        "A worked example", Paragraph(f"{lead.example.title}."), *lead.blocks, Charts(counts)
    )
    summary, *rest = explanation(fallacy)
    own = cases_of(fallacy.id, cases)
    # A case in which it is only a side issue would be a poor example, so then the sum leads.
    best = [case for case in own[:1] if is_mainly_about(case, fallacy.id)]
    return page(
        fallacy.title,
        fallacy.summary,
        el("p.bc-kicker", "Fallacy"),
        el("h1", fallacy.title),
        drawn([summary], ROOT),
        map(_best_case, best),
        drawn([*rest, example], ROOT),
        el("p.bc-buttons", el("a", "Check a claim of your own", href=f"{ROOT}check/")),
        _other_cases(fallacy, own[len(best) :]),
        drawn(present([_folded_by_kind(others)]), ROOT),
        el("p.bc-aside", "In a terminal: ", el("code", f"checker explain {fallacy.id}")),
        tags=[fallacy.title, *OTHER_NAMES.get(fallacy.id, [])],
    )
