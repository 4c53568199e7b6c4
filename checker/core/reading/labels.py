"""Labels: the words in a typed number that say which quantity it is.

"OR 2.3" is an odds ratio, and "NPV = 96%" a negative predictive value. The readers take a label
off the number. This module finds it again, so that it can be held against the key that the number
was given for, or against the question that it is said to answer.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ..errors import quoted, refusal
from .equations import changes_meaning, is_lone_phrase, labels_and_phrases
from .keys import KEYS, canonical
from .spelling import two_ways
from .words import GENERAL_LABELS, Peeled, table

T = TypeVar("T")

# Labels that are not themselves the name of a key or a question, or that may stand anywhere in
# a phrase. Each has the names that it suits, with its own first. A risk ratio, an effectiveness
# and a relative change are one figure on three scales, and the readers convert between them.
SUITS = table({
    "risk ratio; effectiveness; relative change": "rr, risk ratio, relative risk",
    "effectiveness; risk ratio; relative change":
        "ve, efficacy, effectiveness, protection, rrr, relative risk reduction",
    "risk ratio; effectiveness; relative change; probability": "effective, efficacious, protective",
    "relative change; risk difference": "change",
    "odds ratio": "or, aor, odds ratio",
    "odds ratio; likelihood ratio": "odds",
    "hazard ratio": "hr, ahr, hazard ratio, hazard",
    "likelihood ratio": "lr, likelihood ratio, bayes factor",
    "positive likelihood ratio; likelihood ratio": "lr+",
    "negative likelihood ratio; likelihood ratio": "lr-",
    "ppv": "ppv",
    "npv": "npv",
    "accuracy; overall accuracy; probability": "accurate, reliable",
    "true positives; sensitivity; precision; probability; successes": "true positives",
    "false positives; false positive rate; alternative; probability; successes; expected count":
        "false positives, false alarms",
    "false negatives; false negative rate; probability; successes; expected count":
        "false negatives",
})  # fmt: skip
# The keys that hold a claim or a statement, whose labels are read elsewhere.
NOT_INPUTS = ("claimed", "statement")
# A study that found all of 50 cases gives one of these as 50/50, which elsewhere is even odds.
OFTEN_TALLIES = ("sensitivity", "specificity", "precision", "npv")


class Label(NamedTuple):
    """A label in lower case, and the names of the keys or questions that it may stand for."""

    words: str
    names: tuple[str, ...]


@lru_cache(maxsize=8192)
def labels_in(text: str) -> tuple[Label, ...]:
    """Every label that says something: "Answer: 9%" and "a 9% chance" have none."""
    if is_lone_phrase(text) or not any(map(str.isalpha, text)):
        return ()
    labels, phrases = labels_and_phrases(text)
    found = [label for words in labels if (label := _standing_alone(words))]
    named = {label.words for label in found}
    # A label that the readers understand, such as the "RR" of "RR = 2", is part of its phrase.
    understood = " ".join(words for words in labels if words not in named)
    for phrase in phrases:
        for words in _inside(f"{understood} {phrase}".strip()):
            found.append(Label(words, tuple(SUITS[words].split("; "))))
    return tuple(dict.fromkeys(found))


def _standing_alone(words: str) -> Label | None:
    """The label before an equals sign. None if it is general, or is read with the number."""
    from .comparisons import comparing_words  # only a text with words in it needs these

    name = re.sub(r"^(the|an?|my|our) ", "", words)
    if name in SUITS and name != "odds":
        return Label(words, tuple(SUITS[name].split("; ")))
    peeled = comparing_words().peel(words) or Peeled(words)
    is_filler = peeled.meanings <= {"filler"} and words != "a"  # "A" may be an event
    if name in GENERAL_LABELS or (not peeled.core and (is_filler or changes_meaning(words))):
        return None
    # In "the chance of innocence", the name is what is left once the fillers are off.
    return Label(words, (name, peeled.core) if is_filler and peeled.core != name else (name,))


def _inside(phrase: str) -> Iterator[str]:
    """The words of `SUITS` that a phrase holds."""
    from .comparisons import MULTIPLES, comparing_words

    yield from re.findall("true positives|false (?:positives|negatives|alarms)", phrase)
    peeled = comparing_words().peel(re.sub(r"(?<=[0-9]) ?x\b", " times", phrase))
    if not peeled:
        return
    # "Odds" name a ratio in "twice the odds" or "odds of 2.3", but not in "odds of 1 in 10".
    compares = peeled.core in MULTIPLES or peeled.meanings & {"up", "down", "times", "share"}
    is_ratio = compares or re.fullmatch(r"[1-9][0-9.]*", peeled.core)
    for words in peeled.words:
        if words in SUITS and words != "odds":
            yield words
        elif "hazard" in words:
            yield "hazard"
        elif "odds" in words and is_ratio:
            yield "odds"


def read_as_own(key: str, read: Callable[[str], T], text: str) -> T:
    """Read an input, unless its words show that it is not the figure that `key` holds."""
    if is_lone_phrase(text) or not KEYS[key].is_number or key in NOT_INPUTS:
        return read(text)
    # In "Beta (a=2, b=8)", the names are those of a distribution's parameters.
    if not text.lower().startswith("beta ("):
        for label in labels_in(text):
            _require_own(key, label, text)
        if key in OFTEN_TALLIES and text.replace(" ", "") == "50/50":
            raise two_ways(text, "50 of 50", "50%")
    return read(text)


def _require_own(key: str, label: Label, text: str) -> None:
    keys = [named for name in label.names if (named := canonical(name)) in KEYS]
    if key in keys or (label.words == "p" and key in ("probability", "likelihood")):
        return
    if not keys or key == "observed":
        remedy = f"leave the label out, if the number belongs under `{key}`"
        raise refusal(f"the label in {quoted(text)} is not a name of this input", remedy)
    raise refusal(
        f"{quoted(text)} is labelled as `{keys[0]}`, which is another figure",
        f"give it as `{keys[0]}`",
    )
