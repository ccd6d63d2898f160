"""`threshold-lab scorm OUT.zip`: the site, a launch page that frames it, and the manifest."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ...screens import titles
from ...teaching.course import Course
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ..assets import script
from ..site.build import site_files
from ..site.downloads import BuildError, Files
from .manifest import manifest
from .outline import outline

say, html = Words(__file__), Templates(__file__)
LAUNCH = "launch.html"
MADE = b"threshold-lab scorm 1"  # the zip's comment, by which the next build knows it


def package_files(course: Course, site: Files) -> Files:
    title = course.own.title if course.own else titles(course)[""]
    page = html(
        "launch",
        title=title,
        release=next(name for name in site if name.endswith("/site.js")).partition("/")[0],
        outline=outline(course) | {"pages": [name for name in site if name.endswith(".html")]},
        script=script("hosts/scorm/launch.js"),
    )
    files = {LAUNCH: page.encode()} | site
    return {"imsmanifest.xml": manifest(title, LAUNCH, files)} | files


def _is_ours(out: Path) -> bool:
    try:
        with ZipFile(out) as archive:
            return archive.comment == MADE
    except BadZipFile:
        return False


def _refuse_foreign(out: Path) -> None:
    if out.is_dir():
        raise BuildError(say("build.folder", out=out))
    if out.exists() and not (out.is_file() and _is_ours(out)):
        raise BuildError(say("build.foreign", out=out))


def build(out: Path, course: Course) -> None:
    """A build that is cut short leaves the last package whole."""
    try:
        _refuse_foreign(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".scorm-", dir=out.parent) as beside:
            files = package_files(course, site_files(course, is_packaged=True))
            with ZipFile(draft := Path(beside, "draft.zip"), "w", ZIP_DEFLATED) as archive:
                archive.comment = MADE
                for name, content in files.items():
                    archive.writestr(name, content)
            _refuse_foreign(out)  # again, after the slow part
            done = "build.replaced" if out.exists() else "build.wrote"
            draft.replace(out)
    except OSError as error:
        raise BuildError(say("build.unwritable", out=out, why=error.strerror)) from None
    print(say(done, out=out, megabytes=out.stat().st_size / 1e6))
    print(say("build.upload_limit"))
    print(say("build.trust"))
