"""One function for the whole team."""

import pickle
import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hatcode import (
    PASS,
    Peek,
    StrategyError,
    TooLarge,
    circle,
    evaluate,
    from_team,
    in_numbers,
    line,
    solve,
)

from ..support.oracle import rules
from ..support.programs import load

RB = "red", "blue"
POSTED = """
wins = 0

def team(hats):
    global parity, wins
    parity = sum(hats[1:]) % 2
    calls = [parity]
    hats.pop(0)
    while hats:
        hats.pop(0)
        calls.append((parity + sum(hats)) % 2)
        parity ^= calls[-1]
        print("calls", calls[-1])
    wins += 1
    return calls
"""


def test_a_running_parity(capsys):
    team = load(POSTED)["team"]
    for game, function in (line(10), team), (line(10, RB), in_numbers(team)):
        strategy = from_team(game, function)
        assert evaluate(game, strategy).worst_score == 9
    assert evaluate(game, pickle.loads(pickle.dumps(strategy))).worst_score == 9
    assert capsys.readouterr().out == ""


def test_names_and_the_word_pass():
    def team(hats):
        for me in range(3):
            first, second = hats[:me] + hats[me + 1 :]
            yield {"red": "blue", "blue": "red"}[first] if first == second else "pass"

    for game in circle(3, RB), circle(3, RB, in_turn=True):
        assert evaluate(game, strategy := from_team(game, team)).win_probability == Fraction(3, 4)
    assert solve(game, start=strategy).win_probability == Fraction(7, 8)


def test_a_peek_is_proved_by_two_deals():
    def team(hats):
        return [PASS, RB[hats.count("blue") % 2], PASS]

    with pytest.raises(Peek) as caught:
        from_team(circle(3, RB), team)
    assert isinstance(caught.value, StrategyError)
    assert str(caught.value).splitlines() == [
        "player 1 has peeked. They see the same on these two deals, and yet:",
        "  on ['red', 'red', 'red'], player 1 calls 'red'",
        "  on ['red', 'blue', 'red'], player 1 calls 'blue'",
    ]


@given(rules(players=4), st.integers(0, 99), st.booleans())
def test_against_the_oracle(spec, seed, peeks):
    options = spec.options()

    def strategy(view):
        return random.Random(f"{seed} {view.me} {[*view.seen]} {[*view.heard]}").choice(options)

    table = {hats: spec.calls(strategy, hats) for hats in spec.deals()}
    if peeks:
        dice = random.Random(seed)
        table[dice.choice([*table])] = tuple(dice.choices(options, k=spec.players))

    def view(me, hats):
        heard = table[hats][:me] if spec.shape != "circle" else ()
        return me, *(hats[seat] for seat in spec.seats(me)), *heard

    filed = {(view(me, h), table[h][me]) for h in table for me in range(spec.players)}
    game = spec.game()
    if len(filed) == len(dict(filed)):
        wins = sum(p for hats, p in spec.deals().items() if spec.wins(hats, table[hats]))
        assert evaluate(game, from_team(game, lambda h: table[(*h,)])).win_probability == wins
        return
    with pytest.raises(Peek) as caught:
        from_team(game, lambda hats: table[(*hats,)])
    me, (one, other) = caught.value.player, caught.value.rounds
    assert view(me, one.hats) == view(me, other.hats)
    assert table[one.hats][me] != table[other.hats][me]


@pytest.mark.parametrize(
    ("team", "words"),
    [
        (lambda hats: None, "Return a list of 3 calls"),
        (lambda hats: ["red"] * 2, "Return a list of 3 calls"),
        (lambda hats: dict(enumerate(hats)), "Return a list of 3 calls"),
        (lambda hats: [0, 0, 0], "Write 'red'"),
        (lambda hats: [PASS] * 3, "no passing"),
        (lambda hats: [random.choice(RB)] * 3, "tossed a coin"),
        (lambda hats: [RB[sum(hats)]] * 3, "@in_numbers"),
        (lambda hats: hats[3], "raised IndexError"),
    ],
)
def test_a_mistake_names_the_deal_and_the_line(team, words):
    with pytest.raises(
        StrategyError, match=rf"on the deal \['red', 'red', 'red'\].*{words}.*\nLine"
    ):
        from_team(line(3, RB), team)


def test_its_limit_and_its_game():
    with pytest.raises(TooLarge, match="from_team lists every deal"):
        from_team(line(17), lambda hats: [0] * 17)
    with pytest.raises(StrategyError, match="the same game"):
        evaluate(line(4), from_team(line(3), lambda hats: [0] * 3))
