"""`threshold-lab site OUT`. Everything but the HTML files is in a folder named for its contents."""

import hashlib
import json
from importlib.metadata import distribution
from pathlib import Path

from ...screens import titles
from ...screens.search.files import LIBRARY, SEARCH_FILES, search_file
from ...teaching.course import Course
from ..assets import COMPILE_AHEAD, ROOT
from .documents import PREVIEW, document
from .downloads import BuildError, Files, package
from .first_paint import FirstStyles, scripts_and_styles
from .ready_made import ready_seeds
from .runtime import gzipped, libraries, reader_libraries, readers, runtime
from .screens import say
from .states import html_files, packed, seeded, states, tables

HERE = Path(__file__).parent
READERS = "readers.bin"  # only Your data fetches it
MADE = "threshold-lab-site.json"  # lists the files that a build wrote, and the next may replace


def _licences(library_files: Files, plotly: Files, font: Files) -> Files:
    texts = package("licences")

    def standard(name: str) -> bytes:
        return str(json.loads(texts[f"licenses/{name}.json"])["licenseText"]).encode()

    own = ROOT / "LICENSE"
    if not own.exists():  # installed from the wheel
        files = distribution("threshold-lab").files or []
        own = next(Path(file.locate()) for file in files if file.name == "LICENSE")
    found = {
        "README": (HERE / "licences.txt").read_bytes(),
        "threshold-lab": own.read_bytes(),
        "pyodide": standard("MPL-2.0"),
        "python": standard("Python-2.0.1"),
        "plotly": plotly["LICENSE"],
        "minisearch": (LIBRARY / "LICENSE").read_bytes(),
        "source-sans-3": font["LICENSE"],
    }
    for path, text in library_files.items():
        if "LICENSE" in path:
            name = path.replace("/", "-").split("-")[0].lower()
            found[name] = found.get(name, b"") + f"== {path}\n\n".encode() + text + b"\n\n"
    return {f"licences/{name}.txt": text for name, text in found.items()}


def site_files(course: Course, is_packaged: bool = False) -> Files:
    """In a package there is no service worker: the origin and its storage are the LMS's."""
    pyodide, plotly, font = map(package, ("pyodide", "plotly", "font"))
    library_files, reader_files = libraries(), reader_libraries()
    licences = _licences(library_files | reader_files, plotly, font)
    assets = runtime(pyodide, library_files, course.own) | {
        READERS: readers(reader_files, pyodide),
        "plotly.js": COMPILE_AHEAD.encode() + plotly["plotly-basic.min.js"],
        "font.woff2": font["files/source-sans-3-latin-wght-normal.woff2"],
        "icon.svg": (ROOT / "hosts" / "icon.svg").read_bytes(),
    }
    assets |= {name: search_file(course, name).encode() for name in SEARCH_FILES}
    every, firsts, listed = list(html_files(course)), {}, {}
    for html_file in every:
        if html_file.is_first:
            print(say("build.rendering", title=titles(course)[html_file.path]), flush=True)
        found = states(course, html_file)
        firsts[html_file] = found[""]
        listed[html_file.name] = packed(found, **tables(course, html_file))
    for path, seeds in ready_seeds(course).items():
        for name, seed in seeds.items():
            listed[f"{path}.seed-{seed}"] = seeded(course, path, name, seed)
    # Gzipped here, since they would be half of the site, and of a saved course.
    assets |= {f"states/{name}.bin": gzipped(text.encode()) for name, text in listed.items()}
    assets |= scripts_and_styles(
        page for html_file, (page, _) in firsts.items() if html_file.path in course.lessons
    )
    first_styles = FirstStyles(assets["styles.css"].decode(), assets["site.js"].decode())

    release = f"release-{hashlib.sha256(b''.join(assets.values())).hexdigest()[:12]}"
    files = {f"{release}/{name}": content for name, content in assets.items()} | {
        f"{html_file.name}.html": document(
            course, html_file, first, every, release, first_styles, is_packaged
        ).encode()
        for html_file, first in firsts.items()
    }
    if is_packaged:
        return files | licences
    sizes = json.dumps({name: len(content) for name, content in files.items()}).encode()
    offline = (HERE / "offline_worker.js").read_bytes()
    others = {f"{release}/files.json": sizes, PREVIEW: (HERE / PREVIEW).read_bytes()}
    return files | licences | others | {"offline.js": offline}


def _made_before(out: Path) -> set[Path]:
    """Refuses a folder that holds anything and was not made by a build."""
    try:
        listed = json.loads((out / MADE).read_bytes())["files"]
    except (OSError, ValueError, KeyError, TypeError):
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise BuildError(say("build.foreign", out=out)) from None
        return set()
    return {file for file in out.rglob("*") if file.relative_to(out).as_posix() in listed}


def write(out: Path, files: Files) -> None:
    """Files that someone has added since the last build, such as a CNAME, stay."""
    old, new = _made_before(out), {out / name: content for name, content in files.items()}
    if other := next((file for file in new if file.exists() and file not in old), None):
        raise BuildError(say("build.in_the_way", file=other))

    def note(made: set[Path]) -> None:
        names = sorted(file.relative_to(out).as_posix() for file in made)
        (out / MADE).write_text(json.dumps({"version": 1, "files": names}), encoding="utf-8")

    out.mkdir(parents=True, exist_ok=True)
    note(old | set(new))  # first, so that a build that is cut short can be run again
    for file, content in new.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    for file in old - set(new):
        file.unlink()
    for folder in sorted({file.parent for file in old}, reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()
    note(set(new))


def build(out: Path, course: Course) -> None:
    try:
        _made_before(out)  # before the slow part
        write(out, files := site_files(course))
    except OSError as error:
        raise BuildError(say("build.unwritable", out=error.filename, why=error.strerror)) from None
    size = sum(map(len, files.values())) / 1e6
    print(say("build.done", count=len(files), megabytes=size, out=out))
