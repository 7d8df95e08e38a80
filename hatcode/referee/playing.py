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
from .team import Situation, Team, blame

_TRIES = 30  # what comes up this often in a row is not a strategy's own coin
_TESTS = 500  # in all, each of one player on one deal
_TESTED_CALLS = 100_000  # tests x players, which allows a large team fewer tests


class PlayingTeam(Team):
    """It may keep anything, and toss coins of its own, so long as no player learns from it."""

    def play(self, hats: Deal, tosses: Tosses) -> tuple[Call, ...]:
        calls = self.calls(hats, tosses)
        if self.note:
            for me in islice(self._to_test, self.game.players):
                if any(
                    self._reads_a_note(me, hats, other, tosses) for other in self._like(hats, me)
                ):
                    raise blame(self.vantages[me], Situation(hats, calls, tosses), self.note)
        return calls

    @cached_property
    def _to_test(self) -> Iterator[int]:
        players = self.game.players
        return islice(cycle(range(players)), min(_TESTS, _TESTED_CALLS // players))

    @cached_property
    def _veterans(self) -> Team:
        """A copy that goes on from test to test, and so gathers any notes."""
        return self.afresh()

    def _like(self, hats: Deal, me: int) -> Iterator[Deal]:
        """The deal itself, and one in which `me` wears another colour."""
        yield hats
        for colour in self.game.dealing.colours:
            other = (*hats[:me], colour, *hats[me + 1 :])
            if other != hats and self.game.can_deal(other):
                yield other
                return

    def _reads_a_note(self, me: int, hats: Deal, other: Deal, tosses: Tosses) -> bool:
        """Whether, time after time, `me` makes one call on `hats` and another on `other`."""
        heard, results = self.vantages[me].hears, set()
        for _ in range(_TRIES):
            calls = self._veterans.calls(hats, tosses)
            again = self.afresh().calls(other, tosses, me + 1)
            results.add((calls[me], again[me]))
            hears_the_same = calls[:heard] == again[:heard]
            if not hears_the_same or calls[me] == again[me] or len(results) > 1:
                return False
        return True
