"""The lab in a notebook, through anywidget. Its query is a trait, where a page has its URL."""

import math
import warnings
from collections.abc import Mapping
from functools import cache
from numbers import Real
from threading import RLock
from typing import Any
from urllib.parse import parse_qsl, urlencode

from numpy.typing import ArrayLike

from ...metrics import Matrix
from ...teaching.query import Query
from ...teaching.text import display
from ..assets import plotly_script, script, stylesheet
from .models import Models, say
from .screen import parts

try:
    import anywidget
    import traitlets
except ImportError as error:
    raise ImportError(say("no_extra")) from error

Changes = dict[str, str | None]  # None removes a parameter


def _encoded(query: Mapping[str, str | None]) -> str:
    return urlencode({name: value for name, value in query.items() if value is not None})


@cache
def _module() -> str:
    own = 'modules["hosts/notebook/notebook.js"]'
    return f"{script('hosts/notebook/notebook.js')}export default {own}.widget(features);\n"


class _Threshold(traitlets.TraitType[float, float]):
    default_value = 0.0

    def validate(self, _: object, value: object) -> float:
        if not isinstance(value, Real) or not math.isfinite(value):
            raise ValueError(say("bad_threshold", value=value))
        return float(value)


class Lab(anywidget.AnyWidget):
    """The browser sends each change as a message, and asks for a drawing through a trait.

    A trait's changes are merged and held back while the kernel is busy. That suits drawing, but a
    cell that ran meanwhile would read an old threshold.
    """

    _esm = _module()
    _styles = traitlets.Unicode(stylesheet()).tag(sync=True)
    _query = traitlets.Unicode().tag(sync=True)
    _heard = traitlets.Unicode().tag(sync=True)  # the id of the last change that is in the query
    _to_draw = traitlets.Unicode().tag(sync=True)
    _parts = traitlets.List(traitlets.Dict()).tag(sync=True)
    threshold = _Threshold()

    def __init__(self, models: Models) -> None:
        self._models = models
        self._left_at: dict[int, Changes] = {}  # each scale's threshold and pin
        self._turn = (
            RLock()
        )  # a kernel may hear the browser in one thread and run a cell in another
        start = models.start(0)
        query = urlencode({"threshold": display.plain(start)})
        # With its parts from the start, so that the browser need not wait for a second message.
        super().__init__(threshold=start, _query=query, _parts=self._drawn(query))
        self.on_msg(self._hear)

    @property
    def matrix(self) -> Matrix:
        """Of the model on show, at the threshold."""
        return self._models.chosen(Query.parse(self._query)).at(self.threshold)

    def _drawn(self, query: str) -> list[dict[str, Any]]:
        # As a plain str, because marimo would send a Markup, which is a subclass of it, as {}.
        drawn = parts(self._models, Query.parse(query))
        return [vars(part) | {"html": str(part.html)} for part in drawn]

    @traitlets.observe("_to_draw")
    def _draw(self, _: object = None) -> None:
        with self._turn:
            self._parts = self._drawn(self._query)

    @traitlets.observe("threshold")
    def _move_slider(self, _: object) -> None:
        if float(Query.parse(self._query).text("threshold")) != self.threshold:
            with self._turn, self.hold_sync():
                self._change({"threshold": display.plain(self.threshold)})
                self._draw()

    def _change(self, changes: Changes) -> None:
        before = dict(parse_qsl(self._query))
        after: Changes = {**before, **changes}
        old, new = (self._models.scale(Query.parse(_encoded(each))) for each in (before, after))
        if old != new:
            self._left_at[old] = {name: before.get(name) for name in ("threshold", "pin")}
            fresh: Changes = {"threshold": display.plain(self._models.start(new)), "pin": None}
            after |= self._left_at.get(new, fresh)
        self._query = _encoded(after)
        self.threshold = float(Query.parse(self._query).text("threshold"))

    def _hear(self, _: object, message: Any, _buffers: object) -> None:
        if message == "plotly":  # asked for once a page, after the counts are on show
            self.send("plotly", [plotly_script().encode()])
            return
        with self._turn, self.hold_sync():
            self._heard = message["id"]
            self._change(message["changes"])

    def __repr__(self) -> str:
        return f"Lab(threshold={self.threshold}, matrix={self.matrix})"


def lab(
    actual: ArrayLike, scores: ArrayLike | Mapping[Any, ArrayLike], *, positive: object = None
) -> Lab:
    """The lab on your own cases. A case is predicted positive when `score >= threshold`.

    `actual` has two labels: say which is `positive`, unless they are 0 and 1 or False and True.
    `scores` are higher for the positive class. A dict of them, by name, compares models.
    """
    models = Models.of(actual, scores, positive)
    for doubt in models.doubts():
        warnings.warn(doubt, stacklevel=2)
    return Lab(models)
