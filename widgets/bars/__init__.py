import math
from collections.abc import Mapping

from markupsafe import Markup

from ...teaching.text import display
from ..live import Frame
from ..markup import Templates

html = Templates(__file__)


def bar(key: str, proportion: float, decimal: bool = False) -> Frame:
    return {
        key: display.decimal(proportion) if decimal else display.percent(proportion),
        f"{key}.size": None if math.isnan(proportion) else proportion,
    }


def bars_view(
    labels: Mapping[str, str],
    tones: Mapping[str, str] = {},
    *,
    floating: bool = False,
    large: bool = False,
) -> Markup:
    """A `floating` bar begins at the frame's `key.start`."""
    return html("bars", bars=labels, tones=tones, floating=floating, large=large)
