"""Only the Streamlit host knows Streamlit's class names, keys and style variables."""

import re

import pytest

from threshold_lab.hosts.assets import ROOT

STREAMLITS = re.compile(r"\bst[A-Z][a-z]\w+|\bst-(?:key|emotion)|--st-|_stcore|data-testid")
HOST = ROOT / "hosts" / "streamlit"
# The tests, the benchmarks and their harness must find their way around a Streamlit page.
OUTSIDE_THE_PRODUCT = ("tests", "benchmarks", "harness")


def names_in(folder):
    sources = (f for f in folder.rglob("*") if f.suffix in (".py", ".js", ".css", ".html", ".toml"))
    found = {file: STREAMLITS.findall(file.read_text(encoding="utf-8")) for file in sources}
    return {file: names for file, names in found.items() if names}


def test_no_other_folder_uses_them():
    packages = {file.parent for file in ROOT.glob("*/__init__.py")} | {ROOT / "scripts"}
    folders = [folder for folder in packages if folder.name not in OUTSIDE_THE_PRODUCT]
    assert {ROOT / "widgets", ROOT / "hosts"} <= set(folders)
    found = {file: names for folder in folders for file, names in names_in(folder).items()}
    assert {file: names for file, names in found.items() if HOST not in file.parents} == {}


@pytest.mark.parametrize("name", ["stApp", "--st-", "stActiveTheme", "data-testid"])
def test_the_search_finds_them_in_the_host(name):
    assert any(name in names for names in names_in(HOST).values())
