"""A released seed gives the same exercises."""

from pathlib import Path

import pytest

from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.screens.exam.paper import paper
from threshold_lab.teaching.practice import MIXED_TOPICS, turn
from threshold_lab.teaching.random_numbers.dice import Dice
from threshold_lab.teaching.text.words import read_toml

from ..visit import COURSE, visit
from .facts import facts

SEEDS = read_toml(Path(__file__).with_name("seeds.toml"))


@pytest.mark.parametrize("released", SEEDS["practice"], ids=lambda released: released["seed"])
def test_a_practice_seed(released):
    choices = released.get("topics", MIXED_TOPICS), released.get("story")
    for number, exercise in enumerate(released["exercises"], 1):
        assert facts(turn(COURSE, released["seed"], number, *choices)) == exercise


@pytest.mark.parametrize("released", SEEDS["homework"], ids=lambda released: released["seed"])
def test_a_homework_seed(released):
    sheets = released["sheets"]
    made = Homework(COURSE, released["topics"], len(sheets["A"]), len(sheets), released["seed"])
    assert {letter: list(map(facts, turns)) for letter, turns in made.worksheets.items()} == sheets


@pytest.mark.parametrize("released", SEEDS["exam"], ids=lambda released: released["seed"])
def test_an_exam_seed(released):
    tasks = paper(COURSE, released["seed"], tuple(released["electives"]))
    assert list(map(facts, tasks)) == released["exercises"]


@pytest.mark.parametrize("number", range(1, 6))
def test_the_page_shows_the_seeds_exercise(number):
    this, page = turn(COURSE, 7, number), visit(f"practice?seed=7&n={number}&reveal=1")
    assert page.parts["card"].data["skill"] == this.skill.id
    assert f"{this.question.prompt} Answer {this.question.key} " in page.text("card")


def test_the_dice_stream_is_pinned():
    dice = Dice(7)
    assert [dice.between(1, 100) for _ in range(5)] == [63, 85, 56, 84, 36]
    assert (dice.pick("abcdef"), dice.shuffled(range(5))) == ("c", [1, 4, 3, 0, 2])
    assert dice.proportion() == 0.4208401500902266
