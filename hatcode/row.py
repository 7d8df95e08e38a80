"""The tuple behind `view.seen` and `view.heard`."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from numbers import Integral
from typing import Any, ClassVar, Self, SupportsIndex, overload

import numpy as np

from .hats import Alphabet
from .printing import Unchanging
from .rules.arguments import whole
from .rules.colours import read_colours
from .rules.game import PASS, Call


def _comparison(compare: Callable[[Any, Any], Any]) -> Callable[[Row, Any], Any]:
    def method(row: Row, other: Any) -> Any:
        row.alphabet.watch.on_comparison()
        other = row.as_values(other, len(row))
        return NotImplemented if other is None else compare(row, other)

    return method


class Row(Unchanging, tuple[Any, ...]):
    """Hats or calls in seat order: a tuple that also equals a list, or a typed deal.

    In a game of red and blue, `row == ["red", "blue"]` and `row == "RB"` both work. A slice or a
    concatenation is again a `Row`. You never make one yourself.

    Under `evaluate`, `count`, `sum`, `index`, `in` and `==` take a row of any length, even in a
    function whose source cannot be read.
    """

    __slots__ = ()
    alphabet: ClassVar[Alphabet]  # each has a subclass of its own

    def sum(self, mod: int | None = None, *, axis: None = None, out: None = None) -> int:
        """The total, or its remainder on division by `mod`.

        A name counts as its position among the game's names, from 0. A pass adds nothing. `axis`
        and `out` are only there so that `numpy.sum` works.
        """
        numbers: Any = self
        if self.alphabet.named:
            codes = self.alphabet.codes
            numbers = [codes[str(name)] for name in self if name is not PASS]
        total = int(sum(filter(None, numbers)))
        return total if mod is None else total % whole("mod", mod, 1)

    def count(self, value: Any) -> int:
        """How many are `value`: a colour, or `PASS`."""
        if type(value) is int and not self.alphabet.named:
            with suppress(TypeError, ValueError):
                return bytes(self).count(value)  # far quicker than asking each hat
        return tuple.count(self, self.alphabet.guarded(value))

    def index(self, value: Any, start: Any = 0, stop: Any = sys.maxsize) -> int:
        """The position in this row, not the seat, of the first that is `value`."""
        return tuple.index(self, value, start, stop)

    @classmethod
    def of(cls, codes: Sequence[Call]) -> Self:
        return cls(map(cls.alphabet.values.get, codes, codes))

    @classmethod
    def as_values(cls, given: Any, expected: int) -> tuple[Any, ...] | None:
        """Text, a list or a tuple as a tuple of values. Anything else is `None`."""
        if isinstance(given, str):
            return tuple(cls.of(read_colours(cls.alphabet.names, str.__str__(given), expected)))
        return tuple(given) if issubclass(type(given), tuple | list) else None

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
        more = other if type(other) is type(self) else map(self.alphabet.guarded, other)
        return type(self)((*self, *more))

    def __radd__(self, other: Any) -> Any:
        if not isinstance(other, tuple):  # so that `a_list += row` extends the list
            return NotImplemented
        return type(self)((*map(self.alphabet.guarded, other), *self))

    def __mul__(self, times: Any) -> Any:
        if not isinstance(times, Integral):
            return NotImplemented
        return type(self)(tuple(self) * operator.index(times))

    __rmul__ = __mul__
    __eq__, __ne__ = _comparison(tuple.__eq__), _comparison(tuple.__ne__)
    __lt__, __le__ = _comparison(tuple.__lt__), _comparison(tuple.__le__)
    __gt__, __ge__ = _comparison(tuple.__gt__), _comparison(tuple.__ge__)

    def __hash__(self) -> int:
        return hash(tuple(self))  # afresh, since Python 3.14 would remember it and not ask a name

    def __array__(self, dtype: Any = None, copy: object = None) -> Any:
        """Names stay objects, since numpy's own text would quietly differ from any number."""
        return np.array(tuple(self), object if dtype is None and self.alphabet.named else dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


def no_position(at: object, length: int) -> IndexError:
    if not length:
        return IndexError("the row is empty: nothing has been seen or heard")
    return IndexError(
        f"there is no position {at} in a row of {length}. "
        "A position is not a seat: view.hat(player) finds a hat by seat"
    )
