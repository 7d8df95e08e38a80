"""Python for a solution, in the game's own colours."""

from textwrap import fill, indent

from ..rules.game import PASS, Call, Game

WIDTH = 56  # of a line of words, in a comment or a rule
_NUMBERS_WIDTH = 60


def hat_number(game: Game, hat: str) -> str:
    """Python for the number of a hat, given Python for the hat."""
    return f"COLOURS.index({hat})" if game.named else hat


def call_number(game: Game, call: str) -> str:
    return f"{_calls(game)}.index({call})" if game.calls_are_named else call


def numbered_call(game: Game, number: str) -> str:
    """Python for a call, given Python for its number."""
    return f"{_calls(game)}[{number}]" if game.calls_are_named else number


def spelt_call(game: Game, call: Call) -> str:
    return "PASS" if call is PASS else repr(game.call_value(call))


def program(game: Game, body: str, tables: str = "") -> str:
    """`strategy(view)` with this `body`, after `tables` and whatever else it uses."""
    imports = ["PASS"] if "PASS" in body else []
    head = "def strategy(view):"
    if not (game.named or game.named_choices):  # then it will serve a game of names as well
        imports.append("in_numbers")
        head = f"@in_numbers\n{head}"
    lists = {"COLOURS": game.names, "CHOICES": game.call_names}
    data = [f"{name} = {names!r}" for name, names in lists.items() if name in body]
    parts = [
        f"from hatcode import {', '.join(imports)}" if imports else "",
        "\n".join([*data, tables]).strip(),
        f"{head}\n{indent(body.strip(), '    ')}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def comment(words: str) -> str:
    return fill(words, WIDTH, initial_indent="# ", subsequent_indent="# ")


def numbers_in_rows(numbers: list[int]) -> str:
    return indent(
        fill(", ".join(map(str, numbers)) + ",", _NUMBERS_WIDTH, break_long_words=False), "    "
    )


def _calls(game: Game) -> str:
    return "CHOICES" if game.choices else "COLOURS"
