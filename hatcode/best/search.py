"""Annealing, in which one player at a time chooses all their calls afresh.

On any deal a player has just one view. So while the others keep their tables, each view can be
settled alone: add up the deals that each call would win, add noise, and take the best.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from .board import Array, Board

Noise = Callable[[Array], Array]  # `Teams` asks only for the entries that it meets

_HOT, _COLD = (0.15, 0.4), 0.09  # the noise at the start and at the end, in weights of one deal
_WARM = 0.1, 0.25  # the same at the start, for a team that goes on from the best so far
_SHORT, _LONG = 16, 150  # rounds of the players, with a symmetry and without
_LEAST = 1e-300  # since a very light deal's weight can round to 0
_FROZEN = 4  # rounds with no change in any team's chance, after which a run is given up
_SHIFTS = 2**16  # places from which the pool of noise can be read
_MOST_TEAMS = 64
_CELLS, _ENTRIES = 2**17, 2**21  # in one array of all the teams, and in all their tables
_POWERS = 12  # of a shuffle of the colours, from which each seat picks its own
_WORK = 2**12  # deals x teams: enough to keep numpy busy


class Teams:
    """Teams that play side by side, from the given tables."""

    def __init__(self, board: Board, tables: list[Array]) -> None:
        self.board, self.tables, self.count = board, tables, len(tables[0])
        self.shares = shares(board)
        self.script = list(board.play(tables))
        self.marks = [board.marks(me, calls) for me, calls in enumerate(self.script)]
        self.tally = sum(self.marks, board.blank)
        self._rows = np.arange(self.count, dtype=np.intp)[:, None]

    def chances(self) -> Array:
        chances: Array = (self.board.wins(self.tally) * self.shares).sum(-1)
        return chances

    def choose(self, me: int, noise: Noise) -> None:
        """For each call that `me` might make, the later players play again."""
        board, earlier = self.board, self.script[:me]
        entries = self._rows * board.size(me) + board.entries(me, board.heard(earlier))
        met, views = np.unique(entries.ravel(), return_inverse=True)
        calls = np.arange(len(board.calls), dtype=np.intp)[:, None, None]
        tried = [board.allowed(calls, earlier)]
        tried += board.play(self.tables, earlier + tried)
        marks = map(board.marks, count(me), tried)
        won = board.wins(sum(marks, sum(self.marks[:me], 0 * entries + board.blank))) * self.shares
        cells = views.reshape(entries.shape) * len(calls) + calls
        gains = np.bincount(cells.ravel(), won.ravel()).reshape(len(met), -1)
        self.tables[me].put(met, (gains + noise(met)).argmax(-1))
        self.script[me:] = board.play(self.tables, earlier)
        self.marks[me:] = map(board.marks, count(me), self.script[me:])
        self.tally = sum(self.marks, board.blank)


class SeparableTeams(Teams):
    """The same, but quicker, where all that matters about a call is whether it is right."""

    def __init__(self, board: Board, tables: list[Array]) -> None:
        super().__init__(board, tables)
        kinds = np.arange(board.steps.shape[1], dtype=np.intp)
        self._kinds = kinds[:, None, None]
        self._is_kind = (board.kinds[:, None] == kinds[:, None]).reshape(-1, len(board.calls)) * 1.0
        self._cells: dict[int, Array] = {}

    def choose(self, me: int, noise: Noise) -> None:
        board, size, kinds = self.board, self.board.size(me), len(self._kinds)
        if me not in self._cells:
            views = self._rows * size + board.seen[me]
            self._cells[me] = (views * board.game.colours + board.hats[me]) * kinds + self._kinds
        rest = self.tally - self.marks[me]
        won = board.wins(rest + board.steps[me][:, None, None]) * self.shares
        cells = self.count * size * len(self._is_kind)
        gains = np.bincount(self._cells[me].ravel(), won.ravel(), cells)
        gains = gains.reshape(self.count, size, -1) @ self._is_kind
        self.tables[me] = (gains + noise(self._rows)).argmax(-1)
        self.script[me] = self.tables[me].take(board.seen[me], axis=1)
        self.marks[me] = board.marks(me, self.script[me])
        self.tally = rest + self.marks[me]


def shares(board: Board) -> Array:
    """Each deal's weight as a float, where the heaviest has 1."""
    return np.asarray(board.weights / board.weights.max(), np.float64)


