"""Names for what passes between the parts of this folder."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ..rules.game import Call

Value: TypeAlias = Any  # whatever the reader's code works with, or a `Later` in its place
Series: TypeAlias = Any  # a value that is looped over: a row, a plain sequence or a `Later`
Function = Callable[..., Value]  # the reader's, or a built-in
Variables = dict[str, Value]

Items = tuple[Value, ...]  # that one turn of a loop takes, or gives
Calls = tuple[Call, ...]  # the hats and calls that one turn reads
State = tuple[Value, ...]  # all that a loop remembers. Its first entry is true once it is over
Move = tuple[int, Value]  # the number of the next state, and the output
Column = tuple[Move, ...]  # a move for each state
Body = Callable[[State, Items], tuple[State, Value]]  # gives the next state, and the output
