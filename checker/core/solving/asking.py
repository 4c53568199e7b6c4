"""Which question each claim answers.

The user names it with `about`, or with a label on the claim ("NPV = 96%"), or takes the kind's
default. It is never guessed from the number: where a kind has no default, or a claim cannot be an
answer to it, the checker asks.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..errors import InputError, quoted, refusal
from ..reading.claims import Claim
from ..reading.equations import is_lone_phrase, with_name_as_label
from ..reading.key_reader import KeyReader, words
from ..reading.labels import Label, labels_in
from ..reading.readers import read_amount_among
from ..reading.scales import Scale
from .problem import Problem
from .question import Question
from .workload import Workload


class Asked(NamedTuple):
    """A question, with the claim that was made about it, if any."""

    question: Question
    claim: Claim | None
    statistic: str | None
    who: str | None


def asked_in(keys: KeyReader, problem: Problem) -> list[Asked]:
    """One for each claim, or one alone if there are no claims. Faults gather in `keys`."""
    statistic, who = keys.choice("statistic"), keys.name("who")
    asked = []
    for entry in _entries(keys):
        namer = entry if "about" in entry else keys
        if "about" in namer:
            question = namer.read("about", problem.resolve)
            claim = question and entry.read("claimed", partial(_read_claim, problem, question))
        else:
            question, claim = _with_no_about(problem, entry)
        if not question:
            continue
        if entry is keys:
            asked.append(Asked(question, claim, statistic, who))
        else:
            own_statistic, own_who = entry.choice("statistic"), entry.name("who")
            asked.append(Asked(question, claim, own_statistic or statistic, own_who or who))
    if len(asked) > 1 and not keys.faults:
        workload = Workload("claims")
        for one in asked:
            workload.add(problem, one.question)
    return asked


def _entries(keys: KeyReader) -> list[KeyReader]:
    """The mappings that hold a claim: the outermost one, and each entry of `claims`."""
    if "claims" not in keys:
        return [keys]
    entries = keys.items("claims")
    for entry in entries:
        entry.require("claimed")
    return [keys, *entries] if "claimed" in keys else entries


def _with_no_about(problem: Problem, entry: KeyReader) -> tuple[Question | None, Claim | None]:
    """The question that the claim's label names, or else the default; and the claim."""
    try:
        labels = _labels(problem, entry.text("claimed") or "")
        names = (name for label in labels for name in label.names if _named(problem, name))
        labelled = next(map(problem.resolve, names), None)
    except InputError as error:
        entry.faults.extend(fault._replace(path=(*entry.path, "claimed")) for fault in error.faults)
        return None, None
    if labelled:
        return labelled, entry.read("claimed", partial(_read_claim, problem, labelled))
    default = _default_question(problem, entry)
    return default, default and entry.read("claimed", partial(_read_or_ask, problem, default))


def _default_question(problem: Problem, entry: KeyReader) -> Question | None:
    if not problem.has_default_question:
        # One such fault is enough, and the answers cannot be worked out while others stand.
        if not any(fault.key == "about" for fault in entry.faults):
            choices = "; ".join(_choices(problem, with_answers=not entry.faults))
            entry.fail("about", "is missing: which question is meant?", f"add one of: {choices}")
        return None
    try:
        return problem.resolve(None)
    except InputError as error:
        entry.faults.extend(fault._replace(path=(*entry.path, "about")) for fault in error.faults)
        return None


def _choices(problem: Problem, with_answers: bool) -> Iterator[str]:
    """Each of the kind's questions, with its answer. "At least K" has none until K is given."""
    for question in problem.questions:
        if with_answers and not question.id.endswith(" K"):
            answer = question.scale.show_span(problem.answer(question).bounds)
            yield f"`{question.id}` ({answer})"
        else:
            yield f"`{question.id}`"


def _read_or_ask(problem: Problem, default: Question, text: str) -> Claim:
    """A claim about the default question. If only another could have such an answer, ask."""
    try:
        return _read_claim(problem, default, text)
    except InputError as error:
        others = [
            f"`{question.id}`"
            for question in problem.questions
            if question.scale is not default.scale and _could_answer(problem, question, text)
        ]
        if not others:
            raise
        fault = error.faults[0]
        raise refusal(
            f"{fault.cause}; what is it about?",
            f"add `about`, such as {' or '.join(others)}. "
            f"If it is about `{default.about}`: {fault.remedy}",
        ) from None


def _could_answer(problem: Problem, question: Question, text: str) -> bool:
    try:
        _read_claim(problem, problem.resolve(question.id), text)
    except InputError:
        return False
    return True


def _read_claim(problem: Problem, question: Question, text: str) -> Claim:
    """A claim to be judged. A label that names no question might name another quantity."""
    for label in _labels(problem, text):
        if not any(_named(problem, name) for name in label.names):
            raise refusal(
                f"the label in {quoted(text)} is not a question about {problem.kind.title}",
                "leave the label out, and say what the number is about with `about`",
            )
    return read_answer(problem, question, text)


def read_answer(problem: Problem, question: Question, text: str) -> Claim:
    """A number that is given in answer to a question. Its label may not name another."""
    if not may_be_labelled(text) and question.scale is not Scale.COUNT:
        return problem.read_claim(question, text)
    for label in _labels(problem, text):
        named = [one.about for name in label.names if (one := _named(problem, name))]
        if named and question.about.casefold() not in map(str.casefold, named):
            raise refusal(
                f"{quoted(text)} is labelled as `{named[0]}`, but is about `{question.about}`",
                "change `about`, or the label",
            )
    marked = _with_label_marked(problem, text)
    if question.scale is Scale.COUNT and (base := problem.counted_among()):
        return Claim(text, question.scale, read_amount_among(marked, base))
    claim = problem.read_claim(question, marked)
    return claim if marked == text else Claim(text, question.scale, claim.quantity)


def may_be_labelled(text: str) -> bool:
    """A quick test, which most claims fail: "9%" and "1 in 10" can have no label."""
    return not is_lone_phrase(text) and (text[:1].isalpha() or bool(labels_in(text)))


def _with_label_marked(problem: Problem, text: str) -> str:
    """ "NNT 25" as "NNT = 25", where the opening words are a question's own name or synonym."""
    return with_name_as_label(text, partial(_is_listed, problem))


def _is_listed(problem: Problem, name: str) -> bool:
    return any(words(name) in (row.id, *row.synonyms) for row in problem.questions)


def _labels(problem: Problem, text: str) -> list[Label]:
    """The claim's labels. Each is also tried as it was typed, and P(any) as "any"."""
    labels = []
    for label in labels_in(_with_label_marked(problem, text)):
        typed = re.search(re.escape(label.words), text, re.IGNORECASE)
        chance_of = re.fullmatch(r"(?:p|pr|prob) ?\((.+?)(?: ?\| ?evidence)?\)", label.words)
        if chance_of:
            inside = re.sub(r" ?\| ?", " given ", chance_of[1])
            labels.append(Label(label.words, (typed[0] if typed else label.words, inside)))
        elif label.words != "p":  # which students write for any probability
            labels.append(label)
    return labels


def _named(problem: Problem, name: str) -> Question | None:
    """The question of this name, or None if the kind has none."""
    try:
        return problem.find(name)
    except InputError:
        if _is_listed(problem, name):  # it does not suit these inputs, as NNT does not suit a harm
            raise
        return None
