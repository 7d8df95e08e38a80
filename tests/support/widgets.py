"""A widget of one of the pages, played in Node."""

import re

from bs4 import BeautifulSoup

from ..conftest import ROOT
from .node import module


def words(element):
    return " ".join(element.text.split())


class Widget:
    """The one with this `id` in docs/`page`.md. `fields` are as a link would give them."""

    def __init__(self, page, id, **fields):
        source = (ROOT / f"docs/{page}.md").read_text("utf-8")
        tag = re.search(f'<div id="{id}" [^>]*>', source)[0]
        self._options = dict(re.findall(r'data-(\w+)(?:="([^"]*)")?', tag))
        self._show("opened", {name: str(value) for name, value in fields.items()})

    def _show(self, step, *arguments):
        shown = module("tests/widgets.ts").call(step, self._options, *arguments)
        self._state, self._page = shown["state"], BeautifulSoup(shown["markup"], "html.parser")

    def all(self, selector):
        return self._page.select(selector)

    def texts(self, selector):
        return list(map(words, self.all(selector)))

    def text(self, selector=".stage"):
        (only,) = self.texts(selector)
        return only

    def labels(self):
        """What a screen reader is told of each player."""
        return [each["aria-label"] for each in self.all(".portrait")]

    def tap(self, control):
        self._show("pressed", self._state, control["data-do"], control.get("data-with", ""))

    def press(self, name, within=None):
        """Tap the one button that a screen reader knows by this name."""
        (button,) = [it for it in (within or self._page).select("button") if _name(it) == name]
        self.tap(button)


def _name(button):
    heard = [text for text in button.strings if not text.find_parent(attrs={"aria-hidden": "true"})]
    return button.get("aria-label") or " ".join("".join(heard).split())
