"""Colours by name give what their numbers give, or an error."""

import functools
import json
import random
import re
import string
from collections import Counter, defaultdict
from enum import Enum, StrEnum
from fractions import Fraction
from operator import methodcaller
from types import MappingProxyType

import numpy as np
import pytest

from hatcode import PASS, StrategyError, circle, deduce, evaluate, line, play, simulate

from .oracle import Rules

RED_BLUE = ("red", "blue")
GAME = line(4, RED_BLUE, passing=True, goal=Rules.goal)
BLUE = "blue"
NAMES = np.array(RED_BLUE)
CHILDREN = circle(3, ("clean", "muddy"))


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"


def by_match(view):
    match view.seen[:2]:
        case ["red", "blue"]:
            return "blue"
        case ["blue", *_]:
            return "red"
    return "pass"


def blues(view):
    return (view.seen + view.heard).count(1) % 2


def first_is_blue(view):
    return int(view.seen[:1] == (1,))


def two_ahead(view):
    return int(view.seen[:2] == (0, 1))


# Each spelling, and the same strategy in numbers.
SAME = {
    "==": (lambda v: sum(h == "blue" for h in v.seen + v.heard) % 2, blues),
    "!=": (lambda v: sum("red" != h is not PASS for h in v.seen + v.heard) % 2, blues),
    "capitals": (lambda v: sum(h == " BLUE" for h in [*v.seen, *v.heard]) % 2, blues),
    "an initial": (lambda v: (v.seen + v.heard).count("B") % 2, blues),
    "a global": (lambda v: list(v.seen + v.heard).count(BLUE) % 2, blues),
    "a helper": (lambda v: [*v.seen, *v.heard].count((lambda: "blue")()) % 2, blues),
    "after arithmetic": (
        lambda v: sum((1 - h) == "red" == (h + 3) % 2 for h in v.seen + v.heard) % 2,
        blues,
    ),
    "from an array": (lambda v: [*v.seen, *v.heard].count(NAMES[1]) % 2, blues),
    "numbers in an array": (
        lambda v: RED_BLUE[np.arange(2)[np.array(v.seen + v.heard)].sum() % 2],
        blues,
    ),
    "an array": (lambda v: (np.array(v.seen + v.heard) == "blue").sum() % 2, blues),
    "an enum": (lambda v: (v.seen + v.heard).count(Colour.BLUE) % 2, blues),
    "the game's names": (lambda v: tuple(v.seen + v.heard).count(GAME.names[1]) % 2, blues),
    "the game's name": (lambda v: tuple(v.seen + v.heard).count(GAME.name(1)) % 2, blues),
    "a partial": (functools.partial(lambda c, v: [*v.seen, *v.heard].count(c) % 2, "b"), blues),
    "added to a row": (lambda v: (v.seen + ("blue",) * 2 + v.heard).count("blue") % 2, blues),
    "a cache": (functools.cache(lambda v: [*v.seen, *v.heard].count("blue") % 2), blues),
    "numbers as keys": (lambda v: RED_BLUE[Counter(v.seen + v.heard)[1] % 2], blues),
    "keys, then names": (
        lambda v: sum(n for h, n in Counter(v.seen + v.heard).items() if h == "blue") % 2,
        blues,
    ),
    "names to numbers": (
        lambda v: Counter(v.seen + v.heard)[{"red": 0, "blue": 1}["blue"]] % 2,
        blues,
    ),
    "in": (lambda v: "blue" in v.seen[:1], first_is_blue),
    "in a tuple": (lambda v: v.me < 3 and v.hat(v.me + 1) in ("blue", "B"), first_is_blue),
    "index": (lambda v: (v.seen + ["red", "blue"]).index("blue") == 0, first_is_blue),  # noqa: RUF005
    "a list": (lambda v: v.seen[:2] == ["red", "blue"], two_ahead),
    "a typed deal": (lambda v: v.seen[:2] == "RB", two_ahead),
    "match": (by_match, lambda v: 1 if two_ahead(v) else 0 if first_is_blue(v) else PASS),
}


@pytest.mark.parametrize("name", SAME)
def test_a_name_does_what_its_number_does(name):
    named, numbered = SAME[name]
    rules = Rules(4, shape="line")
    assert evaluate(GAME, named).outcomes == rules.outcomes(numbered)
    for hats in rules.deals():
        assert play(GAME, named, hats).calls == rules.calls(numbered, hats)


def test_parity_by_name():
    def loop(view):
        return sum(h == "blue" for h in view.seen + view.heard) % 2

    def counts(view):
        return "blue" if (view.seen.count("blue") + view.heard.count("blue")) % 2 else "red"

    assert evaluate(line(10, RED_BLUE), loop).win_probability == 1
    assert evaluate(line(40, RED_BLUE), counts).win_probability == 1


class Shade(Enum):
    BLACK = "black"


class Called(StrEnum):
    BLACK = "black"


