"""The pages that the lab is measured against. They show the same counts."""

import sys
from string import Template
from urllib.parse import quote

from harness.server import ROOT, Server
from threshold_lab.lessons import load
from threshold_lab.teaching.scenarios.scenario import summary_of

from . import IN_PAGE

PLAIN = "st.slider + st.plotly_chart"
BARE = "bare HTML slider"


def plain_server() -> Server:
    """It runs from the project's folder, so it has the same Streamlit settings as the app."""
    script = ROOT / "benchmarks" / "support" / "plain_page.py"
    return Server(command=[sys.executable, "-m", "streamlit", "run", str(script)])


def bare_url() -> str:
    counts = summary_of(load().scenarios["guard-you"]).counts
    page = Template((IN_PAGE / "bare.html").read_text(encoding="utf-8"))
    return "data:text/html," + quote(
        page.substitute(counts=[counts.tp.tolist(), counts.fp.tolist()])
    )
