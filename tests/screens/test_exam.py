"""The exam: seeded, silent until the end, and then a map of skills."""

import re
from itertools import chain
from urllib.parse import urlencode

import pytest

from threshold_lab.screens.exam.paper import Answered, cases, paper
from threshold_lab.teaching.authoring.exercises import exercise
from threshold_lab.teaching.practice import MIXED_TOPICS

from ..browser.answering import right_answer
from ..lessons.test_exercises import assert_marks_fairly
from ..visit import COURSE, LEAKED, visit

TASKS = paper(COURSE, 7, ())
RIGHT = {f"a{n}": right_answer(task.question) for n, task in enumerate(TASKS, 1)}
ELECTIVES = tuple(each.path for each in COURSE.electives)


def exam(**query):
    return visit(f"exam?seed=7&{urlencode(query)}")


@pytest.mark.parametrize("electives", [(), ELECTIVES[:1], ELECTIVES[:2], ELECTIVES])
def test_it_asks_about_every_lesson_and_chosen_elective_and_has_three_cases(electives):
    tasks = paper(COURSE, 11, electives)
    assert len(tasks) == 13 + max(2, len(electives))
    assert {task.skill.topic for task in tasks} == {*MIXED_TOPICS, *electives}
    assert sum(task.is_case for task in tasks) == 3
    assert len({task.skill.id for task in tasks}) == len(tasks)


def test_another_seed_gives_other_questions():
    def facts(seed):
        return {task.question.given for task in paper(COURSE, seed, ())}

    assert len(facts(7) & facts(8)) < 3


@pytest.mark.parametrize("case", cases(COURSE), ids=lambda case: case.id)
def test_a_case_is_well_posed(case):
    assert not COURSE.step_for(case).skill
    for seed in range(15):
        question = exercise(case, COURSE.scenarios["guard-you"], str(seed))
        assert_marks_fairly(question)
        assert not LEAKED.findall(f"{question.given} {question.solution}")


@pytest.mark.parametrize("number", range(1, 17))
def test_before_the_end_right_and_wrong_answers_look_alike(number):
    wrong = {n: "1;1;1;1" if ";" in a else "2" if a == "1" else "1" for n, a in RIGHT.items()}
    texts = [exam(n=number, **answers).text() for answers in (RIGHT, wrong)]
    assert texts[0] == texts[1]
    assert not any(task.question.solution in texts[0] for task in TASKS)
    assert "Hint" not in texts[0]


def test_what_is_no_answer_brings_its_question_back():
    number = next(n for n, task in enumerate(TASKS, 1) if task.question.kind == "number")
    page = exam(n=number + 1, saved=number, **{f"a{number}": "<b>dunno"})
    assert page.text("heading").startswith(f"Question {number} of")
    assert "could not be read as" in page.text("card")
    assert "<b>dunno" not in page.parts["card"].html


def test_what_is_no_answer_does_not_bar_the_other_questions():
    number = next(n for n, task in enumerate(TASKS, 1) if task.question.kind == "number")
    page = exam(n=16, **{f"a{number}": "dunno"})
    assert "answered 0 of 15" in page.text()


def test_an_answered_question_can_be_left_as_it_is():
    number = next(n for n, task in enumerate(TASKS, 1) if task.question.kind == "choose")
    assert f'value="{number + 1}">Keep my answer' in exam(n=number, **RIGHT).parts["card"].html
    assert "Keep my answer" not in exam(n=number).text()


def test_each_miss_links_to_its_step_and_the_other_lessons_can_be_skipped():
    missed = [n for n, task in enumerate(TASKS, 1) if task.skill.topic == "curves"]
    page = exam(done=1, **{name: a for name, a in RIGHT.items() if int(name[1:]) not in missed})
    assert page.text("result").startswith(f"{15 - len(missed)} of 15 right")
    skippable = re.search(r"You may be able to skip: (.*?)\. The", page.text())[1].split("; ")
    assert skippable == [COURSE.lessons[path].title for path in MIXED_TOPICS if path != "curves"]
    links = re.findall(
        r'data-right="false">.*?href="(.*?)"', page.parts["result"].html.split("marked")[0], re.S
    )
    assert links == [COURSE.step_for(TASKS[n - 1].skill).link for n in missed]
    assert "certifies nothing" in page.text()


def test_an_empty_paper_scores_nothing_and_shows_every_solution():
    text = exam(done=1).text("result")
    assert text.startswith("0 of 15 right")
    for each in chain(*((t.question.solution, t.question.key) for t in TASKS)):
        assert " ".join(each.split()) in text


def test_only_a_question_that_was_answered_says_anything_about_its_skill():
    assert list(exam(done=1, a1=RIGHT["a1"]).parts["result"].data["skills"]) == [TASKS[0].skill.id]


def test_a_question_of_several_parts_leads_to_the_step_for_the_part_that_was_missed():
    tasks = paper(COURSE, 7, (), 2)
    number, task = next((n, t) for n, t in enumerate(tasks, 1) if t.skill.id == "from-a-table")
    fields = right_answer(task.question).split(";")
    for place, part in enumerate(task.question.parts):
        answer = ";".join([*fields[:place], "", *fields[place + 1 :]])
        assert Answered.of(task, answer).step(COURSE) == COURSE.step(part.taught_in)
    # The last part is taught in another lesson, which the link has to name.
    result = exam(edition=2, done=1, **{f"a{number}": answer})
    assert f"{COURSE.step(part.taught_in).lesson.label}, step " in result.text()