class Counts:
    black = functools.cached_property(lambda self: "black")

    def odd(self, colour, view):
        return [*view.heard, 0, *view.seen].count(colour) % 2

    by_partial = functools.partialmethod(odd, "black")

    def __call__(self, view):
        return self.odd(self.black, view)


def odd(view):
    return (view.seen.count(1) + view.heard.count(1)) % 2


def first_that_fits(view):
    for mine in range(2):
        if [*view.heard, mine, *view.seen].count("black") % 2 == 0:
            return mine


@functools.singledispatch
def is_black(number):
    return number == "black"


class Fussy:
    """Pickle would get it wrong."""

    def __new__(cls, colour):
        return super().__new__(cls)

    def __init__(self, colour):
        self.colour = colour
        self.within = {self}

    def __hash__(self):
        return len(self.colour)

    def __reduce__(self):
        return Fussy, ("white",)


class Slip(Exception):
    def is_black(self, number):
        return number == "black"


TWO = np.arange(2)
FUSSY = Fussy("black")
FROZEN = MappingProxyType({"wanted": "black"})
SHOWN = {"black": 0}.keys()
COUNT = methodcaller("count", "black")
BLACK_LAST = functools.cmp_to_key(lambda a, b: (a == "black") - (b == "black"))
IS_BLACK = np.frompyfunc(lambda number: number == "black", 1, 1)
LATE = [0] * 5000 + ["black"]
SHADES = np.array(["white", "black"])
BARE = {
    "the first that fits": first_that_fits,
    "a remainder": lambda v: int(odd(v) == "black"),
    "&": lambda v: int(odd(v) & 1 == "black"),
    "abs": lambda v: int(abs(-odd(v)) == "B"),
    "max": lambda v: int(max(range(odd(v) + 1)) != "white"),
    "a plural": lambda v: odd(v) == "blacks",
    "a literal": lambda v: [0, 1][odd(v)] == "black",
    "an array": lambda v: int((np.array([*v.heard, *v.seen]) == "black").sum()) % 2,
    "isin": lambda v: np.isin([*v.heard, *v.seen], ["black"]).sum() % 2,
    "an array and a list": lambda v: (np.array([0, odd(v)]) == ["white", "black"]).all(),
    "a view of a dict": lambda v: odd(v) == min(SHOWN),
    "a frozen dict": lambda v: odd(v) == FROZEN["wanted"],
    "an object with its own ways": lambda v: odd(v) == FUSSY.colour,
    "methodcaller": lambda v: COUNT([odd(v)]),
    "singledispatch": lambda v: is_black(odd(v)),
    "json": lambda v: odd(v) == json.loads('{"odd": ["black"]}')["odd"][0],
    "re": lambda v: odd(v) == re.findall(r"\w+", "white or black")[2],
    "capwords": lambda v: odd(v) == string.capwords("black"),
    "a sort key": lambda v: max([0, 1], key=BLACK_LAST) == odd(v),
    "frompyfunc": lambda v: IS_BLACK(odd(v)),
    "numpy's where": lambda v: bool(np.where(odd(v), "black", "white") == 1),
    "numpy's full": lambda v: (np.full(2, "black") == [odd(v)] * 2).all(),
    "a rolled array": lambda v: (np.roll([odd(v), 0], 1) == ["white", "black"]).all(),
    "a worked array": lambda v: (TWO * odd(v) == ["white", "black"]).all(),
    "a name as numpy's option": lambda v: np.array([odd(v)], "b")[0] == "b",
    "a StrEnum as text": lambda v: odd(v) == f"{Called.BLACK}" == str(Called.BLACK),
    "an error's method": lambda v: Slip().is_black(odd(v)),
    "an array of names": lambda v: odd(v) == SHADES[1],
    "an enum": lambda v: odd(v) == Shade.BLACK.value,
    "an enum's name": lambda v: odd(v) == Shade.BLACK.name,
    "a StrEnum": lambda v: odd(v) == Called.BLACK,
    "cached_property": Counts(),
    "partialmethod": Counts().by_partial,
    "a partial": functools.partial(Counts().odd, "black"),
    "late in a list": lambda v: odd(v) == LATE[-1],
    "split": lambda v: odd(v) == "white, black".split(", ")[1].upper(),  # noqa: SIM905
    "a letter": lambda v: odd(v) == "WB"[v.colours - 1],
    "a row": lambda v: (0, odd(v)) == "WB",
    "the game's": lambda v: odd(v) == TEN.name(1),
    "counts by name": lambda v: (
        sum({"white": 0, "black": 1}["black"] * (h == "black") for h in v.seen + v.heard) % 2
    ),
    "text as a key": lambda v: {"WB": 1}.get("".join(["W", "WB"[odd(v)]]), 0),
}
TEN = line(10)


