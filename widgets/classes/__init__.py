"""More than two classes: the big matrix, one class folded out of it, and the averages."""

from collections.abc import Sequence
from typing import Literal, get_args

import numpy as np
from markupsafe import Markup

from ...metrics import Array, average, multiclass_accuracy, per_class
from ...metrics.multiclass import Average
from ...teaching.scenarios.story import Noun, neutral_story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..bars import bar
from ..choice import Choice
from ..live import Frame, Scene, each
from ..markup import Templates
from ..matrix import matrix_view
from ..rates import rates_view, readout
from ..sentence import sentence_view

say, html = Words(__file__), Templates(__file__)
SCORES: tuple[Literal["precision", "recall", "f1"], ...] = ("precision", "recall", "f1")
AVERAGES: tuple[Average, ...] = get_args(Average)


def class_frame(matrix: Array) -> Frame:
    frame: Frame = {f"n{r}.{c}": display.count(n) for (r, c), n in np.ndenumerate(matrix)}
    folded, has_undefined = per_class(matrix), False
    for name in SCORES:
        values = getattr(folded, name)
        has_undefined |= bool(np.isnan(values).any())
        frame |= {f"{name}{n}": display.percent(value) for n, value in enumerate(values)}
        frame |= {f"{name}{how}": display.percent(average(matrix, name, how)) for how in AVERAGES}
    frame |= bar("accuracy", multiclass_accuracy(matrix))
    summary = say("accuracy", accuracy=frame["accuracy"])
    return frame | {"averaging": f"{summary} {say('undefined')}" if has_undefined else summary}


def class_scores(names: Sequence[str]) -> list[Markup]:
    table = html("scores", names=names, scores=SCORES, averages=AVERAGES)
    return [table, sentence_view("averaging")]


def folding(matrix: Array, names: Sequence[str], start: int = 0) -> Scene:
    counts = class_frame(matrix)
    story = neutral_story(Noun(*say.table("picked")), Noun(*say.table("others")))

    def frame(pick: int) -> Frame:
        folded = per_class(matrix).at(pick)
        sentence = say(
            "fold",
            name=names[pick],
            hits=display.count(folded.tp),
            size=display.count(folded.positives),
            false_alarms=display.count(folded.fp),
        )
        picked = {f"picked{n}": n == pick for n in range(len(names))}
        return counts | readout(folded, story, SCORES) | picked | {"sentence": sentence}

    return Scene(
        [Choice("pick", {str(place): place for place in range(len(names))}, start)],
        each(frame),
        main=[html("classes", names=names)],
        side=[matrix_view(story), rates_view(SCORES), sentence_view()],
    )
