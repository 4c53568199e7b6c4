"""Questions about how many of some tries succeed: "any", "at least 4", "3 or fewer".

Each counts the outcomes with between some least and some most successes. Of 10 tries, "any" is 1 to
10, and "fewer than 4" is 0 to 3. Such a question's row has a `HowMany` as its `detail`.
"""

import re
from collections.abc import Sequence
from enum import StrEnum

from ...core.errors import refusal
from ...core.reading.key_reader import words
from ...core.reading.values import read_count
from ...core.solving.question import Question


class HowMany(StrEnum):
    ALL = "all"
    ANY = "any"
    NONE = "none"
    AT_LEAST = "at least"
    AT_MOST = "at most"
    EXACTLY = "exactly"


# Each way to say it, with what it adds to the count.
PHRASES = {
    r"at least (.+)|(.+) or more": (HowMany.AT_LEAST, 0),
    r"more than (.+)": (HowMany.AT_LEAST, 1),
    r"at most (.+)|(.+) or (?:fewer|less)": (HowMany.AT_MOST, 0),
    r"(?:fewer|less) than (.+)": (HowMany.AT_MOST, -1),
    r"exactly (.+)": (HowMany.EXACTLY, 0),
}


def how_many(question: Question) -> HowMany | None:
    """Which successes the question counts, if it is one that counts them."""
    return question.detail if isinstance(question.detail, HowMany) else None


def limits_of(question: Question, tries: int) -> tuple[int, int]:
    """The least and most successes that the question counts. Any other sort takes in all."""
    count = question.argument
    limits: dict[HowMany | None, tuple[int, int]] = {
        HowMany.ALL: (tries, tries), HowMany.ANY: (1, tries), HowMany.NONE: (0, 0),
        HowMany.AT_LEAST: (count, tries), HowMany.AT_MOST: (0, count),
        HowMany.EXACTLY: (count, count), None: (0, tries),
    }  # fmt: skip
    return limits[how_many(question)]


def find_count(about: str, questions: Sequence[Question], tries: int) -> Question | None:
    """The row that a phrase with a count in it names, under its simplest name."""
    rows = {question.detail: question for question in questions}
    typed = words(about).replace("at-", "at ")
    for pattern, (counted, shift) in PHRASES.items():
        if found := re.fullmatch(pattern, typed):
            written = found[found.lastindex or 0]
            if written.endswith(f" {tries}"):  # "at least 3 of 10"
                written = re.sub(" (of|out of|in) [0-9]+$", "", written)
            count = read_count(written) + shift
            if not 0 <= count <= tries:
                raise refusal(
                    f"there are only {tries:,} tries", f"ask about 0 to {tries:,} of them"
                )
            simpler = {
                (HowMany.AT_LEAST, 1): HowMany.ANY, (HowMany.AT_LEAST, tries): HowMany.ALL,
                (HowMany.AT_MOST, 0): HowMany.NONE,
            }.get((counted, count))  # fmt: skip
            if simpler:
                return rows[simpler]
            return rows[counted]._replace(asked=f"{counted.value} {count}", argument=count)
    return None
