"""Work that once ran out of steps, memory or time. The times are in the benchmarks."""

import itertools
from collections import Counter
from fractions import Fraction
from math import gcd

import pytest

from hatcode import (
    DONT_KNOW,
    TooLarge,
    at_least,
    circle,
    deduce,
    evaluate,
    fitting_deals,
    line,
    number_hats,
    solve,
)
from hatcode.best import solver

from ..support.reading import ask


def from_counts(view):
    return -sum(c * (view.seen.count(c) + view.heard.count(c)) for c in range(view.colours)) % 7


def from_a_list(view):
    counts = [view.seen.count(c) + view.heard.count(c) for c in range(view.colours)]
    return -sum(i * n for i, n in enumerate(counts)) % 7


def from_two_counters(view):
    both = Counter(view.seen) + Counter(view.heard)
    return -sum(c * both[c] for c in range(view.colours)) % 7


@pytest.mark.parametrize("checksum", [from_counts, from_a_list, from_two_counters])
def test_a_checksum_from_counts_is_one_question(checksum):
    """Seven colours have far too many counts to try."""
    assert evaluate(line(30, 7), checksum).worst_score == 29


def unpacking(view):
    if not view.heard:
        return view.seen.count(1) % 2
    first, *rest = view.heard
    return (first + sum(rest) + sum(view.seen)) % 2


class Adder:
    total = 0

    def add(self, hat):
        self.total += hat


def with_an_object(view):
    adder = Adder()
    for hat in view.seen + view.heard:
        adder.add(hat)
    return adder.total % 2


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (unpacking, r"(?s)this line takes them one by one.*first, \*rest"),
        (with_an_object, r"(?s)its loop changes an object.*for hat in"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause_at_fault(strategy, words):
    with pytest.raises(TooLarge, match=words):
        evaluate(line(100), strategy)


def test_a_judge_of_too_many_coins_is_named():
    game = circle(11, judge=lambda hats, calls: hats == calls)
    with pytest.raises(TooLarge, match="The judge would have to see every deal"):
        evaluate(game, lambda view: int(view.coin()))


def turn_of_knowing(deal):
    """In the sum puzzle, the wearer of the sum knows on their first turn after the other case."""
    me = deal.index(max(deal))
    a, b = deal[:me] + deal[me + 1 :]
    if a == b:
        return me
    earlier = turn_of_knowing((*deal[:me], abs(a - b), *deal[me + 1 :]))
    return earlier + 1 + (me - earlier - 1) % 3


def test_the_long_conversation_of_the_sum_puzzle():
    near = [(1691, n, 1691 - n) for n in range(1, 1691) if gcd(n, 1691) > 1]
    expected = [deal for deal in near if turn_of_knowing(deal) == 9]
    assert [deal[1] for deal in expected] == [356, 623, 646, 712, 979, 1068, 1246]
    game = number_hats(3, lambda a, b: (a + b, abs(a - b)))
    found = fitting_deals(game, [*[DONT_KNOW] * 9, 1691])
    assert list(found.deals) == expected
    assert 1691 <= found.up_to <= 4 * 1691


@pytest.mark.long
def test_the_playground_follows_that_conversation():
    said = [*[["?"]] * 9, ["1691"]]
    story = ask(logic="yes", hats="sum", shape="turn", said=said)["story"]
    assert [deal[1] for deal in story["fitting"]] == [356, 623, 646, 712, 979, 1068, 1246]


def test_sixteen_muddy_children_deal_by_deal():
    assert deduce(circle(16), [1] * 16, told=any).knows_in == (16,) * 16


@pytest.mark.parametrize("sees", [itertools.repeat([1]), [itertools.repeat(1), [0], [0]]])
def test_an_endless_sight_is_refused(sees):
    with pytest.raises((ValueError, TooLarge), match="sees"):
        circle(3, sees=sees)


def test_or_tools_proves_that_a_ring_of_five_can_lose():
    pytest.importorskip("ortools")
    ring = [[(me - 1) % 5, (me + 1) % 5] for me in range(5)]
    game = circle(5, 3, passing=False, goal=at_least(1), sees=ring)
    made = []

    class Watched(solver._Best):
        def __init__(self, *given):
            super().__init__(*given)
            made.append(self)

    def stop_once_proved(*_):
        if made[0].bound.value < 1:
            raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "_Best", Watched)
        best = solve(game, 120, progress=stop_once_proved)
    assert best.win_probability <= Fraction(241, 243) <= best.upper_bound < 1


def test_solve_stops_trying_named_strategies_when_its_time_is_up(monkeypatch):
    clock, tried = itertools.count(), []
    monkeypatch.setattr(solver, "monotonic", lambda: next(clock) / 100)
    real = solver.evaluate
    monkeypatch.setattr(solver, "evaluate", lambda *a, **k: tried.append(a) or real(*a, **k))
    solve(circle(60, stock=(59, 1), told=any), seconds=1)
    assert len(tried) <= 3
