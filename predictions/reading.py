"""From a file's bytes to a table of text. The bytes never touch the disk."""

from . import limits
from .delimited import read_delimited
from .table import Table
from .workbook import read_workbook


def read(data: bytes) -> Table:
    """Whatever its name, a file is a workbook if it is a zip archive, and otherwise text."""
    limits.at_most(len(data) / 2**20, limits.MEGABYTES, "bytes")
    return read_workbook(data) if data.startswith(b"PK\x03\x04") else read_delimited(data)
