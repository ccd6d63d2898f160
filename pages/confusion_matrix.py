from widgets import address
from widgets.lesson import show_lesson
from widgets.scenes import guards

show_lesson(
    "confusion-matrix",
    {
        "ferret": lambda: guards.compared(("Coworker", "Ferret"), ("accuracy",), as_matrix=False),
        "sort": guards.sorting,
        "names": guards.naming,
        "fill": guards.your_matrix,
        "flip": lambda: guards.your_matrix(
            *(address.choice(param, options) for param, options in guards.LAYOUTS.items())
        ),
        "both-guards": lambda: guards.compared(("You", "Coworker"), ("accuracy",)),
    },
)
