"""The scripts and styles of every folder, as a browser gets them."""

import json
import posixpath
import re
import tomllib
from collections.abc import Container, Iterable, Mapping
from functools import cache
from importlib import resources
from pathlib import Path

ROOT = Path(__file__).parents[1]
# In the order of the stylesheet, after the base that they build on.
_LAYERS = ("widgets/page", "widgets", "lessons", "screens", "classroom", "hosts")
_IMPORT = re.compile(r'^import (\{[^}]*\}|\w+) from "(.*)";', re.M)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.M)
_LEFT_OVER = re.compile(r"^(?:import|export)\b(?![.(]).*", re.M)
_START = "export const modules = {};\n"
_COMMENT = re.compile(r"/\*.*?\*/", re.S)
# What stands before a block, unless it is an at-rule or a step of an animation.
_SELECTORS = re.compile(r"((?:\A|(?<=[{}]))\s*+)(?!@|from\b|to\b|\d)([^{};]+)(?=\{)")
_TOP_LEVEL_COMMA = re.compile(r",(?!(?:[^()]|\([^()]*\))*\))")
# Chromium then compiles Plotly off the page's thread, which halves the time that it holds the page.
COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n"


def _read(pattern: str) -> dict[str, str]:
    files = (file for layer in _LAYERS for file in sorted((ROOT / layer).rglob(pattern)))
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


def scoped(name: str, css: str) -> str:
    """The rules in a lesson's own folder apply only inside that lesson's pictures."""
    layer, *folders, _ = name.split("/")
    if layer != "lessons" or not folders:
        return css
    inside = f":where(.lesson-{folders[0].replace('_', '-')} *)"

    def scope(rule: re.Match[str]) -> str:
        selectors = _TOP_LEVEL_COMMA.split(rule[2].strip())
        parts = (selector.strip().partition("::") for selector in selectors)
        return (
            rule[1] + ", ".join(f"{own}{inside}{colons}{end}" for own, colons, end in parts) + " "
        )

    return _SELECTORS.sub(scope, _COMMENT.sub("", css))


@cache
def stylesheet() -> str:
    files = _read("[a-z]*.css").items()
    return "".join(scoped(name, css) for name, css in files if ".print." not in name)


def _words() -> dict[str, str]:
    return {
        f"{Path(name).parent.name}.{key}": phrase
        for name, toml in _read("words.toml").items()
        for key, phrase in tomllib.loads(toml).get("script", {}).items()
    }


@cache
def script(host: str) -> str:
    return joined_script(host, _read("[a-z]*.js"))


def _modules(names: Iterable[str], sources: Mapping[str, str]) -> dict[str, str]:
    """These files and those that they import, each as a statement that fills in `modules`."""
    joined: dict[str, str] = {}

    def module(name: str, importers: tuple[str, ...] = ()) -> str:
        def imported(line: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(name, "..", line[2]))
            other = module(path, (*importers, name))
            names = re.sub(r"\s+as\s+", ": ", line[1]).replace("default:", "behaviour:")
            return f"const {names} = {other}{'' if '{' in names else '.behaviour'};"

        if name in importers:
            raise ValueError(f"Scripts import each other: {' -> '.join((*importers, name))}")
        if name not in joined:
            body = sources[name].replace("\nexport default ", "\nexport const behaviour = ")
            exports = ", ".join(_EXPORT.findall(body))
            body = _EXPORT.sub("", _IMPORT.sub(imported, body))
            if unknown := _LEFT_OVER.search(body):
                raise ValueError(f"{name} has a statement that cannot be joined: {unknown[0]}")
            joined[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'
        return f'modules["{name}"]'

    for name in names:
        module(name)
    return joined


def _behaviour_files(sources: Mapping[str, str]) -> list[str]:
    with_default = (name for name, source in sources.items() if "\nexport default " in source)
    return [name for name in with_default if not name.startswith("hosts/")]


def _with_features(code: str, behaviour_files: Iterable[str], words: Mapping[str, str]) -> str:
    named = ", ".join(f'{Path(name).stem}: modules["{name}"].behaviour' for name in behaviour_files)
    features = f"{{ behaviours: {{ {named} }}, words: {json.dumps(words)} }}"
    return f"{code}export const features = {features};\n"


def joined_script(host: str, sources: Mapping[str, str]) -> str:
    """One module, since forty requests would hold up the first numbers by a quarter of a second.

    It exports the `features` of every folder, and `modules`, the exports of each file by its path.
    """
    files = _behaviour_files(sources)
    code = "".join(_modules([host, *files], sources).values())
    return _with_features(_START + code, files, _words())


def script_in_two(host: str, behaviours: Container[str]) -> tuple[str, str]:
    """`site.js`, with only these behaviours and the words that it names, and the remainder."""
    sources, words = _read("[a-z]*.js"), _words()
    files = _behaviour_files(sources)
    early = [name for name in files if Path(name).stem in behaviours]
    first = _modules([host, *early], sources)
    code = "".join(first.values())
    rest = "".join(text for name, text in _modules(files, sources).items() if name not in first)
    folders = set(re.findall(r'["`](\w+)\.', code))
    said = {key: phrase for key, phrase in words.items() if key.partition(".")[0] in folders}
    return _with_features(_START + code, early, said), _with_features(
        f'import {{ modules }} from "./site.js";\n{rest}',
        files,
        {key: phrase for key, phrase in words.items() if key not in said},
    )


def plotly_script() -> str:
    file = resources.files("plotly") / "package_data" / "plotly.min.js"
    return COMPILE_AHEAD + file.read_text(encoding="utf-8")
