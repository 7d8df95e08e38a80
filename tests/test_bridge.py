"""The playground from its controls to its verdict, without a browser."""

import ast

import pytest

import hatcode
from web.generate.links import examples

from .conftest import ROOT
from .reading import ask


@pytest.mark.parametrize(
    ("field", "spellings", "words"),
    [
        (
            "stock",
            [
                "3, 2",
                "3+2",
                "(3, 2)",
                "3 and 2",
                "2 black, 3 white",
                "White: 3; b = 2",
                "3 whites and 2 black hats",
            ],
            "stock of 3 white and 2 black",
        ),
        ("colours", ["red, blue", "red blue", "red and blue", "('red', 'blue')"], "red or blue"),
        ("players", ["4", " 4\u00a0", "4 players", "four", "\uff14"], "4 players"),
        ("colours", ["3", "3 colours", "3 Colors ", "three", "three colours"], "in 3 colours"),
        (
            "sees",
            ["1 2; 0; nobody", "1,2 | 0 | -", "[1, 2]; [0]; []", "1 2; 0;", "1 2; 0; nobody; "],
            "1 sees player 0, player 2 sees nob",
        ),
    ],
)
def test_rules_as_people_type_them(field, spellings, words):
    sight = "listed" if field == "sees" else "usual"
    for text in spellings:
        assert words in ask(sight=sight, **{field: text})["sentence"]


@pytest.mark.parametrize(
    "odds",
    [
        "9:1",
        " 9, 1 ",
        "0.9 0.1",
        "90%, 10%",
        "9/10;1/10",
        "9 to 1",
        "90%",
        "90 %",
        "90/10",
        "10% black",
        "black 1, white 9",
        ".9",
        "9/10",
    ],
)
def test_odds_as_people_type_them(odds):
    assert ask(odds=odds)["summary"][0][1] == "729/1000 (72.9%)"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"players": "many"}, "Players must be a whole number, not “many”"),
        ({"players": "1,000,000,000"}, "at most 2,000 players"),
        ({"colours": "3 red, 2 blue"}, "goes under Stock"),
        ({"colours": "red 90%, blue 10%"}, "go under Odds"),
        ({"colours": "2 (red, blue)"}, "has both"),
        ({"colours": "3 different colours"}, "has both"),
        ({"odds": "9:x"}, "“x” is not one"),
        ({"odds": "1/0, 1"}, "“1/0” is not one"),
        ({"sight": "listed", "sees": "0; 0; 0"}, "nobody sees their own hat"),
        ({"odds": "9"}, "Odds needs a number for each of white and black, and has 1"),
        ({"odds": "90%, 0.1"}, "add up to 100"),
        ({"odds": "0, 0"}, "some colour a chance"),
        ({"odds": "60% 60%"}, "add up to 100"),
        ({"stock": "3 white"}, "Stock needs a number for each"),
        ({"stock": "3 white, 2"}, "one number beside each name"),
        ({"stock": "1, 1"}, "too few hats"),
        ({"sight": "listed", "sees": "1; 0"}, "a list for each of 3 players"),
        ({"code": "def a(view): pass\ndef b(view): pass"}, "def strategy(view)"),
        ({"code": "\ndef strategy(view)\n  pass"}, "Line 2: def strategy(view)\nSyntaxError"),
        ({"code": "def f(view):\n  return red"}, "Line 2: return red\nStrategyError: player 0"),
    ],
)
def test_a_mistake_is_named(fields, words):
    assert words in ask(**fields)["error"]


