"""Being one of the players."""

import random
import re
from itertools import product

import pytest
from playwright.sync_api import expect

from web.generate.puzzles import puzzles

from .conftest import awake, button, labels, share, sweep, unfold

PAGES = [p["address"].partition("#")[0] for p in puzzles().values() if "title" in p]


def me_in(widget):
    return next(n for n, label in enumerate(labels(widget)) if label.startswith("You"))


@sweep(PAGES)
def test_the_reader_sees_and_hears_only_what_their_player_does(visit, address):
    page, dice = visit(address), random.Random(address)
    unfold(page)
    for game in page.locator("[data-widget=game]").all():
        for _ in range(8):
            me, told = me_in(game), labels(game)
            assert told[me] == f"You: hidden {'eyes' if 'eyes' in address else 'hat'}"
            assert not any(re.search("hidden.*(right|wrong)", label) for label in told)
            if not re.search("blue-eyes|numbers", address):  # which go on for several rounds
                assert not re.search("calls|passes|says", " ".join(told[me:]))
            if re.search("line|different", address):
                assert ["hidden" in label for label in told] == [n <= me for n in range(len(told))]
                assert all("calls" in label for label in told[:me])
            dice.choice(game.locator("[data-do=call]").all()).press("Enter")
            assert "hidden" not in " ".join(labels(game))
            onward = (
                "button:is([data-do=deal], [data-do=seat], [data-do=size]):not([aria-pressed=true])"
            )
            dice.choice(game.locator(onward).all()).press("Enter")


def test_a_change_of_seat_brings_a_new_deal(visit):
    game, glimpses = visit("puzzles/three-players/").locator("#play"), set()
    for _ in range(25):
        bobs = labels(game)[1]
        button(game, "Chris").press("Enter")
        glimpses.add(labels(game)[1] == bobs)
        button(game, "Ann").press("Enter")
    assert glimpses == {True, False}


def test_the_first_deal_of_a_built_strategy_is_random(visit):
    page, deals = visit("puzzles/three-players/"), set()
    for _ in range(20):
        page.get_by_role("link", name="Play with this strategy").press("Enter")
        deals.add(tuple(labels(page.locator("#play"))))
    assert len(deals) > 1


def test_the_reader_picks_the_numbers(visit):
    widget = visit("puzzles/numbers/#sum-chain").locator("#sum-chain")
    widget.get_by_label("One", exact=True).fill("30")
    widget.get_by_label("Another").focus()
    expect(widget.locator("li")).to_have_text([re.compile("I am 60, because 0 is not allowed")])


def test_each_day_takes_away_a_level(visit):
    widget = visit("puzzles/blue-eyes/#boxes").locator("#boxes")
    for out in range(3):
        expect(widget.locator(".level.out")).to_have_count(out)
        button(widget, "Next").tap()
    expect(widget).to_contain_text("on day 3 the blue-eyed know")


def test_the_strategy_for_stacks_that_the_page_links_to(visit):
    page = visit("puzzles/stacks/#open")
    expect(page.locator("#builder")).to_contain_text("wins 16 of the 64")
    page.get_by_role("link", name="this strategy").tap()
    expect(page.locator("#builder")).to_contain_text("wins 22 of the 64")


def test_stepping_in_where_the_colours_meet(visit):
    game = visit("puzzles/lining-up/#practice").locator("#practice")
    button(game, "10").tap()
    for _ in range(8):
        hats = ["red" in label for label in labels(game)]
        game.locator(".gap").nth(hats.index(not hats[0]) if len(set(hats)) > 1 else 0).press(
            "Enter"
        )
        expect(game.locator(".coaching")).to_contain_text("You followed the rule")
    expect(game).to_contain_text("Everybody is sorted")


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
def test_the_chooser(visit, answers, ending):
    chooser = visit("which-puzzle/").locator("#questions")
    for words in answers.split("/"):
        chooser.get_by_role("group").last.get_by_role("button", name=words).press("Enter")
    expect(chooser.locator(".caption")).to_contain_text(ending)
    assert chooser.locator(".assumes").count() == (ending != "No page here")
    expect(chooser.get_by_role("link", name="playground").last).to_be_visible()
    assert ending != "Half right" or "a different role" in chooser.text_content()


