"""Checking the calls that were worked out against real rounds."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, product
from random import Random

from ..limits import REPLAYED_CALLS
from ..referee.fouls import Foul
from ..referee.team import Case, Team, blame
from .answers import Answers
from .run import Abandon
from .seam import DISAGREES

_CALLS = 600  # on random deals, though never fewer than _DEALS of them
_DEALS = 8


def replay(team: Team, answers: Answers, words: Iterable[list[int]], rewritten: bool) -> None:
    """Play `words` and some others in full, and raise if a call is not the one worked out."""
    if team.note:
        _play_all(team, team.note, answers, rewritten)
    team.copy.builtins["print"] = print
    for case in map(answers.case, dict.fromkeys(map(tuple, chain(words, _others(answers))))):
        _play(team, case, rewritten)


def _play_all(team: Team, note: Foul, answers: Answers, rewritten: bool) -> None:
    """For a strategy that keeps something: play every deal, both first and after the others."""
    deals, tosses = team.game.deals("evaluate"), answers.layout.tosses.values()
    word = [0] * answers.diagrams.depth
    veterans = team.afresh(used=True)  # in which a generator that was kept is a stand-in
    if len(deals) * team.game.players << len(tosses) > REPLAYED_CALLS:
        raise blame(team.vantages[0], answers.case(next(_others(answers))), note)
    for deal, falls in product(deals, product((0, 1), repeat=len(tosses))):
        answers.write(deal, word)
        for depth, fall in zip(tosses, falls, strict=True):
            word[depth] = fall
        case = answers.case(word)
        _play(veterans, case, rewritten)
        _play(team.afresh(), case, rewritten)


def _play(team: Team, case: Case, rewritten: bool) -> None:
    for vantage, expected in zip(team.vantages, case.calls, strict=True):
        if (call := team.call(vantage, case)) != expected:
            if rewritten:
                raise Abandon(DISAGREES)
            once, later = map(team.game.call_name, (expected, call))
            foul = Foul(
                f"called {once} once and {later} another time. "
                "A call must depend on the view alone, not on a note or on a coin of its own. For "
                "coins, toss view.coin(p).",
                can_estimate=True,
            )
            raise blame(vantage, case, team.note or foul)


def _others(answers: Answers) -> Iterator[list[int]]:
    game, dice = answers.game, Random(0)
    one_colour = [(colour,) * game.players for colour in answers.colours[:4]]
    seeded = islice(game.random_deals(0), max(_DEALS, _CALLS // game.players))
    for deal in chain(filter(game.can_deal, one_colour), seeded):
        word = dice.choices((0, 1), k=answers.diagrams.depth)  # rare tosses come up often
        answers.write(deal, word)
        yield word
