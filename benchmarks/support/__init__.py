"""What several benchmarks need: simulated students, pages to compare with, and reports."""

from pathlib import Path

IN_PAGE = Path(__file__).with_name("in_page")  # scripts that measure from inside a page
