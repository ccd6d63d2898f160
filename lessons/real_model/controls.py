from markupsafe import Markup

from ...teaching.text.words import Words
from ...widgets.groups import columns
from ...widgets.slider import Slider, slider_view
from ...widgets.switch import switch_view

say = Words(__file__)


def slider_and_model(slider: Slider, model: str) -> Markup:
    switch = switch_view("model", model, say("model"), say.table("models"))
    return columns(slider_view(slider), switch, stacks=True, widths=(1, 1))
