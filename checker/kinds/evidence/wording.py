"""A hypothesis and evidence, in words: the count, the sentence to use, and what is assumed."""

from collections.abc import Iterator

from ...core.errors import InputError, NoAnswerError
from ...core.judging.findings import Solution
from ...core.maths.arithmetic import HALF, scale_odds
from ...core.printing.numbers import chance, chances, odds, plain
from ...core.reading.scales import Scale
from ...core.solve import solve
from ...core.solving.question import Question
from ...report.account import ANY_DEPENDENCE, SAY_INDEPENDENT
from ...report.blocks import Grid
from ...report.english import capital, counted, headcount, mid_sentence, whole_cases
from ...report.uncertainty import with_interval
from ...report.wording import Account, Subject, Wording
from ..shared.bayes.questions import PRECISION, is_posterior
from ..shared.names import count_text
from ..shared.priors import POOLS, in_two_pools, needed_prior, pools, update_of, with_other_priors
from ..shared.tally import Tally
from . import ALARMS, HITS, METRICS
from .missing import hit_name, with_what_is_missing
from .names import nouns_of, situation_of
from .problem import Evidence, needs_prior
from .steps import after_each
from .strength import least_risk, p_value_of, strength_sentence
from .tally import tally_of

LEGEND = (
    "“Hit” and “alarm” are the chances of the evidence with the hypothesis and without it. "
    "Their ratio is the likelihood ratio, which multiplies the odds."
)


def words(problem: Evidence, question: Question) -> dict[str, str]:
    names = nouns_of(problem)
    # The user's own word for a rate, such as "recall", is the one to answer in.
    typed = problem.items[0].test.words[0] if question.id == "sensitivity" else None
    found = {
        "subjects": names.subjects,
        "evidence": names.evidence.noun,
        "population": headcount(problem.population or 0),
        "word": question.argument or (typed if typed != "accuracy" else None) or question.id,
    }
    traits = names.hypothesis, names.alternative, names.evidence
    for role, trait in zip(("hypothesis", "alternative", "evidence"), traits, strict=True):
        found |= {f"chance_of_{role}": trait.chance, f"given_{role}": trait.given}
    if (
        question.detail.posterior_of == "hypothesis"
        and "hypothesis_verb" in problem.names
        and names.evidence.plural
    ):
        found["given_evidence"] = f"if they {names.evidence.plural}"
    return found


def _other_count(problem: Evidence, solution: Solution) -> str | None:
    """What can be said in place of a count of whole people."""
    ratio, alarm, prior = problem.joint.weight.ratio, problem.joint.alarm, problem.prior
    if not is_posterior(solution.question) or problem.dependence_open or solution.observed:
        return None
    if problem.too_few or problem.combines_p_values or solution.answer.at_face_value:
        return None
    if prior and ratio and ratio.low and ratio.is_point and prior.is_point:
        after = odds(scale_odds(prior.low, ratio.low))
        return f"Odds of {odds(prior.low)}, multiplied by {plain(ratio.low)}, become about {after}."
    if not prior and alarm and problem.single and problem.items[0].test.match and alarm.high:
        crowd = next((size for size in POOLS if size * alarm.high >= 2), POOLS[-1])
        expected = f"{'' if alarm.is_point else 'up to '}{plain(crowd * alarm.high, 2)}"
        return (
            f"Among {headcount(crowd)} unrelated people who are not the source, the number "
            f"expected to match by chance is {expected}."
        )
    if not prior and alarm and alarm.is_point and (cases := whole_cases(alarm.low)):
        names = nouns_of(problem)
        return (
            f"{capital(names.alternative.given)}, expect {names.evidence.noun} about "
            f"{'once' if cases[0] == 1 else counted(cases[0], 'time')} in {headcount(cases[1])}."
        )
    return None