@pytest.mark.parametrize("name", BARE)
def test_a_number_that_is_no_hat_answers_to_a_name(name):
    assert evaluate(TEN, BARE[name]).win_probability == 1
    assert simulate(TEN, BARE[name], 20, seed=1).wins == 20
    assert play(TEN, BARE[name], "BBWBWWWBBB").calls == (1, 1, 0, 1, 0, 0, 0, 1, 1, 1)


def test_a_pass_answers_to_its_name():
    def strategy(view):
        if view.me == 1 and all(call == "pass" for call in view.heard):
            return "black"
        return "pass"

    assert evaluate(line(4, passing=True), strategy).win_probability == Fraction(1, 2)


def test_a_hat_is_an_int_whatever_words_are_near():
    def strategy(view):
        assert view.colours == 2, "two colours only"
        assert type("black") is str  # noqa: UP003
        assert isinstance(str, type) and not isinstance("black", type)
        return (sum(view.seen) + sum(call for call in view.heard if type(call) is int)) % 2

    assert evaluate(line(10, passing=True), strategy).win_probability == Fraction(1, 2)


def test_a_strategy_with_no_words_gets_plain_numbers():
    kinds = set()

    def strategy(view):
        """Call red"""
        kinds.update(type(hat) for _, hat in zip(view.seats, view.seen, strict=True))
        return view.seen.sum(mod=GAME.colours)

    evaluate(GAME, strategy)
    simulate(GAME, strategy, 5)
    assert kinds == {int}


def tally(view):
    counts = defaultdict(int)
    for hat in view.seen:
        counts[hat] += 1
    return counts["blue"] % 2


KEYS = {
    "Counter": lambda v: Counter(v.seen)["blue"] % 2,
    "defaultdict": tally,
    "in a set of hats": lambda v: "B" in set(v.seen),
    "in a set of names": lambda v: v.seen[0] in {"Blue"},
    "equal sets": lambda v: set(v.seen) == {"blue"},
    "a lookup": lambda v: {"red": "blue", "blue": "red"}[v.seen[0]],
    "get": lambda v: {("blue", "blue"): "red"}.get(v.seen),
    "a typed deal": lambda v: v.seen in {"RR", "BB"},
    "among bare numbers": lambda v: Counter(map(int, v.seen))["blue"] % 2,
    "a bare number": lambda v: max(v.seen) * 1 in {"blue"},
    "from json": lambda v: json.loads('{"blue": 1}').get(v.seen[0], 0),
    "behind a cache": lambda v: cached(v.seen),
}


@functools.cache
def cached(seen):
    return Counter(seen)["blue"] % 2


@pytest.mark.parametrize("name", KEYS)
@pytest.mark.parametrize(
    "verb", [evaluate, lambda *both: play(*both, "BBB"), lambda *both: simulate(*both, 50, 1)]
)
def test_a_name_as_a_key_is_an_error(verb, name):
    with pytest.raises(StrategyError, match=r"as a key in a set.*Use its number"):
        verb(circle(3, RED_BLUE), KEYS[name])


def test_the_name_that_is_the_key_is_the_one_blamed():
    with pytest.raises(StrategyError, match=r"name 'blue' as a key.*number, 1.*\nLine"):
        evaluate(circle(3, RED_BLUE), lambda v: "red" if Counter(v.seen)["blue"] else PASS)


def test_a_name_as_a_key_on_a_rare_view():
    def strategy(view):
        return view.seen.count(1) == 38 and view.seen[0] in {"blue"}

    with pytest.raises(StrategyError, match="as a key"):
        evaluate(circle(40, RED_BLUE), strategy)


def test_coins_are_not_taken_for_names_as_keys():
    dice = random.Random(1)

    def strategy(view):
        return len(set(view.seen)) == 1 and dice.random() < 0.5 and view.seen[0] == "red"

    assert simulate(circle(3, RED_BLUE), strategy, 300, seed=1).trials == 300


@pytest.mark.parametrize(
    "told",
    [
        lambda deal: "muddy" in deal,
        lambda deal: deal.count("M") >= 1,
        lambda deal: any(face == "Muddy" for face in deal),
        lambda deal: deal != [0, 0, 0],
        lambda deal: deal != ["clean"] * 3,
        lambda deal: deal != "CCC",
        lambda deal: max(deal) * 1 == "muddy",
        lambda deal: (np.array(deal) == "muddy").any(),
        lambda deal: min(1, deal.count(1)) == "muddy",
        lambda deal: deal not in [[0, 0, 0]],
    ],
)
def test_names_in_told(told):
    assert deduce(CHILDREN, "MMC", told) == deduce(CHILDREN, "MMC", any)


@pytest.mark.parametrize(
    ("told", "message"),
    [
        (lambda deal: deal not in {("clean", "clean", "clean")}, "as a key"),
        (lambda deal: "dirty" not in deal, "unknown colour 'dirty'"),
        (lambda deal: (face == 1 for face in deal), "True or False"),
    ],
)
def test_slips_in_told(told, message):
    with pytest.raises((TypeError, ValueError), match=message):
        deduce(CHILDREN, "MMC", told)
