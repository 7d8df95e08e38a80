"""A `for` or `while` loop as one question, whose answer is the variables that it leaves behind."""

import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from copy import copy
from typing import Any, NamedTuple

from ..referee.contents import contents, refill
from .container import Container
from .kinds import Items, State, Value, Variables
from .later import now
from .machine import Machine
from .streams import Streams
from .surroundings import CONTAINERS, SHARED, GiveUp, Surroundings, exactly, has_no_past
from .total import Total, is_whole
from .variables import Facts

# Takes some items and the variables. Gives how the loop ended, what it returned, and the variables.
TurnFunction = Callable[[Items, Variables], tuple[str | None, Value, Variables]]


class End(NamedTuple):
    how: str | None  # "break", "return", "stop" for a `while` whose test failed, or None
    value: Value
    variables: Variables


class _State(NamedTuple):
    """Like `End`, with the variables in a form that can be a key."""

    how: str | None
    value: Value
    kept: tuple[tuple[str, Value], ...]


class _NotAdded(GiveUp):
    """What a loop adds to a variable is not a whole number, so it is part of the state."""


class Folder:
    """One loop, with the variables that it starts from.

    A variable that is only added to starts each turn empty, and what it gains is the turn's
    output. All others are the state, and deals that leave the same state merge.
    """

    def __init__(self, streams: Streams, turn: TurnFunction, start: Variables, endless: bool):
        self._streams, self._turn, self._start, self._endless = streams, turn, start, endless
        self._empty: Variables = {}  # for each variable that is only added to
        self._boxes: Variables = {}  # the other lists, dicts and sets that the loop changes
        self._ways: dict[str, str] = {}

    def fold(self, stream: Machine, around: Surroundings, key: Hashable, facts: Facts) -> End:
        self._carried, mutated, ways = facts
        if not all(map(self._owns, mutated)):
            raise GiveUp(SHARED)
        try:
            return self._fold(stream, around, key, mutated, dict(ways))
        except _NotAdded:
            return self._fold(stream, around, key, mutated, {})

    def _fold(
        self,
        stream: Machine,
        around: Surroundings,
        key: Hashable,
        mutated: Sequence[str],
        ways: dict[str, Any],
    ) -> End:
        streams, start = self._streams, self._start
        self._ways = {n: way for n in start if (way := self._way(n, {*ways.get(n, "?")}))}
        self._empty = {name: _emptied(start[name], way) for name, way in self._ways.items()}
        self._boxes = {name: start[name].inside() for name in mutated if name not in self._ways}
        others = {name: now(start[name]) for name in start if name not in (*mutated, *self._ways)}
        state = _State(None, None, self._packed(others | self._boxes))
        shapes = [(n, type(v), _shape(v)) for n, v in (self._empty | self._boxes).items()]
        whole: Any = stream, key, exactly(state), *self._ways.values(), *shapes
        machine = streams.once(whole, lambda: streams.machine(stream, self._body, state, around))
        if not machine.reads:
            raise GiveUp
        how, value, kept = streams.end(machine)
        if self._endless and not how:
            raise GiveUp("its while loop goes on for too long")
        adding = {
            name: self._adder(name, streams.changed(machine, n, operator.itemgetter(n)))
            for n, name in enumerate(self._ways)
        }
        # Nothing can give up from here on, so the variables may change.
        variables = dict(kept) | {name: add() for name, add in adding.items()}
        for name, box in self._boxes.items():
            refill(box, variables.pop(name))
        return End(how, value, variables)

    def _owns(self, name: str) -> bool:
        """Whether a variable holds a container that nothing else can reach."""
        value = self._start.get(name)
        alone = sum(value is each for each in self._start.values()) == 1
        return type(value) is Container and not value.shared and alone

    def _way(self, name: str, ways: set[str]) -> str | None:
        """How a variable can be added to afterwards, given how the loop's text adds to it."""
        value = self._start[name]
        if type(value) is Total or is_whole(value):
            return "add" if ways <= {"+", "+="} else "xor" if ways == {"^"} else None
        if not self._owns(name):
            return None
        if ways <= {"+=", "append"} and type(value.value) is list:
            return "append"
        if ways != {"tally"} or type(value.value) not in CONTAINERS - {set}:
            return None
        box = value.value if value.tallies else value.inside()
        amounts = box if type(box) is list else box.values()
        return "tally" if {*map(type, amounts)} <= {int} else None

    def _body(self, state: Value, items: Items) -> tuple[State, Value]:
        given = dict(state.kept)
        for name, box in self._boxes.items():
            given[name] = refill(copy(box), given[name])
        for name, empty in self._empty.items():
            given[name] = empty if empty == 0 else copy(empty)
        how, value, after = self._turn(items, given)
        gains = tuple([_gain(after[name], empty) for name, empty in self._empty.items()])
        return _State(how, value, self._packed(after)), gains

    def _packed(self, variables: Variables) -> tuple[tuple[str, Any], ...]:
        kept = [(n, variables[n]) for n in self._carried if n in variables and n not in self._ways]
        for name in self._boxes:
            inside = contents(box := variables[name])
            if type(box) is set:
                if not has_no_past(inside):
                    raise GiveUp("its loop fills a set with something other than hats")
                inside.sort()
            kept.append((name, tuple(inside)))
        return tuple(kept)

    def _adder(self, name: str, gain: Machine) -> Callable[[], Value]:
        streams, start, way = self._streams, self._start[name], self._ways[name]
        if way == "add":
            total = Total.of(streams, gain).plus(start)
            return lambda: total
        if way == "xor":
            total = now(start) ^ streams.xor(gain)
            return lambda: total
        if way == "append":
            changes: dict[str, Any] = {"pending": streams.joined([start.stream(), gain])}
        else:
            changes = {"tallies": (*start.tallies, gain)}
        return lambda: start.__dict__.update(changes) or start


def _emptied(start: Value, way: str) -> Value:
    if way != "tally":
        return [] if way == "append" else 0
    if type(box := start.value) is list:
        return _Tally([0] * len(box))
    return refill(copy(box), [*box, *[0] * len(box)])


class _Tally(list[int]):
    """A list that is counted into, as opposed to one that is appended to."""


def _shape(value: Value) -> Value:
    if type(value) is defaultdict and value.default_factory is not int:
        raise GiveUp("its loop fills a defaultdict of something other than int")
    return exactly((*value,)) if value else None


def _gain(after: Value, empty: Value) -> tuple[Any, ...]:
    """What a turn has added to a variable that was `empty`, as the items of a stream."""
    if type(empty) is int:
        if not is_whole(after):
            raise _NotAdded
        return (after,)
    if type(empty) is list:
        if type(after) is not list:
            raise _NotAdded
        gain = tuple(after)
    else:
        entries = [*(enumerate(after) if type(empty) is _Tally else after.items())]
        if any(type(amount) is not int for _, amount in entries):
            raise _NotAdded
        gain = tuple(entry for n, entry in enumerate(entries) if entry[1] or n >= len(empty))
    exactly(gain)
    return gain
