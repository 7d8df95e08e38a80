"""A hat is a plain name or a plain number, and to mix the two is an error."""

import dataclasses
import enum
import pickle
import random
import typing
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, reduce

import numpy as np
import pytest

from hatcode import (
    PASS,
    StrategyError,
    at_least,
    circle,
    deduce,
    evaluate,
    fitting_deals,
    in_numbers,
    line,
    play,
    simulate,
    solve,
    strategies,
)

from ..support.oracle import Rules
from ..support.programs import load

RB = "red", "blue"
WB = "white", "black"
RGB = "red", "green", "blue"
OTHER = {"red": "blue", "blue": "red"}
VERBS = {
    "evaluate": evaluate,
    "play": lambda game, strategy: [play(game, strategy, hats) for hats in game.deals("")[:40]],
    "simulate": lambda game, strategy: simulate(game, strategy, 40, seed=1),
    "solve": lambda game, strategy: solve(game, 0.01, start=strategy),
}


def by_f_string(view):
    first, second = view.seen
    return {"red red": "blue", "blue blue": "red"}.get(f"{first} {second}")


THREE_QUARTERS = {
    "a dict": lambda v: OTHER[v.seen[0]] if v.seen[0] == v.seen[1] else "pass",
    "sorted": lambda v: PASS if sorted(v.seen) == ["blue", "red"] else OTHER[v.seen[0]],
    "an f-string": by_f_string,
    "str": lambda v: {2: "blue", 0: "red"}.get(sum(str(hat) == "red" for hat in v.seen)),
    "Counter": lambda v: {2: "blue", 0: "red"}.get(Counter(v.seen)["red"]),
    "a set": lambda v: "blue" if set(v.seen) == {"red"} else None if "red" in v.seen else "red",
    "tuples as keys": lambda v: {("red", "red"): "blue", ("blue", "blue"): "red"}.get(v.seen),
    "a typed deal": lambda v: "blue" if v.seen == "RR" else "red" if v.seen == "B B" else PASS,
    "type": lambda v: (
        OTHER[v.seen[0]]
        if {type(v.hat(s)) for s in v.seats} == {str} and len({*v.seen}) == 1
        else PASS
    ),
    "numpy": lambda v: {2: "blue", 0: "red"}.get((np.array(v.seen) == "red").sum()),
    "a named strategy": strategies.odd_one_out,
    "a call to one": lambda v: (
        "blue" if strategies.odd_one_out(v) == "blue" else strategies.odd_one_out(v)
    ),
    "in_numbers": in_numbers(lambda v: 1 - v.seen[0] if v.seen[0] == v.seen[1] else PASS),
}


@pytest.mark.parametrize("name", THREE_QUARTERS)
def test_ordinary_python_works_on_names(name):
    game, strategy = circle(3, RB), THREE_QUARTERS[name]
    assert evaluate(game, strategy).win_probability == Fraction(3, 4)
    assert sum(each.won for each in VERBS["play"](game, strategy)) == 6


def test_the_truth_of_a_call_tells_a_guess_from_a_pass():
    def thursday(view):
        return PASS if any(view.heard) or "white" in view.seen[view.me :] else "white"

    assert evaluate(circle(3, WB, in_turn=True), thursday).win_probability == Fraction(7, 8)


def test_text_made_of_names():
    given_up = "WWWWW BWWWW WBWWW BBBBW BBBWB BBWBB WWBBB"

    def strategy(view):
        seen, me = list(view.seen), view.me
        deals = ("".join(map(str, [*seen[:me], mine, *seen[me:]])) for mine in "WB")
        if_white, if_black = (deal in given_up for deal in deals)
        return PASS if if_white == if_black else "B" if if_white else "W"

    assert evaluate(circle(5, ("W", "B")), strategy).win_probability == Fraction(25, 32)


def test_colours_named_by_digits_are_strings():
    game = circle(3, ("3", "2", "1"), passing=False, goal=at_least(1))
    report = evaluate(game, lambda view: str((view.me - sum(map(int, view.seen))) % 3 + 1))
    assert report.win_probability == 1


def test_a_choice_equals_a_colour_only_by_its_word():
    rules = {"passing": False, "goal": at_least(1)}
    game = circle(2, RB + ("green",), choices=(*RB, "unsure"), right=lambda h, c: h == c, **rules)  # noqa: RUF005
    assert evaluate(game, lambda view: "unsure").win_probability == 0
    game = circle(2, RB, choices=RB[::-1], right=lambda h, c: h == c, odds=(2, 1), **rules)
    assert evaluate(game, lambda view: "red").win_probability == Fraction(8, 9)

    def right(hat, call):
        return hat == call or (hat, call) == ("green", "other")

    game = circle(1, (*RB, "green"), odds=(1, 2, 4), choices=("red", "other"), right=right, **rules)
    best = solve(game)
    assert (best.win_probability, best.optimal) == (Fraction(4, 7), True)


