"""A hat or a call as a reader's function meets it: a name or a number, and never both.

A *code* is how the engine and its results know a colour or a choice: its position, such as 1.
A *value* is how a function knows it: "blue" if the game names its colours, and else 1.
An *alphabet* has the value of each code. The code and the value of a pass are both `PASS`.

A value acts as the plain string or number does, except that it raises `Mixed` where the plain one
would quietly answer a question that was meant for the other kind.
"""

from collections.abc import Callable, Container
from numbers import Integral, Number
from reprlib import repr as brief
from typing import Any, ClassVar, NoReturn

import numpy as np

from .printing import Unchanging, listed
from .rules.colours import Names, colours_spelt, plain
from .rules.game import PASS, Call

NO_CODE = -1  # for something that equals no name

FOR_NUMBERS = "To work in numbers, put @in_numbers above the function."


class Mixed(TypeError):
    """How a function took a name for a number, or the like, as the end of a sentence about it."""


class BadCall(ValueError):
    """How a function returned something that is no call, as the end of a sentence about it."""


class Watch:
    """What one function has done with its values.

    Attributes:
        mixed: Its latest mistake, which counts even if it caught the error.
        hashed: Whether it has ever used a name as a key.
        by_code: While this is true, a name finds the keys that its code would.
        on_comparison: Called whenever it compares a whole row.
    """

    mixed: Mixed | None = None
    hashed = by_code = False
    on_comparison: Callable[[], object] = staticmethod(lambda: None)


class Name(Unchanging, str):
    """A colour or a choice that the game has named."""

    __slots__ = ()
    alphabet: ClassVar["Alphabet"]

    def __eq__(self, other: object) -> bool:
        alphabet = self.alphabet
        if type(other) is not type(self) and not (type(other) is str and other in alphabet.words):
            alphabet.check(self, other)
        return str.__eq__(self, other)

    def __hash__(self) -> int:
        watch = self.alphabet.watch
        watch.hashed = True
        return self.alphabet.names.index(str(self)) if watch.by_code else str.__hash__(self)

    def __bool__(self) -> bool:
        if not self.alphabet.has_truth:
            self.alphabet.refuse(
                f"tested the truth of {self!r}, but every name is true. Compare it, as in "
                f"`hat == {self.alphabet.names[-1]!r}`, or write `is not None`."
            )
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)

    __ne__ = object.__ne__


class Numeral(Unchanging, int):
    """A colour or a choice that the game has only counted."""

    __slots__ = ()
    alphabet: ClassVar["Alphabet"]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            self.alphabet.check(self, other)
        return int.__eq__(self, other)

    def __reduce__(self) -> tuple[Any, ...]:
        return int, (int(self),)

    __ne__, __hash__ = object.__ne__, int.__hash__


