"""The pages that the lab is measured against. They show the same counts."""

import sys
from urllib.parse import quote

from lessons.scenarios import SCENARIOS

from .server import ROOT, Server

PLAIN = "st.slider + st.plotly_chart"
BARE = "bare HTML slider"


def plain_server() -> Server:
    """It runs from the project's folder, so it has the same Streamlit settings as the app."""
    script = ROOT / "benchmarks" / "harness" / "plain_page.py"
    return Server(command=[sys.executable, "-m", "streamlit", "run", str(script)])


def bare_url() -> str:
    counts = SCENARIOS["guard-you"].cases().summary().counts
    return "data:text/html," + quote(f"""
        <input type="range" aria-label="Threshold" style="width: 700px">
        <p><b data-metric="tp">{counts.tp[50]}</b> <b data-metric="fp">{counts.fp[50]}</b></p>
        <script>
          const [input, tp, fp] = document.querySelectorAll("input, b");
          const counts = {[counts.tp.tolist(), counts.fp.tolist()]};
          input.oninput = () => {{
            [tp.textContent, fp.textContent] = counts.map((cell) => cell[input.value]);
          }};
        </script>""")
