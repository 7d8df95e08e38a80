"""Making a loop over the hats one question. The rules are all in rewrite.py, so start there.

The core knows it only through exact/seam.py, and is exact without it.

To change a function: source.py finds its syntax tree, variables.py says what each loop leaves
behind, and rewrite.py changes the tree so that it calls hooks.py.

To run it: folding.py does a loop, reducers.py does `sum` and the like, and iterators.py does `zip`
and the like. Each has machine.py try a body on every state and hat, while surroundings.py
checks that it changes nothing else. streams.py turns the machine into a question. A result may
wait in a `Later` (later.py): a total.py, a container.py, a list of counts.py, a keyed.py dict or an
unread.py iterator.

Any of them may raise `GiveUp`, and then that loop just runs as it was written.
"""
