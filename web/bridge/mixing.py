"""Code from links of formats 1 to 3, and from drafts of their time, mixes names and numbers.

So its games count their colours, which makes each hat a number, and each string that it writes
becomes a `Text`, which equals the number that it names. The library knows nothing of this.
"""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import ModuleType, SimpleNamespace
from typing import Any

import hatcode
from hatcode import Game, line

from .running import FILE

# This runs as the reader's own code does, so that `evaluate` will take it.
_TEXT = """
import numpy as np

class Text(str):
    def __eq__(self, other):
        if isinstance(other, list | tuple):
            return len(self) > 1 and [*self] == [*other]
        if other is None or isinstance(other, int | np.integer | np.bool_):
            return _meanings.get(str.casefold(self).strip(), "") == other
        return str.__eq__(self, other)

    def __iter__(self):
        return map(Text, str.__iter__(self))

    def __array_ufunc__(self, ufunc, method, *given, **named):
        given = [np.array(each, object) if each is self else each for each in given]
        return getattr(ufunc, method)(*given, **named)

    __ne__, __hash__ = object.__ne__, str.__hash__

def as_text(value):
    if isinstance(value, list):
        return [*map(as_text, value)]
    return Text(value) if isinstance(value, str) else value

def giving_text(method):
    return lambda *given, **named: as_text(method(*given, **named))

for name in "__add__ __getitem__ join lower split strip title upper".split():
    setattr(Text, name, giving_text(getattr(str, name)))
"""


class Mixing:
    """One run of such code.

    Attributes:
        code: The code to run in its place, line for line.
        given: The variables that this needs.
    """

    def __init__(self, code: str) -> None:
        self._meanings: dict[str, int | None] = {"pass": None}
        own: dict[str, Any] = {"__name__": "__main__", "_meanings": self._meanings}
        exec(compile(_TEXT, "<text>", "exec"), own)
        texts: dict[str, str] = {}
        self.code = _with_texts(code, lambda text: texts.setdefault(text, f"_{len(texts)}"))
        made = {name: own["Text"](text) for text, name in texts.items()}
        self.given = {"_texts_": SimpleNamespace(**made)}

    def counted(self, make: Callable[..., Game]) -> Callable[..., Game]:
        """`circle` or `line`, for games in which names are only how the numbers are shown."""

        def game(players: int, colours: Any = 2, **rules: Any) -> Game:
            dealing = {name: rules.pop(name, None) for name in ("odds", "stock")}
            shown = line(players, colours, **dealing)
            dealing = {"stock": shown.stock} if shown.stock else {"odds": shown.odds}
            self.learn(shown.names)
            names: dict[str, Any] = {"names": shown.names}
            if isinstance(choices := rules.get("choices"), Iterable):
                names["choices"] = self.learn(tuple(map(str, choices)))
                rules["choices"] = len(names["choices"])
            return replace(make(players, shown.colours, **rules, **dealing), **names)

        return game

    def learn(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Let each name stand for its number, as do its plural and any start that is its alone."""
        words = {name.casefold(): number for number, name in enumerate(names)}
        for word, number in words.items():
            if not word.isdecimal():
                starts = (word[:length] for length in range(1, len(word)))
                own = [s for s in starts if sum(other.startswith(s) for other in words) == 1]
                self._meanings |= dict.fromkeys([*own, f"{word}s"], number)
        self._meanings |= words
        return names

    @contextmanager
    def library(self) -> Iterator[None]:
        """Meanwhile, `hatcode` makes counted games."""
        stand_in = ModuleType("hatcode")
        games = {make.__name__: self.counted(make) for make in (hatcode.circle, hatcode.line)}
        vars(stand_in).update(vars(hatcode), **games)
        sys.modules["hatcode"] = stand_in
        try:
            yield
        finally:
            sys.modules["hatcode"] = hatcode


def _with_texts(code: str, name_for: Callable[[str], str]) -> str:
    """`code`, with `_texts_.name` in place of each string."""
    lines = code.encode().splitlines(keepends=True)
    for node in sorted(_strings(ast.parse(code, FILE)), key=_start, reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        gap = "\\\n" * (last - first)
        new = f" _texts_.{name_for(str(node.value))} {gap}".encode()
        text = lines[first][: node.col_offset] + new + lines[last][node.end_col_offset :]
        lines[first : last + 1] = text.splitlines(keepends=True)
    return b"".join(lines).decode()


def _strings(node: ast.AST) -> Iterator[ast.Constant]:
    """The strings that are values, which a docstring and the text of an f-string are not."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.Constant):
            yield from _strings(child)
        elif isinstance(child.value, str) and not isinstance(node, ast.Expr | ast.JoinedStr):
            yield child


def _start(node: ast.Constant) -> tuple[int, int]:
    return node.lineno, node.col_offset
