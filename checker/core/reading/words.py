"""The words that stand around a number, and how they are peeled off it.

Each word has a meaning: a hedge ("about"), a bound ("at least"), a direction ("lower"), a label
("PPV") or a filler, which means nothing. A `Vocabulary` takes them off both ends of a phrase, so
that "only about 9% of women" leaves the core "9%", with the meanings "filler" and "hedge".
"""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

Relation = Literal["=", "<", "<=", ">", ">=", "between"]
FLIPPED: dict[Relation, Relation] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def table(meanings: Mapping[str, str]) -> dict[str, str]:
    """Turn {"up": "higher, more"} into {"higher": "up", "more": "up"}."""
    return {word: meaning for meaning, words in meanings.items() for word in words.split(", ")}


# Who or what is counted, as in "9 women in 100" or "9% of patients".
NOUNS = (
    "people, person, persons, individual, individuals, woman, women, man, men, adult, adults, "
    "child, children, baby, babies, birth, births, live births, pregnancies, patient, patients, "
    "participants, students, employees, athletes, passengers, residents, users, smokers, family, "
    "families, couples, suspects, case, cases, death, deaths, life, lives, event, events, "
    "cancers, infections, test, tests, samples, results, positives, false positives, "
    "true positives, false negatives, alarms, false alarms, match, matches, profiles, them"
)
# The words that mean nothing, by where they may stand. With the nouns above, they are the only
# ones that are passed over: any other word changes the reading, or the number is refused.
FILLERS = {
    "before any number": "=, a, an, the, only, just, exactly, absolutely, from, it is, it's, "
        "there is, there's, chance of, probability of, risk of, odds of, odds are, odds, answer",
    "after any number": "., !, ,, chance, probability, risk, likelihood, odds, of the time, "
        "the time, sure, certain, certainty, likely, exactly, rounded, of the population",
    "as a label": "answer, estimate, guess, value, it, that, this, there, n",
    "before a comparison": "by, of, in, it, your, their, her, his, vaccine, adjusted",
    "around a comparison": "risk, risks, chance, chances, likelihood, probability, rate, were, "
        "goes, went, significantly, likely, probable, common, often, frequent",
    "after a comparison": "than average, than normal, than before, than baseline, than controls, "
        "than placebo, than others",
    "after a count": "time, times, tries, attempts, trials, draws, tosses, flips, rolls, throws, "
        "tickets, days, shifts, screens, items, in all, in total, on average, expected",
    "before a period": "per, /, every, each, in, within, over, for, during, next, any, given, "
        "single",
}  # fmt: skip
GENERAL_LABELS = FILLERS["as a label"].split(", ")
BEFORE = table({
    "hedge": "~, ≈, about, approximately, approx., approx, around, roughly, nearly, almost, circa, "
        "ca., ca, c., close to, near, near-, next to, all but, some, maybe, perhaps, probably, "
        "just about, virtually, practically, "
        "essentially, effectively, basically, more or less, something like, an estimated, "
        "estimated, i think, i guess",
    "<=": "<=, at most, up to, no more than, not more than, no greater than, no higher than",
    ">=": ">=, at least, no less than, not less than, no fewer than, no lower than",
    "<": "<, less than, under, below, fewer than, lower than, smaller than",
    ">": ">, more than, over, above, greater than, higher than, in excess of",
    "plus": "+",
    "label": "ppv, npv",
    "filler": FILLERS["before any number"],
}) | {
    f"{degree} {word}": meaning
    for degree in ("just", "a little", "slightly")
    for word, meaning in table({
        "just over": "over, above, more than, greater than, higher than",
        "just under": "under, below, less than, fewer than, lower than",
    }).items()
}  # fmt: skip
AFTER = table({
    "hedge": "?, or so, -ish, ish, or thereabouts, approx, approximately, roughly, i think",
    "<=": "or less, or lower, or fewer, or below, at most",
    ">=": "or more, or higher, or greater, or above, at least, +",
    "label": "accurate, reliable",
    "filler": FILLERS["after any number"],
}) | {
    f"{link}{noun}": "filler" for noun in NOUNS.split(", ") for link in ("", "of ", "of the ")
}  # fmt: skip
DIRECTIONS = table({
    "up": "higher, greater, more, larger, bigger, extra, additional, excess, up, increase, "
        "increases, increased, raise, raises, raised, rise, rises, rose, jump, jumps, jumped, "
        "boost, boosts, boosted, elevated, grows, grew",
    "down": "lower, less, fewer, smaller, down, decrease, decreases, decreased, reduce, reduces, "
        "reduced, reduction, lowers, lowered, cut, cuts, fall, falls, fell, drop, drops, dropped, "
        "decline, declines, declined, slashes, slashed",
})  # fmt: skip
# These may touch the number. Any other word that ends in a letter needs a space.
SUFFIXES = ("ish", "fold")


