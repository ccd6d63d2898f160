"""Published seeds never change, and missed skills come back."""

import hashlib
import re

import pytest

from lessons.dice import Dice
from lessons.exercises import SKILLS
from lessons.practice import MIXED_TOPICS, turn

from .visit import visit

ROUND = 31


def test_the_dice_stream_is_pinned():
    dice = Dice(7)
    assert [dice.between(1, 100) for _ in range(5)] == [63, 85, 56, 84, 36]
    assert (dice.pick("abcdef"), dice.shuffled(range(5))) == ("c", [1, 4, 3, 0, 2])
    assert dice.share() == 0.4208401500902266


@pytest.mark.parametrize(
    ("number", "skill", "prompt", "key"),
    [
        (
            1,
            "same-accuracy",
            "What do you know about how many thieves each one misses?",
            "Each misses 0 to 16",
        ),
        (2, "break-even", "What is the cheapest threshold, as a chance?", "25%"),
        (3, "f-beta", "Which has the higher F0.5?", "Model A"),
        (4, "new-recall", "What recall do you expect now?", "60%"),
        (5, "top-k", "What is the top-2 accuracy?", "30%"),
    ],
)
def test_seed_7_opens_with_the_same_exercises(number, skill, prompt, key):
    page = visit(f"practice?seed=7&n={number}&reveal=1")
    assert page.parts["card"]["data"]["skill"] == skill
    assert f"{prompt} Answer {key} " in page.text("card")


def test_seed_7_keeps_the_skills_and_numbers_of_a_whole_round():
    lines = []
    for this in (turn(7, number) for number in range(1, ROUND + 1)):
        text = f"{this.question.given} {this.question.prompt} {this.question.key}"
        lines.append(" ".join([this.skill.id, *sorted(re.findall(r"\d+(?:[.,]\d+)*", text))]))
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16] == "95119f4851de3fa4"


def test_each_round_has_every_skill_once_in_a_new_order():
    first, second = (
        [turn(1, n + start).skill.id for n in range(ROUND)] for start in (1, ROUND + 1)
    )
    assert first != second
    assert sorted(first) == sorted(second)
    assert set(first) == {skill.id for skill in SKILLS.values() if skill.topic in MIXED_TOPICS}


def test_every_third_turn_goes_to_the_skill_missed_longest_ago():
    for number in range(1, 7):
        this = turn(7, number, missed=["gone", "recall", "f1"])
        if number in (3, 6):
            assert (this.skill.id, this.is_review) == ("recall", True)
        else:
            assert (this.skill, this.is_review) == (turn(7, number).skill, False)


def test_a_review_stays_within_the_topic():
    assert turn(7, 3, ["f-score"], missed=["recall", "f1"]).skill.id == "f1"
    assert not turn(7, 3, ["f-score"], missed=["recall"]).is_review


def test_the_url_chooses_topic_story_and_review():
    page = visit("practice?seed=7&n=3&topic=precision-recall&story=airport&missed=f1,recall")
    assert page.text("heading") == "Again: Recall"
    assert "threats" in page.text("text")


def test_bad_parameters_fall_back():
    bad = visit("practice?seed=7&n=-1&topic=zoo&story=zoo&missed=,,")
    assert bad.text() == visit("practice?seed=7").text()
