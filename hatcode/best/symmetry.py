"""Making a search look only at symmetric strategies, by giving the same noise to like entries.

The best strategies are often symmetric, and a search for those is far shorter. A *relabelling*
shuffles each seat's colours, and so takes each view and call to another. Each team picks a few
relabellings at random, and the entries that they lead between are tied.
"""

import numpy as np

from .board import Array, Board

_POWERS = 12  # of one shuffle of the colours, from which each seat picks its own


def ties(board: Board, teams: int, dice: np.random.Generator, symmetric: bool) -> list[Array]:
    """For each player, by team, view and call: which draw of the noise it gets."""
    game = board.game
    colours_are_alike = game.dealing.even and not (game.right_calls or game.told)
    relabellings = _relabellings(board, teams, dice) if symmetric and colours_are_alike else []
    return [_tied(board, me, teams, relabellings) for me in range(game.players)]


def _relabellings(board: Board, teams: int, dice: np.random.Generator) -> list[Array]:
    """Each says, by team, seat and call, what that call or colour becomes."""
    players, powers = board.game.players, _powers_of_a_shuffle(board, teams, dice)
    wanted = dice.integers(1, max(2, players), (teams, 1))  # by each team
    relabellings = []
    for so_far in range(wanted.max()):
        power = dice.integers(_POWERS, size=(teams, players))
        power = np.where(so_far < wanted, power, 0)  # 0 changes nothing, for a team that has enough
        relabellings.append(powers[power, _each_team(teams)])
    return relabellings


def _powers_of_a_shuffle(board: Board, teams: int, dice: np.random.Generator) -> Array:
    """By power, team and call. A pass stays a pass."""
    colours = np.arange(board.game.colours, dtype=np.intp)
    shuffle = dice.permuted(np.tile(colours, (teams, 1)), axis=1)
    changes_nothing = (shuffle == colours).all(1)
    shuffle[changes_nothing] = np.roll(colours, 1)
    powers = [np.tile(np.arange(len(board.calls), dtype=np.intp), (teams, 1))]
    for _ in range(_POWERS - 1):
        guesses, passes = np.hsplit(powers[-1], [len(colours)])
        powers.append(np.hstack([shuffle[_each_team(teams), guesses], passes]))
    return np.array(powers)


def _tied(board: Board, me: int, teams: int, relabellings: list[Array]) -> Array:
    """Number all of one player's entries and calls, and give each the lowest number in its tie."""
    calls = len(board.calls)
    tie: Array = np.arange(teams * board.size(me) * calls, dtype=np.intp)
    for relabelling in relabellings:
        image = _image(board, me, relabelling)
        while (tie != (moved := tie.take(image))).any():
            tie = np.minimum(tie, moved)
    return tie.reshape(teams, -1, calls)


def _image(board: Board, me: int, relabelling: Array) -> Array:
    """Where it takes each of those numbers, whose digits are the team, the hats and the call."""
    teams, colours = len(relabelling), board.game.colours
    image: Array = _each_team(teams)
    for seat in board.game.in_sight(me):
        hats = relabelling[:, seat, None, :colours]
        image = (image[:, :, None] * colours + hats).reshape(teams, -1)
    image = image[:, :, None] * len(board.calls) + relabelling[:, me, None]
    return np.ravel(image)


def _each_team(teams: int) -> Array:
    return np.arange(teams, dtype=np.intp)[:, None]
