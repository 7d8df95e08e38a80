"""Making `evaluate` rewrite loops where it would not bother to."""

from contextlib import contextmanager

import pytest

from hatcode import evaluation
from hatcode.exact import interview
from hatcode.loops import folding


@contextmanager
def forced(check=True):
    """Rewrite even in a small game, and hold every call on every deal to the original function.

    The outcomes alone would not do: in a line, they are the same for any strategy that only looks.
    Without `check` nothing is replayed, as for a rare deal in a large game.
    """

    def replay(team, answers, *_, **__):
        if not (check or team.note):
            return
        team = team.afresh()
        for deal in team.game.dealing.each(team.game.players):
            answers.write(deal, word := [0] * answers.diagrams.depth)
            situation = answers.situation(word)
            assert situation.calls == team.calls(deal, situation.tosses)

    folded, fold = [], folding.Folder.fold

    def examine(self, run, error, original=interview.Interview._examine):
        try:
            original(self, run, error)
        except interview.Abandon:
            pytest.fail(f"only the rewritten function raised {error!r}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluation, "WORTH_REWRITING", 0)
        patch.setattr(evaluation, "replay", replay)
        patch.setattr(interview.Interview, "_examine", examine)
        patch.setattr(folding.Folder, "fold", lambda *all: (fold(*all), folded.append(1))[0])
        yield folded
