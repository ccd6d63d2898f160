"""From a file's bytes to rows of text, whatever its name. The bytes never touch the disk."""

import gzip
import io
import re
import zlib

import chardet

from .. import limits
from ..limits import Refusal, say
from ..text_rows import TextRows
from . import json_records, weka
from .delimited import read_delimited
from .workbook import read_workbook

GZIP, ZIP, PARQUET = b"\x1f\x8b", b"PK\x03\x04", b"PAR1\x15"
# Files that cannot be opened are told by their first bytes, so that the refusal can name them.
_OTHER_BYTES = {
    "picture": rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif|mif)",
    "xls": rb"\xd0\xcf\x11\xe0",
    "pickle": rb"\x80[\x02-\x05]",
    "archive": rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|\x1f\x8b|.{257}ustar[\0 ]",
    "data": rb"\x93NUMPY|ARROW1|\x89HDF|SQLite format|RD[AX]\d\n|\$FL[23]|<stata_dta>|MATLAB \d",
}
_OTHER_TEXT = {
    "markup": rb"(?i)\s*(<(\?xml|!doctype|html|table|div|svg)|\{\\rtf)",
    "report": rb".*(f1-score\W+support|macro avg\W+weighted avg)",
    "python": rb"\s*(\w+ ?= ?)?(array\()?(\[\(|\[?\{'"  # a list of tuples, or a dict
    rb"|(\([^\n]*,[^\n]*\),?\s*\n){2}"  # a tuple on each line
    rb"|\[\[?[-+\d.,\se]+(\Z|\]\)?,?\s*\n\s*(\w+ ?= ?)?(array\()?\[))",  # lists of numbers
}


def _refuse_any(patterns: dict[str, bytes], data: bytes) -> None:
    for kind, pattern in patterns.items():
        if re.match(pattern, data[:1000], re.DOTALL):
            raise Refusal(kind)


def _unzipped(data: bytes) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Refusal("damaged", kind="gzip") from error
    limits.fits(len(unpacked), "unpacked")
    return unpacked


def _read_text(text: bytes) -> list[TextRows]:
    if b"\0" in text:
        raise Refusal("binary")
    if b"\r" in text:
        text = text.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if fence := re.match(rb"\s*```\w* *\n", text):  # as copied from a chat or a README
        text = text[fence.end() :].rstrip().removesuffix(b"```")
    if not text or text.isspace():
        raise Refusal("empty")
    if start := json_records.START.match(text):
        return [json_records.read_json(text[start.end() :])]
    limits.at_most(text.count(b"\n") // 2 - 100, limits.ROWS, "rows")  # half may be blank
    if weka.ARFF.match(text):
        return [weka.read_arff(text)]
    if weka.HEADER.search(text[:200_000].decode(errors="ignore")):
        return weka.read_predictions(text.decode())
    _refuse_any(_OTHER_TEXT, text)
    return [read_delimited(text)]


def read(data: bytes) -> list[TextRows]:
    """The rows of each sheet."""
    limits.fits(len(data), "bytes")
    if data.startswith(GZIP):
        data = _unzipped(data)
    if data.startswith(ZIP):
        return read_workbook(data)
    if data.startswith(PARQUET):
        try:
            from .parquet import read_parquet
        except ImportError as error:  # PyArrow does not run in a browser
            raise Refusal("no_parquet") from error
        return [read_parquet(data)]
    _refuse_any(_OTHER_BYTES, data)
    encoding = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if not encoding:
        raise Refusal("binary")
    sheets = _read_text(text := data.decode(encoding, errors="replace").encode())
    if text != data and not encoding.lower().startswith("utf"):
        for sheet in sheets:
            sheet.notes.append(say("note.encoding", encoding=encoding))
    return sheets
