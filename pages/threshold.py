from widgets.lesson import show_lesson
from widgets.scenes import threshold

show_lesson(
    "threshold",
    {
        "scores": lambda: threshold.your_shift(99, names=()),
        "trade": lambda: threshold.your_shift(99),
        "crossing": lambda: threshold.your_shift(70, curves=True),
        "pr-curve": threshold.traced,
        "dip": threshold.twelve,
        "target": lambda: threshold.your_shift(50, curves=True),
    },
)
