"""The library, held to the plain file that explains it."""

import re
import subprocess
import sys
from fractions import Fraction

import pytest

from hatcode import PASS, circle, evaluate, line, strategies
from web.generate.explaining import PAGE, whole_idea

PLAIN = {"__name__": "hats"}
exec(whole_idea(), PLAIN)


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("odd_one_out", circle(3)),
        *[("hamming", circle(n)) for n in (3, 7)],
        *[("parity", line(n)) for n in (1, 2, 5, 10)],
    ],
)
def test_the_library_finds_what_the_plain_file_does(name, game):
    counted = PLAIN["evaluate"](PLAIN[name], game.players, game.in_line)
    chances = {outcome: Fraction(deals, 2**game.players) for outcome, deals in counted.items()}
    assert evaluate(game, getattr(strategies, name)).outcomes == chances


def test_the_library_counts_the_loop_as_the_page_does():
    def calls_on_a_pair(view):
        if view.me:
            return PASS
        run = 0
        for hat in view.seen:
            if run < 2:
                run = run + 1 if hat else 0
        return 1 if run == 2 else PASS

    (count,) = re.findall(r"(\d+) have no pair", PAGE.read_text("utf-8"))
    assert evaluate(circle(100), calls_on_a_pair).outcomes[0, 0] == Fraction(int(count), 2**99)


def test_the_download_is_short_and_needs_only_python(built):
    path = built / "hats.py"
    assert len(path.read_text("utf-8").splitlines()) <= 60
    printed = subprocess.check_output([sys.executable, "-I", "-S", path], text=True)
    assert f'"Output"\n{printed}```' in PAGE.read_text("utf-8")
