"""Votes added up: bars for the projector, and a table for the presenter to keep."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lessons.misconceptions import misconceptions
from lessons.questions import Choose, Question, Verdict
from lessons.texts import say

from .rooms import Round

HEADINGS = ("round", "question", "prompt", "student", "answer", "right", "misconception")


@dataclass(frozen=True)
class Bar:
    label: str
    is_right: bool
    belief: str  # the misconception behind a wrong answer
    why: str
    votes: tuple[int, ...]  # in each round


def bars(question: Question, rounds: Sequence[Round]) -> list[Bar]:
    """The right answer and each expected wrong one, then all the other answers together."""
    expected = [Verdict(question.key, True), *question.traps()]
    if isinstance(question, Choose):
        expected = [question.mark(str(number + 1)) for number in range(len(question.options))]

    def kind(answer: str) -> Verdict | None:
        verdict = question.mark(answer)
        alike = [e for e in expected if (e.right, e.slip) == (verdict.right, verdict.slip)]
        return verdict if verdict in alike else next(iter(alike), None)

    tallies = [Counter(map(kind, each.answers)) for each in rounds]

    def bar(verdict: Verdict | None) -> Bar:
        votes = tuple(tally[verdict] for tally in tallies)
        if not verdict:
            return Bar(say("room.other"), False, "", "", votes)
        slip = verdict.slip
        belief = misconceptions()[slip.misconception].belief if slip and slip.misconception else ""
        return Bar(verdict.given, verdict.right, belief, slip.why if slip else "", votes)

    has_others = any(tally[None] for tally in tallies)
    return [*map(bar, expected), *[bar(None)] * has_others]


def as_csv(votes: Iterable[Sequence[object]]) -> str:
    """An answer is a number or an option as we print it, never what a student typed."""
    text = io.StringIO()
    csv.writer(text).writerows([HEADINGS, *votes])
    return "\ufeff" + text.getvalue()  # without the mark, Excel reads UTF-8 as Windows text
