"""Go from page to page inside the running app, and check what is on screen."""

import re
from html import unescape
from urllib.parse import urlencode

from playwright.sync_api import expect

from harness.server import ROOT

from ..needs import needs
from ..visit import visit
from .answering import right_answer

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
MOST_SHIFT = 0.01  # a tenth of what Core Web Vitals allow
BROKEN = re.compile(
    r"\b(nan|NaN|Infinity|null(?! accuracy)|None(?! has))\b|Something went wrong|Traceback"
)


def probe(page, name, argument=None):
    """Call a function of `probes.js`."""
    return page.evaluate(f"(argument) => probes.{name}(argument)", argument)


def settle(page, heading=""):
    page.wait_for_function("probes.isSettled", arg=heading)


def turn_to(page, link, heading):
    probe(page, "turnTo", f"/{link}")
    settle(page, heading)


def open_afresh(page, link):
    """Without a reload, which is slow, and on the site would start Python again."""
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    turn_to(page, "join", "Join a ")
    probe(page, "turnTo", f"/{link}")
    expect(page.locator("h1")).not_to_contain_text("Join a ")
    settle(page)


def heading_of(link):
    """The main heading that Python renders for a link."""
    page = "".join(part.html for part in visit(link).parts.values())
    return unescape(re.sub("<[^>]*>", "", re.search("<h1.*?</h1>", page, re.S)[0])).strip()


def answered(step):
    """The link to a step after a right answer, which every kind of question takes as a real try."""
    answer = {"answer": right_answer(step.question)} if step.question else {}
    return f"{step.link}&{urlencode(answer | {'reveal': 1})}"


def serious_findings(page):
    """What axe-core finds in our own content."""
    needs(AXE.exists(), "axe-core is missing: run npm ci")
    if not page.evaluate("Boolean(window.axe)"):
        page.add_script_tag(path=AXE)
    return probe(page, "seriousFindings")


def faults(page, checked):
    found = [f"scrolls {width} px sideways"] if (width := probe(page, "sidewaysScroll")) else []
    # axe is slow, so it skips a page if every kind of element on it has already passed.
    if not (kinds := set(probe(page, "elementKinds"))) <= checked:
        page.keyboard.press("Shift")  # a browser draws the focus only for a keyboard's user
        found += serious_findings(page) + probe(page, "unseenFocus")
        checked |= kinds
    return found
