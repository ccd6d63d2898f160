"""The scripts are joined into one module that runs, or the statement in the way is named."""

import shutil
import subprocess

import pytest

from threshold_lab.hosts.assets import joined_script, scoped

from ..needs import needs

SUMS = "// Sums.\nexport const one = 1;\nexport const two = 2;\nexport default 4;\n"


def joined(statement):
    return joined_script("page.js", {"page.js": f"{statement}\n", "sums.js": SUMS})


def test_an_import_may_rename():
    needs(shutil.which("node"), "this runs the script in Node.js")
    names = "{\n  default as four,\n  one as first,\n  two,\n}"
    script = joined(f'import {names} from "./sums.js";\nconsole.log(first + two + four);')
    command = ["node", "--input-type=module"]
    assert subprocess.check_output(command, input=script, text=True) == "7\n"


@pytest.mark.parametrize(
    "statement",
    [
        'import * as sums from "./sums.js";',
        'import four, { one } from "./sums.js";',
        'import "./sums.js";',
        'export { one } from "./sums.js";',
        "export let count = 0;",
    ],
)
def test_a_statement_that_cannot_be_joined_is_named(statement):
    with pytest.raises(ValueError, match=r"page\.js has a statement") as refused:
        joined(statement)
    assert statement in str(refused.value)


def test_a_cycle_is_named():
    with pytest.raises(ValueError, match=r"page\.js -> page\.js"):
        joined('import { one } from "./page.js";')


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (".a, .b > i { top: 0; }", ".a#, .b > i# { top: 0; }"),
        ("/* A note, { and more. */.a::after { top: 0; }", ".a#::after { top: 0; }"),
        (":is(.a, :not(.b, .c), .d), p {}", ":is(.a, :not(.b, .c), .d)#, p# {}"),
        ("@media (width < 9px) { .a {} .b {} }", "@media (width < 9px) { .a# {} .b# {} }"),
        (
            "@keyframes a { from {} 50% {} to {} } i {}",
            "@keyframes a { from {} 50% {} to {} } i# {}",
        ),
    ],
)
def test_a_lessons_rules_apply_only_inside_its_pictures(written, expected):
    inside = expected.replace("#", ":where(.lesson-f-score *)")
    assert scoped("lessons/f_score/tiles.css", written) == inside
    assert scoped("lessons/example.css", written) == written
