import socket
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from web import testbed
from web.generate.tools import MODULES

from ..conftest import SUB_PATH, missing

PATIENCE = 120_000  # milliseconds: a guard against a hang, and no measure of speed
# Work that no test needs: a window's own pages, spare processes, and optimising Python's Wasm.
FRUGAL = [
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
]
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# Each page indexes the whole site as it loads, which only a test of search needs.
NO_INDEX = """if (window === top) Worker = class extends Worker {
  constructor(url, how) { super(/search/.test(url) ? "data:," : url, how); }
}"""
# A test taps far quicker than a reader, and on the long playground it scrolls each control to the
# same place. So there, only a real double click may count as one.
UNHURRIED = """if (location.pathname.endsWith("/playground/")) {
  let late = 0;
  addEventListener("click", (event) => {
    if (event.detail < 2) late += 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + late });
  }, true);
}"""
FOUNDING = "puzzles/three-players/", "puzzles/hamming/", "puzzles/line/"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = testbed.chromium(playwright, *FRUGAL)
        if chromium is None:
            missing("Chromium", "install it, or run 'playwright install chromium'")
        yield chromium


@pytest.fixture(scope="package")
def site(built):
    with testbed.serve(built.parent.parent) as origin:
        yield origin + SUB_PATH


@pytest.fixture
def visit(browser, site):
    """Open a page on a phone. Any script error, or request to another host, fails the test."""
    profiles, faults = [], []

    def open_page(address, *, strict=True, warm=False, search=False, **options):
        options = {"viewport": {"width": 360, "height": 640}, "has_touch": True, **options}
        profile = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        profiles.append(profile)
        profile.set_default_timeout(PATIENCE)
        if not warm:  # so that Python starts only in a test that runs something
            profile.add_init_script(SAVE_DATA)
        profile.add_init_script(UNHURRIED)
        if not search:
            profile.add_init_script(NO_INDEX)
        page = profile.new_page()
        page.on(
            "pageerror",
            lambda error: (strict or error.name != "SyntaxError") and faults.append(error),
        )
        page.loaded = set()
        profile.on("request", lambda sent: page.loaded.add(sent.url.removeprefix(site)))
        if strict:
            home = (site, "blob:", "data:")
            profile.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
            page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(site + address)
        if options.get("java_script_enabled", True):
            awake(page)
        return page

    yield open_page
    for profile in profiles:
        profile.close()
    assert not faults


@pytest.fixture
def elsewhere():
    """A second origin on loopback. It hangs up on callers, and counts them."""
    contacts = []
    with socket.create_server(("127.0.0.1", 0)) as server:

        def listen():
            with suppress(OSError):
                while True:
                    contacts.append(caller := server.accept()[0])
                    caller.close()

        threading.Thread(target=listen, daemon=True).start()
        yield f"http://127.0.0.1:{server.getsockname()[1]}/", contacts


def sweep(addresses, main=(*FOUNDING, "", "playground/", "which-puzzle/")):
    """A test of each page. `make test` takes the main ones, and `make long` the rest."""
    cases = [pytest.param(a, marks=[] if a in main else pytest.mark.long) for a in addresses]
    return pytest.mark.parametrize("address", cases)


def each_starts_python(names, cases, **options):
    """Each case costs seconds, so `make test` takes the first, and `make long` the rest."""
    first, *rest = [case if isinstance(case, tuple) else (case,) for case in cases]
    marked = [pytest.param(*first), *(pytest.param(*it, marks=pytest.mark.long) for it in rest)]
    return pytest.mark.parametrize(names, marked, **options)


# The dark scheme runs the same scripts, so `make test` leaves it to `make long`.
both_schemes = pytest.mark.parametrize(
    "scheme", ["light", pytest.param("dark", marks=pytest.mark.long)]
)


def awake(page):
    """Wait for the widgets and snippets, which load their own scripts."""
    expect(page.locator(":is(.widget:has(.share), [data-runs]):not(.live)")).to_have_count(0)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def share(widget, way):
    button(widget, "Share").click()
    button(widget, way).click()


def labels(widget):
    """What a screen reader is told of each player."""
    return widget.locator(".portrait").evaluate_all("(all) => all.map((one) => one.ariaLabel)")


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def finished(scope):
    """Wait for a run to end, and give what the status region says."""
    expect(scope.get_by_role("progressbar")).to_have_count(0)
    return scope.get_by_role("status").text_content()


def run(scope, code=None):
    if code is not None:
        scope.get_by_label("Python").fill(code)
    button(scope, "Run").click()
    return finished(scope)


def serious_faults(page):
    page.add_script_tag(path=MODULES / "axe-core/axe.min.js")
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [
        (rule["id"], node["html"][:150], node["failureSummary"])
        for rule in found
        for node in rule["nodes"][:3]
        if rule["impact"] in ("serious", "critical")
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
