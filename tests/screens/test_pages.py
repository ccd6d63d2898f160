"""Every page and step renders from its URL alone, with no raw value in any frame."""

import re
from urllib.parse import urlencode

import pytest

from threshold_lab.teaching.scenarios.story import CELLS

from ..browser.answering import right_answer
from ..visit import COURSE, LEAKED, visit, words

BOUND = re.compile(
    r'data-(?:pinned-)?(?:text|x|width|height|first|at|points|pressed|state|value|cells)="(.*?)"'
)


def assert_views_are_fed(page):
    keys = set(BOUND.findall(page.parts["live"].html))
    assert keys
    assert not keys - page.frame.keys()


def test_home_has_something_to_drag_and_the_course():
    page = visit("")
    assert page.controls == {"threshold": "50"}
    assert_views_are_fed(page)
    assert [
        this.title for this in COURSE.lessons.values() if this.title not in page.text("course")
    ] == []


@pytest.mark.parametrize("scenario", COURSE.scenarios.values(), ids=COURSE.scenarios)
def test_lab_shows_a_scenario_at_once(scenario):
    page = visit(f"lab?scenario={scenario.id}")
    matrix = scenario.cases().at(scenario.start)
    assert scenario.question in page.text("heading")
    assert page.live["veil"] == "nothing"
    assert page.frame["cells"] == [getattr(matrix, cell) for cell in CELLS]
    assert_views_are_fed(page)


@pytest.mark.parametrize("step", COURSE.steps, ids=lambda step: step.name)
def test_step_renders(step):
    page = visit(step.link)
    assert page.text("heading") == step.heading
    assert ("card" in page.parts) == bool(step.question)
    assert not LEAKED.findall(page.text())
    if step.skill:
        assert ("live" in page.parts) == (step.question.kind == "threshold")
        solved = visit(f"{step.link}&reveal=1")
        solution = " ".join(step.question.solution.split())  # some of its spaces do not break
        assert f"Answer {step.question.key} {solution}" in solved.text("card")
        assert solution not in page.text()
    elif step is not step.lesson.steps[-1]:
        assert_views_are_fed(page)
        assert page.leaks() == set()
    if step.question and not step.skill:
        assert page.live["veil"] == step.veil
        skipped = visit(f"{step.link}&reveal=1")
        assert words(f"Answer {step.question.key}") in skipped.text("card")
        assert skipped.live["veil"] == "nothing"
        places = skipped.controls | {"pin": skipped.live["pin"]}
        assert {name: float(places[name]) for name in step.show} == step.show
        assert skipped.leaks() == set()


@pytest.mark.parametrize("step", [s for s in COURSE.steps if s.question], ids=lambda s: s.name)
def test_step_renders_with_the_answer_that_its_fields_send(step):
    page = visit(f"{step.link}&{urlencode({'answer': right_answer(step.question)})}")
    assert 'class="outcome' in page.parts["card"].html
    assert not LEAKED.findall(page.text())


@pytest.mark.parametrize(
    ("path", "step", "figures"),
    [
        ("accuracy", "two-models", "75%"),
        ("accuracy", "rare", "55% 95%"),
        ("accuracy", "do-nothing", "16% 84%"),
        ("accuracy", "fraud", "10,000 99.99%"),
        ("confusion-matrix", "ferret", "89.5% 89.4% 106"),
        ("confusion-matrix", "fill", "870 25 24 81"),
        ("confusion-matrix", "both-guards", "95.1% 89.5% 105"),
        ("precision-recall", "both-guards", "76.4% 77.1% 0.94%"),
        ("precision-recall", "brand", "66.7% 100% 50% 18.2%"),
        ("threshold", "trade", "76.4% 77.1% 100% 10.5%"),
    ],
)
def test_the_text_gives_the_course_figures(path, step, figures):
    link = COURSE.step(f"{path}/{step}").link
    text = visit(f"{link}&reveal=1").text("text", "card")
    assert set(figures.split()) <= set(re.findall(r"\d+(?:[.,]\d+)*%?", text))


@pytest.mark.parametrize(("unsafe", "shown"), [(50, ["75%", "75%"]), (10, ["55%", "95%"])])
def test_the_two_models_split_as_unsafe_pages_get_rare(unsafe, shown):
    frame = visit(f"{COURSE.step('accuracy/rare').link}&unsafe={unsafe}").frame
    assert [frame["strict.accuracy"], frame["lenient.accuracy"]] == shown


@pytest.mark.parametrize(
    ("answer", "says", "veil"),
    [
        ("3/4", "Your answer is correct 75%", "nothing"),
        ("100", "That is not correct yet. That counts only the unsafe pages", "counts"),
        (
            "100&answer=50",
            "answer was 50% Answer 75% About your answer: That counts only one",
            "nothing",
        ),
    ],
)
def test_an_answer_is_marked(answer, says, veil):
    page = visit(f"{COURSE.step('accuracy/share-right').link}&answer={answer}")
    assert says in page.text("card")
    assert page.live["veil"] == veil
    assert "<b>lots" not in page.parts["card"].html


def test_a_non_answer_is_explained_if_it_was_typed_and_otherwise_ignored():
    typed = visit("practice?seed=7&skill=accuracy&answer=<b>lots")
    assert "That could not be read as a number" in typed.text("card")
    assert "<b>lots" not in typed.parts["card"].html
    dragged = COURSE.step("accuracy/share-right").link
    assert visit(f"{dragged}&answer=<b>lots").parts == visit(dragged).parts


@pytest.mark.parametrize("value", ["", "abc", "-1", "101", "nan", "inf", "1e999"])
def test_a_bad_threshold_or_pin_falls_back(value):
    page = visit(f"lab?scenario=guard-coworker&threshold={value}&pin={value}")
    assert (page.controls, page.live["pin"]) == ({"threshold": "99"}, None)


def test_a_threshold_between_stops_goes_to_the_nearest():
    assert visit("lab?threshold=72.6").controls == {"threshold": "73"}


def test_an_unknown_scenario_falls_back_and_keeps_the_threshold():
    assert visit("lab?scenario=zoo&threshold=9").frame == visit("lab?threshold=9").frame


@pytest.mark.parametrize("value", ["", "two", "0", "-1", "99", "2.5", "²"])
def test_a_bad_step_falls_back_to_the_first(value):
    assert (
        visit(f"accuracy?step={value}").text("heading")
        == COURSE.lessons["accuracy"].steps[0].heading
    )
