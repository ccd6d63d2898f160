"""Open a page without a browser, and read what its panel would show."""

import json
import re
from dataclasses import dataclass
from html import unescape
from typing import Any
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

LEAKED = re.compile(r"\b(?:nan|NaN|inf|Infinity|None)\b|[{}]")


def words(markup: str) -> str:
    text = re.sub(r"<style>.*?</style>|<[^>]*>", " ", markup, flags=re.S)
    return " ".join(unescape(text).split())


def leaks(tracks: list[str]) -> set[str]:
    """The texts, in any frame of these tracks, that show a raw value or an unfilled template."""
    texts = set()
    for track in map(json.loads, tracks):
        for cells in (track["fixed"].values(), *track["moving"].values()):
            texts |= {cell for cell in cells if isinstance(cell, str)}
    assert texts
    return set(filter(LEAKED.search, texts))


def _panels(app: AppTest) -> list[dict[str, Any]]:
    return [json.loads(panel.proto.json) for panel in app.get("bidi_component")]


@dataclass(frozen=True)
class Shown:
    app: AppTest
    parts: dict[str, dict[str, Any]]

    @property
    def notes(self) -> str:
        """Every note and warning. They share one name, so `parts` holds only the last."""
        parts = [part for panel in _panels(self.app) for part in panel["parts"]]
        return words(" ".join(part["html"] for part in parts if part["name"] == "notes"))

    def text(self, *names: str) -> str:
        """The words of these parts, or of them all."""
        return words(" ".join(self.parts[name]["html"] for name in names or self.parts))

    @property
    def live(self) -> dict[str, Any]:
        return self.parts["live"]["data"]

    @property
    def sliders(self) -> dict[str, str]:
        """Where each slider stands, by its URL parameter."""
        pairs = zip(self.live["sliders"], self.live["indices"], strict=True)
        return {slider["param"]: slider["values"][index] for slider, index in pairs}

    @property
    def frame(self) -> dict[str, Any]:
        track = json.loads(self.live["tracks"][0])
        moving = {key: cells[self.live["indices"][0]] for key, cells in track["moving"].items()}
        return track["fixed"] | moving

    def leaks(self) -> set[str]:
        return leaks(self.live["tracks"])


def visit(link: str) -> Shown:
    """`link` is a path and a query, such as "lab?threshold=50". The page must not fail."""
    address = urlsplit(link)
    app = AppTest.from_string("from app import main; main()", default_timeout=30)
    # `switch_page` needs an earlier run, and this is a first visit.
    app._page_hash = calc_hash(address.path) if address.path else ""
    app.query_params.update(parse_qs(address.query, keep_blank_values=True))
    return rerun(app)


def rerun(app: AppTest) -> Shown:
    # AppTest would search every installed package for components, which is nine tenths of a run.
    with patch.object(BidiComponentManager, "discover_and_register_components"):
        app.run()
    assert not app.exception, [(error.message, error.stack_trace) for error in app.exception]
    return Shown(app, {part["name"]: part for panel in _panels(app) for part in panel["parts"]})
