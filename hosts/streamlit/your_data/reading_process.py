"""Read a file in a process of its own, which cannot hold up the server and can be stopped."""

import os
import sys
import time
from concurrent.futures import wait
from contextlib import suppress

import psutil

from ....predictions import limits
from ....predictions.cases import Scored, model_of
from ....predictions.file import OpenFile, open_file
from ....predictions.limits import Refusal
from ....predictions.questions import fill_form
from ....teaching.query import Query
from ..worker import Worker


def _read(_course: object, name: str, data: bytes) -> OpenFile | str:
    if sys.platform != "win32":
        os.nice(5)  # votes come first
    try:
        file = open_file(name, data)
    except Refusal as refusal:
        return str(refusal)
    # This is most of a first page's work, and the file keeps the results. The page shows a refusal.
    with suppress(Refusal):
        mapping = fill_form(file, Query()).mapping
        if mapping and isinstance(model := file.cached(model_of, mapping), Scored):
            _ = model.stops, model.areas
    return file


def read_apart(name: str, data: bytes) -> OpenFile:
    deadline, worker = time.monotonic() + limits.READING_SECONDS, Worker()
    child = psutil.Process((process := worker.started()).pid)
    job = worker.submit(_read, name, data)
    try:
        while not wait([job], timeout=0.02).done:
            with suppress(psutil.Error):
                # On Windows, a virtual environment's python only starts the real one.
                family = [child, *(child.children() if sys.platform == "win32" else ())]
                megabytes = sum(member.memory_info().rss for member in family) / 2**20
                if megabytes > limits.READING_MEGABYTES or time.monotonic() > deadline:
                    raise Refusal("heavy")
    finally:
        process.kill()
        wait([job])
        process.communicate()
    answer = limits.say("refusal.failed") if job.exception() else job.result()
    if isinstance(answer, str):
        raise Refusal("quoted", message=answer)
    return answer
