"""The report on `agreement`. It speaks of the figures, and never of those who printed them.

Where they agree: the table that fits, the prevalence that they imply, and the predictive values
elsewhere. Where they do not: the figures to look at, and the innocent reasons why.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor

from ....core.judging.findings import Solution
from ....core.judging.verdicts import Verdict
from ....core.maths.arithmetic import UNLIMITED, Span, point
from ....core.printing.lists import listed
from ....core.printing.numbers import chance, chances, plain
from ....report.blocks import Block, Card, Grid, Phrase, Side, paragraph, present, section
from ....report.wording import Account, Wording
from ..ratios import shifted
from ..table import ALL, ILL, NOT_POSITIVE, POSITIVE, WELL, Table
from .fitting import Fit, group_sizes, to_leave_out
from .model import StudyAgreement
from .notes import skipped_search
from .printed import PrintedFigure, Reported

QUESTION = "Can these figures all be true at once?"
IN_A_WORD = {
    Verdict.CORRECT: "Agree",
    Verdict.CLOSE: "Agree if truncated",
    Verdict.UNSUPPORTED: "Not settled",
    Verdict.WRONG: "Disagree",
}
SUMMARIES = {
    Verdict.CORRECT: "These figures can all be true.",
    Verdict.CLOSE: "These figures agree only if some were cut short.",
    Verdict.UNSUPPORTED: "These figures could not be checked in whole people.",
    Verdict.WRONG: "These figures cannot all be true.",
}
NAMES = {
    "precision": "the PPV",
    "npv": "the NPV",
    "prior": "the prevalence",
    "study": "the size of the study",
    "false_positive_rate": "the false-positive rate",
    "false_negative_rate": "the false-negative rate",
}
INNOCENT_CAUSES = (
    "This does not show that anyone erred. The figures may be averages over readers or folds, "
    "some patients may be missing from some of them, or some may count lesions or samples and "
    "others people. A predictive value may also have been worked for another prevalence."
)
ROUNDED = "Each figure is taken as rounded to its last written place: 90% is 89.5% to 90.5%."
LOWER_PREVALENCES = (Fraction(1, 10), Fraction(1, 100), Fraction(1, 1000), Fraction(1, 10_000))
PREVALENCES_SHOWN = 3


def _name(key: str) -> str:
    return NAMES.get(key, f"the {key.replace('_', ' ')}")


def _show(figure: PrintedFigure, span: Span) -> str:
    if figure.among:
        return chances(span)
    if span.high >= UNLIMITED:
        return "no finite value" if span.is_point else f"{plain(span.low)} or more"
    return " to ".join(dict.fromkeys(map(plain, span)))


# Where the figures agree


def _headline(fit: Fit, table: Table | None) -> str:
    whole_people = f" of {fit.total:,} whole people" if fit.tables else ""
    if fit.is_cut_short:
        proviso = " if some were truncated" if fit.truncated else ""
        return (
            f"These figures agree as proportions{proviso}, but it is not known whether a table "
            f"of {fit.total:,} whole people has them."
        )
    if fit.truncated:
        cut = [
            _name(figure.key)
            for figure in fit.reported.figures
            if table and not figure.allowed().overlaps(point(figure.value_in(table) or Fraction(0)))
        ]
        example = f", as {listed(cut)} would be in the table below" if cut else ""
        return f"These figures can all be true only if some were cut short, not rounded{example}."
    if not (fit.has_a_spare_figure or fit.reported.headcounts):
        return "These figures can all be true, but they are too few to check one another."
    return f"These figures can all be true: a 2×2 table{whole_people} has every one of them."


def _how_many_tables(fit: Fit, table: Table) -> str:
    if fit.only_table:
        return f"This is the only table of {sum(table):,} that fits."
    if fit.has_every_table:
        return f"This is one of {len(fit.tables):,} tables of {sum(table):,} that fit."
    if fit.tables[1:]:
        return f"This is one of at least {len(fit.tables) - 1:,} tables that fit."
    if fit.tables:
        return "This table fits. The search stopped before it could show that no other does."
    return f"This table of {sum(table):,} is only an example: the study's own may be another."


def _table_grid(table: Table) -> Grid:
    rows = [
        [name, *(f"{table.size_of(result & group):,}" for group in (ILL, WELL, ALL))]
        for name, result in (("Positive", POSITIVE), ("Negative", NOT_POSITIVE), ("All", ALL))
    ]
    return Grid("A table that fits", ("Result", "Have it", "Do not", "All"), rows, "Table")


def _prevalence(fit: Fit) -> Span | None:
    """The study's own, where the figures say anything of it."""
    is_given = "prior" in fit.reported.keys or {ILL, ALL} <= fit.sizes.keys()
    return fit.share(ILL, ALL) if is_given or fit.fixes_the_table else None


