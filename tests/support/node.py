"""Calling the site's own code in Node, which is far quicker than in a browser."""

import json
import subprocess
from functools import cache

from web.generate import assets, tools

# It reads a bundle, which defines `subject`. Then each line is an expression and an argument.
SERVER = """
const lines = require("node:readline").createInterface({ input: process.stdin });
(async () => {
  for await (const line of lines) {
    const [source, argument] = JSON.parse(line);
    try {
      const it = eval?.(source);
      console.log(JSON.stringify({ value: await (typeof it === "function" ? it(argument) : it) }));
    } catch (error) {
      console.log(JSON.stringify({ thrown: error.stack }));
    }
  }
})();
"""


class Module:
    """A file under web/, whose exports are `subject`. Node ends when the tests do."""

    def __init__(self, path):
        known = assets.constants(VERDICTS={"files": []})
        as_a_script = "--platform=node", "--format=iife", "--global-name=subject"
        bundle = tools.esbuild(path, *as_a_script, *known)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self._node = subprocess.Popen(["node", "-e", SERVER], **pipes)
        self.evaluate(f"{bundle.decode()}; globalThis.subject = subject; null")

    def evaluate(self, source, argument=None):
        """The value of a JavaScript expression. If that is a function, its value on `argument`."""
        print(json.dumps([source, argument]), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline())
        assert "thrown" not in reply, reply["thrown"]
        return reply.get("value")

    def call(self, name, *arguments):
        return self.evaluate(f"(all) => subject.{name}(...all)", arguments)


module = cache(Module)
