"""Terms: each is defined once, and its first use in a step carries its definition."""

import re
from collections import Counter

import pytest

from threshold_lab.teaching.terms import terms
from threshold_lab.widgets.definitions import with_definitions
from threshold_lab.widgets.page import Part

from ..visit import COURSE, visit, words

MARKED = re.compile(r'<span class="term"[^>]*>(.*?)</span>')


def marked(text, card="", step=""):
    parts = [Part("text", f'<div class="story">{text}</div>'), Part("card", card)]
    shown = with_definitions(COURSE, parts, COURSE.lessons["curves"], step)
    assert [MARKED.sub(r"\1", part.html) for part in shown] == [part.html for part in parts]
    return MARKED.findall("".join(part.html for part in shown))


def test_only_the_first_use_is_marked_and_the_longest_name_wins():
    text = "<p>Recall, the false positive rate, recall again, false negatives and precisionist.</p>"
    feedback = '<p class="why">PPV and recall</p>'
    assert marked(text, feedback) == ["Recall", "false positive rate", "false negatives", "PPV"]


def test_a_question_its_options_links_and_formulas_are_left_alone():
    card = '<form><p class="prompt">Recall?</p><input><button>Precision</button></form>'
    assert marked('<a title="recall">recall</a><math>precision</math>', card) == []


def test_the_step_that_teaches_a_term_does_not_give_its_definition_away():
    recall = next(term for term in terms(COURSE) if term.name == "recall")
    assert marked("recall and accuracy", step=recall.step.name) == ["accuracy"]


def test_lessons_and_the_feedback_in_practice_have_definitions_but_the_exam_has_none():
    def count(link):
        return sum(len(MARKED.findall(part.html)) for part in visit(link).parts.values())

    assert count("threshold?step=2&reveal=1") > 0
    assert count("practice?seed=7&skill=precision&reveal=1") > 0
    assert count("exam?seed=7&n=3") == 0


def test_no_name_belongs_to_two_terms():
    names = Counter(name.lower() for term in terms(COURSE) for name in {term.name, *term.also})
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize("path", COURSE.lessons)
def test_a_lesson_states_its_aims_and_uses_each_term_in_the_step_that_teaches_it(path):
    lesson = COURSE.lessons[path]
    own = [term for term in terms(COURSE) if term.step.lesson is lesson]
    assert lesson.aims and own

    def is_used(term):
        told = words(" ".join([term.step.text, term.step.after, *map(" ".join, term.step.methods)]))
        return any(name.lower() in told.lower() for name in (term.name, *term.also))

    assert [term.name for term in own if not is_used(term)] == []
