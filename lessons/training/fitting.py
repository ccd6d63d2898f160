"""A line placed by hand, a line that logistic regression finds, and trees of growing depth."""

from functools import cache

from ...teaching.glossary import metric
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.matrix import matrix_view
from ...widgets.rates import PAIR, headline_view, readout
from ...widgets.readings import large_readings_view
from ...widgets.slider import Slider, slider_view, threshold_slider
from . import figures
from .feature_map import ERRORS, boxes_frame, errors_frame, map_view, marks_frame, people_frame
from .figures import FEW, LinearModel, visitors
from .layout import layout_view, legend_view

say, html = Words(__file__), Templates(__file__)
LEGEND = ("thieves", "shoppers", "region", "fp", "fn")


def _few_frame(story: Story, model: LinearModel, names: tuple[str, ...]) -> Frame:
    few = visitors(FEW)
    matrix = few.judged(model.predicted(few.features))
    errors = {"error_count": display.count(matrix.fp + matrix.fn)}
    results = readout(matrix, story, names).items()
    # No fraction is shown, and the site stores these frames for every position and tilt.
    shown = {key: value for key, value in results if not key.endswith((".part", ".whole"))}
    return people_frame(few, model) | shown | errors


@cache
def by_hand(story: Story) -> Scene:
    position = Slider("position", say("position"), figures.POSITIONS, 3, "{:.1f}".format)
    tilt = Slider("tilt", say("tilt"), figures.TILTS, 0, lambda n: f"{n:g}°".replace("-", "−"))

    def frame(position: float, tilt: float) -> Frame:
        return _few_frame(story, figures.by_hand(position, tilt), ("accuracy",))

    plot = map_view(say("says.line"), [*ERRORS], people=visitors(FEW), drags="position")
    names = {"error_count": say("errors"), "accuracy": metric("accuracy").name}
    view = layout_view(
        plot,
        controls=[slider_view(position), slider_view(tilt)],
        results=[large_readings_view(names, {"error_count": "muted"}), html("error_kinds")],
        details=[matrix_view(story)],
        legend=LEGEND,
        controls_beside=True,
        with_people=True,
    )
    return Scene([position, tilt], each(frame), wide=[view])


@cache
def logistic_regression(story: Story) -> Scene:
    model, slider = figures.fitted("few"), threshold_slider(50, values=range(1, 100))
    contours = {display.percent(at / 100): model.moved_to(at) for at in (10, 50, 90, 99)}
    plot = map_view(say("says.logistic"), [*ERRORS], people=visitors(FEW), contours=contours)
    view = layout_view(
        plot,
        controls=[slider_view(slider)],
        results=[headline_view(PAIR), html("error_kinds")],
        details=[matrix_view(story)],
        legend=LEGEND,
        controls_beside=True,
        with_people=True,
    )
    frames = each(lambda threshold: _few_frame(story, model.moved_to(threshold), PAIR))
    return Scene([slider], frames, wide=[view])


@cache
def growing_tree(story: Story) -> Scene:
    slider = Slider("depth", say("depth"), figures.depths(), figures.depths()[-1])
    is_new_by_key = {"training-": False, "new-": True}

    def frame(depth: int) -> Frame:
        entries: Frame = {}
        for key, is_new in is_new_by_key.items():
            these = figures.tree_visitors(is_new)
            predicted = figures.tree_predicted(depth, these.features)
            entries |= boxes_frame(figures.saved(f"tree.{depth}"), key) | marks_frame(these, key)
            entries |= errors_frame(these, predicted, key)
            entries |= readout(these.judged(predicted), story, ["accuracy"], key)
        return entries

    groups = [
        group(
            say("new_set" if is_new else "trained_on"),
            map_view(
                say("says.tree"),
                [*ERRORS, "shoppers", "thieves"],
                key=key,
                lines=(),
                mark_size=0.65 if is_new else 1,
            ),
            headline_view(["accuracy"], key, is_given=not is_new, bare=True),
        )
        for key, is_new in is_new_by_key.items()
    ]
    maps = html("two_maps", maps=columns(*groups), legend=legend_view(LEGEND))
    return Scene([slider], each(frame), wide=[slider_view(slider), maps])
