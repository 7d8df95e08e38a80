"""Real rounds, for `play` and `simulate`, with a test for notes.

Change a player's own hat, and play the deal again. If they see and hear the same, with the same
tosses, and yet call differently, then somebody has told them.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import cycle, islice

from ..rules.dealing import Deal
from ..rules.game import Call
from ..tosses import Tosses
from .team import Case, Team, blame

_TRIES = 30  # what comes up this often in a row is not a strategy's own coin
_TESTS = 500  # in all, each of one player on one deal
_TESTED_CALLS = 100_000


class Table(Team):
    def play(self, hats: Deal, tosses: Tosses) -> tuple[Call, ...]:
        calls = self.calls(hats, tosses)
        if self.note:
            for me in islice(self._to_test, self.game.players):
                if any(self._is_told(me, hats, other, tosses) for other in self._like(hats, me)):
                    raise blame(self.vantages[me], Case(hats, calls, tosses), self.note)
        return calls

    @cached_property
    def _to_test(self) -> Iterator[int]:
        players = self.game.players
        return islice(cycle(range(players)), min(_TESTS, _TESTED_CALLS // players))

    @cached_property
    def _veterans(self) -> Team:
        return self.afresh()

    def _like(self, hats: Deal, me: int) -> Iterator[Deal]:
        """The deal itself, and one in which `me` wears another colour."""
        yield hats
        others = ((*hats[:me], c, *hats[me + 1 :]) for c in self.game.dealing.colours)
        yield from islice((d for d in others if d != hats and self.game.can_deal(d)), 1)

    def _is_told(self, me: int, hats: Deal, other: Deal, tosses: Tosses) -> bool:
        """Whether, time after time, `me` makes one call on `hats` and another on `other`."""
        heard, results = self.vantages[me].hears, set()
        for _ in range(_TRIES):
            calls = self._veterans.calls(hats, tosses)
            again = self.afresh().calls(other, tosses, me + 1)
            results.add((calls[me], again[me]))
            if calls[:heard] != again[:heard] or calls[me] == again[me] or len(results) > 1:
                return False
        return True
