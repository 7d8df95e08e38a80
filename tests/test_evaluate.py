"""`evaluate` against the naive loop, and on games far too large for it."""

import copy
import functools
import json
import operator
import pickle
import random
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, note
from hypothesis import strategies as st

from hatcode import PASS, at_least, circle, evaluate, line, play, strategies
from hatcode.exact import diagram, evaluation

from .oracle import Rules, outcome, rules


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


def adaptive(spec, seed):
    """A random strategy in which every answer decides what is asked next."""

    def strategy(view):
        dice = random.Random(f"{seed} {view.me}")
        for _ in range(3):
            if dice.random() < 0.8:
                answer = random_question(view, dice)
                dice = random.Random(f"{dice.random()} {answer}")
        return as_call(spec, dice.randrange(12))

    return lambda: strategy


@given(rules(), st.integers(0, 10**6))
@example(Rules(9, shape="turn"), 1)
@example(Rules(6, 3, "line", stock=(3, 2, 2)), 2)
def test_random_adaptive_strategies(spec, seed):
    check(spec, adaptive(spec, seed))


@given(rules(), st.integers(0, 10**6))
def test_the_wide_key_paths_agree_too(spec, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(diagram, "_TABLE", 0)
        check(spec, adaptive(spec, seed))


@given(rules(), st.integers(0, 10**6))
def test_a_stock_that_is_listed_agrees_too(spec, seed):
    spec.odds, spec.stock = None, spec.stock or (spec.players, 1, 2)[: spec.colours]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluation, "few_deals", lambda game: list(game.dealing.each(game.players)))
        check(spec, adaptive(spec, seed))


@given(rules(), st.integers(0, 10**6), st.randoms())
def test_the_hats_can_be_read_in_any_order(spec, seed, dice):
    order = dice.sample(range(spec.players), spec.players)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluation, "is_small", lambda game: False)
        patch.setattr(evaluation, "reading_order", lambda *_: order)
        check(spec, adaptive(spec, seed))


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


@pytest.mark.long  # test_loops.py tries each on one game
@given(rules(players=4))
def test_habits(spec):
    for name, habit in HABITS.items():
        note(name)
        check(spec, functools.partial(calling, spec, habit))


def calling(spec, habit):
    number = habit()
    return lambda view: as_call(spec, number(view))


@given(rules())
def test_only_views_that_can_occur_and_only_plain_ints(spec):
    calls = [*range(spec.colours), *[PASS] * spec.passing]

    def recorder(views):
        def strategy(view):
            numbers = (view.seen.count(1), view.heard.sum(), view.xor(range(9)), *view.seen)
            assert {type(number) for number in numbers} == {int}
            views.add((view.me, numbers, tuple(view.heard)))
            return calls[sum(numbers) % len(calls)]

        return strategy

    run, possible = set(), set()
    evaluate(spec.game(), recorder(run))
    spec.outcomes(recorder(possible))
    assert run == possible


def test_a_large_batch_in_which_one_view_differs():
    def strategy(view):
        seen = tuple(view.seen)
        return PASS if seen == (0,) * 8 + (1,) else view.xor(range(10)) % 2

    check(Rules(10), lambda: strategy)


SECRET = tuple(random.Random(1).choices((0, 1), k=99))


@pytest.mark.parametrize(
    ("trigger", "ahead"),
    [
        (lambda seen: seen.count(1) == 99, (1,) * 99),
        (all, (1,) * 99),
        (lambda seen: seen == SECRET, SECRET),
        (lambda seen: all(map(operator.eq, seen, SECRET)), SECRET),
    ],
)
def test_finds_a_flaw_on_two_deals_of_a_hundred_hats(trigger, ahead):
    def flawed(view):
        call = (view.seen.sum(mod=2) + view.heard.sum(mod=2)) % 2
        return 1 - call if view.me == 0 and trigger(view.seen) else call

    report = evaluate(line(100, goal=lambda right, wrong: right >= 99), flawed)
    # Player 1 is misled on both deals, and on one of them player 0 is wrong as well.
    assert report.win_probability == 1 - Fraction(1, 2**100)
    assert report.counterexample.hats[1:] == ahead
    assert report.worst_score == 98


