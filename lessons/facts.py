"""What a lesson's text may compute with."""

from typing import Any

import metrics

from . import digits, display, models, topics
from .scenarios import SCENARIOS, TWELVE


def holds(claim: bool) -> str:
    """Stands beside a sentence that the data must bear out, so the two cannot drift apart."""
    if not claim:
        raise ValueError("a lesson's text makes a claim that its data does not bear out")
    return ""


NAMES: dict[str, Any] = {
    "holds": holds,
    "metrics": metrics,
    "cases": lambda name, **changes: SCENARIOS[name].cases(**changes),
    "twelve": TWELVE,
    "digits": digits,
    "topics": topics,
    "models": models,
    "judged": models.judged,
    "STRICT": models.STRICT,
    "LENIENT": models.LENIENT,
    "ALWAYS_SAFE": models.ALWAYS_SAFE,
}
FILTERS: dict[str, Any] = {"pct": display.percent, "n": display.count, "dec": display.decimal}
