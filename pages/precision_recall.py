from widgets import address
from widgets.lesson import show_lesson
from widgets.readout import PAIR
from widgets.scenes import brand, guards

show_lesson(
    "precision-recall",
    {
        "pick-precision": lambda: guards.picking("precision"),
        "pick-recall": lambda: guards.picking("recall"),
        "both-guards": lambda: guards.compared(("You", "Coworker"), PAIR),
        "undefined": lambda: guards.compared(("Coworker", "Ferret"), PAIR),
        "brand": lambda: brand.side_by_side(50),
        "per-class": lambda: brand.per_class(address.choice("model", brand.MODEL_NAMES)),
    },
)
