"""The rules: who sees whom, who hears whom, how hats are dealt, and the goal."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import accumulate
from random import Random
from reprlib import repr as brief
from typing import Final, Protocol

from ..limits import LISTED_HATS, PLAYERS, TooLarge
from ..printing import listed, plural
from .colours import Names
from .dealing import Deal, Dealing
from .goals import Goal, NamedGoal

PASS: Final = None
"""The call of a player who does not guess. It is `None`."""

Call = int | None
Outcome = tuple[int, int]  # how many calls are right, and how many wrong

_SEATS = tuple(range(PLAYERS))  # shared, which saves a large team much memory
_MISSES = 200  # random deals in a row that do not fit `told`, after which it pays to list them


class NotJustCounts(BaseException):
    """`told` has asked who wears what."""


class Fact(Protocol):
    """What everybody is told about the deal."""

    def __call__(self, deal: Deal, /) -> bool: ...

    def of_counts(self, counts: Deal) -> bool:
        """Whether it is true of the deals with these counts. It may raise `NotJustCounts`."""


class NotAsTold(ValueError):
    """The announcement is false: of a deal that was given, or of all that can be dealt."""


@dataclass(frozen=True, repr=False)
class Game:
    """The rules of one puzzle, made by `circle` or `line`. Print it to read them in a sentence.

    Attributes:
        players: How many play.
        names: The name of each colour.
        named: Whether a function gets those names. If not, it gets numbers from 0.
        choices: The name of each call, or `None` if the calls are colours.
    """

    players: int
    names: Names
    passing: bool
    goal: Goal
    dealing: Dealing
    sees: tuple[tuple[int, ...], ...] | None  # None for the usual sight of a circle or a line
    in_turn: bool
    in_line: bool
    named: bool = False
    repeats: bool = True
    right_calls: tuple[frozenset[int], ...] | None = None  # for each hat, if not just its colour
    told: Fact | None = None
    choices: Names | None = None
    named_choices: bool = False
    judge: Callable[[Deal, tuple[Call, ...]], bool] | None = None  # it overrules `goal`

    @property
    def colours(self) -> int:
        """How many colours there are."""
        return len(self.names)

    @property
    def odds(self) -> tuple[int, ...]:
        """One whole weight for each colour, in lowest terms. With a stock, all are 1."""
        return self.dealing.shares if self.dealing.independent else (1,) * self.colours

    @property
    def stock(self) -> tuple[int, ...] | None:
        """How many hats of each colour exist, or `None` if there is no end to them."""
        return None if self.dealing.independent else self.dealing.shares

    @property
    def about_score(self) -> bool:
        return self.in_line and not self.passing and not self.judge

    @property
    def scored(self) -> bool:
        """Whether a call is right or wrong. A choice is neither, unless `right` says so."""
        return self.choices is None or self.right_calls is not None

    @property
    def call_names(self) -> Names:
        return self.choices or self.names

    @property
    def calls(self) -> tuple[Call, ...]:
        """All that a player may call, as numbers. `PASS` comes last, if there is passing."""
        guesses = range(len(self.call_names))
        return (*guesses, PASS) if self.passing else (*guesses,)

    @property
    def calls_are_named(self) -> bool:
        return self.named_choices if self.choices else self.named

    def hat_value(self, hat: int) -> int | str:
        """A hat as a function gets it."""
        return self.names[hat] if self.named else hat

    def call_value(self, call: Call) -> Call | str:
        """A call as a function gets it, and returns it."""
        return self.call_names[call] if call is not None and self.calls_are_named else call

    def in_sight(self, player: int) -> tuple[int, ...]:
        """The players whose hats `player` sees, in seat order."""
        if self.sees is not None:
            return self.sees[player]
        behind = () if self.in_line else _SEATS[:player]
        return behind + _SEATS[player + 1 : self.players]

    def name(self, call: Call) -> str:
        """The word for a colour or a pass."""
        return "pass" if call is None else self.names[call]

    def call_name(self, call: Call) -> str:
        return "pass" if call is None else self.call_names[call]

    def is_right(self, hat: int, call: Call) -> bool:
        """Whether `call` is right for a player who wears `hat`."""
        return call == hat if self.right_calls is None else call in self.right_calls[hat]

    def outcome(self, hats: Sequence[int], calls: Sequence[Call]) -> Outcome:
        """How many of `calls` are right, and how many wrong. A pass is neither."""
        if not self.scored:
            return 0, 0
        right = sum(map(self.is_right, hats, calls))
        return right, len(calls) - calls.count(PASS) - right

    def outcomes(self) -> Iterator[Outcome]:
        """Each (right, wrong) that the team could have, starting with everybody right."""
        for passes in range(self.players + 1 if self.passing else 1):
            guesses = self.players - passes
            yield from ((guesses - wrong, wrong) for wrong in range(guesses + 1))

    def wins(self, right: int, wrong: int) -> bool:
        """Whether the team meets its goal with that many right and wrong calls."""
        return self.goal(right, wrong)

    def won(self, hats: Sequence[int], calls: Sequence[Call]) -> bool:
        """Whether the team wins with these calls, by its judge or else by its goal."""
        if self.judge:
            return self.judge(tuple(hats), tuple(calls))
        return self.wins(*self.outcome(hats, calls))

    def can_deal(self, hats: Deal) -> bool:
        """Whether the odds or the stock, and what everybody is told, allow `hats`."""
        return self.dealing.weight(hats) > 0 and (not self.told or self.told(hats))

    def deals(self, verb: str, most_hats: int = LISTED_HATS) -> list[Deal]:
        """List the possible deals, or refuse if they hold more than `most_hats` hats."""
        if self.told and self.is_listable and len(self._fitting) * self.players <= most_hats:
            return self._fitting
        most_hats = min(most_hats, LISTED_HATS)  # so that this never ignores `told`
        return self.dealing.every(self.players, most_hats, verb)

    @property
    def is_listable(self) -> bool:
        most = LISTED_HATS // self.players
        return self.dealing.count(self.players, most + 1) <= most

    @cached_property
    def _fitting(self) -> list[Deal]:
        return [*filter(self.can_deal, self.dealing.each(self.players))]

    def random_deals(self, seed: object = None) -> Iterator[Deal]:
        """Deals at random, without end."""
        misses = 0
        for deal in self.dealing.at_random(self.players, seed):
            if not self.told or self.told(deal):
                misses = 0
                yield deal
            elif (misses := misses + 1) == _MISSES and self.is_listable:
                break
            elif misses > max(_MISSES, LISTED_HATS // self.players):
                raise TooLarge(
                    f"told was false of {misses:,} random deals in a row. It fits no deal, or too "
                    "few to find by chance. Try fewer players, or a stock."
                )
        dice = Random(None if seed is None else f"listed deals {seed}")
        totals = list(accumulate(map(self.dealing.weight, self._fitting)))
        while True:
            yield self._fitting[bisect_right(totals, dice.randrange(totals[-1]))]

    def __repr__(self) -> str:
        colours = f"{listed(self.names, 'or')} hats"
        if self.colours > 8 or self.names[0].isdigit():
            colours = f"hats in {plural(self.colours, 'colour')}"
        order = "in turn from player 0" if self.in_turn else "at the same moment"
        goal = self.goal.words if isinstance(self.goal, NamedGoal) else "it meets a custom goal"
        goal = "a custom judge says so" if self.judge else goal
        told = " Everybody is told a custom fact about the hats." if self.told else ""
        twice = f" No {'choice' if self.choices else 'colour'} may be called twice."
        return (
            f"In a {'line' if self.in_line else 'circle'} of {plural(self.players, 'player')} "
            f"with {colours} {self.dealing}, {self._sight()}; they call {order} and "
            f"{'may' if self.passing else 'may not'} pass, and the team wins if {goal}."
            f"{told}{self._choices()}{'' if self.repeats else twice}{self._right()}"
        )

    def _repr_html_(self) -> str:
        return f"<p>{escape(repr(self))}</p>"  # which a notebook wraps between words

    def _choices(self) -> str:
        if self.choices is None:
            return ""
        first, last = self.choices[0], self.choices[-1]
        some = f"one of {first} to {last}" if self.choices[8:] else listed(self.choices, "or")
        return f" A call is not a colour, but {some}."

    def _right(self) -> str:
        if self.right_calls is None:
            return ""
        if max(self.colours, len(self.call_names)) > 8:
            return " A custom rule says which calls are right."
        each = (
            f"{listed([*map(self.call_name, sorted(calls))], 'or') or 'nothing'} for {name}"
            for name, calls in zip(self.names, self.right_calls, strict=True)
        )
        return f" The right call is {'; '.join(each)}."

    def _sight(self) -> str:
        if self.sees is None:
            return "each sees the hats ahead" if self.in_line else "each sees every other hat"
        if self.players > 8:
            return "each sees a given list of players"
        return ", ".join(
            f"player {me} sees {listed(list(map(str, seats)), 'and') or 'nobody'}"
            for me, seats in enumerate(self.sees)
        )


def check_game(game: object) -> None:
    if not isinstance(game, Game):
        hint = ". number_hats is for deduce and fitting_deals" if hasattr(game, "rule") else ""
        raise TypeError(f"game must come from circle(...) or line(...), not {brief(game)}{hint}")
