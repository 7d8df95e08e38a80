"""What one player sees and has heard."""

from __future__ import annotations

import operator
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import reduce, wraps
from types import FunctionType
from typing import Any, Protocol, TypeVar

from .dialect import Dialect
from .printing import Unchanging
from .row import Row
from .rules.dealing import Deal
from .rules.game import Call, Game
from .tosses import Toss, Tosses, read_chance

Function = TypeVar("Function", bound=Callable[..., Any])


class Vantage:
    """What all the views of one player have in common."""

    def __init__(self, game: Game, me: int) -> None:
        self.game = game
        self.me = me
        self.seats = seats = game.in_sight(me)
        self.hears = me if game.in_turn else 0  # how many calls
        self.earlier = range(game.players, game.players + self.hears)  # numbered after the hats
        self.facts = me, game.players, game.colours, seats
        self.pick = picker(seats)


def picker(seats: Sequence[int]) -> Callable[[Any], tuple[Any, ...]]:
    """A fast way to take a tuple of the entries for `seats`."""
    if len(seats) > 1:
        return operator.itemgetter(*seats)
    return lambda each: tuple(each[seat] for seat in seats)


class Source(Protocol):
    """Where a view gets its answers: a real deal, or an interview in `evaluate`."""

    vantage: Vantage
    tossed: int  # how many coins so far

    def seen(self, kind: type[Row]) -> Row: ...
    def heard(self, kind: type[Row]) -> Row: ...
    def hat(self, position: int, kind: type[Row]) -> Any: ...
    def xor(self, labels: tuple[int, ...]) -> int: ...
    def toss(self, chance: Fraction) -> bool: ...
    def everything(self) -> tuple[Deal, tuple[Call, ...]]: ...


class RealDeal:
    """The source of a view of `hats`, after `calls`."""

    tossed = 0

    def __init__(self, vantage: Vantage, hats: Deal, calls: Sequence[Call], tosses: Tosses) -> None:
        self.vantage = vantage
        self._tosses = tosses
        self._hats, self._calls = vantage.pick(hats), tuple(calls[: vantage.hears])
        self._seen: Row | None = None
        self._heard: Row | None = None

    def seen(self, kind: type[Row]) -> Row:
        if self._seen is None or type(self._seen) is not kind:
            self._seen = kind.of(self._hats)
        return self._seen

    def heard(self, kind: type[Row]) -> Row:
        if self._heard is None or type(self._heard) is not kind:
            self._heard = kind.of(self._calls)
        return self._heard

    def hat(self, position: int, kind: type[Row]) -> Any:
        return kind.alphabet.values[self._hats[position]]

    def xor(self, labels: tuple[int, ...]) -> int:
        labelled = zip(map(operator.index, labels), self._hats, strict=True)
        return reduce(operator.xor, [label for label, hat in labelled if hat == 1], 0)

    def toss(self, chance: Fraction) -> bool:
        self.tossed += 1
        return self._tosses(Toss(self.vantage.me, self.tossed, chance))

    def everything(self) -> tuple[Deal, tuple[Call, ...]]:
        return self._hats, self._calls


class View(Unchanging):
    """All that a strategy is given.

    A hat is what the game says it is: a string if the game names its colours, and else a number
    from 0. So is a call, and a pass is `PASS`.

    Attributes:
        me: This player's seat, from 0.
        players: How many players the game has.
        colours: How many colours the game has.
        seats: The players in sight, in seat order.
    """

    def __init__(self, source: Source, dialect: Dialect) -> None:
        self.me, self.players, self.colours, self.seats = source.vantage.facts
        self._source, self._dialect = source, dialect

    @property
    def seen(self) -> Row:
        """The hats in sight. `seen[j]` is not seat j: use `zip(view.seats, view.seen)`."""
        return self._source.seen(self._dialect.hats)

    @property
    def heard(self) -> Row:
        """The earlier calls, from player 0's on. It is empty if all call at the same moment."""
        return self._source.heard(self._dialect.calls)

    def hat(self, player: int) -> Any:
        """The hat of one player in sight."""
        seats = self._source.vantage.seats
        at = bisect_left(seats, operator.index(player))
        if at < len(seats) and seats[at] == player:
            return self._source.hat(at, self._dialect.hats)
        if player == self.me:
            raise ValueError(f"player {player} cannot see their own hat")
        if 0 <= player < self.players:
            raise ValueError(f"player {player} is out of sight of player {self.me}")
        raise ValueError(f"seat {player} does not exist: they go from 0 to {self.players - 1}")

    def xor(self, labels: Sequence[int] | Mapping[int, int]) -> int:
        """The XOR of `labels[player]` over the players in sight who wear the second colour."""
        try:
            visible = self._source.vantage.pick(labels)
        except LookupError:
            raise ValueError("xor needs a label for each player, from player 0 on") from None
        return self._source.xor(visible)

    def coin(self, p: float | Fraction = 1 / 2) -> bool:
        """`True` with chance `p`. Each toss is new, and no other player sees it.

        `evaluate` covers both results exactly, and reads `0.001` as 1/1000 and `1 / 3` as a third.
        """
        chance = read_chance(p)
        return self._source.toss(chance) if chance.denominator > 1 else bool(chance)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View) or self._source.tossed or other._source.tossed:
            return self is other  # or a cache would hand one round's toss to the next
        return self._everything() == other._everything()

    def __hash__(self) -> int:
        return hash(self._everything())

    def __repr__(self) -> str:
        return f"View(me={self.me}, seen={self.seen}, heard={self.heard})"

    def _everything(self) -> tuple[Any, ...]:
        return self._source.vantage.facts, self._dialect.words, *self._source.everything()


Strategy = Callable[[View], Call | str]


def in_numbers(strategy: Function) -> Function:
    """A decorator. The function is given numbers and returns numbers, in any game.

    Each colour or choice is its position in the game's list, from 0. To its caller, the function
    still answers as the game does. The named strategies are made this way. It also takes a rule,
    such as `told`, or the function for `from_team`.

    ```python
    from hatcode import circle, evaluate, in_numbers

    @in_numbers
    def other(view):
        first, second = view.seen
        return 1 - first if first == second else None

    print(evaluate(circle(3, ("red", "blue")), other).win_probability)
    ```

    ```text title="Output"
    3/4
    ```
    """

    @wraps(strategy)
    def in_any_game(*given: Any, **named: Any) -> Any:
        return through_numbers(strategy, *given, **named)

    return in_any_game  # type: ignore[return-value]


def through_numbers(function: Callable[..., Any], /, *given: Any, **named: Any) -> Any:
    """Call `function` with its view in numbers, and put its call in the view's own dialect."""
    view = next((each for each in (*given, *named.values()) if type(each) is View), None)
    if view is None or view._dialect.numbers is view._dialect:
        return function(*given, **named)
    dialect = view._dialect
    numbered = View(view._source, dialect.numbers)
    call = function(
        *[numbered if each is view else each for each in given],
        **{name: numbered if each is view else each for name, each in named.items()},
    )
    return dialect.calls.alphabet.values[dialect.numbers.calls.alphabet.read(call)]


def is_in_numbers(function: object) -> bool:
    """Whether `function` came straight from `in_numbers`. If so, it has a `__wrapped__`."""
    return type(function) is FunctionType and function.__code__ is _IN_ANY_GAME


_IN_ANY_GAME = in_numbers(len).__code__
