"""The playground, as a reader uses it."""

import pytest
from playwright.sync_api import expect

from web.generate.links import examples

from .conftest import (
    both_schemes,
    button,
    clipboard,
    code,
    example,
    field,
    finished,
    in_python,
    run,
    scrolls_sideways,
    serious_faults,
)

SLOW = "import time\ntime.sleep(3)\ndef strategy(view):\n    return 0"


def choose(page, **choices):
    for label, words in choices.items():
        field(page, label.replace("_", " ")).last.select_option(label=words)


def sentences(page):
    return page.locator(".said span")


def headline(page):
    return page.locator(".summary dd").first


@both_schemes
def test_a_newcomer_taps_out_the_three_player_answer(visit, scheme):
    page = visit("playground/", color_scheme=scheme)
    assert run(page) == ""
    expect(headline(page)).to_have_text("1/2 (50%)")
    expect(page.get_by_text("3/4")).to_be_hidden()  # the best known is folded
    sentences(page).first.tap()
    choose(page, Who="Everybody", When="if all that I see match", Does_what="call the other colour")
    expect(page.locator(".stale")).to_be_visible()
    assert serious_faults(page) == []
    page.reload()
    expect(sentences(page)).to_have_text(
        ["Everybody: if all the hats that I see match, call the other colour.", "Otherwise pass."]
    )
    assert run(page) == ""
    expect(headline(page)).to_have_text("3/4 (75%)")
    expect(headline(page)).to_be_in_viewport()
    expect(page.locator(".result").get_by_label("Ann: red hat, calls blue, wrong")).to_be_visible()
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []

    page.get_by_text("See it as Python", exact=True).tap()
    shown = page.locator(".python code").text_content()
    button(page, "Carry on in Python").tap()
    expect(code(page)).to_have_value(shown)
    assert run(page, shown.replace("1 - ", "")) == ""
    expect(headline(page)).to_have_text("1/4 (25%)")


def test_a_line_brings_its_own_rules(visit):
    page = visit("playground/")
    choose(page, Game="line")
    field(page, "Players").fill("100")
    field(page, "Colours").fill("3")
    assert "Player 2 could be left with no call" in run(page)
    sentences(page).first.click()
    choose(page, Who="Everybody", Does_what="go by parity, or a checksum")
    expect(page.locator(".stale")).to_be_visible()  # an error goes out of date too
    assert run(page) == ""
    expect(headline(page)).to_contain_text("worst 99")
    choose(page, Game="circle, at once")
    expect(field(page, "Passing")).to_have_value("yes")
    expect(field(page, "Goal")).to_have_value("nobody_wrong")


def controls(page):
    return page.locator("#workbench .bench [data-value]").evaluate_all(
        "(all) => all.map((box) => [box.id, box.value])"
    )


def test_changing_a_field_and_changing_it_back_alters_nothing(visit):
    page = visit("playground/")
    choose(page, Goal="at least this many right")
    field(page, "How many").fill("2")
    before = controls(page), sentences(page).all_text_contents()
    choose(page, Game="line")
    page.reload()
    for shape in "circle, in turn", "circle, at once":
        choose(page, Game=shape)
    for passing in "not allowed", "allowed":
        choose(page, Passing=passing)
    assert (controls(page), sentences(page).all_text_contents()) == before

    button(page, "Logic puzzle").tap()
    choose(page, Bob_says="Mine is red")
    before = controls(page)
    for hats in "two consecutive numbers", "three numbers, one the sum", "colours":
        choose(page, The_hats_are=hats)
    assert controls(page) == before


def test_a_sight_that_was_picked_outlasts_a_change_of_team(visit):
    page = visit("playground/")
    page.get_by_text("Odds, stock, sight and more", exact=True).tap()
    choose(page, Each_sees="let me choose")
    button(page.get_by_role("group", name="Ann sees"), "Chris").tap()
    seen = page.get_by_role("group", name="Ann sees").locator("[aria-pressed=true]")
    for size, names in ("2", ["Bob"]), ("", None), ("4", ["Bob", "Dee"]), ("3", ["Bob"]):
        field(page, "Players").fill(size)
        if names:
            expect(seen).to_have_text(names)
            expect(page.locator("[data-part=badRules]")).to_be_empty()


def test_python_that_was_not_edited_follows_the_sentences(visit):
    page = in_python(visit("playground/"))
    field(page, "Players").fill("1")
    for python in "return 0", "# mine":
        button(page, "Sentences").tap()
        sentences(page).first.tap()
        choose(page, Who="Everybody", Does_what="pass" if python == "# mine" else "guess at random")
        button(page, "Done").tap()
        in_python(page)
        if python == "return 0":
            assert "view.coin()" in code(page).input_value()
            code(page).fill("# mine")
    expect(code(page)).to_have_value("# mine")


