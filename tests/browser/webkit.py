"""A real WebKit, which is Safari's engine: WebKitGTK's MiniBrowser, on a screen of its own."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from harness.server import HOST

from .webdriver import PATIENCE_SECONDS, Driven, until

NO_WEBKIT = "no WebKit was found: on Debian, install webkit2gtk-driver and xvfb"
ROUTES = {
    "Navigate": "POST /url",
    "GetCurrentURL": "GET /url",
    "SetWindowRect": "POST /window/rect",
    "ExecuteScript": "POST /execute/sync",
    "PerformActions": "POST /actions",
    "FindElement": "POST /element",
    "ElementClick": "POST /element/{id}/click",
    "ElementSendKeys": "POST /element/{id}/value",
    "GetElementText": "GET /element/{id}/text",
    "GetElementRect": "GET /element/{id}/rect",
    "DeleteSession": "DELETE ",
}


def has_webkit():
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


class WebKit(Driven):
    def __init__(self, port, capabilities):
        self._port = port
        until(lambda: self._request("GET", "/status"))
        wanted = {"capabilities": {"alwaysMatch": capabilities}}
        self._session = self._request("POST", "/session", wanted)["sessionId"]

    def _request(self, method, path, body=None):
        connection = HTTPConnection(HOST, self._port, timeout=2 * PATIENCE_SECONDS)
        try:
            connection.request(
                method, path, json.dumps(body).encode() if method == "POST" else None
            )
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise LookupError(value["error"], value["message"])
        return value

    def send(self, command, id=None, **parameters):
        method, path = ROUTES[command].format(id=id).split(" ")
        return self._request(method, f"/session/{self._session}{path}", parameters)


@contextmanager
def _running(command, **settings):
    with subprocess.Popen(command, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


@contextmanager
def webkit(home):
    """All that is not for loopback goes to a proxy that refuses it."""
    with ExitStack() as started:
        dead_end = started.enter_context(socket.socket())
        dead_end.bind((HOST, 0))
        refusing = f"{HOST}:{dead_end.getsockname()[1]}"
        proxy = {"httpProxy": refusing, "sslProxy": refusing, "noProxy": [HOST]}

        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
        screen = started.enter_context(_running(command, stdout=subprocess.PIPE, text=True))
        settings = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # this screen has no graphics card
        }
        port = _free_port()
        started.enter_context(_running(["WebKitWebDriver", f"--port={port}"], env=settings))
        browser = WebKit(port, {"proxy": {"proxyType": "manual", **proxy}})
        started.callback(browser.send, "DeleteSession")
        yield browser