def test_the_report_does_not_round_a_flaw_away():
    def flawed(view):
        call = strategies.parity(view)
        return 1 - call if view.me == 1 and view.heard == [1] and 0 not in view.seen else call

    report = evaluate(line(100), flawed)
    assert report.win_probability == 1 - Fraction(2, 2**100)
    assert "1 - 1/2^99 (over 99.999%)" in str(report)
    assert "all but 2 of 2^100" in str(report)


def test_a_readers_own_hamming_for_63():
    def mine(view):
        total = view.xor({seat: 63 - seat for seat in range(63)})
        return {0: 1, 63 - view.me: 0}.get(total)

    assert evaluate(circle(63), mine).outcomes == {
        (1, 0): Fraction(63, 64),
        (0, 63): Fraction(1, 64),
    }


def test_loops_that_stop_early_on_a_long_line():
    def last_white(view):
        silent = all(call is PASS for call in view.heard)
        return 0 if silent and all(hat == 1 for hat in view.seen) else PASS

    assert evaluate(line(50, passing=True), last_white).win_probability == 1 - Fraction(1, 2**50)


def test_a_report_can_be_saved():
    report = evaluate(circle(3), strategies.hamming)
    assert str(pickle.loads(pickle.dumps(report))) == str(report)


def test_a_large_stock():
    def count_what_is_left(view):
        return 50 - view.seen.count(1)

    game = circle(100, stock=(50, 50), passing=False, goal=at_least(100))
    assert evaluate(game, count_what_is_left).win_probability == 1


def test_a_silent_strategy_gets_a_hint():
    assert "check that it has a return" in str(evaluate(circle(3), lambda view: None))


def test_a_finished_result_does_not_change():
    games = (line(4, goal=lambda r, w: r >= k) for k in (1, 2, 3, 4))  # noqa: B023
    results = [(evaluate(g, strategies.all_black), play(g, lambda _: 1, "BBWW")) for g in games]
    assert [report.win_probability * 16 for report, _ in results] == [15, 11, 5, 1]
    assert "15 of 16" in str(results[0][0])
    assert [played.won for _, played in results] == [True, True, False, False]
    assert not any(report.counterexample.won for report, _ in results)


def test_a_table_indexed_by_the_view():
    table = np.zeros((2, 2, 3))
    table[0, 0, 1] = table[1, 1, 0] = table[0, 1, 2] = table[1, 0, 2] = 1
    report = evaluate(circle(3), lambda view: (0, 1, PASS)[table[view.seen].argmax()])
    assert report.win_probability == Fraction(3, 4)


def test_numpy_reads_only_the_part_of_a_long_row_that_it_is_given():
    table = np.eye(2, dtype=int)

    def pairs(view):
        row = view.heard[-1:] if view.me % 2 else view.seen[:1]
        return table[row].argmax() + 0 * np.sum(view.seen[-3:])

    assert evaluate(line(40), pairs).worst_score == 20


@pytest.mark.parametrize(("players", "kind"), [(7, tuple), (9, tuple), (9, list)])
def test_a_row_among_a_list_of_words(players, kind):
    code = [kind(hats) for hats in product((0, 1), repeat=players) if sum(hats) % 4 == 1]

    def strategy(view):
        seen, me = view.seen, view.me
        white, black = (seen[:me] + (c,) + seen[me:] in code for c in (0, 1))  # noqa: RUF005
        return PASS if white == black else int(white)

    check(Rules(players), lambda: strategy)


def test_a_line_leads_with_the_score_and_a_circle_with_the_chance():
    assert str(evaluate(line(4), strategies.parity)).startswith("Score: worst 3, mean 3.5")
    assert str(evaluate(circle(3), strategies.hamming)).startswith("Chance of winning: 3/4 (75%)")


def test_a_notebook_table_keeps_names_as_text():
    table = evaluate(circle(2, ("<b>", "&")), lambda view: "<b>")._repr_html_()
    assert "<b> ✗" in BeautifulSoup(table, "html.parser").text
    assert table.count("<b>") == table.count("</b>")
