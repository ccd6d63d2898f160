from widgets.lesson import show_lesson
from widgets.scenes import pages

ACCURACY = ("accuracy",)

show_lesson(
    "accuracy",
    {
        "share-right": pages.one_model,
        "two-models": lambda: pages.side_by_side(50, names=ACCURACY, bare=True),
        "rare": lambda: pages.side_by_side(50, names=ACCURACY, bare=True),
        "do-nothing": lambda: pages.side_by_side(16, tuple(pages.MODELS), ACCURACY, bare=True),
        "fraud": pages.fraud,
        "build": pages.build_your_own,
    },
)
