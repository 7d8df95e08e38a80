"""Colours by name. A hat knows its name, and a name in the reader's code knows its number."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from numbers import Number
from types import CodeType
from typing import Any

import numpy as np

from ..limits import TooLarge
from ..printing import Unchanging
from ..row import Row
from ..rules.colours import Names, colours_spelt, plain, read_colours
from .fouls import Line, readers_line

_NOTHING = object()


class _Constant(Unchanging):
    """It is saved as the plain type that it claims to be."""

    def __reduce__(self) -> tuple[Any, ...]:
        return self.__class__, self.__getnewargs__()  # type: ignore[attr-defined]


class Hat(_Constant, int):
    """A colour's number that also equals its name."""

    row: type[Row]
    __class__ = int  # type: ignore[assignment]

    def __eq__(self, other: Any) -> Any:
        if isinstance(other, str):
            return int(self) == self.row.as_call(other)
        return int.__eq__(self, other)

    __ne__, __hash__ = object.__ne__, int.__hash__


class _Row(Row):
    __slots__ = ()

    @classmethod
    def as_call(cls, value: Any) -> Any:
        known = isinstance(value, Name) and type(value.meaning) is int
        return value.meet() if known else super().as_call(value)


@lru_cache(64)
def row_of(names: Names) -> type[Row]:
    """The kind of row for a game with these colours."""
    hats = {colour: Hat(colour) for colour in range(len(names))}
    row: type[Row] = type("Row", (_Row,), {"__slots__": (), "names": names, "hats": hats})
    for hat in hats.values():
        hat.row = row
    return row


class Name(str):
    """Text with a name in it. It also equals its `meaning`: a colour, `PASS`, or a row as in "RB".

    What is cut from it or made of it, as by `split` or `lower`, is again a `Name`.
    """

    meaning: Any
    speller: "Speller"

    def meet(self) -> Any:
        """Its meaning, for a comparison with a number."""
        if self.speller.key:
            self.speller.meetings[str.__str__(self), readers_line()] += 1
        return self.meaning

    def __eq__(self, other: Any) -> Any:
        if not (other is None or isinstance(other, int | tuple | list | Number)):
            return str.__eq__(self, other)
        return self.meet() == (tuple(other) if type(other) is list else other)

    __ne__ = object.__ne__

    def __hash__(self) -> int:
        if self.meaning is _NOTHING:
            return str.__hash__(self)
        self.speller.keyed = True
        return hash(self.meaning) if self.speller.key == "number" else str.__hash__(self)

    def __iter__(self) -> Any:
        return map(self.speller.spell, str.__iter__(self))

    def __array_ufunc__(self, ufunc: Any, method: str, *given: Any, **named: Any) -> Any:
        return getattr(ufunc, method)(*map(as_objects, given), **named)


def _spelling(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda name, *given, **named: name.speller.spell(method(name, *given, **named))


for _name in ["__add__", "__format__", "__getitem__", "__mod__", "__mul__", "__str__"] + [
    each for each in dir(str) if each[0] != "_" and each != "maketrans"
]:
    setattr(Name, _name, _spelling(getattr(str, _name)))


class _Written(_Constant, Name):
    __class__ = str  # type: ignore[assignment]


class _PlainType(type):
    """`type`, for which a hat is an `int` and a name is a `str`."""

    def __call__(cls, *given: Any) -> Any:
        return given[0].__class__ if len(given) == 1 else type(*given)

    def __instancecheck__(cls, thing: object) -> bool:
        return isinstance(thing, type)


plain_type = _PlainType("type", (), {"__class_getitem__": lambda cls, kind: type[kind]})


def as_objects(value: Any) -> Any:
    """Names in the one form that numpy does not turn into bare text."""
    parts = value if type(value) in (list, tuple) else [value]
    return np.array(value, object) if _Written in map(type, parts) else value


class Array(np.ndarray):
    """One that can be compared with a list of names."""

    __class__ = np.ndarray  # type: ignore[assignment]

    def __eq__(self, other: Any) -> Any:
        return np.asarray(self) == as_objects(other)

    def __ne__(self, other: Any) -> Any:
        return np.asarray(self) != as_objects(other)

    def __array_wrap__(self, result: Any, *_: Any) -> Any:
        if result is self:  # as after `+=`
            return self
        return result.view(Array) if result.ndim else result[()]

    def __repr__(self) -> str:
        return repr(np.asarray(self))


class Speller:
    """Makes the names for one copy of a function.

    A name has one hash, so a set or a dict that finds it by its text cannot find it by its number.
    To catch that, two spare copies are compared: one whose `key` is "text", and one "number".

    Attributes:
        keyed: Whether any name has been a key.
        meetings: In those spares, how often each name has met its number, and on which line.
    """

    def __init__(self, names: Names, key: str | None = None) -> None:
        self.names, self.key, self.keyed = names, key, False
        self.meetings = Counter[tuple[str, Line | None]]()
        self.originals: dict[int, CodeType] = {}  # by the id of the code that was made from each
        self._made: dict[object, Any] = {}

    def spell(self, value: Any) -> Any:
        """`value`, with each string that has a name in it as a `Name`."""
        kind = type(value)
        if kind in (tuple, list, frozenset):
            return kind(map(self.spell, value))
        if kind is dict:
            return dict(self.spell([*value.items()]))
        if kind is CodeType and id(value) not in self.originals:
            if id(value) not in self._made:
                made = value.replace(co_consts=self.spell(value.co_consts))
                self._made[id(value)], self.originals[id(made)] = made, value
            return self._made[id(value)]
        if kind is not str and kind is not _Written:
            return value
        text = str.__str__(value)
        if text not in self._made:
            if not _has_a_name(self.names, text):
                return text
            self._made[text] = self.teach(_Written(text))
        return self._made[text]

    def in_numpy(self, function: Callable[..., Any], /, *given: Any, **named: Any) -> Any:
        """Call one of numpy's functions. To most, a lone name such as "b" may be an option."""
        compares = function in (np.array_equal, np.isin)
        names = (as_objects(e) if compares or not isinstance(e, str) else e for e in given)
        result = function(*names, **named)
        if type(result) is not np.ndarray:
            return result
        if result.dtype.kind == "U" and any(_has_a_name(self.names, e) for e in {*result.flat}):
            result = np.array(self.spell(result.tolist()), object)
        return result.view(Array)

    def teach(self, name: Name) -> Name:
        vars(name).update(meaning=_meaning(self.names, str.__str__(name)), speller=self)
        return name


@lru_cache(4096)
def _has_a_name(names: Names, text: str) -> bool:
    return any(_meaning(names, word) is not _NOTHING for word in [text, *re.findall(r"\w+", text)])


def _meaning(names: Names, text: str) -> object:
    if text.isdecimal() and text not in names:  # "1" is just a digit, unless it is a name
        return _NOTHING
    if len(colours := colours_spelt(names, text)) == 1:
        return colours[0]
    if plain(text) == "pass":
        return None
    with suppress(ValueError, TooLarge):
        return (names and read_colours(names, text, len(text))) or _NOTHING
    return _NOTHING
