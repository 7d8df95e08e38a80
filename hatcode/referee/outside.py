"""Which code is the reader's own, and what else a strategy may use if the answer is to be exact.

Anything that is not known to be pure could be a coin, a clock or a note, so it gets a stand-in.
"""

import inspect
import re
import sys
from collections.abc import Container, Iterator
from random import Random
from typing import Any, NoReturn

from .fouls import Foul, is_library, readers_line

# Modules, and single things. `_heapq` is left out, as it changes a list without the list's methods.
# Of the second lot, just the functions and classes: their objects could change, or hold anything.
_PURE = """_?abc builtins _collections decimal.Decimal enum fractions functools._PlaceholderType
    hatcode logging numpy _pytest re _?struct _thread.RLock types _?typing"""
_PURE_CODE = """base64 binascii _?bisect cmath collections contextlib copy dataclasses decimal
    _?functools _?hashlib heapq itertools json math _md5 numbers _?operator pprint reprlib _sha.
    statistics string textwrap time.sleep _?warnings zlib"""
_CHANCY = r"numpy.(random|matlib)|statistics.(NormalDist|kde_random)|hatcode.*\.simulate"
WRITTEN_IN_C = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE
_TAKES_A_SEED = re.compile(r"random.Random|numpy.random[\w.]*\.(default_rng|[A-Z]\w+)")


def is_readers(thing: Any, home: Container[str]) -> bool:
    """Whether a function or a class is the reader's. An installed one is, if it is from `home`."""
    if inspect.isfunction(thing):
        module, file = str(thing.__globals__.get("__name__")), thing.__code__.co_filename
    elif thing.__flags__ & WRITTEN_IN_C or issubclass(thing, Random):
        return False
    elif issubclass(thing, BaseException) and all(name[:2] == "__" for name in vars(thing)):
        return False  # it is just an error, which the caller may want to catch
    else:
        module = str(thing.__module__)
        if module == "__main__" or not (file := getattr(sys.modules.get(module), "__file__", "")):
            return module == "builtins" or module not in sys.stdlib_module_names  # as `exec` has it
    return not is_library(file) and ("-packages" not in file or module.partition(".")[0] in home)


def is_pure(thing: Any) -> bool:
    """Whether something of a library's keeps nothing, and always gives the same for the same."""
    error = inspect.isclass(thing) and issubclass(thing, BaseException)
    if error or thing is sys.stdout or thing is sys.stderr:
        return True
    code = inspect.isroutine(thing) or inspect.isclass(thing)
    known = "|".join((f"{_PURE} {_PURE_CODE}" if code else _PURE).split())
    named = re.match(rf"(?!{_CHANCY})({known})\b", _full_name(thing))
    return bool(named) and not isinstance(thing, Iterator)


def _full_name(thing: Any) -> str:
    """Such as "time.sleep". An object goes by the name of its class."""
    if inspect.isfunction(thing):  # whose `__module__` may be that of the function that it wraps
        return f"{thing.__globals__.get('__name__')}.{thing.__qualname__}"
    thing = thing if inspect.isroutine(thing) or inspect.isclass(thing) else type(thing)
    module = getattr(thing, "__module__", None) or type(thing).__module__
    return f"{module}.{getattr(thing, '__qualname__', '')}"


class StandIn:
    """Any use of it is a foul, except to make a generator from a fixed seed.

    The foul is also added to `fouls`, in case the strategy catches it.
    """

    _real: Any
    _variable: str
    _fouls: list[Foul]

    def __init__(self, real: Any, variable: str, fouls: list[Foul]) -> None:
        vars(self).update(_real=real, _variable=variable, _fouls=fouls)

    def __call__(self, *given: Any, **named: Any) -> Any:
        seed = next(iter((*given, *named.values())), None)
        if seed is None or not _TAKES_A_SEED.fullmatch(_full_name(self._real)):
            self._refuse()
        return self._real(*given, **named)

    def __bool__(self) -> bool:
        return bool(self._real)

    def __hash__(self) -> int:
        return hash(self._real)

    def _refuse(self, *_: object) -> NoReturn:
        if re.search("random|secrets|simulate|time|uuid", (name := _full_name(self._real)).lower()):
            deed = f"tossed a coin of its own, with `{self._variable}`."
            advice = "toss view.coin(p), which is True with chance p, or make a random.Random(seed)"
        else:
            deed = f"used `{self._variable}`, which could hold a coin or a note: it is {name}."
            advice = "work out what you need from it beforehand, and keep that in a list or a dict"
        deed += f" A call must depend on the view alone. For an exact answer, {advice}."
        self._fouls.append(Foul(deed, readers_line(), can_estimate=True))
        raise self._fouls[0]

    __getattr__ = __setattr__ = __eq__ = __repr__ = __next__ = __enter__ = _refuse
    __class__ = property(_refuse)


for _operation in {*dir(int), *dir(list), "__instancecheck__"} - {
    *dir(StandIn),
    "__class_getitem__",
}:
    if _operation.startswith("__"):
        setattr(StandIn, _operation, StandIn._refuse)
