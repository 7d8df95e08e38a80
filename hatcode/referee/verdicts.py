"""A reader's own rules for what counts as a right call, and as a win."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from reprlib import repr as brief
from typing import Any

from ..rules.arguments import first_two, truth
from ..rules.game import Call, Game
from .referee import Referee

Right = Callable[[Any, Any], object]
Judge = Callable[[Any, Any], object]

_WANTED = "judge must be a function of (hats, calls)"
_NOT_ROWS = ["calls", "hats"], ["calls", "deal"], ["right", "wrong"], ["r", "w"], ["hat", "call"]


def right_calls(right: Right, game: Game) -> tuple[frozenset[int], ...] | None:
    """For each hat, the calls that are right. `None` if that is just its own colour."""
    if not callable(right):
        raise TypeError(f"right must be a function of (hat, call), not {brief(right)}")
    if first_two(right) == ["call", "hat"]:
        raise TypeError("right must be a function of (hat, call), in that order")
    referee, calls = Referee(right, game.vocabulary, exact=True), range(len(game.call_names))

    def is_right(*both: int) -> bool:
        try:
            return truth("right", both, referee.test("right", lambda f: f(*referee.row.of(both))))
        except IndexError:  # a call that points at nothing
            return False

    with referee:
        table = tuple(frozenset(c for c in calls if is_right(h, c)) for h in range(game.colours))
    usual = not game.choices and all(good == {hat} for hat, good in enumerate(table))
    return None if usual else table


class Judgement(Referee):
    """A reader's `judge`. It is refused if it is for other arguments, or gives no verdict."""

    def __init__(self, judge: Judge, game: Game) -> None:
        if not callable(judge):
            raise TypeError(f"{_WANTED}, not {brief(judge)}")
        if (names := first_two(judge)) in _NOT_ROWS:
            raise TypeError(f"{_WANTED}, not of ({', '.join(names)}). Both are rows")
        super().__init__(judge, game.vocabulary, exact=True)
        self._given = judge, game
        calls = [0 if game.repeats else seat % len(game.call_names) for seat in range(game.players)]
        try:
            with suppress(ArithmeticError, LookupError, ValueError):  # this round may never happen
                self(next(game.dealing.each(game.players)), calls)
        except (TypeError, AttributeError) as error:
            raise TypeError(f"{_WANTED}. Both are rows, in seat order: {error}") from error

    def __call__(self, hats: Sequence[int], calls: Sequence[Call]) -> bool:
        rows = self.row.of(hats), self.row.of(calls)
        return truth("judge", (tuple(hats), tuple(calls)), self.test("judge", lambda f: f(*rows)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Judgement, self._given
