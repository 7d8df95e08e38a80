"""For `make lint`: no folder has too many source files, and no folders import in a circle."""

import re
import sys
from collections import Counter, defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

MOST_FILES = 24  # about twenty
_ROOTS = "benchmarks", "hatcode", "tests", "web/bridge", "web/generate", "web/js"
_SOURCE = ".js", ".py", ".ts"
_IMPORT = re.compile(r'(?:from |import\()"(\.[^"]+)"')


def faults(sources: list[Path]) -> list[str]:
    sizes = Counter(path.parent for path in sources if path.name != "__init__.py")
    found = [f"{folder} has {n} source files" for folder, n in sizes.items() if n > MOST_FILES]
    imported = defaultdict[Path, set[Path]](set)
    for path in sources:
        if path.suffix != ".py":  # import-linter holds the library's layers
            here = path.parent.resolve()
            folders = {
                (here / it).resolve().parent for it in _IMPORT.findall(path.read_text("utf-8"))
            }
            imported[here] |= folders - {here}
    try:
        TopologicalSorter(imported).prepare()
    except CycleError as circle:
        found.append("These import in a circle: " + ", ".join(it.name for it in circle.args[1]))
    return found


if __name__ == "__main__":
    files = [path for root in _ROOTS for path in Path(root).rglob("*") if path.suffix in _SOURCE]
    sys.exit("\n".join(faults(files)) or None)