@pytest.mark.parametrize(
    ("fields", "best"),
    [
        ({"players": "5"}, "25/32"),
        ({"players": "10"}, "113/128 (about 88.281%); nothing beats 917/1024"),
        ({"colours": "3"}, "5/9"),
        ({"odds": "9:1"}, "91/100"),
        ({"shape": "turn"}, "7/8"),
        ({"shape": "line", "passing": "no", "goal": "at_most_wrong"}, "a worst score of 2"),
        ({"colours": "3", "passing": "no", "goal": "at_least", "k": "3"}, "1/3"),
        ({"colours": "3", "passing": "no", "goal": "at_least"}, "1 (100%)"),
        ({"shape": "turn", "passing": "no", "goal": "at_least", "k": "3"}, "1/2"),
        ({"shape": "turn", "passing": "no", "goal": "at_least", "k": "2"}, "1 (100%)"),
        ({"shape": "turn", "passing": "no", "goal": "nobody_wrong"}, "1/2"),
        ({"shape": "line", "passing": "no", "goal": "at_least", "k": "3"}, "1/2"),
        ({"shape": "turn", "passing": "no", "goal": "at_least", "k": "4"}, None),
        ({"stock": "3 2"}, None),
        ({"players": "4", "sight": "neighbours"}, "1/2"),
        ({"players": "7", "sight": "neighbours"}, None),
    ],
)
def test_the_best_known_value(fields, best):
    shown = ask(**fields)["best"]
    assert shown.startswith(best) if best else shown is None


def test_the_cause_comes_before_a_long_view():
    error = ask(players="300", code="def strategy(view):\n    return red")["error"].splitlines()
    assert error[1:] == [
        "StrategyError: player 0 raised NameError: name 'red' is not defined",
        "That player sees [0] * 299.",
    ]


@pytest.mark.parametrize("body", ["hash(tuple(view.seen)) % 2", "random.randrange(2)"])
def test_advice_names_the_button(body):
    verdict = ask(players="100", code=f"import random\ndef strategy(view):\n    return {body}")
    assert verdict["estimable"]
    assert "simulate" not in verdict["error"]
    line, cause, *_ = verdict["error"].splitlines()
    assert line == f"Line 3: return {body}"
    assert cause.endswith("press “Estimate from random deals”.")


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("print(6 * 7)", "42\n"),
        ("def double(n):\n    return 2 * n\nprint(double(4))", "8\n"),
        ("from hatcode import *\ndef f(view): return 0\nprint(play(line(1), f, [0]).right)", "1\n"),
    ],
)
def test_python_with_no_strategy_just_runs(code, printed, capsys):
    verdict = ask(code=code)
    assert (verdict["script"], "error" in verdict, capsys.readouterr().out) == (
        True,
        False,
        printed,
    )


def test_a_function_for_the_whole_team():
    code = "def team(hats):\n    return [hats[{}], PASS, PASS]"
    assert ask(colours="red, blue", code=code.format(1))["chance"] == "1/2"
    peek = ask(colours="red, blue", code=code.format(0))["peek"]
    assert (peek["player"], [each["hats"] for each in peek["rounds"]]) == (
        0,
        [[0, 0, 0], [1, 0, 0]],
    )


def test_a_strategy_is_found_beside_its_helper():
    code = (
        "def odd(row):\n    return sum(row) % 2\ndef mine(me):\n    return odd(me.seen + me.heard)"
    )
    verdict = ask(shape="line", players="100", passing="no", goal="at_most_wrong", code=code)
    assert verdict["summary"][0][1].startswith("worst 99")


@pytest.mark.parametrize(
    ("change", "spoilt"),
    [
        ("hatcode.evaluate(hatcode.line(30), lambda view: sum(view.seen) % 2)", False),
        ("hatcode.percent = 1", True),
        ("hatcode.Report.worst_score = 1", True),
        ("del hatcode.limits.PLAYERS", True),
    ],
)
def test_a_change_to_the_library_is_noticed(change, spoilt, monkeypatch):
    monkeypatch.setattr(hatcode, "percent", 0, raising=False)  # these put everything back
    monkeypatch.setattr(hatcode.Report, "worst_score", hatcode.Report.worst_score)
    monkeypatch.setattr(hatcode.limits, "PLAYERS", hatcode.limits.PLAYERS)
    assert ask("snippet", code=f"import hatcode\n{change}")["spoilt"] is spoilt


