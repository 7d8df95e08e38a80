"""The playground's way from its controls to a verdict, with Node in place of a browser."""

import json
import subprocess
import sys
from functools import cache

from web.bridge import answer
from web.generate import assets

SERVE = """
const lines = require("node:readline").createInterface({ input: process.stdin });
lines.on("line", (line) => {
  const state = subject.asState({ code: "", ...JSON.parse(line) });
  console.log(JSON.stringify(state ? subject.read(state) : null));
});"""
EXPORTS = 'export * from "./js/playground/reading.ts"; export * from "./js/playground/state.ts"'


def bundled(exports):
    """A script that puts these exports of the site's code in `subject`."""
    bundle = [assets.MODULES / ".bin/esbuild", "--bundle", "--global-name=subject"]
    command = [*bundle, *assets.constants()]
    return subprocess.check_output(command, input=exports, cwd=assets.WEB, encoding="utf-8")


@cache
def _node():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(["node", "-e", bundled(EXPORTS) + SERVE], **pipes)


def read(**fields):
    """What js/playground/reading.ts makes of a state, or `None` if it is no state."""
    texts = {name: it if isinstance(it, str) else json.dumps(it) for name, it in fields.items()}
    print(json.dumps(texts), file=_node().stdin, flush=True)
    return json.loads(_node().stdout.readline())


def ask(kind="check", **fields):
    reading = read(**{"code": "def strategy(view):\n    return 0"} | fields)
    if "mistake" in reading:
        return {"error": reading["mistake"]}
    kind = "logic" if fields.get("mode") == "logic" else kind
    request = reading | {"kind": kind, "deal": reading["state"]["deal"]}
    main = sys.modules["__main__"]
    try:
        return reading | json.loads(answer(json.dumps(request), lambda *_: None))
    finally:
        sys.modules["__main__"] = main
