"""Read the page's state from its URL. Whatever is wrong with a value, the default stands in."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

LONGEST = 200
_query: ContextVar[Mapping[str, str]] = ContextVar("query")


@contextmanager
def reading(query: Mapping[str, str]) -> Iterator[None]:
    """Read a plain HTTP request's query, where there is no Streamlit page."""
    token = _query.set(query)
    try:
        yield
    finally:
        _query.reset(token)


def text(name: str, longest: int = LONGEST) -> str:
    return _query.get(st.query_params).get(name, "")[:longest]


def texts(name: str) -> list[str]:
    return [value[:LONGEST] for value in st.query_params.get_all(name)[:20]]


def flag(name: str) -> bool:
    return text(name).lower() in ("1", "true")


def choice(name: str, options: Iterable[str]) -> str:
    """One of the options; the first is the default."""
    known, wanted = list(options), text(name).strip().lower()
    return wanted if wanted in known else known[0]


def integer(name: str, low: int, high: int, default: int) -> int:
    try:
        value = int(text(name))
    except ValueError:
        return default
    return value if low <= value <= high else default
