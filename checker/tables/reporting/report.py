"""The summary of a graded table, as blocks and as data."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from ...core.judging.fallacies import FALLACIES
from ...core.judging.findings import Solution
from ...core.judging.recipes import Match
from ...core.printing.lists import listed
from ...core.printing.numbers import chance
from ...core.reading.scales import Scale
from ...quiz.accepted import in_unit
from ...report.account import answer_phrase, question_text
from ...report.blocks import Block, Bullets, Chart, Charts, Grid, Paragraph, present, section
from ...report.english import capital, counted
from ...report.formats import Report
from ...report.opening import NOT_MIND_READING
from ..marking.marks import BLANK, UNREADABLE, VAGUE
from ..marking.summary import PROBLEMS_KEPT, Counts, Summary, wilson
from ..reading.columns import shortened
from .coincidence import Overlap, better_numbers, by_chance, overlaps

UNEXPLAINED = "No known mistake"
INTERVALS = (
    "An interval (Wilson's) is where the share would plausibly lie among many more people like "
    "these."
)


class ByChance(NamedTuple):
    """For one problem: what `coincidence.py` finds."""

    solution: Solution
    chance: dict[str, float]
    overlaps: list[Overlap]
    better: dict[str, str] | None


def _coincidences(summary: Summary) -> Iterator[ByChance]:
    for solution in summary.solutions if len(summary.solutions) <= PROBLEMS_KEPT else ():
        if solution.scale is Scale.PROBABILITY:
            found = overlaps(solution)
            yield ByChance(
                solution, by_chance(solution), found, better_numbers(solution) if found else None
            )


def _percent(share: float) -> str:
    return f"{share:.1%}" if share in (0, 1) or 0.0005 < share < 0.9995 else chance(Fraction(share))


def _share(count: int, total: int) -> tuple[str, str]:
    return _percent(count / total), " to ".join(map(_percent, wilson(count, total)))


def _grid(
    title: str, tally: list[tuple[str, int]], total: int, intervals: bool = True
) -> Grid | None:
    tally = [(name, count) for name, count in tally if count]
    header = [title, "Answers", f"Of all {total:,}", *(["95% interval"] if intervals else [])]
    rows = [(name, f"{count:,}", *_share(count, total))[: len(header)] for name, count in tally]
    return Grid(title, header, rows, bars=[count / total for _, count in tally]) if rows else None


def _mistakes(counts: Counts) -> Grid | None:
    named = [(FALLACIES[id].title, n) for id, n in counts.fallacies.most_common()]
    return _grid("Mistake", [*named, (UNEXPLAINED, counts.unexplained)], counts.rows)


def _groups(summary: Summary) -> Iterator[Grid]:
    """One table for the right answers and one for each mistake, with the groups side by side."""
    groups = list(summary.groups_in_order.values())
    measures = {"Correct or close": [group.right for group in groups]}
    for id, _ in summary.all.fallacies.most_common():
        measures[FALLACIES[id].title] = [group.fallacies[id] for group in groups]
    for title, found in measures.items() if groups else ():
        rows = [
            (shortened(group.name), f"{n:,} of {group.rows:,}", *_share(n, group.rows))
            for group, n in zip(groups, found, strict=True)
        ]
        yield Grid(title, (f"{title}, by group", "Answers", "Of the group", "95% interval"), rows)


def _given_mistakes(summary: Summary) -> list[tuple[Match, int]]:
    """The mistaken numbers that were given, commonest first."""
    return (
        sorted(summary.wrong_answers.values(), key=lambda one: -one[1]) if summary.solution else []
    )


def _shown(match: Match, summary: Summary) -> str:
    """A mistake's number, in the unit that a quiz asks for."""
    if summary.scheme and match.value is not None:
        return in_unit(match.value, match.scale)
    return match.scale.show_span(match.span)


def _wrong_answers(summary: Summary) -> Grid | None:
    rows = [
        (_shown(match, summary), f"{count:,}", capital(match.wording))
        for match, count in _given_mistakes(summary)
    ]
    header = ("Wrong answer", "Given by", "How it could arise")
    return Grid("Wrong answers", header, rows) if rows else None


def _cautions(summary: Summary, found: list[ByChance]) -> Iterator[str]:
    if summary.several:
        diagnosed = summary.all.fallacies.total()
        yield (
            f"Of the {counted(diagnosed, 'answer')} with a named mistake, {summary.several:,} "
            "could have arisen in more than one way."
        )
    if summary.lucky:
        yield f"A common mistake would also give {summary.lucky:,} of the correct or close answers."
    if len(summary.solutions) > PROBLEMS_KEPT:
        yield f"To see what chance alone would catch, grade up to {PROBLEMS_KEPT} problems at once."
    for solution, caught, alike, better in found:
        guesses = (
            "a blind guess at a whole percentage would match a known mistake "
            f"{_percent(caught['any'])} of the time."
        )
        where = f"Where the answer is {answer_phrase(solution)}, {guesses}"
        yield capital(guesses) if summary.solution else where
        given = {match.wording for match, _ in _given_mistakes(summary)}
        for value, names in alike:
            if not given.isdisjoint(names):
                yield f"Near {chance(value)}, these cannot be told apart: {'; '.join(names)}."
        if better:
            numbers = "a prior of {}, a sensitivity of {} and a false-positive rate of {}"
            instead = numbers.format(*better.values())
            yield f"Some mistakes give nearly the same number. They would not with {instead}."


