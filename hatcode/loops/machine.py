"""A loop as tables: for each turn, what each value of a hat or a call does to each state."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ..exact.questions import Answer, Join, Place, Question, Read
from .aliases import Calls, Column, Value
from .surroundings import exactly

RAISED = -1  # the state after an exception
_NOWHERE = (None,)  # a place with a constant in it, for a first turn that reads nothing

Moves = dict[Calls, Column]


class Turn(NamedTuple):
    places: tuple[int, ...]
    moves: Moves  # by the values in `places`, then by state


class Terms(Question):
    """`given` is a way to join, and for each place a table of terms, by the values read there."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    @property
    def join(self) -> Join:
        join: Join = self.given[0]
        return join

    def term(self, at: int, value: Answer) -> Answer:
        _, tables = self.given
        return tables[at][value if type(value) is tuple else (value,)]


class _OrderedTerms(Terms):
    start, in_order = (), True


class Machine:
    """Starts in state 0. Each turn numbers its states afresh, and `ends` says what the last mean.

    A *stream* is a machine that has one end, and whose outputs are tuples of items.
    """

    def __init__(self, turns: list[Turn], ends: Sequence[Any] = (None,)) -> None:
        self.turns = turns
        self.ends = ends

    @cached_property
    def _columns(self) -> list[Column]:
        tables = {id(turn.moves): turn.moves for turn in self.turns}  # many turns share one
        return [column for moves in tables.values() for column in moves.values()]

    @cached_property
    def stateless(self) -> bool:
        return all(len(column) == 1 for column in self._columns)

    @cached_property
    def raises(self) -> bool:
        return any(state == RAISED for column in self._columns for state, _ in column)

    @cached_property
    def reads(self) -> bool:
        return any(turn.places for turn in self.turns)

    @cached_property
    def never_empty(self) -> bool:
        """Whether some turn of a stream gives an item, whatever the hats are."""
        return any(
            all(items for column in turn.moves.values() for _, items in column)
            for turn in self.turns
        )

    @cached_property
    def one_each(self) -> bool:
        """Whether this is a stream with exactly one item in each turn."""
        return self.stateless and all(len(output_of(column)) == 1 for column in self._columns)

    @cached_property
    def items(self) -> list[Any]:
        """Whatever a stream can hold."""
        return [item for column in self._columns for _, items in column for item in items]

    @cached_property
    def end(self) -> Question:
        """The question whose answer starts with the number of the last state."""

        def next_states(column: Column) -> tuple[int, ...]:
            return *(state for state, _ in column), RAISED

        return self.question(_OrderedTerms, _compose, next_states)

    def stream(self, change: Callable[[Any], Iterable[Any]]) -> Machine:
        """The stream of `change(output)`, for deals on which nothing is raised."""

        def changed(column: Column) -> Column:
            return tuple(
                (0 if state == RAISED else state, () if output is None else tuple(change(output)))
                for state, output in column
            )

        return Machine(self._each(changed))._with_one_end()

    def _with_one_end(self) -> Machine:
        """The same outputs, with no states at all if they make no difference."""
        if not self.stateless and all(map(_has_one_output, self._columns)):
            return Machine(self._each(lambda column: ((0, output_of(column)),)))
        last = Machine(self.turns[-1:])._each(lambda column: tuple((0, it) for _, it in column))
        return Machine(self.turns[:-1] + last)

    def question(self, kind: type[Terms], join: Join, term: Callable[[Column], Any]) -> Question:
        """Join `term(column)` over the turns. One that reads nothing joins the one before."""
        places: list[Place] = []
        tables: list[dict[Any, Any]] = []
        for read, terms in self._each(term):
            if read:
                places.append(Read(read, None) if len(read) > 1 else read[0])
                tables.append(terms)
            elif tables:
                tables[-1] = {values: join(it, terms[()]) for values, it in tables[-1].items()}
            else:
                places.append(_NOWHERE)
                tables.append({_NOWHERE: terms[()]})
        return kind(places, (join, tables))

    def _each(self, change: Callable[[Column], Any]) -> list[Turn]:
        """The turns with each column changed. Those that shared their moves still do."""
        made: dict[int, Any] = {}
        for _, moves in self.turns:
            if id(moves) not in made:
                made[id(moves)] = {values: change(column) for values, column in moves.items()}
        return [Turn(places, made[id(moves)]) for places, moves in self.turns]


def giving(item: Value) -> Column:
    """The column of a stream that has no states, and gives just `item`."""
    return ((0, (item,)),)


def output_of(column: Column) -> Value:
    """What a column gives, where that is the same in every state."""
    _, output = column[0]
    return output


def _has_one_output(column: Column) -> bool:
    return len({exactly(output) for _, output in column}) == 1


def constant(items: Iterable[Any]) -> Machine:
    """The stream of `items`, which reads no hats."""
    return Machine([Turn((), {(): giving(item)}) for item in items])


def _compose(first: tuple[int, ...], then: tuple[int, ...]) -> tuple[int, ...]:
    """One table of next states after another. Each ends in RAISED, which so leads to itself."""
    return operator.itemgetter(*first)(then) if first and then else first or then
