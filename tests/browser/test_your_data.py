"""A visitor's file in a real browser: it stays text, stays private and goes when they do."""

import csv
import socket
import sys
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.server import HOST, Server
from threshold_lab.predictions import limits

from ..files import CLEAN, workbook, written
from .tour import settle
from .widget import button, metric, slider, upload, wait_for_script

PATIENCE = 60_000  # on the site, Python has to start first
MARKUP = ("<img src=/trap>", "![x](/trap)", "<a href=/trap>x</a>", "=1+1 **x** :red[x]")
FOUR = "truth,score\n1,0.9\n1,0.3\n0,0.25\n0,0.6\n0,0.1\n"


def box(page, name):
    return page.get_by_role("combobox", name=name)


def choose(page, choices):
    for name, option in choices.items():
        box(page, name).select_option(label=option)


def visit(page, path):
    """By the menu, wherever in it the link is."""
    link = page.locator(f"a[href$='/{path}'], .menu a[href='{path}.html']").filter(visible=True)
    if not link.count():
        page.locator("header").get_by_text("More", exact=True).filter(visible=True).click()
    link.click()


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))


@pytest.mark.walk
def test_choices_outlast_a_quick_visit_to_another_page_and_nobody_else_sees_them(new_page):
    page, stranger = new_page(), new_page()
    page.goto("/your-data")
    upload(page, FOUR)
    expect(metric(page, "roc_auc")).to_have_text("0.833", timeout=PATIENCE)
    button(page, "More options").click()
    choose(page, {"Direction of the score": "Lower means positive"})
    expect(metric(page, "roc_auc")).to_have_text("0.167")
    choose(page, {"Positive class": "0"})
    expect(metric(page, "roc_auc")).to_have_text("0.833")
    page.get_by_label("Type an exact threshold").fill("0.255")
    page.keyboard.press("Enter")
    expect(slider(page)).to_have_attribute("aria-valuetext", "0.255")
    rows = saved(page, "Download the threshold table")
    assert [(row["tp"], row["fp"]) for row in rows if row["threshold"] == "0.255"] == [("2", "0")]

    stranger.goto(page.url)
    expect(stranger.get_by_role("alert")).to_contain_text("no longer open", timeout=PATIENCE)
    expect(stranger.get_by_text("mine.csv")).to_have_count(0)

    # It returns at once, without waiting for the other page.
    visit(page, "practice")
    expect(box(page, "Actual class")).to_have_count(0)
    visit(page, "your-data")
    expect(box(page, "Positive class").locator(":checked")).to_have_text("0")
    expect(metric(page, "roc_auc")).to_have_text("0.833")
    expect(slider(page)).to_have_attribute("aria-valuetext", "0.255")

    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("no longer open", timeout=PATIENCE)
    upload(page, FOUR)
    expect(slider(page)).to_have_attribute("aria-valuetext", "0.255", timeout=PATIENCE)

    # On the site, this file is chosen while Python is still starting.
    page.reload()
    upload(page, FOUR)
    expect(slider(page)).to_have_attribute("aria-valuetext", "0.255", timeout=PATIENCE)

    upload(page, "names\nAda\nBen\n", "list.csv")
    expect(page.locator("[data-refusal]")).to_contain_text("“list.csv” was not opened. Only one")
    expect(slider(page)).to_have_attribute("aria-valuetext", "0.255")
    button(page, "Close file").click()
    expect(button(page, "Open the sample file")).to_be_visible()


@pytest.mark.walk
def test_the_form_waits_and_then_a_cell_lists_its_cases_as_the_threshold_moves(page):
    rows = [["text", "Grew", "Chance"], ["@a", "up", 0.9], ["b", "up", 0.3], ["c", "down", 0.6]]
    page.goto("/your-data")
    file = {"name": "a.xlsx", "mimeType": "application/zip", "buffer": workbook(Data=rows)}
    wait_for_script(page)
    page.locator("input[type=file]").set_input_files(file)
    expect(box(page, "Actual class")).to_have_value("", timeout=PATIENCE)
    choose(page, {"Actual class": "Grew", "Model output": "Chance", "Positive class": "up"})
    settle(page)
    expect(page.locator("[data-metric]")).to_have_count(0)
    button(page, "Show results").dblclick()
    metric(page, "tp").click()
    listed = page.locator("[data-name=cases] td:last-child")
    expect(listed).to_have_text(["@a"])
    for shown in (page.locator(".matrix [data-cell=tn]"), listed):
        expect(shown).to_be_in_viewport(ratio=0.9)
    slider(page).press("Home")
    expect(listed).to_have_text(["@a", "b"])
    assert [row["text"] for row in saved(page, "Download these cases")] == ["'@a", "b"]


@pytest.mark.walk
def test_a_clicked_cell_is_not_dimmed_by_a_metric_that_scrolls_under_the_pointer(page):
    page.goto("/your-data")
    upload(page, CLEAN)
    metric(page, "fp").click(timeout=PATIENCE)
    expect(box(page, "Click a cell")).to_have_value("fp")
    settle(page)
    metric(page, "fp").hover()
    cell, rate = (metric(page, name).bounding_box() for name in ("fp", "precision"))
    page.mouse.wheel(0, rate["y"] - cell["y"])
    expect(page.locator("[data-whole]:hover")).to_have_count(1)
    expect(page.locator("[data-lit]")).to_have_count(0)


