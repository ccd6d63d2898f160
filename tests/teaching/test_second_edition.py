"""A seed of the second edition gives the same exercises, in whatever words."""

import re
from pathlib import Path
from zlib import crc32

import pytest

from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.screens.exam.paper import paper
from threshold_lab.teaching.practice import mixed_topics, turn
from threshold_lab.teaching.text.words import read_toml
from threshold_lab.widgets.exhibit import exhibits

from ..browser.answering import right_answer
from ..released.facts import facts as single_facts
from ..visit import COURSE, words

EDITION = 2
TOPICS = ("confusion-matrix", "precision-recall", "f-score", "training")
ELECTIVES = ("top-of-the-list", "judging-a-judge")


def facts(asked):
    """With parts: the answers, and a checksum of the numbers that are shown, in their order."""
    question = asked.question
    if question.kind != "parts":
        return single_facts(asked)
    # A chart's table only repeats the chart.
    drawn = re.sub("<details.*?</details>", "", exhibits(question.exhibits), flags=re.S)
    shown = [*(part.prompt for part in question.parts), drawn]
    numbers = sorted(set(re.findall(r"\d+", question.given)))
    numbers += re.findall(r"\d+|\([a-d]\)", words(" ".join(shown)))
    return f"{asked.skill.id} | {crc32(' '.join(numbers).encode()):08x} | {right_answer(question)}"


def practice(seed, topics, length):
    return [turn(COURSE, seed, n, topics, edition=EDITION) for n in range(1, length + 1)]


def homework(letter):
    return Homework(COURSE, TOPICS, 12, 2, 5, edition=EDITION).worksheets[letter]


DRAWS = {
    "mixed": lambda: practice(7, mixed_topics(COURSE, EDITION), 50),
    "precision-recall": lambda: practice(8, ["precision-recall"], 12),
    "which-mistake": lambda: practice(9, ["which-mistake"], 12),
    "curves": lambda: practice(10, ["curves"], 18),
    "training": lambda: practice(11, ["training"], 14),
    "electives": lambda: practice(12, ELECTIVES, 20),
    "homework-A": lambda: homework("A"),
    "homework-B": lambda: homework("B"),
    "exam": lambda: paper(COURSE, 7, (), EDITION),
    "exam-with-electives": lambda: paper(COURSE, 8, ELECTIVES, EDITION),
}


def pinned():
    return read_toml(Path(__file__).with_name("second_edition.toml"))


@pytest.mark.parametrize("name", DRAWS)
def test_a_seed_gives_its_exercises(name):
    assert list(map(facts, DRAWS[name]())) == pinned()[name]


def test_every_exercise_type_of_the_edition_is_pinned():
    listed = {line.split(" | ")[0] for lines in pinned().values() for line in lines}
    assert listed >= {skill.id for skill in COURSE.skills.values() if skill.edition == EDITION}
