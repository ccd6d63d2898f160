"""The words in `text/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
TEXT = Path(__file__).with_name("text")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((TEXT / f"{name}.toml").read_text(encoding="utf-8"))


def say(phrase: str, /, **values: object) -> str:
    """Fill in a sentence from `text/phrases.toml`, named as section.key."""
    section, key = phrase.split(".")
    return capital(table("phrases")[section][key].format(**values))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def html(markdown: str) -> Markup:
    """Our own Markdown. HTML inside it stays text."""
    return Markup(_MARKDOWN.render(markdown))
