"""Votes added up: bars for the projector, and a table for the presenter to keep."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ...teaching.course import Course
from ...teaching.own.links import is_linked
from ...teaching.questions.question import Choose, Question
from ...teaching.questions.typed_numbers import Unreadable
from .denial import say
from .views import Round, Vote

HEADINGS = ("round", "question", "prompt", "student", "answer", "right", "misconception", "belief")
MOST_BARS = 5


@dataclass(frozen=True)
class Bar:
    label: str
    votes: tuple[int, ...]  # in each round
    is_right: bool = False
    belief: str = ""  # the misconception behind a wrong answer
    why: str = ""


def _belief(course: Course, misconception: object) -> str:
    found = course.misconceptions.get(str(misconception))
    return found.belief if found else ""


def reason(question: Question | None, vote: Vote) -> str:
    """Why a vote was wrong, if the question still reads that vote as it did then."""
    with suppress(Unreadable):
        verdict = question.mark(vote.answer) if question else None
        if verdict and verdict.given == vote.given and verdict.slip:
            return verdict.slip.why
    return ""


def _options(question: Question | None) -> dict[str, Vote]:
    """Every option has a bar, even one that nobody chose."""
    options = question.options if isinstance(question, Choose) else ()
    votes = {}
    for number, option in enumerate(options, 1):
        misconception = option.slip.misconception if option.slip else None
        votes[option.text] = Vote(str(number), option.text, not option.slip, misconception)
    return votes


def bars(course: Course, question: Question | None, rounds: Sequence[Round]) -> list[Bar]:
    """A bar counts only the votes for exactly the answer that it names. Rarer answers are pooled.

    Nothing tells right from wrong until the reveal.
    """
    is_revealed = rounds[-1].state == "revealed"
    tallies = [Counter(vote.given for vote in each.answers) for each in rounds]
    examples = _options(question) | {vote.given: vote for each in rounds for vote in each.answers}
    commonest = [given for given, _ in sum(tallies, Counter()).most_common(MOST_BARS)]
    named = dict.fromkeys([*_options(question), *commonest])

    def votes_for(answers: Sequence[str]) -> tuple[int, ...]:
        return tuple(sum(tally[given] for given in answers) for tally in tallies)

    def is_right(given: str) -> bool:
        return is_revealed and bool(examples[given].is_right)

    found, explained = [], set()
    for given in named:
        vote, bar = examples[given], Bar(given, votes_for([given]), is_right(given))
        # Several answers can show one mistake, which is explained once.
        if is_revealed and (why := reason(question, vote), vote.misconception) not in explained:
            explained.add((why, vote.misconception))
            bar = replace(bar, belief=_belief(course, vote.misconception), why=why)
        found.append(bar)
    for label, are_right in (("other_right", True), ("other", False)):
        rest = [given for given in examples if given not in named and is_right(given) == are_right]
        found += [Bar(say(label), votes_for(rest), are_right)] if rest else []
    return found


def _cell(value: object) -> object:
    """A spreadsheet would run a lecturer's text that starts like a formula."""
    is_formula = isinstance(value, str) and re.match(r"[=+@]|-(?![\d.]+$)", value)
    return f"'{value}" if is_formula else value


def as_csv(course: Course, votes: Iterable[Sequence[object]]) -> str:
    """An answer is a number or an option as we print it, never what a student typed."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(HEADINGS)
    for number, ballot, *rest in votes:
        name = say("own_question") if is_linked(str(ballot)) else ballot
        if is_linked(str(ballot).partition("/")[2]):
            name = say("own_scenario")
        writer.writerow(map(_cell, (number, name, *rest, _belief(course, rest[-1]))))
    return "\ufeff" + text.getvalue()  # without the mark, Excel reads UTF-8 as Windows text
