"""Use the screen as a browser does: each control changes the query, as its HTML says."""

import re
from dataclasses import dataclass
from html import unescape

from threshold_lab.predictions.file import OpenFile
from threshold_lab.screens import your_data
from threshold_lab.teaching.query import Query

from ...files import file_of
from ...visit import Shown


@dataclass(frozen=True)
class SimulatedPage(Shown):
    file: OpenFile
    params: dict

    def asking(self, clears=(), **params):
        kept = {name: value for name, value in self.params.items() if name not in clears}
        return shown(self.file, kept | params)

    def _tag(self, pattern):
        return re.search(pattern, "".join(part.html for part in self.parts.values()), re.S)

    def options(self, param):
        box = self._tag(rf'<select [^>]*name="{param}".*?</select>')[0]
        return {unescape(text): id for id, text in re.findall(r'value="(.*?)".*?>(.*?)<', box)}

    def choose(self, param, text):
        """An option of a select box, or what is typed into a text box."""
        control = self._tag(rf'(<select [^>]*|<form[^>]*>\s*<label>[^<]*<input )name="{param}".*?>')
        clears = re.search(r'data-clears="(.*?)"', control[0])
        value = self.options(param)[text] if control[0].startswith("<select") else text
        return self.asking(clears[1].split() if clears else (), **{param: value})

    def press(self, text, param=r"\w+"):
        button = self._tag(rf'data-sets="({param})" value="([^"]*)"[^>]*>{re.escape(text)}<')
        return self.asking(**{button[1]: button[2]})

    def only(self, name):
        """The frames of another live part."""
        return Shown(self.layout, {"live": self.parts[name]})

    def download(self, name):
        return your_data.download(your_data.OwnData(self.file), name, _query(self.params)).text

    @property
    def counts(self):
        return [int(self.frame[cell]) for cell in ("tp", "fp", "fn", "tn")]


def _query(params):
    return Query({name: [value] for name, value in params.items()})


def shown(file, params):
    page = your_data.render(your_data.OwnData(file), _query(params))
    parts = {part.name: part for part in page.parts}
    assert len(parts) == len(page.parts)
    return SimulatedPage(page.layout, parts, file, params)


def opened(content):
    file = file_of(content)
    return shown(file, {"file": file.id})
