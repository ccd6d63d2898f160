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


_PHRASES = {
    f"{section}.{key}": phrase
    for file in (TEXT / "phrases").glob("*.toml")
    for section, phrases in table(f"phrases/{file.stem}").items()
    for key, phrase in phrases.items()
}


def say(phrase: str, /, **values: object) -> str:
    """Fill in a sentence from `text/phrases/`, named as section.key."""
    return capital(_PHRASES[phrase].format(**values))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def html(markdown: str) -> Markup:
    """Our own Markdown. HTML inside it stays text."""
    return Markup(_MARKDOWN.render(markdown))
