"""A panel's data as bytes: a line of JSON, and then a line for each track of its pictures.

Streamlit would turn a dictionary into JSON twice, and escape every quote of the tracks each time.
They are JSON already, and nine tenths of the lab. `loader.js` puts them back in their parts.
"""

import json
from collections.abc import Sequence
from itertools import islice
from typing import Any

from ...widgets.page import Part


def packed(parts: Sequence[Part], **others: object) -> bytes:
    fields = []
    tracks: list[str] = []
    for part in parts:
        data = part.data
        if part.behaviour == "live":
            tracks += data["tracks"]
            data = data | {"tracks": len(data["tracks"])}
        fields.append(vars(part) | {"data": data})
    return "\n".join([json.dumps({"parts": fields, **others}), *tracks]).encode()


def unpacked(payload: bytes) -> dict[str, Any]:
    """What the browser reads, for the tests and the benchmarks."""
    lines = iter(payload.decode().split("\n"))
    data: dict[str, Any] = json.loads(next(lines))
    for part in data["parts"]:
        if part["behaviour"] == "live":
            part["data"]["tracks"] = list(islice(lines, part["data"]["tracks"]))
    return data
