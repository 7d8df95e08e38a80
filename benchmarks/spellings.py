"""Ways in which people write parity and checksums in a line. The tests check them too."""

import operator
from collections import Counter
from functools import reduce

from hatcode import View


def two_sums(view: View) -> int:
    return (sum(view.seen) + sum(view.heard)) % 2


def two_counts(view: View) -> int:
    return (view.seen.count(1) + view.heard.count(1)) % 2


def flag(view: View) -> int:
    odd = False
    for hat in view.seen:
        if hat:
            odd = not odd
    for call in view.heard:
        if call:
            odd = not odd
    return int(odd)


def lists(view: View) -> int:
    ahead = [hat for hat in view.seen if hat == 1]
    return (len(ahead) + len([call for call in view.heard if call == 1])) % 2


def by_name(view: View) -> str:
    black = sum(1 for hat in view.seen if hat == "black")
    black += sum(1 for call in view.heard if call == "black")
    return "black" if black % 2 else "white"


def reduced(view: View) -> int:
    return reduce(operator.xor, view.seen + view.heard, 0)


def counters(view: View) -> int:
    return (Counter(view.seen)[1] + Counter(view.heard)[1]) % 2


def joined_lists(view: View) -> int:
    return (list(view.heard) + list(view.seen)).count(1) % 2


def counting_loops(view: View) -> int:
    black = 0
    for hat in view.seen:
        if hat == 1:
            black += 1
    for call in view.heard:
        if call == 1:
            black += 1
    return black % 2


def table_of_counts(view: View) -> int:
    counts = [0, 0]
    for hat in view.heard + view.seen:
        counts[hat] += 1
    return counts[1] % 2


def by_seat(view: View) -> int:
    total = 0
    for seat in range(view.me + 1, view.players):
        total += view.hat(seat)
    for at in range(len(view.heard)):
        total += view.heard[at]
    return total % 2


def zipped(view: View) -> int:
    total = 0
    for _, hat in zip(view.seats, view.seen, strict=True):
        total ^= hat
    for _, call in enumerate(reversed(view.heard)):
        total ^= call
    return total


def leaving_early(view: View) -> int:
    odd = 0
    for at, hat in enumerate(view.heard + view.seen + view.seen):
        if at == view.players - 1:
            break
        odd = 1 - odd if hat else odd
    return odd


def how_many(hats: tuple[int, ...], colour: int) -> int:
    count = 0
    for hat in hats:
        count += hat == colour
    return count


def with_a_helper(view: View) -> int:
    return (how_many(view.seen, 1) + how_many(view.heard, 1)) % 2


def from_a_tally(view: View) -> int:
    tally: dict[int, int] = {}
    for hat in view.seen + view.heard:
        tally[hat] = tally.get(hat, 0) + 1
    total = 0
    for colour, count in tally.items():
        total += colour * count
    return -total % 3


def trying_each_colour(view: View) -> int | None:
    total = sum(view.seen) + sum(view.heard)
    for guess in range(3):
        if (total + guess) % view.colours == 0:
            return guess
    return None


def by_subtraction(view: View) -> int:
    total = sum(view.seen) + sum(view.heard)
    while total >= 3:
        total -= 3
    return (3 - total) % 3


def with_a_print(view: View) -> int:
    total = sum(view.seen) + sum(view.heard)
    print(view.me, "has", total)
    return -total % 3


CHECKSUMS = {
    "from a tally in a dict": from_a_tally,
    "by trying each colour": trying_each_colour,
    "by subtracting in a `while`": by_subtraction,
    "with a `print` left in": with_a_print,
}
QUICKEST = [two_sums, two_counts, flag]
OTHERS = [
    *(lists, reduced, counters, joined_lists, counting_loops, table_of_counts),
    *(by_seat, zipped, leaving_early, with_a_helper),
    lambda view: sum(hat for hat in view.seen + view.heard) % 2,
]
