"""The question card. Answers travel in the URL, and Python marks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from ...teaching.authoring.exercises import Skill
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.questions.question import Question, Verdict
from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.questions.several_parts import SeveralParts
from ...teaching.questions.typed_numbers import Unreadable
from ...teaching.text.words import Words
from ..exhibit import exhibits
from ..hands_on import hands_on_fields, marked_pad
from ..live import live
from ..markup import Templates
from ..page import Part
from ..solution import solution_scene
from ..threshold_scene import question_scene

say, html = Words(__file__), Templates(__file__)
TRIES = 2
LONGEST_OPTION = 24  # characters in a select box. Longer options are listed above it.


@dataclass(frozen=True)
class Attempts:
    answers: list[str]
    verdicts: list[Verdict]
    unreadable: str  # the last input, if it was no answer at all
    problem: str
    is_over: bool

    @property
    def shown(self) -> str:
        """What the fields hold."""
        return self.unreadable or (self.answers or [""])[-1]

    @property
    def is_unexplained(self) -> bool:
        """Whether the last miss has a reason other than the hint that the first one got."""
        return len(self.verdicts) < TRIES or self.verdicts[0].slip != self.verdicts[-1].slip


@dataclass(frozen=True, kw_only=True)
class Supposed(Query):
    """A query whose answers are taken to have fared so. The static site renders verdicts ahead."""

    tried: Attempts


def attempts(question: Question, query: Query) -> Attempts:
    if isinstance(query, Supposed):
        return query.tried
    answers: list[str] = []
    verdicts: list[Verdict] = []
    unreadable = problem = ""
    for answer in query.texts("answer"):
        try:
            verdict = question.mark(answer)
        except Unreadable as error:
            # What no control could have sent is a link's mistake, so the learner is not told off.
            if question.is_typed or not answer:
                unreadable, problem = answer, str(error)
            continue
        if verdict in verdicts:
            unreadable, problem = answer, say("again")
            continue
        verdicts.append(verdict)
        answers.append(answer)
        unreadable = problem = ""
        if verdicts[-1].right or len(verdicts) == TRIES:
            return Attempts(answers, verdicts, "", "", is_over=True)
    return Attempts(answers, verdicts, unreadable, problem, is_over=query.flag("reveal"))


def shown_threshold(question: Question, tried: Attempts) -> dict[str, float]:
    """Where a threshold question's slider stands: on the last try, or in the end on an answer."""
    if not isinstance(question, SetThreshold):
        return {}
    is_own = tried.verdicts and tried.verdicts[-1].right
    if tried.is_over and not is_own:
        return {"threshold": question.middle_best}
    return {"threshold": float(tried.verdicts[-1].given)} if tried.verdicts else {}


def _part(card: str, tried: Attempts, id: str, step: str | None, skill: str | None) -> Part:
    """Progress keeps the first try. Asking for an exercise's solution before trying is a miss."""
    result = None
    if tried.verdicts:
        first = tried.verdicts[0]
        misconception = first.slip.misconception if first.slip else None
        result = {"given": first.given, "right": first.right, "misconception": misconception}
    elif tried.is_over and skill:
        result = {"given": "", "right": False, "misconception": None}
    data = {"answers": tried.answers, "id": id, "step": step, "skill": skill}
    return Part("card", card, "card", data | {"result": result})


def answer_fields(
    question: Question,
    purpose: Literal["check", "vote", "exam"],
    typed: str = "",
    ruled_out: Sequence[str] = (),
    may_be_undefined: bool = False,
    last_try: Verdict | None = None,
) -> Markup:
    if isinstance(question, SeveralParts):
        shown = {"typed": question.fields(typed), "last_try": last_try, "longest": LONGEST_OPTION}
        return html("part_fields", question=question, purpose=purpose, **shown)
    state = {"typed": typed, "ruled_out": ruled_out, "may_be_undefined": may_be_undefined}
    hands_on = hands_on_fields(question, typed, ruled_out)
    return html("answer", question=question, purpose=purpose, hands_on=hands_on, **state)


def given_part(question: Question) -> Part:
    """The facts that a question starts from, with its tables and curves."""
    return Part("text", html("given", question=question, exhibits=exhibits(question.exhibits)))


def page_layout(name: str, question: Question) -> str:
    """The parts of a question stand beside its facts, so that both are in sight."""
    return f"{name} has-parts" if isinstance(question, SeveralParts) else name


def marked_parts(
    course: Course, question: Question, skill: Skill, verdict: Verdict | None
) -> Markup:
    """Each part with its mark, the mistake behind a wrong answer, and its worked solution."""
    return html("marked_parts", course=course, question=question, skill=skill, verdict=verdict)


def guess_card(question: Question, tried: Attempts, after: Markup, step: str) -> Part:
    fields = answer_fields(question, "check", tried.shown, tried.answers)
    after = marked_pad(question, bool(tried.verdicts)) + after if tried.is_over else after
    card = html("guess", question=question, tried=tried, after=after, fields=fields)
    return _part(card, tried, step, step, skill=None)


def exercise_parts(
    course: Course, question: Question, skill: Skill, query: Query, id: str, step: str | None = None
) -> list[Part]:
    """An exercise's story, its card, and a picture: a slider to set, or the solution's.

    The `id` tells it from the skill's other exercises, even one with the same words.
    """
    tried = attempts(question, query)
    verdict = tried.verdicts[-1] if tried.verdicts else None
    fields = answer_fields(
        question, "check", tried.shown, tried.answers, skill.may_be_undefined, verdict
    )
    shown = {"question": question, "tried": tried, "verdict": verdict, "skill": skill}
    card = html("exercise", course=course, fields=fields, id=id, **shown)
    parts = [given_part(question), _part(card, tried, id, step, skill.id)]
    if isinstance(question, SetThreshold):
        parts.append(live(question_scene(question), query, starts=shown_threshold(question, tried)))
    elif tried.is_over and question.picture and question.told_in:
        parts.append(live(solution_scene(question.picture, question.told_in), query.only()))
    elif tried.is_over and question.solution_exhibits:
        parts.append(Part("figure", exhibits(question.solution_exhibits)))
    return parts
