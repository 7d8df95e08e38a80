"""What one player sees and has heard."""

from __future__ import annotations

import operator
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, Protocol

from .printing import Unchanging
from .row import Row
from .rules.dealing import Deal
from .rules.game import Call, Game
from .tosses import Toss, Tosses, read_chance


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

    def seen(self) -> Row: ...
    def heard(self) -> Row: ...
    def hat(self, position: int) -> int: ...
    def xor(self, labels: tuple[int, ...]) -> int: ...
    def toss(self, chance: Fraction) -> bool: ...
    def everything(self) -> tuple[Row, Row]: ...


class RealDeal:
    """The source of a view of `hats`, after `calls`."""

    tossed = 0

    def __init__(
        self, vantage: Vantage, hats: Deal, calls: Sequence[Call], tosses: Tosses, row: type[Row]
    ) -> None:
        self.vantage = vantage
        self._tosses = tosses
        self._seen = row.of(vantage.pick(hats))
        self._heard = row.of(calls[: vantage.hears])

    def seen(self) -> Row:
        return self._seen

    def heard(self) -> Row:
        return self._heard

    def hat(self, position: int) -> int:
        hat: int = tuple.__getitem__(self._seen, position)
        return hat

    def xor(self, labels: tuple[int, ...]) -> int:
        labelled = zip(map(operator.index, labels), map(int, self._seen), strict=True)
        return reduce(operator.xor, [label for label, hat in labelled if hat == 1], 0)

    def toss(self, chance: Fraction) -> bool:
        self.tossed += 1
        return self._tosses(Toss(self.vantage.me, self.tossed, chance))

    def everything(self) -> tuple[Row, Row]:
        return self._seen, self._heard


class View(Unchanging):
    """All that a strategy is given.

    Every hat, count and sum in it is an `int`. A hat or a call also equals its colour's name, as in
    `view.hat(0) == "red"`.

    Attributes:
        me: This player's seat, from 0.
        players: How many players the game has.
        colours: How many colours the game has.
        seats: The players in sight, in seat order.
    """

    def __init__(self, source: Source) -> None:
        self.me, self.players, self.colours, self.seats = source.vantage.facts
        self._source = source

    @property
    def seen(self) -> Row:
        """The hats in sight. `seen[j]` is not seat j: use `zip(view.seats, view.seen)`."""
        return self._source.seen()

    @property
    def heard(self) -> Row:
        """The earlier calls, from player 0's on. It is empty if all call at the same moment."""
        return self._source.heard()

    def hat(self, player: int) -> int:
        """The hat of one player in sight."""
        seats = self._source.vantage.seats
        at = bisect_left(seats, operator.index(player))
        if at < len(seats) and seats[at] == player:
            return self._source.hat(at)
        if player == self.me:
            raise ValueError(f"player {player} cannot see their own hat")
        if 0 <= player < self.players:
            raise ValueError(f"player {player} is out of sight of player {self.me}")
        raise ValueError(f"seat {player} does not exist: they go from 0 to {self.players - 1}")

    def xor(self, labels: Sequence[int] | Mapping[int, int]) -> int:
        """The XOR of `labels[player]` over the players in sight who wear colour 1."""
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
        return self._source.vantage.facts, *map(tuple, self._source.everything())


Strategy = Callable[[View], Call | str]
