"""What a lesson's text may compute with."""

from typing import Any

from . import brand, display
from .scenarios import SCENARIOS, TWELVE


def holds(claim: bool) -> str:
    """Stands beside a sentence that the data must bear out, so the two cannot drift apart."""
    if not claim:
        raise ValueError("a lesson's text makes a claim that its data does not bear out")
    return ""


NAMES: dict[str, Any] = {
    "holds": holds,
    "cases": lambda name: SCENARIOS[name].cases(),
    "twelve": TWELVE,
    "judged": brand.judged,
    "STRICT": brand.STRICT,
    "LENIENT": brand.LENIENT,
    "ALWAYS_SAFE": brand.ALWAYS_SAFE,
}
FILTERS: dict[str, Any] = {"pct": display.percent, "n": display.count, "dec": display.decimal}
