"""New quizzes, handouts, keys and Moodle XML."""

import re
from fractions import Fraction
from html import unescape
from xml.etree import ElementTree

import pytest
import yaml
from conftest import HOSTILE, ROOT

from checker import check
from checker.core.judging.fallacies import FALLACIES
from checker.core.reading.form import forms_of
from checker.core.reading.keys import KINDS
from checker.files.quiz import PROBLEM_KEYS, parse_quiz, read_quiz
from checker.quiz import generate, papers
from checker.quiz.moodle import moodle_xml

FROZEN = ROOT / "tests/data/quiz-format-1"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def quiz_of(*questions, **more):
    return parse_quiz(yaml.safe_dump({**more, "questions": list(questions)}), "quiz.yaml")


def number(text):
    part, *whole = re.split(" in | of ", text.replace(",", ""))
    if whole:
        return Fraction(part) / Fraction(whole[0])
    return Fraction(part[:-1]) / 100 if part.endswith("%") else Fraction(part)


def by_hand(fallacy, keys):
    """The right answer and the fallacy's own, from the textbook's formulas."""

    def get(*names):
        return (number(keys[name]) for name in names)

    if "prior" in keys:
        prior, hit = get("prior", "sensitivity")
        if "specificity" in keys:
            alarm = 1 - number(keys["specificity"])
        else:
            alarm = number(keys.get("match_probability") or keys["false_positive_rate"])
        true = prior * hit
        right = true / (true + (1 - prior) * alarm)
        return {
            "base-rate-neglect": (right, hit),
            "prosecutors-fallacy": (1 - right, alarm),
            "evidence-neglect": (right, prior),
            "wrong-quantity": (right, true),
            "input-mix-up": (right, true / (true + (1 - prior) * (1 - alarm))),
            "false-certainty": (right, 1),
        }[fallacy]
    match fallacy:
        case "false-independence":
            first, second = get("probability", "given_previous")
            return first * second, first**2
        case "added-probabilities" | "ignored-trials":
            chance, times = get("probability", "times")
            return 1 - (1 - chance) ** times, chance * times if "added" in fallacy else chance
        case "gamblers-fallacy":
            chance, times = get("probability", "times")
            return chance, chance**times
        case "conjunction-fallacy":
            first, second = (number(event["probability"]) for event in keys["events"])
            return first * second, (first + second) / 2
        case "relative-for-absolute":
            change = number(keys["risk_ratio"].split()[0])
            return number(keys["baseline_risk"]) * change, change
        case "odds-for-risk":
            risk, ratio = get("baseline_risk", "odds_ratio")
            odds = risk / (1 - risk) * ratio
            return odds / (1 + odds), risk * ratio
    (ratio,) = {number(s["group_risk"]) / number(s["baseline_risk"]) for s in keys["strata"]}
    totals = []
    for group in ("group_risk", "baseline_risk"):
        counts = [map(int, stratum[group].split(" of ")) for stratum in keys["strata"]]
        totals.append(Fraction(*map(sum, zip(*counts, strict=True))))
    assert ratio < 1 < totals[0] / totals[1]
    return ratio, totals[0] / totals[1]


@pytest.mark.parametrize("counts", [False, True])
@pytest.mark.parametrize("fallacy", [id for id in FALLACIES if id != "slip"])
def test_a_new_question_tells_its_fallacy_from_the_answer(fallacy, counts):
    drawn = generate.draw([fallacy], 6, counts, seed=3)
    quiz = parse_quiz(generate.quiz_text("Quiz", drawn, "a test"), "quiz.yaml")
    assert len({question.text for question in quiz.questions}) == 6
    for question in quiz.questions:
        right, wrong = by_hand(fallacy, question.keys)
        assert question.solution.answer.value == right
        form = "{:.3g}" if fallacy == "pooled-groups" else "{:.3%}"
        passed, failed = check(
            question.keys, claims=[form.format(float(value)) for value in (right, wrong)]
        ).claims
        assert (passed.verdict, passed.lucky) == ("correct", ())
        assert (failed.verdict, failed.fallacies[0]) == ("wrong", fallacy)
        assert "{" not in question.text
        if counts:
            assert not re.search("%(?! lower| higher)", question.text)


