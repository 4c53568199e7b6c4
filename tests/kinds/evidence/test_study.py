"""A study's figures: whether they agree, and what they give, against counts of every table."""

from fractions import Fraction
from itertools import product
from math import floor
from random import Random

import pytest

from checker import InputError, check, sweep

FIGURES = {
    "sensitivity": lambda tp, fp, fn, tn: (tp, tp + fn),
    "specificity": lambda tp, fp, fn, tn: (tn, tn + fp),
    "ppv": lambda tp, fp, fn, tn: (tp, tp + fp),
    "npv": lambda tp, fp, fn, tn: (tn, tn + fn),
    "overall_accuracy": lambda tp, fp, fn, tn: (tp + tn, tp + fp + fn + tn),
    "positive_rate": lambda tp, fp, fn, tn: (tp + fp, tp + fp + fn + tn),
    "likelihood_ratio": lambda tp, fp, fn, tn: (tp * (fp + tn), fp * (tp + fn)),
    "negative_likelihood_ratio": lambda tp, fp, fn, tn: (fn * (fp + tn), tn * (tp + fn)),
}
FOUR = {"sensitivity": "92%", "specificity": "60%", "ppv": "65.7%", "npv": "90%"}
CASE_CONTROL = {"sensitivity": "100%", "specificity": "95%", "study": "50 of 116"}
TABLE = {"tp": 23, "fp": 12, "fn": 2, "tn": 18}


def value(key, table):
    part, whole = FIGURES[key](*table)
    return Fraction(part, whole) if whole else None


def printed(key, number, places, random):
    """As a percentage or a proportion, with a half rounded either way."""
    if "ratio" in key and number >= 1:
        places = 2  # since 2.000 could be two thousand
    scaled = number * 10**places
    digits = random.choice([round(scaled), floor(scaled + Fraction(1, 2))])
    if "ratio" in key or random.random() < 0.3:
        return f"{digits / 10**places:.{places}f}"
    return f"{digits / 10 ** (places - 2):.{places - 2}f}%"


def reported(table, random, least=1):
    keys = [key for key in FIGURES if value(key, table) is not None]
    chosen = random.sample(keys, random.randint(min(least, len(keys)), len(keys)))
    return {key: printed(key, value(key, table), random.choice([2, 3]), random) for key in chosen}


def has(table, keys, above=Fraction(1, 2)):
    """Whether a table has every figure, from half a step below it to `above` steps over."""
    for key, text in keys.items():
        digits, scale = text.rstrip("%"), 100 if "%" in text else 1
        step = Fraction(1, 10 ** len(digits.partition(".")[2]) * scale)
        if (found := value(key, table)) is None:
            return False
        gap = (found - Fraction(digits) / scale) / step
        if not -Fraction(1, 2) <= gap <= above or gap == 1:
            return False
    return True


def every_table(total, ill=None):
    for tp, fp, fn in product(range(total + 1), repeat=3):
        if tp + fp + fn <= total and ill in (None, tp + fn):
            yield tp, fp, fn, total - tp - fp - fn


def agreement(keys=FOUR, **more):
    return check({**keys, **more}, about="agreement")


def found(result):
    return result.to_dict()["claims"][0]["agreement"]


def text(result):
    return " ".join(str(result).split())


@pytest.mark.parametrize("seed", range(6))
def test_figures_rounded_from_a_real_table_agree(seed):
    random = Random(seed)
    for _ in range(25):
        most = random.choice([3, 30, 300, 30_000])
        table = [random.randint(least, most) for least in (1, 0, 0, 1)]
        keys, ill, total = reported(table, random), table[0] + table[2], sum(table)
        prevalence = printed("prior", Fraction(ill, total), 3, random)
        for more in ({}, {"prior": prevalence}, {"study": total}, {"study": f"{ill} of {total}"}):
            assert agreement(keys, **more).verdict == "correct", (table, keys, more)


@pytest.mark.parametrize("seed", range(6))
def test_the_search_equals_brute_force(seed):
    random, verdicts = Random(seed), set()
    for _ in range(30):
        table = [random.randint(least, 5) for least in (1, 0, 0, 1)]
        keys = reported(table, random)
        if random.random() < 0.7:  # one figure is a step too low, as truncation would leave it
            key = random.choice(list(keys))
            keys[key] = printed(key, max(value(key, table) - Fraction(1, 150), 0), 2, random)
        total = sum(table) + random.choice([0, 0, 1])
        ill = random.choice([None, table[0] + table[2]])
        tables = list(every_table(total, ill))
        rounded = [one for one in tables if has(one, keys)]
        fitting = rounded or [one for one in tables if has(one, keys, above=1)]
        result = agreement(keys, study=total if ill is None else f"{ill} of {total}")
        verdicts.add(result.verdict)
        assert result.verdict == ("correct" if rounded else "close" if fitting else "wrong"), keys
        if fitting:
            assert sorted(result.claims[0].solution.problem.fit.tables) == fitting, keys
            assert found(result)["is_only_table"] == (len(fitting) == 1)
    assert len(verdicts) == 3


