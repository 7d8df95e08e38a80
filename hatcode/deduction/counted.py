"""Knowledge when all see all and speak together: only the number of each colour matters."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from .. import limits
from ..rules.dealing import Deal
from ..rules.game import Game, NotJustCounts
from .announcement import Announcement
from .conversation import Said

Counts = tuple[int, ...]


class Counted:
    remaining = None

    def __init__(self, game: Game, told: Announcement) -> None:
        """Raises `NotJustCounts` if the game is not of this kind."""
        n, q = game.players, game.colours
        if game.in_turn or game.sees:
            raise NotJustCounts
        if math.comb(n + q - 1, n) > (most := limits.COUNTED_CASES // q):
            raise limits.TooLarge(
                f"{n:,} players can be split among {q} colours in more than {most:,} ways. "
                "Try fewer players or colours."
            )
        self._colours = q
        self._cases: set[Counts] = set()
        self._own: dict[Counts, set[int]] = defaultdict(set)  # what one could wear, on each view
        for bars in combinations(range(n + q - 1), q - 1):
            case = tuple(b - a - 1 for a, b in pairwise((-1, *bars, n + q - 1)))
            dealt = all(game.dealing.has(c, count) for c, count in enumerate(case) if count)
            if dealt and told.fits_counts(case):
                self._cases.add(case)
                for colour, view in _views(case):
                    self._own[view].add(colour)
        self._sure = {view for view, own in self._own.items() if len(own) == 1}

    @property
    def cases(self) -> int | None:
        return len(self._cases)

    def says(self, truth: Deal, speakers: Sequence[int]) -> Said:
        knowing = self._knowing(tuple(map(truth.count, range(self._colours))))
        return {me: truth[me] if truth[me] in knowing else None for me in speakers}

    def hear(self, said: Said) -> None:
        if heard := Counter(words for words in said.values() if words is not None):
            out = {case for case in self._cases if self._knowing(case) != heard}
        else:
            out = {_plus(view, colour, 1) for view in self._sure for colour in self._own[view]}
        self._cases -= out
        for case in out:
            for colour, view in _views(case):
                self._own[view].discard(colour)
                (self._sure.add if len(self._own[view]) == 1 else self._sure.discard)(view)

    def _knowing(self, case: Counts) -> dict[int, int]:
        """How many would name each colour."""
        return {colour: case[colour] for colour, view in _views(case) if view in self._sure}


def _views(case: Counts) -> Iterator[tuple[int, Counts]]:
    """Each colour that is worn, and what its wearers see."""
    return ((colour, _plus(case, colour, -1)) for colour, count in enumerate(case) if count)


def _plus(counts: Counts, colour: int, more: int) -> Counts:
    return (*counts[:colour], counts[colour] + more, *counts[colour + 1 :])