def test_an_old_verdict_stays_old_and_a_refusal_stays(visit):
    page = in_python(visit("playground/"))
    button(page, "Run").press("Enter")
    expect(headline(page)).to_be_visible()
    code(page).fill(SLOW.replace("sleep(3)", "sleep(60)"))
    button(page, "Run").tap()
    expect(button(page, "Stop")).to_be_visible()
    expect(page.locator(".stale")).to_contain_text("What follows is old")
    button(page, "Stop").tap()
    error = run(page, "def strategy(view):\n    return 0 // (2 - sum(view.seen))")
    field(page, "Try a deal").fill("RRR")
    button(page, "Play this deal").tap()
    expect(page.locator(".played")).to_contain_text("The team wins")
    assert ("ZeroDivisionError" in error, finished(page)) == (True, error)

    button(page, "Sentences").tap()
    sentences(page).first.tap()
    button(page, "Remove").tap()
    run(page)
    expect(page.locator(".summary")).to_contain_text("no sentence ever tells anybody to guess")
    button(page, "Logic puzzle").tap()
    expect(page.locator("#workbench")).to_contain_text("Ann is at the back")


def test_sentences_can_be_typed_in_moved_removed_and_put_back(visit):
    page = visit("playground/")
    example(page, "The line: far-apart pairs")
    sentences(page).last.click()
    box = field(page.locator(".sentences"), "How many").first
    box.clear()
    box.press_sequentially("25")
    button(page, "Move up").press("Enter")
    expect(sentences(page).first).to_have_text("The front 25: repeat the call 50 behind.")
    expect(page.locator(".said").first).to_be_focused()
    button(page, "Remove").press("Enter")
    expect(sentences(page)).to_have_text(["The back 50: call the hat 50 ahead."])
    button(page, "Undo").press("Enter")
    button(page, "Add a sentence").press("Enter")
    expect(sentences(page)).to_have_count(3)
    expect(sentences(page).last).to_have_text("Otherwise call white.")


def test_no_work_is_lost_between_the_modes(visit):
    page = in_python(visit("playground/"))
    code(page).fill("# mine")
    button(page, "Sentences").click()
    page.get_by_text("See it as Python", exact=True).click()
    button(page, "Carry on in Python").click()
    assert "def strategy" in code(page).input_value()
    expect(page.locator(".drafts")).to_contain_text("# mine")
    field(page, "Players").fill("41")
    button(page, "Keep a copy").click()
    field(page, "Players").fill("42")
    expect(page.locator(".drafts")).to_contain_text("41 players")
    button(page, "Logic puzzle").click()
    expect(field(page, "Players")).to_have_value("3")
    field(page, "Players").fill("4")
    in_python(page)
    expect(field(page, "Players")).to_have_value("42")


@both_schemes
def test_a_logic_puzzle_with_no_code(visit, scheme):
    page = visit("playground/", color_scheme=scheme)
    button(page, "Logic puzzle").tap()
    choose(page, Game="circle, in turn", Each_sees="let me choose")
    field(page, "Colours").fill("red, blue")
    field(page, "Stock of each colour").fill("3 red, 2 blue")
    for other in "Ann", "Bob":
        button(page.get_by_role("group", name="Chris sees"), other).tap()
    button(page, "Add what Chris says").tap()
    choose(page, Chris_says="I know")
    assert run(page) == ""
    expect(page.locator(".sentence")).to_contain_text("Chris sees nobody")
    expect(headline(page)).to_have_text("Chris wears red")
    expect(page.locator(".story li").nth(1)).to_contain_text("rules out 2 deals, and leaves 4")
    expect(page.locator(".story .out .note")).to_contain_text(["line 2", "line 1", "line 2"])
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


