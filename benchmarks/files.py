"""Opening a predictions file, against pandas.read_csv and scikit-learn's two curves.

"To frames" runs from the file's bytes to all that the page is sent. "In the browser" runs from
choosing the file to the painted ROC AUC, so it includes the upload. Each file has a new server,
whose peak memory is read on Linux only.
"""

import io
import math
import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from timeit import timeit

import numpy as np
import pandas as pd
from playwright.sync_api import Browser, Page
from sklearn.metrics import precision_recall_curve, roc_curve

from harness.browser import LAPTOP, chromium
from harness.cases import guard_like
from harness.server import Server
from threshold_lab.predictions.file import open_file
from threshold_lab.screens import your_data
from threshold_lab.teaching.query import Query

from .drag import Result, drag_once, print_times
from .support.report import table, target

MILLION = "1,000,000 rows"
FILES = {"100,000 rows": (100_000, 0), MILLION: (1_000_000, 0), "widest": (1_000_000, 11)}
ROUNDS = 3


def write_file(path: Path, rows: int, features: int) -> None:
    random = np.random.default_rng(0)
    actual, scores = guard_like(random, rows)
    extra = {f"x{n}": random.integers(10**6, size=rows) for n in range(features)}
    pd.DataFrame({"truth": actual.astype(int), "score": scores, **extra}).to_csv(path, index=False)


def to_frames(data: bytes) -> None:
    file = open_file("", data)
    page = your_data.render(your_data.OwnData(file), Query.parse(f"file={file.id}"))
    assert any(part.name == "live" for part in page.parts)


def to_curves(data: bytes) -> None:
    frame = pd.read_csv(io.BytesIO(data))
    roc_curve(frame["truth"], frame["score"])
    precision_recall_curve(frame["truth"], frame["score"])


def in_process(data: bytes) -> tuple[float, float]:
    """Our seconds and theirs, taking turns after one round to warm up."""
    ways: list[Callable[[], None]] = [partial(to_frames, data), partial(to_curves, data)]
    rounds = [[timeit(way, number=1) for way in ways] for _ in range(1 + ROUNDS)]
    ours, theirs = map(median, zip(*rounds[1:], strict=True))
    return ours, theirs


def upload(path: Path, page: Page) -> float:
    page.get_by_role("button", name="Open the sample file").wait_for()
    start = perf_counter()
    page.locator("input[type=file]").set_input_files(path)
    # Checked on every frame: a locator's own checks are up to half a second apart.
    shown = "document.querySelector('[data-metric=roc_auc]')?.textContent"
    page.wait_for_function(shown, timeout=120_000)
    return perf_counter() - start


def peak_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status")
    found = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 / 1e6 if found else math.nan


def in_browser(browser: Browser, path: Path) -> tuple[float, float]:
    """The seconds to open the file, and the server's peak memory."""
    with Server() as server, browser.new_page(viewport=LAPTOP) as page:
        page.goto(f"{server.url}/your-data")
        return upload(path, page), peak_megabytes(server)


def compare_drags(browser: Browser, path: Path) -> None:
    lab, own = Result(), Result()
    with Server() as server:
        for _ in range(ROUNDS):
            drag_once(browser, f"{server.url}/lab", lab)
            drag_once(browser, f"{server.url}/your-data", own, partial(upload, path))
    print()
    print_times({"the guard's lab": lab, MILLION: own})
    times = own.ms(50) / lab.ms(50)
    target("the drag's median at most 1.25× the lab's", f"{times:.2f}×", times <= 1.25)


def run() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        paths = {name: Path(folder, f"{n}.csv") for n, name in enumerate(FILES)}
        results = {}
        for name, path in paths.items():
            write_file(path, *FILES[name])
            label = f"{FILES[name][0]:,} rows, {path.stat().st_size / 1e6:.0f} MB"
            results[label] = (*in_process(path.read_bytes()), *in_browser(browser, path))
        rows = [
            (label, *(f"{time:.2f} s" for time in times), f"{peak:.0f} MB")
            for label, (*times, peak) in results.items()
        ]
        table(("file", "to frames", "pandas, scikit-learn", "in the browser", "peak memory"), *rows)
        for label, (ours, theirs, _, peak) in results.items():
            target(f"{label} to frames in at most 3×", f"{ours / theirs:.2f}×", ours <= 3 * theirs)
            if not math.isnan(peak):
                target(f"{label} in under 1 GB", f"{peak:.0f} MB", peak < 1000)
        compare_drags(browser, paths[MILLION])
