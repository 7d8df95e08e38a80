"""The pictures of chapter 2."""

import random
from functools import partial
from itertools import product

from hatcode import PASS, circle, play, strategies

from ..support.widgets import Widget

picture = partial(Widget, "puzzles/hamming")
NAMES = "Ann", "Bob", "Chris", "Dee", "Eve", "Finn", "Gus"


def test_a_list_of_deals_to_give_up_wins_what_playing_it_wins():
    dice, deals = random.Random(3), list(product((0, 1), repeat=7))
    for size in 2, 9, 30:
        numbers = dice.sample(range(128), size)
        listed = {deals[n] for n in numbers}

        def avoid(view, listed=listed):
            before, after = view.seen[: view.me], view.seen[view.me :]
            white, black = ((*before, mine, *after) in listed for mine in (0, 1))
            return PASS if white == black else int(white)

        won = sum(play(circle(7), avoid, deal).won for deal in deals)
        widget = picture("giving", list="-".join(map(str, numbers)))
        assert f" {won} of 128 won" in f" {widget.text('.key')}"


def test_a_deal_that_would_lose_a_win_says_so():
    # Every deal with an even number of black hats is listed, so all the others are won.
    listed = "-".join(str(deal) for deal in range(128) if deal.bit_count() % 2 == 0)
    assert "loses 1 win." in picture("giving", hats="0000001", list=listed).text(".caption")


def test_one_circle_says_whether_the_changed_hat_is_inside():
    widget = picture("chalk")
    for me in range(7):
        widget.tap(widget.all("[data-do=flip]")[me])
        black = sum(": black" in label for label in widget.labels()[:4])
        assert f"has {black} black" in widget.text()
        assert ("hat is inside" if me < 4 else "hat is not inside") in widget.text()


def test_the_reader_seats_the_players_until_no_two_share_a_place():
    widget = picture("seating")

    def after(*places):
        for place in places:
            widget.tap(widget.all(".spot")[place])
        return widget.text()

    assert len(widget.all(".spot")) == 3
    assert "Ann and Dee share a place" in after(0, 1, 2, 0)
    widget.press("Add a circle")
    assert "Tap a place for Dee" in after(3, 4, 5)
    assert "If just X, Y and Z are odd, only Dee" in after(6)
    assert "No two share a place. If just Y is odd, only Bob" in after(1)


def test_the_circles_close_in_on_the_player_who_speaks():
    widget, dice = picture("circles"), random.Random(7)
    left = partial(widget.texts, ".player:not(.cleared) .seat")
    for _ in range(6):
        hats = [int("black hat" in label) for label in widget.labels()]
        calls = play(circle(7), strategies.hamming, hats).calls
        sizes = []
        for name in "XYZ":
            sizes.append(len(left()))
            widget.press(f"Count {name}")
        assert left() == [name for name, call in zip(NAMES, calls, strict=True) if call is not None]
        assert sizes == sorted(set(sizes), reverse=True)
        for _ in range(3):
            widget.press("Back")
        widget.tap(widget.all("[data-do=flip]")[dice.randrange(7)])


def test_one_tap_has_everybody_wrong():
    widget = picture("xor")
    for size in "7", "15":
        widget.press(size, within=widget.all(".choice")[0])
        widget.press("Everybody wrong")
        assert f"0 right, {size} wrong" in widget.text()


def test_the_clusters_hold_every_deal_once():
    widget, deals = picture("clusters"), []
    for n in range(1, 17):
        widget.press(f"Cluster {n}")
        rows = widget.texts(".cluster .spoken")
        rounds = [play(circle(7), strategies.hamming, row) for row in rows]
        assert [each.won for each in rounds] == [False] + [True] * 7
        assert all(each.calls[me] is not None for me, each in enumerate(rounds[1:]))
        deals += rounds
    assert len({each.hats for each in deals}) == len(deals) == 128


def test_any_one_flip_is_repaired_and_two_are_not():
    widget = picture("message")

    def flip(bit):
        widget.tap(*widget.all(f"[aria-label^='Bit {bit} is']"))

    for bit in range(1, 8):
        flip(bit)
        assert f"blames bit {bit}" in widget.text()
        widget.press("Repair it")
        assert "is repaired" in widget.text()
    flip(1)
    flip(2)
    widget.press("Repair it")
    assert "not what was sent" in widget.text()
