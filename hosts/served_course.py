"""The course that a host serves: ours, or the one in the file that `--course` names."""

import os
from functools import cache
from pathlib import Path

from ..lessons import load
from ..teaching.course import Course
from ..teaching.own import file
from ..teaching.own.lines import naming_lines
from ..teaching.own.table import Faults, say

VARIABLE = "THRESHOLD_LAB_COURSE"
PACKED = Path(__file__).with_name("course.toml")  # only in the browser's copy of the package


def course_from(path: Path) -> Course:
    """Raises Faults."""
    try:
        with path.open("rb") as opened:
            content = opened.read(file.LARGEST_BYTES + 1)
    except OSError as error:
        raise Faults(say("unreadable", file=path, why=error.strerror)) from None
    values = file.parse(content)
    with naming_lines(content):
        return load(values)


@cache
def the_course() -> Course:
    named = os.environ.get(VARIABLE) or (PACKED if PACKED.exists() else "")
    return course_from(Path(named)) if named else load()


def summary(path: Path, course: Course) -> str:
    """What `threshold-lab check` says of a sound file."""
    plans, scenarios = (len(course.own.plans), len(course.own.scenarios)) if course.own else (0, 0)
    return say("sound", file=path, lessons=len(course.core), plans=plans, scenarios=scenarios)
