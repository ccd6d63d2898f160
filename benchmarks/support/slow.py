"""A folder behind one slow link. The server throttles, since a browser's setting misses workers."""

import gzip
import time
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from threading import Lock

from harness.static_host import FOLDER, TYPES, StaticServer

BYTES_PER_SECOND = 200_000  # 1.6 Mbit/s
ROUND_TRIP_S = 0.15
PACKET = 4096


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class _SlowFiles(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SlowServer"

    def do_GET(self) -> None:
        time.sleep(ROUND_TRIP_S)
        name = self.path.partition("?")[0].removeprefix(FOLDER)
        file = self.server.folder / name.lstrip("/")
        if ".." in name or not file.is_file():
            self.send_error(404)
            return
        body = _gzipped(file)
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        self.end_headers()
        for start in range(0, len(body), PACKET):
            self.server.carry(len(packet := body[start : start + PACKET]))
            self.wfile.write(packet)

    def log_message(self, *_: object) -> None:
        pass


class SlowServer(StaticServer):
    """`sent` counts the bytes that have crossed the link."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.RequestHandlerClass = _SlowFiles
        self.sent, self._link, self._busy_until = 0, Lock(), 0.0

    def carry(self, size: int) -> None:
        """All connections share the link, so a packet waits for those before it."""
        with self._link:
            self.sent += size
            arrival = max(self._busy_until, time.monotonic()) + size / BYTES_PER_SECOND
            self._busy_until = arrival
        time.sleep(max(0.0, arrival - time.monotonic()))
