"""The form's choices. Each has the user's answer, or else what the headings propose, or is empty.

An answer is a column's place or a checksum, so that no text of the file gets into an address.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from textwrap import shorten
from zlib import crc32

from ..teaching.query import Query
from . import limits
from .columns import Columns
from .limits import say
from .mapping import Mapping
from .table import Table
from .text_rows import TextRows

MAIN = ("actual", "output", "positive")
PAIRS = ("pairs", *(f"pair{place}" for place in range(limits.CLASSES)))
OF_OUTPUT = ("kind", "predicted", "marks", "blanks", *PAIRS)
OF_COLUMNS = (*MAIN, *OF_OUTPUT, "lower", "counts", "only", "part")
PARAMS = ("sheet", "header", "last", "first_row", *OF_COLUMNS)


def checksum(key: str) -> str:
    return f"{crc32(key.encode(errors='replace')):08x}"


def listed(names: Iterable[str]) -> str:
    return shorten(", ".join(names), 70, placeholder=" …")


@dataclass
class Choice:
    label: str
    options: dict[str, str]
    value: str  # empty until it is chosen
    is_needed: bool  # otherwise it is one of the further options


@dataclass
class Form:
    query: Query
    sheet: TextRows
    choices: dict[str, Choice] = field(default_factory=dict)  # by their parameters
    table: Table | None = None
    columns: dict[str, Columns] = field(default_factory=dict)  # the chosen ones, by parameter
    mapping: Mapping | None = None  # there is none while a choice is empty
    problem: str = ""
    doubts: list[str] = field(default_factory=list)  # with any, no results show at once
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def choose(
        self, param: str, options: dict[str, str], proposed: str = "", **words: object
    ) -> str:
        """`words` fill in the label."""
        value = given if (given := self.query.text(param)) in options else proposed
        label = say(f"label.{param.rstrip('0123456789')}", **words)
        is_usual = bool(value) and value == proposed and value in ("none", "no", "name")
        self.choices[param] = Choice(label, options, value, not is_usual)
        return value

    def choose_class(
        self, param: str, names: dict[str, str], proposed: str, **words: object
    ) -> str:
        """The key of one of the `names`."""
        keys = {checksum(key): key for key in names}
        options = {id: names[key] for id, key in keys.items()}
        return keys.get(self.choose(param, options, proposed and checksum(proposed), **words), "")

    def choose_columns(
        self, param: str, proposed: Columns, families: Sequence[Columns] = (), start: str = ""
    ) -> Columns:
        """One column, or one of the `families`, which have a column for each class."""
        assert self.table
        places = {column: str(place) for place, column in enumerate(self.table.columns)}
        sets = {",".join(map(places.__getitem__, f)): f for f in (*zip(places), *families) if f}
        options = {"none": say(f"none.{param}")} if param in say.table("none") else {}
        for id, columns in sets.items():
            names = listed(column.name for column in columns)
            options[id] = say(f"family.{param}", names=names) if columns[1:] else columns[0].name
        value = self.choose(param, options, ",".join(map(places.__getitem__, proposed)) or start)
        self.columns[param] = sets.get(value, ())
        return self.columns[param]
