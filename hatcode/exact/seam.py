"""What an interview needs of hatcode/loops/. It is exact without that, but goes hat by hat."""

from collections.abc import Sequence

from ..limits import Line
from ..referee.private import Copy
from ..rules.game import Call
from ..view import Strategy
from .run import Ledger

Possible = Sequence[tuple[Call, ...]]  # the values that each place can have

DISAGREES = "it acts differently when its loops are rewritten"


class Loops:
    """How one evaluation runs a strategy's loops. This plain kind runs them as they are written.

    Another kind may ask a whole loop as one question. If it cannot go on, it raises `Abandon`.

    Attributes:
        reasons: For each line that had to run as it was written, why.
    """

    def __init__(self) -> None:
        self.reasons: dict[Line, str] = {}

    def begin(self, ledger: Ledger, possible: Possible, moves: int) -> None:
        """Start on one player's interview, in which loops may be tried `moves` times."""

    def rewritten(self, copy: Copy) -> Strategy:
        """A function that makes the same calls as the referee's copy of the strategy."""
        return copy.function  # type: ignore[no-any-return]
