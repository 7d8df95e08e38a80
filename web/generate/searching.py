"""A mend to the theme's search, without which a query with a digit in it may find nothing.

lunr names each node of its index of words by joining its letters to the numbers of the next nodes.
If a letter is a digit, two different nodes can get one name, and are merged by mistake. Whether
that happens depends on every word on the site, so any edit could break some search.
"""

from fnmatch import fnmatch

from mkdocs.structure.files import Files

_WORKER = "assets/javascripts/workers/search.*.min.js"
_JOINED, _APART = "e=e+s+o.id", 'e=e+s+o.id+","'


def mend_search(files: Files) -> None:
    (worker,) = [file for file in files if fnmatch(file.src_uri, _WORKER)]
    script = worker.content_string
    if script.count(_JOINED) != 1:
        raise ValueError("the theme's search has changed: see whether it still needs this mend")
    worker.content_string = script.replace(_JOINED, _APART)
