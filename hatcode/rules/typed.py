"""Reading a deal as people type it."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from reprlib import repr as brief
from typing import Any

from .. import limits
from ..printing import plural
from .arguments import whole
from .colours import read_colour, read_colours
from .dealing import Deal, Dealt
from .game import Game, NotAsTold

Typed = str | Iterable[int | str]


def read_deal(game: Game, hats: Typed) -> Deal:
    """Turn text, or a sequence of numbers or names, into a deal that `game` allows."""
    if isinstance(hats, str):
        deal = read_colours(game.names, hats, game.players)
    elif isinstance(hats, Iterable) and not isinstance(hats, Set | Mapping):
        entries = list(islice(hats, limits.PLAYERS + 1))
        deal = read_hats(game, entries, numbered=isinstance(hats, Dealt))
    else:
        raise TypeError(f"hats must be text or a list of colours, not {brief(hats)}")
    if len(deal) != game.players:
        raise ValueError(
            f"{brief(hats)} has {plural(len(deal), 'hat')}, "
            f"but the game has {plural(game.players, 'player')}"
        )
    if not game.can_deal(deal):
        if game.dealing.weight(deal):
            raise NotAsTold(f"{brief(hats)} cannot be dealt: told is false of it")
        raise ValueError(f"{brief(hats)} cannot be dealt: the hats are {game.dealing}")
    return Dealt(deal)


def read_hats(game: Game, hats: list[Any], *, numbered: bool = False) -> Deal:
    return tuple(_read_hat(game, h) for h in (hats if numbered else _numbers_as_names(game, hats)))


def _numbers_as_names(game: Game, hats: list[Any]) -> list[Any]:
    """With colours named "1", "2" and "3", the number 2 is a name as well as the third colour."""
    numbers = [hat for hat in hats if not isinstance(hat, str)]
    if not all(str(hat) in game.names for hat in numbers):
        return hats
    words = list(map(str, hats))
    if any(hat not in range(game.colours) for hat in numbers):
        return words
    if any(game.names[hat] != str(hat) for hat in numbers):
        raise ValueError(
            f"{brief(hats)} is ambiguous: the colours are named {brief(game.names)}, but are also "
            f"numbered from 0. Give the names as text, as in {brief(' '.join(words))}"
        )
    return hats


def _read_hat(game: Game, hat: Any) -> int:
    if isinstance(hat, str):
        return read_colour(game.names, hat)
    colour = int(hat) if hat in (False, True) else whole("a hat", hat)
    if colour >= game.colours:
        raise ValueError(f"unknown colour {colour}: they go from 0 to {game.colours - 1}")
    return colour
