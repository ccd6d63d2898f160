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

    def named_in(self, query: Query) -> "OpenFile | None":
        """The choices in an address belong to the file that it names."""
        return self.file if self.file and self.file.id == query.text("file") else None


NO_FILE = OwnData()


def render(own: OwnData, query: Query) -> Page:
    file, place = own.named_in(query), "browser" if own.is_in_browser else "server"
    lost = "" if file else query.text("file")
    heading = html("file", file=file, place=place, is_lost=bool(lost), most=limits, sample=SAMPLE)
    too_large = limits.say("refusal.bytes", limit=limits.MEGABYTES)
    data = {
        "open": file and file.id,
        "lost": lost,
        "mostBytes": limits.BYTES,
        "tooLarge": too_large,
    }
    parts = [Part("heading", heading, "own_file", data)]
    if file:
        from .results import file_parts  # every other page can do without these modules

        parts += file_parts(file, query)
    if not file or query.flag("sample"):
        parts.append(Part("credit", digits_credit()))
    return Page(PATH, parts)


def download(own: OwnData, name: str, query: Query) -> Download | None:
    """`name` is "cases.csv" or "thresholds.csv"."""
    from .results import saved_text

    text = saved_text(file, name, query) if (file := own.named_in(query)) else ""
    return Download(name, "text/csv", text) if text else None
