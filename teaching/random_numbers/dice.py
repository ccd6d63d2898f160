"""Random numbers that no upgrade can change: the stream is SHA-256 of the seed and a counter."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")
SIDES = 2**48


class Dice:
    def __init__(self, *seed: str | int) -> None:
        self._seed = "/".join(map(str, seed))
        self._throws = count()

    def _throw(self) -> int:
        digest = hashlib.sha256(f"{self._seed}/{next(self._throws)}".encode()).digest()
        return int.from_bytes(digest[:6], "big")

    def proportion(self) -> float:
        """Between 0 and 1, and never either."""
        return (self._throw() + 0.5) / SIDES

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self._throw() % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._throw())
