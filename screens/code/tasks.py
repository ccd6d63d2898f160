"""The code exercises: their words, seeded cases, right results, and the results of known slips."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ...teaching.text.words import Words, read_toml
from .cases import CASES
from .expected_results import OURS, SLIPS

say = Words(__file__)


@dataclass(frozen=True, eq=False)
class Task:
    id: str  # also the name of the function to write
    title: str
    taught_in: str
    text: str  # Markdown
    starter: str
    solution: str
    library: str  # the same with scikit-learn
    slips: dict[str, str]

    @property
    def ours(self) -> Callable[..., Any]:
        return OURS[self.id]

    @cached_property
    def spec(self) -> dict[str, Any]:
        """All that `checker.check` needs, as plain data."""
        cases = CASES[self.id]()
        slips = {why: SLIPS[self.id][name] for name, why in self.slips.items()}
        return {
            "name": self.id,
            "cases": cases,
            "results": [self.ours(*case) for case in cases],
            "slips": {why: [slip(*case) for case in cases] for why, slip in slips.items()},
            "words": say.table("checker"),
        }


@cache
def tasks() -> dict[str, Task]:
    written = read_toml(Path(__file__).with_name("tasks.toml"))
    return {id: Task(id=id, **entry) for id, entry in written.items()}