class Peeled(NamedTuple):
    """The core that is left of a phrase, with the words taken off it and what they mean."""

    core: str
    meanings: frozenset[str] = frozenset()
    relation: Relation = "="
    words: tuple[str, ...] = ()

    @property
    def hedged(self) -> bool:
        return "hedge" in self.meanings or bool(self.side)

    @property
    def side(self) -> int:
        """1 for "just over" the number, and -1 for "just under" it."""
        return ("just over" in self.meanings) - ("just under" in self.meanings)


class Vocabulary:
    """The words that one scale allows before and after a number, and its set phrases."""

    def __init__(
        self, before: Mapping[str, str], after: Mapping[str, str], phrases: Mapping[str, str]
    ) -> None:
        """`before` and `after` give each word's meaning, and `phrases` each one's plain form."""
        self.phrases = phrases
        # A word is kept with the space that must part it from the core.
        self.before = {
            f"{word} " if word[-1].isalpha() else word: meaning for word, meaning in before.items()
        }
        self.after = {
            f" {word}" if word[0].isalpha() and word not in SUFFIXES else word: meaning
            for word, meaning in after.items()
        }
        self.openers, self.closers = _indexed(self.before, 0), _indexed(self.after, -1)

    def _opener(self, phrase: str) -> str | None:
        found = filter(f"{phrase} ".startswith, self.openers.get(phrase[0], ()))
        return max(found, key=len, default=None)

    def _closer(self, phrase: str) -> str | None:
        found = filter(f" {phrase}".endswith, self.closers.get(phrase[-1], ()))
        return max(found, key=len, default=None)

    def peel(self, phrase: str) -> Peeled | None:
        """Take known words off both ends, longest first. Two bounds make no sense together."""
        found: list[str] = []
        words: list[str] = []
        spelt_out = False
        while phrase:
            if phrase in self.phrases and not spelt_out:
                phrase, spelt_out = self.phrases[phrase], True
            elif word := self._opener(phrase):
                found.append(self.before[word])
                words.append(word.strip())
                phrase = f"{phrase} ".removeprefix(word).strip()
            elif (word := self._closer(phrase)) and not _is_factorial(phrase):
                found.append(self.after[word])
                words.append(word.strip())
                phrase = f" {phrase}".removesuffix(word).strip()
            elif phrase[0] == "(" and opening_bracket(phrase) == 0:
                phrase = phrase[1:-1].strip()
            else:
                break
        if not found:
            return Peeled(phrase)
        bounds = [bound for meaning in found for bound in FLIPPED if bound == meaning]
        if len(bounds) + found.count("just over") + found.count("just under") > 1:
            return None
        return Peeled(phrase, frozenset(found), bounds[0] if bounds else "=", tuple(words))


def _indexed(words: Iterable[str], end: int) -> dict[str, list[str]]:
    """The words under their first (0) or last (-1) character, so that few need be tried."""
    index: dict[str, list[str]] = {}
    for word in words:
        index.setdefault(word[end], []).append(word)
    return index


def _is_factorial(phrase: str) -> bool:
    """The mark that ends "1/52!" is no exclamation."""
    return phrase[-1] == "!" and bool(re.search(r"(?<![0-9.,])[0-9]{1,3}!$", phrase))


def opening_bracket(phrase: str) -> int | None:
    """Where the bracket that ends `phrase` was opened."""
    if not phrase.endswith(")"):
        return None
    depth = 0
    for at in reversed(range(len(phrase))):
        depth += (phrase[at] == ")") - (phrase[at] == "(")
        if not depth:
            return at
    return None


# Set phrases for a chance, under the figure that each stands for.
CHANCE_PHRASES = table({
    "1:1": "evens, even, even money, fifty-fifty, fifty fifty, fifty/fifty, 50-50, 50%-50%, 50/50, "
        "50 / 50, 50%/50%, 1 to 1, one to one, coin toss, coin flip, toss-up, as likely as not",
    "> 50%": "more likely than not, more probable than not, better than even, better than evens",
    "100%": "certain, certainly, certainty, always, guaranteed",
    "0%": "impossible, impossibility, never, no chance, no risk",
    "1%": "a percent",
})  # fmt: skip
CHANCE_WORDS = Vocabulary(BEFORE, AFTER, CHANCE_PHRASES)
