"""Invented weather, and the repair of the real forest's scores."""

from collections.abc import Callable
from functools import cache

import numpy as np

from ...metrics import Array, brier_score, fit_sigmoid, log_loss, sigmoid, warp
from ...teaching.scenarios import digits
from ...teaching.scenarios.cases import Cases

DAYS, RAINY, GOOD_FORECAST = 10, 7, 0.9
STACK, FORECASTS = 5, (0.2, 0.4, 0.6, 0.8)
_WETTEST_FIRST = np.array([2, 0, 7, 4, 1, 8, 5, 3, 9, 6])


def plain_gap(actual: Array, scores: Array) -> float:
    """A rule that rewards exaggeration, which is why `metrics` does not offer it."""
    return float(np.mean(abs(scores - actual)))


RULES: dict[str, Callable[[Array, Array], float]] = {
    "gap": plain_gap,
    "brier": brier_score,
    "log": log_loss,
}


def days(rainy: float = RAINY) -> Array:
    return rainy > _WETTEST_FIRST


def penalty(rule: str, forecast: float, rainy: float = RAINY) -> float:
    """For giving the same forecast on each of the ten days."""
    return RULES[rule](days(rainy), np.full(DAYS, forecast))


def best_forecast(rule: str, rainy: float = RAINY) -> float:
    return min(range(101), key=lambda points: penalty(rule, points / 100, rainy)) / 100


def one_mistake(forecast: float) -> Cases:
    """Nine rainy days that were forecast well, and a dry one."""
    return Cases(np.arange(DAYS) < DAYS - 1, np.append([GOOD_FORECAST] * (DAYS - 1), forecast))


def honest_days(boldness: float = 1) -> Cases:
    """Five days for each forecast, of which just that proportion are rainy."""
    actual = [day < round(STACK * each) for each in FORECASTS for day in range(STACK)]
    return Cases(np.array(actual), warp(np.repeat(FORECASTS, STACK), boldness))


@cache
def repair() -> tuple[float, float]:
    """Fitted on the first half alone."""
    first = digits.halves()[0]
    return fit_sigmoid(first.actual, first.scores / 100)


def repaired(half: int, amount: float = 1) -> Cases:
    """A half's scores as probabilities, moved this proportion of the way to their repair."""
    cases = digits.halves()[half]
    raw = cases.scores / 100
    return Cases(cases.actual, raw + amount * (sigmoid(raw, *repair()) - raw))
