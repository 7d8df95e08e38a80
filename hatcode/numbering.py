"""Turning things into small numbers, so that numpy can group them."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T", bound=Hashable)


def numbered(things: Iterable[T]) -> tuple[NDArray[np.intp], list[T]]:
    """The number of each thing, and what each number means: "aba" gives [0, 1, 0] and [a, b]."""
    number: dict[T, int] = {}
    numbers = [number.setdefault(each, len(number)) for each in things]
    return np.array(numbers, np.intp), list(number)
