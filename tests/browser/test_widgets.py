"""Playing with the widgets."""

import random
import re

import pytest
from playwright.sync_api import expect

from ..conftest import ADDRESSES
from .conftest import (
    awake,
    button,
    clipboard,
    labels,
    scrolls_sideways,
    serious_faults,
    share,
    sweep,
    unfold,
)

CHOSEN = "[aria-pressed=true]:not([data-do=flip], [data-do=slip])"
# Released links. They must keep their meaning.
FROZEN = {
    "puzzles/three-players/?v=1&builder.strategy=1pp01pp01pp0#builder": "wins 6 of the 8",
    "puzzles/three-players/?v=1&play.hats=001&play.strategy=1pp01pp01pp0&play.me=2&play.eye=3"
    "&play.call=1&play.won=2&play.played=3#play": "wins: 1 right, 0 wrong. Won 2 of 3",
    "puzzles/hamming/?v=1&xor.hats=111000000000000&xor.pick=14#xor": "0 right, 15 wrong",
    "puzzles/hamming/?v=1&circles.hats=0110100#circles": "wins: 1 right, 0 wrong",
    "puzzles/hamming/?v=1&play.hats=00001&play.strategy=odd_one_out#play": "10 of the 32",
    "puzzles/line/?v=1&strategies.hats=0000000000&strategies.strategy=parity&strategies.step=10&strategies.slips=2-6"
    "&strategies.tap=slip#strategies": "6 of 10 right, with 2 slips",
    "puzzles/line/?v=1&slip.hats=0000000000&slip.strategy=parity&slip.step=10&slip.slips=1-5"
    "&slip.tap=slip#slip": "6 of 10 right, with 2 slips",
    "puzzles/line/?v=1&strategies.hats=1111111111&strategies.strategy=spell_count"
    "&strategies.step=10&strategies.slips=&strategies.tap=flip#strategies": "10 of 10 right",
    "?v=1&play.hats=110&play.strategy=pppppppppppp&play.me=1&play.eye=3&play.call=0&play.won=0"
    "&play.played=1#play": "loses: 0 right, 1 wrong. Won 0 of 1",
    "puzzles/line/?v=1&pairs.hats=0110100110&pairs.strategy=pairs&pairs.step=2&pairs.slips="
    "&pairs.tap=flip#pairs": "Bob repeats what their partner said",
    "puzzles/n-colours/?v=1&dial.hats=222&dial.pick=1#dial": "Ann is right",
    "puzzles/every-team-size/?v=1&play.lost=10000001#play": "6 of the 8 won",
    "puzzles/i-dont-know/?v=1&play.hats=000&play.step=2#play": "which leaves 4",
    "which-puzzle/?v=1&questions.path=01010#questions": "Yours is 100 prisoners",
    "which-puzzle/?v=1&questions.path=03#questions": "Yours is Stacks",
    "which-puzzle/?v=1&questions.path=04#questions": "Yours is Lining up",
}


@pytest.mark.parametrize("address", FROZEN)
def test_a_released_link(visit, address):
    widget = visit(address).locator("#" + address.split("#")[1])
    expect(widget.locator(".caption")).to_contain_text(FROZEN[address])
    expect(widget).to_be_in_viewport()


@pytest.mark.parametrize("query", ["v=1&xor.hats=01<b>", "v=1&xor.pick=9", "v=2&xor.pick=1"])
def test_a_damaged_link_says_so(visit, query):
    expect(visit(f"puzzles/hamming/?{query}").locator("#xor")).to_contain_text("link is damaged")


@sweep([a for a in ADDRESSES if a.startswith(("puzzles", "which"))], ["which-puzzle/"])
def test_any_keys_give_a_state_that_the_link_restores(visit, address):
    page, dice = (
        visit(address, reduced_motion="reduce", color_scheme="dark"),
        random.Random(address),
    )
    unfold(page)
    for widget in page.locator(".widget[id]").all():
        for _ in range(12):
            dice.choice(widget.locator("button[data-do]").all()).press("Enter")
            assert widget.locator(":focus").count() == 1
        address = page.url
        for chosen in widget.locator(CHOSEN).all():
            chosen.press("Enter")
            assert page.url == address, "the option that is already chosen changes nothing"
        share(widget, "Copy link")
        expect(widget).to_contain_text("Link copied")
        other = page.context.new_page()
        other.goto(clipboard(page))
        awake(other)
        twin = other.locator(f"#{widget.get_attribute('id')}")
        expect(twin).to_be_in_viewport()
        assert twin.locator(".stage").aria_snapshot() == widget.locator(".stage").aria_snapshot()
        other.close()
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []
    before = page.locator(".stage").all_text_contents()
    page.reload()
    awake(page)
    assert page.locator(".stage").all_text_contents() == before


