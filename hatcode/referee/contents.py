"""What a container holds, as a flat list that can be compared and put back."""

import gc
import operator
from collections import deque
from collections.abc import Sequence
from types import CellType
from typing import Any

import numpy as np

CONTAINERS = bytearray, deque, dict, list, set


def contents(thing: Any) -> list[Any]:
    """What `thing` holds now. A dict, a class or a cell gives its keys, and then its values."""
    if isinstance(thing, dict):
        return [*thing, *thing.values()]
    if isinstance(thing, list):
        return list.copy(thing)  # which does not count as reading a log
    if type(thing) is CellType:
        inside = gc.get_referents(thing)  # which, unlike the attribute, takes an empty cell
        return ["cell_contents", *inside] if inside else []
    if isinstance(thing, type):
        return contents(dict(vars(thing)))
    return [thing.tobytes()] if isinstance(thing, np.ndarray) else [*thing]


def differs(thing: Any, before: list[Any]) -> bool:
    """Whether `thing` no longer holds the very objects that were its `contents`."""
    if type(thing) is dict:  # the same, but quicker, as this comes after every call
        if 2 * len(thing) != len(before):
            return True
        return bool(before) and any(map(operator.is_not, (*thing, *thing.values()), before))
    now = thing if type(thing) is list else contents(thing)
    same = operator.eq if isinstance(thing, np.ndarray) else operator.is_
    return len(now) != len(before) or not all(map(same, now, before))


def entries(inside: Sequence[Any]) -> dict[Any, Any]:
    """The `contents` of a dict, a class or a cell, as a dict."""
    half = len(inside) // 2
    return dict(zip(inside[:half], inside[half:], strict=True))


def refill(thing: Any, inside: Sequence[Any]) -> Any:
    """Give a container the `contents` that it, or one like it, once had."""
    if isinstance(thing, np.ndarray):
        thing[...] = np.frombuffer(inside[0], thing.dtype).reshape(thing.shape)
    elif isinstance(thing, dict):
        thing.clear()
        dict.update(thing, entries(inside))
    else:
        thing.clear()
        (thing.update if isinstance(thing, set) else thing.extend)(inside)
    return thing
