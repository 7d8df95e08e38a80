"""Finding one player's call on every deal, by following the questions that the strategy asks."""

import math
from collections import defaultdict
from operator import itemgetter
from typing import Any

from ..limits import ANSWERS, LAYER_CELLS, LOOP_MOVES, STEPS, TooLarge
from ..referee.fouls import Foul
from ..referee.private import Copy, silent
from ..referee.team import Case, Team, blame
from ..rules.game import PASS, Call, Game
from ..view import Strategy, Vantage, View
from .answers import Answers
from .budget import check_cells
from .diagram import Diagram
from .lazy import NeedsTuple
from .questions import Answer, Count, Example
from .run import READ_SEEN, STEPS_IN_A_RUN, Abandon, Key, Ledger, Run
from .seam import DISAGREES, Loops

_START: Key = (Count, "nothing", None)  # a question with one answer, which causes the first run
_SAMPLE = 8  # runs from a batch, to see whether all of it will ask the same next
_FEW_VIEWS = 256  # even in a large game, a row with this few cases is read at once
_STEPS_PER_VIEW = 4  # to read a row, run the strategy on it, and keep its call


def views(game: Game) -> int:
    return int(max(2, len(game.dealing.colours)) ** (game.players - 1))


def is_small(game: Game) -> bool:
    """Whether there is time to run a strategy on every view."""
    return views(game) <= min(
        ANSWERS, LAYER_CELLS, LOOP_MOVES, STEPS // game.players // _STEPS_PER_VIEW
    )


class _Path:
    """The questions that a strategy has asked, in order. The last one awaits its answer."""

    def __init__(self, earlier: dict[Key, int], question: Key) -> None:
        self.question = question
        self.slots = {**earlier, question: len(earlier)}
        self.onward: dict[Key, _Path] = {}


class _Waiting:
    """The deals that gave `answers` to all but the last question of `path`."""

    __slots__ = ("answers", "path")

    def __init__(self, path: _Path, answers: tuple[Answer, ...]) -> None:
        self.path = path
        self.answers = answers


