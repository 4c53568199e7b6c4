"""Each situation's own nouns, and the user's names in their place.

The key `evidence_from` states the situation. Without it, a match probability means a court and a
p-value a study. Other rates get words that suit any test, whether of blood or of faces.
"""

from typing import NamedTuple

from ...report.english import in_quotes
from ...report.wording import Subject
from ..shared.names import Names, Trait
from .problem import Evidence


class Nouns(NamedTuple):
    subjects: str
    hypothesis: Trait
    alternative: Trait
    evidence: Trait
    negative: Trait  # the evidence, where `result` is negative
    prior: str  # to follow "without knowing"
    subject: Subject

    @property
    def for_counts(self) -> Names:
        return Names(self.subjects, self.hypothesis, self.evidence)


def _clause(clause: str, plural: str | None = None, singular: str | None = None) -> Trait:
    return Trait(in_quotes(clause), f"the chance that {clause}", f"if {clause}", plural, singular)


ANY_TEST = Nouns(
    subjects="people",
    hypothesis=_clause("a case is real", "are real cases", "is a real case"),
    alternative=_clause("a case is not real"),
    evidence=Trait.of("a positive result", "test positive", "tests positive"),
    negative=Trait.of("a negative result", "test negative", "tests negative"),
    prior="how common real cases are among those tested (the prior)",
    subject=Subject("tests", "medicine"),
)
CLINIC = ANY_TEST._replace(
    hypothesis=_clause("someone has the condition", "have the condition", "has the condition"),
    alternative=_clause("someone does not have the condition"),
    prior="how common the condition is among those tested (the prior)",
)
CLASSIFIER = ANY_TEST._replace(
    subjects="cases",
    hypothesis=_clause("a case is real", "are real", "is real"),
    evidence=Trait.of("an alert", "raise an alert", "raises an alert"),
    negative=Trait.of("no alert", "raise no alert", "raises no alert"),
    prior="the share of all cases that are real (the prior)",
    subject=Subject("scores", "technology"),
)
COURT = Nouns(
    subjects="suspects in cases like this",
    hypothesis=_clause("the suspect is the source", "are the source", "is the source"),
    alternative=_clause("someone else is the source"),
    evidence=Trait.of("a match", "match", "matches"),
    negative=Trait.of("no match", "do not match", "does not match"),
    prior="how likely the suspect was to be the source before the match (the prior)",
    subject=Subject("court", "law"),
)
STUDY = Nouns(
    subjects="studies like this",
    hypothesis=_clause("the effect is real", "test a real effect", "tests a real effect"),
    alternative=_clause("there is no real effect"),
    evidence=Trait.of("a significant result", "reach significance", "reaches significance"),
    negative=Trait.of("no significant result", "miss significance", "misses significance"),
    prior="how likely a real effect was before the study (the prior)",
    subject=Subject("significance"),
)
ANY_EVIDENCE = Nouns(
    subjects="cases",
    hypothesis=_clause("the hypothesis is true", "fit the hypothesis", "fits the hypothesis"),
    alternative=_clause("the hypothesis is false"),
    evidence=Trait.of("the evidence", "show the evidence", "shows the evidence"),
    negative=Trait.of("the evidence", "show the evidence", "shows the evidence"),
    prior="how likely the hypothesis was before the evidence (the prior)",
    subject=Subject("explanations"),
)
STATED = {"clinic": CLINIC, "classifier": CLASSIFIER, "court": COURT, "study": STUDY}

AS_STRONG = "a result at least this strong"
P_VALUE = Trait.of(AS_STRONG, f"get {AS_STRONG}", f"gets {AS_STRONG}")
P_VALUES = Trait.of("results at least this strong", "get results at least this strong")
TOGETHER = Trait.of("all of the evidence", "show all of the evidence", "shows all of the evidence")


def situation_of(problem: Evidence) -> Nouns:
    """The nouns for a problem before any of the user's names are put in."""
    test = problem.items[0].test
    if problem.evidence_from:
        return STATED[problem.evidence_from]
    if test.match:
        return COURT
    if test.is_p_value:
        return STUDY
    return ANY_TEST if test.rates.hit else ANY_EVIDENCE


def _evidence(problem: Evidence, usual: Nouns) -> Trait:
    first = problem.items[0]
    name = problem.names.get("evidence") or first.name
    if problem.single:
        if name:
            return Trait.named(name)
        if first.negative:
            return usual.negative
        return P_VALUE if first.test.is_p_value else usual.evidence
    if together := problem.names.get("all_evidence"):
        return Trait.named(together)
    if name and len(problem.items) == 1:
        return Trait.of(f"{in_quotes(name)} {first.times:,} times over")
    if first.test.is_p_value:
        return P_VALUES
    return _every_time(problem, usual) or TOGETHER


def _every_time(problem: Evidence, usual: Nouns) -> Trait | None:
    """As in "test positive both times", if all the results are of one sort, and positive."""
    items, each = problem.items, usual.evidence
    if usual is ANY_EVIDENCE or any(item.name or item.negative for item in items):
        return None
    if not all(item.test.rates.hit and item.test.match == items[0].test.match for item in items):
        return None
    count = sum(item.times for item in items)
    times = "both times" if count == 2 else f"all {count:,} times"
    return Trait.of(f"{each.noun} {times}", f"{each.plural} {times}", f"{each.singular} {times}")


def nouns_of(problem: Evidence) -> Nouns:
    own, usual = problem.names, situation_of(problem)
    if not own and _evidence(problem, usual) is usual.evidence:
        return usual
    subjects = own.get("subjects", usual.subjects)
    hypothesis, alternative, evidence = (
        usual.hypothesis,
        usual.alternative,
        _evidence(problem, usual),
    )
    if name := own.get("hypothesis") or own.get("hypothesis_verb"):
        usual = usual._replace(prior=f"the chance of {in_quotes(name)} beforehand (the prior)")
        hypothesis, denial = Trait.named(name), f"{in_quotes(name)} does not apply"
        alternative = Trait(denial, f"the chance that {denial}", f"where {denial}")
    if (verb := own.get("hypothesis_verb")) and "hypothesis" not in own:
        chance = f"the chance that {subjects} are not among those that {verb}"
        alternative = alternative._replace(chance=chance, given="among the rest")
    if name := own.get("alternative"):
        alternative = Trait.named(name)
    if verb := own.get("hypothesis_verb"):
        hypothesis = hypothesis.with_verb(subjects, verb, "hypothesis" in own)
        usual = usual._replace(prior=f"what share of all {subjects} {verb} (the prior)")
    if verb := own.get("evidence_verb"):
        evidence = evidence.with_verb(subjects, verb, is_named=not evidence.plural)
    return usual._replace(
        subjects=subjects, hypothesis=hypothesis, alternative=alternative, evidence=evidence
    )
