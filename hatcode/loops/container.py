"""A list or a table of counts that is not filled in until more than a part is needed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..exact.lazy import LazyRow
from .aliases import Series, Value
from .later import LATERS, Later, now
from .machine import Machine
from .streams import Streams
from .surroundings import GiveUp, Surroundings, exactly
from .total import Total, count, has, is_whole


class Container(Later):
    """A list, tuple, dict or set that the function has just made.

    Until it is `shared`, no other code has it, so a loop can fill it. Its items may be those of
    `pending`, and there may be `increments` to add to it: streams of (key, amount).
    """

    def __init__(self, streams: Streams, value: Value, pending: Machine | None = None) -> None:
        self.streams, self.value, self.pending = streams, value, pending
        self.increments: tuple[Machine, ...] = ()
        self.shared = False

    def now(self) -> Value:
        self.shared = True
        return self.inside()

    def inside(self) -> Value:
        if self.pending is not None or self.increments:
            if trial := self.streams.run.trial:
                trial.refuse("it uses the whole of a long list inside a loop")
            try:
                self.value = self._counted() if self.pending is None else self._listed(self.pending)
            except GiveUp:
                self.streams.run.abandon("it uses the whole of a list that has too many cases")
            self.pending, self.increments = None, ()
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

    def present_size(self) -> Value:
        self.shared = True  # with the iterator that wants to know
        return self.pending or len(self.value)

    def extend(self, *items: Series) -> None:
        if len(items) == 1 and (self.pending or type(items[0]) in (LazyRow, *LATERS)):
            with suppress(GiveUp):
                more = self.streams.of(items[0])  # first, as this finds out if it reads the list
                if self._is_own_list():
                    self.pending = self.streams.joined([self.stream(), more])
                    return
        self.inside().extend(*map(now, items))

    def insert(self, *args: Value) -> None:
        match args:
            case (int(at), item) if self._is_own_list() and self.pending and self.pending.one_each:
                with suppress(GiveUp):
                    parts = [self[:at].pending, self.streams.of((item,)), self[at:].pending]
                    self.pending = self.streams.joined(parts)
                    return
        self.inside().insert(*args)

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

    def get(self, *args: Value) -> Value:
        match args:
            case (key, 0 as zero) if type(zero) is int and self._is_dict_of_counts():
                with suppress(GiveUp):
                    return self._total(key, self.value.get(key, 0))
        return self.inside().get(*args)

    def items(self) -> Value:
        self.shared = True
        return Entries(self) if self._is_dict_of_counts() else self.now().items()

    def __contains__(self, item: object) -> bool:
        if self._is_pending():
            with suppress(GiveUp):
                return has(self.streams, self.stream(), (item,), lambda items: item in items)
        return item in self.inside()

    def __getitem__(self, key: Value) -> Value:
        with suppress(GiveUp):
            if self.increments:
                return self._entry(key)
            if self.pending is not None:
                return self._item(self.pending, key)
        return self.inside()[key]

    def _is_pending(self) -> bool:
        return self.pending is not None and self.streams.run.trial is None

    def _is_own_list(self) -> bool:
        return type(self.value) is list and not self.shared

    def _is_dict_of_counts(self) -> bool:
        return bool(self.increments) and type(self.value) is not list

    def _item(self, stream: Machine, key: Value) -> Value:
        """An item or a slice. Of a list whose length varies, only the first or the last."""
        streams = self.streams
        if stream.one_each and type(key) is slice:
            name = stream, exactly((key.start, key.stop, key.step))
            part = streams.once(name, lambda: Machine(stream.turns[key]))
            return Container(streams, self.value[:], part)
        if stream.one_each:
            return streams.item(stream, key)
        if type(key) is not int or key not in (0, -1) or not self._is_pending():
            raise GiveUp
        kept = streams.fold(stream, key, lambda kept, item: ((*kept, item)[key],), ())
        if not kept:
            raise GiveUp  # and the real list, which is empty, will raise the error
        return kept[0]

    def _entry(self, key: Value) -> Total:
        value = self.value
        if type(value) is list and is_whole(key) and -len(value) <= key < len(value):
            return self._total(int(key) % len(value), value[key])
        if type(value) is list or (type(value) is dict and key not in value):
            raise GiveUp("the entry may be missing")
        total = self._total(key, value.get(key, 0))
        if type(value) is defaultdict:  # where reading an entry makes it
            self.increments += (self.streams.of(((key, 0),)),)
        return total

    def _total(self, key: Value, start: int) -> Total:
        def amounts(pairs: Any) -> list[int]:
            return [amount for each, amount in pairs if each in {key}]  # as a dict compares

        name = "count", exactly(key)
        terms = [(1, self.streams.changed(stream, name, amounts)) for stream in self.increments]
        return Total(self.streams, start, terms)

    def totals(self) -> dict[Any, Total]:
        """What each entry of a table comes to, in order."""
        streams, value = self.streams, self.value
        known = range(len(value)) if type(value) is list else value
        every = streams.joined(self.increments)

        def new_keys(pairs: Any) -> list[Value]:
            return [key for key, _ in pairs if key not in known]

        new = streams.changed(every, exactly(tuple(known)), new_keys)
        keys = *known, *streams.distinct(new)
        return {key: self._total(key, value[key] if key in known else 0) for key in keys}

    def _counted(self) -> Value:
        value = self.value.copy()
        for key, total in self.totals().items():
            value[key] = total.now()
        return value

    def _listed(self, stream: Machine) -> Value:
        return type(self.value)(
            self.streams.fold(stream, list, lambda kept, item: (*kept, item), ())
        )


def added_counters(*counters: Value) -> Container | None:
    """Their sum, if they have only counted things. `+` would drop any count below 1."""
    if not all(type(each) is Container and not each.value for each in counters):
        return None
    both = Container(counters[0].streams, Counter())
    both.increments = tuple(stream for each in counters for stream in each.increments)
    return both if all(n > 0 for stream in both.increments for _, n in stream.items) else None


class Entries(Later):
    """The `items()` of a table of counts. A `for` loop gets each count as a `Total`."""

    def __init__(self, table: Container) -> None:
        self.table = table

    def now(self) -> Value:
        return self.table.now().items()

    def pairs(self) -> Iterator[tuple[Any, Any]]:
        table, increments, totals = self.table, self.table.increments, None

        def is_untouched() -> bool:
            return table.increments is increments

        with suppress(GiveUp):
            totals = table.totals() if increments else None
        if totals is None:
            yield from self.now()
            return
        for key, total in totals.items():
            yield key, total if is_untouched() else table.value[key]
            if not is_untouched() and list(table.inside()) != list(totals):
                table.streams.run.abandon("it changes a dict while it loops over it")
