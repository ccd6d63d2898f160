"""The static site without a network: the pages visited, the saved course, and new releases."""

import pytest
from playwright.sync_api import expect

from harness.browser import LAPTOP
from harness.static_host import StaticServer

from .widget import button, expect_threshold

pytestmark = pytest.mark.walk
KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()"""
# As the first release's service worker left it: every file, in a cache named for the release.
FIRST_FORMAT = """async () => {
  const cache = await caches.open(`threshold-lab ${new URL(".", location.href)} release-old`);
  const headers = { "Content-Type": "text/html" };
  await cache.put("curves.html", new Response("<h1>The old copy</h1>", { headers }));
}"""


@pytest.fixture
def host(site_folder):
    with StaticServer(site_folder) as host:
        yield host


@pytest.fixture
def page(tabs, host, problems):
    with tabs.browser.new_context(base_url=host.site, viewport=LAPTOP) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        yield page


def wait_until_kept(page, *endings):
    for _ in range(600):
        kept = page.evaluate(KEPT)
        if all(any(url.endswith(ending) for url in kept) for ending in endings):
            return kept
        page.wait_for_timeout(100)
    raise AssertionError(f"{endings} are not all among {kept}")


def go_offline(host):
    host.shutdown()
    host.server_close()


def expect_saved(page):
    expect(page.locator(".offline-copy")).to_have_attribute("data-state", "saved", timeout=120_000)


def test_visited_pages_work_offline_and_nothing_else_is_fetched(page, host):
    page.goto("accuracy.6.html")
    page.get_by_role("link", name="Next", exact=True).click()
    kept = wait_until_kept(page, "accuracy.7.html", "accuracy.7.bin", "more.js", "styles.css")
    assert [url for url in kept if url.endswith("wasm.bin") or "curves" in url] == []
    go_offline(host)
    page.reload()
    page.locator("#typed").fill("12%")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You have one more try.")).to_be_visible()


def test_the_saved_course_works_offline_and_a_new_release_never_mixes_with_it(page, host, tmp_path):
    page.goto("index.html")
    page.locator(".menu summary").last.click()
    expect(page.locator(".offline-copy")).to_contain_text(" MB")
    host.cut_once = {"stdlib.bin"}
    button(page, "Save the whole course").click()
    expect(page.locator(".offline-copy")).to_contain_text("only partly saved", timeout=120_000)
    button(page, "Save the whole course").click()
    expect_saved(page)

    # A new release, of which only the first files arrive.
    (old,) = host.folder.glob("release-*")
    (tmp_path / "release-new").symlink_to(old)
    (tmp_path / "offline.js").symlink_to(host.folder / "offline.js")
    lab = (host.folder / "lab.html").read_bytes()
    (tmp_path / "lab.html").write_bytes(lab.replace(old.name.encode(), b"release-new"))
    host.folder = tmp_path
    page.get_by_role("link", name="Lab", exact=True).click()  # the open tab keeps to its own
    expect_threshold(page, 50)
    page.reload()
    expect_threshold(page, 50)
    asked = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert any("release-new/site.js" in url for url in asked)
    assert [url for url in asked if old.name in url] == []
    expect(page.locator(".offline-copy")).to_have_attribute("data-state", "not_saved")

    go_offline(host)
    page.goto("practice.html?seed=7&skill=f-beta")
    expect(button(page, "Next exercise")).to_be_visible(timeout=90_000)
    page.goto("curves.html?step=6&reveal=1")
    expect(page.locator(".js-line").first).to_be_attached()


def test_the_first_releases_copy_stays_until_the_new_one_is_whole(page, host):
    page.goto("join.html?alone=1")
    page.evaluate(FIRST_FORMAT)
    host.cut_once = {"notes.html"}
    page.goto("index.html")
    state = page.locator(".offline-copy")
    expect(state).to_have_attribute("data-state", "not_saved", timeout=120_000)
    assert any("release-old" in name for name in page.evaluate("caches.keys()"))
    page.reload()
    expect_saved(page)
    assert not any("release-old" in name for name in page.evaluate("caches.keys()"))
    go_offline(host)
    page.goto("curves.html")
    expect(page.locator(".live")).to_be_visible()