@pytest.mark.parametrize("players", [4, 11])
def test_hats_and_choices_in_one_row(players):
    def strategy(view):
        return ("blue", "red")[((view.seen + view.heard).count("blue") + 1) % 2]

    game = line(players, RB, choices=RB[::-1], right=lambda hat, call: hat == call)
    assert evaluate(game, strategy).worst_score == players - 1


# Each is a checksum, given the colours and the worth of each.
LOOPS = {
    "a dict of values": "total = 0\nfor hat in ROW:\n    total += VALUE[hat]",
    "sum": "total = sum(VALUE[hat] for hat in ROW)",
    "map": "total = sum(map(VALUE.get, ROW))",
    "index": "total = sum(COLOURS.index(hat) for hat in ROW)",
    "by position": "total = view.seen.sum() + view.heard.sum(mod=3)",
    "counts": "total = (ROW).count(COLOURS[1]) + 2 * (ROW).count(COLOURS[2])",
    "Counter": "total = 0\nfor hat, n in Counter(ROW).items():\n    total += VALUE[hat] * n",
    "a table": "n = dict.fromkeys(COLOURS, 0)\nn = dict(n)\nfor hat in ROW:\n    n[hat] += 1\n"
    "total = n[COLOURS[1]] + 2 * n[COLOURS[2]]",
    "a colour as the state": "now = COLOURS[0]\nfor hat in ROW:\n"
    "    now = COLOURS[(VALUE[now] + VALUE[hat]) % 3]\ntotal = VALUE[now]",
    "reduce": "total = reduce(lambda a, hat: (a + VALUE[hat]) % 3, ROW, 0)",
    "a helper in numbers": "total = -VALUE[by_sums(view)]",
    "a named strategy": "total = -VALUE[parity(view)]",
}
AROUND = """\
from collections import Counter
from functools import reduce
from hatcode import in_numbers
from hatcode.strategies import parity

VALUE = {colour: n for n, colour in enumerate(COLOURS)}

@in_numbers
def by_sums(view):
    total = 0
    for hat in view.seen + view.heard:
        total -= hat
    return total % 3

def strategy(view):
    BODY
    return COLOURS[-total % 3]
"""


@pytest.mark.parametrize("colours", [RGB, (0, 1, 2)], ids=["names", "numbers"])
@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_exact_at_full_size_in_both_kinds(name, colours):
    body = LOOPS[name].replace("ROW", "view.seen + view.heard").replace("\n", "\n    ")
    strategy = load(AROUND.replace("BODY", body), COLOURS=colours)["strategy"]
    players = 100 if name == "a dict of values" else 24
    report = evaluate(line(players, RGB if colours == RGB else 3), strategy)
    assert report.worst_score == players - 1


def filling_a_set(view):
    met = set()
    for hat in view.seen:
        met.add(hat)
    return len(met)


@pytest.mark.parametrize(
    ("colours", "look"),
    [
        (7, lambda view: len(set(view.seen))),
        (3, lambda view: len({hat for hat in view.seen})),  # noqa: C416
        (3, filling_a_set),
        (2, lambda view: sorted(view.seen).count(max(view.seen, default=None))),
    ],
)
def test_sets_and_sorting_take_as_many_names_as_numbers(colours, look):
    names, players = tuple("abcdefg"[:colours]), 10 if colours == 7 else 30
    numbered = evaluate(line(players, colours), lambda view: look(view) % 2)
    assert (
        evaluate(line(players, names), lambda v: names[look(v) % 2]).outcomes == numbered.outcomes
    )


def tally(view):
    counts = defaultdict(int)
    for hat in view.seen:
        counts[hat] += 1
    return RB[counts[1] % 2]


def swallowing(view):
    try:
        return RB[view.seen[0] == 1]
    except Exception:
        return PASS


@cache
def cached(seen):
    return RB[Counter(seen)[1] % 2]


