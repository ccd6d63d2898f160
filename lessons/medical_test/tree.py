"""People go down a tree: first ill or healthy, then by the test's result."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from markupsafe import Markup

from ...metrics import Matrix
from ...teaching.scenarios.story import Story
from ...widgets.live import Frame
from ...widgets.markup import Templates
from ...widgets.piles import canvas_for

html = Templates(__file__)
# The two positive results stand side by side, so that one bracket holds them.
LEAVES = ("fn", "tp", "fp", "tn")
ROOT = 50
TRUNK, TWIG = 13, 0.3  # the thickest and thinnest branch, in hundredths of the width
BENDS = [(n / 8, (n / 8) ** 2 * (3 - n / 4)) for n in range(9)]


def _band(start: float, end: float, top: float, thickness: float) -> str:
    """A branch from the middle of one fork to the next, half of the picture further down."""
    spine = [(start + (end - start) * across, top + 50 * down) for down, across in BENDS]
    reach = max(thickness, TWIG) / 2
    outline = [(x - reach, y) for x, y in spine] + [(x + reach, y) for x, y in reversed(spine)]
    return " ".join(f"{x:.1f},{y:.0f}" for x, y in outline) if thickness else ""


class Tree:
    def __init__(self, widths: Sequence[float], *, is_crowded: bool) -> None:
        """`widths` are in hundredths. A phone shows a crowded tree's counts without its people."""
        self.is_crowded = is_crowded
        self.widths = dict(zip(LEAVES, widths, strict=True))
        ends = dict(zip(LEAVES, accumulate(widths), strict=True))
        at = {leaf: ends[leaf] - width / 2 for leaf, width in self.widths.items()}
        ill, healthy = (at["fn"] + at["tp"]) / 2, (at["fp"] + at["tn"]) / 2
        self.at = at | {"total": ROOT, "positives": ill, "negatives": healthy}

    def frame(self, matrix: Matrix) -> Frame:
        """Each branch is as thick as its proportion of the people."""
        forks = {"total": ("positives", "negatives"), "positives": LEAVES[:2]}
        shown = {}
        for fork, pair in (forks | {"negatives": LEAVES[2:]}).items():
            left, right = (TRUNK * getattr(matrix, name) / matrix.total for name in pair)
            top, middle = 0 if fork == "total" else 50, self.at[fork]
            shown[f"{pair[0]}.branch"] = _band(middle - right / 2, self.at[pair[0]], top, left)
            shown[f"{pair[1]}.branch"] = _band(middle + left / 2, self.at[pair[1]], top, right)
        return shown

    def view(self, story: Story, root: str, room: Mapping[str, float], height: float) -> Markup:
        """`room` and `height` are as for `piles_view`."""
        drawn = {"story": story, "canvas": canvas_for(story)}
        return html("tree", tree=self, root=root, room=room, height=height, **drawn)
