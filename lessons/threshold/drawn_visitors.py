"""A few of the shift's visitors, drawn at their scores above the marks of all the others."""

import numpy as np
from markupsafe import Markup

from ...teaching.scenarios.cases import Cases
from ...widgets.drawings import visitor
from ...widgets.live import Frame
from ...widgets.markup import Templates

html = Templates(__file__)
Visitors = list[tuple[int, bool]]  # each one's whole score, and whether they stole
# Where to look for them, so that no two drawings overlap.
SHOPPERS, THIEVES = (4, 12, 20, 28, 44, 52, 67), (36, 60, 79, 89, 99)
ON_A_PHONE = (0, 2, 4, 6, 9, 11)  # places in the row, far enough apart for larger drawings


def visitors_to_draw(cases: Cases) -> Visitors:
    """Scores are rounded down, which changes no decision at a whole threshold."""
    return sorted(
        (int(scores[np.abs(scores - place - 0.5).argmin()]), is_thief)
        for scores, places, is_thief in (
            (cases.negatives, SHOPPERS, False),
            (cases.positives, THIEVES, True),
        )
        for place in places
    )


def visitors_frame(visitors: Visitors, threshold: float) -> Frame:
    states = ("stopped" if score >= threshold else "" for score, _ in visitors)
    return {f"visitor{n}": state for n, state in enumerate(states)}


def visitors_view(visitors: Visitors) -> Markup:
    people = [
        (score, visitor(3 * n, is_thief), n in ON_A_PHONE)
        for n, (score, is_thief) in enumerate(visitors)
    ]
    thieves = ", ".join(str(score) for score, is_thief in visitors if is_thief)
    return html("drawn_visitors", people=people, thieves=thieves)
