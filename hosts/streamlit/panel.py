"""The one Streamlit component. It shows a page's parts, and carries the browser's requests back."""

import gc
import inspect
import json
import os
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from threading import Lock

import streamlit as st

from ...screens import render, teach, titles
from ...screens.lab import LAB_VIEWS, chosen_scenario
from ...teaching.course import Course
from ...teaching.own.table import Faults
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.page import Page, heading_part, prose_part
from ...widgets.workbench.options import Options
from ..served_course import the_course
from .address import current_query, note_request, ticket
from .payload import packed
from .routes import assets_folder
from .worker import Busy, Worker, lab_worker_for, worker_for

say = Words(__file__)

MANY_CASES = 5000
_LOADER = Path(__file__).with_name("loader.js").read_text(encoding="utf-8")
_COMPONENT = st.components.v2.component("threshold_lab_panel", js=_LOADER, isolate_styles=False)


def first_script() -> str:
    """In an old browser Streamlit stops before it has loaded any component."""
    return f"{_LOADER}prepare({json.dumps(say.table('loader'))});"


def panel(page: Page, file_key: str = "") -> None:
    """With `file_key`, the page can send a file to this session."""
    data = packed(
        page.parts,
        layout=page.layout,
        assets=assets_folder(),
        paths=list(titles(the_course())),
        studentsUrl=os.environ.get("THRESHOLD_LAB_URL", ""),
        ticket=ticket(),
        fileKey=file_key,
        words=say.table("loader"),
    )
    _COMPONENT(key="page", data=data, on_ask_change=partial(note_request, "page"))


@lru_cache(maxsize=256)
def _turn(_address: int) -> Lock:
    return Lock()


def _is_slow(course: Course, path: str, query: Query) -> bool:
    """The areas need every case, at each stop of the sliders for the population.

    The course's own scenarios soon have them all cached, but every link can bring a new scenario.
    """
    if path == "teach":
        return teach.is_slow(course, query)
    options = Options.of(query, LAB_VIEWS)
    if path != "lab" or not ("population" in options.show and options.shows_areas):
        return False
    try:
        scenario = chosen_scenario(course, query)
    except Faults:
        return False
    return scenario.total > MANY_CASES and scenario not in course.scenarios.values()


def _has_several_sliders(path: str, query: Query) -> bool:
    """Each student then asks for a page of their own, at every release of a slider."""
    options = Options.of(query, LAB_VIEWS)
    return path == "lab" and not options.view and bool({"population", "costs"} & {*options.show})


def _from_worker(worker: Worker, path: str, query: Query) -> Page:
    try:
        return worker.submit(render, path, query).result()
    except Busy:
        return Page("step", [heading_part(say("busy.title")), prose_part(say("busy.text"))])


def _rendered(course: Course, path: str, query: Query) -> Page:
    is_slow = _is_slow(course, path, query)
    if _has_several_sliders(path, query) and not is_slow:
        return _from_worker(lab_worker_for(course), path, query)
    # A class that opens one link, or one scenario of the lab, takes turns. So each student fills
    # the caches for the next, and the class needs only one place in the queue for slow work.
    subject = query.values.get("scenario") if path == "lab" else query.values
    with _turn(hash((path, repr(subject)))):
        if is_slow:
            return _from_worker(worker_for(course), path, query)
        return render(course, path, query)


def show(path: str) -> None:
    panel(_rendered(the_course(), path, current_query()))


def warm_up() -> None:
    """What the first visitor would wait a second for, while a whole class queued behind them."""
    sliders = Query.parse("show=population,costs")
    started = lab_worker_for(the_course()).submit(render, "lab", sliders)
    import_module("PIL.ImageFile")  # Streamlit needs it for a page's icon
    inspect.stack()  # as Streamlit does for its first element, which reads every module's path
    render(the_course(), "lab", Query())
    started.result()
    gc.set_threshold(20_000)  # frames are many small lists, and none of them is part of a cycle
    gc.freeze()  # or each full collection would stop every request to look through all the code
