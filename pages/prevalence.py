from widgets.lesson import show_lesson
from widgets.scenes import prevalence

show_lesson(
    "prevalence",
    {
        "recall-holds": lambda: prevalence.hundreds(with_precision=False),
        "precision-falls": lambda: prevalence.hundreds(with_precision=True),
        "below-half": lambda: prevalence.curve(guessing=False),
        "guessing": lambda: prevalence.curve(guessing=True),
        "difficulty": prevalence.difficulty,
    },
)
