"""The one call of the browser's worker. What a page does not need is imported when it is used."""

import json
from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING

from ...classroom.download import Download
from ...predictions.limits import Refusal
from ...screens import your_data
from ...teaching.query import Query
from ..served_course import the_course
from .screens import screen

if TYPE_CHECKING:
    from ...predictions.file import OpenFile

_own_file: "OpenFile | None" = None  # the visitor's, on Your data


def _open(name: str) -> dict[str, str]:
    """The worker has put the bytes in its memory's file system. A refusal leaves the open file."""
    from ...predictions.file import open_file

    global _own_file
    source = Path("own-file")
    data = source.read_bytes()
    source.unlink()
    try:
        _own_file = open_file(name, data)
    except Refusal as refusal:
        return {"problem": str(refusal)}
    except MemoryError:
        return {"problem": str(Refusal("heavy"))}
    return {"id": _own_file.id}


def _made(path: str, query: Query) -> Download | None:
    from ..files import made_file

    folder, _, name = path.partition("/")
    if folder == your_data.PATH:
        return your_data.download(your_data.OwnData(_own_file), name, query)
    return made_file(the_course(), path, query, Path("plotly.js").read_text)


def answer(kind: str, link: str, seed: int) -> str:
    """A "page", a "file", the verdict on some "code", or to "open" or "close" a file, as JSON."""
    global _own_file
    if kind == "open":
        return json.dumps(_open(link))
    if kind == "close":
        _own_file = None
        return "{}"
    path, _, search = link.partition("?")
    if kind == "code":
        from .learner import attempt

        return json.dumps(attempt(the_course(), path, source=search))
    query = Query(Query.parse(search).values, seed)
    if kind == "file":
        file = _made(path, query)
        return json.dumps(file and file._asdict() | {"binary": b64encode(file.binary).decode()})
    page = screen(the_course(), path, query, _own_file)
    return json.dumps({"layout": page.layout, "parts": [vars(part) for part in page.parts]})