class Attempt(NamedTuple):
    """One run of the annealing, from hot to cold."""

    sweeps: int  # rounds of the players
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
    room = _CELLS // board.hats.size, _CELLS // (deals * len(board.calls)), _ENTRIES // entries
    return max(1, min(_MOST_TEAMS, _WORK // deals, *room))


def search(board: Board, best: Callable[[], Array], seed: int) -> Iterator[Array | None]:
    """Yield each script that may beat `best()`, and `None` between short steps. It never ends."""
    dice, n, weights = np.random.default_rng(seed), board.game.players, shares(board)
    sizes, width = [board.size(me) for me in range(n)], len(board.calls)
    many = _side_by_side(board)
    most = many * min(max(sizes), len(weights)) * width
    pool = dice.gumbel(size=most + _SHIFTS)  # reading it from a new place is as good as new noise
    ties: list[Array] = []

    def fresh() -> Array:
        return pool[int(dice.random() * _SHIFTS) :][:most]

    def noise(me: int, heat: Array) -> Noise:
        if not board.separable:
            rows = fresh().reshape(-1, width)
            return lambda met: rows[: len(met)] * heat[met // sizes[me], None]
        return lambda _: fresh().take(ties[me]) * heat[:, None, None]

    for attempt in schedule(many):
        likely = dice.choice(weights, many, p=weights / weights.sum())
        hot = likely * _HOT[0] * (_HOT[1] / _HOT[0]) ** dice.random(many)
        cold = _COLD * np.minimum(likely, dice.choice(weights, many))
        if not board.separable:
            tables = [dice.integers(width, size=(many, size)).astype(np.intp) for size in sizes]
        else:
            ties = _ties(board, many, dice, symmetric=attempt.is_short)
            tables = [fresh().take(tie).argmax(-1) for tie in ties]
        if attempt.from_best:
            hot[0] = likely[0] * dice.uniform(*_WARM)
            for table, known in zip(tables, board.tables_of(best()), strict=True):
                table[0] = known
        teams = (SeparableTeams if board.separable else Teams)(board, tables)
        heats = np.geomspace(hot + _LEAST, cold + _LEAST, attempt.sweeps)
        yield from _anneal(teams, heats, noise, to_beat=(board.won(best()) * weights).sum())


def _anneal(
    teams: Teams, heats: Array, noise: Callable[[int, Array], Noise], to_beat: float
) -> Iterator[Array | None]:
    """Cool the teams, with a round of the players at each heat, until they freeze."""
    lately: deque[bytes] = deque(maxlen=_FROZEN)
    for heat in heats:
        for me in range(teams.board.game.players):
            teams.choose(me, noise(me, heat))
            yield None
        chances = teams.chances()
        leader = chances.argmax()
        if chances[leader] > to_beat:
            to_beat = chances[leader]
            yield np.array([calls[leader] for calls in teams.script], np.intp)
        lately.append(chances.tobytes())
        if lately.count(lately[0]) == _FROZEN:
            return


def _ties(board: Board, many: int, dice: np.random.Generator, symmetric: bool) -> list[Array]:
    """For each player, team, view and call: which draw of the noise it gets.

    The best strategies are often symmetric, and a search for those is far shorter. So a team may
    pick some ways to relabel each seat's colours, and entries that they swap share noise.
    """
    game, width = board.game, len(board.calls)
    n, q = game.players, game.colours
    teams: Array = np.arange(many, dtype=np.intp)[:, None]
    ways = []
    if symmetric and game.dealing.even and not (game.right_calls or game.told):
        shuffle = dice.permuted(np.tile(np.arange(q, dtype=np.intp), (many, 1)), axis=1)
        shuffle[(shuffle == np.arange(q)).all(1)] = np.roll(np.arange(q), 1)
        powers = [np.tile(np.arange(width, dtype=np.intp), (many, 1))]
        for _ in range(_POWERS - 1):
            powers.append(np.hstack([shuffle[teams, powers[-1][:, :q]], powers[-1][:, q:]]))
        wanted = dice.integers(1, max(2, n), (many, 1))
        for at in range(wanted.max()):  # by team, seat and colour
            ways.append(
                np.array(powers)[dice.integers(_POWERS, size=(many, n)) * (at < wanted), teams]
            )
    ties = []
    for me in range(n):
        tie: Array = np.arange(many * board.size(me) * width, dtype=np.intp)
        for way in ways:
            image: Array = teams
            for seat in game.in_sight(me):
                image = (image[:, :, None] * q + way[:, seat, None, :q]).reshape(many, -1)
            image = (image[:, :, None] * width + way[:, me, None]).ravel()
            while (tie != (moved := tie.take(image))).any():
                tie = np.minimum(tie, moved)
        ties.append(tie.reshape(many, -1, width))
    return ties


def tidied(board: Board, script: Array) -> Array:
    """A script as good, with each call that makes no difference turned to a pass, or to 0."""
    teams = (SeparableTeams if board.separable else Teams)(board, board.tables_of(script))
    liking = -np.arange(len(board.calls), dtype=np.float64)
    liking[-1] = 1 if board.game.passing else liking[-1]
    liking *= teams.shares.min() / (4 * len(liking))
    for me in range(board.game.players):
        teams.choose(me, lambda _: liking)
    return max(np.concatenate(teams.script), script, key=board.value)
