"""The costs of the two kinds of error, side by side. A large screen stacks them as banknotes."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.costs import price_sliders
from ...widgets.live import Frame
from ...widgets.markup import Templates
from ...widgets.slider import Slider

say, html = Words(__file__), Templates(__file__)


def cost_sliders(story: Story, fn_cost: float) -> list[Slider]:
    """With labels that are short enough for a phone to have the two side by side."""
    return [replace(each, label=say(each.param)) for each in price_sliders(story, fn_cost)]


def cost_frame(cell: str, errors: float, price: float, cost: float, top: float) -> Frame:
    """A stack that costs more than `top` fades out of the picture."""
    return {
        f"{cell}.cost": say("money", n=display.count(cost)),
        f"{cell}.sum": say("sum", errors=display.count(errors), price=display.count(price)),
        f"{cell}.height": round(min(1, cost / top), 4),
        f"{cell}.stack": "over" if cost > top else "some" if cost else "none",
    }


def costs_view(
    captions: Mapping[str, str], drawings: Mapping[str, Markup], is_secret: bool = False
) -> Markup:
    """Both are by cell. A secret pair waits for the guess."""
    return html("error_costs", captions=captions, drawings=drawings, is_secret=is_secret)
