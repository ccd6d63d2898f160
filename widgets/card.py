"""The question card. Answers travel in the URL, and Python marks them."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessons.questions import Question, SetThreshold, Verdict
from lessons.typed import Unreadable

from . import address
from .markup import render
from .panel import Part


@dataclass(frozen=True)
class Attempts:
    answers: list[str]
    verdicts: list[Verdict]
    unreadable: str  # the last input, if it was no answer at all
    problem: str
    is_over: bool


def attempts(question: Question, allowed: int = 1) -> Attempts:
    answers: list[str] = []
    verdicts: list[Verdict] = []
    unreadable = problem = ""
    for answer in address.texts("answer"):
        try:
            verdicts.append(question.mark(answer))
        except Unreadable as error:
            unreadable, problem = answer, str(error)
            continue
        answers.append(answer)
        unreadable = problem = ""
        if verdicts[-1].right or len(verdicts) == allowed:
            return Attempts(answers, verdicts, "", "", is_over=True)
    return Attempts(answers, verdicts, unreadable, problem, is_over=address.flag("reveal"))


def shown_threshold(question: Question, tried: Attempts) -> dict[str, float]:
    """Where a threshold question's slider stands: on the last try, or in the end on an answer."""
    if not isinstance(question, SetThreshold):
        return {}
    if tried.is_over and not (tried.verdicts and tried.verdicts[-1].right):
        return {"threshold": question.best[len(question.best) // 2]}
    return {"threshold": float(tried.answers[-1])} if tried.answers else {}


def card(question: Question, tried: Attempts, after: str = "", resets: Sequence[str] = ()) -> Part:
    """`resets` names the sliders that an answer takes out of the URL."""
    html = render("card", question=question, tried=tried, after=after)
    return Part("card", html, "card", {"answers": tried.answers, "resets": resets})