def test_counts_follow_one_population():
    keys = {"prior": "1%", "sensitivity": "80%", "false_positive_rate": "10%"}
    assert list(generate.in_counts(keys).values()) == ["10 in 1,000", "8 in 10", "99 in 990"]


def test_a_seed_gives_the_same_file_and_the_file_records_it(run, tmp_path):
    assert run("quiz", "Base-rate neglect", "gambler's fallacy", "--counts").status == 0
    first = (tmp_path / "quiz.yaml").read_text()
    command = first.splitlines()[0].partition("checker ")[2].split()
    assert run(*command, "--output", "again.yaml").status == 0
    assert (tmp_path / "again.yaml").read_text() == first
    assert generate.draw(["odds-for-risk"], 5, False, 1) != generate.draw(
        ["odds-for-risk"], 5, False, 2
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("all --output old.yaml --key key.md", "already exists"),
        ("", "base-rate-neglect"),
        ("slip", "no question can be written"),
        ("base-rate", 'did you mean "base-rate-neglect"'),
        ("all --questions 3", "at least 14"),
        ("all --questions 101", "1 to 100"),
        ("pooled-groups --questions 19", "at most 18"),
        ("all --output quiz.html", "end it with .yaml"),
        ("all --handout old.yaml", ".html or .md"),
        ("all --key key.pdf", "print the HTML"),
        ("all --key none/key.md", "folder does not exist"),
        ("all --handout a.md --key ./A.md", "one name"),
        ("old.yaml --seed 0", "only for a new quiz"),
        ("old.yaml all", "alone"),
        ("none.yaml", "cannot be read"),
    ],
)
def test_a_refusal_writes_nothing(words, said, run, tmp_path):
    (tmp_path / "old.yaml").write_text("mine")
    done = run("quiz", *words.split())
    assert done.status == 2 and said in done.err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old.yaml", "mine")]


def seen(html):
    return unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", html))


def test_a_handout_gives_nothing_away(run, tmp_path):
    run(
        "quiz",
        "all",
        "--seed",
        1,
        "--handout",
        "out.html",
        "--key",
        "key.html",
        "--moodle",
        "m.xml",
    )
    handout, key = (seen((tmp_path / name).read_text("utf-8")) for name in ("out.html", "key.html"))
    shown = ElementTree.parse("m.xml").iterfind("*/questiontext/text")
    on_screen = seen(" ".join(text.text for text in shown))
    assert "made up" in handout and "made up" in on_screen
    for id in generate.settings():
        assert FALLACIES[id].title in key
        assert FALLACIES[id].title.lower() not in (handout + on_screen).lower()


def test_a_handout_hides_a_case_s_name_claims_and_measured_answer():
    quiz = quiz_of({"case": "uspstf-2024:ten-years"}, {"case": "gigerenzer-2007"})
    handout, key = (
        papers.drawn(make(quiz), "", "markdown") for make in (papers.handout, papers.key)
    )
    assert "16.3%" in handout and "90%" in handout
    for secret in ("66.3%", "9.2%", "gigerenzer", "81%"):
        assert secret in key and secret not in handout


FORMS = [form for kind in KINDS.values() for form in forms_of(kind) if "claimed" in form.example]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.title)
def test_every_kind_of_problem_is_posed_with_all_its_numbers(form):
    keys = {key: value for key, value in form.example.items() if value and key in PROBLEM_KEYS}
    quiz = quiz_of(keys)
    handout = seen(papers.drawn(papers.handout(quiz), "", "html"))
    for value in keys.values():
        for entry in value if isinstance(value, list) else [{"": value}]:
            assert all(text in handout for text in entry.values() if re.search(r"\d", text))
    assert "Answer: " in papers.drawn(papers.key(quiz), "", "markdown")
    assert len(ElementTree.fromstring(moodle_xml(quiz))) == 1


