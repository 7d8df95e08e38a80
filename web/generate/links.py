"""The playground's examples, and links that open it."""

import base64
import json
import re
import tomllib
import zlib
from pathlib import Path
from textwrap import dedent
from typing import Any

_EXAMPLES = Path(__file__).parent.parent / "examples.toml"
_ABOUT = "group", "label", "claims", "dead_end"
_ESCAPES = str.maketrans({"z": "z0", "+": "z1", "/": "z2", "=": None})


def playground_link(**fields: Any) -> str:
    """The fragment of a share link, as js/playground/sharing/link.ts makes it."""
    packed = zlib.compress(json.dumps({"mode": "code"} | fields, separators=(",", ":")).encode())
    return f"#v4.{base64.b64encode(packed).decode().translate(_ESCAPES)}"


def challenge_link(beat: str, plan: dict[str, str], **rules: str) -> str:
    """`plan` has the challenge's own fields, which the reader does not start with."""
    challenge = {"mode": "code", "beat": beat} | rules | plan
    return playground_link(mode="none", **rules, challenge=challenge)


def examples() -> list[dict[str, Any]]:
    """Each has its `state`, and any of `group`, `label`, `claims` and `dead_end`."""
    table, made = tomllib.loads(_EXAMPLES.read_text("utf-8")), []
    for fields in table["example"]:
        about = {name: fields.pop(name) for name in _ABOUT if name in fields}
        fields = table["games"].get(fields.pop("game", None), {}) | fields
        mode = next((plan for plan in ("sentences", "code") if plan in fields), "none")
        state = {
            name: value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
            for name, value in fields.items()
        }
        made.append(about | {"state": state | {"mode": mode}})
    return made


def with_claims_linked(markdown: str) -> str:
    """Give each claim a button: for its example, or else for a check that runs a strategy."""
    states = {claim: each["state"] for each in examples() for claim in each.get("claims", ())}

    def link(claim: re.Match[str]) -> str:
        code, printed = dedent(claim["code"]), dedent(claim["output"]).strip()
        script = "evaluate(" in code and {"code": code, "script": True, "claim": printed}
        if not (state := states.get(claim["id"]) or script):
            return claim[0]
        words = re.sub(r" \[Why\].*|\*\*", "", claim["words"])
        fragment = playground_link(**state, note=f"{claim['heading']}\n{words}")
        button = f'<a class="button" href="../playground/{fragment}">Open in the playground</a>'
        return f"{claim['verdict']}{button}\n\n{claim['check']}"

    verdict = r"### (?P<heading>[^\n]*) \{ #(?P<id>[\w-]+) \}\n\n(?P<words>[^\n]*)\n\n"
    check = r"\?\?\? [^\n]*\n\n *```python\n(?P<code>.*?) *```\s*```[^\n]*\n(?P<output>.*?) *```"
    return re.sub(f"(?P<verdict>{verdict})(?P<check>{check})", link, markdown, flags=re.DOTALL)