WISE_MEN = {"shape": "line", "colours": "white, red", "stock": "3, 2"}
MUDDY = {"players": "4", "told": "1", "toldColour": "1"}


@pytest.mark.parametrize(
    ("fields", "said", "left", "certain"),
    [
        (WISE_MEN, "? ?", [7, 6, 4], [None, None, 0]),
        (WISE_MEN, "? ? 1", [7, 6, 4, 0], [None] * 3),
        (MUDDY, "???? !!??", [15, 11, 1], [1, 1, 0, 0]),
        ({"colours": "1, 2, 3", "players": "2", "stock": "1 1 0"}, "10", [2, 1], [1, 0]),
        ({"hats": "consecutive", "shape": "turn"}, "? ? ? 5", [16, 15, 13, 11, 1], [4, 5]),
    ],
)
def test_a_logic_puzzle(fields, said, left, certain):
    story = ask(mode="logic", said=[[*moment] for moment in said.split()], **fields)["story"]
    assert (story["left"], story["certain"]) == (left, certain)
    outs = [out for _, out in story["cards"]]
    assert [sum(out == 0 or out > n for out in outs) for n in range(len(left))] == left


def test_the_sum_puzzle():
    story = ask(mode="logic", hats="sum", shape="turn", said=[["?"]] * 3 + [["50"]])["story"]
    assert (story["fitting"], story["upTo"]) == ([[50, 20, 30]], 200)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"players": "17"}, "at most 16 players"),
        ({"players": "16", "colours": "5"}, "too many deals"),
        ({"said": [["2", "?", "?"]]}, "Line 1 of the conversation"),
        ({"hats": "sum", "said": [["999999999", "?", "?"]]}, "smaller numbers"),
    ],
)
def test_a_logic_puzzle_that_cannot_be_done(fields, words):
    assert words in ask(mode="logic", **fields)["error"]


def test_the_bridge_imports_only_documented_names():
    reference = (ROOT / "docs/reference/api.md").read_text("utf-8")
    names = [
        f"{node.module}.{alias.name}"
        for path in ROOT.glob("web/bridge/*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(hatcode.__name__)
        for alias in node.names
    ]
    assert names
    assert [name for name in names if f"::: {name}\n" not in reference] == []


def test_the_chart_adds_up():
    bars = ask(players="100", passing="no", goal="at_least", k="50")["bars"]
    assert len(bars) <= 12
    assert sum(bar["won"] + bar["lost"] for bar in bars) == pytest.approx(1)


@pytest.mark.parametrize(
    "state",
    [each["state"] for each in examples() if each["state"]["mode"] == "code"],
    ids=lambda state: state["code"][-30:],
)
def test_the_python_of_each_example_is_accepted(state):
    """Links to these are in other people's posts."""
    assert "error" not in ask(**state | {"players": min(state.get("players", "3"), "7", key=int)})


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"promise": "4"}, "no deal fits the announcement"),
        ({"mode": "logic", "told": "4"}, "no deal fits the announcement"),
        ({"mode": "logic", "told": "1", "ask": "when", "worn": "BBB"}, "does not fit the announce"),
        ({"mode": "logic", "ask": "when", "worn": "BB"}, "has 2 hats, but the game has 3"),
        ({"mode": "logic", "ask": "when", "worn": " "}, "Give the hats"),
    ],
)
def test_an_announcement_or_some_hats_that_cannot_be(fields, words):
    assert words in ask(**{"mode": "code"} | fields)["error"]


@pytest.mark.parametrize("worn", ["BBW", "b, b, w", "2 blacks, 1 white", " Black  Black White."])
def test_who_knows_when(worn):
    answer = ask(mode="logic", told="one", toldColour="1", ask="when", worn=worn)
    assert answer["knowing"]["knows"] == [2, 2, 3]


def test_an_announcement_still_lets_sixteen_reason():
    story = ask(mode="logic", players="16", told="1", said=[["?"] * 16])["story"]
    assert story["left"] == [2**16 - 1, 2**16 - 17]