def test_four_figures_agree_just_where_their_identity_can_hold():
    def imbalance(s, t, p, n):  # 0 for any table; it rises with s and t, and falls with p and n
        return s * t * (1 - p) * (1 - n) - p * n * (1 - s) * (1 - t)

    def can_hold(percents, above):
        low, high = ([Fraction(2 * one + by, 200) for one in percents] for by in (-1, above))
        return imbalance(*low[:2], *high[2:]) <= 0 <= imbalance(*high[:2], *low[2:])

    random, verdicts = Random(1), set()
    for _ in range(150):
        table = [random.randint(10, 99) for _ in range(4)]
        percents = [round(100 * value(key, table)) + random.randint(-2, 1) for key in FOUR]
        expected = "correct" if can_hold(percents, 1) else "wrong"
        if expected == "wrong" and can_hold(percents, Fraction(1999_999, 10**6)):
            expected = "close"
        keys = {key: f"{percent}%" for key, percent in zip(FOUR, percents, strict=True)}
        assert agreement(keys).verdict == expected, keys
        verdicts.add(expected)
    assert len(verdicts) == 3


@pytest.mark.parametrize("seed", range(2))
def test_every_answer_holds_the_real_table_s(seed):
    random = Random(seed)
    for _ in range(5):
        table = [random.randint(1, random.choice([20, 400])) for _ in range(4)]
        keys = {key: printed(key, value(key, table), 3, random) for key in FOUR}
        keys |= reported(table, random)
        keys |= random.choice([{}, {"study": sum(table)}])
        for key in random.sample(list(FIGURES), 3):
            answer = check(keys, about=key.replace("_", " ")).answer
            assert answer.low <= value(key, table) <= answer.high, (keys, key)
            assert answer.high - answer.low < value(key, table) / 4 + 0.02, (keys, key)


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [
        ({"specificity": "83.6%", "study": 44}, "wrong"),
        ({"specificity": "84.1%", "study": 44}, "correct"),
        ({"sensitivity": 0.92, "specificity": "0.60", "ppv": 0.657, "npv": "90 %"}, "correct"),
        ({**FOUR, "sensitivity": "92% (95% CI 74-99)", "npv": "90% ± 5%"}, "correct"),
        ({**FOUR, "sensitivity": "80% (95% CI 60-99)"}, "wrong"),
        ({**FOUR, "prior": "45%"}, "correct"),
        ({**FOUR, "prior": "20%"}, "wrong"),
        ({**FOUR, "prior": "20%", "study": 55}, "correct"),  # where the test will be used
        ({**FOUR, "study": "25/55"}, "correct"),
        ({**FOUR, "study": "26 out of 55"}, "wrong"),
        ({**FOUR, "exact": "yes"}, "wrong"),
        ({**FOUR, **TABLE}, "correct"),
        ({**FOUR, **TABLE, "study": 56}, "wrong"),
        ({**FOUR, "tp": 23, "fn": 3}, "wrong"),
        ({"sensitivity": "23 of 25", "specificity": "18 of 30", "ppv": "65.7%"}, "correct"),
        ({"sensitivity": "23 of 25", "specificity": "36 of 60", "ppv": "65.7%"}, "wrong"),
        ({"sensitivity": "23 of 25", "ppv": "22 of 35"}, "wrong"),
        ({"sensitivity": "92%", "ppv": Fraction(23, 35), "study": "50 of 110"}, "correct"),
        ({"sensitivity": 1.0, "specificity": 0.5, "ppv": 0.5, "npv": "0.80"}, "wrong"),
        ({"sensitivity": "100%", "specificity": "100%", "ppv": "100%", "npv": "100%"}, "correct"),
        ({"sensitivity": "0%", "specificity": "100%", "npv": "75%", "study": 8}, "correct"),
        ({"sensitivity": "100%", "npv": "90%", "study": 100}, "wrong"),
        ({"sensitivity": "79%", "study": "5 of 9"}, "wrong"),  # 80% is never cut to 79%
        ({"sensitivity": "over 80%", "specificity": "under 10%", "study": "4 of 5"}, "correct"),
        ({"sensitivity": "90%", "specificity": "90%", "likelihood_ratio": "12"}, "wrong"),
        ({"likelihood_ratio": "5", "negative_likelihood_ratio": "2"}, "wrong"),
        ({"prior": "20.0%", "likelihood_ratio": "4.0", "ppv": "50%"}, "correct"),
        ({"prior": "20.0%", "likelihood_ratio": "4.0", "ppv": "53%"}, "wrong"),
    ],
)
def test_figures_as_people_give_them(keys, verdict):
    result = agreement(keys)
    assert (result.verdict, result.passes) == (verdict, verdict != "wrong")
    assert verdict.upper() in str(result)
    assert "Can these figures all be true" in result.to_html()


