"""The sliders that several scenes share."""

from collections.abc import Mapping, Sequence

from lessons.cases import THRESHOLDS
from metrics import grid

from .live import Slider


def threshold_slider(
    start: float, marks: Mapping[str, float] | None = None, values: Sequence[float] = THRESHOLDS
) -> Slider:
    return Slider("threshold", "Threshold", values, start, marks=marks or {})


def separation_slider(low: float = -100) -> Slider:
    marks = {"Guessing": 0, "Original": 100}
    label = "How well the classes separate"
    return Slider("separation", label, grid(low, 200, 20), 100, "{:.0f}%".format, marks)


def thieves_slider(shares: Sequence[float]) -> Slider:
    marks = {"Rare": 1, "Your shift": 10.5}
    return Slider("prevalence", "Share of thieves", shares, 10.5, "{:g}%".format, marks)
