"""The visible sheets of an xlsx workbook."""

import io
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from .. import limits
from ..limits import Refusal
from ..text_rows import TextRows, blocks_of, used_width

_MOST_CELLS = 20_000_000  # in the rectangle round a sheet's filled cells


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    """A cell that is merged downwards, as pandas writes a group's key, counts for all its rows."""
    if sheet.height * sheet.width > _MOST_CELLS:
        raise Refusal("far_cell")
    merged: dict[int, list[tuple[int, int]]] = {}  # by its first row: its place and its last row
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right and sheet.start and 0 <= left - sheet.start[1] < sheet.width:
            merged.setdefault(top, []).append((left - sheet.start[1], bottom))
    carried = []
    for number, values in enumerate(sheet.iter_rows() if sheet.height else ()):
        carried += [(place, last, values[place]) for place, last in merged.get(number, ())]
        carried = [cell for cell in carried if cell[1] >= number]
        if values.count("") == len(values):
            yield []
            continue
        for place, _, value in carried:
            values[place] = value
        # What lies beyond the limit on columns only has to show that it is there.
        near, far = values[: limits.COLUMNS], values[limits.COLUMNS :]
        row = [*map(_text, near), _text(next(filter(None, far), ""))]
        yield row[: used_width(row)]


def read_workbook(data: bytes) -> list[TextRows]:
    sheets = []
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        limits.fits(sum(member.file_size for member in archive.infolist()), "unpacked")
        archive.getinfo("xl/workbook.xml")  # the limits are not proof against other workbooks
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                rows = TextRows(blocks_of(_rows(book.get_sheet_by_name(about.name))), about.name)
                rows.is_spreadsheet = True
                sheets.append(rows)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in zip or XML
        raise Refusal("far_cell" if "Cell limit" in str(error) else "workbook") from error
    return sheets
