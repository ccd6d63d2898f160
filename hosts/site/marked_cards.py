"""A question's card as each outcome leaves it, rendered by the same screen as any other answer."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...teaching.query import Query
from ...teaching.questions.question import Question, Slip, Verdict
from ...widgets.card import Attempts, Supposed, say
from ...widgets.page import Page, Part
from .verdicts import GIVEN, Outcome, verdict_table, with_blank_cells

PROBLEM = "⟦problem⟧"
_ANOTHER_MISS = Verdict("", False, Slip("another reason"))


def marking(
    question: Question, query: Query, screen: Callable[[Query], Page]
) -> dict[str, Any] | None:
    """The table for `verdicts.js`. Of each page it has the parts that an answer changes."""
    if not (table := verdict_table(question)):
        return None
    unanswered = {
        False: screen(query),
        True: screen(replace(query, values={**query.values, "reveal": ["1"]})),
    }

    def changes(
        verdicts: list[Verdict], answer: str, is_over: bool, problem: str = ""
    ) -> list[Part]:
        tried = Attempts([answer] * len(verdicts), verdicts, problem and answer, problem, is_over)
        parts = screen(Supposed(query.values, tried=tried)).parts
        changed = [part for part in parts if part not in unanswered[is_over].parts]
        return [replace(part, html=with_blank_cells(str(part.html))) for part in changed]

    # One reason can follow itself if it is given for more than one answer.
    uses = Counter(each.verdict.slip for each in table.outcomes)

    def cards(outcome: Outcome) -> dict[str, list[Part]]:
        verdict, answer = outcome.verdict, outcome.answer
        found = {"onlyTry": changes([verdict], answer, is_over=True)}
        # Only a right answer is told on which try it came.
        second = verdict.right and changes([_ANOTHER_MISS, verdict], answer, is_over=True)
        found["secondTry"] = second or found["onlyTry"]
        if uses[verdict.slip] > 1 or verdict.given == GIVEN:
            same = replace(_ANOTHER_MISS, slip=verdict.slip)
            found["sameReason"] = changes([same, verdict], answer, is_over=True)
        if not verdict.right:
            found["open"] = changes([verdict], table.typed, is_over=False)
            found["problem"] = changes([verdict], table.typed, is_over=False, problem=PROBLEM)
        return found

    return {
        "lookup": table.lookup,
        "again": say("again"),
        "problem": changes([], table.typed, is_over=False, problem=PROBLEM),
        "outcomes": [
            {
                "right": each.verdict.right,
                "why": each.verdict.slip and each.verdict.slip.why,
                "misconception": each.verdict.slip and each.verdict.slip.misconception,
                "cards": cards(each),
            }
            for each in table.outcomes
        ],
    }
