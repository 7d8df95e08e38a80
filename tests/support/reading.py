"""The playground's way from its controls to a verdict, with Node in place of a browser."""

import atexit
import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache

from web.bridge import answer
from web.generate import assets, tools


def bundled(exports, *options):
    """A script that puts these exports of the site's code in `subject`."""
    bundle = [tools.MODULES / ".bin/esbuild", "--bundle", "--global-name=subject", *options]
    command = [*bundle, *assets.constants(VERDICTS={"files": []})]
    return subprocess.check_output(command, input=exports, cwd=tools.WEB, encoding="utf-8")


@cache
def _node():
    server = tools.CACHE / f"headless-{os.getpid()}.cjs"
    server.write_text(bundled('import "./tests/headless.ts"', "--platform=node"), "utf-8")
    atexit.register(server.unlink)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(["node", server], **pipes)


def call(name, *given):
    """Call one of the functions in web/tests/headless.ts."""
    print(json.dumps([name, *given]), file=_node().stdin, flush=True)
    reply = json.loads(_node().stdout.readline())
    assert "thrown" not in reply, reply["thrown"]
    return reply.get("value")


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
