"""All that a loop's body can depend on, apart from its own variables and the hats."""

import builtins
import dis
from collections import Counter, defaultdict
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import lru_cache, partial
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from ..exact.lazy import LazyRow, parts_of
from ..exact.run import Run
from ..referee.contents import contents, differs, refill
from ..referee.names import Hat, Name, plain_type
from ..referee.outside import StandIn
from ..referee.private import CACHE, READ_TEXT, silent
from ..row import Row
from ..view import View
from .kinds import Value

CONTAINERS = {list, set, dict, Counter, defaultdict}

_SIMPLE = {int, str, type(None)}
_BY_REPR = {bool, float, range, Fraction, Decimal, bytes}
_PURE_MODULES = {"_functools", "_operator", "collections", "fractions", "itertools", "math"}
_PURE_MODULES |= {"functools", "operator", *READ_TEXT}
_PURE_NAMES = """abs all any bin bool chr dict divmod enumerate filter float format frozenset int
    isinstance iter len list map max min next ord pow range repr reversed round set slice
    sorted str sum tuple zip"""
_PURE = {id(getattr(builtins, name)) for name in _PURE_NAMES.split()}
_PURE |= {id(plain_type), id(silent)}
_WRITES = {"DELETE_ATTR", "DELETE_GLOBAL", "IMPORT_NAME", "STORE_ATTR", "STORE_GLOBAL"}
_UNUSED = {"__init__", "__post_init__", "__repr__", "__setattr__", "__delattr__", "__replace__"}
_MOST = 20_000  # things to look at
SHARED = "it changes something that is shared with other code"
_CACHES_HATS = "its loop uses a cache that could hold hats"


class GiveUp(BaseException):
    """Why a loop has to run as it was written. It ends the sentence "... because"."""


class Machinery:
    """One of the library's own things, which rewritten code can reach."""

    def key_in(self, around: "Surroundings") -> Value:
        return None


def are_small_numbers(values: Iterable[Any]) -> bool:
    """Whether a set of `values` has the same order however it was made."""
    return all(isinstance(value, int) and 0 <= value < 8 for value in values)


def exactly(value: Value) -> Value:
    """A key for a value that cannot change. It tells 1 from `True`, and from a hat."""
    kind = type(value)
    if kind in _SIMPLE:
        return value
    if kind is tuple or kind is frozenset or issubclass(kind, Row) or hasattr(kind, "_fields"):
        return kind, *map(exactly, value)
    if issubclass(kind, Name):  # each copy of a function makes a name once
        return kind, id(value)
    if kind in _BY_REPR or issubclass(kind, Hat | Enum | np.number | np.bool_):
        return kind, repr(value)
    raise GiveUp(f"its loop works with a {value.__class__.__name__} that it cannot follow")


