"""Go from page to page inside the running app, and check what is on screen."""

import os

import pytest
from playwright.sync_api import expect

from benchmarks.harness.server import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def settle(page):
    """Python is idle, no frame is awaited, and every chart is drawn."""
    page.wait_for_function("""() => {
        const panels = [...document.querySelectorAll(".panel")];
        return panels.length && !document.querySelector(".live.stale")
            && document.querySelector("[data-test-script-state=notRunning]")
            && [...document.querySelectorAll(".plotly-figure")].every((chart) => chart.firstChild);
    }""")


def turn_to(page, link, heading):
    page.evaluate(
        """(link) => {
            history.pushState({}, "", link);
            dispatchEvent(new PopStateEvent("popstate"));
        }""",
        f"/{link}",
    )
    expect(page.get_by_role("heading", level=1).first).to_contain_text(heading)
    settle(page)


def sideways_scroll(page):
    return page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth - main.clientWidth")


def serious_findings(page):
    """What axe-core finds in our own content."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing: run npm ci")
    if not page.evaluate("Boolean(window.axe)"):
        page.add_script_tag(path=AXE)
    return page.evaluate(
        """async (runOnly) => {
            const options = { runOnly, resultTypes: ["violations"] };
            const { violations } = await axe.run("[data-testid=stMain], .menu", options);
            return violations
                .filter(({ impact }) => ["serious", "critical"].includes(impact))
                .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        }""",
        WCAG,
    )
