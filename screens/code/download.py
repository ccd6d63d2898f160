"""The same exercises as a notebook that checks itself, and each scenario's cases as CSV."""

import inspect
import json
from collections.abc import Iterator
from typing import Any

from ...teaching.scenarios.scenario import Scenario
from ...teaching.text import display
from . import checker
from .tasks import say, tasks


def _cells() -> Iterator[tuple[str, str]]:
    specs = json.dumps({id: task.spec for id, task in tasks().items()})
    yield "markdown", say("notebook.opening")
    yield "setup", f"{inspect.getsource(checker)}\n\nimport json\n\nSPECS = json.loads({specs!r})"
    for number, task in enumerate(tasks().values(), 1):
        yield "markdown", f"## {number}. {task.title}\n\n{task.text}"
        yield "exercise", task.starter.strip()
        yield "check", f'print(check({task.id}, SPECS["{task.id}"])[1])'
        yield "markdown", f"{say('library')}\n\n```python\n{task.library}```"


def notebook() -> str:
    cells: list[dict[str, Any]] = []
    for number, (kind, source) in enumerate(_cells()):
        cell = {"id": f"{kind}-{number}", "cell_type": "markdown", "metadata": {}, "source": source}
        folded = {"jupyter": {"source_hidden": True}} if kind == "setup" else {}
        unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
        run = {"cell_type": "code", "metadata": folded, **unrun}
        cells.append(cell if kind == "markdown" else cell | run)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return json.dumps(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells},
        indent=1,
    )


def cases_csv(scenario: Scenario) -> str:
    """`truth` is 1 for the positive class. Scores run from 0 to 100, as in the lab."""
    cases = scenario.cases()
    rows = zip(
        cases.actual.astype(int).tolist(), map(display.plain, cases.scores.tolist()), strict=True
    )
    return "truth,score\n" + "".join(f"{truth},{score}\n" for truth, score in rows)
