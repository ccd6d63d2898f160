"""Your data: a visitor's own predictions. A host only supplies the file."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...classroom.download import Download
from ...predictions import limits
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.gallery import digits_credit
from ...widgets.markup import Templates
from ...widgets.page import Page, Part

if TYPE_CHECKING:
    from ...predictions.file import OpenFile

say, html = Words(__file__), Templates(__file__)
PATH = "your-data"
SAMPLE = "files/sample-predictions.csv"


@dataclass(frozen=True)
class OwnData:
    """What a host has for this screen."""

    file: "OpenFile | None" = None
    is_in_browser: bool = False  # the file is read there, and is sent nowhere


NO_FILE = OwnData()


def _open_file(own: OwnData, query: Query) -> "OpenFile | None":
    """The choices in an address belong to the file that it names."""
    return own.file if own.file and own.file.id == query.text("file") else None


def render(own: OwnData, query: Query) -> Page:
    file, asked = _open_file(own, query), query.text("file")
    place = "browser" if own.is_in_browser else "server"
    heading = html("file", file=file, place=place, is_lost=bool(asked), most=limits, sample=SAMPLE)
    data = {
        "isLost": bool(asked) and not file,
        "asked": asked,
        "mostBytes": limits.MEGABYTES * 2**20,
        "tooLarge": limits.say("refusal.bytes", limit=limits.MEGABYTES),
    }
    parts = [Part("heading", heading, "own_file", data)]
    if file:
        from .opened import opened_parts  # every other page can do without these modules

        parts += opened_parts(file, query)
    if not file or query.flag("sample"):
        parts.append(Part("credit", digits_credit()))
    return Page(PATH, parts)


def download(own: OwnData, name: str, query: Query) -> Download | None:
    """`name` is "cases.csv" or "thresholds.csv"."""
    from .opened import made_file

    return made_file(file, name, query) if (file := _open_file(own, query)) else None
