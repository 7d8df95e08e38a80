"""A reader's `goal`, `told`, `right` and `judge`, which all come through this one door.

Each is fixed when the game is made, must give true or false, may toss no coin and keep no note,
and raises its own errors as they are.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, product
from numbers import Integral
from reprlib import repr as brief
from typing import Any, ClassVar, NoReturn

import numpy as np

from ..limits import SAVED_VERDICTS
from ..printing import Unchanging
from ..row import Row
from ..rules.dealing import Deal
from ..rules.game import Game, NotJustCounts
from ..rules.goals import at_least, at_most_wrong
from .fouls import Foul
from .referee import Referee

Told = Callable[[Row], object]
Right = Callable[[Any, Any], object]
Judge = Callable[[Any, Any], object]
Codes = tuple[Any, ...]  # what a rule is asked about, as the engine's numbers


class BadRule(TypeError):
    """A rule broke one of those conditions."""


class Rule(Unchanging, Referee):
    """Call it with codes. The reader's function gets the game's own values."""

    name: ClassVar[str]
    takes: ClassVar[str]  # its arguments, in words
    defaults_count: ClassVar[bool] = True  # whether a parameter with a default can be mistaken

    def __init__(self, function: Any, game: Game | None) -> None:
        if not callable(function) or function in (at_least, at_most_wrong):
            raise BadRule(f"{self._wanted}, not {brief(function)}")
        if self._are_mistaken(names := _parameters(function, self.defaults_count)):
            raise BadRule(f"{self._wanted}, not of ({', '.join(names)})")
        super().__init__(function, game, exact=True, role=self.name)
        self._given = function, game
        if game is not None:
            self._try(self._sample(game))

    def __call__(self, *codes: Any) -> bool:
        return self._verdict(self._values(*codes))

    def _values(self, *codes: Any) -> tuple[Any, ...]:
        return codes

    def _are_mistaken(self, names: list[str]) -> bool:
        """Whether a function with these first parameters was written for other arguments."""
        return False

    def _all_codes(self, game: Game) -> Iterator[Codes]:
        """All that it could be asked."""
        raise NotImplementedError

    def _sample(self, game: Game) -> Codes:
        return next(self._all_codes(game))

    @property
    def _wanted(self) -> str:
        return f"{self.name} must be a function of {self.takes}"

    def _try(self, codes: Codes) -> None:
        """Find a mistake early. These may never come up, so another kind of error must wait."""
        try:
            with suppress(ArithmeticError, LookupError, ValueError):
                self(*codes)
        except (TypeError, AttributeError) as error:
            if not isinstance(error, BadRule):
                error.add_note(f"{self._wanted}.")
            raise

    def _verdict(self, values: tuple[Any, ...]) -> bool:
        try:
            verdict = self.run(lambda function: function(*values))
        except Foul as foul:
            where = f"\n{foul.line}" if foul.line else ""
            raise BadRule(f"{self.name} {foul}{where}") from None
        except Exception as error:
            if hint := self.hint(error):
                error.add_note(hint)
            raise
        if isinstance(verdict, int | Integral | np.bool_):  # as `right and not wrong` can be 0
            return bool(verdict)
        asked = ", ".join(map(_brief, values))
        hint = ". Is a return missing?" if verdict is None else ""
        raise BadRule(
            f"{self.name} must return True or False, but {self.name}({asked}) is "
            f"{brief(verdict)}{hint}"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle saves a function by its name, and not the variables that it reads."""
        function, game = self._given
        name = getattr(function, "__qualname__", None)
        has_a_name = name is not None and "<" not in name  # as <lambda> and <locals> have
        if has_a_name and not inspect.ismethod(function) and not self.copy.reads_variables:
            return type(self), self._given
        return SavedRule, (self.name, self._verdicts(game) if game else {})

    def _verdicts(self, game: Game) -> dict[Codes, bool]:
        """All that it can give without an error, or none if there are too many."""
        all_codes = list(islice(self._all_codes(game), SAVED_VERDICTS + 1))
        verdicts = {}
        if len(all_codes) <= SAVED_VERDICTS:
            for codes in all_codes:
                with suppress(Exception):
                    verdicts[codes] = self(*codes)
        return verdicts


class SavedRule(Unchanging):
    """A rule that has been through pickle, as a table of its verdicts."""

    def __init__(self, name: str, verdicts: dict[Codes, bool]) -> None:
        self._name, self._verdicts = name, verdicts

    def __call__(self, *codes: Any) -> bool:
        if codes not in self._verdicts:
            raise ValueError(
                f"pickle could not save this game's {self._name}, which raised an error or has "
                f"more than {SAVED_VERDICTS:,} cases. Make the game again"
            )
        return self._verdicts[codes]

    def of_counts(self, counts: Deal) -> bool:
        raise NotJustCounts


