"""Ways to use the playground, as a reader does."""

from playwright.sync_api import expect

from .conftest import button, clipboard, finished


def code(page):
    return page.get_by_label("Your strategy, in Python")


def field(page, name):
    return page.get_by_label(name, exact=True)


def rules(page):
    return page.locator(".rules-sentence")


def phrase(page, topic):
    """Open the controls for one phrase of the rules."""
    tapped = page.locator(f".phrase[data-with={topic}]")
    if tapped.get_attribute("aria-expanded") == "false":
        tapped.click()
    return page.locator("[data-part=controls]")


def set_rule(page, topic, label, text=None):
    if text is None:
        button(phrase(page, topic), label).click()
    else:
        field(phrase(page, topic), label).fill(text)


def set_players(page, count):
    set_rule(page, "players", "Players", str(count))


def has_players(page, count):
    expect(page.locator(".phrase[data-with=players]")).to_have_text(f"{count} players")


def example(page, label):
    page.locator("#example").select_option(label=label)


def in_python(page):
    button(page, "My own, in Python").click()
    return page


def in_sentences(page):
    button(page, "My own, in sentences").click()
    return page


def choose(page, **choices):
    for label, words in choices.items():
        field(page, label.replace("_", " ")).last.select_option(label=words)


def sentences(page):
    return page.locator(".said span")


def headline(page):
    return page.locator(".summary dd").first


def picture(page):
    return page.locator(".played")


def check(page, python=None):
    """Press the button under the plan, and give what the status region then says."""
    if python is not None:
        code(page).fill(python)
    page.locator("[data-part=run] button").click()
    return finished(page)


def verify(page):
    button(page, "Verify").click()
    return finished(page)


def type_deal(page, text):
    if not field(page, "Their hats").is_visible():
        page.get_by_text("Type a deal").click()
    field(page, "Their hats").fill(text)
    field(page, "Their hats").press("Enter")


def open_share(page, *choices):
    if button(page, "Share").get_attribute("aria-expanded") == "false":
        button(page, "Share").click()
    for each in choices:
        button(page, each).click()


def copied(page, *choices):
    """What Share copies, which must be what it shows."""
    open_share(page, *choices)
    button(page.locator(".sharing"), "Copy").click()
    expect(page.locator(".copied")).to_have_text("Copied.")
    expect(field(page, "What will be copied")).to_have_value(clipboard(page))
    return clipboard(page)


def new_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab
