"""The same decisions in each group, with how far each proportion can be trusted."""

import math
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from ...metrics import Matrix, ratio, wilson_interval
from ...teaching.glossary import metric
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..chart import spot
from ..live import Frame
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)
FEW = 30  # cases of one class, at which an interval is still up to 34 points wide
# Each proportion's part and whole, as the matrix names them.
PROPORTIONS = {
    "recall": ("tp", "positives"),
    "false_positive_rate": ("fp", "negatives"),
    "precision": ("tp", "predicted_positives"),
    "prevalence": ("positives", "total"),
}


@lru_cache(maxsize=4096)
def _proportion(part: float, whole: float) -> Frame:
    proportion, (low, high) = ratio(part, whole), wilson_interval(part, whole)
    is_defined = not math.isnan(proportion)
    return {
        "": display.percent(proportion),
        ".range": display.interval(low, high) if is_defined else say("nobody"),
        ".start": round(float(low), 4) if is_defined else None,
        ".size": round(float(high - low), 4) if is_defined else None,
        ".dot": spot(proportion, 0.5),
    }


def groups_frame(matrices: Sequence[Matrix]) -> Frame:
    return {
        f"group{place}.{name}{key}": value
        for place, matrix in enumerate(matrices)
        for name, counts in PROPORTIONS.items()
        for key, value in _proportion(*(getattr(matrix, count) for count in counts)).items()
    }


def groups_view(groups: Sequence[tuple[str, Matrix]], story: Story, caption: str) -> Markup:
    """Each group's name, and its matrix at any threshold: only its classes' sizes are read."""
    is_small = [min(matrix.positives, matrix.negatives) < FEW for _, matrix in groups]
    return html(
        "groups",
        groups=groups,
        is_small=is_small,
        headings={
            n: say("prevalence") if n == "prevalence" else metric(n).name for n in PROPORTIONS
        },
        story=story,
        caption=caption,
        few=FEW,
    )
