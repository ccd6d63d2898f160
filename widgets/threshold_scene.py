"""Scored cases cut by a threshold: the widget in its usual form."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ..teaching.questions.set_threshold import SetThreshold
from ..teaching.scenarios.cases import Summary, counts_at
from ..teaching.scenarios.story import Story
from .chart import across, spots
from .chart.curves import trade_chart
from .crowd import crowd_frame, crowd_view, room_for
from .live import Frame, Position, Scene
from .live.layers import Columns, as_frames
from .matrix import matrix_view
from .piles import piles_view
from .rates import USUAL, headline_view, rates_view, readouts
from .sentence import sentence_view
from .slider import Slider, slider_view, threshold_slider


def cut_columns(
    cuts: Sequence[tuple[Summary, float]],
    story: Story,
    slider: Slider,
    names: Sequence[str] = USUAL,
    on_curves: bool = True,
) -> Columns:
    """The entries of each summary at its threshold, with its places `on_curves` if asked."""
    counts = counts_at(cuts)
    places = np.array([slider.place(threshold) for _, threshold in cuts])
    precision, recall = counts.precision, counts.recall
    cells = zip(counts.tp.tolist(), counts.fp.tolist(), counts.fn.tolist(), strict=True)
    columns = readouts(counts, story, names) | {
        "cut": places.tolist(),
        "sentence": story.sentences(cells),
        "precision.dot": spots(places, precision),
        "recall.dot": spots(places, recall),
    }
    if on_curves:
        columns["pr.dot"] = spots(recall, precision)
        columns["roc.dot"] = spots(counts.false_positive_rate, recall)
    return columns


def cut_frames(
    cuts: Sequence[tuple[Summary, float]], story: Story, slider: Slider, names: Sequence[str]
) -> list[Frame]:
    return as_frames(cut_columns(cuts, story, slider, names))


def cut(
    summary: Summary,
    story: Story,
    slider: Slider,
    names: Sequence[str] = USUAL,
    *,
    curves: bool = False,
    can_pin: bool = True,
    on_stops: bool = False,
) -> Scene:
    """`on_stops` says that every score is one of the slider's stops."""
    counts, room = summary.counts, room_for(summary.counts, story)
    people = crowd_frame(counts, story)

    def frames(positions: Sequence[Position]) -> list[Frame]:
        cuts = [(summary, position["threshold"]) for position in positions]
        return [people | frame for frame in cut_frames(cuts, story, slider, names)]

    return Scene(
        [slider],
        frames,
        main=[
            crowd_view(counts, story, room, on_stops=on_stops),
            slider_view(slider, aligned=True, can_pin=can_pin),
            *([trade_chart(across(counts.precision), across(counts.recall))] if curves else []),
        ],
        side=[matrix_view(story), rates_view(names), sentence_view()],
        is_swapped=story.is_swapped,
    )


def large_cut(
    summary: Summary, story: Story, slider: Slider, names: Sequence[str] = (), can_pin: bool = False
) -> Scene:
    """For a lesson: the people across the whole picture, and only the metrics it is about."""
    scene = cut(summary, story, slider, names, can_pin=can_pin)
    return replace(scene, main=[*scene.main, *([headline_view(names)] if names else [])], side=[])


@lru_cache(maxsize=64)
def question_scene(question: SetThreshold, names: tuple[str, ...] = ()) -> Scene:
    """With no metrics to show, the cases walk between the cells instead."""
    slider = threshold_slider(50, values=list(question.slips))
    summary = question.cases.summary(slider.values)
    on_stops = set(question.cases.scores) <= set(slider.values)
    scene = cut(summary, question.story, slider, names, can_pin=False, on_stops=on_stops)
    if names:
        return scene
    pens = piles_view(question.story, height=18, phone_height=10)
    return replace(scene, main=[*scene.main, pens], side=[])
