"""Parquet. This is the only reader that needs PyArrow, which does not run in a browser."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import parquet

from .. import limits
from ..limits import Refusal, at_most
from ..text_rows import BLOCK_ROWS, Block, TextRows, block_of, blocks_of


def _text(cells: pa.Array) -> pa.Array:
    """A list is written as in a text file, and is later split as one is."""
    if hasattr(cells, "value_lengths"):
        lists = cells.cast(pa.list_(cells.type.value_type))
        values = pc.if_else(lists.values.is_valid(), _text(lists.values), "nan")
        items = pc.binary_join(pa.ListArray.from_arrays(lists.offsets, values), ", ")
        return pc.if_else(cells.is_valid(), pc.binary_join_element_wise("[", items, "]", ""), "")
    try:
        return pc.replace_substring(cells.cast(pa.string()).fill_null(""), "\0", "")
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # such as pictures
        return pa.repeat("", len(cells))


def _blocks(file: parquet.ParquetFile) -> Iterator[Block]:
    size = 0
    for batch in file.iter_batches(BLOCK_ROWS, use_threads=False):
        table = pa.Table.from_batches([batch]).flatten().flatten()  # the fields of inner records
        at_most(table.num_columns, limits.COLUMNS, "columns")
        if not size:
            yield from blocks_of([[name.replace("\0", "") for name in table.column_names]])
        columns = (_text(cells.combine_chunks()) for cells in table.columns)
        rows = pc.binary_join_element_wise(*columns, "", "\0")
        text = pc.binary_join(pa.ListArray.from_arrays([0, len(rows)], rows), "")[0].as_buffer()
        limits.fits(size := size + len(text), "unpacked")
        yield block_of(text.to_pybytes(), [table.num_columns] * len(rows))


def read_parquet(data: bytes) -> TextRows:
    try:
        file = parquet.ParquetFile(pa.BufferReader(data))
        at_most(file.metadata.num_rows, limits.ROWS, "rows")
        at_most(len(file.schema_arrow), limits.COLUMNS, "columns")
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        limits.fits(sum(group.total_byte_size for group in groups), "unpacked")
        return TextRows(_blocks(file)).as_records()
    except (OSError, UnicodeError, pa.ArrowException) as error:
        raise Refusal("damaged", kind="Parquet") from error
