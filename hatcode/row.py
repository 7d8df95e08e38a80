"""The tuple behind `view.seen` and `view.heard`."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from numbers import Integral
from typing import Any, ClassVar, Self, SupportsIndex, overload

from .printing import Unchanging
from .rules.arguments import whole
from .rules.colours import Names, colours_spelt, plain, read_colour, read_colours
from .rules.game import PASS, Call


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Row, Any], Any]:
    def method(row: Row, other: Any) -> Any:
        other = row.as_calls(other, len(row))
        return NotImplemented if other is None else compare(row, other)

    return method


class Row(Unchanging, tuple[Any, ...]):
    """Hats or calls in seat order: a tuple that also equals a list, and knows the colours' names.

    `row.count("red")`, `"red" in row`, `row == ["red", "blue"]` and `row == "RB"` all work. A slice
    or a concatenation is again a `Row`.

    Under `evaluate`, `count`, `sum`, `index`, `in` and `==` take a row of any length, even in a
    function whose source cannot be read.
    """

    __slots__ = ()
    # Each game has a subclass with its own values for these.
    names: ClassVar[Names]
    hats: ClassVar[dict[Call, int]]  # for each colour, a number that also knows its name

    def sum(self, mod: int | None = None, *, axis: None = None, out: None = None) -> int:
        """The total, or its remainder on division by `mod`. A pass adds nothing.

        `axis` and `out` are only there so that `numpy.sum` works.
        """
        total = int(sum(filter(None, self)))
        return total if mod is None else total % whole("mod", mod, 1)

    def count(self, value: Any) -> int:
        """How many are `value`: a colour's number or name, or `PASS`."""
        call = self.as_call(value)
        try:
            return bytes(self).count(operator.index(call))  # far quicker than asking each hat
        except (TypeError, ValueError):
            return tuple.count(self, call)

    def index(self, value: Any, start: Any = 0, stop: Any = sys.maxsize) -> int:
        """The position in this row, not the seat, of the first that is `value`."""
        return tuple.index(self, self.as_call(value), start, stop)

    @classmethod
    def of(cls, calls: Sequence[Call]) -> Self:
        return cls(map(cls.hats.get, calls, calls))

    @classmethod
    def as_call(cls, value: Any) -> Any:
        """A colour's name as its number. A mark such as "?" is no attempt at a name."""
        if not isinstance(value, str):
            return value
        value = str.__str__(value)
        if not colours_spelt(cls.names, value):
            if plain(value) == "pass":
                return PASS
            if not any(map(str.isalnum, value)):
                return value
        return read_colour(cls.names, value)

    @classmethod
    def as_calls(cls, values: Any, expected: int) -> tuple[Any, ...] | None:
        """Text, a list or a tuple as a tuple of calls. Anything else is `None`."""
        if isinstance(values, str):
            return read_colours(cls.names, str.__str__(values), expected)
        if not issubclass(type(values), tuple | list):
            return None
        return tuple(
            map(cls.as_call, values) if any(map(isinstance, values, repeat(str))) else values
        )

    @classmethod
    def _given(cls, values: Iterable[Any]) -> Iterable[Any]:
        """Values that a strategy adds to a row, which then answer to names like the rest."""
        for value in values:
            if isinstance(value, str) and len(colours_spelt(cls.names, str.__str__(value))) == 1:
                value = cls.as_call(value)
            yield cls.hats.get(value, value) if type(value) is int else value

    def __eq__(self, other: object) -> Any:
        calls = self.as_calls(other, len(self))
        return NotImplemented if calls is None else tuple.__eq__(self, calls)

    def __contains__(self, value: object) -> bool:
        return tuple.__contains__(self, self.as_call(value))

    @overload
    def __getitem__(self, at: SupportsIndex) -> Any: ...
    @overload
    def __getitem__(self, at: slice) -> Self: ...
    def __getitem__(self, at: Any) -> Any:
        try:
            found = tuple.__getitem__(self, at)
        except IndexError:
            raise no_position(at, len(self)) from None
        return type(self)(found) if type(at) is slice else found

    def __add__(self, other: Any) -> Any:
        if not issubclass(type(other), tuple | list):
            return NotImplemented
        return type(self)((*self, *(other if type(other) is type(self) else self._given(other))))

    def __radd__(self, other: Any) -> Any:
        if not isinstance(other, tuple):  # so that `a_list += row` extends the list
            return NotImplemented
        return type(self)((*self._given(other), *self))

    def __mul__(self, times: Any) -> Any:
        if not isinstance(times, Integral):
            return NotImplemented
        return type(self)(tuple(self) * operator.index(times))

    __rmul__ = __mul__
    __ne__ = _comparison(tuple.__ne__)
    __lt__, __le__ = _comparison(tuple.__lt__), _comparison(tuple.__le__)
    __gt__, __ge__ = _comparison(tuple.__gt__), _comparison(tuple.__ge__)
    __hash__ = tuple.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


def no_position(at: object, length: int) -> IndexError:
    if not length:
        return IndexError("the row is empty: nothing has been seen or heard")
    return IndexError(
        f"there is no position {at} in a row of {length}. "
        "A position is not a seat: view.hat(player) finds a hat by seat"
    )
