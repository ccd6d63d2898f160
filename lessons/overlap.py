"""Precision and recall as two loops that share the true positives."""

from markupsafe import Markup

from ..metrics import Matrix
from ..teaching.scenarios.story import Story
from ..widgets.live import Frame
from ..widgets.markup import Templates
from ..widgets.piles import canvas_for
from ..widgets.rates import PAIR, headline_view

html = Templates(__file__)


def overlap_frame(matrix: Matrix, key: str = "") -> Frame:
    """Neither loop holds a true negative, so none is drawn."""
    return {f"{key}looped": [0, int(matrix.fp), int(matrix.fn), int(matrix.tp)]}


def overlap_view(
    story: Story,
    key: str = "",
    *,
    room: int,
    height: float,
    phone_height: float,
    name: str = "",
    drawing: Markup | None = None,
    is_alone: bool = False,  # so that a phone has room for the whole drawing
    is_given: bool = False,  # the text states both metrics, so they stay in sight before the guess
) -> Markup:
    """It needs `readout` and `overlap_frame`. Up to `room` in a pen, the cases keep one size."""
    return html(
        "overlap",
        story=story,
        key=key,
        room=room,
        height=height,
        phone_height=phone_height,
        name=name,
        drawing=drawing,
        is_alone=is_alone,
        rates={each: headline_view([each], key, is_given=is_given) for each in PAIR},
        canvas=canvas_for(story),
    )
