"""Every verdict that a question can give, as a table in which the browser looks an answer up.

An outcome stands for all the answers that fare alike. Where they differ, its texts have a blank,
such as ⟦given⟧, which `verdicts.js` fills in.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise, product
from typing import Any

from ...metrics import Matrix
from ...teaching.questions.fill_matrix import FillMatrix
from ...teaching.questions.hands_on import Estimate, PickCells, PlaceDot, Sort
from ...teaching.questions.question import Choose, Question, Verdict
from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.questions.type_number import TypeNumber
from ...teaching.scenarios.story import CELLS
from ...teaching.text import display
from ...teaching.text.words import say
from ...widgets.hands_on import DOT_STOPS

GIVEN, TYPED, TOTAL = "⟦given⟧", "⟦typed⟧", "⟦total⟧"
LARGEST_COUNT = 1e12
# A template reads a wrong cell as a number, so its blank is a number that no question has.
WRONG_CELLS = {cell: 987_654_321_001 + place for place, cell in enumerate(CELLS)}


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    answer: str = TYPED  # as the finished card is given it


@dataclass
class Table:
    """`lookup` leads from an answer to its place among the `outcomes`."""

    typed: str = TYPED  # what the fields hold while the card is open
    outcomes: list[Outcome] = field(default_factory=list)
    lookup: dict[str, Any] = field(default_factory=dict)

    def place(self, outcome: Outcome) -> int:
        if outcome not in self.outcomes:
            self.outcomes.append(outcome)
        return self.outcomes.index(outcome)


def with_blank_cells(text: str) -> str:
    for cell, number in WRONG_CELLS.items():
        text = text.replace(display.count(number), f"⟦{cell}⟧")
    return text


def _offered(question: Question) -> list[str]:
    """Every answer that the question's controls can send."""
    match question:
        case Estimate():
            return [question.answer_at(stop) for stop in question.stops]
        case PlaceDot():
            return [";".join(place) for place in product(DOT_STOPS, repeat=2)]
        case PickCells():
            picks = (pick for n in range(len(CELLS) + 1) for pick in combinations(CELLS, n))
            return [";".join(pick) for pick in picks]
        case Sort():
            bins = [str(n) for n in range(1, len(question.bins) + 1)]
            return [";".join(each) for each in product(bins, repeat=len(question.items))]
        case SetThreshold():
            return [display.plain(threshold) for threshold in question.slips]
    return []


def _listed(question: Question) -> Table:
    table, answers = Table(), dict[str, object]()
    for answer in _offered(question):
        try:
            verdict = question.mark(answer)
        except ValueError as error:
            answers[answer] = {"problem": str(error)}
            continue
        # A card shows a sorting row by row, and the key only once. A picture shows a threshold.
        is_own = verdict.given == question.key or isinstance(question, Sort | SetThreshold)
        outcome = Outcome(verdict, answer) if is_own else Outcome(replace(verdict, given=GIVEN))
        answers[answer] = {"outcome": table.place(outcome), "given": verdict.given}
    table.lookup = {"kind": "listed", "answers": answers}
    return table


def _edges(low: float, high: float, fate: Callable[[float], int]) -> Iterator[float]:
    """Each float in (low, high] that fares otherwise than the float before it."""
    waiting = [(low, high)]
    while waiting:
        low, high = waiting.pop()
        if fate(low) != fate(high):
            middle = (low + high) / 2
            if low < middle < high:
                waiting += [(middle, high), (low, middle)]
            else:
                yield high


def _intervals(question: TypeNumber) -> Table:
    """The edges are found by asking the question, so that its rule is written only once."""
    table, known = Table(), dict[float, int]()

    def fate(value: float) -> int:
        if value not in known:
            known[value] = table.place(Outcome(replace(question.judge(value), given=GIVEN)))
        return known[value]

    top = LARGEST_COUNT if question.is_count else 1.0
    centres = [question.value, *(value for value, _ in question.routes)]
    marks = sorted({0.0, top, *(value for value in centres if 0 <= value <= top)})
    # Two routes may have one slip, and the numbers between them another.
    marks = sorted({*marks, *((a + b) / 2 for a, b in pairwise(marks))})
    starts = [0.0, *(edge for a, b in pairwise(marks) for edge in _edges(a, b, fate))]
    undefined = question.judge(math.nan)  # as a word, it may be shown with its definition
    table.lookup = {
        "kind": question.unit,
        "intervals": [(start, fate(start)) for start in starts],
        "undefined": {"outcome": table.place(Outcome(undefined)), "given": undefined.given},
        "problems": {
            why: say(f"typed.{why}") for why in ("empty", question.unit, "proportion_range")
        },
    }
    return table


def _cell_by_cell(question: FillMatrix) -> Table:
    table = Table(typed=";".join(f"⟦typed {cell}⟧" for cell in CELLS))
    right = {cell: getattr(question.matrix, cell) for cell in CELLS}

    def place(counts: dict[str, int]) -> int:
        verdict = question.judge(Matrix(**counts))
        if verdict.slip and (total := sum(counts.values())) > LARGEST_COUNT / 2:
            why = verdict.slip.why.replace(display.count(total), TOTAL)
            verdict = replace(verdict, slip=replace(verdict.slip, why=why))
        shown = (right[c] if counts[c] == right[c] else WRONG_CELLS[c] for c in CELLS)
        verdict = verdict if verdict.right else replace(verdict, given=GIVEN)
        return table.place(Outcome(verdict, ";".join(map(str, shown))))

    foreseen = {
        ";".join(str(getattr(matrix, cell)) for cell in CELLS): place(
            {cell: getattr(matrix, cell) for cell in CELLS}
        )
        for matrix in (question.matrix, *question.routes())
    }
    other_total, same_total = {}, {}
    for wrong in (cells for n in range(1, len(CELLS) + 1) for cells in combinations(CELLS, n)):
        other_total[";".join(wrong)] = place(right | {cell: WRONG_CELLS[cell] for cell in wrong})
        # The largest of the wrong cells gives some cases to each of the others.
        *others, giver = sorted(wrong, key=right.__getitem__)
        for gift in (1, 2) if others else ():
            moved = right | {cell: right[cell] + gift for cell in others}
            moved[giver] -= gift * len(others)
            if moved[giver] >= 0 and Matrix(**moved) not in question.routes():
                same_total[";".join(wrong)] = place(moved)
    table.lookup = {
        "kind": "matrix",
        "right": right,
        "foreseen": foreseen,
        "otherTotal": other_total,
        "sameTotal": same_total,
        "given": with_blank_cells(question.show(Matrix(**WRONG_CELLS))),
        "problem": say("typed.cells"),
    }
    return table


def verdict_table(question: Question) -> Table | None:
    """None if each answer is a button, whose page `states.py` lists, or if only Python can mark."""
    match question:
        case Choose() | PickCells(takes_many=False):
            return None
        case FillMatrix():
            return _cell_by_cell(question)
        case TypeNumber(kind="number", unit="count" | "proportion"):
            return _intervals(question)
    return _listed(question) if _offered(question) else None
