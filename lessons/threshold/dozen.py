"""A dozen of the shift's visitors, drawn at their scores above the marks of all the others."""

import numpy as np
from markupsafe import Markup

from ...teaching.scenarios.cases import Cases
from ...widgets.drawings import visitor
from ...widgets.live import Frame
from ...widgets.markup import Templates

html = Templates(__file__)
Dozen = list[tuple[int, bool]]  # each one's whole score, and whether they stole
# Where to look for them, so that no two drawings overlap.
SHOPPERS, THIEVES = (4, 12, 20, 28, 44, 52, 67), (36, 60, 79, 89, 99)


def dozen_of(cases: Cases) -> Dozen:
    """Scores are rounded down, which changes no decision at a whole threshold."""
    return sorted(
        (int(scores[np.abs(scores - place - 0.5).argmin()]), is_thief)
        for scores, places, is_thief in (
            (cases.negatives, SHOPPERS, False),
            (cases.positives, THIEVES, True),
        )
        for place in places
    )


def dozen_frame(dozen: Dozen, threshold: float) -> Frame:
    return {
        f"visitor{n}": "stopped" if score >= threshold else "" for n, (score, _) in enumerate(dozen)
    }


def dozen_view(dozen: Dozen) -> Markup:
    people = [
        ((score + 0.5) / 100, score, visitor(3 * n, is_thief))
        for n, (score, is_thief) in enumerate(dozen)
    ]
    thieves = ", ".join(str(score) for score, is_thief in dozen if is_thief)
    return html("dozen", people=people, thieves=thieves)
