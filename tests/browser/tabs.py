"""Browser tabs that serve one test after another.

A used tab has Streamlit and Plotly compiled, so it opens a page four times as fast as a new one.
Each has a context of its own, like another person's browser.
"""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from harness.browser import LAPTOP, PHONE

ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36"
SCREENS = {
    "laptop": {"viewport": LAPTOP},
    "phone": {"viewport": PHONE, "has_touch": True, "is_mobile": True, "user_agent": ANDROID},
}


@contextmanager
def _hooks_undone(page):
    """Whatever listener, route or init script is added to the page within, is removed after."""
    on, route, add_init_script = page.on, page.route, page.add_init_script

    def listen(event, listener):
        on(event, listener)
        undo.callback(page.remove_listener, event, listener)

    with ExitStack() as undo:
        hooks = {
            "on": listen,
            "route": lambda *args: undo.enter_context(route(*args)),
            "add_init_script": lambda script: undo.enter_context(add_init_script(script)),
        }
        undo.enter_context(patch.multiple(page, **hooks))
        yield


class Tabs:
    def __init__(self, browser, url):
        self.browser, self._url = browser, url
        self._idle = {screen: [] for screen in SCREENS}

    @contextmanager
    def lend(self, screen):
        page = self._idle[screen].pop() if self._idle[screen] else self._open(screen)
        with _hooks_undone(page):
            yield page
        self._wipe(page, screen)
        self._idle[screen].append(page)

    def _open(self, screen):
        context = self.browser.new_context(base_url=self._url, **SCREENS[screen])
        context.add_init_script(path=Path(__file__).with_name("probes.js"))
        return context.new_page()

    def _wipe(self, page, screen):
        for other in page.context.pages[1:]:
            other.close()
        page.context.set_offline(False)
        # An idle page of the same site, because leaving the site would end the tab's process.
        page.goto("/_stcore/health")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.context.new_cdp_session(page).send("Page.resetNavigationHistory")
        page.mouse.up()
        page.mouse.move(0, 0)
        page.set_viewport_size(SCREENS[screen]["viewport"])
        page.emulate_media(media="screen", color_scheme="light", reduced_motion="no-preference")
