"""The ranked list from left to right: a dot for each customer, or on a phone a bar for many."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from markupsafe import Markup

from ...metrics import grid
from ...teaching.random_numbers.dice import Dice
from ...widgets.chart import Points, polyline
from ...widgets.drawings import person
from ...widgets.markup import Templates
from .figures import CUSTOMERS, LEAVERS, Model

html = Templates(__file__)
CUSTOMERS_IN_A_BAR = 300


def _dots(places: set[int], rows: int) -> str:
    """A path with a dot at each place in the list. A browser may not draw a line of no length."""
    return "".join(f"M{place // rows} {place % rows}h.01" for place in sorted(places))


def bar_heights(places: set[int]) -> list[float]:
    """The proportion of leavers in each bar."""
    is_leaver = np.isin(np.arange(CUSTOMERS), list(places))
    return [float(bar.mean()) for bar in is_leaver.reshape(-1, CUSTOMERS_IN_A_BAR)]


def _scattered(dice: Dice, count: int, first: int, room: int) -> set[int]:
    places: set[int] = set()
    while len(places) < count:
        places.add(first + dice.between(0, room - 1))
    return places


@cache
def leavers_in_order(model: Model, rows: int) -> set[int]:
    """Each column has its true count. Within it they are scattered, or they would form stripes."""
    dice, counts = Dice("wall"), np.diff(model.tops(grid(0, CUSTOMERS, rows)).tp)
    columns = (_scattered(dice, round(count), n * rows, rows) for n, count in enumerate(counts))
    return set().union(*columns)


def ranking_view(
    model: Model,
    says: str,
    *,
    rows: int = 50,
    waits: bool = False,
    curve: Points = (),
    guide: Points = (),
    axis: str = "",
    ticks: Mapping[float, str] = {},
    tabled: Mapping[str, str] = {},
) -> Markup:
    """One that `waits` is in no order until the guess. A `curve` and its `guide` lie over it.

    `tabled` has a heading for each key of the frame that the curve's table lists.
    """
    unsorted = _scattered(Dice("unsorted"), LEAVERS, 0, CUSTOMERS) if waits else set()
    leavers = leavers_in_order(model, rows)
    orders = {"sorted": leavers, "unsorted": unsorted}
    return html(
        "ranking",
        says=says,
        tabled=tabled,
        rows=rows,
        columns=CUSTOMERS // rows,
        leavers=_dots(leavers, rows),
        bars={order: bar_heights(places) for order, places in orders.items() if places},
        bar=CUSTOMERS_IN_A_BAR,
        unsorted=_dots(unsorted, rows),
        curve=polyline(curve) if len(curve) else "",
        guide=polyline(guide) if len(guide) else "",
        axis=axis,
        ticks=ticks,
        person=person,
    )
