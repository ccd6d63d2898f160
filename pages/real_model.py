from lessons.course import find_step
from lessons.questions import SetThreshold
from widgets import address
from widgets.card import attempts
from widgets.lesson import show_lesson
from widgets.live import Scene
from widgets.scenes import handwriting


def lock() -> Scene:
    """The second half stays out of sight until a threshold is locked in."""
    question = find_step("real-model/lock").question
    assert isinstance(question, SetThreshold)
    tried = attempts(question)
    if not tried.is_over:
        return handwriting.first_half()
    return handwriting.both_halves(float(tried.answers[0]) if tried.answers else question.best[-1])


show_lesson(
    "real-model",
    {
        "mistakes": lambda: handwriting.wrong_images(address.choice("model", handwriting.MODELS)),
        "lock": lock,
        "retune": handwriting.both_halves,
        "intervals": handwriting.intervals,
        "reliability": lambda: handwriting.calibration(address.choice("model", handwriting.MODELS)),
    },
)
