"""The parts of a typed number, before any of them is read.

People type more than the number. "PPV = 9/98 = 9.2% (about 1 in 11)" has a label, two phrases
joined by equals signs, and a closing bracket that restates it. This module finds those parts, on
any scale. `grammar.py` reads them, and `labels.py` says what the labels name.
"""

import re
from collections.abc import Callable

from .intervals import bracket_interval, is_interval
from .keys import KEYS, canonical
from .spelling import read_numeral, tidy_within_limit
from .words import BEFORE, CHANCE_WORDS, DIRECTIONS, opening_bracket

# Words that change what a number means. A label with one of them is read with the number, as in
# "reduction: 35%", or else the number is refused, as in "log LR = 3".
MEANING_CHANGERS = {
    *DIRECTIONS, "log", "log2", "log10", "ln", "logit", "against", "percent", "per", "times",
    "min", "max", "minimum", "maximum", "upper", "bound", "limit", "ratio", "lr", "rr", "hr",
    "rrr", "efficacy", "effectiveness", "inverse", "thousand", "thousands", "million", "millions",
    "percentage", "relative", "or",
}  # fmt: skip
ROUND_BRACKETS = str.maketrans("[]{}", "()()")

_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_EQUALS = rf"""(?x)
    (?: => | ->
      | (?<! [<>!/~] ) ==?                          # but not the = of <=, >=, != or ~=
      | (?<= [\w%)] ) (?<! [ ]in ) (?= [ ]?≈ | [ ]~ )  # before ≈, which stays on as a hedge,
    )                                               # unless it is that of "1 in ~100"
    {_OUTSIDE_BRACKETS}
"""
_EQUALS_IN_WORDS = rf" (is|are|was|would be|equals) {_OUTSIDE_BRACKETS}"
# A label ends at a colon, or before the sign of "p < 0.05". The > of an arrow is no such sign.
_END_OF_LABEL = rf"(?::|(?<!-)(?=[<>~])){_OUTSIDE_BRACKETS}"
_CHANCE_OF = r"\b(?:p|pr|prob) ?\([^()]*\)"  # P(A | B), whatever is inside
_LABEL = r"""(?x)
    (?: (?: 1 | 100% ) [ ]? - [ ]? )?  # the "1 -" of 1 - P(A)
    [^\W\d]                            # a letter
    (?: [^\W\d]                        # then more of them,
      | (?<=\w) [0-9]                  # digits that end a word, as in H1,
      | [-+*/|'. ()]                   # and the signs of a formula
    )*
"""
_LEADING_NAME = r"""(?xi)
    (?: (?: an? | the ) [ ] )?
    (?P<name> [a-z][a-z -]*? ) (?: [ ]of )? [ ]         # "a false positive rate of ",
    (?= (?: about[ ] | around[ ] | ~ )? [0-9.]*[0-9] )  # before its number
"""
_NOTE_OF_ROUNDING = r"""(?x)
    ,? [ ] \(? (?: to[ ] )? [0-9] [ ]?
    (?: d\.?p | s\.?f | decimal[ ]places? ) \.? \)? $  # "(1 d.p.)" or ", to 2 s.f."
"""
_ENDS_IN_OPERATOR = r"""(?x)
    (?: [-+*/^·=<>~≈:)]
      | (?<! [a-z0-9] ) x                 # a times sign, not the end of "approx" or "2x"
      | [ ] (?: in | by | plus | minus )
    ) $
"""
_FIGURE = r"[0-9][0-9.,%]{0,20}(?<![.,])"
_LONE_PHRASE = re.compile(rf"{_FIGURE}(?: (?:of|in|to) {_FIGURE})?")  # "4 of 1,000", "1% to 3%"


def is_lone_phrase(text: str) -> bool:
    """Whether a text plainly has just one part. Most do, and need not be searched for others."""
    return _LONE_PHRASE.fullmatch(text) is not None


