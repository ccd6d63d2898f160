"""Building the static site. The tests that download and build it all are in `make walk`."""

import json
import re
import sys
from html import unescape

import pytest
from markupsafe import Markup

from threshold_lab.hosts.site import build, downloads
from threshold_lab.hosts.site.downloads import BuildError
from threshold_lab.hosts.site.states import HtmlFile, states
from threshold_lab.teaching.questions.question import Choose
from threshold_lab.widgets.markup import prose

from ..visit import COURSE


def listing(folder):
    return {f.relative_to(folder).as_posix() for f in folder.rglob("*")} - {build.MADE}


def test_a_folder_that_the_build_did_not_make_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for out in (tmp_path, tmp_path / "index.html"):
        with pytest.raises(BuildError, match="did not make"):
            build.build(out, COURSE)
    assert (listing(tmp_path), (tmp_path / "index.html").read_text()) == ({"index.html"}, "mine")


def test_a_second_build_replaces_only_its_own_files(tmp_path):
    build.write(tmp_path, {"index.html": b"1", "old/states/a.json": b"", "old/a.js": b""})
    (tmp_path / "CNAME").write_text("mine")
    build.write(tmp_path, {"index.html": b"2", "new/a.js": b""})
    assert listing(tmp_path) == {"CNAME", "index.html", "new", "new/a.js"}
    with pytest.raises(BuildError, match="CNAME is in the way"):
        build.write(tmp_path, {"index.html": b"3", "CNAME": b""})
    assert (tmp_path / "index.html").read_text() == "2"


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "needs npm"),
        ("sys.exit('no network')", "could not be downloaded.*\nno network"),
        ("open('pyodide.tgz', 'w').write('other')", "SHA-256 differs"),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a script")
def test_a_download_that_fails_says_why(tmp_path, monkeypatch, npm, message):
    monkeypatch.setenv("THRESHOLD_LAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    if npm:
        (tmp_path / "npm").write_text(f"#!{sys.executable}\nimport sys\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    with pytest.raises(BuildError, match=message):
        downloads.package("pyodide")
    assert listing(tmp_path / "cache") == set()


def test_both_tries_at_a_choice_are_rendered_ahead():
    step = COURSE.step("accuracy/check-same-accuracy")
    assert isinstance(step.question, Choose)
    found = states(COURSE, HtmlFile("accuracy", "step", step.link[-1], is_first=False))
    wrong = next(n for n in "123" if not step.question.mark(n).right)
    right = next(n for n in "1234" if step.question.mark(n).right)
    for mode in ("", "&present=1"):
        page, is_whole = found[f"answer={wrong}&answer={right}{mode}"]
        (card,) = (part for part in page.parts if part.name == "card")
        assert (is_whole, card.data["answers"]) == (True, [wrong, right])


def test_nothing_that_needs_a_fresh_seed_is_rendered_ahead():
    practice = states(COURSE, HtmlFile("practice"))[""]
    teach = states(COURSE, HtmlFile("teach"))["view=homework"]
    assert ([part.name for part in practice[0].parts], practice[1]) == (["search"], False)
    assert ([part.name for part in teach[0].parts], teach[1]) == (
        ["search", "tabs"],
        False,
    )


@pytest.mark.walk
def test_every_step_has_its_text_title_and_description_in_its_html(site_folder):
    for step in COURSE.steps:
        name = step.link.replace("?step=", ".").removesuffix(".1")
        text = (site_folder / f"{name}.html").read_text(encoding="utf-8")
        head, body = text.split('<script type="application/json"')[0].split("<body>")
        assert f"<title>{step.heading} · Threshold Lab</title>" in unescape(head)
        assert re.search(r'name="description" content="[^"]{20}', head)
        told = step.question.given if step.skill else step.text
        assert prose(told).striptags()[:40] in Markup(body).striptags()
        links = set(re.findall(r'href="([^"?#:]+)["?#]', body))
        assert [link for link in links if not (site_folder / link).exists()] == []


@pytest.mark.walk
def test_the_site_has_its_licences_and_lists_what_it_made(site_folder):
    made = json.loads((site_folder / build.MADE).read_text())["files"]
    assert set(made) == {name for name in listing(site_folder) if "." in name.split("/")[-1]}
    licences = {"pyodide": "Mozilla", "numpy": "NumPy Developers", "threshold-lab": "CC BY"}
    for name, words in licences.items():
        assert words in (site_folder / "licences" / f"{name}.txt").read_text(encoding="utf-8")