def test_building_a_plan_and_playing_it(visit):
    page = visit("puzzles/three-players/")
    builder = page.locator("#builder")
    button(builder, "Clear").press("Enter")
    for me in "Ann", "Bob", "Chris":
        for seen in "red, red", "red, red", "blue, blue":
            builder.get_by_role("button", name=f"{me} sees {seen}").tap()
    expect(builder).to_contain_text("wins 6 of the 8")
    builder.get_by_role("link").tap()
    expect(page.locator("#play")).to_contain_text("The others follow your strategy")


def test_playing_a_built_strategy_leaves_the_builder_alone(visit):
    page = visit("puzzles/three-players/")
    builder = page.locator("#builder")
    button(builder, "Clear").tap()
    builder.get_by_role("button", name="Chris sees red, red").tap()
    built = builder.locator(".stage").text_content()
    builder.get_by_role("link").tap()
    expect(page.locator("#play")).to_be_in_viewport()
    for step in page.reload, page.go_back, page.reload:
        step()
        expect(builder.locator(".stage")).to_have_text(built)


def test_the_game_follows_the_builder_and_back_undoes_nothing(visit):
    page = visit("puzzles/three-players/")
    builder, game = page.locator("#builder"), page.locator("#play")
    button(builder, "Clear").tap()
    builder.get_by_role("button", name="Chris sees red, red").tap()
    builder.get_by_role("link").tap()
    expect(game).to_contain_text("For you it says pass")
    for seen in "red, red", "red, blue", "blue, red", "blue, blue":
        builder.get_by_role("button", name=f"Ann sees {seen}").tap()
    expect(game).to_contain_text("For you it says red")
    built = builder.locator(".stage").text_content()
    for step in page.reload, page.go_back, page.reload, page.go_forward:
        step()
        expect(builder.locator(".stage")).to_have_text(built)
        expect(game).to_contain_text("For you it says red")


def test_a_reload_during_play_keeps_the_place(visit):
    page = visit("puzzles/line/#strategies")
    widget = page.locator("#strategies")
    button(widget, "Deal again").tap()
    hats = [label.partition(",")[0] for label in labels(widget)]
    button(widget, "Play").tap()
    expect(widget.get_by_label(re.compile("Player 3: .*calls"))).to_be_visible()
    page.reload()
    expect(widget.get_by_label(re.compile("Player 3: .*calls"))).to_be_visible()
    assert [label.partition(",")[0] for label in labels(widget)] == hats


def test_back_reload_and_forward_keep_the_work(visit):
    page = visit("puzzles/three-players/", viewport={"width": 1280, "height": 700})
    page.locator(".md-sidebar--secondary a[href='#build']").click()
    caption = page.locator("#builder .caption")
    button(page.locator("#builder"), "Clear").tap()
    for step in page.go_back, page.reload, page.go_forward, page.reload:
        step()
        expect(caption).to_contain_text("wins 0 of the 8")
        expect(page).to_have_url(re.compile(r"builder\.strategy=p{12}"))


def test_a_link_that_reddit_has_escaped(visit):
    page = visit("puzzles/hamming/?v=1&play.hats=00001&play.strategy=odd\\_one%5C_out#play")
    expect(page.locator("#play")).to_contain_text("10 of the 32")
    page = visit("reference/api/#hatcode.at%5C_least")
    expect(page.locator("[id='hatcode.at_least']")).to_be_in_viewport()


@pytest.mark.long
def test_the_line_plays_through_and_finds_its_worst_deal(visit):
    page = visit("puzzles/line/#strategies")
    widget = page.locator("#strategies")
    button(widget, "100").tap()
    button(widget, "Play").tap()
    expect(button(widget, "Pause")).to_be_visible()
    expect(widget.locator(".caption")).to_have_text(
        re.compile(r"^Player 100 expects \w+, and sees no hats.* (99|100) of 100 right\.$")
    )
    button(widget, "Count").tap()
    button(widget, "Worst deal").tap()
    expect(widget).to_contain_text("93 of 100 right")


