"""What can be read from a function's compiled code."""

from collections.abc import Iterator
from types import CodeType, FunctionType

_BY_TEXT = {"eval", "exec", "globals", "__globals__"}  # ways to reach a global without naming it


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """`code`, and that of the functions and comprehensions inside it."""
    yield code
    for each in code.co_consts:
        if type(each) is CodeType:
            yield from codes_in(each)


def names_in(code: CodeType) -> set[str]:
    """The globals and the attributes that it mentions."""
    return {name for each in codes_in(code) for name in each.co_names}


def globals_of(function: FunctionType) -> list[str]:
    """Those that it names, or all if it could reach them by text."""
    names, variables = names_in(function.__code__), function.__globals__
    return list(variables) if names & _BY_TEXT else sorted(names & variables.keys())
