"""From the playground's rules, as js/playground/rules.ts has read them, to a game."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from hatcode import Game, TooLarge, at_least, at_most_wrong, circle, line, nobody_wrong

from .running import BadInput, without_told


def _goal(name: str, k: int, players: int) -> Callable[[int, int], bool]:
    return {
        "nobody_wrong": nobody_wrong,
        "at_least": at_least(k),
        "at_most_wrong": at_most_wrong(k),
        "all_or_nothing": lambda right, wrong: players in (right, wrong),
    }[name]


def read_game(rules: dict[str, Any]) -> Game:
    odds = [Fraction(odd or 0) for odd in rules.get("odds", ())]
    if "outOf" in rules:
        odds[rules["odds"].index("")] = rules["outOf"] - sum(odds)
    if odds and not any(odds):
        raise BadInput("Check the rules: the odds must give some colour a chance.")
    try:
        options: dict[str, Any] = {
            "colours": rules["names"] if rules["named"] else len(rules["names"]),
            "passing": rules["passing"],
            "goal": _goal(rules["goal"], rules["k"], rules["players"]),
            "odds": odds or None,
            "stock": rules.get("stock"),
            "sees": rules.get("sees"),
        }
        if "told" in rules:
            least, colour = rules["told"]["least"], rules["told"]["colour"]
            colour = rules["names"][colour] if rules["named"] else colour
            options["told"] = lambda deal: deal.count(colour) >= least
        if rules["shape"] == "line":
            return line(rules["players"], **options)
        return circle(rules["players"], in_turn=rules["shape"] == "turn", **options)
    except (ValueError, TypeError, TooLarge) as error:
        raise BadInput(f"Check the rules: {without_told(error)}.") from None
