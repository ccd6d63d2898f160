"""The check of our styles and scripts against the oldest browsers, which `make lint` runs."""

import json
import shutil
import subprocess

from harness.server import ROOT

from .needs import needs

# Each line, and what the check says of it.
SAMPLES = {
    "sample.css": {
        "a { color: light-dark(red, blue) }": "light-dark()",
        "a { --ink: light-dark(red, blue) }": "light-dark()",
        "a:not(:has(b)) { color: red }": ":has",
        "a { & b { color: red } }": "nesting",
        "a { .b { color: red } }": "nesting",
        "a { @media print { color: red } }": "nesting",
        "a { user-select: none }": "user-select",
        "a { backdrop-filter: blur(1px) }": "backdrop-filter",
        "a { height: 1rlh }": "rlh",
        "@starting-style { a { color: red } }": "@starting-style",
        "a { -webkit-user-select: none; user-select: none }": None,
        "a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }": None,
        "@media print { a:is(b) { color: color-mix(in srgb, red, blue) } }": None,
    },
    "sample.js": {
        "document.body.checkVisibility();": "checkVisibility",
        "JSON.parse('')?.checkVisibility();": "checkVisibility",
        "new URLSearchParams().size;": "size",
        "URL.canParse('');": "canParse",
        "Object.groupBy([], String);": "groupBy",
        "document.body.ariaLabel;": "ariaLabel",
        "requestIdleCallback(() => {});": "requestIdleCallback",
        "new Map().size;": None,
        "document.body.dataset.when + document.body.style.colorScheme;": None,
        "[0].toSorted().at(-1);": None,
        "({ checkVisibility() {} }).checkVisibility();": None,
    },
}


def test_the_check_finds_what_the_oldest_browsers_lack_and_nothing_else(tmp_path):
    needs(shutil.which("node") and (ROOT / "node_modules/css-tree").exists(), "run `npm ci`")
    config = tmp_path / "tsconfig.json"
    config.write_text(json.dumps({"extends": str(ROOT / "tsconfig.json"), "include": ["."]}))
    for name, lines in SAMPLES.items():
        (tmp_path / name).write_text("\n".join(lines))
    done = subprocess.run(
        ["node", ROOT / "scripts/compat.mjs", config], capture_output=True, text=True, timeout=120
    )
    assert [line.split(" is not in ")[0] for line in done.stdout.splitlines()] == [
        f"{name}:{number} {feature}"
        for name, lines in SAMPLES.items()
        for number, feature in enumerate(lines.values(), 1)
        if feature
    ], done.stderr
    assert done.returncode == 1
