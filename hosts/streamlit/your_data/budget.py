"""One allowance of memory for all visitors' open files, and one large file read at a time."""

import gc
from threading import Lock
from weakref import WeakKeyDictionary

from ....predictions import limits
from ....predictions.file import OpenFile, open_file
from ....predictions.formats import GZIP, PARQUET, ZIP
from ....predictions.limits import Refusal
from .reading_process import read_apart

_SMALL_BYTES = 100_000  # so little text is read in less time than a process takes to start
_BYTES_A_ROW = 100  # the numbers, orders and curves that the page derives
_LARGE_PROPORTION = 0.9  # the rest is kept for small files


class Budget:
    def __init__(self) -> None:
        # An entry goes when its file does, however the visitor left.
        self._sizes: WeakKeyDictionary[OpenFile, int] = WeakKeyDictionary()
        self._counting, self._turn = Lock(), Lock()

    def _admit(self, file: OpenFile | None, size: int, replaced: OpenFile | None) -> None:
        """Without a `file`, it only checks that there is room."""
        proportion = 1 if size < 20 * _SMALL_BYTES else _LARGE_PROPORTION
        room = proportion * limits.ALL_MEGABYTES * 2**20 - size
        with self._counting:
            if sum(self._sizes.values()) > room:
                gc.collect()  # a closed file may linger in a cycle
            if sum(used for other, used in self._sizes.items() if other is not replaced) > room:
                raise Refusal("heavy" if room < 0 else "busy")
            if file:
                self._sizes[file] = size

    def open(self, name: str, data: bytes, replaced: OpenFile | None = None) -> OpenFile:
        """`replaced` is the visitor's open file, which this one is about to close."""
        # JSON Lines with ever new keys grows with the square of its size, as a packed file may.
        may_grow = data.startswith((GZIP, ZIP, PARQUET)) or b"{" in data[:100]
        if len(data) <= _SMALL_BYTES and not may_grow:
            file = open_file(name, data)
        elif self._turn.acquire(timeout=limits.WAITING_SECONDS):
            try:
                rows = data.count(b"\n", 0, _SMALL_BYTES) * max(len(data) // _SMALL_BYTES, 1)
                self._admit(None, len(data) + _BYTES_A_ROW * min(rows, limits.ROWS), replaced)
                file = read_apart(name, data)
            finally:
                self._turn.release()
        else:
            raise Refusal("busy")
        rows = sum(min(len(sheet), limits.ROWS) for sheet in file.sheets)
        size = sum(len(sheet.text) + sheet.ends.nbytes for sheet in file.sheets)
        self._admit(file, size + _BYTES_A_ROW * rows, replaced)
        return file
