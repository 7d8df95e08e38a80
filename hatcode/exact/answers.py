"""The answer to each question about a game, for all deals and tosses at once."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property, partial, reduce
from typing import Any, TypeVar

import numpy as np

from ..limits import ANSWERS, DIAGRAM_CELLS
from ..referee.team import Case
from ..rules.dealing import Deal, Dealt
from ..rules.game import Call, Game, Outcome
from ..tosses import Toss
from .budget import VALUES_PER_STEP, Budget, check_cells
from .diagram import Diagram, Diagrams, Layer
from .layout import Layout
from .questions import Answer, Example, Join, Place, Question, Read

_NO_DEPTH = math.inf  # of a place that is no hat
T = TypeVar("T")
Entry = tuple[Any, int, Any]  # a place's depth, its position in a row, and the place
End = tuple[Outcome, int, bool]  # how many are right and wrong, the deal's `ways`, and if it is won


class Answers:
    """Diagrams in which a hat's layer has a letter for each colour that can be dealt.

    Attributes:
        calls: The call of each player who has been interviewed.
        ways: In how many ways a deal can be drawn from the stock, or 1 if there is no stock.
    """

    listed = False

    def __init__(self, game: Game, budget: Budget, layout: Layout) -> None:
        self.game = game
        self.budget = budget
        self.layout = layout
        self.colours = game.dealing.colours
        self.diagrams = Diagrams(len(layout.weights), budget)
        self.calls: list[Diagram[Call]] = []
        self._kept = 0
        self._parts: dict[Question, Diagram[Answer]] = {}  # of the present player's questions
        self.ways = self._ways()
        self.possible = self.ways.map(bool)

    def add_calls(self, calls: Diagram[Call]) -> None:
        """Record the next player's calls, which later players may hear."""
        self._kept += calls.cells
        self.calls.append(calls)
        self._parts.clear()
        share = 2 * DIAGRAM_CELLS * len(self.calls) // self.game.players  # paced, like the steps
        check_cells(self._kept, DIAGRAM_CELLS // 2 + share)

    def judged(self, tally: Diagram[Outcome]) -> Diagram[End]:
        """How the round ends, once everybody has called."""
        both = tally.pair(self.ways)
        ends = [(end, ways, ways > 0 and self.game.wins(*end)) for end, ways in both.leaves]
        return Diagram(both.layers, ends, self.budget)

    def chance(self, diagram: Diagram[T], value: T) -> Fraction:
        """The chance that `diagram` has `value`, by adding up from its leaves."""
        both = diagram.pair(self.ways)
        some = [ways * (leaf == value) for leaf, ways in both.leaves]
        return self._mean(both.layers, some) / self._mean_ways

    @cached_property
    def _mean_ways(self) -> Fraction:
        return self._mean(self.ways.layers, self.ways.leaves)

    def _mean(self, layers: list[Layer], leaves: list[int]) -> Fraction:
        totals, weight_of_all = np.array(leaves, object), 1
        for layer, weights in zip(layers[::-1], self.layout.weights[::-1], strict=True):
            if layer is not None:
                below, even = totals[layer], {*weights} == {1}
                totals = below.sum(1) if even else below.dot(np.array(weights, object))
                weight_of_all *= sum(weights)
                if totals[0] == totals[-1] and len({*totals.tolist()}) == 1:
                    break  # as the letters above make no difference to the mean
        return Fraction(totals[0], weight_of_all)

    def hat(self, player: int) -> Diagram[int]:
        return self.diagrams.letter(self.layout.hats[player], self.colours)

    def deal(self, word: Sequence[int]) -> Deal:
        return Dealt(self.colours[word[depth]] for depth in self.layout.hats)

    def write(self, deal: Deal, word: list[int]) -> None:
        """Write `deal` into `word`, and leave its tosses."""
        for depth, hat in zip(self.layout.hats, deal, strict=True):
            word[depth] = self.colours.index(hat)

    def case(self, word: Sequence[int]) -> Case:
        calls = tuple(calls(word) for calls in self.calls)
        return Case(self.deal(word), calls, partial(self.layout.fell, word))

    def example(self, word: Sequence[int]) -> Example:
        hats = self.deal(word)

        def value(place: Place) -> Answer:
            if isinstance(place, int):
                return hats[place] if place < len(hats) else self.calls[place - len(hats)](word)
            if isinstance(place, Question):
                return place.answer(list(map(value, place.places)))
            return self.layout.fell(word, place) if isinstance(place, Toss) else place[0]

        return value

    def at(self, place: Place) -> Diagram[Answer]:
        """The value in one place."""
        if isinstance(place, int):
            players = self.game.players
            return self.hat(place) if place < players else self.calls[place - players]
        if isinstance(place, Toss):
            return self.diagrams.letter(self.layout.of_toss(place), (0, 1))
        if isinstance(place, Read):
            return self.diagrams.remembered(place, partial(self.to, place))
        if isinstance(place, tuple):
            return self.diagrams.constant(place[0])
        if place not in self._parts:
            self._parts[place] = self.to(place)
        return self._parts[place]

    def to(self, question: Question) -> Diagram[Answer]:
        """A question is a fold: from `start`, `join` on `term(position, value)` for each place.

        Place i is hat i, and place players + i is call i. For `sum(mod=2)`, `join` adds mod 2.
        """
        if not question.places:
            return self.diagrams.constant(question.start)
        self.budget.spend(len(question.places) * (1 + len(self.colours) // VALUES_PER_STEP))
        parts = (
            (self._one_by_one if stretch[0][0] == _NO_DEPTH else self._hats)(question, stretch)
            for stretch in self._stretches(question)
        )
        return reduce(lambda a, b: a.combine(b, question.join), parts)

    def _stretches(self, question: Question) -> list[list[Entry]]:
        """Cut the row into stretches: hats that go one way through the layers, and the rest.

        Hats are folded in one pass. Calls are diagrams already, so they have no depth, and are
        joined one by one. A sum of `seen`, or of `heard`, is usually a single stretch.
        """
        depths, players = self.layout.hats, 0 if self.listed else self.game.players
        entries = [
            (depths[place] if type(place) is int and place < players else _NO_DEPTH, at, place)
            for at, place in enumerate(question.places)
        ]
        first, *others = entries if question.in_order else sorted(entries)
        stretches = [[first]]
        for entry in others:
            start, last, depth = stretches[-1][0][0], stretches[-1][-1][0], entry[0]
            going_down = start <= last < depth < _NO_DEPTH
            going_up = depth < last <= start < _NO_DEPTH
            both_calls = depth == last == _NO_DEPTH
            if going_down or going_up or both_calls:
                stretches[-1].append(entry)
            else:
                stretches.append([entry])
        return stretches

    def _hats(self, question: Question, stretch: list[Entry]) -> Diagram[Answer]:
        start, join, term, colours = question.start, question.join, question.term, self.colours
        if stretch[0][0] > stretch[-1][0]:
            stretch, join = stretch[::-1], _backwards(join)
        rows = {depth: tuple([term(at, c) for c in colours]) for depth, at, _ in stretch}
        matter = {depth: row for depth, row in rows.items() if row.count(start) < len(row)}
        return self.diagrams.fold(start, join, matter)

    def _one_by_one(self, question: Question, stretch: list[Entry]) -> Diagram[Answer]:
        """Each player hears what the last one heard and one call more, so keep every step."""
        start, join = question.start, question.join
        first, last = stretch[0][2], stretch[-1][2]
        if type(first) is type(last) is int and first > last:
            stretch, join = stretch[::-1], _backwards(join)
        total = self.diagrams.remembered(start, partial(self.diagrams.constant, start))
        for _, at, place in stretch:
            check_cells(2 * len(total.leaves), ANSWERS)
            values = self.at(place)
            row = [question.term(at, value) for value in values.leaves]
            step = partial(total.combine, Diagram(values.layers, row, values.budget), join)
            shared = isinstance(place, int | Read)
            total = self.diagrams.remembered((total, join, place, *row), step) if shared else step()
        return total

    def _ways(self) -> Diagram[int]:
        dealing, players = self.game.dealing, self.game.players
        if dealing.independent:
            return self.diagrams.constant(1)
        base = min(max(dealing.shares), players) + 1 | 1  # odd: powers of 2 would share hashes
        unit: list[int] = [base**colour for colour in range(self.game.colours)]

        def drawn(counts: int, colour: int) -> int:
            return counts // unit[colour] % base  # each count is a digit of one integer

        def draw(counts: int, colour: int) -> int:
            used_up = counts < 0 or not dealing.has(colour, drawn(counts, colour) + 1)
            return -1 if used_up else counts + unit[colour]

        def ways(counts: int) -> int:
            self.budget.spend(len(self.colours))
            each = (dealing.ways(colour, drawn(counts, colour)) for colour in self.colours)
            return 0 if counts < 0 else math.prod(each)

        terms = dict.fromkeys(sorted(self.layout.hats), tuple(self.colours))
        return self.diagrams.fold(0, draw, terms).map(ways)


@cache  # one function for each join, so that equal folds are seen to be equal
def _backwards(join: Join) -> Join:
    return lambda a, b: join(b, a)
