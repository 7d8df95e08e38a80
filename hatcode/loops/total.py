"""A sum that is not asked for until it is known whether a remainder will do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..hats import Numeral
from .kinds import Value
from .later import Later
from .machine import Machine
from .streams import Streams, Term
from .surroundings import GiveUp, exactly


def is_whole(value: Value) -> bool:
    return type(value) is int or isinstance(value, Numeral)


class Total(Later):
    """`start`, plus some multiples of the totals of streams."""

    def __init__(self, streams: Streams, start: int, terms: Sequence[Term]) -> None:
        self.streams, self.start, self.terms = streams, start, terms

    @staticmethod
    def of(streams: Streams, numbers: Machine) -> Total:
        return Total(streams, 0, [(1, numbers)])

    def now(self) -> int:
        if self.terms:
            self.start, self.terms = self.up_to_multiples_of(None), ()
        return self.start

    def up_to_multiples_of(self, mod: int | None) -> int:
        try:
            return self.start + self.streams.total(self.terms, mod)
        except GiveUp as why:
            self.streams.run.abandon(*why.args)

    def plus(self, other: Value) -> Total:
        if type(other) is Total:
            times: dict[Machine, int] = {}
            for n, numbers in *self.terms, *other.terms:
                times[numbers] = times.get(numbers, 0) + n
            return Total(self.streams, self.start + other.start, [(times[m], m) for m in times])
        return Total(self.streams, self.start + other, self.terms)

    def times(self, factor: int, start: int) -> Total:
        return Total(self.streams, start, [(n * int(factor), numbers) for n, numbers in self.terms])

    @staticmethod
    def apply(name: str, left: Value, right: Value) -> Value:
        """An operator's result, where one side is a `Total`, or `None` if both must be known."""
        if not all(type(each) in (Total, bool) or is_whole(each) for each in (left, right)):
            return None
        streams = (left if type(left) is Total else right).streams
        a, b = (each if type(each) is Total else Total(streams, each, ()) for each in (left, right))
        if name == "add":
            return a.plus(b)
        if name == "sub":
            return a.plus(b.times(-1, -b.start))
        if name == "mul" and not (a.terms and b.terms):
            return (a if a.terms else b).times((b if a.terms else a).start, a.start * b.start)
        if name == "mod" and not b.terms and b.start > 0:
            return a.up_to_multiples_of(int(b.start)) % b.start
        if name == "and" and not b.terms and b.start > 0:
            return a.up_to_multiples_of(1 << b.start.bit_length()) & b.start
        return None


def count(streams: Streams, stream: Machine, name: Any, how_many: Callable[[Any], int]) -> Total:
    return Total(streams, 0, [(1, _marks(streams, stream, ("count", name), how_many))])


def has(streams: Streams, stream: Machine, name: Any, test: Callable[[Any], bool]) -> bool:
    return bool(streams.ask(streams.question(_marks(streams, stream, ("has", name), test), max)))


def _marks(streams: Streams, stream: Machine, name: Any, mark: Callable[[Any], int]) -> Machine:
    try:
        return streams.changed(stream, exactly(name), lambda items: [int(mark(items))])
    except (TypeError, ValueError):  # such as a name that is no colour's
        raise GiveUp("it can raise an error") from None