def _overall_reading(problem: Evidence, solution: Solution) -> str | None:
    """What `accuracy` would allow if it meant the share of all results that are right."""
    typed = {one.key: one.text for one in solution.inputs if not one.keys.path}
    if not (problem.single and "prior" in typed and is_posterior(solution.question)):
        return None
    if "accuracy" not in typed or not typed.keys().isdisjoint((*HITS, *ALARMS, *METRICS)):
        return None
    keys = {"prior": typed["prior"], "overall_accuracy": typed["accuracy"], "about": solution.about}
    try:
        answer = solve({**keys, "result": typed.get("result")})[0].answer
    except InputError:
        return None
    allowed = f"could be anywhere from {chance(answer.low)} to {chance(answer.high)}"
    if answer.bounds.is_point:
        allowed = f"is {chance(answer.low)}"
    return f"If it means only the share of all results that are right, the answer {allowed}."


def _facts(problem: Evidence, solution: Solution) -> Iterator[str]:
    strength, names = strength_sentence(problem, solution), nouns_of(problem)
    is_open = problem.prior and not solution.answer.supported
    if strength and is_posterior(solution.question) and is_open:
        yield strength
    alarm = problem.joint.alarm
    if alarm and problem.single and problem.items[0].test.errorless:
        yield (
            f"With errors in handling or testing, the chance of a false match is {chances(alarm)}."
        )
    if problem.combines_p_values and (combined := p_value_of(problem)):
        yield (
            f"Multiplied p-values are not a p-value. Fisher's method gives one: {chance(combined)}."
        )
    if is_posterior(solution.question) and (risk := least_risk(problem)):
        start = "this prior" if problem.prior else "an even chance at the start"
        yield (
            f"For exactly this p-value, {start} and an effect of unknown size, "
            f"{names.alternative.chance} is at least {chance(risk)} "
            "(Sellke, Bayarri and Berger 2001)."
        )


def _holds_only_in_the_study(problem: Evidence, question: Question) -> bool:
    is_of_study = problem.is_about_the_study(question) and not problem.prior_from_table
    return is_of_study and needs_prior(question)


def _readings(problem: Evidence, solution: Solution) -> Iterator[str]:
    given, bounds, hit = solution.answer.supported, solution.answer.bounds, hit_name(problem)
    if problem.rounding_note and not problem.awaits_prior(solution.question):
        yield problem.rounding_note
    if _holds_only_in_the_study(problem, solution.question):
        yield "No prior was given, so the answer holds only for the study's own mix of cases."
    if problem.ceiling and given and given != bounds:
        side = "ceiling" if bounds.low < given.low else "floor"
        yield f"No {hit} was given. It is taken as 100%, so the answer is a {side}."
    if any(item.test.rates.linked for item in problem.items):
        yield "The accuracy holds both ways: it is the sensitivity and the specificity."
        yield from filter(None, [_overall_reading(problem, solution)])


def _assumptions(problem: Evidence, solution: Solution) -> Iterator[str]:
    given = solution.answer.supported
    if problem.too_few and given is None:
        yield "These figures are too few to fix the answer, so it is the range that they allow."
    elif not problem.prior and given is None and needs_prior(solution.question):
        yield "No prior was given, and none is assumed."
    if problem.ceiling and not given:
        yield f"No {hit_name(problem)} was given, so it may be anything up to 100%."
    if problem.prior_from_table:
        yield "The table's own prevalence is the prior, as asked."
    if problem.single or solution.observed:
        return
    if problem.dependence_open:
        yield ANY_DEPENDENCE
    elif any(item.later for item in problem.items):
        yield "Later items use their rates given the earlier ones."
    else:
        yield "The items are taken as independent, under both hypothesis and alternative."


def _notes(problem: Evidence, solution: Solution) -> Iterator[str]:
    weights = [step.test.rates.weight for step in problem.chain]
    is_certain = solution.answer.supported and solution.answer.value in (0, 1)
    if is_certain and any(not one.weakest.alarm or not one.strongest.hit for one in weights):
        yield "A rate of exactly 0 makes the answer a certainty: no evidence could overturn it."


