"""Run the named benchmarks, or all. A benchmark is a module here with a `run()`."""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path

NAMES = sorted(file.stem.replace("_", "-") for file in Path(__file__).parent.glob("[a-z]*.py"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(NAMES)}")

    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in names:
        module = import_module(f"benchmarks.{name.replace('-', '_')}")
        print(f"\n== {name}\n{module.__doc__}".rstrip(), end="\n\n", flush=True)
        module.run()


if __name__ == "__main__":
    main()
