"""One player chooses all their calls afresh, in each of many teams at once.

On any deal a player has just one view. So while the others keep their tables, each view can be
settled alone: add up the deals that each call would win, add noise, and take the best.
"""

from collections.abc import Callable
from itertools import count

import numpy as np

from .board import Array, Board

Noise = Callable[[Array], Array]  # `Teams` asks only for the entries that it meets


class Teams:
    """Teams that play side by side, from the given tables.

    Attributes:
        tables: For each player, by team and entry.
        transcript: For each player, by team and deal. So are `marks`.
        tally: By team and deal.
    """

    def __init__(self, board: Board, tables: list[Array]) -> None:
        self.board, self.tables, self.count = board, tables, len(tables[0])
        self.shares = shares(board)
        self.transcript = list(board.play(tables))
        self.marks = [board.marks(me, calls) for me, calls in enumerate(self.transcript)]
        self.tally = sum(self.marks, board.blank)
        self._rows = np.arange(self.count, dtype=np.intp)[:, None]

    def chances(self) -> Array:
        chances: Array = (self.board.wins(self.tally) * self.shares).sum(-1)
        return chances

    def choose(self, me: int, noise: Noise) -> None:
        """For each call that `me` might make, the later players play again."""
        board, earlier = self.board, self.transcript[:me]
        entries = self._rows * board.size(me) + board.entries(me, board.heard(earlier))
        met, views = np.unique(entries.ravel(), return_inverse=True)
        calls = np.arange(len(board.calls), dtype=np.intp)[:, None, None]
        tried = [board.allowed(calls, earlier)]
        tried += board.play(self.tables, earlier + tried)
        tally_so_far = sum(self.marks[:me], np.broadcast_to(board.blank, entries.shape))
        tallies = sum(map(board.marks, count(me), tried), tally_so_far)  # by call, team and deal
        won = board.wins(tallies) * self.shares
        cells = views.reshape(entries.shape) * len(calls) + calls
        gains = np.bincount(cells.ravel(), won.ravel()).reshape(len(met), -1)
        self.tables[me].put(met, (gains + noise(met)).argmax(-1))
        self.transcript[me:] = board.play(self.tables, earlier)
        self.marks[me:] = map(board.marks, count(me), self.transcript[me:])
        self.tally = sum(self.marks, board.blank)


class SeparableTeams(Teams):
    """The same, but quicker, where all that matters about a call is whether it is right."""

    def __init__(self, board: Board, tables: list[Array]) -> None:
        super().__init__(board, tables)
        grades = np.arange(board.grade_marks.shape[1], dtype=np.intp)
        self._grades = grades[:, None, None]
        has_grade = board.grades[:, None] == grades[:, None]  # by hat, grade and call
        self._has_grade = has_grade.reshape(-1, len(board.calls)).astype(np.float64)
        self._cells: dict[int, Array] = {}

    def choose(self, me: int, noise: Noise) -> None:
        """Add up the wins by view, hat and grade. A call gains those of its grade for each hat."""
        board, size, grades = self.board, self.board.size(me), len(self._grades)
        if me not in self._cells:
            views = self._rows * size + board.seen[me]
            self._cells[me] = (views * board.game.colours + board.hats[me]) * grades + self._grades
        rest = self.tally - self.marks[me]
        won = board.wins(rest + board.grade_marks[me][:, None, None]) * self.shares
        cells = self.count * size * len(self._has_grade)
        gains = np.bincount(self._cells[me].ravel(), won.ravel(), cells)
        gains = gains.reshape(self.count, size, -1) @ self._has_grade
        self.tables[me] = (gains + noise(self._rows)).argmax(-1)
        self.transcript[me] = self.tables[me].take(board.seen[me], axis=1)
        self.marks[me] = board.marks(me, self.transcript[me])
        self.tally = rest + self.marks[me]


def shares(board: Board) -> Array:
    """Each deal's weight as a float, where the heaviest has 1."""
    return np.asarray(board.weights / board.weights.max(), np.float64)


def teams_for(board: Board, tables: list[Array]) -> Teams:
    return SeparableTeams(board, tables) if board.separable else Teams(board, tables)


def tidied(board: Board, transcript: Array) -> Array:
    """A transcript as good, with each call that makes no difference turned to a pass, or to 0."""
    teams = teams_for(board, board.tables_of(transcript))
    liking = -np.arange(len(board.calls), dtype=np.float64)
    if board.game.passing:
        liking[-1] = 1
    liking *= teams.shares.min() / (4 * len(liking))  # too little to outweigh any deal
    for me in range(board.game.players):
        teams.choose(me, lambda _: liking)
    return max(np.concatenate(teams.transcript), transcript, key=board.value)
