"""What a room can vote on: a step's question, a lecturer's own, or a scenario's threshold."""

from dataclasses import dataclass
from functools import lru_cache

from ...teaching.course import Course
from ...teaching.own.links import is_linked, linked_question
from ...teaching.own.table import Faults
from ...teaching.questions.question import Question
from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.scenarios.cases import THRESHOLDS
from ...teaching.scenarios.scenario import Scenario
from ...teaching.text import display
from ...teaching.text.words import literal
from .denial import say


@dataclass(frozen=True, eq=False)
class Ballot:
    text: str  # Markdown
    question: Question
    has_answer: bool = True


def _scenario(course: Course, id: str) -> Scenario | None:
    try:
        return course.scenario(id)
    except (KeyError, Faults):
        return None


def _setting(scenario: Scenario) -> str:
    """No lesson tells the story of an instructor's own scenario, so its costs are said here."""
    if not (scenario.given and scenario.costs):
        return scenario.question
    fp, fn = map(display.plain, scenario.costs)
    return say("with_costs", question=scenario.question, fp=fp, fn=fn)


@lru_cache(maxsize=256)
def ballot(course: Course, name: str) -> Ballot | None:
    """`name` is a step, as in "accuracy/rare", or a scenario, as in "lab/guard-you".

    A lecturer's own question is its own name, as in a link, so it needs no course file.
    A room outlives its server, so it may name a question that the present course does not have.
    """
    if is_linked(name):
        try:
            return Ballot("", linked_question(name))
        except Faults:
            return None
    if name.startswith("lab/") and (scenario := _scenario(course, name.removeprefix("lab/"))):
        opinion = SetThreshold(
            prompt=say("where"),
            story=scenario.story,
            cases=scenario.cases(),
            slips=dict.fromkeys(THRESHOLDS),
        )
        return Ballot(literal(_setting(scenario)), opinion, has_answer=False)
    try:
        step = course.step(name)
    except KeyError:
        return None
    return Ballot(step.text or step.question.given, step.question) if step.question else None
