"""A loop as tables: for each turn, what each value of a hat or a call does to each state."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, NoReturn

from ..exact.questions import Answer, Join, Place, Question, Read
from ..exact.run import Run
from ..exact.seam import Values
from ..limits import LOOP_STATES
from ..rules.game import Call
from .kinds import Body, Calls, Column, Items, Move, State, Value
from .surroundings import GiveUp, Surroundings, exactly

RAISED = -1  # the state after an exception
_PLACES = 8  # that one turn may read
_CASES = 1024  # of the values in them

Moves = dict[Calls, Column]
Pairs = tuple[tuple[int, int], ...]  # the numbers of a stream's state and of the loop's


class Turn(NamedTuple):
    places: tuple[int, ...]
    moves: Moves  # by the values in `places`, then by state


class Terms(Question):
    """`given` is a way to join, and for each place a table of terms, by the values read there."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    @property
    def join(self) -> Join:
        return self.given[0]  # type: ignore[no-any-return]

    def term(self, at: int, value: Answer) -> Answer:
        return self.given[1][at][value if type(value) is tuple else (value,)]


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
        columns = (turn.moves.values() for turn in self.turns)
        return any(all(items for column in turn for _, items in column) for turn in columns)

    @cached_property
    def one_each(self) -> bool:
        """Whether this is a stream with exactly one item in each turn."""
        return self.stateless and all(len(column[0][1]) == 1 for column in self._columns)

    @cached_property
    def items(self) -> list[Any]:
        """Whatever a stream can hold."""
        return [item for column in self._columns for _, items in column for item in items]

    @cached_property
    def end(self) -> Question:
        """The question whose answer starts with the number of the last state."""
        return self.question(
            _OrderedTerms, _compose, lambda column: (*(s for s, _ in column), RAISED)
        )

    def stream(self, change: Callable[[Any], Iterable[Any]]) -> Machine:
        """The stream of `change(output)`, for deals on which nothing is raised."""

        def changed(column: Column) -> Column:
            return tuple(
                (max(s, 0), () if out is None else tuple(change(out))) for s, out in column
            )

        made = Machine(self._each(changed))
        if not made.stateless and all(
            len({exactly(out) for _, out in column}) == 1 for column in made._columns
        ):
            return Machine(made._each(lambda column: ((0, column[0][1]),)))
        last = Machine(made.turns[-1:])._each(lambda column: tuple((0, out) for _, out in column))
        return Machine(made.turns[:-1] + last)

    def question(self, kind: type[Terms], join: Join, term: Callable[[Column], Any]) -> Question:
        """Join `term(column)` over the turns. One that reads nothing joins the one before."""
        places: list[Place] = []
        tables: list[dict[Any, Any]] = []
        for read, terms in self._each(term):
            if not read and tables:
                tables[-1] = {values: join(t, terms[()]) for values, t in tables[-1].items()}
            else:
                places.append(Read(read, None) if read[1:] else read[0] if read else (None,))
                tables.append(terms if read else {(None,): terms[()]})
        return kind(places, (join, tables))

    def _each(self, change: Callable[[Column], Any]) -> list[Turn]:
        made: dict[int, Any] = {}
        for _, moves in self.turns:
            if id(moves) not in made:
                made[id(moves)] = {values: change(column) for values, column in moves.items()}
        return [Turn(places, made[id(moves)]) for places, moves in self.turns]


def constant(items: Iterable[Any]) -> Machine:
    return Machine([Turn((), {(): ((0, (item,)),)}) for item in items])


def _compose(first: tuple[int, ...], then: tuple[int, ...]) -> tuple[int, ...]:
    """One table of next states after another. Each ends in RAISED, which so leads to itself."""
    return operator.itemgetter(*first)(then) if first and then else first or then


