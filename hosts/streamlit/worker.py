"""Slow work runs in a second process, one job at a time, so that it cannot delay a vote.

A thread would not do, because it shares Python's lock with the server. Nor would `multiprocessing`:
it starts a process by running `__main__` again, and Streamlit replaces that with a page.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from io import BufferedIOBase
from threading import BoundedSemaphore
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from ...teaching.course import Course

MOST_JOBS = 24  # the largest homework takes a few seconds, and a browser waits for two minutes
MOST_LABS = 2000  # each takes about 10 ms
PIPE_BYTES = 1 << 19  # enough for the lab with every view open
Result = TypeVar("Result")


class Busy(Exception):
    """The job was not done, and can be asked for again."""


def _send(pipe: Any, message: object) -> None:
    pipe.write(pickle.dumps(message, protocol=5))
    pipe.flush()


def _widen(pipe: Any) -> None:
    """Or the worker would stand idle while the server waits for Python's lock after each piece."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # a host may have a lower limit
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


def serve() -> None:
    """The second process. It ends when the server does, because its input then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    _widen(results)
    with suppress(EOFError, BrokenPipeError):
        course = load() if (load := pickle.load(jobs)) else None
        gc.set_threshold(20_000)  # frames are many small lists, and none is part of a cycle
        # Once it has freed a large block, glibc keeps such blocks. Otherwise each array of
        # 100,000 scores would be fetched from the system, which takes longer than filling it.
        bytes(1 << 23)
        while True:
            function, arguments = pickle.load(jobs)
            try:
                _send(results, (function(course, *arguments), ""))
            except Exception:
                _send(results, (None, traceback.format_exc()))


class Worker:
    def __init__(self, course: "Course | None" = None, most_jobs: int = MOST_JOBS) -> None:
        """Without a course, the process starts sooner, and its jobs get None in its place."""
        self._course = course
        self._places = BoundedSemaphore(most_jobs)
        self._queue = ThreadPoolExecutor(max_workers=1)
        self._process: subprocess.Popen[bytes] | None = None

    def submit(self, function: Callable[..., Result], *arguments: object) -> Future[Result]:
        """Queues `function(course, *arguments)`. Raises Busy if the queue is full."""
        if not self._places.acquire(blocking=False):
            raise Busy
        job = self._queue.submit(self._run, function, arguments)
        job.add_done_callback(lambda _: self._places.release())
        return job

    def started(self) -> "subprocess.Popen[bytes]":
        if not self._process or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            )
            from ...lessons import load  # the second process imports this module too

            # The course as the server read it, because its file may have changed since.
            values = self._course.own.values if self._course and self._course.own else None
            _send(self._process.stdin, partial(load, values) if self._course else None)
        return self._process

    def _run(self, function: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
        process = self.started()
        try:
            _send(process.stdin, (function, arguments))
            result, failure = pickle.load(cast(BufferedIOBase, process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            process.kill()
            process.communicate()  # the next job starts another
            raise Busy from error
        if failure:
            raise RuntimeError(failure)
        return cast(Result, result)


@cache
def worker_for(course: "Course") -> Worker:
    return Worker(course)


@cache
def lab_worker_for(course: "Course") -> Worker:
    """A class on the lab's sliders gets a core to itself, and never waits behind slow work."""
    return Worker(course, MOST_LABS)
