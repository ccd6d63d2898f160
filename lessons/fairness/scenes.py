from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from ...metrics import grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import polyline
from ...widgets.drawings import visitor
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.readings import remark
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view
from .figures import COMPAS, NORTH, RECORDED_FROM, SOUTH, SOUTH_IN_GLARE, Group, on_record

say, html = Words(__file__), Templates(__file__)
RATES = ("recall", "false_positive_rate", "precision")
USUAL = 4  # the threshold
TALLEST_VISITORS = max(SOUTH.negatives)
TABLE_ENDS = 10, 1000  # the score and the count at the ends of the data table's axes


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "doors":
            return one_threshold(SOUTH_IN_GLARE, 5, ("false_positive_rate",))
        case "same-rates":
            return one_threshold(SOUTH, USUAL, RATES)
        case "one-each" | "all-three":
            return two_thresholds(counts_equal_rates=step == "all-three")
        case "labels":
            return records()
        case "compas":
            return compas()
    raise KeyError(step)


def _frame(key: str, group: Group, threshold: float, tallest: int = TALLEST_VISITORS) -> Frame:
    matrix = group.at(threshold)
    frame: Frame = {name: display.percent(getattr(matrix, name)) for name in RATES}
    frame |= {str(n): "positive" if n >= threshold else "negative" for n in group.scores}
    frame["cut"] = (threshold - 1) / len(group.scores)
    frame["who"] = say("who", thieves=matrix.positives, shoppers=matrix.negatives)
    for side, counts in {"negative": group.negatives, "positive": group.positives}.items():
        bars = list(enumerate(counts, 1))
        frame[f"{side}s"] = polyline(
            [(n / TABLE_ENDS[0], size / TABLE_ENDS[1]) for n, size in bars]
        )
        for score, count in bars:
            frame[f"{side}{score}"] = display.count(count)
            frame[f"{side}{score}.size"] = round(count / tallest, 3)
    return {f"{key}.{name}": value for name, value in frame.items()}


def _doors(south: Group, rates: Sequence[str] = RATES, **options: str) -> Markup:
    """The options name the `secret` rate, and the door that is `waiting` or `mislabelled`."""
    shown = {"secret": "", "waiting": "", "mislabelled": "", "recorded_from": RECORDED_FROM}
    doors = {"north": NORTH, "south": south}
    figure = html(
        "groups", kind="visitors", groups=doors, rates=rates, ends=TABLE_ENDS, **shown | options
    )
    # Each drawing is there once, and two hundred visitors refer to it.
    return figure + html("drawings", visitor=visitor)


def _threshold(param: str, start: float, group: Group = NORTH) -> Slider:
    return Slider(param, say(f"sliders.{param}"), list(group.scores), start)


@cache
def one_threshold(south: Group, start: float, rates: tuple[str, ...]) -> Scene:
    def frame(threshold: float) -> Frame:
        return _frame("north", NORTH, threshold) | _frame("south", south, threshold)

    slider = _threshold("threshold", start)
    doors = _doors(south, rates, secret=f"south.{rates[-1]}", waiting="south")
    return Scene([slider], each(frame), wide=[slider_view(slider), doors])


@cache
def two_thresholds(counts_equal_rates: bool) -> Scene:
    def frame(north: float, south: float) -> Frame:
        here, there = NORTH.at(north), SOUTH.at(south)
        equal = [name for name in RATES if getattr(here, name) == getattr(there, name)]
        listed = say("and").join(say(f"rates.{name}").lower() for name in equal)
        sentence = say("equal", n=len(equal), rates=listed) if equal else say("none_equal")
        return _frame("north", NORTH, north) | _frame("south", SOUTH, south) | {"tally": sentence}

    sliders = _threshold("north", USUAL), _threshold("south", USUAL)
    tally = [sentence_view("tally")] if counts_equal_rates else []
    views = [columns(*map(slider_view, sliders)), *tally, _doors(SOUTH)]
    return Scene(sliders, each(frame), wide=views)


@cache
def records() -> Scene:
    def frame(recorded: float) -> Frame:
        shown: Frame = {f"from{n}": "recorded" if recorded >= n else "lost" for n in RECORDED_FROM}
        shown["situation"] = say("truth" if recorded == 100 else "records")
        south = on_record(NORTH, recorded)
        for score, true, labelled in zip(
            NORTH.scores, NORTH.negatives, south.negatives, strict=True
        ):
            shown[f"lost{score}"] = round(1 - true / labelled, 3)
        return _frame("north", NORTH, USUAL) | _frame("south", south, USUAL) | shown

    slider = Slider("recorded", say("sliders.recorded"), grid(25, 100, 25), 100, "{:.0f}%".format)
    doors = _doors(NORTH, mislabelled="south")
    views = [slider_view(slider), sentence_view("situation"), doors]
    return Scene([slider], each(frame), wide=views)


@cache
def compas() -> Scene:
    """These are real people, so they are counted and never drawn."""
    tallest = max(max(*group.positives, *group.negatives) for group in COMPAS.values())

    def frame(score: float) -> Frame:
        black, white = (_frame(key, group, score, tallest) for key, group in COMPAS.items())
        return black | white

    slider = _threshold("score", 5, COMPAS["black"])
    shown = {"secret": "black.false_positive_rate", "waiting": "", "mislabelled": ""}
    bars = html(
        "groups", kind="defendants", groups=COMPAS, rates=RATES[1:], ends=TABLE_ENDS, **shown
    )
    return Scene([slider], each(frame), wide=[slider_view(slider), bars, remark(say("credit"))])
