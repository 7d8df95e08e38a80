"""The playground's way from its controls to a verdict, with Node in place of a browser."""

import io
import json
import sys
from contextlib import redirect_stdout

from web.bridge import answer

from .node import module


def call(name, *arguments):
    """Call one of the functions in web/tests/headless.ts."""
    return module("tests/headless.ts").call(name, *arguments)


def _as_text(fields):
    return {name: it if isinstance(it, str) else json.dumps(it) for name, it in fields.items()}


def read(**fields):
    """What is shown of a state before anything has been asked, or `None` if it is no state."""
    return call("show", _as_text({"mode": "code"} | fields), [])


def python(question):
    main = sys.modules["__main__"]
    try:
        with redirect_stdout(io.StringIO()) as printed:
            given = json.loads(answer(json.dumps(question), lambda *_: None))
        return given | {"printed": printed.getvalue()}
    finally:
        sys.modules["__main__"] = main


def settled(source):
    """What is shown of a state or a link once Python has answered all that it asks."""
    filed = []
    while question := (shown := call("show", source, filed)).get("next"):
        search = {"start": "", "seconds": 5, "seed": 0, "players": shown["cast"]}
        filed.append([question, python(question | search)])
    return shown | shown.get("verdict", {})


def ask(**fields):
    start = {"mode": "code", "code": "@in_numbers\ndef strategy(view):\n    return 0"}
    shown = settled(_as_text(start | fields))
    return shown | {"error": shown["mistake"]} if "mistake" in shown else shown
