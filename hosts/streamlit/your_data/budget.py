"""One allowance of memory for all visitors' files: those that wait, and those that are open."""

import gc
from threading import Lock
from weakref import WeakKeyDictionary

from ....predictions import limits
from ....predictions.file import OpenFile, open_file
from ....predictions.formats import kinds
from ....predictions.limits import Refusal
from .reading_process import read_apart

_SMALL_BYTES = 100_000  # so little text is read in less time than a process takes to start
_BYTES_A_ROW = 100  # the numbers, orders and curves that the page derives
_LARGE_PROPORTION = 0.9  # the rest is kept for small files


def _weight(file: OpenFile) -> int:
    return sum(
        len(s.text) + s.ends.nbytes + _BYTES_A_ROW * min(len(s), limits.ROWS) for s in file.sheets
    )


def _likely_weight(data: bytes) -> int:
    """So that a file which will not fit is turned away before it is read."""
    lines = data.count(b"\n", 0, _SMALL_BYTES) * max(len(data) // _SMALL_BYTES, 1)
    return len(data) + _BYTES_A_ROW * min(lines, limits.ROWS)


class _Waiting:
    """Stands for a file's bytes in the ledger."""


class Budget:
    def __init__(self) -> None:
        # An entry goes when its file does, however the visitor left.
        self._ledger: WeakKeyDictionary[OpenFile | _Waiting, int] = WeakKeyDictionary()
        self._counting, self._turn = Lock(), Lock()

    def _admit(self, key: OpenFile | _Waiting, size: int, replaced: OpenFile | None) -> None:
        proportion = 1 if size < 20 * _SMALL_BYTES else _LARGE_PROPORTION
        room = proportion * limits.ALL_MEGABYTES * 2**20 - size
        if room < 0:
            raise Refusal("heavy")
        with self._counting:
            if self._used(replaced) > room:
                gc.collect()  # a closed file may linger in a cycle
            if self._used(replaced) > room:
                raise Refusal("busy")
            self._ledger[key] = size

    def _used(self, replaced: OpenFile | None) -> int:
        return sum(size for key, size in self._ledger.items() if key is not replaced)

    def _read_in_turn(self, name: str, data: bytes, replaced: OpenFile | None) -> OpenFile:
        self._admit(waiting := _Waiting(), _likely_weight(data), replaced)
        try:
            if not self._turn.acquire(timeout=limits.WAITING_SECONDS):
                raise Refusal("busy")
            try:
                return read_apart(name, data)
            finally:
                self._turn.release()
        finally:
            with self._counting:
                del self._ledger[waiting]

    def open(self, name: str, data: bytes, replaced: OpenFile | None = None) -> OpenFile:
        """`replaced` is the visitor's open file, which this one is about to close."""
        limits.fits(len(data), "bytes")
        is_packed = data.startswith((kinds.GZIP, kinds.ZIP, kinds.PARQUET))
        # JSON Lines with ever new keys grows with the square of its size.
        is_light = len(data) <= _SMALL_BYTES and not is_packed and b"{" not in data[:100]
        file = open_file(name, data) if is_light else self._read_in_turn(name, data, replaced)
        self._admit(file, _weight(file), replaced)
        return file
