"""A control without a track: named states, and buttons that lead from one to another."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup

from ...teaching.text.words import Words
from ..live import Frame
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)


@dataclass(frozen=True, eq=False)
class Choice:
    """A button with `data-chooses="param"` goes to the state whose id is its value."""

    param: str
    states: Mapping[str, object]  # by id
    start: int = 0

    @property
    def values(self) -> list[object]:
        return list(self.states.values())

    @property
    def stops(self) -> dict[str, object]:
        return {"kind": "choice", "param": self.param, "values": list(self.states)}

    def find(self, text: str) -> int | None:
        return list(self.states).index(text) if text in self.states else None

    def index(self, text: str, start: float | None = None) -> int:
        return self.start if (place := self.find(text)) is None else place


def show_me(onward: str, start: str, *, is_solved: bool) -> Frame:
    state, text = (start, say("again")) if is_solved else (onward, say("show_me"))
    return {"show_me": state, "show_me.text": text, "solved": "yes" if is_solved else "no"}


def show_me_view(param: str) -> Markup:
    return html("show_me", param=param)


def pressed(choice: Choice, value: object) -> Frame:
    return {f"{choice.param}.{id}": state == value for id, state in choice.states.items()}


def choice_view(choice: Choice, label: str, options: Mapping[str, str]) -> Markup:
    """A button for each of the `options`, by their ids. It needs `pressed` in the frame."""
    return html("choice", param=choice.param, label=label, options=options)
