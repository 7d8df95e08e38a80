"""A strategy in every seat of a game, and its calls on real deals."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from itertools import groupby
from numbers import Integral
from reprlib import repr as brief
from traceback import walk_tb
from typing import Any, NamedTuple

import numpy as np

from ..limits import REPLAYED_CALLS
from ..rules.dealing import Deal
from ..rules.game import Call, Game, check_game
from ..tosses import Tosses
from ..view import RealDeal, Source, Strategy, Vantage, View
from .fouls import Foul, StrategyError, readers_line
from .names import row_of
from .referee import Referee

_SHORT_VIEW = 20  # hats and calls: a longer view comes after the cause


class Case(NamedTuple):
    """A deal, the calls that have been made on it, and how the coins fall."""

    hats: Deal
    calls: Sequence[Call]
    tosses: Tosses


class Team(Referee):
    """With `exact`, a strategy may keep something only if there is time to play every deal."""

    def __init__(self, game: Game, strategy: Strategy, *, exact: bool = False) -> None:
        check_game(game)
        if not callable(strategy):
            solution = hasattr(strategy, "strategy")
            shown = "a Solution: add .strategy" if solution else brief(strategy)
            raise TypeError(f"strategy must be a function of a view, not {shown}")
        super().__init__(strategy, game.vocabulary, exact=exact)
        self.game = game
        self.vantages = [Vantage(game, me) for me in range(game.players)]
        most = REPLAYED_CALLS // game.players
        self.may_keep = not exact or game.dealing.count(game.players, most + 1) <= most

    def afresh(self, *, used: bool = False) -> "Team":
        """A team with a `spare` copy, whose calls leave no trace."""
        team = copy(self)
        team.copy = self.spare(used=used)
        return team

    def calls(self, hats: Deal, tosses: Tosses, speakers: int | None = None) -> tuple[Call, ...]:
        calls: list[Call] = []
        case = Case(hats, calls, tosses)
        for vantage in self.vantages[:speakers]:
            calls.append(self.call(vantage, case))
        return tuple(calls)

    def call(self, vantage: Vantage, case: Case) -> Call:
        """One player's call."""

        deal = RealDeal(vantage, *case, self.row)

        def use(strategy: Strategy) -> Any:
            deal.tossed = 0
            return strategy(View(deal))

        try:
            returned = self.run(use)
        except Exception as error:
            raise blame(vantage, case, error) from error
        try:
            return self.legal(returned, deal)
        except Foul as foul:
            foul.line = self.last_line(use)
            raise blame(vantage, case, foul) from None

    def legal(self, call: Any, source: Source) -> Call:
        """What a strategy returned, as a call."""
        game = self.game
        if isinstance(call, str) and game.choices:  # then a colour's name is no call
            with suppress(ValueError):
                call = row_of(game.choices).as_call(str.__str__(call))
        elif isinstance(call, str):
            try:
                call = self.row.as_call(call)
            except ValueError as error:
                raise Foul(f"called {brief(call)}, but {error}.") from None
        if call is None:
            if game.passing:
                return None
            raise Foul("returned PASS (or nothing), but this game has no passing.")
        if isinstance(call, int | Integral | np.bool_) and 0 <= int(call) < len(game.call_names):
            if game.repeats or int(call) not in source.heard():
                return int(call)
            name = game.call_name(int(call))
            raise Foul(f"called {name}, but that has been called already and may not be again.")
        simple = isinstance(call, str | float | Integral)
        kind, last = "choice" if game.choices else "colour", len(game.call_names) - 1
        raise Foul(
            f"called {repr(call) if simple else f'a {type(call).__name__}'}, which is not a "
            f"{kind}. Call a {kind}'s name, or its number from 0 to {last}"
            f"{', or PASS' if game.passing else ''}."
        )


def blame(vantage: Vantage, case: Case, error: BaseException) -> StrategyError:
    """The error for what went wrong on one player's view."""
    hats, calls, _ = case
    seen, heard = vantage.pick(hats), tuple(calls[: vantage.hears])
    deed = error if isinstance(error, Foul) else f"raised {type(error).__name__}: {error}"
    line = error.line if isinstance(error, Foul) else None
    line = line or readers_line([*walk_tb(error.__traceback__)][::-1])
    where = f"\n{line}" if line else ""
    if len(seen) + len(heard) <= _SHORT_VIEW:
        view = f"sees {seen}" + f" and has heard {heard}" * bool(heard)
        return StrategyError(f"player {vantage.me}, who {view}, {deed}{where}")
    view = f"sees {_in_runs(seen)}" + f", and has heard {_in_runs(heard)}" * bool(heard)
    return StrategyError(f"player {vantage.me} {deed}\nThat player {view}.{where}")


def _in_runs(values: Sequence[Call]) -> str:
    """A long row in short, as Python would read it: `[0] * 40 + [1, 0]`."""
    runs = ([*alike] for _, alike in groupby(values))
    text = " + ".join(f"{run[:1]} * {len(run)}" if run[3:] else str(run) for run in runs)
    return re.sub(r"\] \+ \[(?![^]]*\] \*)", ", ", text) or "nothing"
