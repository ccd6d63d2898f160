"""Every `data-text="tp"` and its like names an entry that the frames have.

The browser shows a misspelled one as "…" for ever, and raises nothing.
"""

import json
import re
from dataclasses import replace

import pytest

from threshold_lab.hosts.assets import ROOT
from threshold_lab.screens.lab import LAB_VIEWS

from ..visit import COURSE, visit

SCRIPT = (ROOT / "widgets/live/bindings.js").read_text(encoding="utf-8")
PAINTERS = re.search(r"^const PAINTERS = \{$(.*?)^\};", SCRIPT, re.M | re.S)[1]
KINDS = "|".join(re.findall(r"^  (\w+)[(:]", PAINTERS, re.M))
BINDING = re.compile(rf'\sdata-(?:pinned-)?(?:{KINDS})="([^"]*)"')
OTHER_LINKS = [
    *(f"lab?view={view}" for view in LAB_VIEWS),
    *(f"lab?scenario={name}&show=metrics,curves,costs,population" for name in ("fraud", "digits")),
]


def unbound(part):
    tracks = map(json.loads, part.data["tracks"])
    entries = set.intersection(*({*track["fixed"], *track["moving"]} for track in tracks))
    return set(BINDING.findall(part.html)) - entries


def faults(links):
    parts = ((link, part) for link in links for part in visit(link).parts.values())
    found = {link: unbound(part) for link, part in parts if part.behaviour == "live"}
    assert found
    return {link: names for link, names in found.items() if names}


@pytest.mark.parametrize("path", COURSE.lessons)
def test_a_lessons_pictures(path):
    assert faults(f"{step.link}&reveal=1" for step in COURSE.lessons[path].steps) == {}


@pytest.mark.parametrize("path", COURSE.lessons)
def test_a_plural_after_a_count_has_its_singular(path):
    """`noun_after` gives both. The number of people who are tested is never 1."""
    steps = (step for step in COURSE.lessons[path].steps if not step.skill)
    pages = (visit(f"{step.link}&reveal=1") for step in steps)
    html = "".join(part.html for page in pages for part in page.parts.values())
    plural = r'data-text="(?!total")[^>]*></b> (?:<span>)?((?:[a-z]+ )?(?:[a-z]+s|people))\b'
    assert re.findall(plural, html) == []


def test_the_labs_views():
    assert faults(OTHER_LINKS) == {}


@pytest.mark.parametrize("attribute", ["data-text", "data-pinned-text", "data-x", "data-value"])
def test_a_misspelled_binding_is_found(attribute):
    part = visit("lab").parts["live"]
    assert unbound(replace(part, html=f'{part.html}<b {attribute}="misssed"></b>')) == {"misssed"}
