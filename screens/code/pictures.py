"""The live picture of an exercise: the learner's function beside ours, on the same cases."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from markupsafe import Markup

from ...metrics import Matrix, confusion_matrix, grid
from ...teaching.course import Course
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...widgets.bars import bar, bars_view
from ...widgets.chart import Line, polyline
from ...widgets.chart.curves import roc_chart
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each
from ...widgets.piles import piles_view
from ...widgets.rates import readout
from ...widgets.slider import Slider, separation_slider, slider_view, threshold_slider
from .expected_results import OURS
from .tasks import Task, say

Function = Callable[..., Any]
THRESHOLDS = grid(0, 1, 0.05)
NOTHING = Matrix(tp=0, fp=0, fn=0, tn=0)


@dataclass(frozen=True)
class Drive:
    slider: Slider
    view: Callable[[str], Markup]  # given its frame key
    frame: Callable[[Function | None, float, str], Frame]  # a function, the slider's value, the key


@cache
def _pages(course: Course, separation: float = 100) -> tuple[list[int], list[float]]:
    cases = course.scenarios["brand-production"].cases(separation=separation / 100)
    return cases.actual.astype(int).tolist(), (cases.scores / 100).round(3).tolist()


def _matrix(cells: Any) -> Matrix:
    """Raises ValueError or TypeError for what is not four counts."""
    if any(count != int(count) for count in cells) or sum(cells) > 1000:
        raise ValueError(cells)
    return Matrix(**dict(zip(CELLS, map(int, cells), strict=True)))


def _piles(story: Story, slider: Slider, matrix: Callable[[Function, float], Matrix]) -> Drive:
    def frame(function: Function | None, value: float, key: str) -> Frame:
        shown = readout(matrix(function, value) if function else NOTHING, story, (), key)
        return shown if function else shown | {key + cell: "?" for cell in CELLS}

    room = {"tn": 84, "fn": 16}
    return Drive(
        slider, lambda key: piles_view(story, key, room=room, height=12.5, phone_height=11), frame
    )


def _bars(slider: Slider, names: list[str], values: Callable[[Function, float], Any]) -> Drive:
    def frame(function: Function | None, value: float, key: str) -> Frame:
        shown: Frame = {}
        if not function:
            for name in names:
                shown |= {key + name: "?", f"{key}{name}.size": None}
            return shown
        for name, proportion in zip(names, values(function, value), strict=True):
            if proportion is not None and not 0 <= proportion <= 1:
                raise ValueError(proportion)
            shown |= bar(key + name, float("nan") if proportion is None else proportion)
            if proportion is not None and name in ("roc_auc", "cheapest"):
                shown[key + name] = display.decimal(proportion, 3 if name == "roc_auc" else 2)
        return shown

    def view(key: str) -> Markup:
        return bars_view({key + n: say(f"bars.{n}") for n in names}, {key + n: n for n in names})

    return Drive(slider, view, frame)


def _drive(course: Course, id: str) -> Drive:
    (actual, scores), story = _pages(course), course.scenarios["brand-production"].story
    slider, flag = threshold_slider(0.5, values=THRESHOLDS), OURS["flag"]

    def counts(threshold: float) -> Any:
        return OURS["sweep"](actual, scores, [threshold])[0]

    def traced(function: Function | None, threshold: float, key: str) -> Frame:
        passed = [stop for stop in THRESHOLDS if stop >= threshold]
        matrices = map(_matrix, function(actual, scores, passed)) if function else ()
        return {f"{key}path": polyline([(m.false_positive_rate, m.recall) for m in matrices])}

    match id:
        case "four_counts":
            return _piles(story, slider, lambda f, t: _matrix(f(actual, flag(scores, t))))
        case "flag":
            return _piles(story, slider, lambda f, t: confusion_matrix(actual, f(scores, t)))
        case "accuracy" | "f1":
            return _bars(slider, [id], lambda f, t: [f(*counts(t))])
        case "precision_recall":
            return _bars(slider, ["precision", "recall"], lambda f, t: f(*counts(t)))
        case "sweep":
            return Drive(
                slider, lambda key: roc_chart([Line("", "recall", f"{key}path")], {}, 7.5), traced
            )
        case "auc":
            return _bars(separation_slider(), ["roc_auc"], lambda f, s: [f(*_pages(course, s))])
    price = Slider("fn_cost", say("price"), [1, 2, 5, 10, 20, 50], 5)
    return _bars(price, ["cheapest"], lambda f, cost: [f(actual, scores, THRESHOLDS, 1, cost)])


def picture(course: Course, task: Task, yours: Function | None = None) -> Scene:
    """Where the learner's function fails, or gives what cannot be drawn, its side shows "?"."""
    drive = _drive(course, task.id)

    def frame(**position: float) -> Frame:
        (value,) = position.values()
        try:
            theirs = drive.frame(yours, value, "yours.")
        except Exception:
            theirs = drive.frame(None, value, "yours.")
        return theirs | drive.frame(task.ours, value, "ours.")

    sides = (group(say(side), drive.view(f"{side}.")) for side in ("yours", "ours"))
    return Scene(
        [drive.slider], each(frame), wide=[slider_view(drive.slider), columns(*sides, stacks=True)]
    )
