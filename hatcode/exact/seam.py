"""Where a speed-up for loops plugs in. `evaluate` is exact without one, but goes hat by hat."""

from collections.abc import Callable, Sequence

from ..limits import Line
from ..referee.private import Copy
from ..rules.game import Call
from ..view import Strategy
from .run import Ledger

Values = Sequence[tuple[Call, ...]]  # that each hat, and then each call, can have

DISAGREES = "it acts differently when its loops are rewritten"


class Loops:
    """How one evaluation runs a strategy's loops. This plain kind runs them as they are written.

    Another kind may ask a whole loop as one question. If it cannot go on, it raises `Abandon`.

    Attributes:
        reasons: For each line that had to run as it was written, why.
    """

    def __init__(self) -> None:
        self.reasons: dict[Line, str] = {}

    def begin(self, ledger: Ledger, values: Values, moves: int) -> None:
        """Start on one player's interview, in which loops may be tried `moves` times."""

    def rewritten(self, copy: Copy) -> Strategy:
        """A function that makes the same calls as the referee's copy of the strategy."""
        return copy.function  # type: ignore[no-any-return]


new_loops: Callable[[], Loops] = Loops  # hatcode/__init__.py puts the faster kind here
