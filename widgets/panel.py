"""The one Streamlit component: it shows HTML parts and gives each its behaviour in the browser.

A part whose HTML is the same as before is left in place, so a rerun disturbs nothing.
"""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from . import assets

_COMPONENT = st.components.v2.component(
    "threshold_lab_panel", js=assets.text("loader.js"), isolate_styles=False
)


@dataclass(frozen=True)
class Part:
    name: str
    html: str
    behaviour: str | None = None  # a name in static/panel.js
    data: Any = None


def page_data(layout: str, *parts: Part | None) -> dict[str, Any]:
    shown = [vars(part) for part in parts if part]
    return {"scripts": assets.FOLDER, "layout": layout, "parts": shown}


def panel(layout: str, *parts: Part | None, key: str = "page") -> None:
    _COMPONENT(key=key, data=page_data(layout, *parts))
