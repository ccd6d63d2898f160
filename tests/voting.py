"""Talk to a server's rooms as a browser does."""

import http.client
import json
from contextlib import closing

from harness.server import HOST

CHOOSE = "accuracy/two-models"  # Strict, Lenient, or They are equal, which is right
NUMBER = "accuracy/share-right"  # 75%
MATRIX = "confusion-matrix/fill"
THRESHOLD = "threshold/target"
POLL = "lab/guard-you"


def post(server, action, body, headers=None):
    """The status and the text of the reply."""
    with closing(http.client.HTTPConnection(HOST, server.port, timeout=30)) as connection:
        headers = {"Content-Type": "application/json"} | (headers or {})
        connection.request("POST", f"/rooms/{action}", body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def call(server, action, headers=None, **fields):
    status, text = post(server, action, json.dumps(fields), headers)
    assert status == 200, server.log
    return json.loads(text)