def test_the_report_shows_the_table_the_prevalence_and_the_ppv_elsewhere():
    result = agreement(CASE_CONTROL, prior="1 in 2,500")
    assert list(found(result)["table"].values()) == [50, 3, 0, 63]
    assert found(result)["prevalence"] == pytest.approx({"low": 50 / 116, "high": 50 / 116})
    assert "the only table of 116" in text(result)
    assert f"1 in 2,500 {1 / (1 + 2499 * 3 / 66):.2%}" in text(result)
    assert list(found(agreement())["table"].values()) == list(TABLE.values())
    assert "1% 2.2% to 2.3%" in text(agreement())


def test_a_disagreement_names_the_figures_to_look_at_and_accuses_nobody():
    result = agreement({"sensitivity": "76.1%", "specificity": "83.6%", "study": "46 of 90"})
    assert found(result)["agree_without"] == [["specificity"], ["study"]]
    assert "36 gives 81.82% and 37 gives 84.09%" in text(result)
    assert "does not show that anyone erred" in text(result)
    assert not result.fallacies


def test_pairs_are_named_where_no_one_figure_explains_it():
    figures = {"sensitivity": "92%", "specificity": "88%", "ppv": "94%", "npv": "60%"}
    # At a prevalence of 20%, the two rates give a PPV of 66% and an NPV of 98%.
    said = text(agreement(figures, prior="20%"))
    assert "if any one of these pairs is left out" in said and "the PPV and the NPV" in said


def test_a_vast_study_needs_a_table_of_whole_people_too():
    result = agreement(study=10**12)
    assert (result.verdict, sum(found(result)["table"].values())) == ("correct", 10**12)
    assert "other tables of whole people was skipped" in text(result)
    # Of 44 cases, 33 make 75.0% and 34 make 77.3%.
    screening = {"sensitivity": "76.1%", "specificity": "99%", "study": "44 of 2,000,000"}
    assert agreement(screening).verdict == "wrong"


def test_a_search_that_cannot_finish_supports_nothing():
    figures = {"overall_accuracy": "0.796", "likelihood_ratio": "0.993"}
    result = agreement(figures, study=1_218_253_234)
    assert result.verdict == "unsupported" and "limit on work" in text(result)
    assert agreement(figures).verdict == "correct"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({**FOUR, "claimed": "65%"}, "claimed: has no place"),
        ({**FOUR, "population": 55}, "as `study`"),
        ({**FOUR, "accuracy": "75%"}, "overall_accuracy"),
        ({**FOUR, "study": "60 of 55"}, "not the size of a study"),
        ({**FOUR, "study": "55.5"}, "not a whole number"),
        ({"study": 55}, "no figures"),
    ],
)
def test_what_cannot_be_checked_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        agreement(keys)


def test_agreement_takes_no_claim_and_cannot_be_swept():
    with pytest.raises(InputError, match="no claim can answer it"):
        check(FOUR, claims=[{"about": "agreement", "claimed": "50%"}])
    with pytest.raises(InputError, match="no number to mark or tabulate"):
        sweep({**FOUR, "npv": [0.9, 0.8]}, about="agreement")


def test_grade_refuses_agreement_and_takes_no_column_for_the_study_s_size(run, tmp_path):
    table = tmp_path / "class.csv"
    table.write_text("study,answer\n1,0.8%\n2,94%\n", encoding="utf-8")
    flags = ["--sensitivity", "100%", "--specificity", "95%", "--prior", "0.04%"]
    refused = run("grade", str(table), *flags, "--about", "agreement")
    assert (refused.status, "no number to mark" in refused.err) == (2, True)
    for more in ([], ["--study", "50 of 116"]):
        verdicts = run("grade", str(table), *flags, *more, "--format", "json").json["verdicts"]
        assert (verdicts["correct"], verdicts["wrong"]) == (1, 1)


