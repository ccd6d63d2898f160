from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from ...metrics import grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.drawings import visitor
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view
from .figures import COMPAS, NORTH, RECORDED_FROM, SOUTH, SOUTH_IN_GLARE, Group, on_record

say, html = Words(__file__), Templates(__file__)
RATES = ("recall", "false_positive_rate", "precision")
USUAL = 4  # the threshold


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "doors":
            return one_threshold(SOUTH_IN_GLARE, 5, ("false_positive_rate",))
        case "same-rates":
            return one_threshold(SOUTH, USUAL, RATES)
        case "one-each" | "all-three":
            return one_each(keeps_score=step == "all-three")
        case "labels":
            return records()
        case "compas":
            return compas()
    raise KeyError(step)


def _frame(key: str, group: Group, threshold: float) -> Frame:
    matrix = group.at(threshold)
    frame: Frame = {name: display.percent(getattr(matrix, name)) for name in RATES}
    frame |= {str(n): "flagged" if n >= threshold else "passed" for n in group.scores}
    frame["cut"] = (threshold - 1) / len(group.scores)
    frame["who"] = say("who", thieves=matrix.positives, shoppers=matrix.negatives)
    return {f"{key}.{name}": value for name, value in frame.items()}


def _cast() -> Markup:
    """Each drawing once, for two hundred visitors to refer to."""
    return html("cast", visitor=visitor)


def _door(
    key: str, group: Group, names: Sequence[str], secret: Sequence[str] = (), **flags: bool
) -> Markup:
    """`secret` names the rates that wait for the guess."""
    flags = {"waits": False, "is_short": False, "has_records": False} | flags
    shown = {"names": names, "secret": secret, "recorded_from": RECORDED_FROM}
    return html("doorway", key=key, group=group, **shown, **flags)


def _threshold(param: str, start: float, group: Group = NORTH) -> Slider:
    return Slider(param, say(f"sliders.{param}"), list(group.scores), start)


@cache
def one_threshold(south: Group, start: float, names: tuple[str, ...]) -> Scene:
    def frame(threshold: float) -> Frame:
        return _frame("north", NORTH, threshold) | _frame("south", south, threshold)

    slider = _threshold("threshold", start)
    doors = _door("north", NORTH, names), _door("south", south, names, names[-1:], waits=True)
    return Scene([slider], each(frame), wide=[slider_view(slider), *doors, _cast()])


@cache
def one_each(keeps_score: bool) -> Scene:
    def frame(north: float, south: float) -> Frame:
        here, there = NORTH.at(north), SOUTH.at(south)
        equal = [name for name in RATES if getattr(here, name) == getattr(there, name)]
        listed = say("and").join(say(f"rates.{name}").lower() for name in equal)
        sentence = say("equal", n=len(equal), rates=listed) if equal else say("none_equal")
        return _frame("north", NORTH, north) | _frame("south", SOUTH, south) | {"tally": sentence}

    sliders = _threshold("north", USUAL), _threshold("south", USUAL)
    views = [
        slider_view(sliders[0]),
        _door("north", NORTH, RATES, is_short=True),
        slider_view(sliders[1]),
        _door("south", SOUTH, RATES, is_short=True),
        *([sentence_view("tally")] if keeps_score else []),
    ]
    return Scene(sliders, each(frame), wide=[*views, _cast()])


@cache
def records() -> Scene:
    def frame(recorded: float) -> Frame:
        kept = {f"from{n}": "recorded" if recorded >= n else "lost" for n in RECORDED_FROM}
        south = on_record(NORTH, recorded)
        return _frame("north", NORTH, USUAL) | _frame("south", south, USUAL) | kept

    slider = Slider("recorded", say("sliders.recorded"), grid(25, 100, 25), 100, "{:.0f}%".format)
    doors = _door("north", NORTH, RATES), _door("south", NORTH, RATES, has_records=True)
    return Scene([slider], each(frame), wide=[slider_view(slider), *doors, _cast()])


@cache
def compas() -> Scene:
    """Real people, so counts and no drawings."""

    def frame(score: float) -> Frame:
        return _frame("black", COMPAS["black"], score) | _frame("white", COMPAS["white"], score)

    slider = _threshold("score", 5, COMPAS["black"])
    above = max(max(group.positives) for group in COMPAS.values())
    below = max(max(group.negatives) for group in COMPAS.values())
    counts = html("docket", groups=COMPAS, above=above, below=below, names=RATES[1:])
    return Scene([slider], each(frame), wide=[slider_view(slider), counts])
