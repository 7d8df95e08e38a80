"""The reference pages, from the library's docstrings.

A line such as `::: hatcode.Game colours in_sight` becomes a folded entry. Of a class's methods and
properties it shows only those that the line names, so that nothing internal gets in by itself.
"""

import builtins
import re
from typing import Any

import griffe

from .tools import ROOT

_ENTRY = re.compile(r"^::: (?P<path>[\w.]+)(?P<members>.*)$", re.MULTILINE)
_TITLES = {"parameters": "Arguments", "attributes": "It has", "raises": "It may raise"}
_IMPORTS = "from hatcode import PASS, View, in_numbers"  # all that a named strategy uses


def with_entries(markdown: str) -> str:
    paths = [found["path"] for found in _ENTRY.finditer(markdown)]
    if not paths:
        return markdown
    library = griffe.load("hatcode", search_paths=[ROOT], docstring_parser="google")
    entries = {path.rpartition(".")[2]: path for path in paths}

    def written(found: re.Match[str]) -> str:
        thing = library[found["path"].removeprefix("hatcode.")]
        if thing.is_module:
            return "\n\n".join(map(_listing, _own_functions(thing)))
        return _Entry(thing, found["path"], entries).markdown(found["members"].split())

    return _ENTRY.sub(written, markdown)


class _Entry:
    """One function, class or constant. `entries` has the anchor of each name on its page."""

    def __init__(self, thing: Any, path: str, entries: dict[str, str]) -> None:
        self._thing, self._path, self._entries = thing, path, entries

    def markdown(self, members: list[str]) -> str:
        thing = self._thing
        opening, *sections = thing.docstring.parsed
        gist, _, more = opening.value.partition("\n\n")
        label = f'#{self._path} .fold data-toc-label="{thing.name}"'
        parts = [f"### `{thing.name}` <small>{_one_line(gist)}</small> {{ {label} }}"]
        if thing.is_function:
            parts.append(f"`{_signature(thing)}`{self._returns()}\n{{ .signature }}")
        parts += [more, self._where()]
        lists: dict[str, list[str]] = {kind: [] for kind in _TITLES}
        for section in sections:
            if section.kind == "text":
                parts.append(section.value)
            else:
                lists[section.kind] += [self._described(section.kind, it) for it in section.value]
        lists["attributes"] += [self._member(thing[name]) for name in members]
        for kind, items in lists.items():
            if items:
                parts += [f"**{_TITLES[kind]}**\n{{ .members }}", "\n".join(items)]
        return "\n\n".join(filter(None, parts)) + "\n"

    def _where(self) -> str:
        module = self._path.rpartition(".")[0]
        return "" if module == "hatcode" else f"It is in `{module}`."

    def _described(self, kind: str, item: Any) -> str:
        if kind == "raises":
            name = self._linked(str(item.annotation))
        elif kind == "attributes":
            name = self._anchored(item.name, item.name) + self._type(item.annotation)
        else:
            name = f"`{item.name}`"
        return f"- {name}: {_one_line(item.description)}"

    def _member(self, member: Any) -> str:
        if member.is_function:
            name = self._anchored(member.name, _signature(member))
        else:
            name = self._anchored(member.name, member.name) + self._type(member.annotation)
        return f"- {name}: {_one_line(member.docstring.value)}"

    def _anchored(self, member: str, code: str) -> str:
        return f"`{code}`{{ #{self._path}.{member} }}"

    def _linked(self, name: str) -> str:
        return f"[`{name}`](#{self._entries[name]})" if name in self._entries else f"`{name}`"

    def _returns(self) -> str:
        kind = str(self._thing.returns)
        return f" gives {self._linked(kind)}" if self._is_public(kind) else ""

    def _type(self, annotation: object) -> str:
        kind = str(annotation)
        return f" ({self._linked(kind)})" if annotation and self._is_public(kind) else ""

    def _is_public(self, kind: str) -> bool:
        """Whether a reader can look up each name in this type."""
        known = {*self._entries, *dir(builtins), "Fraction"}
        return known.issuperset(re.findall(r"\w+", kind))


def _signature(function: Any) -> str:
    parts = []
    for each in function.parameters:
        if each.kind is griffe.ParameterKind.keyword_only and "*" not in parts:
            parts.append("*")
        if each.name != "self":
            parts.append(each.name if each.default is None else f"{each.name}={each.default}")
    return f"{function.name}({', '.join(parts)})"


def _own_functions(module: Any) -> list[Any]:
    return [each for each in module.members.values() if not each.is_alias and each.is_function]


def _listing(function: Any) -> str:
    """A named strategy, with code that can be copied whole."""
    return (
        f"## {function.name} {{ #{function.path} }}\n\n{function.docstring.value}\n\n"
        f"<details markdown><summary>The code</summary>\n\n"
        f"```python\n{_IMPORTS}\n\n{function.source}\n```\n\n</details>"
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())
