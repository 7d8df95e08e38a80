"""`from_team`: from one function for the whole team to a strategy for each player."""

from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from reprlib import repr as brief
from typing import Any

from .hats import BadCall
from .printing import plural
from .referee.fouls import Foul, StrategyError, with_the_readers_frames
from .referee.referee import Referee
from .referee.team import accusation
from .rounds import Round
from .rules.dealing import Deal
from .rules.game import PASS, Call, Game, check_game
from .view import Strategy, Vantage, View, in_numbers

Sight = tuple[Call, ...]  # the hats that a player sees, and then the calls that they have heard


class Peek(StrategyError):
    """A player made two calls on one view.

    Attributes:
        player: Their seat.
        rounds: Two rounds that look and sound the same to them.
    """

    def __init__(self, player: int, rounds: tuple[Round, Round]) -> None:
        self.player, self.rounds = player, rounds
        super().__init__(self._in_words())
        self.args = player, rounds  # for pickle

    def _in_words(self) -> str:
        me, game = self.player, self.rounds[0].game
        senses = "see and hear" if game.in_turn and me else "see"
        lines = [f"player {me} has peeked. They {senses} the same on these two deals, and yet:"]
        for each in self.rounds:
            call = each.calls[me]
            deed = "passes" if call is PASS else f"calls {game.call_value(call)!r}"
            lines.append(f"  on {[*map(game.hat_value, each.hats)]}, player {me} {deed}")
        return "\n".join(lines)


@with_the_readers_frames
def from_team(game: Game, team: Callable[[list[Any]], Iterable[Any]]) -> Strategy:
    """Turn a function for the whole team into a strategy, and make sure that nobody peeks.

    It plays every deal once, and files each call under what its player sees and has heard. So it
    takes as many deals as `told` does. Each deal starts from the function's variables as they are
    now, and nothing is printed.

    ```python
    from hatcode import evaluate, from_team, line

    def team(hats):
        odd = sum(hats[1:]) % 2
        calls = [odd]
        for me in range(1, len(hats)):
            calls.append((odd + sum(hats[me + 1:])) % 2)
            odd ^= calls[-1]
        return calls

    game = line(10)
    print(evaluate(game, from_team(game, team)).worst_score)
    ```

    ```text title="Output"
    9
    ```

    Args:
        game: The rules.
        team: Given a whole deal as a list, it returns a call for each player, in seat order.

    Raises:
        StrategyError: It raised, tossed a coin or made an illegal call. Or it is a `Peek`.
        TooLarge: There are too many deals to list.
    """
    check_game(game)
    if not callable(team):
        raise TypeError(f"team must be a function of a deal, not {brief(team)}")
    vantages = [Vantage(game, me) for me in range(game.players)]
    filed: list[dict[Sight, tuple[Deal, tuple[Call, ...]]]] = [{} for _ in vantages]
    referee = _WholeTeam(team, game)
    for hats in game.deals("from_team"):
        played = hats, (calls := referee.calls(hats))
        for vantage, earlier in zip(vantages, filed, strict=True):
            first = earlier.setdefault(vantage.pick(hats) + calls[: vantage.hears], played)
            if first[1][vantage.me] != calls[vantage.me]:
                raise Peek(vantage.me, (Round(*first, game), Round(*played, game)))
    tables = [
        {sight: calls[me] for sight, (_, calls) in earlier.items()}
        for me, earlier in enumerate(filed)
    ]
    return _Filed(tables)


class _WholeTeam(Referee):
    may_keep = True  # since every change is undone before the next deal

    def __init__(self, team: Any, game: Game) -> None:
        super().__init__(team, game, exact=True, role="team")
        self.copy.silence()
        self._game = game

    def calls(self, hats: Deal) -> tuple[Call, ...]:
        def use(team: Any) -> Any:
            said = team([*self.dialect.hats.of(hats)])
            in_order = isinstance(said, Iterable) and not isinstance(said, Mapping | Set)
            return [*islice(said, len(hats) + 1)] if in_order else said

        try:
            return self._legal(self.run(use))
        except Exception as error:
            is_illegal = isinstance(error, BadCall)
            cause = Foul(str(error), self.last_line(use)) if is_illegal else error
            deed, line = accusation(cause, self.hint(cause))
            deal = [*map(self._game.hat_value, hats)]
            raise StrategyError(f"the team, on the deal {deal}, {deed}", line) from cause
        finally:
            self.copy.memory.undo()

    def _legal(self, said: Any) -> tuple[Call, ...]:
        game = self._game
        if type(said) is not list or len(said) != game.players:
            wanted = plural(game.players, "call")
            raise BadCall(f"returned {brief(said)}. Return a list of {wanted}, in seat order.")
        calls = tuple(map(self.dialect.calls.alphabet.read, said))
        guesses = [call for call in calls if call is not PASS]
        if len(guesses) < len(calls) and not game.passing:
            raise BadCall(f"returned {brief(said)}, but this game has no passing.")
        if len({*guesses}) < len(guesses) and not game.repeats:
            raise BadCall(f"returned {brief(said)}, but no call may be made twice.")
        return calls


class _Filed:
    """A strategy that looks up each call."""

    def __init__(self, tables: list[dict[Sight, Call]]) -> None:
        self._tables = tables

    @in_numbers
    def __call__(self, view: View) -> Call:
        sight = (*view.seen, *view.heard)
        if view.players != len(self._tables) or sight not in self._tables[view.me]:
            raise ValueError("the team never met this view. Give from_team the same game")
        return self._tables[view.me][sight]
