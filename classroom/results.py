"""Votes added up: bars for the projector, and a table for the presenter to keep."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from lessons.misconceptions import misconceptions
from lessons.questions import Choose, Question, Verdict
from lessons.texts import say

from .rooms import Round

HEADINGS = ("round", "question", "prompt", "student", "answer", "right", "misconception")
MOST_BARS = 5


@dataclass(frozen=True)
class Bar:
    label: str
    votes: tuple[int, ...]  # in each round
    is_right: bool = False
    belief: str = ""  # the misconception behind a wrong answer
    why: str = ""


def _marked(verdict: Verdict, votes: tuple[int, ...]) -> Bar:
    slip = verdict.slip
    belief = misconceptions()[slip.misconception].belief if slip and slip.misconception else ""
    return Bar(verdict.given, votes, verdict.right, belief, slip.why if slip else "")


def bars(question: Question, rounds: Sequence[Round]) -> list[Bar]:
    """A bar for each answer, and one for the rest. The right one is marked after the reveal."""
    is_revealed = rounds[-1].state == "revealed"
    verdicts = [list(map(question.mark, each.answers)) for each in rounds]
    if isinstance(question, Choose):
        shown = [question.mark(str(number + 1)) for number in range(len(question.options))]
    elif is_revealed:
        shown = [Verdict(question.key, True), *question.traps()]
        # Typed answers that were reached the same way share a bar.
        ways = {(verdict.right, verdict.slip): verdict for verdict in reversed(shown)}
        verdicts = [[ways.get((v.right, v.slip), v) for v in each] for each in verdicts]
    else:
        shown = [verdict for verdict, _ in Counter(chain(*verdicts)).most_common(MOST_BARS)]

    votes = {verdict: tuple(each.count(verdict) for each in verdicts) for verdict in shown}
    found = [_marked(v, n) if is_revealed else Bar(v.given, n) for v, n in votes.items()]
    rest = tuple(sum(verdict not in votes for verdict in each) for each in verdicts)
    return [*found, Bar(say("room.other"), rest)] if any(rest) else found


def as_csv(votes: Iterable[Sequence[object]]) -> str:
    """An answer is a number or an option as we print it, never what a student typed."""
    text = io.StringIO()
    csv.writer(text).writerows([HEADINGS, *votes])
    return "\ufeff" + text.getvalue()  # without the mark, Excel reads UTF-8 as Windows text
