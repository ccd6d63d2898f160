from ...metrics import best, curve
from ...teaching.course import Course
from ...teaching.scenarios.cases import Cases, spread

# Few enough to work out a whole curve with a pencil.
EIGHT = Cases.of(positives=[90, 80, 60, 30], negatives=[70, 50, 20, 10])


def rivals() -> dict[str, Cases]:
    """Model A is sure of blatant thieves and blind to the rest. B suspects them all a little."""
    return {
        "a": Cases.of(spread((1.1, 0.6), 200), spread((2.5, 6), 800)),
        "b": Cases.of(spread((9, 5), 200), spread((2, 3.6), 800)),
    }


def recall_within(cases: Cases, percent: float) -> float:
    """The best recall that stops no more than this percentage of the shoppers."""
    steps = curve(cases.actual, cases.scores)
    return steps.at(best(steps.recall, steps.false_positive_rate <= percent / 100) or 0).recall


def among_shoppers(course: Course, thieves_percent: float) -> Cases:
    """The thieves of your shift and the same model, among more or fewer shoppers."""
    yours = course.scenarios["guard-you"]
    shoppers = round(100 * yours.positives / thieves_percent) - yours.positives
    return Cases.of(yours.cases().positives, spread(yours.negative_shape, shoppers))
