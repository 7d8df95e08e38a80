"""Finding a word in a function that can never be one of its values.

In a game of numbers, `Counter(seen)["black"]` is quietly 0, and no hat is ever asked about the
word. So the word itself is refused, wherever the function holds it.
"""

import dis
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType

from ..dialect import Dialect
from ..limits import Line
from .compiled import codes_in
from .fouls import Foul
from .private import Copy


def misplaced_word(copy: Copy, dialect: Dialect) -> Foul | None:
    """The foul for the first such word in the copy's code, or in a variable that it can reach."""
    advice = _advice(dialect)
    if not advice:
        return None
    codes = [inner for code in copy.codes for inner in codes_in(code)]
    return _in_code(codes, advice) or _in_data(copy, codes, advice)


def _in_code(codes: list[CodeType], advice: dict[str, str]) -> Foul | None:
    for code in codes:
        if code.co_name == "__annotate__":  # where Python 3.14 keeps the names of arguments
            continue
        if any(text.lower() in advice for text in _texts(code.co_consts)):  # a quick first look
            for text, line in _written_in(code):
                if text.lower() in advice:
                    return Foul(f"holds the word {text!r}. {advice[text.lower()]}", line)
    return None


def _in_data(copy: Copy, codes: list[CodeType], advice: dict[str, str]) -> Foul | None:
    for variable, texts in copy.texts:
        if variable.startswith("_"):  # where an enum or a named tuple keeps the names of its parts
            continue
        for text in texts:
            if text.lower() in advice:
                deed = f"holds the word {text!r}, in `{variable}`. {advice[text.lower()]}"
                return Foul(deed, _first_use(codes, variable))
    return None


def _advice(dialect: Dialect) -> dict[str, str]:
    """For each such word, in small letters, what to write instead."""
    advice: dict[str, str] = {}
    for alphabet in dialect.calls.alphabet, dialect.hats.alphabet:
        if not alphabet.named:
            words = [name for name in alphabet.names if len(name) > 1 and not name.isdecimal()]
            advice |= {word.lower(): alphabet.advice(word) for word in words}
    if dialect.pass_is_heard:
        advice["pass"] = "Here a pass is heard as PASS, and never as a word. Write PASS."
    values = {word.lower() for word in dialect.words}
    return {word: text for word, text in advice.items() if word not in values}


def _texts(constant: object) -> Iterator[str]:
    if isinstance(constant, str):
        yield constant
    elif isinstance(constant, tuple | frozenset):
        for each in constant:
            yield from _texts(each)


def _written_in(code: CodeType) -> Iterator[tuple[str, Line]]:
    """The strings in `code`, without the names of arguments, which Python keeps among them."""
    helpers = [each for each in code.co_consts if isinstance(each, CodeType)]
    annotated = {name for each in helpers for name in each.co_varnames[: each.co_argcount]}
    ops = [*dis.get_instructions(code)]
    keywords = {op.offset for op, after in pairwise(ops) if after.opname == "CALL_KW"}
    for op in ops:
        if op.opname.endswith("_CONST") and op.offset not in keywords:
            for text in _texts(op.argval):
                if text not in annotated:
                    yield text, _line(code, op)


def _first_use(codes: list[CodeType], variable: str) -> Line | None:
    for code in codes:
        for op in dis.get_instructions(code):
            if op.opname.startswith("LOAD") and op.argval == variable:
                return _line(code, op)
    return None


def _line(code: CodeType, op: dis.Instruction) -> Line:
    number = op.positions.lineno if op.positions else None
    return Line(code.co_filename, number or code.co_firstlineno)