def _idle(problem: Evidence, solution: Solution, tally: Tally | None) -> Iterator[str]:
    if problem.single:
        yield "independent"
    is_counted = tally and tally.population == problem.population
    if not is_counted and solution.scale is not Scale.COUNT:
        yield "population"


def _better(problem: Evidence, solution: Solution, account: Account, tally: Tally | None) -> str:
    if solution.answer.given is None and problem.dependence_open:
        return f"{account.better[:-1]}, depending on how the items of evidence are linked."
    if _holds_only_in_the_study(problem, solution.question):
        return f"In the study's own mix of cases, {mid_sentence(account.better)}"
    if not (tally and solution.question.detail.posterior_of == "hypothesis") or problem.ceiling:
        return account.better
    names, shown = nouns_of(problem), tally.true + tally.false
    if shown < 2 or not tally.true:
        return account.better
    return (
        f"Among {headcount(tally.population)} {names.subjects}, "
        f"{names.evidence.holds_for(shown, hedge='about ')}, and "
        f"{names.hypothesis.holds_for(tally.true, ' of those')}: "
        f"a chance of {with_interval(solution, account.answer)}."
    )


def _if_true(problem: Evidence, solution: Solution) -> str | None:
    """A true figure about a test is easily heard as the chance that a result is right."""
    cells = solution.question.detail
    if cells.is_p_value:  # or any other chance of the evidence under the alternative
        names = nouns_of(problem)
        return f"but it is not {names.alternative.chance}, {names.evidence.given}"
    is_of_the_test = cells.by_result and cells.whole and cells.whole != PRECISION.detail.whole
    if not (is_of_the_test and problem.prior and tally_of(problem, solution)) or problem.ceiling:
        return None
    try:
        precision = problem.answer(PRECISION).value
    except NoAnswerError:  # nobody tests positive
        return None
    if not precision or precision >= HALF:
        return None
    return f"but the share of positive results that are true is only {chance(precision)}"


def _counted(problem: Evidence, solution: Solution, tally: Tally | None) -> str | None:
    if tally:
        return count_text(tally, nouns_of(problem).for_counts, solution.question.detail)
    return _other_count(problem, solution)


def in_counts(problem: Evidence, solution: Solution) -> str | None:
    return _counted(problem, solution, tally_of(problem, solution))


def describe(problem: Evidence, solution: Solution, account: Account) -> Account:
    tally = tally_of(problem, solution)
    steps = [(*step, odds(value), chance(value)) for *step, value in after_each(problem, solution)]
    header = "Step", "Ratio", "Odds", "Chance"
    account = account._replace(
        legend=LEGEND,
        better=_better(problem, solution, account, tally),
        if_true=_if_true(problem, solution),
        counted=_counted(problem, solution, tally),
        facts=list(_facts(problem, solution)),
        steps=Grid("The odds, step by step", header, steps) if steps else None,
        assumptions=list(_assumptions(problem, solution)),
        readings=list(_readings(problem, solution)),
        notes=list(_notes(problem, solution)),
        idle=list(_idle(problem, solution, tally)),
    )
    if risk := least_risk(problem):
        account = account._replace(data={"least_false_positive_risk": float(risk)})
    if solution.observed:
        return account
    if not solution.answer.given:
        account = with_what_is_missing(problem, solution, account)
    if problem.dependence_open:
        account = account._replace(advice=[*account.advice, SAY_INDEPENDENT])
    return account


def vary(problem: Evidence, solution: Solution, account: Account) -> Account:
    account, update = with_other_priors(solution, account), update_of(solution)
    if update and account.shown and problem.items[0].test.match:
        account = account._replace(variations=pools(update), for_example=in_two_pools(update))
    return account


def subject(problem: Evidence, question: Question) -> Subject:
    return situation_of(problem).subject


WORDING = Wording[Evidence](
    words=words,
    describe=describe,
    counted=in_counts,
    vary=vary,
    implies=needed_prior,
    subject=subject,
)
