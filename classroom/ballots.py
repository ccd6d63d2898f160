"""What a room can vote on: a lesson step's question, or where to set a scenario's threshold."""

from dataclasses import dataclass
from functools import lru_cache

from lessons.cases import THRESHOLDS
from lessons.course import find_step
from lessons.questions import Question, SetThreshold
from lessons.scenarios import SCENARIOS
from lessons.texts import say

from .denial import Denied


@dataclass(frozen=True, eq=False)
class Ballot:
    text: str  # Markdown
    question: Question
    has_answer: bool = True


@lru_cache(maxsize=256)
def ballot(name: str) -> Ballot:
    """`name` is a step, as in "accuracy/rare", or a scenario, as in "lab/guard-you"."""
    if name.startswith("lab/") and (scenario := SCENARIOS.get(name.removeprefix("lab/"))):
        opinion = SetThreshold(
            prompt=say("room.where"),
            story=scenario.story,
            cases=scenario.cases(),
            slips=dict.fromkeys(THRESHOLDS),
        )
        return Ballot(scenario.question, opinion, has_answer=False)
    try:
        step = find_step(name)
    except KeyError:
        raise Denied("no_question") from None
    if not step.question:
        raise Denied("no_question")
    return Ballot(step.text or step.question.given, step.question)
