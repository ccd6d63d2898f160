"""More than two classes: the big matrix, one class folded out of it, and the averages."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, get_args

import numpy as np
from markupsafe import Markup

from lessons import digits, display, topics
from lessons.story import Noun, Story, neutral_story
from lessons.texts import say
from metrics import (
    Array,
    average,
    grid,
    multiclass_accuracy,
    per_class,
    top_k_accuracy,
    true_class_rank,
)
from metrics.multiclass import Average

from ..gallery import gallery, shelf, truth
from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import bar, readout

SCORES: tuple[Literal["precision", "recall", "f1"], ...] = ("precision", "recall", "f1")
AVERAGES: tuple[Average, ...] = get_args(Average)
FOLDED: Story = neutral_story(Noun("picked", "picked class"), Noun("others", "others"))
NAMES = list(topics.SIZES)
BONUS = Slider("bonus", "Bonus on the scam score", grid(-4, 4, 0.5), 0, "{:+g}".format)


def class_frame(matrix: Array) -> Frame:
    frame: Frame = {f"n{r}.{c}": display.count(n) for (r, c), n in np.ndenumerate(matrix)}
    each, has_undefined = per_class(matrix), False
    for name in SCORES:
        values = getattr(each, name)
        has_undefined |= bool(np.isnan(values).any())
        frame |= {f"{name}{n}": display.percent(value) for n, value in enumerate(values)}
        frame |= {f"{name}{how}": display.percent(average(matrix, name, how)) for how in AVERAGES}
    frame |= bar("accuracy", multiclass_accuracy(matrix))
    accuracy = frame["accuracy"]
    summary = [say("classes.accuracy", accuracy=accuracy), say("classes.undefined") * has_undefined]
    return frame | {"averaging": " ".join(summary)}


def class_table(names: Sequence[str], with_averages: bool = True) -> Markup:
    return view("class_scores", names=names, scores=SCORES, averages=AVERAGES * with_averages)


def folding(matrix: Array, names: Sequence[str], start: int = 0) -> Scene:
    counts, each = class_frame(matrix), per_class(matrix)

    def frame(pick: float) -> Frame:
        folded = each.at(int(pick))
        sentence = say(
            "classes.fold",
            name=names[int(pick)],
            hits=display.count(folded.tp),
            size=display.count(folded.positives),
            false_alarms=display.count(folded.fp),
        )
        picked = {f"picked{n}": n == pick for n in range(len(names))}
        return counts | readout(folded, FOLDED, SCORES) | picked | {"sentence": sentence}

    return Scene(
        [Slider("pick", "", range(len(names)), start)],
        frame,
        main=[view("classes", names=names, can_pick=True)],
        side=[view("matrix", story=FOLDED), view("rates", names=SCORES), view("sentence")],
    )


@cache
def fold_topics() -> Scene:
    return folding(topics.sorted_pages(), NAMES, start=1)


@cache
def leaning(with_averages: bool) -> Scene:
    return Scene(
        [BONUS],
        lambda bonus: class_frame(topics.sorted_pages(bonus)),
        main=[view("slider", slider=BONUS), view("classes", names=NAMES)],
        side=[
            class_table(NAMES, with_averages),
            *[view("sentence", key="averaging")] * with_averages,
        ],
    )


@cache
def top_k() -> Scene:
    scores = digits.SCORES["forest"]
    ranks = true_class_rank(digits.DIGITS, scores)
    nearly_right = np.argsort(ranks, kind="stable")
    slider = Slider("k", "Guesses allowed, k", range(1, 11), 1)

    def frame(k: float) -> Frame:
        wrong = nearly_right[ranks[nearly_right] > k]
        right, total = display.count(len(ranks) - len(wrong)), display.count(len(ranks))
        return (
            bar("first", top_k_accuracy(digits.DIGITS, scores, 1))
            | bar("top", top_k_accuracy(digits.DIGITS, scores, int(k)))
            | shelf("wrong", wrong)
            | {"sentence": say("classes.top", right=right, total=total, k=k)}
        )

    captions = {n: truth(n) for k in slider.values for n in frame(k)["wrong"]}
    return Scene(
        [slider],
        frame,
        wide=[
            view("slider", slider=slider),
            view("bars", bars={"first": "Top-1 accuracy", "top": "Top-k accuracy"}),
            gallery("wrong", say("gallery.still_wrong"), "ink", captions),
            view("sentence"),
        ],
    )