@pytest.mark.parametrize("size", ["6", "10", "100"])
def test_the_parity_and_the_pairs_follow_the_speaker(visit, size):
    widget = visit("puzzles/line/#strategies").locator("#strategies")
    button(widget, size).tap()
    black = [1 * (": black" in label) for label in labels(widget)]
    step, places = button(widget, "Step"), set()
    for me in range(6):
        step.tap()
        ahead = sum(black[me + 1 :])
        word = widget.locator(".picked .badge, .distance .word")
        expect(word).to_have_text(re.compile(("even", "odd")[ahead % 2]))
        expect(widget.locator(".pair .hat")).to_have_count(ahead)
        expect(widget.locator(".pair.lonely")).to_have_count(ahead % 2)
        expect(widget.locator(".caption")).to_be_in_viewport(ratio=1)
        row = widget.locator(".stepper").bounding_box()
        places.add(round(row["y"] - widget.bounding_box()["y"]))
    assert len(places) == 1


def test_a_slip_is_shown_beside_the_same_deal_without_it(visit):
    rows = visit("puzzles/line/#slip").locator("#slip [data-do]")
    wrong = "(rows) => [0, 1].map((n) => rows.flatMap((row, me) => row.querySelectorAll('.call')[n].matches('.wrong') ? me : []))"  # noqa: E501
    assert rows.evaluate_all(wrong) == [[], [3, 4]]
    rows.nth(3).tap()
    rows.nth(9).tap()
    assert rows.evaluate_all(wrong) == [[], [9]]


def test_the_cube_is_the_readers_own_strategy(visit):
    page, dice = visit("puzzles/three-players/#cube"), random.Random(1)
    builder, cube = page.locator("#builder"), page.locator("#cube")
    # Which corners have an arrowhead, and which a tail, read from the drawing alone.
    fates = """(cube) => {
      const ends = [...cube.querySelectorAll(".edge:not(.pass) path:first-child")].map((line) =>
        [0, line.getTotalLength()].map((at) => line.getPointAtLength(at).matrixTransform(line.getScreenCTM())));
      return [...cube.querySelectorAll(".corner")].map((corner) => {
        const box = corner.getBoundingClientRect();
        const has = (n) => ends.some((end) => end[n].x > box.left && end[n].x < box.right && end[n].y > box.top && end[n].y < box.bottom);
        return has(1) && !has(0) ? "won" : "lost";
      });
    }"""  # noqa: E501
    for _ in range(12):
        dice.choice([builder, cube]).locator("[data-do=cycle]").nth(dice.randrange(12)).tap()
        assert cube.evaluate(fates) == builder.locator(".cards .note").all_text_contents()


def test_the_dials_spokes_reach_its_stops(visit):
    spokes = visit("puzzles/n-colours/#dial").locator("#dial .stop path")
    assert (
        spokes.evaluate_all("(all) => all.map((s) => Math.round(s.getTotalLength()))") == [92] * 4
    )


def test_the_keyboard(visit):
    page = visit("puzzles/line/?v=1&count.hats=0110100110#count")
    widget = page.locator("#count")
    widget.get_by_label("Ann:").focus()
    for key in "ArrowDown", "ArrowRight", "Alt+ArrowRight":
        page.keyboard.press(key)
    expect(widget.get_by_label("Gus:")).to_be_focused()
    hint = "(team) => getComputedStyle(team, '::after').content"
    assert "arrow keys" in widget.locator(".team").evaluate(hint)
    for _ in range(25):
        page.keyboard.press("Shift+Tab")
        assert page.locator(":focus").bounding_box()["y"] >= 48  # below the header


def test_reduced_motion(visit):
    widget = visit("puzzles/line/", reduced_motion="reduce").locator("#play")
    button(widget, "Play").tap()
    assert "of 6 right." in widget.locator(".caption").text_content()
    button(widget, "Worst deal").tap()
    assert widget.evaluate("(box) => box.getAnimations({subtree: true}).length") == 0
