"""A scenario from its nouns, its counts or rates, and its costs."""

from ...metrics import Matrix
from ..scenarios.scenario import Scenario
from ..scenarios.story import CELLS, Noun, Story
from ..text import display
from .table import Table, say

LONGEST_WORD = 30
MOST_CASES = 100_000
NOUNS = ("case", "positive", "negative")
WORDS = ("flagged", "passed", "judge", "score")
RATES = ("total", "prevalence", "sensitivity", "specificity")
THINGS = ("mark", "visitor", "page", "bag", "letter")


def _noun(table: Table, key: str) -> Noun:
    forms = [listed.text(name, LONGEST_WORD) for listed, name in table.items(key, most=2)]
    if len(forms) == 1:
        table.fault(key, "noun")
    return Noun(*[*forms, key, key][:2])


def _whole(proportion: float, cases: float) -> int:
    return int(display.rounded(proportion * cases / 100, 0))


def _matrix(table: Table) -> Matrix:
    """Rates are percentages, and are rounded to whole cases."""
    if not any(key in table.values for key in (*RATES, *CELLS)):
        table.fault("", "no_figures")
        return Matrix(tp=0, fn=0, tn=0, fp=0)
    if not any(key in table.values for key in RATES):
        return Matrix(**{c: int(table.number(c, 0, MOST_CASES, whole=True)) for c in CELLS})
    for cell in (cell for cell in CELLS if cell in table.values):
        table.fault(cell, "both")
    total = int(table.number("total", 2, MOST_CASES, 1000, whole=True))
    prevalence, sensitivity, specificity = (table.number(key, 0, 100) for key in RATES[1:])
    for key, rate in (("sensitivity", sensitivity), ("specificity", specificity)):
        if 0 < rate <= 1:
            table.fault(key, "proportion", percent=display.plain(round(100 * rate, 9)))
    positives = _whole(prevalence, total)
    tp, tn = _whole(sensitivity, positives), _whole(specificity, total - positives)
    return Matrix(tp=tp, fn=positives - tp, tn=tn, fp=total - positives - tn)


def read_scenario(id: str, table: Table) -> Scenario:
    before = len(table.faults)
    table.only("title", *NOUNS, *WORDS, "drawn_as", *CELLS, *RATES, "fp_cost", "fn_cost")
    title = table.text("title", 60)
    words: dict[str, object] = {key: _noun(table, key) for key in NOUNS}
    words |= {key: text for key in WORDS if (text := table.text(key, LONGEST_WORD, ""))}
    if "flagged" in words and "passed" in words:
        # The neutral "correctly rejected" would contradict a decision such as "granted".
        for cell, decision in zip(CELLS, ("passed", "flagged") * 2, strict=True):
            words[cell] = say(
                "correctly" if cell[0] == "t" else "wrongly", decision=words[decision]
            )
    if (thing := table.text("drawn_as", LONGEST_WORD, THINGS[0])) not in THINGS:
        table.fault("drawn_as", "thing", things=", ".join(THINGS))
    story, matrix = Story.of(words | {"thing": thing}), _matrix(table)
    costs = table.number("fp_cost", 0, 10**6, 1), table.number("fn_cost", 0, 10**6, 1)
    if len(table.faults) == before:
        if not (matrix.positives and matrix.negatives):
            table.fault("", "one_class", missing=story.who("tn" if matrix.positives else "tp").many)
        if matrix.total > MOST_CASES:
            table.fault("", "too_many", most=display.count(MOST_CASES))
        for key, is_same in (
            ("negative", story.positive == story.negative),
            ("passed", story.flagged == story.passed),
        ):
            if is_same:
                table.fault(key, "same")
    return Scenario(
        id=id,
        title=title,
        question=say("question", s=story),
        about=say("about", title=title if title.endswith((".", "?", "!")) else f"{title}."),
        story=story,
        start=50,
        marks={say("as_given"): 50},
        positives=int(matrix.positives),
        negatives=int(matrix.negatives),
        given=matrix,
        costs=costs if {"fp_cost", "fn_cost"} & table.values.keys() else None,
    )
