"""The bytes that carry a page to the browser."""

import pytest

from threshold_lab.hosts.streamlit.payload import packed, unpacked
from threshold_lab.screens import render
from threshold_lab.teaching.query import Query

from ...own import LOANS, linked
from ...visit import COURSE

AWKWARD = linked(LOANS | {"positive": ['"bad" \\ prêt', "坏账\u2028🙂"]})
LINKS = ("lab?show=costs,population", f"lab?scenario={AWKWARD}", "notes?lesson=threshold", "join?")


@pytest.mark.parametrize("link", LINKS, ids=["tracks", "awkward words", "pictures", "no picture"])
def test_every_part_arrives_as_it_was(link):
    path, query = link.split("?")
    parts = render(COURSE, path, Query.parse(query)).parts
    payload = packed(parts, ticket="one\ntwo")
    assert unpacked(payload) == {"parts": [vars(part) for part in parts], "ticket": "one\ntwo"}
    for part in parts:
        if part.behaviour == "live":
            assert all(track.encode() in payload for track in part.data["tracks"])
