"""An average as the level of bars, each as wide as its weight and as high as its F1."""

from functools import cache

from ...metrics import average, per_class
from ...teaching.text.words import Words
from ...widgets.bars import bar
from ...widgets.classes import AVERAGES
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import Slider, slider_view
from .class_matrix import NAMES
from .figures import SIZES, sorted_pages

say, html = Words(__file__), Templates(__file__)


@cache
def averaging(slider: Slider) -> Scene:
    def frame(bonus: float) -> Frame:
        matrix = sorted_pages(bonus)
        entries: Frame = {"situation": say("averages.after" if bonus else "averages.before")}
        for topic, f1 in enumerate(per_class(matrix).f1):
            entries |= bar(f"f1{topic}", f1)
        for how in AVERAGES:
            entries |= bar(how, average(matrix, "f1", how))
        return entries

    weights = {"macro": [1] * len(SIZES), "weighted": list(SIZES.values()), "micro": []}
    columns = {f"f1{topic}": say("averages.f1", name=name) for topic, name in enumerate(NAMES)}
    columns |= {how: say("averages.f1", name=say(f"averages.{how}.name")) for how in AVERAGES}
    levels = html("averaging", names=NAMES, weights=weights, columns=columns)
    return Scene([slider], each(frame), wide=[slider_view(slider), levels])
