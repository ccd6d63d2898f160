"""A few drawn cases in the order of their scores, and the threshold as a rope between them."""

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ..drawings import thing
from ..live import Frame
from ..markup import Templates
from ..slider import Slider, slider_view

html = Templates(__file__)


def _in_line(cases: Cases) -> list[tuple[float, bool]]:
    return sorted(zip(cases.scores.tolist(), cases.actual.tolist(), strict=True))


def gaps(cases: Cases, low: float = 0, high: float = 100) -> list[float]:
    """A slider with these stops has one between each two cases, and so lines up with them."""
    scores = [score for score, _ in _in_line(cases)]
    return [low, *((a + b) / 2 for a, b in pairwise(scores)), high]


def lineup_frame(cases: Cases, threshold: float) -> Frame:
    places = ["stopped" if score >= threshold else "" for score, _ in _in_line(cases)]
    rope = cases.at(threshold)
    return {f"place{n}": state for n, state in enumerate(places)} | {
        "rope": round((rope.tn + rope.fn) / rope.total, 4)
    }


def lineup_view(
    cases: Cases,
    story: Story,
    slider: Slider | None = None,
    looks: Sequence[int] = (),
    has_rope: bool = True,
) -> Markup:
    """The `slider` has `gaps` for its stops. Given `looks`, the cases walk in from that order."""
    line = _in_line(cases)
    order = looks or range(len(line))
    drawn = [
        (display.plain(score), thing(story.thing, is_positive, look), look - place)
        for place, ((score, is_positive), look) in enumerate(zip(line, order, strict=True))
    ]
    positives = ", ".join(display.plain(score) for score, is_positive in line if is_positive)
    track = slider_view(slider, aligned=True) if slider else ""
    return html(
        "lineup",
        drawn=drawn,
        story=story,
        positives=positives,
        slider=slider,
        track=track,
        has_rope=has_rope,
    )