def test_inputs_are_worded_to_be_read_aloud():
    risks = {"baseline_risk": "2%", "group_risk": "1%"}
    handout = papers.drawn(papers.handout(quiz_of(risks, {"case": "finley-1884"})), "", "markdown")
    assert "in the comparison group: 2%" in handout
    assert ": table" not in handout and "exact" not in handout.lower()


def test_the_key_works_the_answer_and_each_mistake():
    key = papers.drawn(papers.key(read_quiz(FROZEN / "week-4.yaml")), "", "markdown")
    assert "16 in 114" in key and "Answer: 51.8%" in key
    assert "| 80% | Base-rate neglect |" in key and "| 66.7% | Added probabilities |" in key


def in_moodle(question, typed):
    """The mark and feedback, by the rules of Moodle's numerical question type."""
    value = float(re.match(r"[-+]?[\d.]+(e[-+]?\d+)?", typed)[0])
    for answer in question.iterfind("answer"):
        text, tolerance = answer.findtext("text"), float(answer.findtext("tolerance"))
        if text == "*" or abs(value - float(text)) <= tolerance + 1e-14 * abs(float(text)):
            return int(answer.get("fraction")), seen(answer.findtext("feedback/text"))
    raise AssertionError("no answer catches it")


@pytest.mark.parametrize(
    ("position", "typed", "mark", "said"),
    [
        (0, "14", 100, "Right"),
        (0, "14.035", 100, "Right"),
        (0, "80", 0, "base-rate neglect"),
        (0, "1.6", 0, "wrong quantity"),
        (0, "2", 0, "evidence neglect"),
        (0, "0.14", 100, "as a proportion"),
        (0, "45", 0, "no known mistake"),
        (1, "52", 100, "Right"),
        (1, "67", 0, "added probabilities"),
        (2, "9", 100, "Right"),
        (2, "9.8", 0, "wrong quantity"),  # 1% × 90% + 99% × 9%, the share of positive results
    ],
)
def test_moodle_marks_and_explains(position, typed, mark, said):
    question = ElementTree.fromstring(moodle_xml(read_quiz(FROZEN / "week-4.yaml")))[position]
    got, feedback = in_moodle(question, typed)
    assert got == mark and said in feedback
    # With no unit, Moodle asks again for a response such as 9/10, which it would take for 9.
    assert question.find("units") is None and question.findtext("showunits") == "3"


def test_an_open_question_becomes_an_essay_and_marks_carry_over(run):
    assert "mark Q5 by hand" in run("quiz", FROZEN / "every-key.yaml", "--moodle", "m.xml").out
    questions = ElementTree.parse("m.xml").getroot()
    assert [one.get("type") for one in questions] == ["numerical"] * 4 + ["essay"]
    assert questions[0].findtext("defaultgrade") == "2.5"
    assert "false independence" in questions[4].findtext("graderinfo/text")


def test_users_text_stays_text(tmp_path):
    text = f"{HOSTILE} ]]> &amp;"
    test = {"prior": "1%", "sensitivity": "90%", "false_positive_rate": "9%"}
    quiz = quiz_of(
        {**test, "column": text, "text": f"{text}\x0b\x1b\ufffe"},
        {**test, "hypothesis": text, "evidence": text, "subjects": text},
        title=text,
        note=text,
    )
    questions = ElementTree.fromstring(moodle_xml(quiz))
    pages = [papers.drawn(make(quiz), text, "html") for make in (papers.handout, papers.key)]
    for question in questions:
        pages.append("".join(one.text for one in question.iterfind(".//*[@format]/text")))
    for page in pages:
        assert "<script" not in page and "<img" not in page and text in seen(page)
    for make in (papers.handout, papers.key):
        assert not re.search(r"<|\{\{|(?<!\\)[*`\[]", papers.drawn(make(quiz), text, "markdown"))
