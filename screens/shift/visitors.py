"""The twelve who come to the door."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...metrics import Matrix
from ...teaching.scenarios.story import Noun
from ...teaching.text.words import Words

say = Words(__file__)


@dataclass(frozen=True)
class Visitor:
    look: int
    score: int
    clue: str
    steals: bool = False


VISITORS: Sequence[Visitor] = [Visitor(n, **each) for n, each in enumerate(say.table("visitors"))]
MISTAKE = Noun(*say.table("mistake"))


def mistakes(matrix: Matrix) -> int:
    return int(matrix.cost(1, 1))
