"""Time the checker beside pyAgrum and ProbLog: python benchmark/run.py [claim crowds ...]

Each row alternates our process with the peer's, and gives medians. Inputs are drawn from --seed.
"""

import argparse
import compileall
import csv
import json
import os
import platform
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from itertools import chain, combinations
from pathlib import Path

from browsing import check_page
from kinds import kinds
from timing import BIN, CHECKER, PYTHON, ROOT, WORK, race, row


def problem(numbers: random.Random, digits: int = 3) -> tuple[float, float, float]:
    spans = (0.001, 0.4), (0.6, 0.99), (0.01, 0.3)
    b, h, f = (round(numbers.uniform(*span), digits) for span in spans)
    return b, h, f


def answer(numbers: random.Random, b: float, h: float, f: float) -> str:
    """As a class answers: some right, some by a recipe, many guessing."""
    guess = numbers.random()
    value = numbers.choice([b * h / (b * h + (1 - b) * f), h, b, 1 - f, h - f, guess, guess])
    return f"{value:.{numbers.choice([0, 0, 1, 2])}%}"


def flags(b: float, h: float, f: float) -> list[object]:
    return ["--prior", b, "--sensitivity", h, "--false-positive-rate", f]


def claim(folder: Path, numbers: random.Random) -> Iterator[str]:
    b, h, f = problem(numbers)
    text = f"prior: {b}\nsensitivity: {h}\nfalse_positive_rate: {f}\nclaimed: {h:.0%}\n"
    (folder / "claim.yaml").write_text(text)
    program = f"{b}::h. {h}::e :- h. {f}::e :- \\+h. evidence(e). query(h).\n"
    (folder / "model.pl").write_text(program)
    from_flags, from_file, case, agrum, problog = race(
        folder,
        30,
        [CHECKER, "claim", *flags(b, h, f), "--claimed", f"{h:.0%}"],
        [CHECKER, "claim", "claim.yaml"],
        [CHECKER, "case", "sally-clark-1999"],
        [PYTHON, WORK, "agrum_one", b, h, f],
        [BIN / "problog", "model.pl"],
    )
    faster, name = min((agrum, "pyAgrum"), (problog, "ProbLog"))
    yield row("One claim from flags", from_flags, name, faster, "0.5")
    yield row("One claim from a file", from_file, name, faster, "0.75")
    yield row("`checker case`", case, name, faster, "none")


def write(path: Path, header: list[str], rows: Iterable[Iterable[object]]) -> str:
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows(chain([header], rows))
    return path.name


def problems(folder: Path, numbers: random.Random) -> Iterator[str]:
    header = ["prior", "sensitivity", "false_positive_rate", "answer"]
    repeated = numbers.choices([problem(numbers) for _ in range(1_500)], k=20_000)
    distinct = [problem(numbers, digits=7) for _ in range(20_000)]
    for listed, work, target in (
        (repeated, "`grade`, 20,000 answers to 1,500 problems", "0.5"),
        (distinct, "`grade`, 20,000 different problems", "0.5"),
    ):
        name = write(folder / "study.csv", header, ((*p, answer(numbers, *p)) for p in listed))
        ours, peer = race(folder, 3, [CHECKER, "grade", name], [PYTHON, WORK, "agrum_table", name])
        yield row(work, ours, "a pyAgrum loop", peer, target)
    (written,) = race(folder, 1, [CHECKER, "grade", name, "--output", "out.csv"])
    yield row("The same, writing feedback on each", written, "a pyAgrum loop", peer, "2")


def crowds(folder: Path, numbers: random.Random) -> Iterator[str]:
    rates, header = problem(numbers), ["id", "group", "answer"]
    typed = ((i, i % 4, answer(numbers, *rates)) for i in range(10**6))
    sliders = ((i, i % 4, f"{numbers.random():.9f}") for i in range(10**5))
    crowd, unique = write(folder / "a.csv", header, typed), write(folder / "b.csv", header, sliders)
    graded = [CHECKER, "grade", *flags(*rates)]
    ours, never = race(folder, 3, [*graded, crowd], [*graded, unique, "--unit", "proportion"])
    yield f"| `grade`, a million typed answers to one problem | {ours} | | | |"
    yield f"| `grade`, 100,000 answers that never repeat | {never} | | | |"


def python(folder: Path, numbers: random.Random) -> Iterator[str]:
    seed = numbers.randrange(10**6)
    names = "agrum_loop", "check_loop", "typed_loop", "range_loop", "sweep_million"
    commands = ([PYTHON, WORK, name, seed] for name in names)
    peer, rates, typed, ranged, swept = race(folder, 5, *commands, reports_itself=True)
    yield row("`check()`, 10,000 problems that never repeat", rates, "pyAgrum", peer, "0.5")
    yield row("The same, as text, with a class's mix of claims", typed, "pyAgrum", peer, "0.5")
    yield row("The same, with a range for the prior", ranged, "pyAgrum, one prior", peer, "2")
    yield f"| `sweep`, a million problems | {swept} | | | |"


