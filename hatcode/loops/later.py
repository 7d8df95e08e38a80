"""Values that are not asked for until it is known how much of them is needed."""

from typing import Any

from .aliases import Items, Value
from .machine import Machine
from .surroundings import GiveUp, Machinery, Surroundings
from .variables import MUTATORS

LATERS: set[type] = set()  # looking in this is much quicker than `isinstance`


class Later(Machinery):
    """Rewritten code uses these methods directly. For anything else it calls `now`."""

    is_row = False  # whether it may have a stream

    def __init_subclass__(cls) -> None:
        LATERS.add(cls)

    def now(self) -> Value:
        """The real value, which may then go anywhere."""
        raise NotImplementedError

    def inside(self) -> Value:
        """The real value, for a use that does not keep it."""
        return self.now()

    def is_lazy(self) -> bool:
        """Whether looping over it could read hats."""
        return False

    def length(self) -> Value:
        return len(self.inside())

    def present_size(self) -> Value:
        """For a list, something that changes if its length does. It asks no question."""
        return None

    def stream(self) -> Machine:
        raise GiveUp("it loops over something that is no list")

    def key_in(self, around: Surroundings) -> Value:
        return around.key(self.now())

    def __getattr__(self, name: str) -> Value:
        """Any other method may hand out a live view of the value, as `values` does."""
        return getattr(self.inside() if name in MUTATORS else self.now(), name)

    def __getitem__(self, key: Value) -> Value:
        return self.inside()[key]

    def __contains__(self, item: object) -> bool:
        return item in self.inside()


def now(value: Value) -> Value:
    return value.now() if type(value) in LATERS else value


class Several(Later):
    """A tuple with a `Later` in it, as in `return blacks, whites`."""

    def __init__(self, parts: Items) -> None:
        self.parts = parts

    def now(self) -> tuple[Any, ...]:
        if LATERS.intersection(map(type, self.parts)):
            self.parts = tuple(map(now, self.parts))
        return self.parts
