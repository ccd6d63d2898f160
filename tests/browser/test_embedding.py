"""The app in an iframe on another site. A page under another name for loopback stands in."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from harness.browser import OTHER_SITE
from harness.server import HOST

from .widget import metric

pytestmark = pytest.mark.walk


FILE = {
    "name": "mine.csv",
    "mimeType": "text/csv",
    "buffer": b"truth,score\n1,0.9\n1,0.3\n0,0.25\n0,0.6\n0,0.1\n",
}
# It hands its query to the app named after "#", and follows Streamlit's messages to its host.
OUTER_PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<iframe width="1200" height="680"></iframe>
<script>
  document.querySelector("iframe").src = location.hash.slice(1) + location.search;
  onmessage = ({ data }) => {
    if (data.type !== "SET_QUERY_PARAM") return;
    history.replaceState({}, "", `/${data.queryParams}${location.hash}`);
  };
</script>"""


class Outer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(OUTER_PAGE)


@pytest.fixture
def embed(page):
    with ThreadingHTTPServer((HOST, 0), Outer) as outer:
        threading.Thread(target=outer.serve_forever, daemon=True).start()

        def embed(link):
            page.goto(f"http://{OTHER_SITE}:{outer.server_port}/#{link}")
            return page.frame_locator("iframe")

        yield embed
        outer.shutdown()


def test_a_file_opens_although_the_frame_has_no_cookies(server, embed):
    app = embed(f"{server.url}/your-data")
    app.locator("input[type=file]").set_input_files(FILE)
    expect(metric(app, "roc_auc")).to_have_text("0.833")


def test_the_practice_seed_reaches_the_outer_page_and_outlasts_a_reload(server, page, embed):
    app = embed(f"{server.url}/practice")
    expect(page).to_have_url(re.compile("seed="))
    (seed,) = parse_qs(urlsplit(page.url).query)["seed"]
    exercise = app.locator(".prompt").inner_text()
    page.reload()
    expect(app.locator(".prompt")).to_have_text(exercise)
    assert f"seed={seed}" in page.frames[1].url
