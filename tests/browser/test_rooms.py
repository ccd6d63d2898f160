"""A presenter and students, each in a browser of their own."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from harness.browser import sent_messages

from ..visit import COURSE
from ..voting import CHOOSE, POLL, call
from .room import (
    QUESTION,
    commands,
    controls,
    expect_bars,
    hammer,
    open_room,
    press,
    qr_link,
    vote,
)
from .widget import button, slider

pytestmark = pytest.mark.walk
STRICT, LENIENT, TIE = (option.text for option in COURSE.step(CHOOSE).question.options)


def test_vote_discuss_vote_again_then_export_close_and_delete(page, new_page, server):
    page.on("dialog", lambda question: question.accept())
    page.goto(f"/{QUESTION}&present=1")
    code = open_room(page)[-6:]
    phone, neighbour = new_page("phone"), call(server, "join", code=code)
    phone.goto("/join")
    for typed, reply in (("000000", "No room has that code"), (code.lower(), "You have joined")):
        phone.get_by_label("Room code").fill(typed)
        press(phone, "Join")
        expect(phone.get_by_text(reply)).to_be_visible()

    press(page, "Ask the class")
    vote(phone, LENIENT)
    vote(phone, STRICT)
    call(server, "vote", **neighbour, round=1, answer="1")
    phone.reload()
    expect(phone.get_by_role("button", pressed=True)).to_have_text(STRICT)
    expect(controls(page)).to_contain_text("2 of 2 voted")
    press(page, "Show votes")
    expect_bars(page, 2, 0, 0)
    expect(phone.get_by_text("Voting is closed.")).to_be_visible()
    expect(page.get_by_role("rowheader")).to_have_text([STRICT, LENIENT, TIE])

    press(page.get_by_role("dialog"), "Vote again")
    vote(phone, TIE)
    page.keyboard.press("PageDown")
    offered = [f"Room {code}", "Last vote", "Ask the class"]
    expect(controls(page).get_by_role("button")).to_have_text(offered, use_inner_text=True)
    expect(phone.get_by_text("Voting is closed.")).to_be_visible()
    press(page, "Last vote")
    expect_bars(page, 2, 0, 0, 0, 0, 1)
    press(page, "Show the answer")
    expect(page.get_by_role("rowheader").first).to_contain_text("Misconception")
    expect(phone.get_by_text("Your answer is correct")).to_be_visible()
    press(page, "Done")
    expect(page.locator(".outcome")).to_have_count(0)  # this step's own answer is still to come

    press(page, f"Room {code}")
    with page.expect_download() as saved:
        press(page, "Download results (CSV)")
    rows = saved.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert [row[4] for row in csv.reader(rows)] == ["answer", STRICT, STRICT, TIE]
    press(page, "Close room")
    expect(phone.get_by_text("This room is closed.")).to_be_visible()
    press(page, "Delete room")
    expect(phone.get_by_text("This room has ended or was deleted.")).to_be_visible()
    expect(button(page, "Open a room for votes")).to_be_visible()


def test_keys_run_a_vote_and_never_show_the_answer_while_it_is_open(page, new_page):
    phone, key, results = new_page("phone"), page.keyboard.press, page.get_by_role("dialog")
    page.goto(f"/{COURSE.step('threshold/target').link}&present=1")
    phone.goto(open_room(page))
    key("v")
    slider(phone).fill("34")
    press(phone, "Vote for this threshold")
    expect(controls(page)).to_contain_text("1 of 1 voted")
    key("h")
    expect(results).to_contain_text("Everyone chose 34")
    expect(button(phone, "Vote for this threshold")).to_be_disabled()
    expect(page.get_by_text("Answer", exact=True)).to_have_count(0)

    key("v")
    expect(phone.get_by_text("You have not voted.")).to_be_visible()
    press(phone, "Vote for this threshold")
    expect(controls(page)).to_contain_text("1 of 1 voted")
    key("h")
    expect(results).to_contain_text("Latest vote: Everyone chose 34")
    key("h")
    expect(results).to_contain_text("1 of 1 chose a correct threshold")
    expect(phone.get_by_text("Your answer is correct")).to_be_visible()
    key("h")
    expect(results).to_have_count(0)
    expect(page.locator(".outcome")).to_contain_text("34")


def test_a_threshold_poll_whose_secret_is_never_on_show(new_page):
    page = new_page(charts=True)
    urls, messages = [], sent_messages(page)
    page.on("request", lambda request: urls.append(request.url))
    page.goto("/teach?view=lecture")
    link = open_room(page)
    shown = [page.url, page.content()]
    phone = new_page("phone")
    phone.goto(link)
    page.goto("/lab?present=1")
    press(page, "Ask for a threshold")
    banner = page.get_by_text("Where would you set the threshold?")
    expect(banner).to_be_visible()
    box = banner.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".live").bounding_box()["y"]
    slider(phone).fill("35")
    press(phone, "Vote for this threshold")
    expect(phone.get_by_text("Your vote: 35.")).to_be_visible()
    press(page, "Show votes")
    results = page.get_by_role("dialog")
    expect(results).to_contain_text("Everyone chose 35")
    expect(button(results, "Show the answer")).to_have_count(0)
    expect(results.locator(".barlayer .point")).to_have_count(1)
    expect(results.locator(".scatterlayer .point")).to_have_count(1)
    press(page, "Done")
    press(page, "Share this view")

    secret = json.loads(page.evaluate("localStorage['threshold-lab-room']"))["token"]
    shown += [link, qr_link(page), page.url, page.content(), phone.content()]
    shown += [page.get_by_label("Link to this view").input_value()]
    shown += [phone.evaluate("JSON.stringify(localStorage)")]
    assert [text for text in (*shown, *urls, *messages) if secret in str(text)] == []


def test_a_second_tap_on_any_button_is_harmless(page, new_page):
    phone = new_page("phone")
    sent, sent_by_phone = commands(page), commands(phone)
    page.goto(f"/{QUESTION}&present=1")
    expect(controls(page)).to_be_visible()
    page.keyboard.press("v")
    expect(controls(page)).to_contain_text("No room is open.")
    hammer(page, "Open a room for votes")
    code = qr_link(page)[-6:]
    hammer(page, "Download results (CSV)")
    press(page, "Done")
    hammer(page, "Ask the class")
    phone.goto("/join")
    phone.get_by_label("Room code").fill(code)
    hammer(phone, "Join")
    expect(phone.get_by_text("You have not voted.")).to_be_visible()
    for name in ("Close voting", "Vote again", "Show votes", "Show the answer"):
        hammer(page, name)
    expect(controls(page)).to_contain_text("0 of 1 voted")
    assert sent == ["open", "export", "ask", "stop", "ask", "stop", "reveal"]
    assert sent_by_phone == ["join"]


def test_an_open_vote_leaves_no_way_to_its_answer(page):
    card = page.locator(".card")
    ways = card.locator(":is(button:enabled, input:enabled, a, summary, [data-reveal]):visible")
    page.goto(f"/{QUESTION}&present=1")
    open_room(page)
    page.keyboard.press("v")
    expect(ways).to_have_count(0)
    expect(button(card, TIE)).to_be_visible()

    # An exercise, reached with its answer in the link, before the room has been heard from.
    check = next(step for step in COURSE.steps if step.skill)
    room = page.evaluate("JSON.parse(localStorage['threshold-lab-room'])")
    page.request.post("/rooms/ask", data=room | {"ballot": check.name})
    page.add_init_script("""requestAnimationFrame(function look() {
      const answer = document.querySelector(".feedback");
      window.wasShown ||= Boolean(answer?.checkVisibility({visibilityProperty: true}));
      requestAnimationFrame(look);
    })""")
    page.goto(f"/{check.link}&present=1&reveal=1")
    expect(card.locator("[data-reveal]")).to_be_attached()
    expect(page).not_to_have_url(re.compile("reveal"))
    expect(ways).to_have_count(0)
    assert not page.evaluate("wasShown")
    press(page, "Close voting")
    expect(card.locator("#reveal")).to_be_enabled()


def test_a_vote_starts_without_the_hint_or_the_cheapest_threshold_on_the_projector(page):
    page.goto(f"/{QUESTION}&present=1")
    open_room(page)
    press(page, STRICT)
    expect(page.locator(".card .why")).to_be_visible()
    press(page, "Ask the class")
    expect(page.locator(".card .why")).to_have_count(0)
    press(page, "Close voting")
    expect(button(page, STRICT)).to_be_enabled()

    page.goto("/lab?present=1&show=costs")
    giveaways = page.locator("[data-text=cheapest]:visible, [data-points='cost.path']:visible")
    expect(giveaways).to_have_count(2)
    press(page, "Ask for a threshold")
    expect(button(page, "Close voting")).to_be_visible()
    expect(giveaways).to_have_count(0)
    press(page, "Close voting")
    expect(giveaways).to_have_count(2)


def test_a_phones_slider_starts_afresh_for_another_question(new_page, server):
    phone, room = new_page("phone"), call(server, "open")
    call(server, "ask", **room, ballot=POLL)
    phone.goto(f"/join?code={room['code']}")
    start = slider(phone).input_value()
    slider(phone).fill("12")
    press(phone, "Vote for this threshold")
    expect(phone.get_by_text("Your vote: 12.")).to_be_visible()
    call(server, "ask", **room, ballot="lab/airport")
    expect(phone.get_by_text("You have not voted.")).to_be_visible()
    expect(slider(phone)).to_have_value(start)
    call(server, "delete", **room)


def test_presenting_does_not_stop_while_a_vote_is_open(page):
    page.goto(f"/{QUESTION}&present=1")
    open_room(page)
    press(page, "Ask the class")
    expect(button(page, "Close voting")).to_be_visible()
    page.keyboard.press("p")
    expect(page.get_by_text("The class is still voting.")).to_be_visible()
    page.locator("#tool-present").click()
    press(page, "Close voting")
    expect(button(page, "Vote again")).to_be_visible()
    expect(page).to_have_url(re.compile("present=1"))
    page.keyboard.press("p")
    expect(page).not_to_have_url(re.compile("present"))


def test_a_student_votes_while_only_streamlits_connection_is_down(tabs, server):
    room, sockets = call(server, "open"), []
    call(server, "ask", **room, ballot=CHOOSE)

    def connect_once(socket):
        if not sockets:
            sockets.append(socket)
            socket.connect_to_server()

    with tabs.lend("phone") as lent:
        phone = lent.context.new_page()  # a socket's route cannot be undone
        phone.route_web_socket("**/stream", connect_once)
        phone.goto(f"/join?code={room['code']}")
        expect(phone.get_by_text("You have not voted.")).to_be_visible()
        phone.evaluate("""new MutationObserver((changes) => {
          const added = changes.flatMap((change) => [...change.addedNodes]);
          window.wasWarned ||= added.some((node) => node.textContent.includes("Connection error"));
        }).observe(document.body, {childList: true, subtree: true})""")
        phone.route("**/_stcore/health", lambda route: route.abort())
        sockets[0].close()
        phone.wait_for_function("window.wasWarned")
        expect(phone.get_by_text("Connection error")).to_have_count(0)
        vote(phone, STRICT)
    call(server, "delete", **room)


def test_a_phone_shows_what_became_of_a_vote_wherever_it_is_scrolled(new_page, server):
    phone, room, requests = new_page("phone"), call(server, "open"), []
    call(server, "ask", **room, ballot=POLL)
    phone.goto(f"/join?code={room['code']}")
    phone.route("**/rooms/vote", lambda route: requests.append(route))

    def expect_in_view(text):
        for end in ("#prompt", ".live .sentence"):
            phone.locator(end).evaluate("end => end.scrollIntoView({block: 'center'})")
            expect(phone.get_by_text(text)).to_be_in_viewport(ratio=1)
            phone.get_by_text(text).click(trial=True)  # nothing covers it

    for arrives, outcome in ((False, "did not reach the server"), (True, "Counted")):
        press(phone, "Vote for this threshold")
        expect_in_view("Sending your vote")
        request = requests.pop()
        if arrives:
            request.fetch()
        request.fulfill(body="")  # the reply is lost either way
        expect_in_view(outcome)
    expect(phone.get_by_text("did not reach the server")).to_have_count(0)
    call(server, "delete", **room)


def test_tabs_of_one_browser_hold_one_request_between_them(page, server):
    room = call(server, "open")
    call(server, "ask", **room, ballot=CHOOSE)
    page.goto(f"/join?code={room['code']}")
    expect(page.get_by_text("You have not voted.")).to_be_visible()

    def is_brief(request):
        fields = request.post_data_json if request.url.endswith("/watch") else None
        return fields and fields["seen"] >= 0 and not fields["waits"]

    other = page.context.new_page()
    with page.expect_request(is_brief):
        other.goto(page.url)
    vote(other, STRICT)
    expect(page.get_by_text(f"Your vote: {STRICT.removesuffix('.')}.")).to_be_visible()
    call(server, "delete", **room)
    expect(page.get_by_text("This room has ended")).to_be_visible()


def test_a_killed_server_keeps_its_rooms_and_both_sides_carry_on(page, new_page, server):
    phone = new_page("phone")
    page.goto(f"/{QUESTION}&present=1")
    phone.goto(open_room(page))
    press(page, "Ask the class")
    vote(phone, STRICT)
    server.kill()
    press(phone, LENIENT)
    expect(phone.get_by_text("That vote did not reach the server.")).to_be_visible()
    expect(phone.get_by_text(f"Your vote: {STRICT.removesuffix('.')}.")).to_be_visible()
    expect(controls(page)).to_contain_text("cannot be reached")

    server.start()
    expect(controls(page)).not_to_contain_text("cannot be reached")
    page.reload()
    press(page, "Close voting")
    press(page, "Vote again")
    expect(phone.get_by_text("You have not voted.")).to_be_visible()
    phone.reload()
    vote(phone, TIE)
    press(page, "Show votes")
    expect_bars(page, 1, 0, 0, 0, 0, 1)
    expect(controls(page)).to_contain_text("1 of 1 voted")
