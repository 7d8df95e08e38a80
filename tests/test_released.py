"""Links of format 3, each with the claim that it got from version 0.4. Most mix the kinds."""

import base64
import json
import re
import zlib

import pytest

from .conftest import ROOT
from .reading import ask

LINKS = json.loads((ROOT / "tests/released.json").read_text("utf-8"))


@pytest.mark.parametrize("name", LINKS)
def test_released_code_gives_the_verdict_that_it_gave(name, capsys):
    letters = re.sub(r"z(\d)", lambda sign: "z+/"[int(sign[1])], LINKS[name][3:])
    fields = json.loads(zlib.decompress(base64.b64decode(letters + "==")))
    answer = ask(**fields, mixed="yes")
    assert "error" not in answer
    assert not answer["spoilt"]
    rows = [": ".join(row) for row in answer.get("summary", ()) if row[0] != "Deals won"]
    assert ("\n".join(rows) or capsys.readouterr().out.strip()) == fields["claim"]


def test_an_error_in_it_shows_the_line_as_it_was_written():
    code = 'NOTE = """a\nb"""\ndef strategy(view):\n    return "red" + 1 // 0'
    assert ask(code=code, mixed="yes")["error"].startswith('Line 4: return "red" + 1 // 0\n')
    assert ask(code='x = "a" +', mixed="yes")["error"].startswith('Line 1: x = "a" +\nSyntaxError')
