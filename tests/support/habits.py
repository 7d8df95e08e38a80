"""Strategies with odd habits, and the check of any strategy against the oracle."""

import copy
import functools
import json
import operator
from itertools import combinations

import numpy as np

from hatcode import (
    PASS,
    evaluate,
    play,
)

from .oracle import outcome


def check(spec, make_strategy):
    """`make_strategy` gives a fresh function, so that the oracle shares no cache."""
    strategy, plain = make_strategy(), make_strategy()
    report, expected = evaluate(spec.game(), strategy), spec.outcomes(plain)
    assert report.outcomes == expected
    losing = [end for end in expected if not spec.goal(*end)]
    assert report.win_probability == 1 - sum(expected[end] for end in losing)
    assert report.mean_score == sum(right * p for (right, _), p in expected.items())
    assert (report.worst_score, report.best_score) == (min(expected)[0], max(expected)[0])
    assert (report.counterexample is None) == (not losing)
    for played, among in (report.worst, expected), (report.counterexample, losing):
        if among:
            assert played.hats in spec.deals()
            assert played.calls == spec.calls(plain, played.hats)
            assert outcome(played.hats, played.calls) == (played.right, played.wrong)
            assert (played.right, played.wrong) in among
            assert played.right == min(among)[0]
            assert played == play(spec.game(), strategy, played.hats)


def as_call(spec, number):
    call = number % (spec.colours + spec.passing)
    return PASS if call == spec.colours else call


def random_row(view, dice):
    row = dice.choice([view.seen, view.seen, view.heard])
    for _ in range(dice.randrange(3)):
        ends = [dice.choice([None, -2, -1, 0, 1, 2]) for _ in range(2)]
        cut = slice(*ends, dice.choice([1, 2, -1]))
        row = dice.choice(
            [row[cut], row + view.heard, view.seen + row, (1, PASS) + row, row + [0], row * 2]  # noqa: RUF005
        )
    return row


def random_question(view, dice):
    row, value = random_row(view, dice), dice.choice([0, 1, 2, PASS])
    questions = [
        lambda: row.count(value),
        lambda: row.sum(),
        lambda: row.sum(mod=dice.randint(1, 4)),
        lambda: value in row,
        lambda: row.index(value, 1) if value in row[1:] else -1,
        lambda: row == [dice.randrange(2) for _ in range(len(row))],
        lambda: row != view.seen,
        lambda: row[dice.randrange(-len(row), len(row))] if row else 0,
        lambda: list(reversed(row)),
        lambda: view.hat(dice.choice(view.seats)) if view.seats else 0,
        lambda: view.xor([dice.getrandbits(dice.choice([2, 70])) for _ in range(view.players)]),
    ]
    return dice.choice(questions)()


def bare_except(view):
    try:
        first = view.hat(view.players - 1)
    except:  # noqa: E722
        first = 5
    try:
        return first + view.seen.count(0)
    except:  # noqa: E722
        return 1 // 0


def patterns(view):
    match view.seen:
        case []:
            return 0
        case [0, *rest]:
            return 1 + sum(rest)
        case [*_, last]:
            return last


def extends_a_list(view):
    hats = [1]
    hats += view.seen
    hats.append(2)
    return sum(hats)


def dict_of_rows():
    rows = {}
    return lambda view: rows.setdefault(tuple(view.seen), view.seen[1:]).count(1) + view.me


def dict_keyed_on_parts():
    calls = {}
    return lambda view: calls.setdefault(
        (view.seen, view.heard), view.heard.sum() + view.seen.sum()
    )


def cached_on_a_slice():
    helper = functools.cache(lambda row: row.count(1))
    return lambda view: helper(view.seen[:2]) + 2 * helper(view.heard)


def cache_inside_a_bare_except():
    calls = {}

    def number(view):
        key = view.seen.count(1), view.seen.count(2)
        if key not in calls:
            try:
                calls[key] = {0: 1, 2: 0}[view.seen.sum()]
            except:  # noqa: E722
                calls[key] = 2
        return calls[key]

    return number


def retries(view):
    seat = 0
    while view.seats:
        try:
            return view.hat(seat % view.players)
        except:  # noqa: E722
            seat += 1
    return 0


CUBES = [np.arange(3**n).reshape([3] * n) for n in range(4)]


def cached_cell():
    cell = functools.cache(lambda row: CUBES[len(row)][row].sum())
    return lambda view: cell(view.seen[:2])


def array_in_a_bare_except(view):
    try:
        return CUBES[len(view.seen)][view.seen].sum()
    except:  # noqa: E722
        return 0


def with_an_array(view):
    ones = np.ones(len(view.seen), int)
    parts = view.seen < ones, view.seen * (2 * ones), ones * view.seen, view.seen + ones
    return int(sum(np.sum(part) for part in (*parts, view.seen == ones, ones > view.seen)))


def in_place(view):
    hats = same = np.array(view.seen, int)
    hats += 1
    return int(same.sum()) + (hats is same)


def marked(view):
    row = view.heard + ["?"] + view.seen  # noqa: RUF005
    return row.index("?") + row.count(1) + (row == [0, "?", 1])


HABITS = {
    "cache inside a bare except": cache_inside_a_bare_except,
    "retries inside a bare except": lambda: retries,
    "numpy.sum": lambda: lambda view: np.sum(view.seen) + copy.copy(view).heard.sum(),
    "bare except": lambda: bare_except,
    "cache on the view": lambda: functools.cache(lambda view: view.seen.sum() + view.heard.sum()),
    "cache on a slice": cached_on_a_slice,
    "dict keyed on parts": dict_keyed_on_parts,
    "rows kept in a dict": dict_of_rows,
    "str": lambda: lambda view: (str(view.seen) + f"{view.heard}").count("1"),
    "one hat picks the next": lambda: (
        lambda view: view.seen[view.seen[0] % len(view.seen)] if view.seen else 0
    ),
    "patterns": lambda: patterns,
    "numpy": lambda: lambda view: np.array(view.seen, dtype=int).sum(),
    "ordering": lambda: lambda view: (view.seen < (1, 0)) + 2 * (view.seen >= view.seen[::-1]),
    "copies": lambda: lambda view: copy.deepcopy(view).seen.sum() + sum(copy.copy(view.seen)),
    "list +=": lambda: extends_a_list,
    "a cell of an array": lambda: lambda view: CUBES[len(view.seen)][view.seen].sum(),
    "a cached cell of an array": cached_cell,
    "an array inside a bare except": lambda: array_in_a_bare_except,
    "arithmetic with an array": lambda: with_an_array,
    "an array changed in place": lambda: in_place,
    "a mark in the row": lambda: marked,
    "isinstance": lambda: lambda view: isinstance(view.seen, tuple) + view.seen.count(1),
    "json": lambda: lambda view: json.dumps([view.heard, view.seen]).count("1"),
    "% formatting": lambda: lambda view: ("%d" * len(view.seen) % view.seen).count("1"),
    "zip with seats": lambda: lambda view: sum(map(operator.mul, view.seats, view.seen)),
}


def calling(spec, habit):
    number = habit()
    return lambda view: as_call(spec, number(view))


def keep_it_even(view):
    a, b = (n for n in range(view.colours) if n not in view.heard + view.seen)
    pairs = combinations([*view.heard, a, *view.seen, b], 2)
    return b if sum(x > y for x, y in pairs) % 2 else a
