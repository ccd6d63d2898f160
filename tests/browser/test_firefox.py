"""A short pass in a second engine."""

import pytest

from ..needs import needs
from ..visit import COURSE
from .firefox import NO_FIREFOX, find_firefox, firefox, until
from .room import QUESTION

pytestmark = pytest.mark.walk


def metric(name):
    return f'//*[@data-metric="{name}"]'


# One test, so that parallel workers do not each start Firefox.
def test_a_drag_an_answer_an_upload_and_a_vote(server, tmp_path, subtests):
    needs(find_firefox(), NO_FIREFOX)
    with firefox(tmp_path) as page:

        def visit(link):
            page.send("Navigate", url=f"{server.url}/{link}")

        with subtests.test("drag"):
            cases = COURSE.scenarios["guard-you"].cases()
            visit("lab?show=curves")
            page.expect(metric("tp"), str(cases.at(50).tp))
            page.act('//*[@class="js-line"]', "GetElementRect")
            box = page.act('//input[@type="range"]', "GetElementRect")
            middle, right = (
                round(box["x"] + box["width"] * proportion) for proportion in (0.5, 0.8)
            )
            move = {"type": "pointerMove", "y": round(box["y"] + box["height"] / 2)}
            page.mouse(move | {"x": middle}, {"type": "pointerDown", "button": 0})
            page.mouse(move | {"x": right, "duration": 100})
            threshold = int(page.run("document.querySelector('[type=range]').value"))
            assert 75 < threshold < 85
            page.expect(metric("tp"), str(cases.at(threshold).tp))
            page.mouse({"type": "pointerUp", "button": 0})
            until(lambda: f"threshold={threshold}" in page.send("GetCurrentURL"))

        with subtests.test("answer"):
            visit(COURSE.step("accuracy/share-right").link)
            stop = COURSE.step("accuracy/share-right").question.stops.index(0.75)
            page.act('//input[@id="dial"]', "ElementSendKeys", text="\ue014" * stop)  # arrow right
            page.press("Check")
            page.expect(metric("accuracy"), "75%")

        with subtests.test("upload"):
            file = tmp_path / "mine.csv"
            file.write_text("truth,score\n1,0.9\n1,0.3\n0,0.25\n0,0.6\n0,0.1\n")
            visit("your-data")
            page.act('//input[@type="file"]', "ElementSendKeys", text=str(file))
            page.expect(metric("roc_auc"), "0.833")

        with subtests.test("vote"):
            visit(f"{QUESTION}&present=1")
            page.press("Open a room for votes")
            qr_code = "document.querySelector('dialog[open] .qr')?.src"
            link = until(
                lambda: page.run(f"{qr_code} && new URL({qr_code}).searchParams.get('link')")
            )
            page.press("Done")
            page.press("Ask the class")
            presenter = page.send("GetWindowHandle")
            page.send("SwitchToWindow", handle=page.send("NewWindow", type="window")["handle"])
            page.send("Navigate", url=link)
            page.press("Lenient")
            page.expect("//body", "Your vote: Lenient.")
            page.send("SwitchToWindow", handle=presenter)
            page.expect("//body", "1 of 1 voted")
