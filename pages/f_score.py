from widgets.lesson import show_lesson
from widgets.scenes import f_scores

show_lesson(
    "f-score",
    {
        "applicants": lambda: f_scores.applicants(with_beta=False),
        "harmonic": f_scores.two_means,
        "beta": lambda: f_scores.applicants(with_beta=True),
        "best-threshold": f_scores.best_threshold,
        "true-negatives": f_scores.true_negatives,
    },
)
