"""The least that a lesson needs for its first paint. The other scripts and styles follow it."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ...widgets.page import Page
from ..assets import script_in_two, stylesheet
from .downloads import Files, package, run, tool

BROWSERS = "chrome112,firefox115,safari16.4"
_VIEW = re.compile(r'data-view="(\w+)"')
# A rule that has no block inside it. At-rules and the steps of an animation name no class.
_RULE = re.compile(r"(?:\A|(?<=[{};]))([^{};]+\{[^{}]*\})")
_EMPTY_AT_RULE = re.compile(r"@[^{};]+\{\}")
_LESSON_SCOPE = re.compile(r":where\((\.lesson-[\w-]+) \*\)")
_BRACKETED = re.compile(r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|=[^\]]*\]")
_NAME = re.compile(r"(?:\.|\[(?=data-))([a-z][\w-]*)")
_CLASSES = re.compile(r'class=\\?"([^"\\]*)')  # in HTML, which may be inside JSON


def _minified(files: dict[str, str]) -> Files:
    with tempfile.TemporaryDirectory() as temporary:
        for path, content in (
            package("esbuild") | {n: t.encode() for n, t in files.items()}
        ).items():
            (file := Path(temporary, path)).parent.mkdir(exist_ok=True)
            file.write_bytes(content)
        options = ["--minify", "--charset=utf8", f"--target={BROWSERS}", "--outdir=out"]
        run([tool("node"), "bin/esbuild", *files, *options], temporary, "not_minified")
        return {name: Path(temporary, "out", name).read_bytes() for name in files}


def scripts_and_styles(lesson_pages: Iterable[Page]) -> Files:
    """`site.js` has the behaviours that these pages name, and `more.js` has all the others."""
    named = {
        name
        for page in lesson_pages
        for part in page.parts
        for name in (part.behaviour, *_VIEW.findall(part.html))
        if name
    }
    first, rest = script_in_two("hosts/site/host.js", named)
    return _minified({"site.js": first, "more.js": rest, "styles.css": stylesheet()})


def _names_needed(selectors: str) -> list[set[str]]:
    """For each selector, the classes and the data attributes without which it cannot match."""
    plain = _BRACKETED.sub("", _LESSON_SCOPE.sub(r"\1", selectors))
    return [set(_NAME.findall(selector)) for selector in plain.split(",")]


def _names_in(text: str) -> set[str]:
    classes = (name for listed in _CLASSES.findall(text) for name in listed.split())
    return {*classes, *re.findall(r"data-[\w-]+", text)}


class FirstStyles:
    """Picks the rules that can apply to a page before the whole stylesheet has arrived."""

    def __init__(self, css: str, script: str) -> None:
        self._pieces = [
            (piece, _names_needed(piece.partition("{")[0]) if place % 2 else [set()])
            for place, piece in enumerate(_RULE.split(css))
        ]
        # A script names a class as a string by itself, and a data attribute as `dataset.aName`.
        camel_case = " ".join(re.findall(r"dataset\.(\w+)", script))
        attributes = (
            f"data-{name}" for name in re.sub("([A-Z])", r"-\1", camel_case).lower().split()
        )
        self._scripted = {*_names_in(script), *re.findall(r'"([\w-]+)"', script), *attributes}

    def of(self, document: str) -> str:
        names = self._scripted | _names_in(document)
        kept = (text for text, needs in self._pieces if any(each <= names for each in needs))
        return _EMPTY_AT_RULE.sub("", "".join(kept))
