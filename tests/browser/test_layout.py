"""What fits on a screen, and that it can be read in both themes."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from threshold_lab.lessons.confusion_matrix.sorting import QUEUE

from ..visit import COURSE, visit
from .answering import give, right_answer
from .tabs import SCREENS
from .tour import heading_of, open_afresh, probe, settle, turn_to
from .widget import metric, open_lab, slider

BARS = 96  # the header, and the bar of Back and Next
FRAME = {"width": 714, "height": 666}  # what Moodle gives a package on a laptop
SMALL_PHONE = {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
SMALL_SCREENS = [PHONE, SMALL_PHONE, FRAME, PHONE_ON_ITS_SIDE]


@pytest.mark.parametrize("screen", SCREENS)
def test_slider_matrix_precision_and_recall_share_the_screen(new_page, screen):
    page = new_page(screen)
    open_lab(page)
    matrix = page.get_by_role("table", name="Confusion matrix")
    for element in (slider(page), matrix, metric(page, "precision"), metric(page, "recall")):
        expect(element).to_be_in_viewport(ratio=0.99)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def luminance(element, style):
    """Relative luminance, as WCAG defines it."""
    colour = element.evaluate("(element, style) => getComputedStyle(element)[style]", style)
    channels = (int(channel) / 255 for channel in re.findall(r"\d+", colour)[:3])
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_numbers_and_lines_stand_out_in_the_theme(new_page, scheme):
    page = new_page(theme=scheme, charts=True)
    open_lab(page)
    paper = luminance(page.get_by_test_id("stApp"), "backgroundColor")
    assert (paper < 0.5) == (scheme == "dark")
    inks = [luminance(metric(page, name), "color") for name in ("precision", "recall", "accuracy")]
    inks.append(luminance(page.locator(".scatterlayer .js-line").first, "stroke"))
    for ink in inks:
        assert (max(ink, paper) + 0.05) / (min(ink, paper) + 0.05) >= 4.5


def test_on_a_phone_the_menu_closes_over_the_chosen_page(new_page):
    page = new_page("phone")
    open_lab(page)
    menu = page.get_by_test_id("stSidebar")
    page.get_by_test_id("stExpandSidebarButton").tap()
    menu.get_by_role("link", name="Practice").tap()
    expect(page.get_by_role("button", name="Next exercise")).to_be_visible()
    expect(menu).not_to_be_in_viewport(ratio=0.1)


def test_a_chosen_theme_holds_on_every_page(page):
    open_lab(page)
    page.get_by_role("button", name="Main menu").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    page.goto("/accuracy")
    expect(page.locator(".panel")).to_have_css("color-scheme", "dark")


def test_the_colours_follow_a_change_of_theme(page):
    open_lab(page)
    for scheme, ink in (("dark", "rgb(233, 237, 243)"), ("light", "rgb(27, 35, 48)")):
        page.emulate_media(color_scheme=scheme)
        expect(metric(page, "accuracy")).to_have_css("color", ink)


def test_the_labs_curves_are_in_sight_with_the_slider(page):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto("/lab?more=1&show=curves")
    for part in (slider(page), *(page.locator(".chart.square").nth(n) for n in (0, 1))):
        expect(part).to_be_in_viewport(ratio=0.99)


def open_at(new_page, size, link):
    page = new_page("phone")
    page.set_viewport_size(size)
    page.goto(f"/{link}")
    settle(page, heading_of(link))
    return page


def unseen_at(page, sizes, *measures):
    """What the probes miss at each width."""
    unseen = {}
    sizes.reverse()  # so that each page starts at the size at which the last one ended
    for size in sizes:
        page.set_viewport_size(size)
        missing = [each for measure in measures for each in probe(page, measure)]
        missing += ["scrolls sideways"] if probe(page, "sidewaysScroll") else []
        if missing:
            unseen[size["width"]] = missing
    return unseen


@pytest.mark.walk
def test_on_small_screens_every_step_opens_with_its_control_and_results_in_sight(new_page):
    page, sizes, hidden = open_at(new_page, FRAME, "join"), [*SMALL_SCREENS], {}
    others = ["", "shift?rope=3", "shift?day=1", "practice?seed=7", "exam?seed=7&n=2"]
    others += ["practice?seed=7&skill=read-a-curve", "exam?seed=7&edition=2&n=2"]
    pages = {step.link: step.heading for step in COURSE.steps}
    for link, heading in (pages | {link: heading_of(link) for link in others}).items():
        turn_to(page, link, heading)
        hidden[link] = unseen_at(page, sizes, "outOfSight", "cramped", "resultsOutOfSight")
    assert {link: unseen for link, unseen in hidden.items() if unseen} == {}


@pytest.mark.walk
def test_on_small_screens_an_answered_steps_sliders_are_in_sight_with_their_results(new_page):
    page, sizes, hidden = open_at(new_page, PHONE, "join"), [*SMALL_SCREENS], {}
    for step in COURSE.steps:
        picture = visit(link := f"{step.link}&reveal=1").parts.get("live")
        if not picture or not re.search('type="range"|class="chart', picture.html):
            continue
        turn_to(page, link, step.heading)
        hidden[link] = unseen_at(page, sizes, "cramped", "resultsOutOfSight")
        page.set_viewport_size(PHONE)
        if (height := probe(page, "sliderAndCharts")) > PHONE["height"] - BARS:
            hidden[link]["slider and charts"] = height
    assert {link: unseen for link, unseen in hidden.items() if unseen} == {}


@pytest.mark.walk
@pytest.mark.parametrize("size", SMALL_SCREENS, ids=str)
def test_the_opening_game_shows_the_visitor_the_buttons_and_the_tally_together(new_page, size):
    page = open_at(new_page, size, "shift")
    for _ in range(11):
        page.locator("#call-stop").press("Enter")
    for part in (".bubble:visible", ".truth", "#call-go", "[data-count=tp]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.walk
def test_in_a_frame_the_longest_name_of_a_lesson_does_not_wrap(new_page):
    lesson = max(COURSE.lessons.values(), key=lambda each: len(each.title))
    page = open_at(new_page, FRAME, lesson.steps[-1].link)
    lines = page.locator(".lesson-name").evaluate("""name => {
        const title = new Range();
        title.selectNode(name.lastChild);
        return title.getClientRects().length;
    }""")
    assert lines == 1
    assert page.locator("nav.steps").bounding_box()["height"] < 50


@pytest.mark.walk
def test_the_measure_of_sight_notices_a_control_below_the_fold(new_page):
    page = open_at(new_page, SMALL_PHONE, "accuracy")
    page.add_style_tag(content=".docked { position: static !important }")
    assert probe(page, "outOfSight") == ["question", "control"]
    turn_to(page, "threshold", heading_of("threshold"))
    page.add_style_tag(content=".live .slider { margin-top: 100vh !important }")
    assert probe(page, "resultsOutOfSight") == ["the results of Threshold"]


@pytest.mark.walk
@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_ON_ITS_SIDE, FRAME], ids=str)
def test_a_hint_and_then_the_answer_scroll_into_sight(new_page, size):
    page = open_at(new_page, size, "accuracy?step=2")
    for option, feedback in (("#option-1", ".card .why"), ("#option-3", ".card .outcome")):
        page.locator(option).tap()
        page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(feedback))


@pytest.mark.walk
@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_every_kind_of_question_can_be_answered_and_its_verdict_comes_into_sight(new_page, size):
    page = open_at(new_page, size, "join")
    for step in {e.question.kind: e for e in reversed(COURSE.steps) if e.question}.values():
        turn_to(page, step.link, step.heading)
        give(page, step.question, right_answer(step.question))
        page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(".outcome > div"))


@pytest.mark.walk
def test_a_tap_on_the_cue_and_then_a_hint_both_show_the_end_of_the_text(new_page):
    page = open_at(new_page, SMALL_PHONE, "accuracy")
    figures = page.locator("[data-name=text] p").last.element_handle()
    ends_above_the_dock = """(text) => text.getBoundingClientRect().bottom
        <= document.querySelector(".docked").getBoundingClientRect().top"""
    assert not page.evaluate(ends_above_the_dock, figures)
    page.get_by_text("Read more").tap()
    page.wait_for_function(ends_above_the_dock, arg=figures)
    page.get_by_role("slider").first.press("PageUp")
    page.get_by_role("button", name="Check").tap()
    page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(".card .why"))
    page.wait_for_function(ends_above_the_dock, arg=figures)
    assert probe(page, "isInSight", figures)


@pytest.mark.walk
def test_a_note_about_empty_cells_is_in_sight_with_the_end_of_the_text(new_page):
    page = open_at(new_page, SMALL_PHONE, "confusion-matrix?step=4")
    page.get_by_role("button", name="Check").tap()
    page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(".card .problem"))
    figures = page.locator("[data-name=text] p").last.element_handle()
    page.wait_for_function("probes.isInSight", arg=figures)


@pytest.mark.walk
def test_the_text_and_the_picture_come_out_from_behind_the_question(new_page):
    page = open_at(new_page, SMALL_PHONE, "accuracy")
    card, picture = page.locator("[data-name=card]"), page.locator(".live")
    expect(card).to_contain_class("covers")
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    expect(card).not_to_contain_class("covers")
    box = picture.bounding_box()
    assert box["y"] + box["height"] <= card.bounding_box()["y"]


@pytest.mark.walk
def test_one_tap_or_a_move_of_its_slider_puts_the_picture_above_the_question(new_page):
    page = open_at(new_page, SMALL_PHONE, "training")
    slider_in_picture = page.locator(".live input[type=range]").first
    for act in (page.get_by_text("Show the picture").tap, lambda: slider_in_picture.press("End")):
        page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 0)")
        expect(page.get_by_text("Show the picture")).to_be_visible()
        act()
        expect(page.locator(".scroll-cue")).to_be_hidden()
        for part in (".live", ".card .prompt", ".card .track"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.walk
def test_the_pictures_column_has_a_cue_only_while_it_hides_something(new_page):
    page = open_at(new_page, PHONE_ON_ITS_SIDE, "f-score?step=2")
    cue = page.get_by_text("Show more")
    box = cue.bounding_box()  # Playwright's own tap would scroll the column first
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(cue).to_be_hidden()
    expect(page.locator(".crowd")).to_be_in_viewport(ratio=0.99)
    # This picture fits, although its last slider's target for a finger reaches past its end.
    step = COURSE.step("curves/average-precision")
    turn_to(page, step.link, step.heading)
    expect(cue).to_be_hidden()


@pytest.mark.walk
def test_the_reminder_to_move_a_slider_leaves_back_and_next_free_and_goes_with_its_step(new_page):
    page = open_at(new_page, FRAME, COURSE.step("threshold/target").link)
    page.get_by_role("button", name="Check this threshold").tap()
    notice, onward = page.locator(".notice").bounding_box(), page.locator("#next").bounding_box()
    assert notice["y"] >= onward["y"] + onward["height"]
    turn_to(page, "threshold", heading_of("threshold"))
    assert page.locator(".notice").count() == 0


@pytest.mark.walk
def test_the_opening_game_shows_its_slider_its_verdict_and_the_way_on_together(new_page):
    page = open_at(new_page, SMALL_PHONE, "shift?rope=3")
    for size in SMALL_SCREENS:
        page.set_viewport_size(size)
        for part in (".track", ".sentence", "#next"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.walk
@pytest.mark.parametrize("show", ["curves", "costs,population,curves,metrics"])
def test_the_labs_slider_stays_in_sight_to_the_end_of_the_page(new_page, show):
    page = open_at(new_page, SMALL_PHONE, f"lab?show={show}")
    track = page.locator("[data-slider=threshold] .track").element_handle()
    for size in SMALL_SCREENS:
        page.set_viewport_size(size)
        page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, main.scrollHeight)")
        page.wait_for_function("probes.isInSight", arg=track)
    # The slider's long margin must neither lengthen its slot nor pull the next view over it.
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 0)")
    views = page.locator(".main > *").all()
    height = sum(view.bounding_box()["height"] for view in views)
    assert page.locator(".main").bounding_box()["height"] == pytest.approx(height, abs=50)


@pytest.mark.walk
def test_a_box_that_is_being_typed_in_stays_in_sight_above_a_keyboard(new_page):
    page = open_at(new_page, PHONE, "exam?seed=7&edition=2&n=2")
    box = page.locator("input[name=answer]").last
    box.focus()
    page.set_viewport_size({**PHONE, "height": 510})
    page.wait_for_function("probes.isInSight", arg=box.element_handle())
    expect(box).to_be_focused()


@pytest.mark.walk
def test_a_thousand_cases_are_grouped_in_a_phones_matrix_but_not_in_a_laptops(new_page):
    page = open_at(new_page, PHONE, "threshold?step=4")
    matrix = page.locator(".piles.cells")
    expect(matrix).to_have_attribute("data-unit", re.compile("10"))
    page.set_viewport_size(SCREENS["laptop"]["viewport"])
    expect(matrix).not_to_have_attribute("data-unit", re.compile("."))


@pytest.mark.walk
def test_a_thresholds_hint_is_in_sight_with_its_slider(new_page):
    page = open_at(new_page, SMALL_PHONE, COURSE.step("threshold/target").link)
    slider(page).press("End")  # an unmoved slider gets a reminder, not a hint
    page.get_by_role("button", name="Check this threshold").tap()
    for part in (".card .why", ".live .track"):
        page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(part))


@pytest.mark.walk
def test_the_explanation_of_a_solved_task_scrolls_into_sight(new_page):
    page = open_at(new_page, SMALL_PHONE, "confusion-matrix?step=2")
    for _ in QUEUE:
        page.locator("[data-show-me]").press("Enter")
    explanation = page.wait_for_selector("[data-name=explanation] p")
    page.wait_for_function("probes.isInSight", arg=explanation)


def span_of(*elements):
    boxes = [each.bounding_box() for each in elements]
    return max(box["y"] + box["height"] for box in boxes) - min(box["y"] for box in boxes)


@pytest.mark.walk
def test_an_exercises_figures_are_in_sight_with_its_first_answer(new_page):
    page, hidden = open_at(new_page, PHONE, "join"), []
    for skill in ("from-a-table", "missing-cells", "class-precision", "fill-from-scores"):
        link = f"practice?seed=7&skill={skill}"
        turn_to(page, link, heading_of(link))
        last = page.locator("[data-name=text] :is(td, li)").last.element_handle()
        for size in SMALL_SCREENS:
            page.set_viewport_size(size)
            if probe(page, "outOfSight") or not probe(page, "isInSight", last):
                hidden.append((skill, size))
    assert hidden == []


@pytest.mark.walk
def test_a_chart_stays_beside_the_last_part_of_its_question(new_page):
    page = open_at(new_page, PHONE_ON_ITS_SIDE, "practice?seed=7&skill=read-a-curve")
    page.locator("#format").evaluate("note => note.scrollIntoView({block: 'end'})")
    assert probe(page, "isInSight", page.locator(".parts input").last.element_handle())
    expect(page.locator(".exhibit > svg")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".exhibit > svg").bounding_box()["y"] >= 80  # below the header and the bar


@pytest.mark.walk
@pytest.mark.parametrize(
    ("show", "first", "result"),
    [
        ("costs", "fp_cost", "[data-metric=cost]"),
        ("costs,population,curves", "fp_cost", ".plot:has([data-at='cost.dot'])"),
        ("population", "prevalence", "[data-metric=precision]"),
        ("costs,population,curves", "separation", ".crowd"),
    ],
)
def test_the_labs_further_sliders_fit_on_a_phone_with_their_results(new_page, show, first, result):
    page = open_at(new_page, SMALL_PHONE, f"lab?show={show}")
    track = page.locator(f"[data-slider={first}] .track")
    assert span_of(track, page.locator(result)) <= SMALL_PHONE["height"] - BARS


@pytest.mark.walk
def test_a_drag_changes_the_height_of_nothing_in_the_lab(new_page):
    page = open_at(new_page, PHONE, "join")
    for link in ("lab", "lab?scenario=clinic", "lab?scenario=digits"):
        open_afresh(page, link)
        for width in (360, 390, 714, 844, 1280):
            # Tall, because a drag paints only what is in sight.
            page.set_viewport_size({"width": width, "height": 1600})
            probe(page, "painted")
            assert probe(page, "unsteadyViews") == [], (link, width)


@pytest.mark.walk
def test_the_link_to_the_crowds_table_leaves_its_unit_in_sight(new_page):
    page = open_at(new_page, SMALL_PHONE, "lab?scenario=fraud")
    link = page.locator(".crowd .opens-table").bounding_box()
    unit = page.locator(".crowd .who small").first.bounding_box()
    assert link["x"] + link["width"] <= unit["x"]
    assert unit["x"] + unit["width"] <= SMALL_PHONE["width"]


@pytest.mark.walk
def test_a_view_that_is_switched_on_comes_into_sight_on_a_phone(new_page):
    page = open_at(new_page, SMALL_PHONE, "lab?more=1")
    page.locator("[data-id=show-curves]").click()
    expect(page.locator(".chart .plot").first).to_be_in_viewport(ratio=0.5)
    expect(slider(page)).to_be_in_viewport()


@pytest.mark.walk
def test_a_reload_between_two_tries_shows_every_row_of_a_sort(new_page):
    step = COURSE.step("confusion-matrix/names")
    page = open_at(new_page, PHONE_ON_ITS_SIDE, f"{step.link}&answer=2;1;1")
    last = page.locator(".card").get_by_text(step.question.items[-1].text)
    page.wait_for_function("row => probes.isInSight(row)", arg=last.element_handle())
