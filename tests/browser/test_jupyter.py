"""Two labs in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from harness.browser import LAPTOP, point
from harness.jupyter import jupyter, run_cell

from .widget import button, metric, slider

SLOW = 60_000
CELLS = (
    "import time\nfrom threshold_lab import lab\n"
    "y, s = [1, 0, 1, 0, 0, 1], [0.9, 0.6, 0.5, 0.2, 0.1, 0.3]",
    "w, seen = lab(y, s), []\nw.observe(lambda c: seen.append(c.new), 'threshold')\nw",
    "other = lab(y, {'mine': s, 'backwards': [1 - x for x in s]})\nother",
    # The kernel hears the browser in a thread of its own, which a slow machine may starve.
    "while len(seen) < 4: time.sleep(0.05)\nprint(w.threshold, w.matrix.tp, other.threshold, seen)",
    "w.threshold = 0.123",
)
# Of an element outside the labs that has the names of their classes.
LOOKS = """() => {
  const probe = document.body.appendChild(document.createElement("p"));
  probe.className = "panel card notice slider";
  const { color, display, padding } = getComputedStyle(probe);
  return color + display + padding;
}"""
IS_DRAWN = """(canvas) => canvas.width > 0
  && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""


@pytest.mark.walk
def test_two_labs_follow_the_hand_the_kernel_and_the_theme(tabs):
    outside, errors = [], []
    with jupyter() as server, tabs.browser.new_page(viewport=LAPTOP) as page:
        page.on(
            "request",
            lambda r: r.url.startswith((server.url, "blob:", "data:")) or outside.append(r.url),
        )
        server.open(page, *CELLS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        run_cell(page, 0)
        address, looks = page.url, page.evaluate(LOOKS)
        first, second = run_cell(page, 1), run_cell(page, 2)
        for each in (first, second):
            expect(metric(each, "tp")).to_have_text("2", timeout=SLOW)
            expect(each.locator(".main-svg").first).to_be_attached(timeout=SLOW)

        slider(first).scroll_into_view_if_needed()
        page.mouse.move(*point(first.locator(".track"), 0.5))
        page.mouse.down()
        page.mouse.move(*point(first.locator(".track"), 0.8), steps=3)
        expect(metric(first, "tp")).to_have_text("1")
        page.mouse.up()
        for _ in range(3):
            page.keyboard.press("ArrowUp")
        expect(slider(first)).to_have_attribute("aria-valuetext", "0.83")
        # None was held back to be merged with the next, behind a cell that might read it.
        expect(run_cell(page, 3)).to_have_text("0.83 1 0.5 [0.8, 0.81, 0.82, 0.83]", timeout=SLOW)

        run_cell(page, 4)
        expect(slider(first)).to_have_attribute("aria-valuetext", "0.123")
        expect(metric(first, "tp")).to_have_text("3")
        button(second, "backwards").click()
        expect(metric(second, "fp")).to_have_text("2")
        button(first, "PR and ROC curves").click()
        expect(metric(first, "roc_auc")).to_have_text("0.778")
        expect(metric(second, "roc_auc")).to_have_count(0)
        assert (page.url, page.evaluate(LOOKS)) == (address, looks)
        assert page.evaluate("window.Plotly") is None

        page.evaluate(
            "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
        )
        expect(first.locator(".panel")).to_have_css("background-color", "rgb(17, 22, 30)")
        page.wait_for_function(IS_DRAWN, arg=first.locator("canvas").first.element_handle())

        expect(first.get_by_role("alert")).to_have_count(0)
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(first.get_by_role("alert")).to_contain_text("run its own cell again", timeout=SLOW)
        expect(first.locator("[inert] .panel")).to_be_attached()
    assert (outside, errors) == ([], [])
