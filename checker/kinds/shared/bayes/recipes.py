"""Wrong ways to reach a posterior. A test, several hypotheses and statements all use these rows.

`either_way` makes two rows of one: the mistake about the hypothesis, and the same number taken
from 100% for a claim about the alternative.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ....core.judging.fallacies import (
    BASE_RATE_NEGLECT,
    EVIDENCE_NEGLECT,
    FALSE_CERTAINTY,
    FALSE_INDEPENDENCE,
    INPUT_MIX_UP,
    PROSECUTORS_FALLACY,
    WRONG_QUANTITY,
)
from ....core.judging.neighbours import other_questions
from ....core.judging.recipes import GIVEN_OR_INDEPENDENT, Recipe, Taken
from ....core.solving.question import Question
from .questions import ALTERNATIVE, CHANCES, HYPOTHESIS, PRECISION
from .rule import evidence, posterior

# Ways in which someone may have taken the evidence, beside those in `Taken`.
PARTIAL = "with an item left out"
SINGLE = "one item alone"
ERRORLESS = "with errors in handling or testing left out"

# What a recipe may need to be true of the problem.
RATED = "the rates are chances, not a bare ratio"
HIT_GIVEN = "the hit rate was given"
ONE_TEST = "the evidence is one test"
NEGATIVE = "its result was negative"
P_VALUES = "the evidence is several p-values"
UNEVEN = "the prior, if any, is not a half"
BARE_RATIO = "the evidence is a likelihood ratio alone"

# Below this a probability and its odds are all but equal, and using either is no mistake.
SMALL = Fraction(1, 20)
# Below this the two are near each other.
SIXTH = Fraction(1, 6)

# The two posteriors, as the `questions` of a row.
FOR, AGAINST = ("hypothesis",), ("alternative",)
MULTIPLIED, TURNED = (Taken.AS_INDEPENDENT,), (*GIVEN_OR_INDEPENDENT, SINGLE, ERRORLESS)
BOTH_NAMES = (BASE_RATE_NEGLECT, PROSECUTORS_FALLACY)  # of a conditional turned round
MISREAD = (WRONG_QUANTITY, *BOTH_NAMES)

# Inputs for the rows' examples, and wordings that several rows share.
TEST = {"prior": "2%", "sensitivity": "80%", "false_positive_rate": "7%"}
LABORATORY = {"prior": "1 in 50,000", "match_probability": "1 in a million", "error_rate": "0.1%"}
NO_ERRORS = "the chance of errors in handling or testing left out"
EVEN_CHANCE = "an even chance assumed at the start"
OVERALL = {"prior": "2%", "overall_accuracy": "97%"}
TWO_TESTS = {**TEST, "times": "2"}


def either_way(recipe: Recipe, wording: str = "") -> tuple[Recipe, Recipe]:
    """The same mistake about the hypothesis, and taken from 100% for the alternative."""
    return recipe, recipe._replace(
        wording=wording or recipe.wording, questions=AGAINST, mirrored=True
    )


POSTERIOR_RECIPES = (
    *either_way(
        Recipe(
            id="no-false-results",
            fallacies=(FALSE_CERTAINTY,),
            wording="the test taken never to give this result falsely",
            formula=lambda certainty: certainty,
            questions=FOR,
            example=TEST,
            views=(Taken.AS_GIVEN, Taken.UNCOMBINED),
        )
    ),
    *either_way(
        Recipe(
            id="multiplied-evidence",
            fallacies=(FALSE_INDEPENDENCE,),
            wording="the rates multiplied as if the items were independent",
            formula=posterior,
            questions=FOR,
            example=TWO_TESTS,
            views=MULTIPLIED,
        )
    ),
    *either_way(
        Recipe(
            id="hit-rate",
            fallacies=BOTH_NAMES,
            wording="the {hit} given as the answer",
            formula=lambda hit: hit,
            questions=FOR,
            example=TEST,
            views=TURNED,
            needs=(HIT_GIVEN,),
            common=True,
            answers="evidence given hypothesis",
        ),
        "the {hit} taken for the chance of the hypothesis",
    ),
    *either_way(
        Recipe(
            id="accuracy-as-answer",
            fallacies=BOTH_NAMES,
            wording="the overall accuracy read as the chance that this result is right",
            formula=lambda if_trusted: if_trusted,
            questions=FOR,
            example=OVERALL,
            common=True,
        )
    ),
    *either_way(
        Recipe(
            id="even-prior",
            fallacies=(BASE_RATE_NEGLECT,),
            wording=EVEN_CHANCE,
            formula=lambda hit, alarm: hit / (hit + alarm),
            questions=FOR,
            example=TEST,
            views=GIVEN_OR_INDEPENDENT,
            needs=(UNEVEN, RATED),
        )
    ),
    *either_way(
        Recipe(
            id="even-prior",
            fallacies=(BASE_RATE_NEGLECT,),
            wording=EVEN_CHANCE,
            formula=lambda hit, alarm: hit / (hit + alarm),
            questions=FOR,
            views=GIVEN_OR_INDEPENDENT,
            needs=(UNEVEN, BARE_RATIO),
            leads=True,
        )
    ),
    Recipe(
        id="transposed-complement",
        fallacies=BOTH_NAMES,
        wording="the {alarm} read as the chance of being {wrong}",
        formula=lambda by_chance: 1 - by_chance,
        questions=FOR,
        example=TEST,
        views=TURNED,
        common=True,
    ),
    Recipe(
        id="transposed",
        fallacies=(PROSECUTORS_FALLACY, BASE_RATE_NEGLECT),
        wording="the chance of the evidence under the alternative, turned around",
        formula=lambda by_chance: by_chance,
        questions=AGAINST,
        example={
            "prior": "1 in 500,000",
            "match_probability": "1 in 2 million",
            "about": "alternative",
        },
        views=TURNED,
        common=True,
        answers="evidence given alternative",
    ),
    *either_way(
        Recipe(
            id="subtracted-rates",
            fallacies=(BASE_RATE_NEGLECT,),
            wording="one rate subtracted from the other",
            formula=lambda hit, alarm: hit - alarm,
            questions=FOR,
            example=TEST,
            needs=(HIT_GIVEN,),
            when=lambda hit, alarm: hit > alarm > 0,
        )
    ),
    *either_way(
        Recipe(
            id="study-prevalence",
            fallacies=(BASE_RATE_NEGLECT,),
            wording="the study's own mix of cases taken for the prior",
            formula=lambda true_results, false_results: (
                true_results / (true_results + false_results)
            ),
            questions=FOR,
            example={
                "prior": "1%",
                "true_positives": "40",
                "false_positives": "30",
                "false_negatives": "10",
                "true_negatives": "170",
            },
        )
    ),
    *either_way(
        Recipe(
            id="prior-only",
            fallacies=(EVIDENCE_NEGLECT,),
            wording="the prior given as the answer, as if there were no evidence",
            formula=lambda prior: prior,
            questions=FOR,
            example=TEST,
            views=(Taken.AS_GIVEN, Taken.UNCOMBINED),
            answers="prior",
        )
    ),
    *either_way(
        Recipe(
            id="item-left-out",
            fallacies=(EVIDENCE_NEGLECT,),
            wording="{left_out} left out",
            formula=posterior,
            questions=FOR,
            example={
                "prior": "10%",
                "evidence": [{"likelihood_ratio": "9"}, {"likelihood_ratio": "0.25"}],
                "independent": "yes",
            },
            views=(PARTIAL,),
        )
    ),
    Recipe(
        id="joint",
        fallacies=(WRONG_QUANTITY,),
        wording="the share of everyone with both the hypothesis and the evidence",
        formula=lambda prior, hit: prior * hit,
        questions=FOR,
        example=TEST,
        needs=(HIT_GIVEN,),
        when=lambda hit: hit != 1,
    ),
    Recipe(
        id="joint-alternative",
        fallacies=(WRONG_QUANTITY,),
        wording="the share of everyone with both the alternative and the evidence",
        formula=lambda prior, alarm: (1 - prior) * alarm,
        questions=AGAINST,
        example={**TEST, "prior": "30%", "about": "alternative"},
        needs=(RATED,),
    ),
    Recipe(
        id="evidence-only",
        fallacies=(WRONG_QUANTITY,),
        wording="the share of everyone who shows the evidence",
        formula=evidence,
        questions=(*FOR, *AGAINST),
        example=TEST,
        needs=(RATED,),
        answers="evidence",
    ),
    Recipe(
        id="false-positive-rate",
        fallacies=(WRONG_QUANTITY,),
        wording="the {alarm} given as the answer",
        formula=lambda alarm: alarm,
        questions=(*FOR, "evidence"),
        example=TEST,
        needs=(RATED,),
        answers="evidence given alternative",
    ),
    Recipe(
        id="chance-of-alternative",
        fallacies=(WRONG_QUANTITY,),
        wording=ALTERNATIVE.title,
        formula=ALTERNATIVE.formula,
        questions=(*FOR, "wrong result"),
        example=TEST,
        strict=True,
        answers="alternative",
    ),
    Recipe(
        id="chance-of-hypothesis",
        fallacies=(WRONG_QUANTITY,),
        wording=HYPOTHESIS.title,
        formula=posterior,
        questions=(*AGAINST, "wrong result"),
        example={**TEST, "about": "alternative"},
        strict=True,
        answers="hypothesis",
    ),
    *either_way(
        Recipe(
            id="error-ignored",
            fallacies=(FALSE_CERTAINTY,),
            wording=NO_ERRORS,
            formula=posterior,
            questions=FOR,
            example=LABORATORY,
            views=(ERRORLESS,),
        )
    ),
    *either_way(
        Recipe(
            id="swapped-specificity",
            fallacies=(INPUT_MIX_UP,),
            wording="{alarm_and_its_opposite} swapped",
            formula=lambda prior, hit, alarm: posterior(prior, hit, 1 - alarm),
            questions=FOR,
            example={"prior": "20%", "sensitivity": "80%", "specificity": "93%"},
            needs=(ONE_TEST, RATED),
            when=lambda alarm: 2 * alarm != 1,
            strict=True,
        )
    ),
    *either_way(
        Recipe(
            id="probability-as-odds",
            fallacies=(INPUT_MIX_UP,),
            wording="the prior used as if it were odds",
            formula=lambda prior, hit, alarm: prior * hit / (prior * hit + alarm),
            questions=FOR,
            example={"prior": "1 in 5", "likelihood_ratio": "4"},
            when=lambda prior, alarm: prior >= SMALL and alarm,
            strict=True,
        )
    ),
    Recipe(
        id="odds-as-probability",
        fallacies=(INPUT_MIX_UP,),
        wording="the final odds given as if they were a probability",
        formula=lambda prior, hit, alarm: prior * hit / ((1 - prior) * alarm),
        questions=FOR,
        example={"prior": "10%", "likelihood_ratio": "6"},
        when=lambda prior, hit, alarm: SIXTH < posterior(prior, hit, alarm) < 0.5,
        strict=True,
    ),
    Recipe(
        id="probability-times-ratio",
        fallacies=(INPUT_MIX_UP,),
        wording="the prior multiplied by the likelihood ratio, which works only on odds",
        formula=lambda prior, hit, alarm: prior * hit / alarm,
        questions=FOR,
        example={"prior": "20%", "likelihood_ratio": "10"},
        when=lambda prior, hit, alarm: prior * hit > SIXTH * alarm,
        strict=True,
    ),
    Recipe(
        id="hits-and-misses-swapped",
        fallacies=(INPUT_MIX_UP,),
        wording="the hits and the misses swapped",
        formula=lambda prior, hit, alarm: posterior(prior, 1 - hit, alarm),
        questions=FOR,
        example=TEST,
        needs=(ONE_TEST, HIT_GIVEN),
        when=lambda hit: 0 < hit < 1 and 2 * hit != 1,
        strict=True,
    ),
)


def with_other_questions(questions: Sequence[Question], written: Sequence[Recipe]) -> list[Recipe]:
    """Written recipes, then each question's answer given to the others."""
    # The precision is also the chance of the hypothesis, but has the shorter name, and so leads.
    in_order = sorted(questions, key=lambda question: question.id != PRECISION.id)
    return [*written, *other_questions(in_order, written, needs=(RATED, ONE_TEST, HIT_GIVEN))]


def borrowed() -> Iterator[Recipe]:
    """For the kinds that borrow a test's recipes, and ask only about its posteriors."""
    for recipe in with_other_questions(CHANCES, POSTERIOR_RECIPES):
        if posteriors := tuple(id for id in recipe.questions if id in (*FOR, *AGAINST)):
            yield recipe._replace(questions=posteriors)
