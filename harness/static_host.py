"""The static site on the least helpful host: a sub-path, five file types, no index, no gzip."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Self

from .server import HOST

FOLDER = "/staff/course/"
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


class _Files(BaseHTTPRequestHandler):
    server: "StaticServer"

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        file = self.server.folder / path.removeprefix(FOLDER)
        if path in ("/_stcore/health", "/favicon.ico"):
            self._send(200, b"ok", "text/plain")
        elif not path.startswith(FOLDER):  # a link of the app's, so that one test serves both hosts
            self._send(302, b"", "text/plain", f"{FOLDER}{path[1:] or 'index'}.html{mark}{query}")
        elif ".." not in path and file.is_file():
            self._send(200, file.read_bytes(), TYPES.get(file.suffix, "application/octet-stream"))
        else:
            self._send(404, b"", "text/plain")

    def _send(self, status: int, body: bytes, kind: str, location: str = "") -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Content-Type-Options", "nosniff")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        name = self.path.rpartition("/")[2]
        self.wfile.write(body[: len(body) // 2] if name in self.server.cut_once else body)
        self.server.cut_once.discard(name)

    def log_message(self, *_: object) -> None:
        pass


class StaticServer(ThreadingHTTPServer):
    """Use it in a `with` block. Another `folder` may be put in while it runs."""

    def __init__(self, folder: Path) -> None:
        super().__init__((HOST, 0), _Files)
        self.folder = folder
        self.cut_once: set[str] = set()  # files whose next download breaks off halfway
        self.url = f"http://{HOST}:{self.server_port}"
        self.site = self.url + FOLDER

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        """A tab that is closed breaks off its downloads."""
