"""The Firefox that is on this computer, driven by Marionette, its own WebDriver protocol."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from harness.server import HOST

from .webdriver import PATIENCE_SECONDS, Driven, until

NO_FIREFOX = "no Firefox was found: install one, or name it in FIREFOX"
_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def find_firefox():
    return next(filter(None, map(shutil.which, (os.getenv("FIREFOX", ""), *_NAMES))), None)


class Firefox(Driven):
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self.send("NewSession")
        self.send("SetWindowRect", width=1280, height=900)

    def _read(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        name = command if ":" in command else f"WebDriver:{command}"
        message = json.dumps([0, 0, name, parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._read()
        if error:
            raise LookupError(error["error"], error["message"])
        return result.get("value", result) if isinstance(result, dict) else result


@contextmanager
def firefox(profile):
    """It looks up no name, and all that is not for loopback goes to a proxy that refuses it."""
    with socket.socket() as dead_end:
        dead_end.bind((HOST, 0))
        preferences = {
            "marionette.port": 0,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.proxy.type": 1,
            "network.proxy.socks": HOST,
            "network.proxy.socks_port": dead_end.getsockname()[1],
            "network.proxy.socks_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
        }
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items())
        (profile / "user.js").write_text("\n".join(lines))
        command = [
            find_firefox(),
            "--headless",
            "--marionette",
            "--no-remote",
            "--profile",
            profile,
        ]
        process = subprocess.Popen(command, env=os.environ | {"HOME": str(profile)})
        try:
            port = int(until((profile / "MarionetteActivePort").read_text))
            with (
                socket.create_connection((HOST, port), 2 * PATIENCE_SECONDS) as connection,
                connection.makefile("rwb") as stream,
            ):
                browser = Firefox(stream)
                try:
                    yield browser
                finally:
                    browser.send("Marionette:Quit")  # the process may be only a wrapper script
        finally:
            process.terminate()
            process.wait()
