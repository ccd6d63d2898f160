"""The question card. Answers travel in the URL, and Python marks them."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessons.exercises import SKILLS
from lessons.misconceptions import misconceptions
from lessons.questions import Question, SetThreshold, Verdict
from lessons.texts import say
from lessons.typed import Unreadable

from . import address
from .live import live
from .markup import render
from .panel import Part
from .scenes.threshold import question_scene

EXERCISE_TRIES = 2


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
            verdict = question.mark(answer)
            if verdict in verdicts:
                raise Unreadable(say("typed.again"))
        except Unreadable as error:
            unreadable, problem = answer, str(error)
            continue
        verdicts.append(verdict)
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
        return {"threshold": question.middle_best}
    return {"threshold": float(tried.answers[-1])} if tried.answers else {}


def _part(
    html: str, tried: Attempts, resets: Sequence[str], step: str | None, skill: str | None
) -> Part:
    """Progress keeps the first try. Asking for an exercise's solution before trying is a miss."""
    result = None
    if tried.verdicts:
        first = tried.verdicts[0]
        misconception = first.slip.misconception if first.slip else None
        result = {"given": first.given, "right": first.right, "misconception": misconception}
    elif tried.is_over and skill:
        result = {"given": "", "right": False, "misconception": None}
    data = {"answers": tried.answers, "resets": resets, "step": step, "skill": skill}
    return Part("card", html, "card", data | {"result": result})


def guess_card(
    question: Question, tried: Attempts, after: str, resets: Sequence[str], step: str
) -> Part:
    """`resets` names the sliders that an answer takes out of the URL."""
    html = render("guess", question=question, tried=tried, after=after)
    return _part(html, tried, resets, step, skill=None)


def exercise_parts(question: Question, skill: str, step: str | None = None) -> list[Part]:
    """An exercise's story, its card, and a slider if it asks for a threshold."""
    tried = attempts(question, EXERCISE_TRIES)
    html = render(
        "exercise",
        question=question,
        tried=tried,
        misconceptions=misconceptions(),
        may_be_undefined=SKILLS[skill].topic == "precision-recall",  # the lesson that teaches it
    )
    parts = [
        Part("text", render("prose", text=question.given)),
        _part(html, tried, ["threshold"], step, skill),
    ]
    if isinstance(question, SetThreshold):
        parts.append(live(question_scene(question), starts=shown_threshold(question, tried)))
    return parts
