"""The question `agreement`: can all of a study's figures hold at once?

Nothing is claimed but the figures themselves. They are correct if one table has them all, close if
one does only where some were truncated and not rounded, and wrong if none does. If the search for
whole people cannot finish, they are unsupported.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ....core.judging.verdicts import Verdict
from ....core.maths.formula import Terms
from ....core.reading.key_reader import KeyReader
from ....core.solving.problem import Problem
from ....core.solving.question import Question
from .. import KIND, TABLE
from ..questions import AGREEMENT
from ..terms import TERMS
from .fitting import Fit
from .printed import read_reported

OWN_RATES = "give the test's own rates, such as sensitivity and specificity"
ONE_TEST = "give the figures of one test, once"
# Keys that have no place among a study's figures, each with what to do about it.
OUT_OF_PLACE = {
    "accuracy": "for the share of all results that are right, write `overall_accuracy`",
    "match_probability": OWN_RATES,
    "p_value": OWN_RATES,
    "error_rate": OWN_RATES,
    "times": ONE_TEST,
    "given_previous": ONE_TEST,
}
NOT_FOR_AGREEMENT = {
    "population": "give the number who were tested as `study`",
    "observed": "give it under its own key, such as `ppv`",
    "claimed": "give it under its own key, such as `ppv`; or say what it is about",
    "claims": "check them in a file of their own, or say what they are about",
}


def refuse_other_keys(keys: KeyReader, remedies: Mapping[str, str]) -> None:
    for key in keys.among(remedies):
        keys.fail(key, "has no place among a study's figures", remedies[key])
    if keys.is_nested("evidence"):
        keys.fail("evidence", "a study's figures describe one test", ONE_TEST)


def has_own_prior(keys: KeyReader) -> bool:
    """Beside a study's size or its table, `prior` is the prevalence where the test will be used."""
    return "study" in keys or bool(keys.among(TABLE))


class StudyAgreement(Problem):
    kind, terms, questions, recipes = KIND, TERMS, (AGREEMENT,), ()
    judges_its_inputs = True

    def __init__(self, keys: KeyReader) -> None:
        refuse_other_keys(keys, OUT_OF_PLACE | NOT_FOR_AGREEMENT)
        has_prior = str(keys.values.get("prior")).strip().lower() != "table"
        is_elsewhere = has_prior and has_own_prior(keys)
        self.reported = read_reported(keys, with_prior=has_prior and not is_elsewhere)
        # Where the test will be used. It is no figure of the study, and so is not checked.
        self.prior = keys.probability("prior") if is_elsewhere else None
        if not keys.faults and set(self.reported.keys) <= {"study"}:
            remedy = "give, say, sensitivity, specificity, ppv and npv"
            keys.fail(None, "there are no figures to check", remedy)

    @cached_property
    def fit(self) -> Fit | None:
        """The tables that have the figures as rounded, or failing that, as truncated."""
        fits = (Fit(self.reported, truncated) for truncated in (False, True))
        return next((fit for fit in fits if fit.is_possible), None)

    def verdict_on_inputs(self, question: Question) -> Verdict:
        if not self.fit:
            return Verdict.WRONG
        if self.fit.is_cut_short:
            return Verdict.UNSUPPORTED
        return Verdict.CLOSE if self.fit.truncated else Verdict.CORRECT

    def corners(self, question: Question) -> Sequence[Terms]:
        """The answer is a verdict, and no number."""
        return []
