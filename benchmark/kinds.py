"""Each kind of claim, small and ten times larger, through each way in."""

import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from shlex import split

from browsing import CheckPage, check_page
from timing import CHECKER, race

from checker import check
from checker.report.command import command

Keys = dict[str, object]


def rate(numbers: Random, low: float = 5, high: float = 60) -> str:
    return f"{numbers.uniform(low, high):.2f}%"


def tests(numbers: Random, size: int) -> Keys:
    items = [{"sensitivity": rate(numbers, 60, 99), "fpr": rate(numbers)} for _ in range(2 * size)]
    return {"prior": rate(numbers), "evidence": items, "independent": "yes"}


def strata(numbers: Random, size: int) -> Keys:
    def counted() -> str:
        return f"{numbers.randint(1, 80)} of {numbers.randint(90, 900)}"

    listed = [{"baseline_risk": counted(), "group_risk": counted()} for _ in range(2 * size)]
    return {"strata": listed, "about": "risk difference"}


def events(numbers: Random, size: int) -> Keys:
    run = {"probability": rate(numbers), "times": 10 * size, "about": f"at least {3 * size}"}
    return {**run, "opportunities": 5, "independent": "yes"}


def coincidence(numbers: Random, size: int) -> Keys:
    possibilities = numbers.randint(100, 900) * size**2
    return {"possibilities": possibilities, "times": 23 * size, "about": "any two alike"}


def draws(numbers: Random, size: int) -> Keys:
    counts = {"population": numbers.randint(50, 99) * size, "marked": 8 * size, "draws": 10 * size}
    return {**counts, "about": f"at least {2 * size}"}


def statements(numbers: Random, size: int) -> Keys:
    """A cause and its signs: 5 events, or the limit of 10, which is 32 times the unknowns."""
    signs = [f"sign {letter}" for letter in "ABCDEFGHI"[: 4 if size == 1 else 9]]
    given = [f"P(ill) = {rate(numbers)}"]
    given += [
        f"P({sign} | {state}) = {rate(numbers)}" for sign in signs for state in ("ill", "not ill")
    ]
    return {"given": given, "about": f"P(ill | {signs[0]} and {signs[1]})"}


KINDS: dict[str, Callable[[Random, int], Keys]] = {
    "2 and 20 tests": tests,
    "2 and 20 strata": strata,
    "10 and 100 tries": events,
    "23 and 230 birthdays": coincidence,
    "10 and 100 draws": draws,
    "Statements about 5 and 10 events": statements,
}
SIZES = 1, 10
PROBLEMS = 60  # of each size, for `check()`. The first few serve the slower ways too
CLAIM = {"claimed": "87%"}


def in_python(keys: Keys) -> float:
    start = time.perf_counter()
    _ = check(keys).fallacies
    return time.perf_counter() - start


def each_way(folder: Path, problems: list[Keys], page: CheckPage | None) -> list[float | None]:
    flags, claims = split(command(problems[0], False))[2:], [{**one, **CLAIM} for one in problems]
    claim, grade = race(
        folder,
        5,
        [CHECKER, "claim", *flags, "--claimed", CLAIM["claimed"]],
        [CHECKER, "grade", "class.csv", *flags],
    )
    browser = page and statistics.median(map(page.seconds_for, claims[:5]))
    return [claim.seconds, statistics.median(map(in_python, claims)), grade.seconds, browser]


def kinds(folder: Path, numbers: Random) -> Iterator[str]:
    answers = "\n".join(f"{numbers.random():.1%}" for _ in range(1_000))
    (folder / "class.csv").write_text(f"answer\n{answers}\n")
    yield "\n| Small; large | Flags | `check()` | `grade`, 1,000 answers | Browser |"
    yield "| --- | --- | --- | --- | --- |"
    with check_page(folder) as page:
        for title, kind in KINDS.items():
            drawn = ([kind(numbers, size) for _ in range(PROBLEMS)] for size in SIZES)
            timed = [each_way(folder, problems, page) for problems in drawn]
            cells = ("; ".join(map(_shown, pair)) for pair in zip(*timed, strict=True))
            yield f"| {title} | {' | '.join(cells)} |"


def _shown(seconds: float | None) -> str:
    if seconds is None:
        return "not run"
    decimals = (seconds < 0.01) + (seconds < 0.001)
    return f"{seconds * 1000:,.{decimals}f} ms"
