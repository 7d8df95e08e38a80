"""Which code is the reader's own, and what else a strategy may use if the answer is to be exact.

Anything that is not known to be pure could be a coin, a clock or a note, so it gets a stand-in.
"""

import inspect
import re
import sys
from collections.abc import Container, Iterator
from random import Random
from typing import Any

from .fouls import is_library

# Each is a pattern for the start of a `full_name`: a module, or a single thing.
_PURE = """_?abc builtins _collections decimal.Decimal enum fractions functools._PlaceholderType
    hatcode logging numpy _pytest re _?struct _thread.RLock types _?typing"""
# Of these, only the functions and classes are pure: their objects could change, or hold anything.
# `_heapq` is left out, as it changes a list without the list's methods.
_PURE_CODE = """base64 binascii _?bisect cmath collections contextlib copy dataclasses decimal
    _?functools _?hashlib heapq itertools json math _md5 numbers _?operator pprint reprlib _sha.
    statistics string textwrap time.sleep _?warnings zlib"""
# The exceptions to both, which toss coins.
_CHANCY = r"numpy.(random|matlib)|statistics.(NormalDist|kde_random)|hatcode.*\.simulate"
_IMMUTABLE_TYPE = 1 << 8  # Python's flag on a class that is written in C


def is_written_in_c(kind: type) -> bool:
    return bool(kind.__flags__ & _IMMUTABLE_TYPE)


def is_readers(thing: Any, home: Container[str]) -> bool:
    """Whether a function or a class is the reader's. An installed one is, if it is from `home`."""
    if inspect.isfunction(thing):
        module, file = str(thing.__globals__.get("__name__")), thing.__code__.co_filename
    elif is_written_in_c(thing) or issubclass(thing, Random) or _is_just_an_error(thing):
        return False
    else:
        module = str(thing.__module__)
        file = getattr(sys.modules.get(module), "__file__", "")
        if module == "__main__" or not file:
            is_from_exec = module == "builtins"
            return is_from_exec or module not in sys.stdlib_module_names
    is_installed = "-packages" in file
    return not is_library(file) and (not is_installed or module.partition(".")[0] in home)


def _is_just_an_error(kind: type) -> bool:
    """Such a class is not copied, as the caller may want to catch it."""
    return issubclass(kind, BaseException) and all(name.startswith("__") for name in vars(kind))


def is_pure(thing: Any) -> bool:
    """Whether something of a library's keeps nothing, and always gives the same for the same."""
    is_error = inspect.isclass(thing) and issubclass(thing, BaseException)
    if is_error or thing is sys.stdout or thing is sys.stderr:
        return True
    known = f"{_PURE} {_PURE_CODE}" if _is_code(thing) else _PURE
    any_known = "|".join(known.split())
    is_known = re.match(rf"(?!{_CHANCY})({any_known})\b", full_name(thing))
    return bool(is_known) and not isinstance(thing, Iterator)


def full_name(thing: Any) -> str:
    """Such as "time.sleep". An object goes by the name of its class."""
    if inspect.isfunction(thing):  # whose `__module__` may be that of the function that it wraps
        return f"{thing.__globals__.get('__name__')}.{thing.__qualname__}"
    thing = thing if _is_code(thing) else type(thing)
    module = getattr(thing, "__module__", None) or type(thing).__module__
    return f"{module}.{getattr(thing, '__qualname__', '')}"


def _is_code(thing: Any) -> bool:
    return inspect.isroutine(thing) or inspect.isclass(thing)