def texts(folder: Path, numbers: random.Random) -> Iterator[str]:
    sentence = (
        "The {} test had a sensitivity of {:.1%}, a specificity of {:.1%} and a PPV of {:.1%}."
    )
    for count in (20, 200):
        lines = (sentence.format(f"no. {at}", *problem(numbers)) for at in range(count))
        (folder / f"{count}.txt").write_text(" ".join(lines))
    short, long = race(folder, 5, *([CHECKER, "read", f"{count}.txt"] for count in (20, 200)))
    yield row("`checker read`, 17,000 characters", long, "a tenth of that", short, "")


def refusals(folder: Path, numbers: random.Random) -> Iterator[str]:
    """Every pair of ten events: as ranges of two digits, and as single figures of 15 and 900."""

    def figure(digits: int) -> str:
        return f"0.{numbers.randint(3 * 10 ** (digits - 1), 6 * 10 ** (digits - 1))}"

    seconds = []
    for digits in (2, 15, 900):
        rest = " to 0.65" if digits == 2 else ""
        pairs = combinations("ABCDEFGHIJ", 2)
        given = [f"P({one} | {other}) = {figure(digits)}{rest}" for one, other in pairs]
        (folder / "hard.yaml").write_text(json.dumps({"given": given, "about": "P(A | B and C)"}))
        start = time.perf_counter()
        done = subprocess.run([CHECKER, "claim", "hard.yaml"], cwd=folder, capture_output=True)
        assert b"steps" in done.stderr, done.stderr
        seconds.append(time.perf_counter() - start)
    taken = f"{min(seconds):.1f} to {max(seconds):.1f} s"
    yield f"| Refusing statements past the step limit | {taken} | | | 1 s |"


def scale(folder: Path, numbers: random.Random) -> Iterator[str]:
    cases, found = sorted((ROOT / "cases").glob("*.yaml")), []
    for count in (100, 1_000):
        copy = folder / str(count)
        for name in ("site", "theme", "checker"):
            shutil.copytree(ROOT / name, copy / name)
        for name in ("mkdocs.yml", "CONTRIBUTING.md"):
            shutil.copy(ROOT / name, copy)
        (copy / "cases").mkdir()
        for i in range(count):
            case = cases[i % len(cases)]
            text = case.read_text(encoding="utf-8").replace(f"id: {case.stem}\n", f"id: c{i}\n", 1)
            (copy / "cases" / f"c{i}.yaml").write_text(text, encoding="utf-8")
        timings = race(copy, 1, [CHECKER, "validate", "cases"], [BIN / "mkdocs", "build", "-qs"])
        found.append(timings)
    (validate, build), (validate_large, build_large) = found
    yield row("`validate`, 1,000 cases", validate_large, "100 cases", validate, "")
    yield row("The site build, 1,000 cases", build_large, "100 cases", build, "")


def browser(folder: Path, numbers: random.Random) -> Iterator[str]:
    with check_page(folder) as page:
        if not page:
            yield "| The browser checker | not run: it needs Chromium and `npm ci` | | | |"
            return
        times = sorted(page.keystroke(f"{problem(numbers)[0]:.1%}") for _ in range(100))
        (ours, stock), size = page.starts(runs=7), page.megabytes()
    typing = f"{times[50]:.0f} ms; 95th percentile {times[94]:.0f} ms"
    yield f"| The browser, keystroke to result | {typing} | | | 50 ms |"
    start = f"{ours:.1f} s | stock Pyodide, only starting: {stock:.1f} s | {ours / stock:.2f}"
    yield f"| The browser, first result from localhost | {start} | 0.5 |"
    yield f"| Its download, before compression | {size:.1f} MB | | | 14.4 MB |"


def main() -> None:
    parts = {
        part.__name__: part
        for part in (claim, problems, crowds, python, texts, refusals, scale, browser, kinds)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=random.randrange(1000))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    compileall.compile_dir(ROOT / "checker", quiet=1)  # as pip did for the peers
    print(
        f"Python {platform.python_version()}, pyAgrum {version('pyagrum')}, ProbLog "
        f"{version('problog')}, {os.cpu_count()} {platform.machine()} cores, seed {options.seed}\n"
    )
    print("| Work | Checker | Compared with | Ratio | Target |\n| --- | --- | --- | --- | --- |")
    for name in options.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            for line in parts[name](Path(folder), random.Random(options.seed)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
