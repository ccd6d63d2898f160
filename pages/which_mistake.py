from widgets import address
from widgets.lesson import show_lesson
from widgets.scenes import costs, threshold

show_lesson(
    "which-mistake",
    {
        "airport": lambda: threshold.scenario("airport"),
        "children": lambda: threshold.scenario("children"),
        "brand": lambda: threshold.scenario("brand-production"),
        "swap": lambda: costs.swapping(address.choice("positive", costs.POSITIVE)),
        "cheapest": lambda: costs.priced("guard-you", 10, adjustable=False),
        "prices": lambda: costs.priced("guard-you", 10),
        "formula": lambda: costs.priced("factory", 5, formula=True),
    },
)
