"""The fields of the questions that are answered by doing, for a lesson's card and for a ballot."""

import json
from collections.abc import Sequence

from markupsafe import Markup

from ...metrics import grid
from ...teaching.questions.hands_on import Estimate, PlaceDot
from ...teaching.questions.question import Question
from ...teaching.text import display
from ..drawings import case_in
from ..markup import Templates

html = Templates(__file__)
KINDS = ("estimate", "dot", "cells", "sort")
DOT_STOPS = list(map(display.percent, grid(0, 1, 0.05)))


def _dial(answers: list[str], texts: list[str], given: str, start: int) -> dict[str, object]:
    place = answers.index(given) if given in answers else start
    return {
        "stops": json.dumps({"answers": answers, "texts": texts}),
        "texts": texts,
        "place": place,
        "answer": answers[place],
    }


def marked_pad(question: Question, is_tried: bool) -> Markup:
    """A dot question's graph after the answer. The card's script places the learner's dot."""
    if not isinstance(question, PlaceDot):
        return Markup()
    return html("marked_dot", question=question, is_tried=is_tried)


def hands_on_fields(question: Question, given: str, ruled_out: Sequence[str]) -> Markup:
    """They stand as the `given` answer left them. Other kinds of question have none."""
    if question.kind not in KINDS:
        return Markup()
    parts, dials = given.split(";"), []
    if isinstance(question, Estimate):
        stops = question.stops
        answers, texts = list(map(question.answer_at, stops)), list(map(question.show, stops))
        dials = [_dial(answers, texts, given, stops.index(question.start))]
    if isinstance(question, PlaceDot):
        proportions = DOT_STOPS
        dials = [
            _dial(proportions, proportions, part, len(proportions) // 2)
            for part in [*parts, ""][:2]
        ]
    state = {"dials": dials, "given": parts, "ruled_out": ruled_out}
    return html(question.kind, question=question, draw=case_in, **state)
