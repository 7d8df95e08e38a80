"""`solve`: start from what is known, search, and stop when the best meets the bound."""

import math
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from importlib import import_module
from inspect import getmodule
from numbers import Real
from random import Random
from time import monotonic

import numpy as np

from .. import strategies
from ..exact.evaluation import evaluate
from ..limits import Progress, TooLarge
from ..referee.fouls import StrategyError
from ..referee.team import Team
from ..rules.arguments import whole
from ..rules.game import Game, check_game
from ..tosses import Toss, at_random
from ..view import Strategy
from .board import Array, Board
from .bounds import seesaw
from .known import known, settled
from .search import search, tidied
from .solution import CERTAIN, SEESAW, Solution, solution
from .wording import Text, named
from .writing import written

_NAMED = [each for each in vars(strategies).values() if getmodule(each) is strategies]
_BY_OR_TOOLS = "a search by OR-Tools CP-SAT"
_LEAST_FOR_NAMED = 1  # seconds, in which the named strategies are tried however short the time is
_LEAST_FOR_SEARCH = 0.25  # seconds, however long a slow device took to get ready
_TINY = 32  # deals: with more, a known result is not worth putting more simply
_HEAD_START = 0.25  # seconds for which the search must be stuck before OR-Tools is asked


def solve(
    game: Game,
    seconds: float = 30,
    *,
    start: Strategy | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Solution:
    """Find the best strategy that it can, and a bound on any strategy. It stops if they meet.

    It never returns less than `best_known` or `start`. It tries the named strategies first, for up
    to a second even if it has less. The chance of winning is exact. It needs only numpy, but if
    OR-Tools is installed, that also tries to close the gap. Ctrl-C returns the best so far.

    Args:
        game: Any rules.
        seconds: When this time is up, the best strategy so far is returned.
        start: A strategy to improve on.
        seed: Another seed gives another search.
        progress: Called with (seconds used, seconds), in whole numbers.

    Raises:
        TooLarge: There are too many deals to search, and no known result covers the game.
    """
    check_game(game)
    if not isinstance(seconds, Real) or not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be a positive number, not {seconds!r}")
    import_module("numpy.random")  # which is slow the first time, so it is not on the clock
    seed, began, total = whole("seed", seed), monotonic(), math.ceil(seconds)
    team = None if start is None else Team(game, start, exact=True)
    found, best = known(game), None
    if not (found and found.optimal and game.dealing.count(game.players, _TINY + 1) > _TINY):
        try:
            best = _Best(Board(game), found, began + max(seconds, _LEAST_FOR_NAMED))
        except TooLarge:
            if found is None:
                raise
    played = False
    if best:
        played = team is not None and best.take_start(team)
        deadline = max(began + seconds, monotonic() + min(seconds, _LEAST_FOR_SEARCH))
        with suppress(KeyboardInterrupt), closing(best.improve(seed, deadline)) as steps:
            told = -math.inf
            for _ in steps:
                if progress is not None and monotonic() > told + 0.25:
                    told = monotonic()
                    progress(min(total, int(told - began)), total)
        found = best.solution()
    assert found is not None
    if start is not None and start is not found.strategy and not (played or found.optimal):
        value = evaluate(game, start).win_probability
        if value > found.win_probability:
            rule = "the strategy that was given as the start"
            found = replace(
                found, strategy=start, win_probability=value, rule=rule, code="", wording=None
            )
    if progress is not None:
        with suppress(KeyboardInterrupt):
            progress(total, total)
    return found


class _Best:
    """The best script so far, and the lowest bound. Of two that tie, it keeps the first."""

    def __init__(self, board: Board, found: Solution | None, deadline: float) -> None:
        self.board, game = board, board.game
        bounds = [(Fraction(1), CERTAIN), (seesaw(board), SEESAW)]
        if cited := (found.upper_bound, found.source) if found else settled(game):
            bounds.append(cited)
        self.bound = min(bounds, key=lambda bound: bound[0])
        # One record, so that Ctrl-C cannot come between a script and its value.
        self.best: tuple[Fraction, Array, Text | None] = Fraction(-1), board.hats, None
        starts: list[tuple[Strategy, Text | None]] = []
        if not found or len(board.deals) <= _TINY:
            value, strategy = _best_named(game, self.bound[0], deadline)
            if strategy:
                text = named(strategy, game)
                if text and value == self.bound[0]:
                    self.best = value, board.hats, text  # and no search will need its script
                    return
                starts.append((strategy, text))
        if found and found.wording:
            starts.append((found.strategy, (found.wording, found.code)))
        for each, text in starts:
            self.offer(board.script_of(Team(game, each), at_random(Random(0))), text)
        blank = [np.zeros((1, board.size(me)), np.intp) for me in range(game.players)]
        self.offer(np.concatenate(list(board.play(blank))))

    @property
    def done(self) -> bool:
        return self.best[0] == self.bound[0]

    def offer(self, script: Array, text: Text | None = None) -> bool:
        if better := (value := self.board.value(script)) > self.best[0]:
            self.best = value, script, text
        return better

    def take_start(self, team: Team) -> bool:
        """Whether its script is all that there is to it: it tosses no coin, and keeps no note."""
        tossed, tosses = [], at_random(Random(0))

        def toss(coin: Toss) -> bool:
            tossed.append(coin)
            return tosses(coin)

        with team:
            self.offer(self.board.script_of(team, toss))
        return not (tossed or team.note)

    def improve(self, seed: int, deadline: float) -> Generator[None, None, None]:
        """Work in short steps, until the time is up or nothing can do better."""
        if self.done:
            return
        changed, self._deadline = monotonic(), deadline
        with closing(self._prove()) as proving:
            for script in search(self.board, lambda: self.best[1], seed):
                if script is not None and self.offer(script):
                    changed = monotonic()
                if monotonic() > changed + _HEAD_START:
                    next(proving, None)
                if self.done or monotonic() > self._deadline:
                    return
                yield

    def _prove(self) -> Generator[None, None, None]:
        if self._deadline - (began := monotonic()) < 1:  # it can take that long to load
            return
        try:
            from .prover import Prover
        except ImportError:
            return
        self._deadline += monotonic() - began
        if not Prover.takes(self.board):
            return
        with closing(Prover(self.board)) as prover:
            while prover.build():
                yield
            if self.bound[0] == 1:
                must_lose = prover.must_lose_some()
                while not must_lose.done():
                    yield
                if must_lose.result():
                    least = Fraction(int(self.board.weights.min()), self.board.total)
                    self.bound = 1 - least, _BY_OR_TOOLS
            script = self.best[1]
            while True:
                value, answer = self.best[0], prover.ask(script)
                while not answer.done() and self.best[0] == value:
                    yield
                if not answer.done():
                    script = self.best[1]
                elif (better := answer.result()) is None:
                    self.bound = value, _BY_OR_TOOLS
                    return
                else:
                    self.offer(script := better)
                    yield

    def solution(self) -> Solution:
        value, script, text = self.best
        if text is None:
            script = tidied(self.board, script)
            value, text = self.board.value(script), written(self.board, script)
        return solution(value, *self.bound, *text, searched=True)


def _best_named(game: Game, bound: Fraction, deadline: float) -> tuple[Fraction, Strategy | None]:
    """The best of the named strategies that there is time to try, if any is legal."""

    def watch_the_clock(*_: int) -> None:
        if monotonic() > deadline:
            raise TimeoutError

    values = _named_values(game)
    with suppress(TimeoutError):
        for strategy in _NAMED:
            if bound not in values.values() and strategy not in values:
                try:
                    report = evaluate(game, strategy, progress=watch_the_clock)
                    values[strategy] = report.win_probability
                except StrategyError:
                    values[strategy] = None
    legal = [(value, strategy) for strategy, value in values.items() if value is not None]
    return max(legal, key=lambda pair: pair[0], default=(Fraction(0), None))


@lru_cache(1)
def _named_values(game: Game) -> dict[Strategy, Fraction | None]:
    """Those found so far, so that the next search of this game carries on from them."""
    return {}
