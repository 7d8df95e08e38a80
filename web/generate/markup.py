"""Changes to a page's HTML: still widgets, formulas and snippet controls."""

import ast
import json
import re
import subprocess
import sys
from html import unescape

from .assets import PRERENDER

_STILL = re.compile(
    r'<div (?P<attributes>[^>]*data-widget="[^>]*)></div>'
    r'|<(?P<tag>span|div) class="arithmatex">\\[(\[](?P<tex>.*?)\\[)\]]</(?P=tag)>',
    re.DOTALL,
)
_BLOCK = r'<div class="language-{} highlight">(?:(?!</div>).)*</div>'
_SNIPPET = re.compile(rf"({_BLOCK.format('python')})\s*({_BLOCK.format('text')})", re.DOTALL)
_BUTTON = '<button type="button" class="button {}" data-act="{}" {}>{}</button>'
_TESTED = "✓ Tested before it was published"
_CONTROLS = (
    '<div class="editor" hidden></div><div class="toolbar">'
    + _BUTTON.format("primary", "run", "", "Run")
    + _BUTTON.format("", "edit", "", "Edit")
    + _BUTTON.format("", "copy", "", "Copy")
    + _BUTTON.format("", "reset", "hidden", "Reset")
    + _BUTTON.format("", "stop", "hidden", "Stop")
    + '</div><p class="old" hidden>This output is old: it is from before your edit.</p>'
    + '<div class="status" role="status"></div>'
)


def text_of(html: str) -> str:
    return unescape(re.sub(r"<[^>]+>", "", html))


def with_stills(html: str) -> str:
    """Draw each widget and typeset each formula now, so that the page reads without scripts."""
    jobs = [
        dict(re.findall(r'data-(\w+)(?:="([^"]*)")?', found["attributes"]))
        if found["attributes"]
        else {"tex": unescape(found["tex"])} | ({"display": ""} if found["tag"] == "div" else {})
        for found in _STILL.finditer(html)
    ]
    if not jobs:
        return html
    drawn = iter(json.loads(subprocess.check_output(["node", PRERENDER, json.dumps(jobs)])))

    def fill(found: re.Match[str]) -> str:
        tag = found["tag"] or "div"
        attributes = f'class="widget" {found["attributes"]}' if found["attributes"] else ""
        return f"<{tag} {attributes} data-search-exclude>{next(drawn)}</{tag}>"

    return _STILL.sub(fill, html)


def with_speakers(html: str) -> str:
    """Put a face beside each paragraph that says who thinks or says it."""

    def bubble(found: re.Match[str]) -> str:
        verb, who, words = found.groups()
        mood = "thinking" if verb == "thinks" else "speaking"
        return (
            f'<div class="voice {verb}"><div data-widget="portrait" data-who="{who}" '
            f'data-mood="{mood}"></div><p>{words}</p></div>'
        )

    return re.sub(r'<p data-(thinks|says)="(\w+)">(.*?)</p>', bubble, html, flags=re.DOTALL)


def with_controls(html: str) -> str:
    """Put buttons between each snippet and its output, or say why it cannot run in a browser."""

    def wrap(found: re.Match[str]) -> str:
        listing, output = found.groups()
        missing = _missing_in_browser(text_of(listing))
        note = f'<p class="elsewhere">This cannot run in a browser: it needs {missing}.</p>'
        return (
            f'<div class="snippet"{"" if missing else " data-runs"}>{listing}'
            f"{note if missing else _CONTROLS}"
            f'<div class="printed">{output}<p class="tested">{_TESTED}</p></div></div>'
        )

    return _SNIPPET.sub(wrap, html)


def _missing_in_browser(code: str) -> str:
    needs = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            needs |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            needs.add(node.module.split(".")[0])
    return " and ".join(sorted(needs - sys.stdlib_module_names - {"hatcode", "numpy"}))
