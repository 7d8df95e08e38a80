"""A dict of hats, such as `dict(zip(view.seats, view.seen))`, that is read only as it is used."""

from typing import Any

from .aliases import Value
from .container import Container
from .later import Later
from .machine import Machine, output_of
from .streams import Streams
from .surroundings import GiveUp, Surroundings, exactly
from .unread import Unread

_UNEVEN = "its dict has different keys on different deals"


class Keyed(Later):
    """Its keys are the same on every deal. `pairs` is the stream of its items."""

    is_row = True

    def __init__(self, streams: Streams, pairs: Machine) -> None:
        self.streams, self.pairs = streams, pairs
        self.positions = streams.once((dict, pairs), lambda: _positions(pairs))
        self.real: dict[Any, Any] | None = None

    def now(self) -> dict[Any, Any]:
        if self.real is None:
            self.real = dict(Container(self.streams, [], self.pairs).now())
        return self.real

    def is_lazy(self) -> bool:
        return self.real is None

    def length(self) -> int:
        return len(self.positions if self.real is None else self.real)

    def stream(self) -> Machine:
        return self.streams.of(tuple(self.positions) if self.real is None else self.real)

    def key_in(self, around: Surroundings) -> Value:
        around.lazy = True
        return (Keyed, self.pairs) if self.real is None else around.key(self.real)

    def __getitem__(self, key: Value) -> Value:
        if self.real is not None:
            return self.real[key]
        _, value = self.streams.item(self.pairs, self.positions[key])
        return value

    def __contains__(self, key: object) -> bool:
        return key in (self.positions if self.real is None else self.real)

    def get(self, key: Value, default: Value = None, /) -> Value:
        return self[key] if key in self else default  # noqa: SIM401

    def items(self) -> Unread:
        return Unread(self.streams, dict.items, lambda *_: self._unchanged(), self)

    def values(self) -> Unread:
        def plan(streams: Streams, *_: Any) -> Machine:
            return streams.changed(self._unchanged(), dict, lambda pairs: [it for _, it in pairs])

        return Unread(self.streams, dict.values, plan, self)

    def _unchanged(self) -> Machine:
        if self.real is not None:
            raise GiveUp
        return self.pairs


def _positions(pairs: Machine) -> dict[Any, int]:
    """The turn in which each key comes."""
    if not pairs.one_each or any(type(pair) is not tuple or len(pair) != 2 for pair in pairs.items):
        raise GiveUp(_UNEVEN)
    positions = {}
    for position, turn in enumerate(pairs.turns):
        keys = [key for column in turn.moves.values() for key, _ in output_of(column)]
        if keys[0] in positions or len(set(map(exactly, keys))) > 1:
            raise GiveUp(_UNEVEN)
        positions[keys[0]] = position
    return positions
