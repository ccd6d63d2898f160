"""Questions of several parts in practice and in the exam, and where a mistake leads."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest

from threshold_lab.screens.exam.paper import Answered, Task, cases, paper
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.practice import mixed_topics, turn

from ..browser.answering import right_answer
from ..own import LOANS, linked
from ..visit import COURSE, visit, words

TASKS = paper(COURSE, 7, (), NEWEST)
TABLE = next(n for n, task in enumerate(TASKS, 1) if task.skill.id == "from-a-table")
RIGHT = {f"a{n}": right_answer(task.question) for n, task in enumerate(TASKS, 1)}


def links(page, part):
    return [unescape(link) for link in re.findall('href="(.*?)"', page.parts[part].html)]


def exam(**query):
    return visit(f"exam?seed=7&edition={NEWEST}&{urlencode(query)}")


def with_precision_as_recall(question):
    """A right answer, except that the part on precision gives the recall."""
    answers = [part.key for part in question.parts]
    place = next(n for n, part in enumerate(question.parts) if "precision" in part.prompt)
    answers[place] = answers[place + 1]
    return ";".join(answers), question.parts[place]


def test_practice_names_the_wrong_part_and_keeps_the_solution_for_the_second_try():
    question = turn(COURSE, 7, 1, only="from-a-table").question
    wrong, part = with_precision_as_recall(question)

    def practice(*answers):
        return visit(f"practice?seed=7&skill=from-a-table&{urlencode({'answer': answers}, True)}")

    page = practice(wrong)
    assert f"{question.marks - 1} of the {question.marks} parts" in page.text("card")
    assert part.routes[0][1].why in page.text("card")
    assert "<math" not in page.parts["card"].html
    result = page.parts["card"].data["result"]
    assert (result["right"], result["misconception"]) == (False, "precision-recall-swapped")
    page = practice(wrong, right_answer(question))
    assert "correct on the second try" in page.text("card")
    assert page.parts["card"].html.count('class="formula"') == question.marks


@pytest.mark.parametrize("id", ["recall", "accuracy", "balanced-accuracy", "false-positive-rate"])
def test_a_wrong_denominator_leads_to_the_step_that_teaches_that_metric(id):
    skill, question = COURSE.skills[id], turn(COURSE, 7, 1, only=id).question
    trap = next(t for t in question.traps() if t.slip.misconception == "wrong-denominator")
    page = visit(f"practice?seed=7&skill={id}&{urlencode({'answer': trap.given})}")
    assert links(page, "card") == [COURSE.step_for(skill).link]
    assert Answered.of(Task(skill, question), trap.given).step(COURSE) is COURSE.step_for(skill)


def test_a_wrong_denominator_in_one_part_leads_to_that_parts_step():
    skill, question = COURSE.skills["from-a-table"], TASKS[TABLE - 1].question
    error_rate, _, recall, *_ = question.parts
    slip = next(slip for _, slip in recall.routes if slip.misconception == "wrong-denominator")
    assert COURSE.step_for(skill, slip, recall).name == "precision-recall/pick-recall"
    assert COURSE.step_for(skill, slip, error_rate).lesson.path == "accuracy"


@pytest.mark.parametrize("seed", range(3))
def test_a_new_paper_covers_every_lesson_with_tables_curves_and_cases(seed):
    tasks = paper(COURSE, seed, (), NEWEST)
    assert len(tasks) == len({task.skill.id for task in tasks}) == 15
    assert {task.skill.topic for task in tasks} == {lesson.path for lesson in COURSE.core}
    shown = {key for task in tasks for exhibit in task.question.exhibits for key in exhibit}
    assert shown >= {"matrix", "table", "plot"}
    assert sum(task.is_case for task in tasks) == 2


def test_the_result_counts_marks_and_a_miss_has_its_solution_and_a_link_to_practise():
    question = TASKS[TABLE - 1].question
    wrong, part = with_precision_as_recall(question)
    page = exam(done=1, **RIGHT | {f"a{TABLE}": wrong})
    total, score = sum(task.question.marks for task in TASKS), page.parts["result"].data
    assert (score["right"], score["total"], score["edition"]) == (total - 1, total, NEWEST)
    text = page.text("result")
    assert f"{question.marks - 1} of {question.marks} parts correct" in text
    assert part.routes[0][1].why in text
    assert [e for e in links(page, "result") if "skill=" in e] == ["practice?skill=from-a-table"]


def test_every_case_leads_to_a_skill_that_can_be_practised():
    for case in cases(COURSE):
        assert COURSE.skills[Task(case, None).practice_skill].topic == case.topic


def test_a_partly_answered_question_is_pointed_out_and_nothing_is_marked_before_the_end():
    first = TASKS[TABLE - 1].question.parts[0]
    right, wrong = ({f"a{TABLE}": f"{answer};;"} for answer in (first.key, "100%"))
    assert f'data-id="open-{TABLE}"' in exam(n=16, **RIGHT | right).parts["text"].html
    assert "open-" not in exam(n=16, **RIGHT).parts["text"].html
    for number in (TABLE, 16):
        assert exam(n=number, **right).text() == exam(n=number, **wrong).text()


@pytest.mark.parametrize(
    ("query", "edition"),
    [
        ("seed=7", 1),
        ("seed=7&edition=2", 2),
        ("topic=mixed", NEWEST),
        ("seed=x", NEWEST),
        ("seed=7&edition=99", 1),
    ],
)
def test_only_a_seed_without_an_edition_means_the_first(query, edition):
    for number in range(1, 6):
        page = visit(f"practice?{query}&n={number}")
        seed, topics = int(page.parts["bar"].data["seed"]), mixed_topics(COURSE, edition)
        assert page.parts["bar"].data["edition"] == str(edition)
        wanted = turn(COURSE, seed, number, topics, edition=edition).skill
        assert page.parts["card"].data["skill"] == wanted.id


@pytest.mark.parametrize(
    "skill", ["tally-labels", "missing-cells", "match-the-term", "read-a-curve"]
)
def test_an_instructors_words_stay_text_in_tables_and_parts(skill):
    odd = "<i>*a*</i>|_b_"
    story = linked(LOANS | {"positive": [f"x{odd}", f"xs{odd}"]})
    for seed in range(4):
        page = visit(f"practice?story={story}&skill={skill}&seed={seed}&reveal=1")
        shown = "".join(part.html for part in page.parts.values())
        assert odd in words(shown)
        assert not re.search(r"<i>|<em>|\\\*", shown)