class Surroundings:
    """Makes a key that is equal for two bodies only if they do the same, and watches for changes.

    Attributes:
        lazy: Whether any of it leads to hats that have not been read.
        size: How many things it has looked at.
    """

    def __init__(self, run: Run) -> None:
        self.lazy = False
        self.size = 0
        self._run = run
        self._met: dict[int, tuple[int, Any]] = {}
        self._caches: list[Any] = []
        self._watched: list[tuple[Any, list[Any]]] = []

    def key(self, thing: Value, attributes: frozenset[str] = frozenset()) -> Value:
        kind = type(thing)
        if kind in _SIMPLE:
            return thing
        if id(thing) in _PURE or kind is StandIn:  # to use which is a foul
            return kind, id(thing)
        if kind is LazyRow:
            run, name, _ = parts_of(thing)
            return self.key(run), name
        if thing is self._run:
            self.lazy = True
            return Run, exactly(thing.whole)
        if issubclass(kind, Machinery):
            return thing.key_in(self)
        if kind is tuple:
            return self._keys(kind, thing)
        if kind is ModuleType:
            return self._module(thing, attributes)
        if id(thing) in self._met:  # which also records that two names share it
            return Surroundings, self._met[id(thing)][0]
        self._met[id(thing)] = len(self._met), thing
        return self._changeable(thing.__class__, thing)

    def check(self) -> None:
        """Give up, and undo the change, if a body has changed a list or the like."""
        changed = [refill(thing, was) for thing, was in self._watched if differs(thing, was)]
        for cache in self._caches:
            if not cache.impersonal:
                cache.cache_clear()  # of what was only supposed
                raise GiveUp(_CACHES_HATS)
        if changed:
            raise GiveUp(SHARED)

    def _keys(self, kind: Any, things: Value) -> Value:
        self.size += len(things)
        if self.size > _MOST:
            raise GiveUp("its loop uses a very large table")
        simple = _SIMPLE.issuperset(map(type, things))
        return kind, *(things if simple else map(self.key, things))

    def _changeable(self, kind: Any, thing: Value) -> Value:
        if kind is FunctionType and thing.__module__ not in _PURE_MODULES:
            return self._function(thing)
        if kind in CONTAINERS or (kind is np.ndarray and thing.dtype.kind in "biuf"):
            if (thing.size if kind is np.ndarray else kind.__len__(thing)) > _MOST:
                raise GiveUp("its loop uses a very large table")
            self._watched.append((thing, inside := contents(thing)))
            if kind is np.ndarray:
                return self._keys((thing.dtype.str, thing.shape), inside)
            return self._keys((kind, self.key(getattr(thing, "default_factory", None))), inside)
        if kind is View:
            return self._keys(kind, [*vars(thing).values()])
        if kind is MethodType and type(thing.__self__) in (View, LazyRow):
            return thing.__name__, self.key(thing.__self__)
        if kind is MethodType:
            return self._keys(kind, [thing.__func__, thing.__self__])
        if kind is partial:
            return self._keys(kind, [thing.func, thing.args, thing.keywords])
        if kind is CACHE:
            if not getattr(thing, "impersonal", False):
                raise GiveUp(_CACHES_HATS)
            self._caches.append(thing)
        if kind in (CACHE, staticmethod, classmethod, property):
            return kind, self.key(thing.fget if kind is property else thing.__wrapped__)
        if kind is BuiltinFunctionType and not isinstance(thing.__self__, ModuleType | None):
            return thing.__name__, self.key(thing.__self__)
        if kind in (type, type(Enum), type(Fraction), FunctionType, BuiltinFunctionType):
            error = isinstance(thing, type) and issubclass(thing, Exception)
            harmless = kind is type(Enum) or (error and thing.__module__ == "builtins")
            if harmless or thing.__module__ in _PURE_MODULES:
                return thing
            raise GiveUp(f"its loop uses {thing.__name__}, which may depend on anything")
        if hasattr(thing, "__dict__") and not issubclass(kind, int | tuple | Enum | Run):
            return self._instance(thing)
        return exactly(thing)

    def _function(self, function: Value) -> Value:
        code, spaces = _Code(function.__code__), (function.__globals__, function.__builtins__)
        names, attributes = _names(code)
        try:
            values = [cell.cell_contents for cell in function.__closure__ or ()]
            values += [spaces[name not in spaces[0]][name] for name in names]
        except (KeyError, ValueError):
            raise GiveUp("its loop uses a variable that has no value") from None
        values += [function.__defaults__, function.__kwdefaults__, vars(function) or None]
        return code, *[self.key(value, attributes) for value in values]

    def _module(self, module: ModuleType, attributes: frozenset[str]) -> Value:
        if module.__name__ in _PURE_MODULES:
            return module
        used = module.__name__ != "numpy" and [n for n in sorted(attributes) if hasattr(module, n)]
        if not used:
            raise GiveUp(f"its loop uses {module.__name__}")
        return module, *[self.key(getattr(module, name), attributes - {name}) for name in used]

    def _instance(self, thing: object) -> Value:
        members = [
            value
            for kind in type(thing).__mro__[:-1]
            for name, value in vars(kind).items()
            if name != "_abc_impl"
            and (name[:2] != "__" or (callable(value) and name not in _UNUSED))
        ]
        try:
            return self._keys(type(thing), [vars(thing), *members])
        except GiveUp:
            raise GiveUp(f"its loop uses a {type(thing).__name__}, which may change") from None


class _Code:
    """Code as a key. Its own hash is slow, and would make a key of each name in it."""

    def __init__(self, code: CodeType) -> None:
        self.code = code

    def __hash__(self) -> int:
        return id(self.code)

    def __eq__(self, other: object) -> bool:
        return type(other) is _Code and other.code is self.code


@lru_cache(1024)
def _names(held: _Code) -> tuple[tuple[str, ...], frozenset[str]]:
    """The globals that `code` reads, and all its names. It must write only its own variables."""
    code, names = held.code, list[str]()
    attributes = set(code.co_names)
    for step in dis.get_instructions(code):
        outer = step.opname in ("STORE_DEREF", "DELETE_DEREF") and step.argval in code.co_freevars
        if outer or step.opname in _WRITES:
            raise GiveUp(SHARED)
        if step.opname == "LOAD_GLOBAL":
            names.append(step.argval)
        elif isinstance(step.argval, CodeType):
            inner, more = _names(_Code(step.argval))
            names += inner
            attributes |= more
    return tuple(dict.fromkeys(names)), frozenset(attributes)
