"""The best that can be done: records, known optima and the solver. Start at solver.py.

The search lets one player at a time choose their best calls, given the others' and some noise, and
slowly takes the noise away. It stops early if its best meets a bound that nothing can beat.

To look it up: simulated annealing by block Gibbs sampling, with the Gumbel-max trick and Luby-style
restarts. The proofs are a counting bound, and CP-SAT. The records are binary covering codes.

The examples are from `circle(3)`, in which a call is 0, 1, or 2 for a pass.

    board       A game as arrays over its deals: 8 of them.
    table       One player's call for each of their views: `[1, 2, 2, 0]`.
    entry       A position in a table: 0, for the player who sees two white hats.
    transcript  Every player's call on every deal: 3 rows of 8.
    grade       All that the verdict needs to know of a call: wrong, right or silent.
    mark        What one call adds to its deal's tally: 1 if it is wrong, and 4 if it is right.
    tally       The calls on one deal as a number that settles its verdict: 4 * right + wrong.
    sweep       One round of the search, in which each player chooses a new table.
    heat        How much noise is added to a choice, in weights of one deal: 0.09 at the end.
    tie         Entries that a symmetry swaps, and that therefore get the same noise.
    bound       A chance that no strategy beats, with its source: 3/4.
    wording     A strategy's rule in words, with "{0}" for player 0's name.
"""

from .known import known_value

__all__ = ["known_value"]