# A deal, the reader's seat, their working and their call; and what they are told.
COACHING = [
    ("line", "011010&practice.me=2", ["even", "odd"], "Call black", "You followed the rule"),
    ("line", "011010&practice.me=2", ["odd", "odd"], "Call white", "slip. The first call meant odd, and 1 black call came after it, so you expected even"),  # noqa: E501
    ("line", "011010&practice.me=2", ["even", "even"], "Call white", "slip. You saw 1 black hat,"),
    ("line", "011010&practice.me=2", ["even", "odd"], "Call white", "Only the last step"),
    ("line", "011010&practice.me=0", [], "Call black", "The back player has to gamble"),
    ("hamming", "0110100&practice.me=3", ["even", "odd"], "Pass", "In Y you saw 2 black hats (on Bob and Chris)"),  # noqa: E501
    ("hamming", "0110100&practice.me=3", [], "Call white", "You followed the rule"),
    ("three-players", "000&practice.me=0", ["yes"], "Call blue", "a deal that it gives up"),
    ("three-players", "000&practice.me=0", [], "Call red", "right by luck. This is a deal that it gives up"),  # noqa: E501
    ("n-colours", "201&practice.me=1", ["1"], "Call 0", "2 + 1 is 3 steps, which ends at stop 0"),
    ("neighbours", "0201&practice.me=0", ["0"], "Call 0", "You followed the rule"),
    ("neighbours", "0201&practice.me=0", ["3"], "Call 0", "You followed the rule"),
    ("neighbours", "0201&practice.me=0", ["2"], "Call 0", "Here is the slip. 2 + 1 is 3"),
    ("i-dont-know", "001&practice.me=1", ["yes", "yes"], "I don\u2019t know", "If yours were red, Ann would have said"),  # noqa: E501
]  # fmt: skip


@pytest.mark.parametrize(("address", "state", "working", "call", "words"), COACHING)
def test_the_reader_is_shown_where_their_working_went_wrong(
    visit, address, state, working, call, words
):
    game = visit(f"puzzles/{address}/?v=1&practice.hats={state}#practice").locator("#practice")
    for step, answer in zip(game.locator(".step").all(), working, strict=False):
        button(step, answer).tap()
    button(game, call).tap()
    expect(game.locator(".coaching")).to_contain_text(words)


def test_the_hamming_practice_speaks_of_the_team_that_is_there(visit):
    game = visit("puzzles/hamming/?v=1&practice.hats=010&practice.me=1#practice").locator(
        "#practice"
    )
    expect(game.locator(".step")).to_contain_text(["In group 1", "In group 2"])
    expect(game.locator(".player .seat")).to_have_text(["1", "You", "1+2"])
    button(game, "15").tap()
    expect(game.locator(".step")).to_contain_text([f"In group {n}" for n in (1, 2, 4, 8)])


def test_a_lucky_guess_in_a_game_of_logic_gets_no_tick(visit):
    game = visit("puzzles/wise-men/?v=1&game.hats=000&game.me=0#game").locator("#game")
    button(game, "Call white").tap()
    expect(game.locator(".caption")).to_contain_text("You could not be sure")
    expect(game.locator(".picked .call")).to_have_text("a guess")
    assert "✓" not in game.text_content()


@pytest.mark.parametrize("address", ["", "puzzles/three-players/", "puzzles/line/"])
def test_a_double_tap_does_one_thing(visit, address):
    game = visit(address).locator(".widget[id]").first
    for _ in range(3):
        game.locator("[data-do=call]").last.dblclick()
        assert "hidden" not in " ".join(labels(game))
        button(game, "Deal again").dblclick()
        assert "You: hidden hat" in labels(game)


def test_the_home_page_rewards_the_best_move_and_then_shows_three_in_four(visit, site):
    page, wins = visit(""), 0
    game = page.locator("#play")
    for hats in product("01", repeat=3):
        page.goto(f"{site}?v=1&play.hats={''.join(hats)}")
        awake(page)
        best = "Pass" if hats[1] != hats[2] else "Call blue" if hats[1] == "0" else "Call red"
        button(game, best).tap()
        wins += "The team wins" in game.text_content()
    assert wins == 6
    button(game, "Watch the experts").dblclick()
    expect(game).to_contain_text("Deal 2 of 8")
    expect(game).to_contain_text("They won 6 of the 8")
    game.get_by_role("link", name="Find out how").tap()
    expect(page.locator("h1")).to_contain_text("The three hats puzzle")


@pytest.mark.parametrize(
    ("place", "step"), [("line/#game", 1), ("line/#strategies", 1), ("half-right/#game", 2)]
)
@pytest.mark.long
def test_a_projector_takes_a_classs_own_size(visit, place, step):
    page = visit(f"puzzles/{place}", viewport={"width": 1280, "height": 720}, has_touch=False)
    game = page.locator(place[place.index("#") :])
    share(game, "Full screen")
    box, size = game.get_by_label("Your class"), game.locator(".player").count()
    for wanted in 27, 12, 20, 32, 36, 37, 40:
        box.fill(str(wanted))
        page.keyboard.press("Enter")
        size = size if wanted % step else wanted
        expect(game.locator(".player")).to_have_count(size)
        for action in "[data-do=call], [data-do=step]", "[data-do=deal]":
            expect(game.locator(action).first).to_be_in_viewport(ratio=1)
            game.locator(action).first.click(timeout=10_000)
            assert game.evaluate("(box) => box.scrollHeight <= box.clientHeight")
        expect(box).to_have_value(str(size))
        expect(game.locator(".person")).to_have_count(size)
    assert game.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    button(game, "Close").click()
    expect(button(game, "Share")).to_be_focused()
    page.reload()
    expect(game.locator(".player")).to_have_count(size)
    share(game, "Full screen")
    box.fill("30")
    button(game, "10").click()
    expect(box).to_have_value("10")
