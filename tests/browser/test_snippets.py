"""Run, Edit, Reset and Stop."""

import inspect

import pytest
from playwright.sync_api import expect

from hatcode import circle, evaluate, strategies

from .conftest import button, clipboard, finished, run, serious_faults, unfold


def editable(page):
    snippet = page.locator(".snippet").first
    button(snippet, "Edit").click()
    return snippet


def test_edit_and_reset(visit):
    page = visit("puzzles/three-players/#code")
    snippet = editable(page)
    assert run(snippet, "x = '<img src=x>'\nprint(x, end='')") == "<img src=x>"
    assert run(snippet, "print(1)\nprint(x)").startswith("1\nLine 2: print(x)\nNameError")
    flawed = "from hatcode import *\ndef f(view):\n    return view.hat(0)\nevaluate(circle(2), f)"
    assert run(snippet, flawed).startswith("Line 3: return view.hat(0)\nStrategyError: player 0")
    assert serious_faults(page) == []
    assert run(snippet, "import sys; sys.stderr.write('a'); print('b', file=sys.stderr)") == "ab\n"
    assert run(snippet, "import sys; sys.stderr.write('a')") == "a"
    assert run(snippet, "import logging; logging.warning('a')") == "WARNING:root:a\n"
    assert "SystemExit" in run(snippet, "exit()")
    assert "Return the number of items" in run(snippet, "help(len)")
    run(snippet, flawed)

    page.reload()
    expect(snippet.get_by_label("Python")).to_have_value(flawed)
    button(snippet, "Reset").click()
    expect(snippet.locator(".printed")).to_be_visible()
    button(snippet, "Copy").click()
    assert clipboard(page).startswith("from itertools import product")
    assert run(snippet) == "6 of 8\n"


def test_a_snippet_shows_only_what_applies(visit):
    snippet = visit("puzzles/three-players/#code").locator(".snippet").first
    shown, old = snippet.locator(".toolbar :visible"), snippet.get_by_text("This output is old")
    expect(shown).to_have_text(["Run", "Edit", "Copy"])
    button(snippet, "Edit").click()
    expect(shown).to_have_text(["Run", "Edit", "Copy", "Reset"])
    expect(old).to_be_hidden()
    for code in "print(1)", "print(2)":
        snippet.get_by_label("Python").fill(code)
        expect(old).to_be_visible()
        run(snippet)
        expect(old).to_be_hidden()
    expect(shown).to_have_text(["Run", "Edit", "Copy", "Reset"])


def test_tab_indents_and_escape_leaves(visit):
    page = visit("puzzles/three-players/#code")
    snippet, address = editable(page), page.url
    editor = snippet.get_by_label("Python")
    editor.fill("")
    for key in "Tab", "n", "p", "Escape", "n", "Tab", "p", ".", ",":
        page.keyboard.press(key)
    expect(editor).to_have_value("    np")
    expect(button(snippet, "Run")).to_be_focused()
    editor.press("Escape")
    page.keyboard.press("Shift+Tab")
    assert snippet.locator(".editor :focus").count() == 0
    assert page.url == address


def test_a_named_strategy_can_be_copied_and_run(visit):
    page = visit("reference/strategies/")
    unfold(page)
    listings = page.locator("details .highlight").all()
    functions = [each for _, each in inspect.getmembers(strategies, inspect.isfunction)]
    assert len(listings) == sum(each.__module__ == strategies.__name__ for each in functions)
    for listing in listings:
        listing.get_by_title("Copy to clipboard").click()
        exec(clipboard(page), names := {})
        name, copied = names.popitem()
        game = circle(3, in_turn=True)
        assert evaluate(game, copied) == evaluate(game, getattr(strategies, name))
        assert listing.bounding_box()["height"] > 100


@pytest.mark.parametrize(
    "address", ["reference/strategies/", "notebooks/scores/", "guide/your-strategy/"]
)
def test_the_copy_button_can_be_seen_and_tapped_on_a_phone(visit, address):
    page = visit(address)
    unfold(page)
    copy = page.get_by_title("Copy to clipboard").locator("visible=true").first
    colour = "(it) => getComputedStyle(it).color"
    assert copy.evaluate(colour) == "rgb(11, 107, 102)"  # that of a link
    assert copy.bounding_box()["height"] >= 43.9
    copy.tap()
    assert clipboard(page).strip() == copy.locator("xpath=ancestor::pre/code").inner_text().strip()


@pytest.mark.parametrize("body", ["pass", "print('hat' * 9)", "print('hat', end='')"])
@pytest.mark.long
def test_stop_ends_an_endless_loop(visit, body):
    snippet = editable(visit("puzzles/three-players/#code"))
    snippet.get_by_label("Python").fill(f"print('begun')\nwhile True: {body}")
    button(snippet, "Run").click()
    expect(snippet.get_by_role("status")).to_contain_text(
        "begun" if body == "pass" else "not shown"
    )
    button(snippet, "Stop").click()
    assert finished(snippet).endswith("Stopped.")
    assert len(finished(snippet)) < 51_000
    assert run(snippet, "print(2)") == "2\n"


WIDE = """
import sys
from hatcode import *
print(sys.version_info[:2], sys.maxsize.bit_length())
print(evaluate(circle(30), best_known(30).strategy).win_probability)
print(evaluate(line(100), strategies.spell_count).mean_score)
print(evaluate(circle(40, odds=(10**9, 1)), strategies.lone_guesser).win_probability)

def labels(view):  # calls only on seeing black on 1 and 2 alone, among those with wide labels
    return {2**41 + 2**70: 1}.get(view.xor([2**40, 2**41, 2**70, 0]))
print(evaluate(circle(4), labels).win_probability)

def wide(view):  # pairs two diagrams of 2**17 states each: 2**34 keys
    labels = [2**k for k in range(18)]
    if view.me == 0 and view.xor(labels) == view.xor(labels[::-1]):  # on a palindrome
        return 0
print(evaluate(circle(18), wide).win_probability)
print(evaluate(line(100), lambda view: (sum(view.seen) + sum(view.heard)) % 2).worst_score)
try:
    evaluate(line(100), lambda view: hash(tuple(view.seen)) % 2)
except TooLarge:
    print("refused")
"""


@pytest.mark.long
def test_exact_on_python_3_14_with_32_bit_integers(visit):
    # `labels`: 1 and 2 wear black, and either 0 calls alone (black on 0), or 0 is wrong.
    # `wide`: hat 17 is white, hats 1 to 16 mirror each other, and hat 0 is white.
    assert run(editable(visit("puzzles/three-players/#code")), WIDE).splitlines() == [
        *["(3, 14) 31", "245/256", "193/2", "1000000000/1000000001", "1/8", "1/1024"],
        *["99", "refused"],
    ]


def test_a_snippet_that_changes_the_library_spoils_no_other(visit):
    page = visit("guide/your-strategy/")
    meddler, later = editable(page), page.locator("#names ~ .snippet").first
    meddle = "hatcode.Report.win_probability = property(lambda _: 7, lambda *_: None)"
    assert run(meddler, f"import hatcode\n{meddle}\nprint(1)") == "1\n"
    assert run(later) == "3/4\n"
