"""A list or a table of counts that is not filled in until more than a part is needed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..exact.lazy import LazyRow
from .kinds import Series, Value
from .later import LATERS, Later, now
from .machine import Machine
from .streams import Streams
from .surroundings import GiveUp, Surroundings, exactly
from .total import Total, count, has, is_whole


class Container(Later):
    """A list, tuple, dict or set that the function has just made.

    Until it is `shared`, no other code has it, so a loop can fill it. Its items may be those of
    `pending`, and there may be `tallies` to add to it: streams of (key, amount).
    """

    def __init__(self, streams: Streams, value: Value, pending: Machine | None = None) -> None:
        self.streams, self.value, self.pending = streams, value, pending
        self.tallies: tuple[Machine, ...] = ()
        self.shared = False

    def now(self) -> Value:
        self.shared = True
        return self.inside()

    def inside(self) -> Value:
        if self.pending is not None or self.tallies:
            if trial := self.streams.run.trial:
                trial.refuse("it uses the whole of a long list inside a loop")
            try:
                self.value = self._tallied() if self.pending is None else self._listed(self.pending)
            except GiveUp:
                self.streams.run.abandon("it uses the whole of a list that has too many cases")
            self.pending, self.tallies = None, ()
        return self.value

    def is_lazy(self) -> bool:
        return self.pending is not None

    def stream(self) -> Machine:
        return self.streams.of(self.inside()) if self.pending is None else self.pending

    def key_in(self, around: Surroundings) -> Value:
        self.shared = True
        if self.pending is None:
            return around.key(self.inside())
        around.lazy = True
        return type(self.value), self.pending

    def length(self) -> Value:
        pending = self.pending
        if pending is not None and pending.one_each:
            return len(pending.turns)
        if self._is_pending():
            return count(self.streams, self.stream(), None, len)
        return len(self.inside())

    def extend(self, *items: Series) -> None:
        if len(items) == 1 and (self.pending or type(items[0]) in (LazyRow, *LATERS)):
            with suppress(GiveUp):
                more = self.streams.of(items[0])  # first, as this finds out if it reads the list
                if self._is_own_list():
                    self.pending = self.streams.joined([self.stream(), more])
                    return
        self.inside().extend(*map(now, items))

    def insert(self, *given: Value) -> None:
        match given:
            case (int(at), item) if self._is_own_list() and self.pending and self.pending.one_each:
                with suppress(GiveUp):
                    parts = [self[:at].pending, self.streams.of((item,)), self[at:].pending]
                    self.pending = self.streams.joined(parts)
                    return
        self.inside().insert(*given)

    def copy(self) -> Value:
        if self.pending is not None and type(self.value) is list:
            return Container(self.streams, [], self.pending)
        return self.inside().copy()

    def append(self, *item: Value) -> None:
        if self._is_own_list() and len(item) == 1 and self.pending is not None:
            with suppress(GiveUp):
                self.pending = self.streams.joined([self.pending, self.streams.of(item)])
                return
        self.inside().append(*item)

    def count(self, *item: Value) -> Value:
        if self._is_pending() and len(item) == 1:
            with suppress(GiveUp):
                return count(self.streams, self.stream(), item, lambda items: items.count(*item))
        return self.inside().count(*item)

    def get(self, *given: Value) -> Value:
        match given:
            case (key, 0 as zero) if (
                type(zero) is int and self.tallies and type(self.value) is not list
            ):
                with suppress(GiveUp):
                    return self._tally(key, self.value.get(key, 0))
        return self.inside().get(*given)

    def items(self) -> Value:
        self.shared = True
        return (
            Entries(self) if self.tallies and type(self.value) is not list else self.now().items()
        )

    def __contains__(self, item: object) -> bool:
        if self._is_pending():
            with suppress(GiveUp):
                return has(self.streams, self.stream(), (item,), lambda items: item in items)
        return item in self.inside()

    def __getitem__(self, key: Value) -> Value:
        with suppress(GiveUp):
            if self.tallies:
                return self._entry(key)
            if self.pending is not None and (found := self._items(self.pending, key)):
                return found[0]
        return self.inside()[key]

    def _is_pending(self) -> bool:
        return self.pending is not None and self.streams.run.trial is None

    def _is_own_list(self) -> bool:
        return type(self.value) is list and not self.shared

    def _items(self, stream: Machine, key: Value) -> Sequence[Any]:
        streams = self.streams
        if stream.one_each and type(key) is slice:
            name = stream, exactly((key.start, key.stop, key.step))
            part = streams.once(name, lambda: Machine(stream.turns[key]))
            return [Container(streams, self.value[:], part)]
        if stream.one_each:
            return [streams.item(stream, key)]
        if type(key) is not int or key not in (0, -1) or not self._is_pending():
            return []
        kept: Sequence[Any] = streams.fold(stream, key, lambda a, b: ((*a, b)[key],), ())
        return kept

    def _entry(self, key: Value) -> Total:
        value = self.value
        if type(value) is list and is_whole(key) and -len(value) <= key < len(value):
            return self._tally(int(key) % len(value), value[key])
        if type(value) is list or (type(value) is dict and key not in value):
            raise GiveUp("the entry may be missing")
        total = self._tally(key, value.get(key, 0))
        if type(value) is defaultdict:  # where reading an entry makes it
            self.tallies += (self.streams.of(((key, 0),)),)
        return total

    def _tally(self, key: Value, start: int) -> Total:
        def amounts(pairs: Any) -> list[int]:
            return [amount for each, amount in pairs if each in {key}]

        name = "tally", exactly(key)
        terms = [(1, self.streams.changed(tally, name, amounts)) for tally in self.tallies]
        return Total(self.streams, start, terms)

    def totals(self) -> dict[Any, Total]:
        """What each entry of a table comes to, in order."""
        streams, value = self.streams, self.value
        known = range(len(value)) if type(value) is list else value
        every = streams.joined(self.tallies)
        new = streams.changed(
            every, exactly((*known,)), lambda ps: [k for k, _ in ps if k not in known]
        )
        keys = *known, *streams.distinct(new)
        return {key: self._tally(key, value[key] if key in known else 0) for key in keys}

    def _tallied(self) -> Value:
        value = self.value.copy()
        for key, total in self.totals().items():
            value[key] = total.now()
        return value

    def _listed(self, stream: Machine) -> Value:
        return type(self.value)(self.streams.fold(stream, list, lambda a, b: (*a, b), ()))


def added_counters(*counters: Value) -> Container | None:
    """Their sum, if they have only counted things. `+` would drop any count below 1."""
    if not all(type(each) is Container and not each.value for each in counters):
        return None
    both = Container(counters[0].streams, Counter())
    both.tallies = tuple(tally for each in counters for tally in each.tallies)
    return both if all(n > 0 for tally in both.tallies for _, n in tally.items) else None


class Entries(Later):
    """The `items()` of a table of counts. A `for` loop gets each count as a `Total`."""

    def __init__(self, table: Container) -> None:
        self.table = table

    def now(self) -> Value:
        return self.table.now().items()

    def pairs(self) -> Iterator[tuple[Any, Any]]:
        table, tallies, totals = self.table, self.table.tallies, None
        with suppress(GiveUp):
            totals = table.totals() if tallies else None
        if totals is None:
            yield from self.now()
            return
        for key, total in totals.items():
            yield key, total if table.tallies is tallies else table.value[key]
            if table.tallies is not tallies and [*table.inside()] != [*totals]:
                table.streams.run.abandon("it changes a dict while it loops over it")
