"""The named goals. Any function of (right, wrong) will do as well."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from reprlib import repr as brief
from typing import Any

from .arguments import first_two, truth, whole

Goal = Callable[[int, int], bool]

_WANTED = "goal must be a function of (right, wrong), such as at_least(1)"
_NOT_COUNTS = {"hat", "hats", "deal", "call", "calls", "guess", "guesses", "view", "players"}


@dataclass(frozen=True)
class NamedGoal:
    """A goal that can be put into words."""

    words: str
    least_right: int = 0
    most_wrong: float = math.inf

    def __call__(self, right: int, wrong: int) -> bool:
        return right >= self.least_right and wrong <= self.most_wrong


nobody_wrong: Goal = NamedGoal("somebody is right and nobody is wrong", 1, 0)
"""The team wins if somebody is right and nobody is wrong."""


def at_least(k: int) -> Goal:
    """The team wins if at least `k` calls are right."""
    k = whole("the k of at_least(k)", k)
    return NamedGoal(f"at least {_calls(k)} right", least_right=k)


def at_most_wrong(k: int) -> Goal:
    """The team wins if at most `k` calls are wrong. A pass is not a wrong call."""
    k = whole("the k of at_most_wrong(k)", k)
    return NamedGoal(f"at most {_calls(k)} wrong" if k else "nobody is wrong", most_wrong=k)


def is_met(goal: Goal, right: int, wrong: int) -> bool:
    return truth("goal", (right, wrong), goal(right, wrong))


def check_goal(goal: Any, players: int) -> None:
    """Refuse a goal that was written for other arguments, or that gives no verdict."""
    if not callable(goal) or goal in (at_least, at_most_wrong):
        raise TypeError(f"{_WANTED}, not {brief(goal)}")
    names = first_two(goal, optional=False)
    if _NOT_COUNTS.intersection(names) or names in (["wrong", "right"], ["w", "r"]):
        raise TypeError(f"{_WANTED}, not of ({', '.join(names)}). Both are counts of calls")
    try:
        with suppress(ArithmeticError, LookupError):  # it need only cover what can happen
            is_met(goal, players, 0)
    except (TypeError, AttributeError) as error:
        raise TypeError(f"{_WANTED}. Both are counts of calls: {error}") from error


def _calls(k: int) -> str:
    return "1 call is" if k == 1 else f"{k} calls are"
