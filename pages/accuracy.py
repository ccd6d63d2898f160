from widgets.lesson import show_lesson
from widgets.scenes import brand

ACCURACY = ("accuracy",)

show_lesson(
    "accuracy",
    {
        "share-right": brand.one_model,
        "two-models": lambda: brand.side_by_side(50, names=ACCURACY, bare=True),
        "rare": lambda: brand.side_by_side(50, names=ACCURACY, bare=True),
        "do-nothing": lambda: brand.side_by_side(16, tuple(brand.MODELS), ACCURACY, bare=True),
        "fraud": brand.fraud,
        "build": brand.build_your_own,
    },
)
