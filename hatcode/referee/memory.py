"""Seeing whether a private copy has changed since it was made.

After each call, each of its parts is compared with what it first held. Two kinds of part sleep
until one of their methods wakes them: a large table, to save time, and a list that starts empty,
which is just a log for as long as nothing reads it.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from types import CellType, MappingProxyType
from typing import Any

from .contents import contents, differs, entries, refill

FEW = 1000  # items, which are compared after every call
_GONE = object()


class _Asleep:
    """A container that has to be compared only once it has called `wake`."""

    wake: Callable[[], object] = staticmethod(lambda: None)

    def __getstate__(self) -> None:
        """A copy of it has no `wake`."""


def _sleeping(kind: type, wakers: set[str]) -> type:
    """A `kind` of container that is woken by these methods."""

    def waking(name: str) -> Any:
        method = getattr(kind, name, lambda *_: NotImplemented)
        return lambda self, *given, **named: (self.wake(), method(self, *given, **named))[1]

    members = {name: waking(name) for name in wakers}
    return type(kind.__name__, (kind, _Asleep), members | {"__class__": kind})


# A large table is woken by any method that a frozen one lacks, and a log by any that could read it.
_FROZEN = {list: tuple, set: frozenset, dict: MappingProxyType, defaultdict: MappingProxyType}
_LARGE = {
    kind: _sleeping(kind, {*dir(kind)} - {*dir(like), "default_factory", "fromkeys"} | {"__ior__"})
    for kind, like in _FROZEN.items()
}
_QUIET = {"__getattribute__", "__iadd__", "__init__", "append", "clear", "extend"}
_METHODS = {name for name, member in vars(list).items() if hasattr(member, "__objclass__")}
_LOG = _sleeping(list, {*_METHODS, "__radd__"} - _QUIET)


class Part:
    """A container, a class or a cell in the copy. With no `variable`, each key is a variable."""

    def __init__(self, thing: Any, original: Any, variable: str | None) -> None:
        self.thing, self.original, self.variable = thing, original, variable
        self.first = contents(thing)

    def include(self, key: str, value: Any) -> None:
        """Give a module one more variable, as if it had always had it."""
        self.thing[key] = value
        self.first = contents(entries(self.first) | {key: value})

    def changed_entries(self) -> dict[Any, Any]:
        old, new = entries(self.first), entries(contents(self.thing))
        now = dict.fromkeys(old, _GONE) | new
        return {key: value for key, value in now.items() if value is not old.get(key, _GONE)}

    def undo(self) -> None:
        if isinstance(self.thing, type | CellType):
            for key in self.changed_entries():
                _put(self.thing, key, entries(self.first).get(key, _GONE))
        else:
            refill(self.thing, self.first)

    def give_back(self) -> None:
        """Do to the original what has been done to the copy."""
        now, kept = contents(self.thing), len(self.first)
        if isinstance(self.thing, dict | type | CellType):
            for key, value in self.changed_entries().items():
                _put(self.original, key, value)
        elif isinstance(self.thing, list) and not differs(now[:kept], self.first):
            self.original.extend(now[kept:])
        else:
            refill(self.original, now)


class Memory:
    """The parts of one private copy."""

    def __init__(self) -> None:
        self._parts: list[Part] = []
        self._awake: list[Part] = []
        self._changed: str | None = None
        self._items = 0
        self.logs: list[Any] = []

    def kind_for(self, thing: Any, kind: Any) -> Any:
        """The class for a copy of `thing`: its own `kind`, or one like it that sleeps."""
        if kind not in _LARGE:
            return kind
        self._items += 1 + kind.__len__(thing)
        if kind is list and not contents(thing):
            return _LOG
        return _LARGE[kind] if self._items > FEW else kind

    def watch(self, thing: Any, original: Any, variable: str | None = None) -> Part:
        self._parts.append(part := Part(thing, original, variable))
        if type(thing) is _LOG:
            self.logs.append(thing)
        if isinstance(thing, _Asleep):
            thing.wake = partial(self._wake, part)
        else:
            self._awake.append(part)
        return part

    def differs(self) -> str | None:
        """A variable that is not now as it first was."""
        for part in self._awake:
            if differs(part.thing, part.first):
                return part.variable or next(iter(part.changed_entries()), "a variable")
        return None

    def changed(self) -> str | None:
        """The first variable that was seen to have changed by the end of a call."""
        self._changed = self._changed or self.differs()
        return self._changed

    def undo(self) -> None:
        for part in self._awake:
            if differs(part.thing, part.first):
                part.undo()

    def _wake(self, part: Part) -> None:
        del part.thing.wake
        self._awake.append(part)
        if differs(part.thing, part.first):  # so a log is about to be read
            self._changed = self._changed or part.variable

    def give_back(self) -> None:
        """Make the reader's own variables show what the copy has done, such as filling a log."""
        for part in self._parts:
            if differs(part.thing, part.first):
                part.give_back()


def _put(owner: Any, key: Any, value: Any) -> None:
    if isinstance(owner, dict):
        owner.pop(key, None) if value is _GONE else owner.__setitem__(key, value)
    else:
        plain: Any = type if isinstance(owner, type) else object
        plain.__delattr__(owner, key) if value is _GONE else plain.__setattr__(owner, key, value)
