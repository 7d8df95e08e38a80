"""Running a reader's code, and pointing an error to their own line."""

import linecache
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any

FILE = "<your code>"
Progress = Callable[[int, int], object]


class BadInput(Exception):
    """A mistake in the playground's controls, in words for the reader."""


def run(code: str, /, **given: Any) -> dict[str, Any]:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(given)
    linecache.cache[FILE] = len(code), None, code.splitlines(keepends=True), FILE  # for `evaluate`
    exec(compile(code, FILE, "exec"), vars(module))
    return vars(module)


def with_line_first(refusal: Any, words: str, code: str) -> str:
    """The library puts the reader's line last. Here it goes first, as for any other error."""
    is_theirs = refusal.line and refusal.line.file == FILE
    return _line(refusal.line.number if is_theirs else None, code) + words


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
    elif type(error).__module__.startswith("hatcode."):  # which plain Python has not loaded
        refusal: Any = error
        if getattr(refusal, "line", None) and refusal.line.file == FILE:
            number, refusal.line = refusal.line.number, None
        words = f"{type(error).__name__}: {error}"
    else:
        words = "".join(traceback.TracebackException.from_exception(error).format_exception_only())
    return (_line(number, code) + words.strip())[:10_000]
