"""What each layer of an evaluation's diagrams stands for: a hat, or a toss of a coin."""

from collections import Counter
from collections.abc import Sequence

from ..limits import TOSSES, TooLarge
from ..tosses import Toss


class NeedsLayers(Exception):
    """A player has more coins than were allowed for, so the evaluation must start again."""


class Layout:
    """The hats in `order`, each followed by `spare` layers for its wearer's coins.

    Attributes:
        hats: The depth of each player's hat.
        weights: For each layer, whole numbers in proportion to the chances of its letters.
    """

    def __init__(self, order: Sequence[int], odds: Sequence[int], spare: int) -> None:
        self.hats = [0] * len(order)
        for position, seat in enumerate(order):
            self.hats[seat] = position * (1 + spare)
        self.weights: list[Sequence[int]] = [odds, *[(1,)] * spare] * len(order)
        self.tosses: dict[Toss, int] = {}
        self._spare = spare
        self._used: Counter[int] = Counter()

    def of_toss(self, toss: Toss) -> int:
        """The depth of `toss`, which takes a spare layer the first time."""
        if toss not in self.tosses:
            self._used[toss.player] += 1
            if (used := self._used[toss.player]) > TOSSES:
                raise TooLarge(f"has more than {TOSSES} coins, counting each chance apart")
            if used > self._spare:
                raise NeedsLayers
            depth = self.tosses[toss] = self.hats[toss.player] + used
            heads, sides = toss.chance.as_integer_ratio()
            self.weights[depth] = sides - heads, heads
        return self.tosses[toss]

    def fell(self, word: Sequence[int], toss: Toss) -> bool:
        """How `toss` fell. One that no diagram reads can have fallen either way."""
        return toss in self.tosses and bool(word[self.tosses[toss]])
