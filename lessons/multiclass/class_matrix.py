"""Every page in a matrix of four topics, whose rows and columns can slide into four cells."""

import math
from functools import cache

import numpy as np
from markupsafe import Markup

from ...metrics import Array, per_class
from ...teaching.scenarios.story import Noun, neutral_story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.choice import Choice, choice_view, pressed
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.rates import PAIR, headline_view, readout
from ...widgets.slider import Slider, slider_view
from .figures import SIZES, sorted_pages

say, html = Words(__file__), Templates(__file__)
NAMES = [say(f"topics.{topic}") for topic in SIZES]
ACROSS, DOWN = 50, 16  # a cell has room for the largest topic


def heap(pages: int) -> str:
    """The outline of so many unit squares, stacked in a block of about the cell's shape."""
    width = max(1, math.ceil(math.sqrt(pages * ACROSS / DOWN)))
    rows, rest = divmod(pages, width)
    top = DOWN - rows
    return f"0,{DOWN} {width},{DOWN} {width},{top} {rest},{top} {rest},{top - 1} 0,{top - 1}"


def _pages(matrix: Array) -> Frame:
    frame: Frame = {}
    for (row, column), pages in np.ndenumerate(matrix):
        frame[f"n{row}.{column}"] = display.count(pages)
        frame[f"heap{row}.{column}"] = heap(int(pages))
    return frame


def _matrix_view(folds: bool) -> Markup:
    return html("class_matrix", names=NAMES, across=ACROSS, down=DOWN, folds=folds)


@cache
def one_vs_rest() -> Scene:
    matrix, topics = sorted_pages(), range(len(NAMES))
    picks = Choice("pick", {str(topic): topic for topic in topics}, 1)
    story = neutral_story(Noun(*say.table("matrix.picked")), Noun(*say.table("matrix.rest")))
    shapes = Choice("shape", {shape: shape for shape in say.table("matrix.shapes")})

    def frame(pick: int, shape: str) -> Frame:
        name = NAMES[pick].lower()
        # Positive goes last, as in every matrix of the course.
        order = sorted(topics, key=lambda topic: shape == "folded" and topic == pick)
        return (
            _pages(matrix)
            | readout(per_class(matrix).at(pick), story, PAIR)
            | {f"{metric}.note": say(f"matrix.{metric}", name=name) for metric in PAIR}
            | {f"place{topic}": place for place, topic in enumerate(order)}
            | pressed(picks, pick)
            | pressed(shapes, shape)
            | {"shape": shape}
        )

    views = [
        choice_view(picks, say("matrix.positive"), dict(zip(picks.states, NAMES, strict=True))),
        _matrix_view(True),
        headline_view(PAIR),
        html(
            "shapes", buttons=choice_view(shapes, say("matrix.shape"), say.table("matrix.shapes"))
        ),
    ]
    return Scene([picks, shapes], each(frame), wide=views)


@cache
def with_bonus(slider: Slider) -> Scene:
    def frame(bonus: float) -> Frame:
        matrix = sorted_pages(bonus)
        recalls = enumerate(per_class(matrix).recall)
        return _pages(matrix) | {f"recall{n}": display.percent(value) for n, value in recalls}

    return Scene([slider], each(frame), wide=[slider_view(slider), _matrix_view(False)])
