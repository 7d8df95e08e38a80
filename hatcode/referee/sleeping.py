"""Containers that need not be compared after each call, until one of their methods wakes them.

A large table sleeps to save time, and is woken by any method that could change it. A log sleeps
because adding to it is no note, and is woken by any method that could read it.
"""

from collections import defaultdict
from collections.abc import Callable
from types import MappingProxyType
from typing import Any


class Asleep:
    """Whoever watches it sets `wake`, which is called before a waking method runs."""

    wake: Callable[[], object] = staticmethod(lambda: None)

    def __getstate__(self) -> None:
        """A copy of it has no `wake`."""


def _sleeping(kind: type, wakers: set[str]) -> type:
    """A subclass of `kind` that is woken by these methods. To the reader it passes for `kind`."""

    def waking(name: str) -> Callable[..., Any]:
        method = getattr(kind, name, lambda *_: NotImplemented)

        def wake_first(self: Asleep, /, *args: Any, **kwargs: Any) -> Any:
            self.wake()
            return method(self, *args, **kwargs)

        return wake_first

    members = {name: waking(name) for name in wakers}
    return type(kind.__name__, (kind, Asleep), members | {"__class__": kind})


def _large(kind: type, frozen: type) -> type:
    """A method can change a container only if its frozen form lacks that method."""
    changers = set(dir(kind)) - set(dir(frozen)) - {"default_factory", "fromkeys"}
    return _sleeping(kind, changers | {"__ior__"})  # which a MappingProxyType has, only to refuse


def _log() -> type:
    methods = {name for name, member in vars(list).items() if hasattr(member, "__objclass__")}
    cannot_read = {"__getattribute__", "__iadd__", "__init__", "append", "clear", "extend"}
    return _sleeping(list, (methods | {"__radd__"}) - cannot_read)


LOG = _log()
LARGE = {
    list: _large(list, tuple),
    set: _large(set, frozenset),
    dict: _large(dict, MappingProxyType),
    defaultdict: _large(defaultdict, MappingProxyType),
}
