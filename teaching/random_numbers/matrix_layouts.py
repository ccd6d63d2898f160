"""The ways in which textbooks lay out a confusion matrix and name its two classes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...metrics import Matrix
from ..scenarios.story import CELLS, Story
from ..text import display
from ..text.words import capital, say

SYMBOLS = (("1", "0"), ("+", "−"))


@dataclass(frozen=True)
class Layout:
    story: Story
    symbols: tuple[str, str] | None = None  # for the positive and the negative class
    transposed: bool = False  # then the rows are the predictions
    positive_first: bool = False

    def name(self, is_positive: bool) -> str:
        words = capital(self.story.positive.one), capital(self.story.negative.one)
        return (self.symbols or words)[not is_positive]

    @property
    def legend(self) -> str:
        """A sentence that explains the symbols, if there are any."""
        names = {"positive": self.name(True), "negative": self.name(False)}
        return say("layout.legend", s=self.story, **names) if self.symbols else ""

    @property
    def grid(self) -> list[list[str]]:
        rows = [["tn", "fn"], ["fp", "tp"]] if self.transposed else [["tn", "fp"], ["fn", "tp"]]
        return [row[::-1] for row in rows[::-1]] if self.positive_first else rows

    @property
    def cells(self) -> list[str]:
        """In reading order."""
        return [cell for row in self.grid for cell in row]

    @property
    def cell_names(self) -> list[list[str]]:
        return [[cell.upper() for cell in row] for row in self.grid]

    def filled(self, texts: Mapping[str, object]) -> dict[str, Any]:
        """The settings of a matrix exhibit with a text in each cell."""
        return {
            "classes": [self.name(self.positive_first), self.name(not self.positive_first)],
            "transposed": self.transposed,
            "cells": [[texts[cell] for cell in row] for row in self.grid],
        }

    def counts(self, matrix: Matrix) -> dict[str, Any]:
        return self.filled({cell: display.count(getattr(matrix, cell)) for cell in CELLS})

    def solved(self, matrix: Matrix) -> dict[str, Any]:
        """With each cell's name, and the totals of the rows and columns."""
        rows = [[getattr(matrix, cell) for cell in row] for row in self.grid]
        rows = [[*row, sum(row)] for row in rows]
        rows.append([sum(column) for column in zip(*rows, strict=True)])
        return self.counts(matrix) | {
            "cells": [list(map(display.count, row)) for row in rows],
            "notes": self.cell_names,
            "total": say("layout.total"),
        }
