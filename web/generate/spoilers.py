"""Keeping the answers out of sight until the reader asks."""

import re

from bs4 import BeautifulSoup
from mkdocs.structure.toc import TableOfContents

# A solution ends at "Where next", or at a heading that is marked as another riddle.
_SOLUTION = re.compile(
    r'(<h2 id="solution">.*?</h2>)(.*?)(?=<h2 (?:id="next"|class="another"))', re.DOTALL
)
# The fold is beside the solution and not round it, so that the stylesheet alone can show the
# solution when a link points into it.
_FOLDED = (
    r'\1<details class="reveal"><summary><span>Show the solution</span>'
    r"<span>Hide the solution</span></summary></details>"
    r'<div class="solution" data-nosnippet>\2</div>'
)
_UNSEARCHED = (
    ".solution, #solution, .snippet, .highlight, [data-widget], [data-search-exclude], "
    "#workbench, .headerlink, [data-print], .permalink"
)


def with_solution_folded(html: str) -> str:
    return _SOLUTION.sub(_FOLDED, html)


def unquotable(html: str) -> str:
    """Ask search engines not to quote what is in a fold. They honour this only on a `div`."""
    html = html.replace("</summary>", "</summary><div data-nosnippet>")
    return html.replace("</details>", "</div></details>").replace("<div data-nosnippet></div>", "")


def without_solution(toc: TableOfContents, html: str) -> TableOfContents:
    """The contents, with one entry for all that is folded."""
    if solution := _SOLUTION.search(html):
        entries = toc.items[0].children
        entries[:] = [entry for entry in entries if f' id="{entry.id}"' not in solution[2]]
        next(entry for entry in entries if entry.id == "solution").children = []
    return toc


def for_search(html: str, spoilers: bool | None) -> str:
    """What a search may show of a page, going by its `spoilers`.

    If that is true, only the opening. If it is false, even the folds. Usually it is not given.
    """
    page = BeautifulSoup(re.split("<h2", html)[0] if spoilers else html, "html.parser")
    for part in page.select(_UNSEARCHED if spoilers is False else f"{_UNSEARCHED}, details"):
        part.decompose()
    for wrapper in page.find_all(["details", "summary"]):
        wrapper.unwrap()  # or a fold's text would not count as that of its heading
    return str(page).lstrip()  # or the title would start a section, and not the page's own entry