class Alphabet:
    """The values of a game's colours, or of its choices.

    Args:
        names: How each is shown.
        noun: "colour" or "choice".
        named: Whether the game has named them, and not just counted them.
        in_numbers: Whether the function gets numbers all the same.
        watch: That of the function which gets them.
        words: Every name in the game. To compare a value with any other word is a mistake.
        has_truth: Whether a name may be tested, to tell it from a pass.
        pass_is_heard: Whether a pass reaches a function, so that the word "pass" will not do.
        guarded: If false, the values are plain strings or numbers.
    """

    def __init__(
        self,
        names: Names,
        noun: str,
        *,
        named: bool,
        in_numbers: bool,
        watch: Watch,
        words: Container[str],
        has_truth: bool,
        pass_is_heard: bool,
        guarded: bool,
    ) -> None:
        self.names, self.noun, self.watch, self._in_numbers = names, noun, watch, in_numbers
        self.named = named = named and not in_numbers
        self.words, self.has_truth, self._pass_is_heard = words, has_truth, pass_is_heard
        kind: Any = str if named else int
        if guarded:
            base = Name if named else Numeral
            kind = type(base.__name__, (base,), {"__slots__": (), "alphabet": self})
        plain_values = names if named else range(len(names))
        self.codes: dict[Any, Call] = {value: n for n, value in enumerate(plain_values)}
        self.values: dict[Call, Any] = {n: kind(value) for n, value in enumerate(plain_values)}
        self.codes[PASS] = self.values[PASS] = PASS

    def code(self, value: Any) -> Any:
        """What to look for among codes, in place of looking for `value` among values."""
        if not self.named and isinstance(value, int | Integral):
            return int(value)
        if isinstance(value, str) and str.__str__(value) in self.codes:
            return self.codes[str.__str__(value)]
        for code, each in self.values.items():
            if each == value:
                return code
        return NO_CODE if self.named else value

    def holds(self, value: object) -> bool:
        """Whether `value` has a code."""
        if self.named and isinstance(value, str):
            return str.__str__(value) in self.codes
        return value is PASS or (not self.named and isinstance(value, int | Integral))

    def guarded(self, value: Any) -> Any:
        """The alphabet's own form of a plain string or number. Anything else stays as it is."""
        is_known = type(value) in (int, str) and value in self.codes
        return self.values[self.codes[value]] if is_known else value

    def read(self, call: Any) -> Call:
        """The code of what a function has returned."""
        call = str(call) if isinstance(call, Name) else call
        if call is PASS or isinstance(call, str | Integral | np.bool_):
            if call in self.codes:
                return self.codes[call]
            for value, code in self.codes.items():
                if call == value:  # as a class of the reader's may have it
                    return code
        if isinstance(call, str) and plain(call) == "pass":
            if self._pass_is_heard:
                raise BadCall(f"returned {call!r}, but here a pass is heard as PASS. Return PASS.")
            return PASS
        is_simple = isinstance(call, str | Number | np.bool_)
        shown = brief(call) if is_simple else f"a {type(call).__name__}"
        raise BadCall(f"called {shown}, which is not a {self.noun}. {self.advice(call)}")

    def check(self, value: Any, other: object) -> None:
        """Refuse to compare one of these values with the other kind, or with an unknown word."""
        if isinstance(other, Name) or type(other).__eq__ is str.__eq__:
            text = str.__str__(other)
            is_marker = text == "pass" or not any(map(str.isalnum, text))  # such as "?"
            if not is_marker and not (self.named and text in self.words):
                self.refuse(f"compared {value!r} with {brief(text)}. {self.advice(text)}")
        elif self.named and isinstance(other, Number | np.bool_):
            deed = "used a number as the key for" if self.watch.by_code else "compared"
            rest = "" if self.watch.by_code else f" with {other}"
            self.refuse(f"{deed} {value!r}{rest}. {self.advice(other)}")

    def refuse(self, deed: str) -> NoReturn:
        self.watch.mixed = Mixed(deed)
        raise self.watch.mixed

    def advice(self, mistake: object = None) -> str:
        """What these values are, and what to write in place of `mistake`."""
        names, meant = self.names, self._meant(mistake)
        if self.named:
            some = listed([*map(repr, names)], "or") if len(names) <= 8 else f"like {names[0]!r}"
            words = [f"Here a {self.noun} is a name: {some}."]
            words += [f"Write {names[code]!r}." for code in meant]
            return " ".join(words if isinstance(mistake, str) else [*words, FOR_NUMBERS])
        span = f", from 0 to {len(names) - 1}" if names else ""
        words = [f"Here a {self.noun} is a number{span}."]
        words += [f"Write {code}." for code in meant]
        if isinstance(mistake, str) and self._in_numbers:
            words.append("To work in names, take away @in_numbers.")
        elif isinstance(mistake, str) and names:
            example = ("red", "blue") if names[0].isdecimal() else names
            words.append(f"To work in names, give the game its {self.noun}s, as in {example}.")
        return " ".join(words)

    def _meant(self, mistake: object) -> list[int]:
        """The one code that a wrong value stands for, if there is one."""
        if isinstance(mistake, str):
            codes = colours_spelt(self.names, str.__str__(mistake))
            return codes if len(codes) == 1 else []
        is_code = isinstance(mistake, Integral) and 0 <= int(mistake) < len(self.names)
        return [int(mistake)] if is_code else []  # type: ignore[call-overload]