def test_a_spare_figure_that_agrees_within_rounding_is_no_conflict():
    assert check(FOUR, about="ppv").answer.bounds.floats == (0.6565, 0.6575)
    assert check(TABLE, sensitivity="92%", ppv="66%", about="npv").answer.value == Fraction(9, 10)
    both = check(sensitivity="87.5%", false_negative_rate="13%", fpr="5%", about="sensitivity")
    assert both.answer.bounds.floats == (0.8745, 0.875)
    spare = check(prior="1%", sensitivity="90%", specificity="91%", likelihood_ratio="10.2")
    assert spare.answer.bounds == tuple(lr / (lr + 99) for lr in map(Fraction, ("10.15", "10.25")))
    assert check(prior="1 in 1,000", accuracy="99%", ppv="9%", claimed="9%").passes


@pytest.mark.parametrize(
    "keys",
    [
        {**FOUR, "npv": "70%"},
        {**FOUR, "exact": "yes"},
        {**TABLE, "sensitivity": "90%"},
        {"sensitivity": "90%", "specificity": "90%", "false_positive_rate": "9%"},
        {"sensitivity": "76.1%", "specificity": "83.6%", "study": "46 of 90"},
    ],
)
def test_a_figure_that_does_not_is_refused(keys):
    with pytest.raises(InputError, match=r"cannot hold|contradicts"):
        check(keys, about="specificity", claimed="83.6%")


def test_a_spare_figure_does_not_hide_an_interval():
    keys = {**FOUR, "sensitivity": "92% (95% CI 74-99)", "about": "sensitivity"}
    assert check(keys, claimed="over 70%").verdict == "correct"
    assert check(keys, claimed="over 85%").verdict == "unsupported"


@pytest.mark.parametrize("about", ["sensitivity", "specificity", "ppv", "npv"])
def test_the_two_ratios_fix_both_rates(about):
    table = tuple(TABLE.values())
    keys = {key: value(key, table) for key in FIGURES if "ratio" in key}
    assert check(keys, prior=Fraction(25, 55), about=about).answer.value == value(about, table)


def test_the_negative_ratio_is_that_of_a_negative_result():
    keys = {"prior": "50%", "negative_likelihood_ratio": "0.25"}
    assert check(keys, result="negative").answer.value == Fraction(1, 5)
    assert check(keys, likelihood_ratio=4, result="negative").answer.value == Fraction(1, 5)
    assert check(keys, likelihood_ratio=4).answer.value == Fraction(4, 5)
    with pytest.raises(InputError, match="result: negative"):
        check(keys)


@pytest.mark.parametrize(
    ("keys", "about", "claimed"),
    [
        (CASE_CONTROL, "ppv", "94%"),
        ({**CASE_CONTROL, "ppv": "94%", "study": 116}, "ppv", "94%"),
        ({"sensitivity": "70%", "specificity": "80%", "study": "3,000 of 9,000"}, "ppv", "63.7%"),
        ({"sensitivity": "70%", "specificity": "80%", "study": "30 of 90"}, "npv", "84%"),
        ({**FOUR, "study": 5_500}, "alternative", "34%"),
    ],
)
def test_a_study_s_predictive_value_claimed_for_another_prevalence(keys, about, claimed):
    result = check(keys, prior="1 in 2,500", about=about, claimed=claimed)
    assert (result.verdict, result.fallacies[0]) == ("wrong", "base-rate-neglect")
    assert "study-prevalence" in [match.recipe.id for match in result.matches]
    assert check(keys, prior="table", about=about, claimed=claimed).passes


@pytest.mark.parametrize("prior", ["0.04%", "0.041%"])
@pytest.mark.parametrize("claimed", ["0.8%", "0.794%", "0.87%"])
def test_an_answer_worked_from_the_printed_rates_passes(prior, claimed):
    assert check(CASE_CONTROL, prior=prior, claimed=claimed).passes


def test_with_no_prior_a_study_gives_its_own_figures_but_nobody_s_chance():
    assert check(CASE_CONTROL, about="ppv").answer.value == Fraction(50, 53)
    for study in ("50 of 116", "5,000 of 11,600"):
        assert check(CASE_CONTROL, study=study, claimed="94%").verdict == "unsupported"


def test_part_of_a_table_gives_a_person_s_chance_only_if_it_is_just_the_result_seen():
    alerts = {"tp": 90, "fp": 9, "claimed": "91%"}
    assert check(alerts).verdict == "correct"
    for more in ({"tn": 91}, {"fn": 10}, {"tn": 91, "sensitivity": "90%"}):
        assert check(alerts, **more).verdict == "unsupported"
        assert "prior: table" in text(check(alerts, **more))
        assert check(alerts, **more, prior="table").verdict == "correct"
        assert check(alerts, **more, about="ppv").verdict == "correct"
