"""A folder's sentences stand in its `words.toml`."""

import re
import string
import tomllib
from functools import cache, cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import Any


@cache
def read_toml(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def capital(text: str) -> str:
    """For the start of a sentence. A first word such as "mRNA", "p53" or "β-blocker" stays."""
    first_word = text.partition(" ")[0]
    is_ordinary = first_word.islower() and re.fullmatch(r"[a-zà-ÿ]\D*", first_word)
    return text[:1].upper() + text[1:] if is_ordinary else text


def literal(text: str) -> str:
    """As Markdown that shows exactly this text."""
    return re.sub(f"[{re.escape(string.punctuation)}]", r"\\\g<0>", text)


class Words:
    """`say = Words(__file__)`, and then `say("section.key", name=value)`."""

    def __init__(self, beside: str) -> None:
        self._file = Path(beside).with_name("words.toml")

    @cached_property
    def _all(self) -> dict[str, Any]:
        return read_toml(self._file)

    def table(self, key: str) -> Any:
        return reduce(getitem, key.split("."), self._all)

    def __call__(self, key: str, /, **values: object) -> str:
        phrase: str = self.table(key)
        filled = phrase.format(**values)
        return capital(filled) if phrase.startswith("{") else filled


say = Words(__file__)
