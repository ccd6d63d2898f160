"""Run the project's own scripts in Node.js, with no browser."""

import json
import shutil
import subprocess

from harness.server import ROOT

from .needs import needs


def in_node(script, **given):
    """What a module prints as JSON. It imports from the project's root, and can use `given`."""
    needs(node := shutil.which("node"), "the scripts' tests need Node.js")
    names = f"const {{ {', '.join(given)} }} = {json.dumps(given)};\n"
    command = [node, "--experimental-detect-module", "--input-type=module"]
    ran = subprocess.run(command, input=names + script, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)