def _elsewhere(problem: StudyAgreement, fit: Fit, prevalence: Span | None) -> Grid | None:
    """The predictive values at the user's prevalence, or else at a few below the study's."""
    if not fit.fixes_the_rates:
        return None
    positive, negative = fit.ratio(POSITIVE), fit.ratio(NOT_POSITIVE)
    if not (positive and negative):
        return None
    lower = [one for one in LOWER_PREVALENCES if not prevalence or one < prevalence.low]
    priors = [problem.prior] if problem.prior else list(map(point, lower[:PREVALENCES_SHOWN]))
    rows = [
        [
            chances(prior),
            chances(Span(*map(shifted, prior, positive))),
            chances(Span(*map(shifted, prior, negative)).complement()),
        ]
        for prior in priors
    ]
    if prevalence and (ppv := fit.share(ILL, POSITIVE)) and (npv := fit.share(WELL, NOT_POSITIVE)):
        rows.insert(0, [f"{chances(prevalence)} (the study)", chances(ppv), chances(npv)])
    title, header = "At other prevalences", ("Prevalence", "PPV", "NPV")
    return Grid(title, header, rows, "Elsewhere", ("prior", "answer", "npv")) if rows else None


def _agreeing(problem: StudyAgreement, fit: Fit, account: Account) -> Account:
    table, prevalence = fit.example, _prevalence(fit)
    elsewhere = _elsewhere(problem, fit, prevalence)
    counted = table and _how_many_tables(fit, table)
    implied = prevalence and f"In the study, {chances(prevalence)} had the condition."
    caution = elsewhere and (
        "A predictive value holds only at its own prevalence. Those below take the sensitivity "
        "and the specificity to carry over."
    )
    return account._replace(
        better=_headline(fit, table),
        counted=counted,
        variations=elsewhere,
        blocks=[
            section("A table that fits", table and _table_grid(table), paragraph("Note", counted)),
            section("Prevalence", paragraph("Prevalence", implied, caution), elsewhere),
        ],
        data=_data(fit, table, prevalence, []),
    )


# Where they do not


def _no_whole_number(figure: PrintedFigure, reported: Reported) -> str | None:
    """A share that no count gives, out of a group whose size is known."""
    sizes = group_sizes(reported.without([figure.key]).headcounts) or {}
    if not figure.among or not (size := sizes.get(figure.among)) or figure.counts:
        return None
    allowed = figure.allowed(truncated=True)
    below = floor(allowed.high * size)
    if below >= allowed.low * size:
        return None
    nearest = (
        f"{count:,} gives {chance(Fraction(count, size), 1)}" for count in (below, below + 1)
    )
    return f"No whole number out of {size:,} gives {_name(figure.key)}: {listed(list(nearest))}."


def _what_the_rest_give(figure: PrintedFigure, reported: Reported) -> str | None:
    rest = Fit(reported.without([figure.key]))
    span = rest.share(figure.counted, figure.among) if figure.among else rest.ratio(figure.counted)
    if not span or span.overlaps(figure.allowed()):
        return None
    return f"{_name(figure.key)} at {_show(figure, span)}"


