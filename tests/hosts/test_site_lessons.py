"""Nothing that a lesson offers needs Python on the static site."""

import gzip
import json
import random
from urllib.parse import parse_qs, urlencode

import pytest

from threshold_lab.hosts.site.grids import MOST_TRACKS, grid, scene_of, track_count
from threshold_lab.hosts.site.screens import screen
from threshold_lab.hosts.site.states import html_files
from threshold_lab.hosts.site.verdicts import verdict_table
from threshold_lab.teaching.query import Query

from ..node import in_node
from ..visit import COURSE
from .test_verdicts import queries_for

LEFT_TO_PYTHON = """
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { HtmlFiles } from "./hosts/site/html_files.js";
const files = new HtmlFiles({ htmlFiles });
const left = Object.entries(cases).flatMap(([name, queries]) => {
  const states = JSON.parse(gunzipSync(readFileSync(`${folder}/${name}.bin`)));
  const address = (query) => ({ path: htmlFiles[name][0], query: new URLSearchParams(query) });
  const isShort = (query) => files.nearest(states, address(query)).fit === "short";
  return queries.filter(isShort).map((query) => `${name}?${query}`);
});
console.log(JSON.stringify(left));
"""


def picture(step, values):
    query = Query(parse_qs(step.link.partition("?")[2]) | {"reveal": ["1"]} | values)
    return next(p for p in screen(COURSE, step.lesson.path, query).parts if p.name == "live")


@pytest.mark.parametrize("path", COURSE.lessons)
def test_every_answer_and_every_combination_of_controls_can_be_listed(path):
    for step in COURSE.lessons[path].steps:
        if (question := step.question) and not verdict_table(question):
            is_one_button = question.kind == "choose" or (
                question.kind == "cells" and not question.takes_many
            )
            assert is_one_button, f"only Python can mark {step.name}"
        if scene := scene_of(step):
            assert track_count(scene) <= MOST_TRACKS, f"{step.name} has too many combinations"
        elif step.skill and question.picture:
            assert len(picture(step, {}).data["controls"]) < 2


@pytest.mark.walk
def test_a_grids_frames_are_those_that_python_gives():
    dice = random.Random(0)
    grids = {step: found for step in COURSE.steps if (found := grid(step))}
    assert len(grids) > 5
    for step, found in grids.items():
        start = picture(step, {})
        moved = picture(
            step, {c["param"]: [dice.choice(c["values"])] for c in start.data["controls"]}
        )
        held = [index for n, index in enumerate(moved.data["indices"]) if n != found["along"]]
        assert (moved.html, moved.data["controls"]) == (start.html, start.data["controls"])
        track = json.loads(moved.data["tracks"][found["along"]])
        assert found["tracks"][",".join(map(str, held))] == track


def whole(states, value):
    if isinstance(value, list):
        return [whole(states, each) for each in value]
    if not isinstance(value, dict):
        return value
    if "$" in value:
        return whole(states, states["texts"][value["$"]])
    return {key: whole(states, each) for key, each in value.items()}


def offered_from(states, key):
    """A listed state with all its controls moved, and with its pin set and removed."""
    state, parts = parse_qs(key), whole(states, states["pages"][key])["parts"]
    for data in (part["data"] for part in parts if part["name"] == "live"):
        moved = state | {each["param"]: each["values"][-1:] for each in data["controls"]}
        yield moved
        pins = [*(each["values"][0] for each in data["controls"][:1]), data["unpinned"]]
        yield from (moved | {"pin": [pin]} for pin in pins if pin)


@pytest.mark.walk
def test_the_built_site_has_a_page_for_all_that_a_learner_can_do(site_folder):
    (folder,) = site_folder.glob("release-*/states")
    every, cases = list(html_files(COURSE)), {"search": ["q=recall"]}
    for file in every:
        if file.path not in (*COURSE.lessons, "shift", "notes", "cheat-sheet", "calculator"):
            continue
        states = json.loads(gzip.decompress((folder / f"{file.name}.bin").read_bytes()))
        keys = [key for key in states["pages"] if "present" not in key]
        asked = [*map(parse_qs, keys), *(q for key in keys for q in offered_from(states, key))]
        lesson = COURSE.lessons.get(file.path)
        question = lesson and lesson.steps[int(file.value) - 1].question
        if question and verdict_table(question):
            asked += [query for query in queries_for(question, {}, 30) if "reveal" not in query]
        cases[file.name] = [urlencode(file.query | query, doseq=True) for query in asked]
    cases["calculator"].append("tp=81&fp=25&fn=24&tn=870")
    names = {each.name: [each.path, each.param, each.value] for each in every}
    assert in_node(LEFT_TO_PYTHON, cases=cases, htmlFiles=names, folder=str(folder)) == []
