"""Slow requests run in a second process, and are turned away when too many wait."""

import asyncio
import os
import sys
import time
from pathlib import Path

import pytest
from starlette.requests import Request

from threshold_lab.hosts.files import made_file
from threshold_lab.hosts.served_course import course_from
from threshold_lab.hosts.streamlit import panel, worker
from threshold_lab.hosts.streamlit.routes import routes
from threshold_lab.hosts.streamlit.worker import Busy, worker_for
from threshold_lab.screens import render
from threshold_lab.teaching.query import Query

from ...own import LOANS, MEDICINE, linked

OWN = course_from(MEDICINE)
LARGE_LAB = Query.parse(f"scenario={linked(LOANS | {'tn': 6000})}&show=population,curves")
NEVER_QUEUED = (
    "",
    "scenario=fraud&show=population,costs,curves",
    f"scenario={linked(LOANS | {'tn': 6000})}&show=population,costs",
)
HOMEWORK = "seed=3&questions=2"


def process_id(_course):
    return os.getpid()


def wait_for(_course, file):
    while not Path(file).exists():
        time.sleep(0.01)


def stop(_course):
    sys.exit()


def homework_response():
    (route,) = (each for each in routes(OWN) if "homework" in each.path)
    scope = {"type": "http", "path": "/homework/key", "query_string": HOMEWORK.encode()}

    async def no_body():
        return {"type": "http.request"}

    return asyncio.run(route.endpoint(Request(scope | {"headers": []}, no_body)))


def test_the_second_process_makes_what_this_one_would_from_the_same_course():
    assert worker_for(OWN).submit(process_id).result() != os.getpid()
    key = made_file(OWN, "homework/key", Query.parse(HOMEWORK), str)
    assert homework_response().body.decode() == key.text
    assert panel._rendered(OWN, "lab", LARGE_LAB) == render(OWN, "lab", LARGE_LAB)


def test_with_a_full_queue_slow_requests_are_told_to_wait_and_others_are_served(tmp_path):
    jobs = [worker_for(OWN).submit(wait_for, tmp_path / "go") for _ in range(worker.MOST_JOBS)]
    try:
        assert homework_response().status_code == 503
        assert panel.say("busy.title") in panel._rendered(OWN, "lab", LARGE_LAB).parts[0].html
        for query in map(Query.parse, NEVER_QUEUED):
            assert panel._rendered(OWN, "lab", query) == render(OWN, "lab", query)
    finally:
        (tmp_path / "go").touch()
    jobs[-1].result()
    assert homework_response().status_code == 200


def test_a_lab_with_several_sliders_is_not_computed_in_the_servers_own_process(monkeypatch):
    asked, query = [], Query.parse("prevalence=20&fn_cost=5")
    monkeypatch.setattr(panel, "_from_worker", lambda *job: asked.append(job))
    panel._rendered(OWN, "lab", query)
    assert panel._rendered(OWN, "lab", Query()) == render(OWN, "lab", Query())
    assert asked == [(worker.lab_worker_for(OWN), "lab", query)]


def test_a_job_that_fails_or_ends_the_process_does_not_stop_later_jobs():
    with pytest.raises(RuntimeError, match="KeyError"):
        worker_for(OWN).submit(render, "nowhere", Query()).result()
    with pytest.raises(Busy):
        worker_for(OWN).submit(stop).result()
    assert worker_for(OWN).submit(process_id).result()
