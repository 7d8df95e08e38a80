"""What a game says to the reader who plays it."""

import re
from itertools import product

import pytest

from ..support.widgets import Widget, words


def test_the_home_page_rewards_the_best_move():
    wins = 0
    for hats in product("01", repeat=3):
        game = Widget("index", "play", hats="".join(hats))
        game.press("Pass" if hats[1] != hats[2] else "Call blue" if hats[1] == "0" else "Call red")
        wins += "The team wins" in game.text()
    assert wins == 6


def test_a_change_of_seat_brings_a_new_deal():
    game, glimpses = Widget("puzzles/three-players", "play"), set()
    for _ in range(25):
        bobs = game.labels()[1]
        game.press("Chris")
        glimpses.add(game.labels()[1] == bobs)
        game.press("Ann")
    assert glimpses == {True, False}


# A deal, the reader's seat, their working and their call; and what they are told.
COACHING = [
    ("line", "011010", 2, ["even", "odd"], "Call black", "You followed the rule"),
    ("line", "011010", 2, ["odd", "odd"], "Call white", "slip. The first call meant odd, and 1 black call came after it, so you expected even"),  # noqa: E501
    ("line", "011010", 2, ["even", "even"], "Call white", "slip. You saw 1 black hat,"),
    ("line", "011010", 2, ["even", "odd"], "Call white", "Only the last step"),
    ("line", "011010", 0, [], "Call black", "The back player has to gamble"),
    ("hamming", "0110100", 3, ["even", "odd"], "Pass", "In Y you saw 2 black hats (on Bob and Chris)"),  # noqa: E501
    ("hamming", "0110100", 3, [], "Call white", "You followed the rule"),
    ("three-players", "000", 0, ["yes"], "Call blue", "a deal that it gives up"),
    ("three-players", "000", 0, [], "Call red", "right by luck. This is a deal that it gives up"),
    ("n-colours", "201", 1, ["1"], "Call 0", "2 + 1 is 3 steps, which ends at stop 0"),
    ("neighbours", "0201", 0, ["0"], "Call 0", "You followed the rule"),
    ("neighbours", "0201", 0, ["3"], "Call 0", "You followed the rule"),
    ("neighbours", "0201", 0, ["2"], "Call 0", "Here is the slip. 2 + 1 is 3"),
    ("i-dont-know", "001", 1, ["yes", "yes"], "I don\u2019t know", "If yours were red, Ann would have said"),  # noqa: E501
]  # fmt: skip


@pytest.mark.parametrize(("page", "hats", "me", "working", "call", "told"), COACHING)
def test_the_reader_is_shown_where_their_working_went_wrong(page, hats, me, working, call, told):
    game = Widget(f"puzzles/{page}", "practice", hats=hats, me=me)
    for n, answer in enumerate(working):
        game.press(answer, within=game.all(".step")[n])
    game.press(call)
    assert told in game.text(".coaching")


def test_the_hamming_practice_speaks_of_the_team_that_is_there():
    game = Widget("puzzles/hamming", "practice", hats="010", me=1)

    def groups():
        return re.findall(r"In group (\d+)", " ".join(game.texts(".step")))

    assert groups() == ["1", "2"]
    assert game.texts(".player .seat") == ["1", "You", "1+2"]
    game.press("15")
    assert groups() == ["1", "2", "4", "8"]


def test_a_lucky_guess_in_a_game_of_logic_gets_no_tick():
    game = Widget("puzzles/wise-men", "game", hats="000", me=0)
    game.press("Call white")
    assert "You could not be sure" in game.text(".caption")
    assert game.text(".picked .call") == "a guess"
    assert "✓" not in game.text()


def test_each_day_takes_away_a_level():
    widget = Widget("puzzles/blue-eyes", "boxes")
    for out in range(3):
        assert len(widget.all(".level.out")) == out
        widget.press("Next")
    assert "on day 3 the blue-eyed know" in widget.text()


def test_stepping_in_where_the_colours_meet():
    game = Widget("puzzles/lining-up", "practice")
    game.press("10")
    for _ in range(8):
        hats = ["red" in label for label in game.labels()]
        game.tap(game.all(".gap")[hats.index(not hats[0]) if len(set(hats)) > 1 else 0])
        assert "You followed the rule" in game.text(".coaching")
    assert "Everybody is sorted" in game.text()


@pytest.mark.parametrize(
    ("answers", "ending"),
    [
        ("Work out/How many of each/In a line/Three of one", "Three wise men"),
        ("Work out/How many of each/In a line/Two of each", "Four prisoners"),
        (
            "Guess their/Those ahead/Yes/No, all must/More/No, all are different/No",
            "All different",
        ),
        ("Guess their/Everybody else/All at once/No, all must/At least half/Two", "Half right"),
        ("Work out/At least one/A king", "The king\u2019s wise men"),
        ("Work out/At least one/Each raises/All at once", "The raised hands"),
        ("Sort themselves", "Lining up"),
        ("Guess their/Everybody else/All at once/No, all must/Something else", "No page here"),
    ],
)
def test_the_chooser(answers, ending):
    chooser = Widget("which-puzzle", "questions")
    for answer in answers.split("/"):
        offered = chooser.all("[role=group]")[-1].select("button")
        (chosen,) = [each for each in offered if answer.lower() in words(each).lower()]
        chooser.tap(chosen)
    assert ending in chooser.text(".caption")
    assert len(chooser.all(".assumes")) == (ending != "No page here")
    assert any("playground" in link.lower() for link in chooser.texts("a"))
    assert ending != "Half right" or "a different role" in chooser.text()


@pytest.mark.parametrize(
    ("strategy", "told"),
    [
        ("1pp01pp01pp0", "6 of the 8 deals. No strategy wins more"),
        ("1pp01pp01ppp", "5 of the 8 deals. That beats the coin, and there is still better"),
    ],
)
def test_the_builder_tells_six_from_five(strategy, told):
    assert told in Widget("puzzles/three-players", "builder", strategy=strategy).text(".caption")
