"""The exact value of a strategy."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from ..limits import Progress, TooLarge
from ..referee.fouls import with_the_readers_frames
from ..referee.team import Team
from ..rounds import Round
from ..rules.game import Game, Outcome
from ..view import Strategy
from . import seam
from .answers import Answers
from .budget import Budget
from .diagram import Diagram
from .interview import Interview, is_small, views
from .layout import Layout, NeedsLayers
from .listing import Listing, few_deals
from .order import reading_order
from .refusals import refusal
from .replay import replay
from .report import Report
from .run import Abandon

WORTH_REWRITING = 256  # views for each player: with no more, it is quicker to try them all
Word = list[int]  # a deal and its tosses, as a diagram reads them


@with_the_readers_frames
def evaluate(game: Game, strategy: Strategy, *, progress: Progress | None = None) -> Report:
    """Work out exactly how `strategy` does over every deal.

    ```python
    from hatcode import evaluate, line

    def always_black(view):
        return 1

    report = evaluate(line(100), always_black)
    print(report.worst_score, report.mean_score)
    ```

    ```text title="Output"
    0 50
    ```

    Args:
        game: The rules.
        strategy: Any function of the view alone. For a coin, it can use `view.coin`.
        progress: Called with (players done, players).

    Raises:
        StrategyError: The strategy raised, made an illegal call, used `random` or passed a note.
        TooLarge: It asks for too much detail. The message names the line.
    """
    with Team(game, strategy, exact=True) as team:
        return _Evaluation(team, progress).run()


class _Evaluation:
    """`_work_out` is the method, and `run` starts it again if it has to."""

    _interview: Interview | None  # the latest, for a refusal to tell of

    def __init__(self, team: Team, progress: Progress | None) -> None:
        game = self._game = team.game
        self._team, self._progress, self._done = team, progress, 0
        self._deals = few_deals(game)  # usually None, and then each hat is a layer of its own
        self._coin_layers = 0  # for each player
        as_seated = self._deals is not None or is_small(game)
        self._order = range(game.players) if as_seated else reading_order(team)
        worth_it = self._deals is None and views(game) > WORTH_REWRITING
        self._loops = seam.new_loops() if worth_it else None

    def _work_out(self) -> Report:
        """Find each player's call on every deal, add up the scores, and count the deals."""
        team, game, answers = self._team, self._game, self._new_answers()
        tally: Diagram[Outcome] = answers.diagrams.constant((0, 0))
        right_chances = []
        for vantage in team.vantages:
            self._interview = Interview(team, vantage, answers, self._loops)
            calls = self._interview.calls()
            answers.add_calls(calls)  # for later players to hear
            score = calls.combine(answers.hat(vantage.me), lambda c, h: game.outcome([h], [c]))
            tally = tally.combine(score, _add)
            right_chances.append(answers.chance(score, (1, 0)))
            answers.budget.next_player()
            if self._progress is not None and vantage.me >= self._done:
                self._done = vantage.me + 1
                self._progress(self._done, game.players)
        report, words = _report(answers, tally, tuple(right_chances))
        replay(team, answers, words, rewritten=self._loops is not None)
        return report

    def _new_answers(self) -> Answers:
        game, budget = self._game, Budget(self._game.players)
        if self._deals is not None:
            return Listing(game, budget, self._deals, self._coin_layers)
        odds = [game.odds[colour] for colour in game.dealing.colours]
        return Answers(game, budget, Layout(self._order, odds, self._coin_layers))

    def run(self) -> Report:
        gave_up = Abandon()
        while True:
            self._interview = None
            try:
                return self._work_out()
            except NeedsLayers:
                self._coin_layers = 2 * self._coin_layers or 1
            except Abandon as abandon:  # then the strategy runs as it was written
                self._loops, gave_up = None, abandon.with_traceback(None)
            except TooLarge as error:
                if not (self._loops and is_small(self._game)):
                    reasons = self._loops.reasons if self._loops else {}
                    raise refusal(error, self._game, self._interview, gave_up, reasons) from None
                self._loops = None


def _add(one: Outcome, other: Outcome) -> Outcome:
    return one[0] + other[0], one[1] + other[1]


def _report(
    answers: Answers, tally: Diagram[Outcome], right_chances: tuple[Fraction, ...]
) -> tuple[Report, list[Word]]:
    """Count the paths to each outcome. The words are a worst deal and a losing one, to replay."""
    game, ends = answers.game, answers.judged(tally)
    paths_to = ends.weigh(answers.layout.weights)
    weights, wins = Counter[Outcome](), 0
    for (outcome, ways, won), paths in zip(ends.leaves, paths_to, strict=True):
        if ways:
            weights[outcome] += paths * ways
            wins += paths * ways * won
    total = weights.total()
    outcomes = {outcome: Fraction(weights[outcome], total) for outcome in sorted(weights)}

    def lowest(among: Iterable[Outcome], *, lost: bool) -> Word:
        low = min(among, key=lambda outcome: (outcome[0], -outcome[1]))
        return ends.first_word([e == low and n > 0 and not (lost and w) for e, n, w in ends.leaves])

    losing = {outcome for outcome, ways, won in ends.leaves if ways and not won}
    words = [lowest(outcomes, lost=False), *([lowest(losing, lost=True)] if losing else [])]
    rounds = [Round(hats, tuple(calls), game) for hats, calls, _ in map(answers.case, words)]
    return Report(
        win_probability=Fraction(wins, total),
        outcomes=outcomes,
        right_chances=right_chances,
        winning=frozenset(outcomes) - losing,
        worst=rounds[0],
        counterexample=rounds[1] if losing else None,
        game=game,
        tosses=bool(answers.layout.tosses),
    ), words
