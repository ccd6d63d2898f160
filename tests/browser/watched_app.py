"""The app, reporting to a test's port when it writes a file, parses an upload or lets one go."""

import os
import socket
import sys
import weakref

import launch
from predictions import reading
from widgets.your_data import keeping

_read = reading.read
_socket = socket.socket(type=socket.SOCK_DGRAM)


def report(event):
    _socket.sendto(event.encode(), ("127.0.0.1", int(os.environ["REPORT_PORT"])))


def audit(event, args):
    if event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR):
        report(f"wrote {args[0]}")


def read(data):
    table = _read(data)
    report("parsed")
    weakref.finalize(table.columns["score"], report, "released")
    return table


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.addaudithook(audit)
    reading.read = read
    keeping.CHECK_SECONDS = 0.1
    launch.main()
