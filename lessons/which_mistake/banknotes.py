"""Two costs, as stacks of banknotes side by side."""

from collections.abc import Mapping

from markupsafe import Markup

from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.live import Frame
from ...widgets.markup import Templates

say, html = Words(__file__), Templates(__file__)


def stack(cell: str, mistakes: float, price: float, cost: float, top: float) -> Frame:
    """A stack that costs more than `top` fades out of the picture."""
    return {
        f"{cell}.cost": display.count(cost),
        f"{cell}.sum": say("sum", mistakes=display.count(mistakes), price=display.count(price)),
        f"{cell}.height": round(min(1, cost / top), 4),
        f"{cell}.stack": "over" if cost > top else "some" if cost else "none",
    }


def stacks_view(
    captions: Mapping[str, str], drawings: Mapping[str, Markup], is_secret: bool = False
) -> Markup:
    """Both are by cell. A secret pair waits for the guess."""
    return html("banknotes", captions=captions, drawings=drawings, is_secret=is_secret)
