"""Weka's files: ARFF, and the predictions in its output, as plain text or CSV."""

import re

from ..limits import Refusal, say
from ..text_rows import TextRows, blocks_of
from .delimited import split

ARFF = re.compile(rb"(?i)(\s*+%[^\n]*+)*+\s*+@relation\b")
HEADER = re.compile(r"(?m)^[ \t]*inst#[, \t]+actual[, \t]+predicted[, \t]+error\b(.*)")
_QUOTED = rb"""'((?:[^'\\\n]|\\.)*+)'|"((?:[^"\\\n]|\\.)*+)\""""
_CLASS = r"(\d+:.{0,40}?|\?)"
# A right prediction leaves the error cell blank, so spaces alone cannot split the line.
_PLAIN = re.compile(rf"(\d+) +{_CLASS} +{_CLASS} +(\+?) *([-*\d.,?E ]+)(?:\((.*)\))?")


def _as_in_csv(quoted: re.Match[bytes]) -> bytes:
    cell = re.sub(rb"\\(['\"\\%])", rb"\1", next(filter(None, quoted.groups()), b""))
    return b'"%b"' % cell.replace(b'"', b'""')


def _split(names: list[bytes], body: bytes) -> TextRows:
    """Weka puts a cell in single or double quotes, and escapes with a backslash."""
    if b"'" in body or b'"' in body:
        body = re.sub(rb"(?<![^,\t\n]) *(?:%b)" % _QUOTED, _as_in_csv, body)
    separator = b"," if b"," in body.partition(b"\n")[0] else b"\t"
    return split(separator.join(names) + b"\n" + body, separator.decode())


def read_arff(text: bytes) -> TextRows:
    head, *rest = re.split(rb"(?im)^[ \t]*@data\b.*", text, maxsplit=1)
    attributes = re.finditer(rb"(?im)^[ \t]*@attribute\s+(?:%b|([^\s{]+))" % _QUOTED, head)
    body = re.sub(rb"\n[ \t]*%.*", b"", b"".join(rest)).lstrip()
    if body.startswith(b"{"):
        raise Refusal("sparse")
    return _split([*map(_as_in_csv, attributes)], body)


def _with_commas(line: str) -> str:
    if not (found := _PLAIN.fullmatch(" ".join(line.split()))):
        return line
    *fixed, scores, attributes = found.groups()
    cells = [*(f"'{cell}'" for cell in fixed), *re.findall("[^, ]+", scores), attributes]
    return ",".join(filter(None, cells))


def _predictions(title: str, heading: str, lines: list[str]) -> TextRows:
    """After four fixed columns come a confidence or each class's probability, then attributes."""
    attributes = re.findall(r"[^,\t() ]+", heading.replace("probability distribution", "p"))[1:]
    body = "\n".join(map(_with_commas, lines)).replace(",*", ",").replace("\t*", "\t")
    cells = _split([], body.encode())
    rows = [cells.row(number) for number in range(1, len(cells))]
    classes = {cell.partition(":")[0]: cell for row in rows for cell in row[1:3]}
    count = int(cells.widths.max()) - 4 - len(attributes)
    scores = [f"prob_{classes.get(str(n), n)}" for n in range(1, count + 1)]
    header = ["inst#", "actual", "predicted", "error", *(scores if count > 1 else ["prediction"])]
    return TextRows(blocks_of([header + attributes, *rows]), title)


def read_predictions(text: str) -> list[TextRows]:
    """Predictions on training and on test data are offered as a workbook's sheets are."""
    sheets: list[TextRows] = []
    for section in re.split(r"(?m)^===", "\n" + text):
        if header := HEADER.search(section):
            title = section.partition("\n")[0].strip("= ") or say("table", number=len(sheets) + 1)
            lines = filter(str.strip, HEADER.sub("", section[header.end() :]).split("\n"))
            sheets.append(_predictions(title, header[1], list(lines)))
    return sheets
