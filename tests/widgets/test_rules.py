"""Where JavaScript repeats a rule of the library, the two agree."""

import random
from itertools import product

import pytest

import hatcode
from hatcode import circle, deduce, evaluate, line, play, strategies

from ..support.node import module

IN_LINE = {"all_black", "name_the_next", "pairs", "spell_count", "parity"}
ANY_COLOURS = {"lone_guesser", "copy_next", "share_the_totals", "same_total", "parity"}


@pytest.fixture
def rules():
    return module("js/core/rules.js")


def deals(players, colours=2):
    if colours**players <= 1024:
        return list(product(range(colours), repeat=players))
    dice = random.Random(players)
    return [dice.choices(range(colours), k=players) for _ in range(100)]


@pytest.mark.long
def test_strategies(rules):
    names = rules.evaluate("Object.keys(subject.strategies)")
    assert len(names) >= 13
    compute = "([s, deals, q]) => deals.map((hats) => subject.play(subject.strategies[s], hats, q))"
    for name in names:
        sizes = [3, 7, 15] if name == "hamming" else [*range(2, 11), 100]
        cases = [(n, 2) for n in sizes] + [(n, n) for n in range(3, 7) if name in ANY_COLOURS]
        for n, q in cases:
            game = line(n, q) if name in IN_LINE else circle(n, q, in_turn=name == "last_chance")
            rounds = [play(game, getattr(strategies, name), hats) for hats in deals(n, q)]
            theirs = rules.evaluate(compute, [name, [list(each.hats) for each in rounds], q])
            assert [(tuple(r["calls"]), r["right"], r["wrong"]) for r in theirs] == [
                (each.calls, each.right, each.wrong) for each in rounds
            ], (name, n, q)


@pytest.mark.parametrize("players", [10, 100])
def test_slips_and_worst_deals(rules, players):
    dice = random.Random(players)
    for name in sorted(IN_LINE):
        strategy, theirs = getattr(strategies, name), f"subject.strategies.{name}"
        worst = rules.evaluate(f"subject.worstDeal({theirs}, {players})")
        game = line(players)
        assert play(game, strategy, worst).right == evaluate(game, strategy).worst_score
        for hats in dice.sample(deals(players), 15):
            slips = dice.sample(range(players), 3)
            slipped = play(game, lambda v, s=strategy, at=slips: s(v) ^ (v.me in at), hats)
            calls = rules.evaluate(f"subject.play({theirs}, {list(hats)}, 2, {slips}).calls")
            assert tuple(calls) == slipped.calls


def test_goals(rules):
    ends = [{"right": right, "wrong": wrong} for right in range(5) for wrong in range(5 - right)]
    full = [end for end in ends if end["right"] + end["wrong"] == 4]
    for name, goal, cases in [
        ("nobody_wrong", hatcode.nobody_wrong, ends),
        ("one_right", hatcode.at_least(1), ends),
        ("all_right", hatcode.at_least(4), full),
        ("half_right", hatcode.at_least(2), full),
    ]:
        theirs = rules.evaluate(f"(ends) => ends.map(subject.goals.{name})", cases)
        assert theirs == [goal(end["right"], end["wrong"]) for end in cases]


def test_tables_of_twelve_calls(rules):
    dice = random.Random(0)
    for _ in range(40):
        table = "".join(dice.choices("01p", k=12))

        def look_up(view, table=table):
            return {"0": 0, "1": 1}.get(table[4 * view.me + 2 * view.seen[0] + view.seen[1]])

        calls = (
            f"subject.everyDeal(3).map((h) => subject.play(subject.fromTable('{table}'), h).calls)"
        )
        assert rules.evaluate(calls) == [list(play(circle(3), look_up, h).calls) for h in deals(3)]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_giving_up_deals(rules, players):
    dice = random.Random(players)
    for _ in range(20):
        lost = set(dice.sample(deals(players), dice.randrange(8)))

        def avoid(view, lost=lost):
            white, black = ((*view.seen[: view.me], c, *view.seen[view.me :]) for c in (0, 1))
            return None if (white in lost) == (black in lost) else int(white in lost)

        marks = [int(hats in lost) for hats in deals(players)]
        won = rules.evaluate("(lost) => lost.map((_, n) => subject.isWon(lost, n))", marks)
        assert won == [play(circle(players), avoid, hats).won for hats in deals(players)]


def test_deductions(rules):
    games = {
        "five": (circle(3, stock=(3, 2), in_turn=True, sees=[[1, 2], [0, 2], []]), None),
        "together": (circle(3, stock=(3, 2)), None),
        "wall": (line(3, stock=(2, 2)), None),
        "queue": (line(3, stock=(3, 2)), None),
        "facing": (circle(3, stock=(3, 2), in_turn=True), None),
        "walled": (line(4, stock=(2, 2), sees=[[1, 2], [2], [], []]), None),
        "hands": (circle(3), lambda deal: deal.count(1) >= 2),
        "muddy": (circle(4), any),
    }
    puzzles = module("js/widgets/game/deduction.js").evaluate("subject.PUZZLES")
    assert puzzles.keys() == games.keys()
    for name, (game, told) in games.items():
        for hats in puzzles[name]["deals"]:
            story = deduce(game, hats, told)
            assert list(map(list, story.possible)) == puzzles[name]["deals"]
            compute = "([p, hats]) => subject.deduce(p.deals, p.sees, p.inTurn, hats)"
            assert [
                (s["round"], dict(zip(s["speakers"], s["said"], strict=True)), s["remaining"])
                for s in rules.evaluate(compute, [puzzles[name], hats])
            ] == [(step.round, step.said, list(map(list, step.remaining))) for step in story.steps]
