"""Each puzzle page has code that a reader can copy, and can read on a phone."""

import ast

import pytest

from .conftest import ROOT
from .test_puzzles import snippets

PHONE_COLUMNS = 40
PAGES = sorted(ROOT.glob("docs/puzzles/*.md"))
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


@every_page
def test_the_first_snippet_needs_only_python_and_asserts_its_claim(page):
    code, _ = snippets(page)[0]
    assert "hatcode" not in code
    assert {ast.FunctionDef, ast.Assert} <= {type(node) for node in ast.walk(ast.parse(code))}


@every_page
def test_every_line_of_code_fits_a_phone(page):
    lines = [line for code, _ in snippets(page) for line in code.splitlines()]
    assert [line for line in lines if len(line) > PHONE_COLUMNS] == []
