"""Random strategies in a reader's own words, against the same function on plain values.

For a long campaign: CAMPAIGN=20000 pytest -n auto tests/library/test_campaign.py
"""

import os
from collections import Counter
from contextlib import nullcontext
from random import Random

import pytest

from hatcode import StrategyError, evaluate, play
from hatcode.referee import team

from ..support.forcing import forced
from ..support.oracle import Repeated, Rules, every_fall, outcome
from ..support.programs import load, wordy

NAMES = "red", "blue", "green"
SEEDS = range(int(os.environ.get("CAMPAIGN", 100)))
RIGHT = [None, None, lambda hat, call: call >= hat, lambda hat, call: hat != call]


def some_rules(dice):
    shape, passing = dice.choice(["line", "turn", "circle"]), dice.random() < 0.5
    colours = dice.choice([2, 2, 3])
    spec = Rules(dice.randint(2, 6 - colours), colours, shape, passing, right=dice.choice(RIGHT))
    spec.repeats = shape == "circle" or not passing or dice.random() < 0.8
    return spec


def afresh(spec, text):
    """The outcomes when each round is the first that the program plays."""
    code, outcomes = compile(text, "<plain>", "exec"), Counter()

    def calls(hats, coin):
        exec(code, names := {"__name__": "__main__"})
        return spec.calls(names["strategy"], hats, coin)

    for hats, chance in spec.deals().items():
        for made, luck in every_fall(lambda coin: calls(hats, coin)):  # noqa: B023
            outcomes[outcome(hats, made, spec.right)] += chance * luck
    return outcomes


def make(seed, kind, **options):
    dice = Random(seed)
    spec = some_rules(dice)
    colours = (*range(spec.colours),)
    if kind == "names":
        colours = spec.names = NAMES[: spec.colours]
        spec.right = None
    truth = kind == "numbers" or (spec.passing and spec.shape != "circle")
    text = wordy(dice, colours, (*colours, *[None] * spec.passing), truth=truth, **options)
    while options.get("doubtful") and "coin()" in text and spec.players > 2:  # or it is too slow
        spec.players -= 1
    return spec, spec.game(), text


@pytest.fixture(params=["small", "large"])
def engine(request, monkeypatch):
    """A large game folds its loops, and cannot play every deal to excuse what is kept."""
    if request.param == "large":
        monkeypatch.setattr(team, "REPLAYED_CALLS", 0)
    with forced(check=False) if request.param == "large" else nullcontext():
        yield request.param


@pytest.mark.parametrize("kind", ["names", "numbers"])
@pytest.mark.parametrize("seed", SEEDS)
def test_honest_code_is_exact(seed, kind, engine):
    spec, game, text = make(seed, kind, keeps=engine == "small")
    strategy, plain = load(text)["strategy"], load(text)["strategy"]
    try:
        expected = spec.outcomes(plain)
    except Repeated:
        with pytest.raises(StrategyError, match="called already"):
            evaluate(game, strategy)
        return
    assert evaluate(game, strategy).outcomes == expected, text
    if "coin()" not in text:
        hats = Random(seed).choice([*spec.deals()])
        assert play(game, strategy, hats).calls == spec.calls(plain, hats), text


@pytest.mark.parametrize("kind", ["names", "numbers"])
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_doubtful_code_is_exact_or_refused(seed, kind, engine):
    spec, game, text = make(seed, kind, doubtful=True)
    try:
        outcomes = evaluate(game, load(text)["strategy"]).outcomes
    except StrategyError as error:
        causes = "Here a colour is", "every name is true", "a note", "called already", "IndexError"
        assert any(cause in str(error) for cause in causes), text
    else:
        assert outcomes == afresh(spec, text), text
