"""What rewritten code calls."""

import ast
import builtins
import gc
import operator
from collections import Counter, defaultdict
from contextlib import suppress
from functools import lru_cache, partial, reduce
from inspect import CO_VARARGS, CO_VARKEYWORDS
from itertools import chain
from types import BuiltinFunctionType, CellType, CodeType, FunctionType, MethodType
from typing import Any

from ..exact.run import Ledger
from ..exact.seam import Loops, Values
from ..limits import Line
from ..referee.fouls import is_library, readers_line
from ..referee.private import Copy, silent
from ..view import Strategy, View, is_in_numbers, through_numbers
from . import iterators, reducers
from .container import Container, Entries, added_counters
from .counts import Counts, few_items, few_pairs, has_totals
from .folding import End, Folder
from .kinds import Function, Series, Value, Variables
from .later import LATERS, Later, Several, now
from .machine import Machine, constant
from .rewrite import INSPECTORS, rewrite
from .streams import Streams
from .surroundings import CONTAINERS, GiveUp, Machinery
from .total import Total, has
from .unread import Unread, is_lazy, is_row, take
from .variables import Facts

_MAKERS = {list, dict, set, sorted, Counter, defaultdict}  # of a container that nobody else has
_INSPECTING = {id(getattr(builtins, name)) for name in INSPECTORS}
_KNOWN: dict[int, Any] = {
    **dict.fromkeys([*map(id, (int, len, *_MAKERS)), *_INSPECTING]),
    **{id(real): stand_in for real, stand_in in reducers.REDUCERS.items()},
    **{id(real): partial(iterators.iterator, real) for real in iterators.ITERATORS},
}
_ROUTINES = {FunctionType, BuiltinFunctionType, type}
_OPERATORS = {
    prefix + name: getattr(operator, f"__{prefix}{name}__")
    for name in ("add", "sub", "mul", "mod", "and")
    for prefix in ("", "i")
}
_COMPARISONS = {"Eq": operator.eq, "NotEq": operator.ne, "Lt": operator.lt, "LtE": operator.le}
_COMPARISONS |= {"Gt": operator.gt, "GtE": operator.ge}
_COMPREHENSIONS = {"ListComp": list, "SetComp": set, "DictComp": dict}
_TURNS_PER_PLAYER = 8  # of a `while` loop


