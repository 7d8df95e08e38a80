"""One player's machines, and the questions that can be asked about them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Sequence
from functools import reduce
from typing import Any, TypeVar

from ..exact.lazy import LazyRow, parts_of
from ..exact.questions import Join, Place, Question, Read, Weighted, add_modulo
from ..exact.run import Ledger, Run
from ..exact.seam import Values
from ..referee.private import Copy
from ..row import Row
from .kinds import Body, Items, Series, State, Value
from .machine import RAISED, Machine, Terms, Trial, Turn, constant
from .surroundings import GiveUp, Machinery, Surroundings, exactly

T = TypeVar("T")
Term = tuple[int, Machine]  # so many times the total of a stream of whole numbers

SEQUENCES = range, tuple, list, str, Row
_STEPS_PER_SURVEY = 16
_LONGEST = 20_000  # of a plain sequence


class Streams:
    """Each machine is made once, and then serves every run of this player's interview."""

    copy: Copy  # that is running

    def __init__(self, ledger: Ledger, values: Values, allowance: int) -> None:
        self._ledger, self._values, self._allowance = ledger, values, allowance
        self._made: dict[Hashable, Any] = {}
        self._order: dict[Machine, int] = {}

    @property
    def run(self) -> Run:
        if self._ledger.running is None:
            raise GiveUp("it is used after its call")
        return self._ledger.running

    def spend(self, moves: int) -> None:
        self._allowance -= moves
        if self._allowance < 0:
            raise GiveUp("its loops have too many different cases")

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        made = self._made.get(key)
        if made is None:
            try:
                made = self._made[key] = make()
            except GiveUp as why:
                made = self._made[key] = why
        if isinstance(made, GiveUp):
            raise type(made)(*made.args)
        return made

    def survey(self, *things: Value) -> tuple[Surroundings, Hashable]:
        self.spend(0)
        self._ledger.work += _STEPS_PER_SURVEY
        around = Surroundings(self.run, self.copy)
        try:
            return around, around.key(things)
        finally:
            self._allowance -= around.size // 256

    def of(self, items: Series) -> Machine:
        """The stream of a row, a plain sequence or a `Later`."""
        kind = type(items)
        if kind is LazyRow:
            run, name, places, row = parts_of(items)
            if run is self.run:
                turns = (self._turn(place, row) for place in places)
                return self.once((row, name), lambda: Machine([*turns]))
        elif issubclass(kind, Machinery):
            return items.stream()  # type: ignore[no-any-return]
        elif (items.__class__ in SEQUENCES or issubclass(kind, Row)) and not items[_LONGEST:]:
            key = items if kind is range else exactly(tuple(items))
            return self.once((constant, key), lambda: constant(items))
        raise GiveUp(f"it loops over a {kind.__name__}")

    def _turn(self, place: Any, row: type[Row]) -> Turn:
        if type(place) is tuple:
            return constant(row.of(place)).turns[0]
        values = self._values[place]
        if (moves := self._made.get((Turn, row, values))) is None:
            pairs = zip(values, row.of(values), strict=True)
            moves = self._made[Turn, row, values] = {(v,): ((0, (hat,)),) for v, hat in pairs}
        return Turn((place,), moves)

    def machine(
        self, stream: Machine, body: Body, start: State, around: Surroundings | None = None
    ) -> Machine:
        trial = Trial(self.run, self._values, around, body, self.spend)
        return trial.machine(stream, start)

    def end(self, machine: Machine) -> Value:
        """The state in which `machine` ends, on the deals of this run."""
        if len(machine.ends) == 1 and not machine.raises:
            return machine.ends[0]
        number = self.ask(machine.end)[0]
        if number == RAISED:
            raise GiveUp("its loop can raise an error")
        return machine.ends[number]

    def ask(self, place: Place) -> Value:
        return self.run.ask(Read, place, None, (place,))[0]

    def changed(self, machine: Machine, name: Hashable, change: Callable[[Any], Any]) -> Machine:
        return self.once((machine, name), lambda: machine.stream(change))

    def joined(self, parts: Sequence[Machine]) -> Machine:
        return self.once((*parts,), lambda: Machine([t for part in parts for t in part.turns]))

    def fold(self, stream: Machine, name: Hashable, join: Join, start: Value) -> Value:
        """`reduce(join, items, start)`, where `name` stands for `join`, which uses nothing else."""

        def body(state: State, items: Items) -> tuple[State, Value]:
            return (False, reduce(join, items, state[1])), None

        if self.run.is_probe:  # so just follow its one deal
            self.spend(len(stream.turns))
            at = 0
            for places, moves in stream.turns:
                at, items = moves[tuple(map(self.ask, places))][at]
                start = reduce(join, items, start)
            return start
        key = stream, name, exactly(start)
        return self.end(self.once(key, lambda: self.machine(stream, body, (False, start))))[1]

    def distinct(self, stream: Machine) -> tuple[Any, ...]:
        """The different items, in the order in which they first come."""
        found: tuple[Any, ...] = self.fold(
            stream, "distinct", lambda a, b: (*{}.fromkeys((*a, b)),), ()
        )
        return found

    def item(self, stream: Machine, position: int) -> Value:
        """One item of a stream that has one in each turn."""
        places, moves = stream.turns[position]
        return moves[tuple(map(self.ask, places))][0][1][0]

    def xor(self, numbers: Machine) -> Value:
        return self.ask(self.question(numbers, operator.xor))

    def total(self, terms: Sequence[Term], mod: int | None) -> int:
        def make() -> tuple[Any, ...]:
            # In a fixed order, so that a total is the same question however it was added up.
            order, some = self._order, [term for term in terms if term[0]]
            some.sort(key=lambda term: order.setdefault(term[1], len(order)))
            parts = tuple(self.question(numbers, add_modulo(mod)) for _, numbers in some)
            return parts, (tuple(times for times, _ in some), mod), parts

        return self.run.ask(Weighted, *self.once((*terms, mod), make))  # type: ignore[no-any-return]

    def question(self, numbers: Machine, join: Join) -> Question:
        """The question that joins a stream's whole numbers, in any order."""

        def whole(items: Items, start: int = 0) -> Value:
            return reduce(join, map(operator.index, items), start)

        def make() -> Question:
            if numbers.stateless:
                return numbers.question(Terms, join, lambda column: whole(column[0][1]))
            made = self.machine(numbers, lambda s, items: ((0, whole(items, s[1])), None), (0, 0))
            return _Meaning((made.end,), tuple(value for _, value in made.ends))

        return self.once((numbers, join), make)


class _Meaning(Question):
    """The `given` value of the state in which a machine ends."""

    __hash__ = object.__hash__

    def term(self, at: int, value: Value) -> Value:
        return self.given[value[0]]
