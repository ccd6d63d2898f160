"""The lab's page."""

from lessons.course import all_steps
from lessons.scenarios import SCENARIOS

from . import address, presenting
from .live import live
from .markup import render
from .panel import Part
from .scenes.lab import VIEWS, Options, chosen_scenario, lab_scene


def lab_parts() -> list[Part]:
    heading = render(
        "lab",
        scenario=chosen_scenario(),
        scenarios=SCENARIOS,
        options=Options.from_address(),
        views=VIEWS,
        is_open=address.flag("more"),
    )
    tools = presenting.tools(back=all_steps()[-1], can_save=True)
    return [tools, Part("heading", heading), live(lab_scene())]
