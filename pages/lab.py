from lessons.course import all_steps
from lessons.scenarios import SCENARIOS
from widgets import address, presenting
from widgets.live import live
from widgets.markup import render
from widgets.panel import Part, panel
from widgets.scenes.lab import VIEWS, Options, chosen_scenario, lab_scene

scenario = chosen_scenario()
heading = render(
    "lab",
    scenario=scenario,
    scenarios=SCENARIOS,
    options=Options.from_address(),
    views=VIEWS,
    is_open=address.flag("more"),
)

panel(
    presenting.layout("lab"),
    presenting.tools(back=all_steps()[-1], can_save=True),
    Part("heading", heading),
    live(lab_scene()),
    presenting.room(f"lab/{scenario.id}") if presenting.is_presenting() else None,
)
