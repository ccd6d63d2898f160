"""Questions that ask for a threshold which meets a goal."""

from collections.abc import Callable, Sequence

from ...metrics import Matrix
from ..scenarios.cases import Cases
from ..scenarios.story import Story
from ..text import display
from ..text.words import say
from .question import Slip
from .set_threshold import SetThreshold

MIDDLE = 50


def _question(
    prompt: str,
    story: Story,
    cases: Cases,
    thresholds: Sequence[float],
    fault: Callable[[str, Matrix], str | None],
) -> SetThreshold:
    summary = cases.summary(thresholds)

    def slip(threshold: float) -> Slip | None:
        why = fault(display.plain(threshold), summary.at(threshold))
        if why and threshold == MIDDLE:
            return Slip(say("goal.usual", why=why), "half-is-the-threshold")
        return Slip(why) if why else None

    slips = {threshold: slip(threshold) for threshold in thresholds}
    return SetThreshold(prompt=prompt, story=story, cases=cases, slips=slips)


def reach_recall(
    prompt: str, story: Story, cases: Cases, target: float, thresholds: Sequence[float]
) -> SetThreshold:
    """Recall of at least `target`, with the fewest false positives."""
    counts = cases.summary(thresholds).counts
    fewest = counts.fp[counts.recall >= target].min()

    def fault(threshold: str, matrix: Matrix) -> str | None:
        if matrix.recall < target:
            value = display.percent(matrix.recall)
            return say("goal.short", threshold=threshold, value=value)
        if matrix.fp > fewest:
            return say(
                "goal.wasteful",
                threshold=threshold,
                mistakes_are=story.negative.are(matrix.fp),
                decision=story.flagged,
                fewest=display.count(fewest),
            )
        return None

    return _question(prompt, story, cases, thresholds, fault)


def least_cost(
    prompt: str,
    story: Story,
    cases: Cases,
    costs: tuple[float, float],
    thresholds: Sequence[float],
    leeway: float = 0,
) -> SetThreshold:
    """The cheapest threshold for the costs of an FP and an FN, or one within `leeway` of it."""
    least = cases.summary(thresholds).counts.cost(*costs).min()

    def fault(threshold: str, matrix: Matrix) -> str | None:
        if matrix.cost(*costs) <= least * (1 + leeway):
            return None
        cost = display.count(matrix.cost(*costs))
        return say("goal.costly", threshold=threshold, cost=cost, least=display.count(least))

    return _question(prompt, story, cases, thresholds, fault)


def between(
    prompt: str,
    story: Story,
    cases: Cases,
    ends: tuple[float, float],
    thresholds: Sequence[float],
    too_low: Slip,
    too_high: Slip,
) -> SetThreshold:
    """Any threshold from one end to the other."""
    slips = {t: too_low if t < ends[0] else too_high if t > ends[1] else None for t in thresholds}
    return SetThreshold(prompt=prompt, story=story, cases=cases, slips=slips)
