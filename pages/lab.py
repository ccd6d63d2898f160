from lessons.scenarios import SCENARIOS
from widgets import address
from widgets.live import live
from widgets.markup import render
from widgets.panel import Part, panel
from widgets.scenes.lab import VIEWS, Options, playground

scenario = SCENARIOS[address.choice("scenario", SCENARIOS)]
options = Options.from_address()
heading = render(
    "lab",
    scenario=scenario,
    scenarios=SCENARIOS,
    options=options,
    views=VIEWS,
    is_open=address.flag("more"),
)

panel("lab", Part("heading", heading), live(playground(scenario.id, options)))
