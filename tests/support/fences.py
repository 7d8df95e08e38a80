"""A Sybil parser that lets no fence go unchecked."""

import contextlib
import io
import re
from code import InteractiveConsole

from sybil import Region
from sybil.parsers.markdown.lexers import RawFencedCodeBlockLexer

from .programs import load

OUTPUT = 'text title="Output"'
lex = RawFencedCodeBlockLexer(re.compile(r"(?P<label>[^\n]*)\n"))


def parse_snippets(document):
    fences = list(lex(document))
    while fences:
        fence = fences.pop(0)
        label, code = fence.lexemes["label"], fence.lexemes["source"]
        output = fences[0] if fences and fences[0].lexemes["label"] == OUTPUT else None
        if label == "python" and output and not document.text[fence.end : output.start].strip():
            fences.pop(0)
            yield Region(fence.start, output.end, (code, output.lexemes["source"]), run)
        elif label != "sh":
            problem = f"a fence labelled {label!r}: use sh, or python followed by {OUTPUT}"
            yield Region(fence.start, fence.end, problem, refuse)
    for prompt in re.finditer(r"^ *>>> ", document.text, re.MULTILINE):
        yield Region(prompt.start(), prompt.end(), "a >>> prompt would never be run", refuse)


def run(example):
    code, expected = map(str, example.parsed)
    for way in load, paste:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            way(code)
        said, got = expected, printed.getvalue()
        if way is paste:  # a prompt has its own numbers for the lines, and may not have their text
            said, got = (re.sub(r"(?m)^Line \d+.*", "Line", text) for text in (said, got))
        if got != said:
            return f"the page says:\n{said}but by {way.__name__} it prints:\n{got}"
    return None


def paste(code):
    """As at a Python 3.11 prompt, where there is no source, and a blank line ends a block."""
    prompt = InteractiveConsole({"__name__": "__main__"})
    prompt.write = print
    for text in [*code.splitlines(), ""]:
        prompt.push(text)


def refuse(example):
    return example.parsed