class Hooks(Machinery, Loops):
    """The hooks of one evaluation."""

    turns = object()  # what a `while` loop loops over
    now, take, locals = staticmethod(now), staticmethod(take), staticmethod(builtins.locals)

    def __init__(self) -> None:
        super().__init__()
        self._cell = CellType(self)
        self._codes: dict[int, tuple[CodeType, CodeType | None]] = {}

    def begin(self, ledger: Ledger, values: Values, moves: int) -> None:
        self._ledger, self._streams = ledger, Streams(ledger, values, moves)

    def rewritten(self, copy: Copy) -> Strategy:
        self._copy, strategy = copy, copy.function
        is_function = type(strategy) is FunctionType and not is_in_numbers(strategy)
        twin: Any = self._twin(strategy) if is_function else partial(self.call, strategy)
        if twin is None:
            return super().rewritten(copy)

        def play(view: View) -> Value:
            self._copy = self._streams.copy = copy
            return now(twin(view))

        return play

    def call(self, function: Value, /, *given: Value, **named: Value) -> Value:
        if function is silent:
            return None
        real, owner = function, []
        if type(function) is MethodType:
            real, owner = function.__func__, [function.__self__]
        if id(real) in _KNOWN:
            return self._call_known(real, *owner, *given, **(named and _real(named)))
        if (kind := type(real)) is partial and not owner:
            return self.call(real.func, *real.args, *given, **real.keywords | named)
        if kind not in _ROUTINES and callable(real) and type(kind.__call__) is FunctionType:
            real, owner = kind.__call__, [real, *owner]
        if is_in_numbers(real):
            return through_numbers(self._finished, real.__wrapped__, *owner, *given, **named)
        if type(real) is FunctionType and (twin := self._twin(real)) and not self._is_busy():
            if not twin.__code__.co_flags & (CO_VARARGS | CO_VARKEYWORDS):
                return twin(*owner, *given, **named)
            function = partial(twin, *owner)
        return function(*map(now, given), **(named and _real(named)))

    def _finished(self, function: Value, /, *given: Value, **named: Value) -> Value:
        return now(self.call(function, *given, **named))

    def _call_known(self, function: Function, /, *given: Value, **named: Value) -> Value:
        if id(function) in _INSPECTING:  # under another name, and here it would see our variables
            self._streams.run.abandon(f"its function uses {function.__name__}")
        one = given[0] if len(given) == 1 and not named else None
        if function is int and type(one) is Total:
            return one.times(1, int(one.start))
        if function is sum and type(one) is Counts:
            return reduce(partial(self.apply, "add"), one.parts, 0)
        if function is len and isinstance(one, Later):
            return one.length()
        if (stand_in := _KNOWN[id(function)]) and not self._is_busy():
            given = tuple(map(take, given))
            try:
                if function in iterators.ITERATORS or any(map(self._is_lazy, given[:2])):
                    return stand_in(self._streams, *given, **named)
            except GiveUp as why:
                self._note(why)
            except TypeError:  # so let the real one say what is wrong
                pass
        result = function(*map(now, given), **named)
        return self.container(result) if function in _MAKERS else result

    def loop(self, turn: Any, items: Series, variables: Variables, known: str) -> End | None:
        if not (items is self.turns or is_row(items)) or self._runs_as_written(turn, items):
            return None
        streams, facts = self._streams, _facts(known)
        if streams.run.is_probe:  # on one real deal, it is quicker to run than to fold
            return None
        try:
            if not (turn.__closure__[1:] or self._is_lazy(items)):  # it has only these hooks
                return None
            around, key = streams.survey(turn)
            if not (around.lazy or self._is_lazy(items)):
                return None
            if type(items) is Container:
                items.shared = True
            stream = self._turns() if items is self.turns else streams.of(items)
            start = {n: variables[n] for n in facts.carried + facts.mutated if n in variables}
            return Folder(streams, turn, start, items is self.turns).fold(
                stream, around, key, facts
            )
        except GiveUp as why:
            self._note(why)
        return None

    def comprehension(self, kind: str, function: FunctionType, items: Series) -> Value:
        """`function` makes the items of a list, a set or a dict, or a generator."""
        if not is_row(items) or self._runs_as_written(function, items):
            made = function(now(items))
        else:
            made = Unread(self._streams, operator.call, iterators.each, function, take(items))
        return self.call(_COMPREHENSIONS[kind], made) if kind in _COMPREHENSIONS else made

    def short_comprehension(
        self,
        consumer: Value,
        of_totals: FunctionType,
        unpacks: bool,
        counts: bool,
        kind: str,
        function: FunctionType,
        items: Series,
    ) -> Value:
        """One over the colours, for a list or for `sum`, runs at once and keeps its totals."""
        items, few = take(items), None
        if (kind == "ListComp" or consumer is sum) and not self._is_busy():
            most = self._ledger.vantage.game.colours + 1
            with suppress(GiveUp):
                few = (unpacks and few_pairs(items, most)) or few_items(items, most)
        if few is None or not (counts or has_totals(few) or _uses_totals(function)):
            return self.comprehension(kind, function, items)
        made = [each if type(each) is Total else now(each) for each in of_totals(few)]
        return Counts(self._streams, made) if has_totals(made) else self.container(made)

    def joined(self, as_list: bool, *rows: Series) -> Value:
        return self.call(list if as_list else tuple, self.call(chain, *rows))

    def apply(self, name: str, left: Value, right: Value) -> Value:
        if type(left) not in LATERS and type(right) not in LATERS:
            return _OPERATORS[name](left, right)
        if type(left) is Total and not left.terms:
            return self.apply(name, left.start, right)
        if Total in (type(left), type(right)):
            if (result := Total.apply(name.removeprefix("i"), left, right)) is not None:
                return result
        elif (
            name == "iadd"
            and type(left) is Container
            and type(left.value) is list
            and is_row(right)
        ):
            left.extend(take(right))
            return left
        elif name == "add" and not self._is_busy():
            kinds = {
                type(each.value if type(each) is Container else each) for each in (left, right)
            }
            if kinds in ({list}, {tuple}):
                return self.joined(list in kinds, left, right)
            if kinds == {Counter} and (both := added_counters(left, right)) is not None:
                return both
        return _OPERATORS[name](now(left), now(right))

    def compare(self, name: str, left: Value, right: Value) -> Value:
        if type(left) is Total and type(right) is Total:  # then only the difference is needed
            left, right = Total.apply("sub", left, right), 0
        return _COMPARISONS[name](now(left), now(right))

    def negative(self, value: Value) -> Value:
        return Total.apply("sub", 0, value) if type(value) is Total else -now(value)

    def container(self, value: Value) -> Value:
        new = type(value) in CONTAINERS and not self._is_busy()
        return Container(self._streams, value) if new else value

    def several(self, *parts: Any) -> Value:
        return Several(parts) if LATERS.intersection(map(type, parts)) else parts

    def unpacked(self, value: Value) -> Value:
        return value.parts if type(value) is Several else now(value)

    def pairs(self, items: Series) -> Value:
        return items.pairs() if type(items) is Entries else now(items)

    def inside(self, value: Value) -> Value:
        return value.inside() if type(value) in LATERS else value

    def testable(self, value: Value) -> Value:
        if type(value) is Container and value.pending is not None and not self._is_busy():
            with suppress(GiveUp):
                return has(self._streams, value.pending, None, bool)
        return value.inside() if type(value) in LATERS else value

    def _is_busy(self) -> bool:
        """Inside a trial of a loop's body, everything runs as it was written."""
        run = self._ledger.running
        return run is None or run.trial is not None

    def _runs_as_written(self, body: FunctionType, items: Series) -> bool:
        """To fold a loop over the colours, each count that it uses would be needed in full."""
        if self._is_busy():
            return True
        if (
            items.__class__ not in (range, tuple, list)
            or items[self._ledger.vantage.game.colours + 1 :]
        ):
            return False
        return _uses_totals(body)

    def _is_lazy(self, value: Value) -> bool:
        return is_lazy(self._streams, value)

    def _turns(self) -> Machine:
        most = _TURNS_PER_PLAYER * self._ledger.vantage.game.players
        return self._streams.once(self.turns, lambda: Machine(constant([None]).turns * most))

    def _note(self, why: GiveUp) -> None:
        if why.args and (line := readers_line()):
            self.reasons[line] = why.args[0]

    def _twin(self, function: Value) -> FunctionType | None:
        """The rewritten function. It shares the original's globals and closure."""
        code = function.__code__
        if id(code) not in self._codes:
            new = None
            if function.__builtins__ is self._copy.builtins and not is_library(code.co_filename):
                made = _rewritten(code, code.co_filename)
                if isinstance(made, str):
                    numbers = (number for *_, number in code.co_lines() if number)
                    self.reasons |= {Line(code.co_filename, number): made for number in numbers}
                else:
                    new = made
            self._codes[id(code)] = code, new
        if (new := self._codes[id(code)][1]) is None:
            return None
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        closure = tuple([cells.get(name, self._cell) for name in new.co_freevars])
        twin = FunctionType(new, function.__globals__, None, function.__defaults__, closure)
        twin.__kwdefaults__ = function.__kwdefaults__
        return twin


def _uses_totals(body: FunctionType) -> bool:
    used = gc.get_referents(*body.__closure__ or ())
    return any(type(e) in (Total, Counts) or (type(e) is Container and e.tallies) for e in used)


def _real(named: Variables) -> dict[str, Any]:
    return {name: now(value) for name, value in named.items()}


@lru_cache(256)
def _facts(text: str) -> Facts:
    return Facts(*ast.literal_eval(text))


@lru_cache(256)
def _rewritten(code: CodeType, file: str) -> CodeType | str:
    """Code objects from different files can be equal, so the file is part of the key."""
    return rewrite(code)
