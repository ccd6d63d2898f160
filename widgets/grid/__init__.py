from collections.abc import Sequence

from markupsafe import Markup

from ...teaching.scenarios.story import Story
from ..markup import Templates

html = Templates(__file__)


def grid_view(
    wide: int,
    high: int,
    story: Story | None = None,
    key: str = "",
    cells: Sequence[str] = ("tp", "fn", "fp", "tn"),
    caption: str = "",
) -> Markup:
    """A mark for each case. Given a story, it has a legend of these cells."""
    return html("grid", columns=wide, rows=high, story=story, key=key, cells=cells, caption=caption)