def test_deals_can_be_typed_and_tapped(visit):
    page = visit("playground/")
    field(page, "Players").fill("5")
    field(page, "Try a deal").fill("r r r r b")
    assert run(page) == ""
    expect(page.locator(".sentence")).to_contain_text("circle of 5 players with red or blue hats")
    expect(page.locator(".summary dd")).to_contain_text(["1/2 (50%)", "16 of 32", "worst 0"])
    expect(page.locator(".best")).to_contain_text("25/32")
    expect(page.locator(".bars tr")).to_have_count(2)
    played = page.locator(".played")
    expect(played).to_contain_text("The team wins")
    played.get_by_label("Ann:").tap()
    expect(played).to_contain_text("The team loses")
    expect(field(page, "Try a deal")).to_have_value("blue, red, red, red, blue")

    button(page, "Copy link").click()
    expect(page.locator(".copied")).to_have_text("Copied.")
    other = page.context.new_page()
    other.goto(clipboard(page))
    button(other, "Verify").click()
    expect(other.locator(".played")).to_contain_text("The team loses")

    field(page, "Players").fill("4")
    expect(field(page, "Try a deal")).to_have_value("")
    expect(page.locator(".copied")).to_be_empty()
    field(page, "Try a deal").fill("RRRR")
    field(page, "Try a deal").press("Enter")
    expect(played).to_contain_text("The team wins")
    field(page, "Try a deal").fill("RRRRB")
    expect(played).not_to_contain_text("The team")  # it is of another deal
    field(page, "Try a deal").press("Enter")
    expect(played).to_contain_text("has 5 hats, but the game has 4 players")


@pytest.mark.parametrize("way", ["tap", "button"])
@pytest.mark.long
def test_a_deal_waits_for_the_run_in_hand(visit, way):
    page = in_python(visit("playground/"))
    field(page, "Players").fill("9")
    field(page, "Try a deal").fill("9 red")
    code(page).fill(SLOW)
    button(page, "Play this deal").click()
    expect(page.locator(".played")).to_contain_text("9 right")
    if way == "button":
        field(page, "Try a deal").fill("8 red, 1 blue")
    second = ".played [data-with='8']" if way == "tap" else ".deal button"
    both = "(all) => all.forEach((each) => document.querySelector(each).click())"
    page.evaluate(both, ["[data-act=run]", second])
    expect(headline(page)).to_contain_text("1/512")
    expect(page.locator(".played")).to_contain_text("8 right, 1 wrong")


@pytest.mark.long
def test_every_example(visit):
    page = visit("playground/")
    headlines = ["1/2", "1/8", "1/4", "worst 1,", "worst 0,", "worst 50,", "3/10"]
    headlines += ["Chris wears white", "Bob wears muddy", "no hat", "Chris wears 30"]
    headlines += ["1/2", "worst 0,", "3/4", "7/8", "7/8", "worst 99", "worst 99", "1 (100%)"]
    labels = [each["label"] for each in examples() if "label" in each]
    for label, words in zip(labels[::-1], headlines[::-1], strict=True):
        example(page, label)
        assert run(page) == ""
        assert words in headline(page).text_content()
        assert not scrolls_sideways(page)


def test_the_same_example_can_be_chosen_again(visit):
    page = visit("playground/")
    for _ in range(2):
        page.locator("#example").select_option(label="Seven players")
        expect(field(page, "Players")).to_have_value("7")
        expect(page.locator("#example")).to_have_value("")
        field(page, "Players").fill("8")


@pytest.mark.long
def test_too_large_offers_an_estimate(visit):
    page = visit("playground/")
    example(page, "The line: the commoner colour, by a loop")
    said = run(page, "def f(v):\n return str(tuple(v.seen + v.heard)).count('1') % 2")
    assert said.startswith("Line 2: return str(")
    button(page, "Estimate from random deals").click()
    page.wait_for_function("document.querySelector('.status progress')?.value > 0")
    finished(page)
    expect(page.locator(".summary dt").first).to_have_text("Estimate, not a proof")
    played = page.locator(".played")
    before = played.get_by_label("Player 50:").get_attribute("aria-label")
    played.get_by_label("Player 50:").tap()
    finished(page)
    after = played.get_by_label("Player 50:").get_attribute("aria-label")
    assert (after != before, after.endswith("right")) == (True, True)


@pytest.mark.parametrize("players", [300, pytest.param(700, marks=pytest.mark.long)])
def test_the_one_who_is_wrong_is_drawn(visit, players):
    page = in_python(visit("playground/"))
    field(page, "Players").fill(str(players))
    run(page, "def strategy(view):\n    return 0 if view.me == view.players - 9 else PASS")
    losing = page.locator(".result .widget")
    expect(losing.get_by_label(f"Player {players - 9}: blue hat, calls red, wrong")).to_be_visible()
    expect(losing).to_contain_text(f"Wrong: player {players - 9}.")


def test_the_sites_styles_leave_the_editors_words_in_their_lines(visit):
    page = in_python(visit("playground/"))
    code(page).fill("@cache\ndef f(v):  # note\n    return len(v.seen) + 1 or 'red' is True")
    shown = "(all) => [...new Set(all.map((token) => getComputedStyle(token).display))]"
    assert page.locator(".token").evaluate_all(shown) == ["inline"]
