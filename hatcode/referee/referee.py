"""A reader's function, held to the rules."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from types import FrameType
from typing import Any, Self, TypeVar

from ..dialect import Dialect
from ..hats import Mixed
from ..limits import Line
from ..rules.game import Game
from ..view import is_in_numbers
from .fouls import Foul, line_of, readers_line
from .private import Copy
from .words import misplaced_word

T = TypeVar("T")
Use = Callable[[Any], T]  # calls a copy of the function, always on the same things

_KEY_CHECKS = 600  # calls that are run again, to see whether a name has missed a number's key


class Referee:
    """It runs a private copy. At the end of a `with`, the reader's logs get what it has added.

    Attributes:
        dialect: How the function gets hats and calls.
        note: The foul for the first change to the copy, which could be a note for another call.
        may_keep: Whether that waits, for real rounds to show if the change makes a difference.
        over: Whether the `with` has ended.
    """

    note: Foul | None = None
    may_keep = over = False
    _key_checks = _KEY_CHECKS

    def __init__(
        self, function: Any, game: Game | None, *, exact: bool, role: str = "strategy"
    ) -> None:
        in_numbers = is_in_numbers(function)
        self._function, self._exact = function.__wrapped__ if in_numbers else function, exact
        self.copy = Copy(self._function, exact)
        # A guarded value is of a subclass, which would mislead a function that asks for its type.
        self.dialect = Dialect(game, in_numbers, role, guarded=not self.copy.asks_for_types)
        self._size_when_read = 0
        self._look_for_words()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.over = True
        if not self.copy.fouls:  # or they could be left with a stand-in
            self.copy.memory.give_back()

    def spare(self, *, used: bool = False) -> Copy:
        """Another copy, of the function as it was given or as it has been `used`. It is silent."""
        return Copy(self.copy.function if used else self._function, self._exact).silence()

    def run(self, use: Use[T]) -> T:
        """Use the function, and raise `Foul` for a coin, a note, or mixing names and numbers."""
        self.dialect.watch.mixed = None
        try:
            result = use(self.copy.function)
        except Exception:
            self._check(use)
            raise
        self._check(use)
        return result

    def hint(self, error: BaseException) -> str | None:
        """Advice for an error of the reader's, if it may come from taking a name for a number."""
        for alphabet in self.dialect.hats.alphabet, self.dialect.calls.alphabet:
            is_no_number = isinstance(error, ValueError) and any(
                str(error).endswith(repr(name)) for name in alphabet.names
            )
            if alphabet.named and (isinstance(error, TypeError) or is_no_number):
                return alphabet.advice()
        return None

    def last_line(self, use: Use[Any], *, of_change: bool = False) -> Line | None:
        """Run a spare, to see from which line it returns, or on which it first changes."""
        spare, tracer = self.spare(), sys.gettrace()
        last: Line | None = None

        def trace(frame: FrameType, event: str, _: object) -> Any:
            nonlocal last
            if (line := readers_line([(frame, frame.f_lineno)])) is None:
                return None
            if not (of_change and spare.memory.changed()):
                last = line
            return trace

        with suppress(Exception):
            try:
                sys.settrace(trace)  # for this thread alone
                use(spare.function)
            finally:
                sys.settrace(tracer)
        return last

    def _check(self, use: Use[Any]) -> None:
        self._look_for_words()
        if self.copy.fouls:
            raise self.copy.fouls[0] from None
        watch = self.dialect.watch
        if mixed := watch.mixed or (watch.hashed and self._missed_key(use)):
            raise Foul(str(mixed), line_of(mixed)) from None
        if not self.note and (variable := self.copy.memory.changed()):
            self.note = Foul(
                f"changed `{variable}`, which another call could read. A call must depend on what "
                "it is given, not on a note left in a global variable or an object. Use a variable "
                "of the function's own, functools.cache to save work, or an empty list as a log.",
                self.last_line(use, of_change=True),
            )
            if not self.may_keep:
                raise self.note from None

    def _look_for_words(self) -> None:
        """A copy grows when the function first reaches into another module."""
        if (size := len(self.copy.codes) + len(self.copy.texts)) != self._size_when_read:
            self._size_when_read = size
            if foul := misplaced_word(self.copy, self.dialect):
                self.copy.fouls.append(foul)

    def _missed_key(self, use: Use[Any]) -> Mixed | None:
        """`Counter(seen)[1]` never compares a name with 1. It does if the name hashes as 1."""
        if not self._key_checks:
            return None
        self._key_checks -= 1
        watch = self.dialect.watch
        watch.by_code = True
        try:
            with suppress(Exception):  # as a name now misses its own keys
                use(self._for_keys.function)
        finally:
            mixed, watch.mixed, watch.by_code = watch.mixed, None, False
        return mixed

    @cached_property
    def _for_keys(self) -> Copy:
        return Copy(self._function, exact=True).silence()  # which can disturb nothing outside it
