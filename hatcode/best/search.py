"""Annealing: the players choose again and again, with less and less noise."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from .board import Array, Board
from .choosing import Noise, Teams, shares, teams_for
from .symmetry import ties

# Heats, in weights of one deal. A team starts somewhere in one of the ranges, and ends at _COLD.
_HOT = 0.15, 0.4
_WARM = 0.1, 0.25  # for a team that goes on from the best so far
_COLD = 0.09
_LEAST = 1e-300  # since a very light deal's weight can round to 0

_SHORT, _LONG = 16, 150  # sweeps, with a symmetry and without
_FROZEN = 4  # sweeps with no change in any team's chance, after which an attempt is given up
_SHIFTS = 2**16  # places from which the pool of noise can be read
_MOST_TEAMS = 64
_CELLS, _ENTRIES = 2**17, 2**21  # in one array of all the teams, and in all their tables
_WORK = 2**12  # deals x teams: enough to keep numpy busy


class Attempt(NamedTuple):
    """One run of the annealing, from hot to cold."""

    sweeps: int
    is_short: bool  # a short one looks only at symmetric strategies, where the game has them
    from_best: bool  # whether one team goes on from the best so far


def schedule(teams: int) -> Iterator[Attempt]:
    """Laps of four attempts. Nobody knows how long a game needs, so the laps are 1, 2, 1, 4, 1, 2,
    1, 8... times as long, which gives each length about the same share of the time."""
    for lap in count(1):
        stretch = lap & -lap  # the largest power of 2 that divides it
        yield Attempt(_SHORT * stretch, is_short=True, from_best=False)
        yield Attempt(_LONG * stretch, is_short=False, from_best=teams > 1)
        yield Attempt(_SHORT * stretch, is_short=True, from_best=True)
        yield Attempt(_SHORT * stretch, is_short=True, from_best=False)


def _side_by_side(board: Board) -> int:
    """How many teams to anneal at once."""
    deals, entries = len(board.deals), sum(map(board.size, range(board.game.players)))
    cells = deals * max(board.game.players, len(board.calls))  # for each team
    return max(1, min(_MOST_TEAMS, _WORK // deals, _CELLS // cells, _ENTRIES // entries))


def search(board: Board, best: Callable[[], Array], seed: int) -> Iterator[Array | None]:
    """Yield each transcript that may beat `best()`, and `None` between short steps, for ever."""
    annealer = _Annealer(board, seed)
    for attempt in schedule(annealer.teams):
        teams, heats = annealer.start(attempt, best())
        to_beat = (board.won(best()) * teams.shares).sum()
        yield from annealer.cool(teams, heats, to_beat)


class _Annealer:
    """All that is random in a search."""

    def __init__(self, board: Board, seed: int) -> None:
        self._board, self._dice = board, np.random.default_rng(seed)
        self.teams = _side_by_side(board)
        self._sizes = [board.size(me) for me in range(board.game.players)]
        entries_met = min(max(self._sizes), len(board.deals))
        self._draws = self.teams * entries_met * len(board.calls)  # the most that one choice needs
        self._pool = self._dice.gumbel(size=self._draws + _SHIFTS)
        self._ties: list[Array] = []

    def start(self, attempt: Attempt, best: Array) -> tuple[Teams, Array]:
        """New teams, and their heats by sweep and team. Each team's are on the scale of a deal."""
        dice, weights = self._dice, shares(self._board)
        likely_deal = dice.choice(weights, self.teams, p=weights / weights.sum())
        least, most = _HOT
        hot = likely_deal * least * (most / least) ** dice.random(self.teams)
        cold = _COLD * np.minimum(likely_deal, dice.choice(weights, self.teams))
        tables = self._random_tables(symmetric=attempt.is_short)
        if attempt.from_best:
            hot[0] = likely_deal[0] * dice.uniform(*_WARM)
            for table, known in zip(tables, self._board.tables_of(best), strict=True):
                table[0] = known
        heats = np.geomspace(hot + _LEAST, cold + _LEAST, attempt.sweeps)
        return teams_for(self._board, tables), heats

    def cool(self, teams: Teams, heats: Array, to_beat: float) -> Iterator[Array | None]:
        """Make a sweep at each heat, until the teams freeze."""
        lately: deque[bytes] = deque(maxlen=_FROZEN)
        for heat in heats:
            for me in range(self._board.game.players):
                teams.choose(me, self._noise(me, heat))
                yield None
            chances = teams.chances()
            leader = chances.argmax()
            if chances[leader] > to_beat:
                to_beat = chances[leader]
                yield np.array([calls[leader] for calls in teams.transcript], np.intp)
            lately.append(chances.tobytes())
            if lately.count(lately[0]) == _FROZEN:
                return

    def _random_tables(self, symmetric: bool) -> list[Array]:
        board, dice = self._board, self._dice
        if board.separable:
            self._ties = ties(board, self.teams, dice, symmetric)
            return [self._fresh().take(tie).argmax(-1) for tie in self._ties]
        shapes = [(self.teams, size) for size in self._sizes]
        return [dice.integers(len(board.calls), size=shape).astype(np.intp) for shape in shapes]

    def _noise(self, me: int, heat: Array) -> Noise:
        if self._board.separable:
            return lambda _: self._fresh().take(self._ties[me]) * heat[:, None, None]
        rows, size = self._fresh().reshape(-1, len(self._board.calls)), self._sizes[me]
        return lambda met: rows[: len(met)] * heat[met // size, None]

    def _fresh(self) -> Array:
        """To read the pool from a new place is as good as new noise, and far quicker."""
        start = int(self._dice.random() * _SHIFTS)
        return self._pool[start : start + self._draws]
