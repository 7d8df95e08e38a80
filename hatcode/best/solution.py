"""What `best_known` and `solve` return."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from textwrap import fill
from typing import Any

from ..printing import Printed, Rows, chance
from ..view import Strategy
from .coding import WIDTH
from .wording import with_names

CERTAIN = "no chance is above 1"
SEESAW = "counting right and wrong calls"


@dataclass(frozen=True, repr=False)
class Solution(Printed):
    """A strategy, with how far it might be from the best.

    Attributes:
        strategy: An ordinary strategy, for `play` or `evaluate`.
        win_probability: Its exact chance of winning.
        upper_bound: A chance that no strategy beats.
        source: Where the upper bound comes from.
        rule: The strategy in words, if it is small enough to follow.
        code: The strategy as Python that defines `strategy(view)`, and needs no search. It is empty
            only if `solve` hands back a `start` that it could neither match nor make a table of.
        searched: Whether it comes from a search. If not, it is known, and more time would not help.
    """

    strategy: Strategy
    win_probability: Fraction
    upper_bound: Fraction
    source: str
    rule: str
    code: str
    searched: bool = field(default=False, compare=False)
    wording: str | None = field(default=None, compare=False)

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no strategy does better."""
        return self.win_probability == self.upper_bound

    def rule_for(self, players: Sequence[str]) -> str:
        """The rule, with these names for the players. Only a table is broken into lines."""
        return self.rule if self.wording is None else with_names(self.wording, players)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the code, from which the strategy is made again."""
        numbers = self.win_probability, self.upper_bound, self.source
        if self.wording is None:
            return Solution, (self.strategy, *numbers, self.rule, self.code, self.searched)
        return solution, (*numbers, self.wording, self.code, self.searched)

    def rows(self) -> Rows:
        bound = "proved" if self.optimal else f"not proved; none beats {chance(self.upper_bound)}"
        return [
            ("Chance of winning", chance(self.win_probability)),
            ("Optimal", bound),
            ("Source of the bound", self.source),
            ("Strategy", self.rule),
        ]


def solution(
    value: Fraction, bound: Fraction, source: str, wording: str, code: str, searched: bool = False
) -> Solution:
    """The strategy is made from the library's own `code`, so that the two cannot differ."""
    rule = with_names(wording)
    rule = rule if "\n" in rule else fill(rule, WIDTH)
    return Solution(_defined(code), value, bound, source, rule, code, searched, wording)


@lru_cache(4)
def _defined(code: str) -> Any:
    names: dict[str, Any] = {"__name__": "solution"}
    exec(compile(code, "<solution>", "exec"), names)
    return names["strategy"]