def lead_and_bracket(text: str) -> tuple[str, str]:
    """The tidy text before any closing bracket that restates it, and what that bracket holds."""
    statement = tidy_within_limit(text).translate(ROUND_BRACKETS)
    statement = bracket_interval(re.sub(_NOTE_OF_ROUNDING, "", statement))
    lead, bracket = _split_at_bracket(statement.removesuffix("."))
    # In capitals, "(OR 0.65)" is an odds ratio, and no conjunction.
    joining = r"^i\.?e\.?,? " if re.search(r"[(\[] ?OR\b", text) else r"^(or|i\.?e\.?,?) "
    return lead, re.sub(joining, "", bracket)


def _split_at_bracket(statement: str) -> tuple[str, str]:
    """A bracket that belongs to a sum is not split off."""
    at = opening_bracket(statement)
    if not at:
        return statement, ""
    lead, inside = statement[:at].rstrip(), statement[at + 1 : -1].strip()
    # "9.2%(9/98)" restates, while "0.9(0.01)" and "2x(0.01)" multiply.
    is_apart = statement[at - 1] == " " or lead.endswith("%") != inside.endswith("%")
    peeled = CHANCE_WORDS.peel(lead)  # nothing is left of the lead of "about (1/6)"
    if is_apart and peeled and peeled.core and not re.search(_ENDS_IN_OPERATOR, lead):
        return lead, inside
    return statement, ""


def sides_of(equation: str) -> list[str]:
    """What stands between the equals signs, whether they are written or only implied."""
    equation = with_name_as_label(_with_equals(equation), _is_name_of_a_chance)
    return [side.strip() for side in re.split(_EQUALS, equation) if side.strip()]


def _with_equals(equation: str) -> str:
    """Put an equals sign after the label of "Answer: 9%", "the PPV is 9%" or "p < 0.05"."""
    equation = re.sub(_EQUALS_IN_WORDS, " = ", equation)
    end = re.search(_END_OF_LABEL, equation)
    label = equation[: end.start()].strip() if end else ""
    if not end or not is_label(label) or read_numeral(label.split()[-1]):  # as in "one:ten"
        return equation
    return f"{label} = {equation[end.end() :]}"


def with_name_as_label(text: str, is_name: Callable[[str], bool]) -> str:
    """Put an equals sign after a name that opens the text: "NNT 25" becomes "NNT = 25"."""
    found = text[:1].isalpha() and re.match(_LEADING_NAME, text)
    if found and is_name(found["name"]):
        return f"{found['name']} = {text[found.end() :]}"
    return text


def _is_name_of_a_chance(name: str) -> bool:
    key = KEYS.get(canonical(name))
    return key is not None and key.type == "chance"


def is_label(side: str) -> bool:
    """Whether one side of an equation is words or a formula in symbols, and no number."""
    return bool(re.fullmatch(_LABEL, re.sub(_CHANCE_OF, "p", side)))


def changes_meaning(label: str) -> bool:
    """Whether a label does more than name the number: "log", "at least", "not"."""
    words = re.findall(r"\w+", re.sub(_CHANCE_OF, "p", label))
    endings = (" ".join(words[-count:]) for count in (1, 2, 3))
    return not MEANING_CHANGERS.isdisjoint(words) or any(
        ending == "not" or BEFORE.get(ending, "filler") != "filler" for ending in endings
    )


def labels_and_phrases(text: str) -> tuple[list[str], list[str]]:
    """All the parts of a typed number. "PPV = 9/98 (9.2%)" has one label and two phrases."""
    lead, bracket = lead_and_bracket(text)
    labels, phrases = [], []
    for equation in (lead,) if is_interval(bracket) else (lead, bracket):
        *sides, last = sides_of(equation) or [""]
        labels += [side for side in sides if is_label(side)]
        phrases += [side for side in sides if not is_label(side)] + [last]
    return labels, phrases