class Interview:
    """Runs a strategy once for each combination of answers that one player can be given.

    Each leaf of the diagram is a call, or is waiting for an answer. Pairing in the answers to one
    question splits the leaves that wait for it, and the strategy runs again on each part. A run
    that asks something new counts only for finding out what it asks.

    Attributes:
        question: The one that is being answered, or that was last.
    """

    question = _START
    _steps: int | None = None  # that it took, once it is over
    _keyed_by_number: Strategy | None = None

    def __init__(self, team: Team, vantage: Vantage, answers: Answers, loops: Loops | None) -> None:
        self.team, self.vantage, self._answers, self._loops = team, vantage, answers, loops
        self._began = answers.budget.spent
        players, colours = team.game.players, max(2, len(answers.colours))
        # In a small game, read a row at once. In a large one, a loop's only hope is to stop early.
        small = is_small(team.game)
        glance = players if small or answers.listed else int(math.log(_FEW_VIEWS + 0.5, colours))
        self.ledger = Ledger(team, vantage, glance)
        if answers.listed:  # then each question costs as much as reading everything
            self.ledger.rows.need_tuples("seen", "heard")
        self._most_cases = max(_FEW_VIEWS, views(team.game) // 8) if small and loops else math.inf
        if loops:
            heard = [tuple(sorted(calls.leaves, key=str)) for calls in answers.calls]
            loops.begin(self.ledger, [tuple(answers.colours)] * players + heard, LOOP_MOVES)

    def calls(self) -> Diagram[Call]:
        """The player's call on each deal. An impossible deal gets `PASS`, and is never counted."""
        answers, strategy = self._answers, self._runnable(self.team.copy)
        start = _Waiting(_Path({}, _START), ())
        diagram: Diagram[Any] = answers.possible.map(lambda can: start if can else PASS)
        while waiting := next((leaf for leaf in diagram.leaves if type(leaf) is _Waiting), None):
            key = self.question = waiting.path.question
            paired = diagram.pair(answers.to(self.ledger.asked.get(key) or Count((), None)))
            if len(paired.leaves) > self._most_cases:
                raise Abandon()  # the original function is quicker at reading everything
            diagram = paired.relabel(self._resume(strategy, paired, key))
        self._steps = answers.budget.spent - self._began
        return diagram

    @property
    def costs_most(self) -> bool:
        """Whether it is still going on, or took more steps than all that has been done since."""
        return self._steps is None or 2 * self._steps > self._answers.budget.spent - self._began

    def _resume(self, strategy: Strategy, paired: Diagram[Any], question: Key) -> list[Any]:
        """New labels for the leaves, now that those waiting for `question` have their answers."""
        leaves = paired.leaves
        labels = list(map(itemgetter(0), leaves))
        batches: dict[_Path, list[int]] = defaultdict(list)
        for n, leaf in enumerate(labels):
            if type(leaf) is _Waiting:
                batches[leaf.path].append(n)
        for path, batch in batches.items():
            if path.question != question:
                continue
            if self._answers.layers.tosses:  # which can outnumber the deals, even in a small game
                check_cells(len(batch) * len(path.slots), LAYER_CELLS)
            paired.budget.spend(len(batch) * len(path.slots))  # a step for each answer given
            stride = len(batch) // _SAMPLE | 1
            sample = batch[::stride]
            self._run(strategy, paired, path, sample, labels)
            del batch[::stride]
            ahead = {labels[n].path if type(labels[n]) is _Waiting else None for n in sample}
            if len(ahead) == 1 and (onward := ahead.pop()):
                # The rest probably ask the same, so skip their runs. A spare answer does no harm.
                for n in batch:
                    labels[n] = _Waiting(onward, (*leaves[n][0].answers, leaves[n][1]))
            else:
                self._run(strategy, paired, path, batch, labels)
        self.ledger.running = None
        return labels

    def _run(
        self, strategy: Strategy, paired: Diagram[Any], path: _Path, batch: list[int], labels: Any
    ) -> None:
        """Run the strategy at each leaf in `batch`, and label it. This is the inner loop.

        A `Run` is the view's source. `view.seen.sum(mod=2)` makes a question, and the run looks up
        its answer in `slots`. The first that has none is left in `run.wanted`. The strategy then
        finishes on an example deal, and that call is thrown away. The ledger keeps the questions.
        """
        ledger, leaves, slots, team = self.ledger, paired.leaves, path.slots, self.team
        options, passing = len(team.game.call_names) * team.game.repeats, team.game.passing
        whole = slots.get(READ_SEEN)  # once all the hats are read, a true tuple is fastest
        as_row, copy = ledger.kind.of, team.copy
        before = paired.budget.spent

        def example(n: int) -> Example:
            return self._answers.example(paired.some_word(n))

        for done, n in enumerate(batch, 1):
            leaf, answer = leaves[n]
            run = ledger.running = Run(ledger, slots, (*leaf.answers, answer), n, example)
            if whole is not None:
                run.whole = as_row(run.answers[whole])
            suspect = False
            try:
                call = strategy(View(run))
                plain = passing if call is None else type(call) is int and 0 <= call < options
                labels[n] = call if plain else team.legal(call, run)
                suspect = copy.speller.keyed and self._misses_a_key(run, labels[n])
            except (Exception, NeedsTuple, Abandon) as error:
                if type(error) is TooLarge and ledger.work > STEPS_IN_A_RUN:
                    self.question = run.wanted or self.question
                    paired.budget.spend(STEPS)
                if not (run.must_repeat or run.abandoned):
                    self._examine(run, error, self._answers.case(paired.some_word(n)))
            if suspect or copy.fouls or (not team.note and copy.memory.changed()):
                paired.budget.spend(team.game.players)
                team.call(self.vantage, self._answers.case(paired.some_word(n)))  # for the referee
            if run.abandoned:
                raise run.abandoned
            if ledger.work:
                work, ledger.work = ledger.work, 0
                paired.budget.spend(work)
                paired.budget.expect(paired.budget.spent - before, done, len(batch) - done)
            if run.must_repeat:
                self._run(strategy, paired, path, [n], labels)
            elif run.wanted is not None:
                paired.budget.spend(team.game.players)  # for finding the example
                if run.wanted not in path.onward:
                    path.onward[run.wanted] = _Path(slots, run.wanted)
                labels[n] = _Waiting(path.onward[run.wanted], run.answers)

    def _runnable(self, copy: Copy) -> Strategy:
        copy.builtins["print"] = silent
        return self._loops.rewritten(copy.function) if self._loops else copy.function

    def _misses_a_key(self, run: Run, call: Call) -> bool:
        """Whether the call is another if sets and dicts find a name by its number."""
        if self._keyed_by_number is None:
            self._keyed_by_number = self._runnable(self.team.keyed_by("number"))
        run.tossed = 0
        try:
            return self.team.legal(self._keyed_by_number(View(run)), run) != call
        except Exception:
            return True

    def _examine(self, run: Run, error: BaseException, case: Case) -> None:
        """Blame the strategy, unless it fails only because a row was not a true tuple."""
        self.team.call(self.vantage, case)
        if isinstance(error, Foul) or not self.ledger.rows.try_a_tuple():
            if self._loops and not isinstance(error, Foul):
                raise Abandon(DISAGREES)
            raise blame(self.vantage, case, error) from error
        run.must_repeat = True