class GoalRule(Rule):
    name, takes = "goal", "(right, wrong), which are counts of calls, such as at_least(1)"
    defaults_count = False

    def _are_mistaken(self, names: list[str]) -> bool:
        rows = {"hat", "hats", "deal", "call", "calls", "guess", "guesses", "view", "players"}
        return bool(rows.intersection(names)) or names in (["wrong", "right"], ["w", "r"])

    def _all_codes(self, game: Game) -> Iterator[Codes]:
        return game.outcomes()


class RightRule(Rule):
    name, takes = "right", "(hat, call), in that order"

    def table(self, game: Game) -> tuple[frozenset[int], ...] | None:
        """For each hat, the calls that are right. `None` if that is just its own colour."""
        calls = range(len(game.call_names))
        table = tuple(frozenset(c for c in calls if self(h, c)) for h in range(game.colours))
        usual = not game.choices and all(good == {hat} for hat, good in enumerate(table))
        return None if usual else table

    def _values(self, *codes: Any) -> tuple[Any, ...]:
        hat, call = codes
        return self.dialect.hats.alphabet.values[hat], self.dialect.calls.alphabet.values[call]

    def _are_mistaken(self, names: list[str]) -> bool:
        return names == ["call", "hat"]

    def _sample(self, game: Game) -> Codes:
        return 0, 0


class JudgeRule(Rule):
    name, takes = "judge", "(hats, calls), which are rows in seat order"

    def _values(self, *codes: Any) -> tuple[Any, ...]:
        hats, calls = codes
        return self.dialect.hats.of(hats), self.dialect.calls.of(calls)

    def _are_mistaken(self, names: list[str]) -> bool:
        swapped = ["calls", "hats"], ["calls", "deal"]
        return names in (*swapped, ["right", "wrong"], ["r", "w"], ["hat", "call"])

    def _all_codes(self, game: Game) -> Iterator[Codes]:
        for hats in game.dealing.each(game.players):
            yield from ((hats, calls) for calls in product(game.calls, repeat=game.players))

    def _sample(self, game: Game) -> Codes:
        seats, options = range(game.players), len(game.call_names)
        return _some_deal(game), tuple(0 if game.repeats else seat % options for seat in seats)


class ToldRule(Rule):
    name, takes = "told", "a deal"

    def of_counts(self, counts: Deal) -> bool:
        """Its verdict on all the deals with so many of each colour, or else `NotJustCounts`."""
        if self._function in (any, all):
            return self(tuple(colour for colour, count in enumerate(counts) if count))
        deal = _CountedDeal(counts, self.dialect.hats)
        try:
            verdict = self._verdict((deal,))
        except BadRule:
            raise
        except TypeError:  # it has used the deal as only a tuple can be used
            raise NotJustCounts from None
        if deal.pried:
            raise NotJustCounts
        return verdict

    def _values(self, *codes: Any) -> tuple[Any, ...]:
        return (self.dialect.hats.of(*codes),)

    def _all_codes(self, game: Game) -> Iterator[Codes]:
        return ((deal,) for deal in game.dealing.each(game.players))

    def _sample(self, game: Game) -> Codes:
        return (_some_deal(game),)


class _CountedDeal:
    """One object for every deal that has these numbers of each colour."""

    def __init__(self, counts: Deal, row: type[Row]) -> None:
        self._counts, self._alphabet = dict(enumerate(counts)), row.alphabet
        self.pried = False

    def count(self, colour: Any) -> int:
        return self._counts.get(self._alphabet.code(colour), 0)

    def __contains__(self, colour: Any) -> bool:
        return self.count(colour) > 0

    def __len__(self) -> int:
        return sum(self._counts.values())

    def _pry(self, *_: object) -> NoReturn:
        self.pried = True  # even if `told` catches this
        raise NotJustCounts

    __iter__ = __getitem__ = __getattr__ = __eq__ = __hash__ = __repr__ = _pry


def _some_deal(game: Game) -> Deal:
    return next(game.dealing.at_random(game.players, seed=0))


def _brief(value: Any) -> str:
    if type(value) is _CountedDeal:
        return "deal"
    return brief(tuple(value) if isinstance(value, Row) else value)


def _parameters(function: Any, with_defaults: bool) -> list[str]:
    """The names of a function's first two parameters, if Python can tell."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    return [each.name for each in parameters if with_defaults or each.default is each.empty][:2]
