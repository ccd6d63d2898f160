"""JSON Lines, and JSON with a list of records, a list of rows or a list for each column."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from .. import limits
from ..limits import Refusal, at_most
from ..text_rows import BLOCK_ROWS, Block, TextRows, block_of, blocks_of
from .delimited import line_blocks, split

# It ends below any comments, where a record or a list of rows starts.
START = re.compile(rb'(\s*+(//|#).*+\n)*+\s*+(?=(\[\s*)?\{\s*["}]|\[\s*\[[^\],]*+,[^\]]*+\]\s*,)')
# Numbers stay as they were written.
_decode = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str).decode


def _text(value: Any) -> str:
    """A list is written as in a text file, and is later split as one is."""
    if isinstance(value, list):
        return "[" + ", ".join("nan" if item is None else _text(item) for item in value) + "]"
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """A column for each field of an inner record. A pipeline puts its one answer in a list."""
    for key, value in dict.items(record):
        while type(value) is list and len(value) == 1:
            value = value[0]
        if type(value) is dict:
            yield from _flat(value, f"{prefix}{key}.")
        elif value is not None:
            yield prefix + key, value if type(value) is str else _text(value)


def _records(batches: Iterable[list[Any]]) -> TextRows:
    names: dict[str, None] = {}
    blocks: list[Block] = []
    for batch in filter(None, batches):
        is_flat = {*map(type, chain.from_iterable(map(dict.values, batch)))} <= {str}
        records = batch if is_flat else [dict(_flat(record)) for record in batch]
        names |= dict.fromkeys(chain.from_iterable(records))
        at_most(len(names), limits.COLUMNS, "columns")
        columns = [*names] or [""]
        text = "\0".join([record.get(name, "") for record in records for name in columns]) + "\0"
        blocks.append(block_of(text.encode(errors="replace"), [len(columns)] * len(records)))
        limits.fits(sum(len(block[0]) for block in blocks), "unpacked")
    return TextRows([*blocks_of([[*names]]), *blocks]).as_records()


def _whole(document: Any) -> TextRows:
    if type(document) is dict:
        if {"columns", "data"} <= set(document):  # pandas' orient="split"
            return _whole([document["columns"], *document["data"]])
        inner = {name: value for name, value in document.items() if type(value) in (list, dict)}
        tables = [v for v in inner.values() if v and type(v) is list and type(v[0]) is dict]
        if len(tables) == 1:  # as in {"model": "forest", "predictions": [...]}
            return _whole(tables[0])
        columns = {name: v if type(v) is dict else dict(enumerate(v)) for name, v in inner.items()}
        if len({*map(len, columns.values())}) != 1:
            raise Refusal("json_shape")
        keys = next(iter(columns.values()))
        document = [{name: cells.get(key) for name, cells in columns.items()} for key in keys]
    at_most(len(document) - 1, limits.ROWS, "rows")
    if all(type(row) is list for row in document):
        return TextRows(blocks_of([*map(_text, row)] for row in document))
    return _records(document[n : n + BLOCK_ROWS] for n in range(0, len(document), BLOCK_ROWS))


def _as_csv(text: bytes) -> bytes | None:
    """Lines that all have the same keys and plain values, which are read twice as fast as CSV."""
    keys = re.findall(rb'[{,] ?"[^"\\]*+": ?', text[: text.find(b"\n")])[: limits.COLUMNS]
    line = b"".join(re.escape(key) + rb'(?:"[^"\\\n]*+"|[-+.\w]++)' for key in keys)
    if not re.fullmatch(rb"(?:%b\}\n)++" % line, text := text.rstrip() + b"\n"):
        return None
    for key in keys:
        text = text.replace(key, b"," if key.startswith(b",") else b"")
    return b",".join(key.strip(b"{,: ") for key in keys) + b"\n" + text.replace(b"}\n", b"\n")


def read_json(text: bytes) -> TextRows:
    text = text.replace(rb"\u0000", rb"\u0020")  # a NUL character would end its cell
    try:
        if not re.match(rb"\{.*\}[ \t]*\n\s*\{", text):
            return _whole(_decode(text.decode()))
        if table := _as_csv(text):
            return split(table, ",").as_records()
        batches = (filter(str.strip, lines.decode().split("\n")) for lines in line_blocks(text))
        return _records(_decode(f"[{','.join(lines)}]") for lines in batches)
    except json.JSONDecodeError as error:
        near = " ".join(error.doc[max(error.pos - 40, 0) : error.pos + 20].split())
        raise Refusal("json", near=near) from error
    except (RecursionError, TypeError) as error:
        raise Refusal("json_shape") from error
