from widgets.lesson import show_lesson
from widgets.scenes import classes

show_lesson(
    "multiclass",
    {
        "fold": classes.fold_topics,
        "gain-and-loss": lambda: classes.leaning(with_averages=False),
        "averages": lambda: classes.leaning(with_averages=True),
        "top-k": classes.top_k,
    },
)
