"""Reads one table of an instructor's data, and notes each mistake with its key and its cause."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from ..text import display
from ..text.words import Words

say = Words(__file__)
REQUIRED: Any = object()
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\ud800-\udfff]")
MOST_FAULTS = 30  # looking for the nearest known name is slow, so the reading stops here


class Faults(ValueError):
    """Its arguments are the mistakes, one sentence each."""

    def __str__(self) -> str:
        return "\n".join(self.args)


def _quoted(value: object) -> str:
    return display.short(value if isinstance(value, str) else str(value).lower())


@dataclass
class Table:
    """A value that is wrong reads as something harmless, so that the reading goes on."""

    values: dict[str, Any]
    path: str = ""
    faults: list[str] = field(default_factory=list)

    def fault(self, key: str, cause: str, /, **values: object) -> None:
        name = ".".join(filter(None, (self.path, key)))
        self.faults.append(f"{name[:80]}: {say(f'fault.{cause}', **values)}")
        if len(self.faults) >= MOST_FAULTS:
            raise Faults(*self.faults, say("many_faults", most=MOST_FAULTS))

    def not_among(self, key: str, cause: str, given: object, known: Collection[str]) -> None:
        near = get_close_matches(str(given)[:80].lower(), known, n=1)
        self.fault(key, cause, given=_quoted(given), hint=say("near", name=near[0]) if near else "")

    def only(self, *keys: str) -> None:
        for key in self.values:
            if key not in keys:
                self.not_among(key, "unknown", key, keys)

    def _get(self, key: str, default: Any, kind: Any, cause: str) -> Any:
        if key not in self.values:
            if default is REQUIRED:
                self.fault(key, "missing")
            return None
        value = self.values[key]
        if isinstance(value, kind) and (kind is bool or not isinstance(value, bool)):
            return value
        self.fault(key, cause, given=_quoted(value))
        return None

    def _check_letters(self, key: str, text: str, longest: int) -> None:
        if len(text) > longest:
            self.fault(key, "long", longest=longest)
        elif _UNPRINTABLE.search(text):
            self.fault(key, "unprintable")

    def text(self, key: str, longest: int, default: str = REQUIRED) -> str:
        given = self._get(key, default, str, "not_text")
        self._check_letters(key, text := " ".join((given or "").split()), longest)
        if given is not None and not text and default is REQUIRED:
            self.fault(key, "empty")
        return text or ("" if default is REQUIRED else default)

    def lines(self, key: str, longest: int) -> str:
        """An optional text that keeps its line breaks."""
        given = self._get(key, "", str, "not_text") or ""
        text = "\n".join(" ".join(line.split()) for line in given.strip().splitlines())
        self._check_letters(key, text, longest)
        return text

    def number(
        self, key: str, low: float, high: float, default: float = REQUIRED, whole: bool = False
    ) -> float:
        given = self._get(key, default, int | float, "not_number")
        if given is None:
            return low if default is REQUIRED else default
        if not low <= given <= high or (whole and given != math.floor(given)):
            span = display.span(f"{low:,}", f"{high:,}")
            self.fault(
                key, "not_whole" if whole else "out_of_range", span=span, given=_quoted(given)
            )
            return low
        return float(given)

    def flag(self, key: str) -> bool:
        return bool(self._get(key, False, bool, "not_flag"))

    def items(self, key: str, most: int, default: Any = REQUIRED) -> "list[tuple[Table, str]]":
        """A list, as a table of one key for each item."""
        given = self._get(key, default, list, "not_list")
        if given is not None and not (0 if default is not REQUIRED else 1) <= len(given) <= most:
            self.fault(key, "size", most=most, given=len(given))
            return []
        names = [f"{key}[{place}]" for place in range(1, len(given or []) + 1)]
        listed = Table(dict(zip(names, given or [], strict=True)), self.path, self.faults)
        return [(listed, name) for name in names]

    def table(self, key: str) -> "Table":
        """If it is no table, what it then lacks is not noted."""
        given = self._get(key, {}, dict, "not_table")
        path = ".".join(filter(None, (self.path, key)))
        return Table(given or {}, path, [] if given is None else self.faults)
