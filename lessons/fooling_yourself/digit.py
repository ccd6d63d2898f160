"""A handwritten digit as a small SVG, for pictures that hold many and restyle them."""

from functools import cache

import numpy as np
from markupsafe import Markup

from ...teaching.scenarios import digits
from ...widgets.markup import Templates

html = Templates(__file__)
LEVELS = (4, 10)  # of 16. A pixel that reaches both is drawn twice, and so is darker.


def _strokes(is_inked: list[list[bool]]) -> str:
    edges = (np.flatnonzero(np.diff([0, *row, 0])).reshape(-1, 2) for row in is_inked)
    return "".join(f"M{start} {y}H{end}" for y, runs in enumerate(edges) for start, end in runs)


@cache
def digit(image: int) -> Markup:
    pixels = digits.images()[image].reshape(8, 8)
    return html("digit", paths=[_strokes((pixels >= level).tolist()) for level in LEVELS])
