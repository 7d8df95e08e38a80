"""The check on the snippets can itself fail."""

import pytest
from sybil import Sybil
from sybil.example import SybilFailure

from conftest import docstrings

from ..conftest import ROOT
from ..support.fences import parse_snippets

GOOD = '```python\nx = 1\nprint(x)\n```\n\n```text title="Output"\n1\n```\n'


def check(tmp_path, text):
    (tmp_path / "page.md").write_text(text)
    examples = list(Sybil([parse_snippets]).parse(tmp_path / "page.md").examples())
    for example in examples:
        example.evaluate()
    return len(examples)


def test_a_good_snippet_is_run(tmp_path):
    assert check(tmp_path, GOOD) == 1


@pytest.mark.parametrize(
    "text",
    [
        GOOD.replace("\n1\n", "\n2\n"),
        *[GOOD.replace("python", label) for label in ("py", "pycon", "Python", "python3", "")],
        *[GOOD.replace("python", label) for label in ('python title="a"', "{ .python }")],
        GOOD.replace("Output", "Result"),
        "```python\nprint(1)\n```\n",
        "~~~py\nprint(1)\n~~~\n",
        "??? tip\n\n    ```py\n    print(1)\n    ```\n",
        ">>> 1 + 1\n2\n",
    ],
)
def test_a_wrong_output_or_an_odd_fence_fails(tmp_path, text):
    with pytest.raises(SybilFailure):
        check(tmp_path, text)


def test_every_file_of_the_library_is_read():
    assert all(map(docstrings.should_parse, ROOT.glob("hatcode/**/*.py")))


def test_each_snippet_runs_alone(tmp_path):
    with pytest.raises(NameError):
        check(tmp_path, GOOD + "\n" + GOOD.replace("x = 1\n", ""))
