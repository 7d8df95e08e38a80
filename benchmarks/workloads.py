"""The work that is timed. It needs only spellings.py, so that it runs in a browser too."""

import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from fractions import Fraction
from functools import partial
from io import StringIO
from itertools import product
from typing import Any

import numpy as np

from hatcode import PASS, View, best_known, circle, evaluate, line

from .spellings import CHECKSUMS, OTHERS, QUICKEST, by_name


def plain_hamming(players: int) -> Fraction:
    """Play the Hamming strategy on every deal, leaving a deal at its first wrong call."""
    wins = 0
    for hats in product((0, 1), repeat=players):
        won = False
        for me in range(players):
            total = 0
            for other in range(players):
                if other != me and hats[other]:
                    total ^= other + 1
            if total not in (0, me + 1):
                continue
            won = (total == 0) == hats[me]
            if not won:
                break
        wins += won
    return Fraction(wins, 2**players)


def numpy_hamming(players: int) -> Fraction:
    """The same on all deals at once. Bit i of a deal's index is player i's hat."""
    totals = np.zeros(1, np.uint8)
    for me in range(players):
        totals = np.concatenate([totals, totals ^ (me + 1)])
    right, wrong = np.zeros((2, len(totals)), bool)
    for me in range(players):
        seen = totals.reshape(-1, 2, 2**me)[:, 0]
        for call, calls in (1, seen == 0), (0, seen == me + 1):
            right.reshape(-1, 2, 2**me)[:, call] |= calls
            wrong.reshape(-1, 2, 2**me)[:, 1 - call] |= calls
    return Fraction(int(np.count_nonzero(right & ~wrong)), 2**players)


def by_xor(view: View) -> int | None:
    total = view.xor(range(1, view.players + 1))
    return 1 if total == 0 else 0 if total == view.me + 1 else PASS


def by_loop(view: View) -> int | None:
    total = 0
    for seat, hat in zip(view.seats, view.seen):  # noqa: B905
        if hat:
            total ^= seat + 1
    return 1 if total == 0 else 0 if total == view.me + 1 else PASS


def by_remainders(view: View) -> int:
    return (view.seen.sum(mod=2) + view.heard.sum(mod=2)) % 2


def far_pairs(view: View) -> Any:
    return view.hat(view.me + 50) if view.me < 50 else view.heard[view.me - 50]


def majority(view: View) -> int:
    return int(2 * sum(view.seen) > len(view.seen))


def two_colours_counted(view: View) -> int:
    ones = view.seen.count(1) + view.heard.count(1)
    twos = view.seen.count(2) + view.heard.count(2)
    return 1 if ones % 2 else 2 if twos % 2 else 0


def two_colours_flipped(view: View) -> int:
    ones = twos = False
    for hat in view.seen + view.heard:
        if hat == 1:
            ones = not ones
        elif hat == 2:
            twos = not twos
    return 1 if ones else 2 if twos else 0


def slipping(view: View) -> Any:
    return (sum(view.seen) + sum(view.heard) + view.coin(1 / 1000)) % 2


def seven_spell(view: View) -> int:
    if view.me < 7:
        return view.seen[-93:].count(1) >> view.me & 1
    black = sum(digit << place for place, digit in enumerate(view.heard[:7]))
    return int(black - view.heard[7:].count(1) - view.seen.count(1))


def from_counts(view: View) -> int:
    return -sum(c * (view.seen.count(c) + view.heard.count(c)) for c in range(3)) % 3


def from_a_list(view: View) -> int:
    counts = [view.seen.count(c) + view.heard.count(c) for c in range(3)]
    return -sum(c * count for c, count in enumerate(counts)) % 3


def chance(players: int, strategy: Callable[[View], Any] = by_xor) -> Fraction:
    return evaluate(circle(players), strategy).win_probability


def worst(players: int, strategy: Callable[[View], Any], colours: Any = 2) -> int:
    return evaluate(line(players, colours), strategy).worst_score


def mean(strategy: Callable[[View], Any]) -> Fraction:
    return evaluate(line(100), strategy).mean_score


def lines(strategies: Any, colours: Any = 2) -> list[Callable[[], int]]:
    return [partial(worst, 100, strategy, colours) for strategy in strategies]


# What is timed, its right answer, and its target in U. Of several works, the slowest counts.
ROWS: dict[str, tuple[Sequence[Callable[[], Any]], Any, float]] = {
    "Hamming, 15 players, by `view.xor`": ([lambda: chance(15)], 15 / 16, 0.1),
    "Hamming, 15 players, by a loop": ([lambda: chance(15, by_loop)], 15 / 16, 0.3),
    "Hamming, 63 players, by a loop": ([lambda: chance(63, by_loop)], 63 / 64, 3),
    "Hamming, 127 players, by `view.xor`": ([lambda: chance(127)], 127 / 128, 2),
    "Line of 100, parity by two sums, two counts or a flag": (lines(QUICKEST), 99, 1),
    f"The same in {len(OTHERS) + 1} other spellings": (
        [*lines(OTHERS), *lines([by_name], ("white", "black"))],
        99,
        8,
    ),
    "The same with a coin for slips": ([lambda: mean(slipping)], Fraction("99.302198"), 4),
    "Line of 100, seven spell a count": (lines([seven_spell]), 93, 8),
    "Line of 100, far-apart pairs": (lines([far_pairs]), 50, 4),
    "Line of 100, the commoner colour ahead": ([lambda: mean(majority)], 50, 4),
    "Line of 100, 3 colours, two parities": (
        lines([two_colours_counted, two_colours_flipped], 3),
        98,
        12,
    ),
    **{
        f"Line of 100, 3 colours, a checksum {how}": (lines([strategy], 3), 99, 10)
        for how, strategy in CHECKSUMS.items()
    },
    "Line of 100, 3 colours, a checksum from counts": (
        lines([from_counts, from_a_list], 3),
        99,
        15,
    ),
    "`best_known(30)`": ([lambda: chance(30, best_known(30).strategy)], 245 / 256, 3.5),
    "Line of 1,000, by `.sum(mod=2)`": ([lambda: worst(1000, by_remainders)], 999, 200),
}


def best_time(work: Callable[[], Any], answer: Any) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        with redirect_stdout(StringIO()):
            result = work()
        times.append(time.perf_counter() - start)
        assert result == answer, result
    return min(times)


def time_row(name: str) -> float:
    works, answer, _ = ROWS[name]
    return max(best_time(work, answer) for work in works)