WANTED = "black"
NUMBERS = "Here a colour is a number, from 0 to 1. Write 1. To work in names"
NAMES = "Here a colour is a name: 'red' or 'blue'.* put @in_numbers above"
HEARD = line(4, RB, passing=True)
MIXED = {
    "1 - hat": (circle(3, RB), lambda v: 1 - v.seen[0], NAMES),
    "hat == 1": (circle(3, RB), lambda v: RB[v.seen[0] == 1], NAMES),
    "an index": (circle(3, RB), lambda v: RB[v.seen[0]], NAMES),
    "int": (circle(3, RB), lambda v: RB[int(v.seen[0])], NAMES),
    "sum": (line(40, RB), lambda v: RB[sum(v.seen) % 2], NAMES),
    "count": (line(40, RB), lambda v: RB[v.seen.count(1) % 2], NAMES),
    "in": (circle(3, RB), lambda v: RB[1 in v.seen], NAMES),
    "a list": (circle(3, RB), lambda v: RB[v.seen == [0, 1]], NAMES),
    "an array": (circle(3, RB), lambda v: RB[(np.array(v.seen) == 1).sum() % 2], NAMES),
    "Counter": (line(40, RB), lambda v: RB[Counter(v.seen)[1] % 2], NAMES),
    "a tally": (circle(3, RB), tally, NAMES),
    "a set": (circle(3, RB), lambda v: RB[v.seen[0] in {1}], NAMES),
    "a row as a key": (circle(3, RB), lambda v: {(1, 1): "red"}.get(v.seen), NAMES),
    "a missing key": (circle(3, RB), lambda v: {0: "red", 1: "blue"}[v.seen[0]], NAMES),
    "behind a cache": (circle(3, RB), lambda v: cached(v.seen), NAMES),
    "a caught error": (circle(3, RB), swallowing, NAMES),
    "a returned number": (circle(3, RB), lambda v: v.seen.count("red") % 2, NAMES),
    "a named strategy's call": (circle(3, RB), lambda v: RB[strategies.parity(v) == 1], NAMES),
    "an initial": (circle(3, RB), lambda v: RB[v.seen[0] == "R"], "Write 'red'"),
    "a returned initial": (circle(3, RB), lambda v: "B", "Write 'blue'"),
    "if hat": (circle(3, RB), lambda v: sum(1 for h in v.seen if h) % 2, "`hat == 'blue'`"),
    "if hat, for a name": (line(40, RB), lambda v: RB[any(v.seen)], "every name is true"),
    "if hat, among passes": (HEARD, lambda v: sum(1 for h in v.seen if h) % 2, NAMES),
    "hat == 'black'": (line(10), lambda v: sum(h == "black" for h in v.seen) % 2, NUMBERS),
    "Counter of numbers": (line(10), lambda v: Counter(v.seen)["black"] % 2, NUMBERS),
    "a total": (line(10), lambda v: sum(v.seen) % 2 == "black", NUMBERS),
    "numbers in an array": (line(10), lambda v: (np.array(v.seen) == "Black").sum() % 2, NUMBERS),
    "a global": (line(10), lambda v: Counter(v.seen)[WANTED] % 2, f"in `WANTED`. {NUMBERS}"),
    "any": (line(10), lambda v: 0 if any(v.heard) else "white", "Write 0"),
    "a number's initial": (circle(3), lambda v: v.seen[0] == "B", NUMBERS),
    "a name in numbers": (circle(3, RB), in_numbers(lambda v: 1 == "blue"), "take away @in_n"),
    "a returned pass": (HEARD, lambda v: "pass" if v.me == 0 else PASS, "Write PASS"),
    "a heard pass": (HEARD, lambda v: RB[0] if v.heard[:1] == ["pass"] else PASS, "Write PASS"),
    "a pass made of text": (HEARD, lambda v: "pa" + "ss"[: v.players], "Return PASS"),
}


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("name", MIXED)
def test_mixing_is_an_error_with_its_line_and_its_fix(name, verb):
    game, strategy, fix = MIXED[name]
    if game.players > 5 and verb in ("play", "solve"):
        game = line(5, RB if game.named else 2)
    with pytest.raises(StrategyError, match=rf"(?s){fix}.*\nLine \d+ of test_hats.py"):
        VERBS[verb](game, strategy)


class Colour(enum.IntEnum):
    WHITE = 0
    BLACK = 1


class Counts(typing.NamedTuple):
    white: int
    black: int


@dataclasses.dataclass(frozen=True)
class Frozen:
    black: int


def with_black_as_an_argument(view):
    """black"""

    def odd(black: int) -> int:
        return black % 2

    return odd(black=Frozen(black=view.seen.count(1) + view.heard.count(1)).black)


@pytest.mark.parametrize(
    "strategy",
    [
        lambda v: Colour((v.seen + v.heard).count(Colour.BLACK) % 2),
        lambda v: Counts(white=0, black=sum(v.seen + v.heard)).black % 2,
        lambda v: int(format(sum(v.seen + v.heard), "b")[-1]),
        lambda v: sum(c for c in v.seen + v.heard if type(c) is int) % 2,
        lambda v: sum(hat for hat in (*v.seen, "?", *v.heard) if hat != "?") % 2,
        with_black_as_an_argument,
    ],
)
def test_a_program_in_numbers_alone_is_left_alone(strategy):
    assert evaluate(line(6), strategy).worst_score == 5


