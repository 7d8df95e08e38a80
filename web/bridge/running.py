"""Running a reader's code, and pointing an error to their own line."""

import linecache
import re
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any

FILE = "<your code>"
Progress = Callable[[int, int], object]


class BadInput(Exception):
    """A mistake in the playground's controls, in words for the reader."""


def without_told(error: Exception) -> str:
    """The library's message, for a reader who made an announcement and never heard of `told`."""
    words = re.sub("told must be true of some deal.*", "no deal fits the announcement", str(error))
    return words.replace("told is false of it", "it does not fit the announcement")


def run(code: str, /, **given: Any) -> dict[str, Any]:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(given)
    linecache.cache[FILE] = len(code), None, code.splitlines(keepends=True), FILE  # for `evaluate`
    exec(compile(code, FILE, "exec"), vars(module))
    return vars(module)


def line_first(message: str, code: str) -> str:
    """The library names the reader's line last. Here it goes first, as for any other error."""
    found = re.fullmatch(r"(?s)(.*)\nLine (\d+): [^\n]*", message)
    return _line(int(found[2]), code) + found[1] if found else message


def _line(number: int | None, code: str) -> str:
    lines = code.split("\n")
    if not number or number > len(lines):
        return ""
    return f"Line {number}: {lines[number - 1].strip()}\n"


def explain(error: BaseException, code: str) -> str:
    if isinstance(error, BadInput):
        return str(error)
    number = None
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE:
            number = line
    if isinstance(error, SyntaxError) and error.filename == FILE:
        number, words = error.lineno, f"{type(error).__name__}: {error.msg}"
    elif type(error).__module__.startswith("hatcode."):
        words = f"{type(error).__name__}: {error}"
        if (led := line_first(words, code)) != words:
            return led[:10_000]
    else:
        words = "".join(traceback.TracebackException.from_exception(error).format_exception_only())
    return (_line(number, code) + words.strip())[:10_000]
