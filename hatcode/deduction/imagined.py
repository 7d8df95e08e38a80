"""Knowledge among deals without end, by following only the deals that somebody imagines.

A deal *lasts* to some moment if it would have given the conversation so far. A player on it knows
their number if no deal that looks the same to them has lasted as long.
"""

from collections.abc import Generator, Sequence

from .. import limits
from ..limits import TooLarge
from ..rules.dealing import Deal
from .conversation import Claim, Said, agrees
from .listed import Rivals

Remark = tuple[int, int | Claim | None]  # who spoke, and what they said
# It yields each question of its own kind that it needs answered, as Python's stack is too shallow.
Asking = Generator[tuple[Deal, int], bool, bool]


class Imagined:
    remaining = cases = None

    def __init__(self, rivals: Rivals) -> None:
        self._rivals = rivals
        # For each moment: the things said before it that imply all the rest, and when they were.
        self._telling: list[dict[Remark, int]] = [{}]
        self._lasted: dict[Deal, int] = {}  # a moment to which it lasts
        self._out: dict[Deal, int] = {}  # a moment at which it is contradicted
        self._steps = limits.NUMBER_STEPS

    def says(self, truth: Deal, speakers: Sequence[int]) -> Said:
        now = len(self._telling) - 1
        return {
            me: truth[me] if self._run(self._knows(me, truth, now)) else None for me in speakers
        }

    def hear(self, said: Said) -> None:
        """Nobody forgets. So a last "I don't know" implies the earlier ones, and a first "I know"
        implies the later ones."""
        now, telling = len(self._telling) - 1, dict(self._telling[-1])
        for me, words in said.items():
            if words is None or (me, words) not in telling:
                telling[me, words] = now
        # Few deals let somebody know, so that is the quickest thing to rule a deal out by.
        self._telling.append(dict(sorted(telling.items(), key=lambda it: it[0][1] is None)))

    def fits(self, deal: Deal) -> bool:
        return self._run(self._lasts(deal, len(self._telling) - 1))

    def _knows(self, me: int, deal: Deal, moment: int) -> Asking:
        rivals = list(self._rivals(me, deal))
        self._steps -= 1 + len(rivals) * len(deal) // 4
        if self._steps < 0:
            raise TooLarge(
                f"the players imagine too many deals by turn {len(self._telling)}, and "
                "may never finish. Try smaller numbers, fewer players, or a rule that gives fewer "
                "numbers."
            )
        for rival in rivals:
            if moment <= self._lasted.get(rival, 0) or (yield rival, moment):
                return False
        return True

    def _lasts(self, deal: Deal, moment: int) -> Asking:
        lasted = self._lasted.get(deal, 0)
        if self._out.get(deal, moment) < moment:
            return False
        for (me, words), when in self._telling[moment].items():
            if when >= lasted:
                knows = yield from self._knows(me, deal, when)
                if not agrees(words, deal[me] if knows else None):
                    self._out[deal] = min(when, self._out.get(deal, when))
                    return False
        self._lasted[deal] = max(moment, self._lasted.get(deal, 0))
        return True

    def _run(self, asking: Asking) -> bool:
        stack, answer = [asking], None
        while stack:
            try:
                stack.append(self._lasts(*stack[-1].send(answer)))  # type: ignore[arg-type]
                answer = None
            except StopIteration as done:
                stack.pop()
                answer = done.value
        return bool(answer)
