"""Every exercise and every lesson's question is well posed, and together they diagnose it all."""

import re
from dataclasses import astuple, is_dataclass, replace

import pytest

from threshold_lab.teaching.authoring.exercises import exercise
from threshold_lab.teaching.practice import MIXED_TOPICS
from threshold_lab.teaching.scenarios.story import Story

from ..browser.answering import right_answer
from ..visit import COURSE, LEAKED, visit

ASKED = {step.name: step.question for step in COURSE.steps if step.question}


def drawn(skill, seed):
    return exercise(COURSE.skills[skill], COURSE.scenarios["guard-you"], str(seed))


def entered(question, shown):
    """What a learner sends to give the answer that reads as `shown`."""
    match question.kind:
        case "choose":
            return str([option.text for option in question.options].index(shown) + 1)
        case "matrix":
            return ";".join(cell.split()[1] for cell in shown.split(", "))
        case "threshold":
            return shown.split()[-1]
        case "estimate" if question.is_decimal:
            return question.answer_at(float(shown))
        case "estimate" if question.unit_name:
            return f"{shown.split()[0]}%"
    return shown


def assert_marks_fairly(question):
    assert question.traps()
    if question.kind == "parts":
        assert question.mark(right_answer(question)).right
    for each in getattr(question, "parts", [question]):
        assert_marks_one_answer_fairly(each)


def assert_marks_one_answer_fairly(question):
    assert question.mark(entered(question, question.key)).right
    for trap in question.traps():
        verdict = question.mark(entered(question, trap.given))
        assert (verdict.right, verdict.slip) == (False, trap.slip)
        assert trap.slip.why
        assert trap.slip.misconception in {None, *COURSE.misconceptions}
    if question.kind == "choose":
        assert len(question.traps()) == len(question.options) - 1


@pytest.mark.parametrize("skill", COURSE.skills)
def test_a_skill_is_well_posed_in_every_story(skill):
    for story, seed in [(story, f"{story}/{n}") for story in COURSE.stories for n in range(5)]:
        question = exercise(COURSE.skills[skill], COURSE.scenarios[story], seed)
        assert_marks_fairly(question)
        if question.kind == "number" and not question.is_count:
            for value, slip in [(question.value, None), *question.routes]:
                to_the_percent = question.mark(f"{value:.0%}".replace("nan%", "undefined"))
                assert (to_the_percent.right, to_the_percent.slip) == (not slip, slip)
        texts = [question.given, question.prompt, question.hint, question.solution, question.key]
        assert all(texts)
        texts += [f"{trap.given} {trap.slip.why}" for trap in question.traps()]
        assert [t for t in texts if LEAKED.search(t) or re.search(r"np\.|\.\d{5}", t)] == []


@pytest.mark.parametrize("skill", COURSE.skills)
def test_a_solution_and_its_picture_show_no_unfilled_template(skill):
    assert not LEAKED.search(visit(f"practice?seed=7&skill={skill}&reveal=1").text())


@pytest.mark.parametrize("question", ASKED.values(), ids=ASKED)
def test_a_lessons_question_marks_fairly(question):
    assert question.mark(right_answer(question)).right
    assert question.traps()
    assert {trap.slip.misconception for trap in question.traps()} <= {None, *COURSE.misconceptions}
    if question.kind not in ("dot", "cells", "sort"):
        assert_marks_fairly(question)


def test_exercises_cover_every_lesson_kind_and_misconception():
    questions = [drawn(skill, n) for skill in COURSE.skills for n in range(3)]
    found = {trap.slip.misconception for question in questions for trap in question.traps()}
    assert found - {None} == COURSE.misconceptions.keys()
    assert {question.kind for question in questions} == {
        "choose",
        "number",
        "matrix",
        "threshold",
        "parts",
    }
    assert {skill.topic for skill in COURSE.skills.values()} >= set(MIXED_TOPICS)


def test_raising_the_threshold_can_move_precision_either_way():
    keys = {drawn("raise-the-threshold", n).key for n in range(40)}
    assert keys == {"It rises", "It falls"}


def test_the_model_with_enough_cases_is_not_always_the_same_one():
    keys = {drawn("few-cases", n).key for n in range(20)}
    assert keys == {"Model A only", "Model B only"}


def test_a_misconception_links_to_a_step_that_teaches():
    teaching = {
        step for this in COURSE.lessons.values() for step in this.steps[:-1] if not step.skill
    }
    assert {each.step for each in COURSE.misconceptions.values()} <= teaching


@pytest.mark.parametrize("path", COURSE.topics)
def test_a_lesson_ends_with_checks_and_one_is_in_a_new_story(path):
    this = COURSE.lessons[path]
    assert len(this.checks) in (3, 4)
    assert list(this.steps[-1 - len(this.checks) : -1]) == this.checks
    assert {check.skill.topic for check in this.checks} == {this.path}
    if this.audience:
        return  # an elective's checks stay in its own field
    taught = " ".join(f"{step.text} {step.after}" for step in this.steps)
    asked = " ".join(check.question.given for check in this.checks)
    stories = [(s.story.case.many, s.story.positive.many) for s in COURSE.scenarios.values()]
    new = [words for words in stories if not any(word in taught for word in words)]
    assert any(word in asked for words in new for word in words)


@pytest.mark.parametrize("skill", COURSE.skills.values(), ids=COURSE.skills)
def test_a_storys_words_stay_plain_text(skill):
    """The same exercise comes out with a quotation mark, a backslash and a template in each."""
    odd = ' "q" \\n {{ 1+1 }} {x}'

    def texts(ending):
        words = {
            name: [each + ending for each in astuple(word)] if is_dataclass(word) else word + ending
            for name, word in vars(usual.story).items()
            if name != "is_swapped"
        }
        question = exercise(skill, replace(usual, story=Story.of(words)), "7")
        assert_marks_fairly(question)
        traps = [f"{trap.given} {trap.slip.why}" for trap in question.traps()]
        return [question.given, question.prompt, question.hint, question.solution, *traps]

    usual = COURSE.scenarios["guard-you"]
    assert texts(odd) == [text.replace(" §", odd) for text in texts(" §")]


@pytest.mark.parametrize("skill", COURSE.skills.values(), ids=COURSE.skills)
def test_a_skill_names_the_step_that_teaches_it(skill):
    assert COURSE.step_for(skill) in COURSE.step_for(skill).lesson.steps[:-1]
    assert not COURSE.step_for(skill).skill
