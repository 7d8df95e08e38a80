"""The optima that the library has stored, each proved again."""

import pytest

from hatcode import solve
from hatcode.best.known import optima


@pytest.mark.parametrize(("game", "chance"), optima(), ids=[str(it) for _, it in optima()])
def test_a_stored_optimum(game, chance, monkeypatch):
    monkeypatch.setattr("hatcode.best.solver.settled", lambda game: None)  # which is this claim
    best = solve(game, seconds=120)
    assert best.win_probability == best.upper_bound == chance
