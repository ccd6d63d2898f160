"""Every exercise and every lesson's question is well posed, and together they diagnose it all."""

import re

import pytest

from lessons.course import all_steps, course, lesson, practice_topics
from lessons.exercises import SKILLS, exercise
from lessons.misconceptions import misconceptions
from lessons.practice import MIXED_TOPICS
from lessons.scenarios import SCENARIOS, STORIES

from .visit import LEAKED

ASKED = {step.name: step.question for step in all_steps() if step.question}


def entered(question, shown):
    """What a learner sends to give the answer that reads as `shown`."""
    match question.kind:
        case "choose":
            return str([option.text for option in question.options].index(shown) + 1)
        case "matrix":
            return ";".join(cell.split()[1] for cell in shown.split(", "))
        case "threshold":
            return shown.split()[-1]
    return shown


def assert_marks_fairly(question):
    assert question.mark(entered(question, question.key)).right
    assert question.traps()
    for trap in question.traps():
        verdict = question.mark(entered(question, trap.given))
        assert (verdict.right, verdict.slip) == (False, trap.slip)
        assert trap.slip.why
        assert trap.slip.misconception in {None, *misconceptions()}
    if question.kind == "choose":
        assert len(question.traps()) == len(question.options) - 1


@pytest.mark.parametrize("skill", SKILLS)
def test_a_skill_is_well_posed_in_every_story(skill):
    for story, seed in [(story, f"{story}/{n}") for story in STORIES for n in range(5)]:
        question = exercise(skill, story, seed)
        assert_marks_fairly(question)
        if question.kind == "number" and not question.is_count:
            for value, slip in [(question.value, None), *question.routes]:
                to_the_percent = question.mark(f"{value:.0%}".replace("nan%", "undefined"))
                assert (to_the_percent.right, to_the_percent.slip) == (not slip, slip)
        texts = [question.given, question.prompt, question.hint, question.solution, question.key]
        assert all(texts)
        texts += [f"{trap.given} {trap.slip.why}" for trap in question.traps()]
        assert [t for t in texts if LEAKED.search(t) or re.search(r"np\.|\.\d{5}", t)] == []


@pytest.mark.parametrize("question", ASKED.values(), ids=ASKED)
def test_a_lessons_question_marks_fairly(question):
    assert_marks_fairly(question)


def test_exercises_cover_every_lesson_kind_and_misconception():
    questions = [exercise(skill, "guard-you", str(n)) for skill in SKILLS for n in range(3)]
    found = {trap.slip.misconception for question in questions for trap in question.traps()}
    assert found - {None} == misconceptions().keys()
    assert {question.kind for question in questions} == {"choose", "number", "matrix", "threshold"}
    assert {skill.topic for skill in SKILLS.values()} >= set(MIXED_TOPICS)


def test_raising_the_threshold_can_move_precision_either_way():
    keys = {exercise("raise-the-threshold", "guard-you", str(n)).key for n in range(40)}
    assert keys == {"It rises", "It falls"}


def test_the_model_with_enough_cases_is_not_always_the_same_one():
    keys = {exercise("few-cases", "guard-you", str(n)).key for n in range(20)}
    assert keys == {"Model A only", "Model B only"}


def test_a_misconception_links_to_a_step_that_teaches():
    teaching = {step for this in course() for step in this.steps[:-1] if not step.skill}
    assert {each.step for each in misconceptions().values()} <= teaching


@pytest.mark.parametrize("path", practice_topics())
def test_a_lesson_ends_with_checks_and_one_is_in_a_new_story(path):
    this = lesson(path)
    assert len(this.checks) in (3, 4)
    assert list(this.steps[-1 - len(this.checks) : -1]) == this.checks
    assert {SKILLS[check.skill].topic for check in this.checks} == {this.path}
    taught = " ".join(f"{step.text} {step.after}" for step in this.steps)
    asked = " ".join(check.question.given for check in this.checks)
    stories = [(s.story.case.many, s.story.positive.many) for s in SCENARIOS.values()]
    new = [words for words in stories if not any(word in taught for word in words)]
    assert any(word in asked for words in new for word in words)
