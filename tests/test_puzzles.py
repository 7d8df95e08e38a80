"""Each answer in puzzles.toml, against the library."""

import re
from fractions import Fraction
from textwrap import dedent

import pytest

from hatcode import best_known, deduce, evaluate, solve, strategies
from hatcode.best.puzzles import game_of, puzzles

from .conftest import ROOT

CLAIMS = {key: puzzle for key, puzzle in puzzles().items() if "method" in puzzle}


def snippets(page):
    """The Python on a page, with what it prints. Sybil runs each, and holds it to that."""
    pairs = r'(?ms)^ *```python\n(.*?)^ *```\s*```text title="Output"\n(.*?)^ *```'
    return [(dedent(code), dedent(out)) for code, out in re.findall(pairs, page.read_text("utf-8"))]


@pytest.mark.parametrize("puzzle", CLAIMS.values(), ids=CLAIMS)
def test_the_answer(puzzle, monkeypatch):
    if (method := puzzle["method"]) == "page":
        page = ROOT / "docs" / f"{puzzle['address'].partition('#')[0].rstrip('/')}.md"
        checks = [out for code, out in snippets(page) if "hatcode" in code]
        plain = [out for _, out in snippets(page)]  # the library cannot play every puzzle
        assert puzzle["prints"] in "".join(checks or plain)
        return
    game = game_of(puzzle)
    if method == "deduce":
        story = deduce(game, puzzle["deal"], lambda deal: deal.count(1) >= puzzle.get("told", 0))
        assert [when or 0 for when in story.knows_in] == puzzle["rounds"]
    elif method in ("solve", "record"):
        monkeypatch.setattr("hatcode.best.solver.settled", lambda game: None)  # which is this claim
        best = solve(game, seconds=120) if method == "solve" else best_known(game.players)
        assert best.win_probability == best.upper_bound == Fraction(puzzle["chance"])
    else:
        report = evaluate(game, getattr(strategies, method))
        if "score" in puzzle:
            assert report.worst_score == puzzle["score"]
        else:
            assert report.win_probability == Fraction(puzzle["chance"])


def test_every_ending_that_states_rules_has_its_answer_checked():
    assert [
        key for key, puzzle in puzzles().items() if "assumes" in puzzle and key not in CLAIMS
    ] == []
