"""No work is lost in the playground."""

import json

import pytest
from playwright.sync_api import expect

from web.generate.links import playground_link

from ..conftest import SUB_PATH
from .conftest import (
    both_schemes,
    button,
    change_it,
    code,
    field,
    in_python,
    scrolls_sideways,
    serious_faults,
)

THEIRS = playground_link(code="# theirs")
OLD_LINK = "#v1.eJyrVkrOT0lVslJQSklNUyguKUosSU2v1CjLTC3XtIrJUwCCotSS0qI8hQDH4OCYPKVaAKX6EIk"
# Format 1 of the stored draft, as released. It must open, whole, in every later release.
FIRST_FORMAT = """{"state": {"shape": "line", "players": "9", "colours": "rouge, \\u00e9cru",
"passing": "no", "goal": "at_least", "k": "4", "odds": "9:1", "stock": "", "sight": "listed",
"sees": "1; 0", "code": "# on the desk", "deal": "RRE"}, "replaced": {"shape": "circle",
"players": "5", "colours": "2", "passing": "yes", "goal": "nobody_wrong", "k": "1", "odds": "",
"stock": "", "sight": "usual", "sees": "", "code": "# behind an example", "deal": ""}}"""


def players(page):
    return page.get_by_label("Players", exact=True)


def new_tab(page, site):
    tab = page.context.new_page()
    tab.goto(site + "playground/")
    return tab


def open_draft(page, words):
    page.get_by_text("Your drafts (").click()
    page.locator(".drafts").get_by_role("button", name=words).click()
    expect(page.locator(".drafts ul")).to_be_hidden()


def test_two_tabs_do_not_write_over_each_other(visit, site):
    first = in_python(visit("playground/"))
    code(first).fill("# from A")
    second = new_tab(first, site)
    expect(code(second)).to_have_value("# from A")
    code(second).fill("# from B")
    players(first).fill("4")
    second.close()
    first.reload()
    expect(code(first)).to_have_value("# from A")
    open_draft(first, "# from B")
    expect(code(first)).to_have_value("# from B")


def test_a_duplicated_tab_gets_its_own_draft(visit, site):
    first = in_python(visit("playground/"))
    code(first).fill("# from A")
    with first.expect_popup() as popup:  # which copies sessionStorage
        first.evaluate("open(location.href)")
    code(popup.value).fill("# from the copy")
    expect(first.locator(".drafts")).to_contain_text("# from the copy")
    code(first).fill("# from A, later")
    later = new_tab(first, site)
    expect(code(later)).to_have_value("# from A, later")
    open_draft(later, "# from the copy")
    expect(code(later)).to_have_value("# from the copy")


@both_schemes
def test_examples_bury_nothing(visit, scheme):
    page = in_python(visit("playground/", color_scheme=scheme))
    code(page).fill("# mine <b>")
    page.locator("#example").select_option(label="Seven players")
    expect(players(page)).to_have_value("7")
    button(page, "Add a sentence").click()
    page.locator("#example").select_option(label="The line")
    expect(players(page)).to_have_value("100")
    players(page).fill("42")
    page.locator("#example").select_option(label="Three players")
    expect(players(page)).to_have_value("3")
    page.reload()
    open_draft(page, "42 players, line")
    expect(players(page)).to_have_value("42")
    open_draft(page, "# mine <b>")
    expect(code(page)).to_have_value("# mine <b>")
    page.get_by_text("Your drafts (3)").click()
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


@pytest.mark.parametrize("order", [(), ("restore", "example"), ("example", "back", "restore")])
def test_an_edit_of_a_link_outlives_the_tab(visit, site, order):
    page = in_python(visit("playground/"))
    code(page).fill("# mine")
    page.goto(site + "playground/" + THEIRS)
    expect(code(page)).to_have_value("# theirs")
    change_it(page)
    code(page).fill("# theirs, edited")
    page.reload()
    expect(code(page)).to_have_value("# theirs, edited")
    for step in order:
        if step == "restore":
            button(page, "Restore the link\u2019s version").click()
            expect(code(page)).to_have_value("# theirs")
            change_it(page)
        elif step == "example":
            page.locator("#example").select_option(label="Seven players")
            expect(players(page)).to_have_value("7")
        else:
            page.go_back()
    later = new_tab(page, site)
    page.close()
    expect(code(later)).to_have_value("# mine")
    open_draft(later, "# theirs, edited")
    expect(code(later)).to_have_value("# theirs, edited")
    expect(later.locator(".landing")).to_contain_text("Your edit is below")
    expect(later.locator(".landing")).to_contain_text("came from a link")
    button(later, "Go to my draft").click()
    expect(code(later)).to_have_value("# mine")


