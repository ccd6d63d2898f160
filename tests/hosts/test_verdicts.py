"""The static site looks a verdict up in a table, and must show just what Python would."""

import json
import random
import re
from urllib.parse import urlencode

import pytest

from threshold_lab.hosts.site.ready_made import ready_seeds, ready_states
from threshold_lab.hosts.site.screens import screen
from threshold_lab.hosts.site.states import HtmlFile, packed, seeded, tables
from threshold_lab.hosts.site.verdicts import verdict_table
from threshold_lab.screens.practice import turn_in
from threshold_lab.teaching.query import Query
from threshold_lab.teaching.questions.typed_numbers import Unreadable, read_count, read_proportion
from threshold_lab.teaching.scenarios.story import CELLS

from ..node import in_node
from ..visit import COURSE

LOOK_UP = """
import { listedPage } from "./hosts/site/html_files.js";
const pages = cases.map(([states, queries]) => queries.map((query) => {
  const { page, read } = listedPage(states, new URLSearchParams(query));
  return read.includes("answer") ? page.parts : null;
}));
console.log(JSON.stringify(pages));
"""
READ = """
import { readCount, readProportion } from "./hosts/site/typed.js";
const shown = (got) => (typeof got === "string" ? "no" : Number.isNaN(got) ? "nan" : got);
const read = (t) => [readProportion(t), readCount(t)].map(shown);
console.log(JSON.stringify(texts.map(read)));
"""
PIECES = [
    *"0011257..,,%/+()= ÷≈~-x",
    "00",
    "000",
    "of",
    " out of ",
    "About ",
    "percent",
    "N/A",
    *"٣\u06f7९\uff18\U0001d7e1²\u200f\ufeff\x1f\u00a0",
]
NO_ANSWERS = ["", " ", "many", "120%", '"><b>⟦given⟧$&', "undefined", "0/0", "1,000"]
UNUSUAL = ["٧٦%", "\u200f\uff18\uff11/\uff11\uff10\uff16", "(0.1+0.2+0.3)", "7" + " " * 200 + "x"]


def typed_number(question, dice):
    """Near the answer or a route, and often exactly on the edge of what passes for it."""
    near = dice.choice([question.value, *(value for value, _ in question.routes)])
    if near != near or dice.random() < 0.2:
        return dice.choice(NO_ANSWERS + UNUSUAL)
    if question.is_count:
        return f"{max(0, round(near) + dice.choice([0, 0, 1, -1, 1000])):,}"
    gap = dice.choice([0, 0.005, 0.005000001, 0.0050000011, 0.02, dice.random()])
    value = abs(near + dice.choice([gap, -gap]))
    return dice.choice([f"{value:.17f}", f"{100 * value:.1f} %", f"{1000 * value:.0f}/1,000"])


def typed_matrix(question, dice):
    matrix = dice.choice([question.matrix, question.matrix, *question.routes()])
    counts = [getattr(matrix, cell) for cell in CELLS]
    change = dice.choice([0, 2, 1000])
    counts[dice.randrange(4)] += change
    counts[dice.randrange(4)] -= dice.choice([0, change])
    return ";".join(map(str, counts)) if dice.random() < 0.9 else dice.choice(NO_ANSWERS)


def queries_for(question, state, how_many):
    dice, lookup = random.Random(question.prompt), verdict_table(question).lookup

    def answer():
        if "answers" in lookup:
            return dice.choice(list(lookup["answers"]))
        return (typed_matrix if question.kind == "matrix" else typed_number)(question, dice)

    for _ in range(how_many):
        pool = [answer() for _ in range(3)]
        given = {"answer": dice.choices(pool, k=dice.randint(1, 3))}
        yield state | given | ({"reveal": ["1"]} if dice.random() < 0.15 else {})


def comparable(parts, question):
    """The card's script puts dials and ticks where the answer has them."""
    text = json.dumps(parts)
    if question.is_typed:
        return json.loads(text)
    return json.loads(re.sub(r' checked|(?:(?<=answer\\")|(?<=\d\\")) value=\\"[^"]*"', "", text))


def assert_as_python(cases):
    """Each case is a path, its packed states, its question and some queries."""
    asked = [[json.loads(s), [urlencode(q, doseq=True) for q in qs]] for _, s, _, qs in cases]
    for (path, _, question, queries), pages in zip(
        cases, in_node(LOOK_UP, cases=asked), strict=True
    ):
        for query, parts in zip(queries, pages, strict=True):
            if parts is None:
                assert "reveal" in query, f"{path} {query} is left to Python"
                continue
            wanted = [vars(part) for part in screen(COURSE, path, Query(query)).parts]
            assert comparable(parts, question) == comparable(wanted, question), (path, query)


def step_case(step, how_many):
    html_file = HtmlFile(step.lesson.path, "step", str(step.lesson.steps.index(step) + 1))
    found = {
        key: (
            screen(COURSE, html_file.path, Query(html_file.query | Query.parse(key).values)),
            True,
        )
        for key in ("", "reveal=1")
    }
    queries = list(queries_for(step.question, html_file.query, how_many))
    return html_file.path, packed(found, **tables(COURSE, html_file)), step.question, queries


@pytest.mark.parametrize(
    "path",
    [
        path if path == "confusion-matrix" else pytest.param(path, marks=pytest.mark.walk)
        for path in COURSE.lessons
    ],
)
def test_a_lessons_cards_are_those_that_python_gives(path):
    steps = [s for s in COURSE.lessons[path].steps if s.question and verdict_table(s.question)]
    assert_as_python([step_case(s, 40 if s.question.is_typed else 10) for s in steps])


def test_ready_made_practice_is_marked_as_python_marks_it():
    cases = []
    for topic in ("accuracy", "precision-recall", "f1/f-score"):
        seed = ready_seeds(COURSE)["practice"][topic]
        states = seeded(COURSE, "practice", topic, seed)
        for state in ready_states(COURSE, "practice", topic, seed):
            if verdict_table(question := turn_in(COURSE, Query(state)).question):
                cases.append(("practice", states, question, list(queries_for(question, state, 15))))
    assert cases
    assert_as_python(cases)


def test_no_two_ready_made_seeds_are_the_same():
    for seeds in ready_seeds(COURSE).values():
        assert len(set(seeds.values())) == len(seeds)


def test_the_browser_reads_a_typed_number_as_python_does():
    def reading(read, text):
        try:
            value = read(text)
        except Unreadable:
            return "no"
        return value if value == value else "nan"

    dice = random.Random(0)
    texts = ["".join(dice.choices(PIECES, k=dice.randint(1, 6))) for _ in range(20_000)]
    texts += ["81/(81+25)", "(81+870)/(81+25+24+870)", "1,000/2,000", "0,5/2", "76,400", "100.0"]
    texts += UNUSUAL
    read = dict(zip(texts, in_node(READ, texts=texts), strict=True))
    assert read["٧٦%"] == [0.76, "no"]
    assert len([got for got in read.values() if got[0] != "no"]) > 500
    assert read == {t: [reading(read_proportion, t), reading(read_count, t)] for t in read}
