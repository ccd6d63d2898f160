from widgets import address
from widgets.lesson import show_lesson
from widgets.scenes import guards, pages

PAIR = ("precision", "recall")

show_lesson(
    "precision-recall",
    {
        "pick-precision": lambda: guards.picking("precision"),
        "pick-recall": lambda: guards.picking("recall"),
        "both-guards": lambda: guards.compared(("You", "Coworker"), PAIR),
        "undefined": lambda: guards.compared(("Coworker", "Ferret"), PAIR),
        "brand": lambda: pages.side_by_side(50),
        "per-class": lambda: pages.per_class(address.choice("model", pages.MODEL_NAMES)),
    },
)
