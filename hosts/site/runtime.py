"""Python for the browser: Pyodide, the libraries and our own package, compiled and gzipped."""

import gzip
import hashlib
import io
import json
import re
import tempfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import tomli_w

from ...teaching.own.file import CourseFile
from ...widgets.markup import Templates
from ..assets import ROOT
from ..served_course import PACKED
from .downloads import PINS, Files, cache_folder, package, run, tool
from .screens import say

LIBRARIES = (
    "jinja2",
    "markupsafe",
    "markdown-it-py",
    "mdurl",
    "segno",
    "tomli-w",
)  # all pure Python
OWN = ("hosts", "screens", "classroom", "lessons", "widgets", "predictions", "teaching", "metrics")
FOR_PYTHON = ("pyodide", "numpy")  # the pins that it needs
SITE_PACKAGES = "/lib/python3.14/site-packages"
_NOT_RUN = re.compile(
    r"/(tests|f2py|testing|include|__pycache__|\.[^/]*)(/|$)|\.(pyi|pxd|a|mjs|png)$"
)
_COMPILER = Path(__file__).with_name("compile.mjs")


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def _zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for path, content in files.items():
            zipped.writestr(zipfile.ZipInfo(path), content)
    return archive.getvalue()


def _unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        return {path: zipped.read(path) for path in zipped.namelist() if path[-1] != "/"}


def _compiled(name: str, files: Files, pyodide: Files) -> Files:
    """Each .py file's bytecode. Only Pyodide's own Python can make it. The last result is kept."""
    sources = _zipped({path: text for path, text in files.items() if path.endswith(".py")})
    digest = hashlib.sha256(sources + PINS["pyodide"]["sha256"].encode()).hexdigest()[:12]
    if not (kept := cache_folder() / f"{name}-{digest}.bytecode").exists():
        print(say("build.compiling"), f"({name})", flush=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            program = {file.name: file.read_bytes() for file in _COMPILER.parent.glob("compile.*")}
            for path, content in (pyodide | program | {"sources.zip": sources}).items():
                Path(folder, path).write_bytes(content)
            run([tool("node"), _COMPILER.name], folder, "not_compiled")
            for old in kept.parent.glob(f"{name}-*.bytecode"):
                if old != kept:
                    old.unlink(missing_ok=True)
            Path(folder, "bytecode.zip").replace(kept)
    return _unzipped(kept.read_bytes())


def _without_sources(name: str, files: Files, pyodide: Files) -> Files:
    rest = {path: content for path, content in files.items() if not path.endswith(".py")}
    return rest | {f"{path}c": code for path, code in _compiled(name, files, pyodide).items()}


def _own_sources() -> Files:
    files = {"threshold_lab/__init__.py": b""}
    for file in (file for folder in OWN for file in sorted((ROOT / folder).rglob("*"))):
        path = f"threshold_lab/{file.relative_to(ROOT).as_posix()}"
        if file.is_file() and not _NOT_RUN.search(path) and "/streamlit/" not in path:
            files[path] = file.read_bytes()
    return files


def _template_modules(files: Files) -> Files:
    """Compiling a page's templates would be half of the time that its first render takes."""
    beside = {path.rpartition("/")[0]: path for path in files if path.endswith(".html")}
    return {
        f"{folder}/{name}": source.encode()
        for folder, path in beside.items()
        for name, source in Templates(str(ROOT / path.partition("/")[2])).compiled().items()
    }


def _with_bytecode(files: Files, pyodide: Files) -> Files:
    """The sources stay, since the reference quotes them."""
    return files | {
        re.sub(r"(\w+)\.py$", r"__pycache__/\1.cpython-314.pyc", path): code
        for path, code in _compiled("course", files, pyodide).items()
    }


def libraries() -> Files:
    """NumPy's wheel, and the other libraries as they are installed here."""
    installed = {
        file.as_posix(): file.read_binary()
        for name in LIBRARIES
        for file in distribution(name).files or []
        if file.suffix == ".py" or "LICENSE" in file.name
    }
    every = sorted((package("numpy") | installed).items())
    return {path: content for path, content in every if not _NOT_RUN.search(path)}


def reader_libraries() -> Files:
    """What Your data needs to read a file. No other page fetches them."""
    every = sorted((package("chardet") | package("python-calamine")).items())
    return {path: content for path, content in every if not _NOT_RUN.search(path)}


def readers(files: Files, pyodide: Files) -> bytes:
    """The archive that `worker.js` unpacks among the other libraries."""
    return gzipped(_zipped(_without_sources("readers", files, pyodide)))


def runtime(
    pyodide: Files, library_files: Files, course: CourseFile | None = None, compiled: bool = True
) -> Files:
    """What `worker.js` loads. The packages are joined end to end, and `python.json` lists them.

    When `compiled` it starts sooner, but packing it needs Node.js.
    """
    stdlib, own = _unzipped(pyodide["python_stdlib.zip"]), _own_sources()
    run_files = {path: text for path, text in library_files.items() if "LICENSE" not in path}
    if compiled:
        stdlib, own = _without_sources("stdlib", stdlib, pyodide), _with_bytecode(own, pyodide)
        run_files = _without_sources("libraries", run_files, pyodide)
        own |= _without_sources("templates", _template_modules(own), pyodide)
    packages = run_files | own
    if course:
        packages[f"threshold_lab/{PACKED.relative_to(ROOT).as_posix()}"] = tomli_w.dumps(
            course.values
        ).encode()
    plain = {
        "wasm.bin": pyodide["pyodide.asm.wasm"],
        "stdlib.bin": _zipped(stdlib),
        "packages.bin": b"".join(packages.values()),
    }
    large = {name: gzipped(content) for name, content in plain.items()}
    index = {
        "sizes": {name: len(content) for name, content in large.items()},
        "files": [(f"{SITE_PACKAGES}/{path}", len(content)) for path, content in packages.items()],
        "lock": json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}},
    }
    # As .js, because a host may not know .mjs.
    scripts = {f"{name}.js": pyodide[f"{name}.mjs"] for name in ("pyodide", "pyodide.asm")}
    scripts["worker.js"] = Path(__file__).with_name("worker.js").read_bytes()
    return large | scripts | {"python.json": json.dumps(index).encode()}


def fetch() -> None:
    """`threshold-lab fetch`."""
    for name in FOR_PYTHON:
        package(name)
    print(say("build.fetched", folder=cache_folder()))
