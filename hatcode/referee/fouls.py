"""What goes wrong in a reader's function, and on which of their lines."""

import linecache
import os
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import FrameType, TracebackType
from typing import ParamSpec, TypeVar

import numpy as np

from ..limits import Line, Refusal, TooLarge

P = ParamSpec("P")
T = TypeVar("T")

_OURS = f"{Path(__file__).parents[1]}{os.sep}", f"{Path(np.__file__).parent}{os.sep}", "<frozen "
_PYTHON = f"{Path(linecache.__file__).parent}{os.sep}"


class StrategyError(Refusal):
    """A strategy raised, made an illegal call, or depended on more than its view.

    The message names the player, the view and the line.

    Attributes:
        reason: The message, without its line or its advice to estimate.
        line: The `file` and the `number` of the line at fault, or `None`.
        can_estimate: Whether `simulate` would take the strategy.
    """


class Foul(Exception):
    """What a function did against the rules, as the end of a sentence about it."""

    def __init__(self, deed: str, line: Line | None = None, can_estimate: bool = False) -> None:
        super().__init__(deed)
        self.line, self.can_estimate = line, can_estimate


def is_library(file: str) -> bool:
    """Whether `file` is part of Python, numpy or hatcode."""
    return file.startswith(_OURS) or (file.startswith(_PYTHON) and "-packages" not in file)


def readers_line(frames: Iterable[tuple[FrameType, int]] | None = None) -> Line | None:
    """The first of the reader's own among `frames`, or else the one that is running now."""
    for frame, number in walk_stack(sys._getframe()) if frames is None else frames:
        if frame.f_globals.get("__name__") == "hatcode.evaluation":
            break  # beyond that is whoever asked for the evaluation
        if not is_library(frame.f_code.co_filename):
            return Line(frame.f_code.co_filename, number)
    return None


def line_of(error: BaseException) -> Line | None:
    """The reader's line on which `error` was raised."""
    return readers_line([*walk_tb(error.__traceback__)][::-1])


def with_the_readers_frames(verb: Callable[P, T]) -> Callable[P, T]:
    """Leave our own frames out of the traceback of an error that is about the reader's function."""

    @wraps(verb)
    def hatcode(*args: P.args, **options: P.kwargs) -> T:
        try:
            return verb(*args, **options)
        except (StrategyError, TooLarge) as error:
            error.__cause__, error.__traceback__ = _theirs(error.__cause__), None
            raise

    return hatcode


def _theirs(error: BaseException | None) -> BaseException | None:
    """`error` with just the reader's frames, or `None` if it has none."""
    frames = None
    for frame, number in [*walk_tb(error.__traceback__ if error else None)][::-1]:
        if not is_library(frame.f_code.co_filename):
            frames = TracebackType(frames, frame, frame.f_lasti, number)
    if error is None or frames is None:
        return None
    error.__suppress_context__ = True  # which may be the same error, from an earlier run of ours
    return error.with_traceback(frames)