@pytest.mark.parametrize("colours", [RB, 2])
def test_a_hat_is_of_the_class_that_it_claims(colours):
    log, game = [], circle(2, colours)
    play(game, lambda view: log.append(view.seen[0]), [0, 1])
    kind = int if colours == 2 else str
    assert all(type(hat) is hat.__class__ and isinstance(hat, kind) for hat in log)
    assert [hash(hat) for hat in log] == [hash(game.hat_value(hat)) for hat in (1, 0)]
    assert {type(hat) for hat in pickle.loads(pickle.dumps(log))} == {kind}


def test_a_view_and_an_error_speak_the_games_colours(capsys):
    play(line(2, RB), lambda view: print(view.seen, view) or "red", "RB")
    assert capsys.readouterr().out.splitlines() == [
        "('blue',) View(me=0, seen=('blue',), heard=())",
        "() View(me=1, seen=(), heard=('red',))",
    ]
    with pytest.raises(StrategyError, match=r"who sees \(\) and has heard \('red',\), raised"):
        play(line(2, RB), lambda view: RB[0 // (1 - view.me)], "RB")


def test_in_numbers_takes_a_method_and_a_view_of_the_readers_own():
    class Player:
        @in_numbers
        def __call__(self, view):
            return reduce(lambda a, b: a ^ b, view.seen + view.heard, 0)

    assert evaluate(line(30, RB), Player()).worst_score == 29
    assert Rules(3).win_probability(strategies.hamming) == Fraction(3, 4)


def test_the_trial_for_a_missed_key_tosses_none_of_the_readers_coins():
    dice, same = random.Random(1), random.Random(1)
    simulate(circle(3, RB), lambda view: OTHER[view.seen[dice.randrange(2)]], 10)
    for _ in range(30):
        same.randrange(2)
    assert dice.random() == same.random()


CHILDREN = circle(3, ("clean", "muddy"))


@pytest.mark.parametrize(
    "told",
    [
        lambda deal: "muddy" in deal,
        lambda deal: any(face == "muddy" for face in deal),
        lambda deal: deal != ["clean"] * 3,
        lambda deal: deal != "CCC",
        lambda deal: set(deal) != {"clean"},
        lambda deal: Counter(deal)["muddy"],
        lambda deal: deal not in {("clean", "clean", "clean")},
        lambda deal: (np.array(deal) == "muddy").any(),
        in_numbers(any),
    ],
)
def test_names_in_told(told):
    assert deduce(CHILDREN, "MMC", told).steps == deduce(circle(3), "BBW", any).steps


@pytest.mark.parametrize(
    "verb",
    [
        lambda told: circle(3, CHILDREN.names, told=told),
        lambda told: circle(3, CHILDREN.names, in_turn=True, told=told),
        lambda told: deduce(CHILDREN, "MMC", told),
        lambda told: fitting_deals(CHILDREN, [None], told),
    ],
)
@pytest.mark.parametrize(
    ("told", "fix"),
    [
        (any, "every name is true"),
        (lambda deal: any(deal), "every name is true"),
        (lambda deal: sum(deal) > 0, "@in_numbers"),
        (lambda deal: 1 in deal, "Write 'muddy'"),
        (lambda deal: deal.count("M") > 0, "Write 'muddy'"),
        (lambda deal: Counter(deal)[1] > 0, "Write 'muddy'"),
        (lambda deal: "dirty" not in deal, "'clean' or 'muddy'"),
    ],
)
def test_mixing_in_told(verb, told, fix):
    with pytest.raises(TypeError, match=fix):
        verb(told)


@pytest.mark.parametrize(
    ("rules", "fix"),
    [
        ({"colours": RB, "right": lambda hat, call: bool(hat) == bool(call)}, "every name is true"),
        ({"colours": RB, "judge": lambda hats, calls: any(hats)}, "every name is true"),
        ({"colours": RB, "choices": 2, "right": lambda hat, call: hat == call}, "Write 'red'"),
        ({"choices": RB, "right": lambda hat, call: hat == call}, "is a number"),
        ({"judge": lambda hats, calls: Counter(hats)["black"] > 0}, "Write 1"),
        ({"judge": lambda hats, calls: "pass" in calls}, "Write PASS"),
    ],
)
def test_mixing_in_the_other_rules(rules, fix):
    with pytest.raises(TypeError, match=fix):
        circle(3, **rules)


def test_a_judge_may_test_a_call_for_a_pass():
    game = circle(2, RB, judge=lambda hats, calls: any(calls) and not all(calls))
    assert evaluate(game, strategies.lone_guesser).win_probability == 1
