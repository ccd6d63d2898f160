from widgets.lesson import show_lesson
from widgets.scenes import ranking

show_lesson(
    "curves",
    {
        "specificity": lambda: ranking.two_rates(with_curve=False),
        "roc": lambda: ranking.two_rates(with_curve=True),
        "pairs": ranking.pairs,
        "ranking-only": ranking.separating,
        "average-precision": ranking.staircase,
        "crossing": ranking.crossing,
        "prevalence": ranking.thinning,
    },
)
