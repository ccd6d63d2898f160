"""In JupyterLab, from running a cell to its result on screen, for 1,000,000 scores.

The lab's time ends when its counts show. scikit-learn's cell computes the ROC and PR curves, draws
nothing and prints a word. They take turns in one kernel, after a first run of each.
"""

import json
import time
from statistics import median

import numpy as np

from harness.browser import LAPTOP, chromium
from harness.cases import guard_like
from harness.jupyter import jupyter, run_cell
from threshold_lab.hosts.notebook import lab

from .support.report import table, target

ROUNDS = 5
SETUP = """import numpy as np
from sklearn.metrics import precision_recall_curve, roc_curve
from harness.cases import guard_like
from threshold_lab import lab
y, s = guard_like(np.random.default_rng(0), 1_000_000)"""
CELLS = {
    "lab(y, s)": ("lab(y, s)", "[data-metric=tp]"),
    "roc_curve and precision_recall_curve": (
        "roc_curve(y, s); precision_recall_curve(y, s); print('done')",
        "pre",
    ),
}


def run() -> None:
    times: dict[str, list[float]] = {name: [] for name in CELLS}
    with jupyter() as server, chromium() as browser, browser.new_page(viewport=LAPTOP) as page:
        server.open(page, SETUP, *(source for source, _ in CELLS.values()))
        run_cell(page, 0)
        for _ in range(1 + ROUNDS):
            for number, (name, (_, result)) in enumerate(CELLS.items(), 1):
                start = time.perf_counter()
                run_cell(page, number).locator(result).first.wait_for()
                times[name].append(time.perf_counter() - start)
                page.locator(".main-svg").first.wait_for()
    ours, theirs = (median(each[1:]) for each in times.values())
    rows = ((name, f"{each[0]:.2f} s", f"{median(each[1:]):.2f} s") for name, each in times.items())
    table(("cell", "first run", f"median of {ROUNDS}"), *rows)
    target("the lab shows in at most scikit-learn's time", f"{ours / theirs:.2f}×", ours <= theirs)

    labs = (lab(*guard_like(np.random.default_rng(0), rows)) for rows in (10_000, 1_000_000))
    few, many = (len(json.dumps(each.get_state())) for each in labs)
    sizes = f"{few / 1000:.0f} kB for 10,000 rows, {many / 1000:.0f} kB for 1,000,000"
    target("what goes to the browser does not grow with the rows", sizes, many < 1.05 * few)
