from typing import cast

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.questions.question import Question
from ...widgets.card import attempts
from ...widgets.live import Scene
from ..store import store
from . import fitting, imbalance


def picture(course: Course, step: str, query: Query) -> Scene:
    story = store(course)
    match step:
        case "features":
            return fitting.by_hand(story)
        case "logistic-regression":
            return fitting.logistic_regression(story)
        case "overfitting":
            return fitting.growing_tree(story)
        case "rare-positives":
            return imbalance.rarer_thieves(story)
        case "rebalancing":
            # The question is about class weights, so its answer opens on them.
            question = cast(Question, course.step(f"training/{step}").question)
            is_over = attempts(question, query).is_over
            return imbalance.rebalancing(story, "weights" if is_over else "none")
        case "lower-threshold":
            return imbalance.lower_threshold(story)
        case "probabilities":
            return imbalance.probabilities(story)
    raise KeyError(step)
