"""Words are data: they stand in a folder's `words.toml`, and the code asks for them by key."""

import ast
import re
from collections import Counter
from html.parser import HTMLParser
from importlib import import_module

import pytest
from jinja2 import Environment, nodes

from harness.server import ROOT
from threshold_lab.teaching.text.words import Words, read_toml

LAYERS = ("teaching", "predictions", "widgets", "lessons", "classroom", "screens", "hosts")
JINJA_OR_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<code>.*?</code>", re.S)
READ_ALOUD = ("aria-label", "aria-valuetext", "alt", "title", "placeholder", "data-veiled")


def sources(pattern):
    return [file for layer in LAYERS for file in sorted((ROOT / layer).rglob(pattern))]


def text(file):
    return file.read_text(encoding="utf-8")


def has(say, key):
    try:
        say.table(key)
    except (KeyError, TypeError, FileNotFoundError):
        return False
    return True


class Labels(HTMLParser):
    """The words that a template shows or reads aloud, outside its Jinja and its code samples."""

    def __init__(self, template):
        super().__init__()
        self.words = []
        self.feed(JINJA_OR_CODE.sub(" ", template))
        self.close()

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in READ_ALOUD:
                self.handle_data(value)

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.words += re.findall(r"[^\W\d_]{2,}", data)


def test_labels_are_found_in_text_and_in_attributes():
    template = '<a class="next" title="Go on">{% if a %}Next{% endif %} {{ say("step") }}</a>'
    assert Labels(template).words == ["Go", "on", "Next"]


def test_no_template_holds_a_sentence_or_a_label():
    found = {}
    for file in sources("*.html"):
        strings = [node.value for node in Environment().parse(text(file)).find_all(nodes.Const)]
        # Ids and class names are in lower case, so a capital marks a label within an expression.
        quoted = [s for s in strings if isinstance(s, str) and re.match(r"[A-Z][a-z]", s)]
        if words := Labels(text(file)).words + quoted:
            found[file.relative_to(ROOT).as_posix()] = words
    assert found == {}


def python_keys():
    def literals(node):
        if isinstance(node, ast.IfExp):
            return literals(node.body) + literals(node.orelse)
        return [node.value] if isinstance(node, ast.Constant) else []

    for file in sources("*.py"):
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for node in ast.walk(ast.parse(text(file))) if "say" in text(file) else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("say", "say.table"):
                say = import_module(f"threshold_lab.{name}").say
                yield from ((file, key, has(say, key)) for key in literals(node.args[0]))


def template_keys():
    def literals(node):
        if isinstance(node, nodes.CondExpr):
            return literals(node.expr1) + literals(node.expr2)
        return [node.value] if isinstance(node, nodes.Const) else []

    for file in sources("*.html"):
        for call in Environment().parse(text(file)).find_all(nodes.Call):
            called = call.node.node if isinstance(call.node, nodes.Getattr) else call.node
            if getattr(called, "name", "") == "say":
                yield from ((file, key, has(Words(file), key)) for key in literals(call.args[0]))


def script_keys():
    """Every text shaped like a key counts, since a script may choose one before it calls `say`."""
    tables = {file.parent.name: read_toml(file).get("script", {}) for file in sources("words.toml")}
    for file in sources("*.js"):
        keys = re.findall(r'\bsay\(\s*\w+,\s*"([^"]*)"', text(file))
        keys += re.findall(rf'"((?:{"|".join(tables)})\.(?!(?:js|json|html|css)")\w+)"', text(file))
        for folder, _, key in (key.partition(".") for key in keys):
            yield file, f"{folder}.{key}", key in tables.get(folder, {})


@pytest.mark.parametrize("keys", [python_keys, template_keys, script_keys])
def test_every_key_that_is_asked_for_exists(keys):
    asked = list(keys())
    assert asked
    assert [(file, key) for file, key, exists in asked if not exists] == []


def test_the_names_that_a_browser_looks_up_are_unique():
    """A behaviour goes by its file's name, and a script's phrase by its folder's."""
    scripts = [file for file in sources("*.js") if not file.is_relative_to(ROOT / "hosts")]
    behaviours = [file.stem for file in scripts if "\nexport default " in text(file)]
    folders = [file.parent.name for file in sources("words.toml")]
    for names in (behaviours, folders):
        assert names
        assert [name for name, times in Counter(names).items() if times > 1] == []