@pytest.mark.parametrize(
    ("store", "link"), [("localStorage", ""), ("sessionStorage", ""), ("sessionStorage", OLD_LINK)]
)
def test_a_draft_of_the_first_format(visit, site, store, link):
    page = visit("")
    key = f"hatcode:/{SUB_PATH}playground/:{link[1:] or 'draft'}"
    page.evaluate(f"([key, text]) => {store}.setItem(key, text)", [key, FIRST_FORMAT])
    page.goto(site + "playground/" + link)
    page.reload()
    fields = json.loads(FIRST_FORMAT)["state"]
    expect(code(page)).to_have_value(fields.pop("code"))
    assert {name: page.locator(f"[name={name}]").input_value() for name in fields} == fields
    later = new_tab(page, site)
    expect(later.locator(".drafts li")).to_have_count(2)
    open_draft(later, "# behind an example")
    expect(players(later)).to_have_value("5")


def test_the_history_is_short(visit):
    page = visit("playground/")
    for n in range(32):
        page.locator("#example").select_option(label="Seven players")
        expect(players(page)).to_have_value("7")
        players(page).fill(str(100 + n))
    sizes = [int(text.split()[0]) for text in page.locator(".drafts b").all_text_contents()]
    assert sizes == list(range(131, 101, -1))


def test_a_kept_copy_stays_until_it_is_deleted(visit):
    page = visit("playground/")
    players(page).fill("9")
    button(page, "Keep a copy").tap()
    players(page).fill("10")
    for _ in range(31):
        button(page, "Keep a copy").tap()
    for n in range(32):
        page.locator("#example").select_option(label="Seven players")
        expect(players(page)).to_have_value("7")
        players(page).fill(str(100 + n))
    page.reload()
    page.get_by_text("Your drafts (32)").tap()
    nine = page.locator(".drafts li", has_text="circle of 9 players")
    expect(nine).to_contain_text("kept")
    button(page.locator(".drafts li", has_text="circle of 10 players"), "Delete").dblclick()
    expect(page.locator(".drafts li")).to_have_count(31)
    button(nine, "Delete").tap()
    expect(nine).to_have_count(0)
    button(page, "Bring back the deleted draft").tap()
    expect(nine).to_contain_text("kept")


def test_drafts_show_what_differs_and_take_names(visit):
    page = in_python(visit("playground/"))
    page.get_by_text("Odds, stock, sight and more", exact=True).tap()
    for odds, last in ("9:1", "one"), ("2:1", "one"), ("2:1", "two"):
        field(page, "Odds").fill(odds)
        code(page).fill(f"a\nb\nc\nd\n# {last}")
        button(page, "Keep a copy").tap()
    page.get_by_text("Your drafts (3)").tap()
    entries = page.locator(".drafts li")
    expect(entries).to_contain_text(["# two", "# one", "9 red to 1 blue"])
    entries.last.get_by_label("A name").press_sequentially("<b>Mine")
    page.reload()
    expect(entries.last.locator("b")).to_have_text("<b>Mine")


def test_my_draft_is_not_the_example_that_was_opened_since(visit, site):
    page = visit("playground/")
    players(page).fill("41")
    page.locator("#example").select_option(label="Seven players")
    expect(players(page)).to_have_value("7")
    page.goto(site + "playground/" + THEIRS)
    change_it(page)
    button(page, "Go to my draft").tap()
    expect(players(page)).to_have_value("41")


BLOCK = """for (const name of ["getItem", "setItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (key, ...rest) {
        if (key.startsWith("hatcode")) throw new Error("blocked");
        return real.call(this, key, ...rest);
    };
}"""


@pytest.mark.parametrize("blocked", [False, True])
def test_each_mode_comes_back_as_this_tab_left_it(visit, site, blocked):
    page = visit("404.html")
    if blocked:
        page.add_init_script(BLOCK)
    page.goto(site + "playground/")
    players(page).fill("41")
    button(page, "Logic puzzle").tap()
    expect(players(page)).to_have_value("3")
    players(page).fill("4")
    other = new_tab(page, site)
    button(other, "Sentences").tap()
    expect(field(other, "Passing")).to_be_visible()
    players(other).fill("52")
    for mode, size in ("Sentences", "41"), ("Logic puzzle", "4"):
        button(page, mode).tap()
        expect(players(page)).to_have_value(size)


def test_the_address_follows_an_edit_of_a_link(visit):
    page = visit("playground/" + THEIRS, viewport={"width": 1280, "height": 700})
    original = page.url
    expect(button(page, "Verify")).to_be_visible()
    page.locator("#view .headerlink").click(force=True)
    expect(page.locator("#view")).to_be_in_viewport()
    assert page.url == original
    change_it(page)
    code(page).fill("# edited")
    expect(page).not_to_have_url(original)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".landing code")).to_have_text("# edited")
    page.reload()
    expect(code(page)).to_have_value("# edited")
    button(page, "Restore the link\u2019s version").tap()
    expect(page).to_have_url(original)


def test_a_draft_with_no_mode_opens_as_python(visit, site):
    page, state = visit(""), json.loads(FIRST_FORMAT)["replaced"]
    stored = [f"hatcode:/{SUB_PATH}playground/:draft:1", json.dumps({"state": state, "at": 1})]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    page.goto(site + "playground/")
    expect(code(page)).to_be_visible()
    expect(code(page)).to_have_value(state["code"])
