from lessons.scenarios import SCENARIOS
from widgets import address
from widgets.live import live
from widgets.markup import render
from widgets.panel import Part, panel
from widgets.scenes.threshold import scenario_lab

scenario = SCENARIOS[address.choice("scenario", SCENARIOS)]

panel(
    "lab",
    Part("heading", render("lab", scenario=scenario, scenarios=SCENARIOS)),
    live(scenario_lab(scenario.id)),
)
