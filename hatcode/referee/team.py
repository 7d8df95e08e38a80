"""A strategy in every seat of a game, and its calls on real deals."""

from collections.abc import Sequence
from copy import copy
from itertools import groupby
from reprlib import repr as brief
from typing import Any, NamedTuple

from ..hats import BadCall
from ..limits import REPLAYED_CALLS, Line
from ..rules.dealing import Deal
from ..rules.game import PASS, Call, Game, check_game
from ..tosses import Tosses
from ..view import RealDeal, Source, Strategy, Vantage, View
from .fouls import Foul, StrategyError, line_of
from .referee import Referee

_SHORT_VIEW = 20  # hats and calls: a longer view comes after the cause
_MANY_ALIKE = 4  # values in a row that are written as one, times their number


class Situation(NamedTuple):
    """A deal, the calls that have been made on it, and how the coins fall."""

    hats: Deal
    calls: Sequence[Call]
    tosses: Tosses


class Team(Referee):
    """With `exact`, a strategy may keep something only if there is time to play every deal."""

    def __init__(self, game: Game, strategy: Strategy, *, exact: bool = False) -> None:
        check_game(game)
        if not callable(strategy):
            is_solution = hasattr(strategy, "strategy")
            shown = "a Solution: add .strategy" if is_solution else brief(strategy)
            raise TypeError(f"strategy must be a function of a view, not {shown}")
        super().__init__(strategy, game, exact=exact)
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
        situation = Situation(hats, calls, tosses)
        for vantage in self.vantages[:speakers]:
            calls.append(self.call(vantage, situation))
        return tuple(calls)

    def call(self, vantage: Vantage, situation: Situation) -> Call:
        """One player's call."""
        deal = RealDeal(vantage, *situation)

        def use(strategy: Strategy) -> Any:
            deal.tossed = 0
            return strategy(View(deal, self.dialect))

        try:
            return self.legal(self.run(use), deal)
        except BadCall as error:
            raise blame(vantage, situation, Foul(str(error), self.last_line(use))) from None
        except Exception as error:
            raise blame(vantage, situation, error, self.hint(error)) from error

    def legal(self, returned: Any, source: Source) -> Call:
        """The code of what a strategy returned, or else `BadCall`."""
        game, calls = self.game, self.dialect.calls
        call = calls.alphabet.read(returned)
        if call is PASS and not game.passing:
            raise BadCall("returned PASS (or nothing), but this game has no passing.")
        if call is PASS or game.repeats or calls.alphabet.values[call] not in source.heard(calls):
            return call
        name = game.call_name(call)
        raise BadCall(f"called {name}, but that has been called already and may not be again.")


def blame(
    vantage: Vantage, situation: Situation, error: BaseException, hint: str | None = None
) -> StrategyError:
    """The error for what went wrong on one player's view."""
    game, (hats, calls, _) = vantage.game, situation
    seen = tuple(map(game.hat_value, vantage.pick(hats)))
    heard = tuple(map(game.call_value, calls[: vantage.hears]))
    deed, line = accusation(error, hint)
    if len(seen) + len(heard) <= _SHORT_VIEW:
        view = f"sees {seen} and has heard {heard}" if heard else f"sees {seen}"
        reason = f"player {vantage.me}, who {view}, {deed}"
    else:
        view = f"{_in_short(seen)}, and has heard {_in_short(heard)}" if heard else _in_short(seen)
        reason = f"player {vantage.me} {deed}\nThat player sees {view}."
    return StrategyError(reason, line, isinstance(error, Foul) and error.can_estimate)


def accusation(error: BaseException, hint: str | None) -> tuple[str, Line | None]:
    """What a function did, as the end of a sentence about it, and where."""
    if isinstance(error, Foul):
        deed, line = str(error), error.line or line_of(error)
    else:
        deed, line = f"raised {type(error).__name__}: {error}", line_of(error)
    return f"{deed}. {hint}" if hint else deed, line


def _in_short(values: Sequence[object]) -> str:
    """A long row as Python would read it: `[0] * 40 + [1, 0]`."""
    repeats = [list(alike) for _, alike in groupby(values)]
    pieces = []
    for is_long, some in groupby(repeats, lambda alike: len(alike) >= _MANY_ALIKE):
        if is_long:
            pieces += [f"{alike[:1]} * {len(alike)}" for alike in some]
        else:
            pieces.append(str([value for alike in some for value in alike]))
    return " + ".join(pieces) or "nothing"
