"""Read a file in a process of its own, which cannot hold up the server and can be stopped."""

import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace

import psutil

from ....predictions import limits
from ....predictions.cases import Scored, model_of
from ....predictions.file import OpenFile, open_file
from ....predictions.limits import Refusal
from ....predictions.questions import fill_form
from ....teaching.query import Query


def _exchange(child: subprocess.Popen[bytes], data: bytes) -> OpenFile | str | None:
    assert child.stdin and child.stdout
    with suppress(OSError, EOFError, pickle.UnpicklingError):  # the child has ended
        with child.stdin:
            child.stdin.write(data)
        answer: OpenFile | str = pickle.load(child.stdout)  # written by `main`, not by the visitor
        return answer
    return None


def _megabytes(child: subprocess.Popen[bytes]) -> float:
    with suppress(psutil.Error):
        process = psutil.Process(child.pid)
        # On Windows, a virtual environment's python only starts the real one.
        family = [process, *(process.children() if sys.platform == "win32" else ())]
        return sum(member.memory_info().rss for member in family) / 2**20
    return 0


def read_apart(name: str, data: bytes) -> OpenFile:
    deadline = time.monotonic() + limits.READING_SECONDS
    command = [sys.executable, "-B", "-P", "-m", __name__]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as child,
        ThreadPoolExecutor(1) as pool,
    ):
        try:
            exchange = pool.submit(_exchange, child, data)
            while not wait([exchange], timeout=0.02).done:
                if _megabytes(child) > limits.READING_MEGABYTES or time.monotonic() > deadline:
                    raise Refusal("heavy")
        finally:
            child.kill()
    answer = exchange.result()
    if isinstance(answer, OpenFile):
        return replace(answer, name=name)
    raise Refusal("kind", what=answer) if answer else Refusal("failed")


def _compute_ahead(file: OpenFile) -> None:
    """Reading the proposed columns is most of a first page's work. The file keeps the result."""
    if mapping := fill_form(file, Query()).mapping:
        with suppress(Refusal):  # the page says why
            if isinstance(model := model_of(file, mapping), Scored):
                _ = model.stops, model.areas


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)  # votes come first
    answer: OpenFile | str
    try:
        answer = open_file("", sys.stdin.buffer.read())
        _compute_ahead(answer)
    except Refusal as refusal:
        answer = str(refusal)
    pickle.dump(answer, sys.stdout.buffer, protocol=5)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