class Trial:
    """Makes a machine, by running a loop's body on each state and each value that it can meet.

    Meanwhile the view answers from those values, and not from the interview.
    """

    def __init__(
        self,
        run: Run,
        can_be: Values,
        around: Surroundings | None,
        body: Body,
        spend: Callable[[int], None],
    ) -> None:
        self._can_be = can_be
        self._run, self._around, self._body, self._spend = run, around, body, spend
        self._states: list[State] = []
        self._numbers: dict[Hashable, int] = {}
        self._done: dict[Hashable, Any] = {}  # the moves and turns that read nothing for themselves
        self._values: dict[int, Call] = {}
        self._reads = 0
        self._stopped: BaseException | None = None

    def machine(self, stream: Machine, start: State) -> Machine:
        states: Pairs = ((0, self._number(start)),)
        turns = []
        self._run.trial = self
        try:
            for turn in stream.turns:
                if all(self._states[own][0] for _, own in states):
                    break
                places, moves, states = self._turn(turn, states)
                turns.append(Turn(places, moves))
        finally:
            self._run.trial = None
        return Machine(turns, [self._states[own] for _, own in states])

    def answer(self, question: Question) -> Value:
        if len(question.places) > _PLACES:
            self.refuse("it asks about many hats inside a loop")
        self._reads += 1
        return question.answer([self._value(place) for place in question.places])

    def refuse(self, why: str) -> NoReturn:
        self._stopped = GiveUp(why)  # and it is raised again if the body catches it
        raise self._stopped

    def _value(self, place: Any) -> Value:
        if isinstance(place, tuple):
            return place[0]
        if place not in self._values:
            self._stopped = _Reads(place)
            raise self._stopped
        return self._values[place]

    def _turn(self, turn: Turn, states: Pairs) -> tuple[tuple[int, ...], Moves, Pairs]:
        places, reads, key = turn.places, self._reads, (states, id(turn.moves))
        while key not in self._done:
            try:
                made = self._moves(turn, places, states)
            except _Reads as more:
                places += more.args
                continue
            if reads != self._reads:
                return places, made[0], made[1]
            self._done[key] = made
        moves, after = self._done[key]
        return places, moves, after

    def _moves(self, turn: Turn, places: tuple[int, ...], states: Pairs) -> tuple[Moves, Pairs]:
        moves: Moves = {}
        after: dict[tuple[int, int], int] = {}
        for values in self._cases(places):
            self._spend(len(states))
            self._values = dict(zip(places, values, strict=True))
            offered, column = turn.moves[values[: len(turn.places)]], []
            for theirs, own in states:
                theirs, items = offered[theirs]
                own, output = self._done.get((own, id(items))) or self._move(own, items)
                column.append(
                    (own if own < 0 else after.setdefault((theirs, own), len(after)), output)
                )
            moves[values] = tuple(column)
        if len(after) > LOOP_STATES:
            raise GiveUp(f"its variables can take more than {LOOP_STATES:,} different values")
        # In a fixed order, so that turns which do the same are seen to be the same.
        number = {after[state]: n for n, state in enumerate(sorted(after))} | {RAISED: RAISED}
        moves = {v: tuple([(number[s], out) for s, out in column]) for v, column in moves.items()}
        return moves, tuple(sorted(after))

    def _cases(self, places: tuple[int, ...]) -> Iterator[Calls]:
        for count, values in enumerate(product(*map(self._can_be.__getitem__, places))):
            if count >= _CASES or len(places) > _PLACES:
                raise GiveUp("it reads many hats in each turn of a loop")
            yield values

    def _move(self, state: int, items: Items) -> Move:
        reads, self._stopped = self._reads, None
        move: Move = (state, None)
        if not self._states[state][0]:
            try:
                after, output = self._body(self._states[state], items)
                move = self._number(after), output
            except Exception:
                move = RAISED, None
            finally:
                if self._around:
                    self._around.check()
            if self._stopped is not None:
                raise self._stopped
        if reads == self._reads:
            self._done[state, id(items)] = move
        return move

    def _number(self, state: State) -> int:
        number = self._numbers.setdefault(exactly(state), len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number


class _Reads(BaseException):
    """The body reads a place that has not been given a value."""