@pytest.mark.walk
def test_pasted_classes_can_be_picked_and_listed_in_the_large_matrix(page):
    page.goto("/your-data")
    page.get_by_role("textbox").fill("truth\tpred\na\ta\nb\tb\nb\ta\nc\tc\n")
    button(page, "Open pasted text").click()
    page.locator("[data-id=pick-2]").click(timeout=PATIENCE)
    expect(box(page, "Positive class").locator(":checked")).to_have_text("c")
    page.locator("[data-text='n1.0']").click()
    expect(page.locator("[data-name=cases] td")).to_have_text(["4", "b", "a"])


def test_names_and_cells_stay_text(new_page):
    page = new_page(charts=True)
    requests = []
    page.on("request", lambda request: requests.append(urlsplit(request.url).path))
    image, markdown, link, formula = MARKUP
    traps = page.locator("[src*=trap], [*|href*=trap]")
    page.goto("/your-data")

    head = f"{image},**b** score,{link} score,note\n"
    upload(page, written(head, f"{{y}},{{s}},0.{{age}},{formula}", (markdown, image)), "![x](trap)")
    expect(box(page, "Actual class")).to_be_visible(timeout=PATIENCE)
    choose(page, {"Actual class": image, "Model output": "**b** score", "Positive class": image})
    button(page, "Show results").click()
    button(page, link).click()
    expect(page.get_by_role("rowheader", name=link)).to_be_visible()
    page.locator("[data-view=chart]").last.scroll_into_view_if_needed()
    expect(page.locator("[data-view=chart]").last.locator(".main-svg").first).to_be_attached()
    expect(page.get_by_role("cell", name=formula).first).to_be_visible()
    expect(traps).to_have_count(0)

    upload(
        page,
        "truth,pred\n" + "".join(f"{name},{name}\n" for name in MARKUP) * 3 + f"{link},{image}",
    )
    expect(button(page, image)).to_be_visible()
    expect(traps).to_have_count(0)

    upload(page, "", image)
    expect(page.get_by_role("alert").filter(has_text=image)).to_be_visible()
    expect(traps).to_have_count(0)
    assert [url for url in requests if "trap" in url] == []


@pytest.mark.walk
def test_a_file_over_the_limit_gets_advice(page, tmp_path):
    with (path := tmp_path / "large.csv").open("wb") as file:
        file.truncate((limits.MEGABYTES + 1) * 2**20)
    page.goto("/your-data")
    wait_for_script(page)
    page.locator("input[type=file]").set_input_files(path)
    advice = limits.say("refusal.bytes", limit=limits.MEGABYTES)
    expect(page.get_by_role("alert")).to_contain_text(advice)


@pytest.mark.walk
@pytest.mark.app_only
def test_after_a_restart_the_browser_opens_the_file_again_with_its_choices(page, problems):
    with Server() as server:
        page.goto(f"{server.url}/your-data")
        upload(page, FOUR)
        choose(page, {"Positive class": "0"})
        expect(metric(page, "roc_auc")).to_have_text("0.167")
        with page.expect_response("**/your-data/open*", timeout=PATIENCE):
            server.restart()
        expect(metric(page, "roc_auc")).to_have_text("0.167")
        page.goto("/_stcore/health")
    problems.clear()


@pytest.fixture
def watched(tmp_path):
    """A server, and a function that waits for some events and gives all up to the last."""
    with socket.socket(type=socket.SOCK_DGRAM) as reports:
        reports.bind((HOST, 0))
        reports.settimeout(30)

        def until(*wanted):
            events = []
            while Counter(wanted) - Counter(events):
                events.append(reports.recv(4096).decode())
            return sorted(events)

        command = (sys.executable, "-m", "tests.browser.watched_app")
        env = {"REPORT_PORT": str(reports.getsockname()[1]), "GRACE_ENDS": str(tmp_path / "ends")}
        with Server(command=command, env=env) as server:
            yield server, until


SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...args) { super(...args); sockets.push(this); }
}"""


@pytest.mark.walk
@pytest.mark.app_only
def test_a_large_upload_is_not_written_and_goes_with_its_visitor(watched, new_page, tmp_path):
    server, until = watched
    page = new_page()
    page.add_init_script(SOCKETS)
    page.goto(f"{server.url}/your-data")
    upload(page, CLEAN)
    expect(page.get_by_text("60 rows are used")).to_be_visible()
    until("parsed")

    # A lost connection that comes back keeps the file, even on another page.
    visit(page, "practice")
    expect(page.get_by_text("60 rows are used")).to_have_count(0)
    page.evaluate("sockets.at(-1).close()")
    until("connected")
    (tmp_path / "ends").touch()
    until("grace over")
    visit(page, "your-data")
    expect(page.get_by_text("60 rows are used")).to_be_visible()

    large = CLEAN + written("", "{y},{s}") * 4999
    assert len(large) > 2 * 2**20
    upload(page, large)
    expect(page.get_by_text("300,000 rows are used")).to_be_visible(timeout=PATIENCE)
    events = until("parsed")
    page.goto("/_stcore/health")
    events += until("grace over", *["released"] * (2 - events.count("released")))
    assert sorted(events) == ["grace over", "parsed", "released", "released"]
