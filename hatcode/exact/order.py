"""The order in which a decision diagram reads the hats.

A diagram has to remember a hat until everybody who depends on it has been dealt with. So partners
should come together, and a line that looks only ahead is best read from the front.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate, chain, islice
from operator import or_
from typing import Any

from ..limits import LOOP_MOVES, TooLarge
from ..referee.team import Team
from ..rules.game import PASS, Call
from ..view import View
from . import seam
from .lazy import NeedsTuple
from .questions import Place, Question, Weighted
from .run import Abandon, Ledger, Run

Group = int  # some seats, as the bits of a number

_FEW_CASES = 256  # to remember at once: for so few, seat order will do
_PROBED_CALLS = 300  # though never less than one deal
_CUTS = 256  # places at which an order is measured
_READS_PER_HAT = 8  # in one call. A strategy that reads more gains nothing from an order


def reading_order(team: Team) -> list[int]:
    seats = list(range(team.game.players))
    groups = [group for group in dict.fromkeys(_groups(team)) if group.bit_count() > 1]
    closer = _together(groups, len(seats))
    width = _width(groups, seats)
    many = len(team.game.dealing.colours) ** width > _FEW_CASES
    return closer if many and _width(groups, closer) < width else seats


def _groups(team: Team) -> Iterator[Group]:
    """The sets of hats that are used together, going by a few real deals."""
    game, loops = team.game, seam.new_loops()
    one_colour = [(colour,) * game.players for colour in game.dealing.colours[:2]]
    deals = chain(islice(game.random_deals(0), 1), filter(game.can_deal, one_colour))
    rounds: list[tuple[list[Call], list[Group]]] = [
        ([*deal], [1 << seat for seat in range(game.players)])  # and the hats that decide each
        for deal in islice(deals, max(1, _PROBED_CALLS // game.players))
    ]
    calls = (*range(len(game.call_names)), *[PASS] * game.passing)
    possible = [tuple(game.dealing.colours)] * game.players + [calls] * game.players
    strategy = loops.rewritten(team.spare())
    for vantage in team.vantages:
        ledger = Ledger(team, vantage, game.players)
        loops.begin(ledger, possible, LOOP_MOVES // game.players)
        for values, needs in rounds:
            ledger.running = probe = _Probe(ledger, values)
            call, ledger.work = None, 0
            with suppress(Exception, NeedsTuple, Abandon):  # the interview will explain it
                call = team.legal(strategy(View(probe, team.dialect)), probe)
            if probe.reads_left < ledger.work:
                return
            values.append(call)
            own_hat = needs[vantage.me]
            read_singly = own_hat
            read_at_all = own_hat
            for places in probe.rows:
                group = reduce(or_, (needs[place] for place in places), own_hat)
                read_at_all |= group
                if len(places) == 1:
                    read_singly |= group
                else:
                    yield group
            needs.append(read_at_all)
            yield read_singly


class _Probe(Run):
    """A run on a real deal, which notes the rows that are asked about."""

    is_probe = True

    def __init__(self, ledger: Ledger, values: Sequence[Call]) -> None:
        super().__init__(ledger, {}, ())
        self._values = values
        self.rows: list[list[int]] = []
        self.reads_left = _READS_PER_HAT * max(len(values), _FEW_CASES)

    def toss(self, chance: Any) -> bool:
        return False

    def ask(self, kind: type[Question], name: Hashable, given: Any, at: Sequence[Place]) -> Any:
        if self.trial:
            return self.trial.answer(kind(at, given))
        return self._value(kind(at, given), self._new_row())

    def _new_row(self) -> list[int]:
        self.rows.append([])
        return self.rows[-1]

    def _value(self, place: Any, row: list[int]) -> Any:
        if type(place) is int:
            self.reads_left -= 1
            if self.reads_left < 0:
                raise TooLarge
            row.append(place)
            return self._values[place]
        if not isinstance(place, Question):
            return place[0]
        apart = type(place) is Weighted  # each part of a total is a row of its own
        return place.answer(
            [self._value(p, self._new_row() if apart else row) for p in place.places]
        )


def _together(groups: list[Group], players: int) -> list[int]:
    """Finish one group after another: always the begun group that has the least left."""
    order: list[int] = []
    left = (1 << players) - 1
    while groups := [group for group in groups if group & left]:
        begun = [group for group in groups if group & ~left] or groups
        new = min((group & left for group in begun), key=int.bit_count)
        order += [seat for seat in range(new.bit_length()) if new >> seat & 1]
        left ^= new
    return order + [seat for seat in range(players) if left >> seat & 1]


def _width(groups: list[Group], order: list[int]) -> int:
    """The most things that have to be remembered at once, for the groups that are half read."""
    so_far = [*accumulate(1 << seat for seat in order)][:: 1 + len(order) // _CUTS]
    return max(len({group & read for group in groups if group & ~read} - {0}) for read in so_far)
