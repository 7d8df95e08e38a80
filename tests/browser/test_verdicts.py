"""The verdicts that the build has worked out."""

from playwright.sync_api import expect

from web.generate.links import playground_link, record

from .conftest import button
from .playground import check, example

BUILT = "This was worked out when the site was built."


def has_python(page):
    return any("/python/" in address for address in page.loaded)


def test_an_example_has_its_verdict_at_once_and_can_still_be_run(visit):
    page = visit("playground/")
    example(page, "Three players")
    expect(page.locator(".summary")).to_contain_text("3/4")
    expect(page.get_by_text(BUILT)).to_be_visible()
    assert not has_python(page)
    assert check(page) == ""
    expect(page.locator(".summary")).to_contain_text("3/4")


def test_the_best_for_three_and_a_record_need_no_python(visit):
    page = visit("playground/")
    button(page, "Find the best").tap()
    expect(page.locator(".summary")).to_contain_text("3/4")
    assert not has_python(page)
    page = visit(f"playground/{playground_link(**record(9))}")
    expect(page.locator(".summary")).to_contain_text("225/256")
    assert not has_python(page)


def test_what_a_link_claims_is_never_taken_for_the_verdict(visit):
    boast = "Chance of winning: 1 (100%)"
    page = visit(f"playground/{playground_link(**record(9), claim=boast)}")
    expect(page.locator(".summary")).to_contain_text("225/256")
    expect(page.locator(".agreement")).to_contain_text("does not agree")
    changed = record(9) | {"code": record(9)["code"] + "\n# mine"}
    page = visit(f"playground/{playground_link(**changed, claim=boast)}")
    expect(button(page, "Verify")).to_be_visible()
    expect(page.get_by_text("No verdict yet")).to_be_visible()
