"""The kinds of row in which one function gets the hats and the calls of one game."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from .hats import Alphabet, Watch
from .row import Row
from .rules.colours import Names
from .rules.game import Game


@dataclass(frozen=True, eq=False)
class Dialect:
    """With no `game`, the hats are whole numbers of any size.

    Attributes:
        in_numbers: Whether the function asked for numbers, whatever the game has.
        role: What the function is: "strategy", "team", or a rule such as "told".
        guarded: Whether its values refuse to be mixed with the other kind.
    """

    game: Game | None
    in_numbers: bool = False
    role: str = "strategy"
    guarded: bool = True
    watch: Watch = field(default_factory=Watch)

    @cached_property
    def hats(self) -> type[Row]:
        game = self.game
        if game is None:
            return self._row((), "hat", named=False, has_truth=False)
        # A player may join what they see to what they hear, and then drop the passes.
        has_truth = self.role in ("strategy", "team") and game.passing and game.in_turn
        return self._row(game.names, "colour", named=game.named, has_truth=has_truth)

    @cached_property
    def calls(self) -> type[Row]:
        game = self.game
        if game is None or not (game.choices or self.role == "judge"):
            return self.hats
        noun, named = "choice" if game.choices else "colour", game.calls_are_named
        has_truth = game.passing and (game.in_turn or self.role == "judge")
        return self._row(game.call_names, noun, named=named, has_truth=has_truth)

    @cached_property
    def numbers(self) -> "Dialect":
        """The same function's dialect, while it is inside `in_numbers`."""
        return replace(self, in_numbers=True) if self.words else self

    @cached_property
    def words(self) -> frozenset[str]:
        """The names that are values."""
        game, words = self.game, frozenset[str]()
        if game is None or self.in_numbers:
            return words
        colours = game.names if game.named else ()
        return words.union(colours, game.call_names if game.named_choices else ())

    @cached_property
    def pass_is_heard(self) -> bool:
        """Whether the passes that it makes or meets are handed to a later player, or a judge."""
        game = self.game
        if game is None or not game.passing:
            return False
        if self.role == "strategy":
            return bool(game.in_turn or game.judge)
        return self.role == "judge"

    def _row(self, names: Names, noun: str, *, named: bool, has_truth: bool) -> type[Row]:
        alphabet = Alphabet(
            names,
            noun,
            named=named,
            in_numbers=self.in_numbers,
            watch=self.watch,
            words=self.words,
            has_truth=has_truth,
            pass_is_heard=self.pass_is_heard,
            guarded=self.guarded,
        )
        return type("Row", (Row,), {"__slots__": (), "alphabet": alphabet})