def _opening(summary: Summary) -> str:
    rows = counted(summary.all.rows, "answer")
    if blank := summary.all.verdicts[BLANK]:
        rows += f", {blank:,} of them blank"
    if not (solution := summary.solution):
        return f"{rows}. Each is set against its own row's problem."
    asked = question_text(solution.problem, solution.question)
    if scheme := summary.scheme:
        answer = f"{scheme.answer}. Accepted: {scheme.accepted_text}"
        return f"{rows}. What is {asked}? The right answer is {answer}."
    return f"{rows}. What is {asked}? The right answer is {answer_phrase(solution)}."


def _unreadable(summary: Summary, most: int) -> list[str]:
    shown, rows = summary.unreadable[:most], dict[str, list[str]]()
    for number, reason in shown:
        rows.setdefault(reason, []).append(str(number))
    lines = [
        f"{'Rows' if len(numbers) > 1 else 'Row'} {listed(numbers)}: {reason}."
        for reason, numbers in rows.items()
    ]
    if rest := summary.all.verdicts[UNREADABLE] - len(shown):
        lines.append(f"And {rest:,} more; --output marks every one.")
    return lines


def blocks(summary: Summary, drawn: bool, brief: bool = False) -> list[Block]:
    """`brief` is for one question among several."""
    counts = summary.all
    verdicts = [(verdict.title(), n) for verdict, n in counts.verdicts.items()]
    tallies: list[Block | None] = [_grid("Verdict", verdicts, counts.rows, intervals=not brief)]
    if not brief:
        tallies += [_mistakes(counts), Paragraph(INTERVALS)]
    cautions = [NOT_MIND_READING] if counts.fallacies and not brief else []
    cautions += _cautions(summary, [] if brief else list(_coincidences(summary)))
    return present([
        Paragraph(" ".join([_opening(summary), *summary.notes])),
        Charts([figure(summary)] if drawn else []),
        section("Verdicts and mistakes", *tallies, _wrong_answers(summary)),
        section("By group", *_groups(summary)),
        section("How much could be coincidence", Bullets(cautions, "Coincidence")),
        section("Rows that could not be read", Bullets(_unreadable(summary, 20), "Unreadable")),
    ])  # fmt: skip


def report(summary: Summary) -> Report:
    return Report("Answers, graded", partial(blocks, summary), partial(data, summary))


def _counts_data(counts: Counts) -> dict[str, Any]:
    fallacies = dict(counts.fallacies.most_common())
    everything = {**counts.verdicts, **fallacies, "unexplained": counts.unexplained}
    return {
        "rows": counts.rows,
        "verdicts": counts.verdicts,
        "fallacies": fallacies,
        "unexplained": counts.unexplained,
        "shares_of": "rows",
        "shares": {
            name: {"share": n / counts.rows, "interval": list(wilson(n, counts.rows))}
            for name, n in everything.items()
        },
    }


def data(summary: Summary) -> dict[str, Any]:
    problems = [
        {
            "answer": str(answer_phrase(solution)),
            "by_chance": caught,
            "alike": [{"value": float(value), "recipes": names} for value, names in alike],
            "better_numbers": better,
        }
        for solution, caught, alike, better in _coincidences(summary)
    ]
    return {
        **_counts_data(summary.all),
        "recipes": dict(summary.recipes.most_common()),
        "groups": {group.name: _counts_data(group) for group in summary.groups.values()},
        "coincidence": {
            "several_recipes": summary.several,
            "right_by_luck": summary.lucky,
            "problems": problems,
        },
        "unreadable_rows": [{"row": row, "reason": reason} for row, reason in summary.unreadable],
        "notes": summary.notes,
    }


def figure(summary: Summary) -> Chart:
    """A bar for each sort of answer, in the order of their values."""
    from ...report.figures.rows import Answers, Bar

    counts, solution = summary.all, summary.solution

    def bar(name: str, reading: str, value: Fraction | None, n: int, passes: bool = False) -> Bar:
        return Bar(
            name, reading, value, Fraction(n, counts.rows), f"{n:,} of {counts.rows:,}", passes
        )

    right = solution.answer.low if solution else Fraction(2)
    right = solution.answer.given.high if solution and solution.answer.given else right
    bars = [bar(v.title(), "", right, counts.verdicts[v], True) for v in ("correct", "close")]
    if solution:
        for match, n in _given_mistakes(summary):
            name = FALLACIES[match.fallacies[0]].name
            bars.append(bar(_shown(match, summary), name, match.span.high, n))
    else:
        bars += [
            bar(FALLACIES[id].title, "", Fraction(1), n) for id, n in counts.fallacies.most_common()
        ]
    bars.append(bar("Other answers", UNEXPLAINED.lower(), None, counts.unexplained))
    bars += [bar(v.title(), "", None, counts.verdicts[v]) for v in (VAGUE, UNREADABLE, BLANK)]
    kept = [bar for bar in bars if bar.share]
    return Answers(
        "What people answered", kept, right, str(answer_phrase(solution)) if solution else None
    )
