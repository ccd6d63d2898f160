"""A screen needs no server, and computes only what it shows. Each test has a new interpreter."""

import json
import subprocess
import sys

from harness.server import ROOT

OPENING = """
import json, sys
from threshold_lab.lessons import load
from threshold_lab.screens import contents, render
from threshold_lab.teaching.query import Query

course = load()
"""
EVERY_SCREEN = """
paths = [path for section in contents(course).values() for path in section]
steps = [f"{step.link}&present=1" for step in course.steps]
for link in [*paths, *steps, "lab?show=curves,costs&more=1", "teach?present=1"]:
    path, _, query = link.partition("?")
    render(course, path, Query.parse(query))
print(json.dumps(list(sys.modules)))
"""
ONE_STEP = """
contents(course)
render(course, "f-score", Query.parse("step=2"))
computed = [path for path, lesson in course.lessons.items() if "figures" in vars(lesson)]
modules = [name for name in sys.modules if name.endswith((".scenes", ".figures"))]
print(json.dumps([computed, sorted(modules)]))
"""


def printed(code):
    return json.loads(subprocess.check_output([sys.executable, "-c", OPENING + code], cwd=ROOT))


def test_no_screen_imports_a_server_a_database_or_plotly():
    modules = set(printed(EVERY_SCREEN))
    assert "threshold_lab.lessons.curves.scenes" in modules
    assert modules & {"streamlit", "starlette", "sqlite3", "plotly"} == set()


def test_a_step_computes_no_other_lesson():
    own = [f"threshold_lab.lessons.f_score.{name}" for name in ("figures", "scenes")]
    assert printed(ONE_STEP) == [["f-score"], own]
