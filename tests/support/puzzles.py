"""The site's puzzles, as games and as code."""

import re
from textwrap import dedent

from hatcode import at_least, circle, line

from ..conftest import ROOT


def snippets(page):
    """The Python on a page, with what it prints. Sybil runs each, and holds it to that."""
    pairs = r'(?ms)^ *```python\n(.*?)^ *```\s*```text title="Output"\n(.*?)^ *```'
    return [(dedent(code), dedent(out)) for code, out in re.findall(pairs, page.read_text("utf-8"))]


def game_of(puzzle):
    rules = dict(puzzle["game"])
    if "at_least" in rules:
        rules["goal"] = at_least(rules.pop("at_least"))
    return line(**rules) if rules.pop("line", False) else circle(**rules)


def has_snippets(address):
    """Whether a page has code to run. The reference gets its own from the docstrings."""
    source = ROOT / "docs" / f"{address.rstrip('/') or 'index'}.md"
    is_written_there = source.exists() and "```python" in source.read_text("utf-8")
    return is_written_there or address == "reference/api/"
