"""The `threshold-lab` command: Streamlit's own `run` on the app beside this file."""

import argparse
import os
import re
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from threshold_lab.teaching.course import Course

__version__ = "0.1.0"

EVERY_INTERFACE = "0.0.0.0"
# Of containers, virtual machines and tunnels. Hyper-V's are "vEthernet (…)" on Windows, Parallels'
# are "vnic0" on macOS, and there any virtual machine may be behind a "bridge100".
VIRTUAL_NAMES = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vnic|vmenet|utun|tun|wg)|vmnet|vmware|virtualbox|parallels",
    re.IGNORECASE,
)
# Windows may call these just "Ethernet 2". Their hardware addresses start with their maker's code.
VIRTUAL_MAKERS = ("0a0027", "080027", "005056", "001c42", "00155d")
WIFI_NAMES = re.compile(r"wi-?fi|wl|wireless|en0$", re.IGNORECASE)


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses from its interfaces, the likeliest for a classroom first."""
    import psutil

    states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()

    def rank(name: str) -> tuple[bool, ...]:
        hardware = "".join(e.address for e in interfaces[name] if e.family == psutil.AF_LINK)
        is_by_maker = re.sub("[:-]", "", hardware).lower().startswith(VIRTUAL_MAKERS)
        return bool(VIRTUAL_NAMES.search(name)), is_by_maker, not WIFI_NAMES.match(name)

    found = [
        (rank(name), not address.is_private, str(address))
        for name, entries in interfaces.items()
        for address in (ip_address(e.address) for e in entries if e.family == socket.AF_INET)
        if name in states
        and states[name].isup
        and not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError("give a whole address, such as http://192.168.1.20:8501")
    return text.rstrip("/") + "/"


def _takes_course(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--course", type=Path, metavar="FILE", help="your own course file")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="threshold-lab",
        description="Learn to judge a classifier by dragging its threshold.",
        epilog="Other flags go to Streamlit, for example --server.port 8600. "
        "The other commands each have a --help: `threshold-lab site OUT` writes the course as a "
        "static site, `scorm OUT.zip` as a package for a learning platform, `check FILE` checks a "
        "course file, and `fetch` downloads what the code exercises need.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--class",
        dest="is_class",
        action="store_true",
        help="listen on the local network, and print the address for students",
    )
    parser.add_argument("--url", type=_web_address, help="the address to put in links and QR codes")
    _takes_course(parser)
    return parser


def _open_to_class(url: str | None, flags: list[str]) -> tuple[str, list[str]]:
    """The students' address, and Streamlit's flags. A flag that was given comes last, and wins."""
    server = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    server.add_argument(
        "--server.port", dest="port", default=os.getenv("STREAMLIT_SERVER_PORT", "8501")
    )
    server.add_argument(
        "--server.baseUrlPath", dest="path", default=os.getenv("STREAMLIT_SERVER_BASE_URL_PATH", "")
    )
    server.add_argument("--server.address", dest="host", default=EVERY_INTERFACE)
    given, _ = server.parse_known_args(flags)
    path = f"/{given.path.strip('/')}".rstrip("/")
    if url:
        urls = [url]
    else:
        named = f"[{given.host}]" if ":" in given.host else given.host
        hosts = network_addresses() if given.host in (EVERY_INTERFACE, "::") else [named]
        urls = [f"http://{host}:{given.port}{path}/" for host in hosts]
    if not urls:
        raise SystemExit(
            "This machine is on no network. Connect it, or give its address with --url."
        )
    if given.host in ("localhost", "::1") or given.host.startswith("127."):
        print(f"Listening on {given.host} only. Leave out --server.address to let students in.")
    else:
        print("Listening on the local network: anyone on it can open the app.")
    print(f"Students open {urls[0]}", flush=True)
    if urls[1:]:
        print(
            f"If they cannot, start again with --url and one of: {', '.join(urls[1:])}", flush=True
        )
    # A port that is named is never swapped for a free one, so the printed address stays true.
    listen = ["--server.address", EVERY_INTERFACE, "--server.port", given.port]
    return urls[0], [*listen, *flags]


def _course(file: Path | None) -> "Course":
    from threshold_lab.hosts.served_course import course_from
    from threshold_lab.lessons import load
    from threshold_lab.teaching.own.table import Faults

    try:
        return course_from(file) if file else load()
    except Faults as faults:
        raise SystemExit(str(faults)) from None


def _check(arguments: list[str]) -> None:
    about = "Check a course file, and name each mistake in it."
    parser = argparse.ArgumentParser(prog="threshold-lab check", description=about)
    parser.add_argument("file", type=Path)
    file = parser.parse_args(arguments).file

    from threshold_lab.hosts.served_course import summary

    print(summary(file, _course(file)))


BUILDS = {
    "site": ("Write the course as a folder for any static host.", "folder"),
    "scorm": (
        "Write the course as a SCORM 1.2 package, which reports completion and a score. Scores "
        "come from the student's browser, so they suit practice credit and not an exam.",
        "zip file",
    ),
}


def _build(build: Callable[[Path, "Course"], None], command: str, arguments: list[str]) -> None:
    about, out = BUILDS[command]
    parser = argparse.ArgumentParser(prog=f"threshold-lab {command}", description=about)
    parser.add_argument("out", type=Path, help=f"a new {out}, or one that this command made")
    _takes_course(parser)
    options = parser.parse_args(arguments)

    from threshold_lab.hosts.site.downloads import BuildError

    try:
        build(options.out, _course(options.course))
    except BuildError as error:
        raise SystemExit(str(error)) from None


def _build_site(arguments: list[str]) -> None:
    from threshold_lab.hosts.site.build import build

    _build(build, "site", arguments)


def _build_package(arguments: list[str]) -> None:
    from threshold_lab.hosts.scorm.package import build

    _build(build, "scorm", arguments)


def _fetch(arguments: list[str]) -> None:
    about = "Download Python for the browser, which the app's /code page needs."
    argparse.ArgumentParser(prog="threshold-lab fetch", description=about).parse_args(arguments)

    from threshold_lab.hosts.site.downloads import BuildError
    from threshold_lab.hosts.site.runtime import fetch

    try:
        fetch()
    except (BuildError, OSError) as error:
        raise SystemExit(str(error)) from None


COMMANDS = {"site": _build_site, "scorm": _build_package, "check": _check, "fetch": _fetch}


def main() -> None:
    if command := COMMANDS.get("".join(sys.argv[1:2])):
        command(sys.argv[2:])
        return
    options, flags = _parser().parse_known_args()
    if options.course:
        _course(options.course)  # a mistake shows here, and not in a browser
        os.environ["THRESHOLD_LAB_COURSE"] = str(options.course.resolve())
    url = options.url
    if options.is_class:
        url, flags = _open_to_class(url, flags)
    if url:
        os.environ["THRESHOLD_LAB_URL"] = url

    from streamlit.web.cli import main as streamlit  # slow, and --help does not need it

    streamlit(["run", str(Path(__file__).with_name("app.py")), *flags], prog_name="streamlit")


if __name__ == "__main__":
    main()
