"""Run the Streamlit app without a browser, and read what its panels would show."""

from dataclasses import dataclass
from unittest.mock import patch

from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from threshold_lab.hosts.streamlit.payload import unpacked
from threshold_lab.widgets.page import Part

from ...visit import Shown


@dataclass(frozen=True)
class Ran(Shown):
    app: AppTest


def open_page(path, app=None):
    """As by the menu, which clears the query."""
    script = "from threshold_lab.hosts.streamlit.shell import run_page; run_page()"
    app = app or AppTest.from_string(script, default_timeout=30)
    app._page_hash = calc_hash(path)  # `switch_page` needs an earlier run
    app.query_params.clear()
    return rerun(app)


def rerun(app):
    # AppTest would search every installed package for components, which is nine tenths of a run.
    with patch.object(BidiComponentManager, "discover_and_register_components"):
        app.run()
    assert not app.exception, [(error.message, error.stack_trace) for error in app.exception]
    panels = [unpacked(panel.proto.bytes) for panel in app.get("bidi_component")]
    parts = [Part(**part) for panel in panels for part in panel["parts"]]
    return Ran(panels[-1]["layout"], {part.name: part for part in parts}, app)