def _suspects(reported: Reported, sets: Sequence[Sequence[str]]) -> Iterator[str]:
    if not sets:
        yield "Leaving out one or two of them does not make the rest agree."
    elif len(sets[0]) > 1:
        pairs = "; ".join(listed(list(map(_name, keys))) for keys in sets)
        which = "any one of these pairs" if len(sets) > 1 else "this pair"
        yield f"No one figure explains it. The rest agree if {which} is left out: {pairs}."
    else:
        names = [_name(key) for (key,) in sets]
        yield f"The rest agree if {listed(names, 'or')} is left out."
    put_at = []
    for figure in reported.figures:
        if sentence := _no_whole_number(figure, reported):
            yield sentence
        elif (figure.key,) in sets and (phrase := _what_the_rest_give(figure, reported)):
            put_at.append(phrase)
    if put_at:
        yield f"The others would put {'; or '.join(put_at)}."


def _disagreeing(problem: StudyAgreement, account: Account) -> Account:
    fit, sets = Fit(problem.reported, truncated=True), to_leave_out(problem.reported)
    tables = f"table of {fit.total:,} whole people" if fit.total and fit.is_searched else "table"
    allowance = ", whether they were rounded or cut short" if _are_rounded(problem) else ""
    facts = list(_suspects(problem.reported, sets))
    return account._replace(
        better=f"These figures cannot all be true at once: no {tables} has them all{allowance}.",
        facts=[*facts, INNOCENT_CAUSES],
        blocks=[
            section("Where to look", paragraph("Look at", *facts)),
            section("Why it may happen", paragraph("Why", INNOCENT_CAUSES)),
        ],
        data=_data(fit, None, None, sets),
    )


# Either way


def _are_rounded(problem: StudyAgreement) -> bool:
    return any(figure.step for figure in problem.reported.figures)


def _assumptions(problem: StudyAgreement, solution: Solution) -> Iterator[str]:
    if _are_rounded(problem):
        yield ROUNDED
    elif solution.keys.is_exact:
        yield "The figures are taken as exact."
    if problem.fit and problem.fit.total is None:
        yield "The number tested was not given, so whole people were not required."
    if any(figure.has_interval for figure in problem.reported.figures):
        yield "Intervals are not checked."
    if problem.prior:
        yield "The prior is the prevalence where the test will be used, and so is not checked."
    if problem.fit and (skipped := skipped_search(problem.fit)):
        yield skipped


def _data(
    fit: Fit, table: Table | None, prevalence: Span | None, sets: Sequence[Sequence[str]]
) -> dict[str, object]:
    found = {
        "table": table and table._asdict(),
        "is_only_table": bool(table and fit.only_table),
        "searched_whole_people": fit.is_searched,
        "prevalence": prevalence and dict(zip(("low", "high"), prevalence.floats, strict=True)),
        "agree_without": list(map(list, sets)),
    }
    return {"agreement": found}


def describe(problem: StudyAgreement, solution: Solution, account: Account) -> Account:
    verdict = problem.verdict_on_inputs(solution.question)
    answer = Phrase(IN_A_WORD[verdict])
    own = (
        _agreeing(problem, problem.fit, account) if problem.fit else _disagreeing(problem, account)
    )
    card = Card(
        QUESTION,
        Side("The figures", answer),
        own.better,
        verdict=verdict,
        outcome=own.better,
        summary=SUMMARIES[verdict],
    )
    assumptions = list(_assumptions(problem, solution))
    closing = section(
        "What was assumed",
        paragraph("Assumed", *assumptions),
    )
    blocks: list[Block] = present([card, *own.blocks, closing])
    return own._replace(
        answer=Phrase(answer.number.lower()), assumptions=assumptions, blocks=blocks
    )


WORDING = Wording[StudyAgreement](words=lambda problem, question: {}, describe=describe)
