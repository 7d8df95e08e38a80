"""The library, installed outside the checkout as a reader would."""

import re
import shutil
import subprocess
import sys
import venv
from urllib.parse import quote

import pytest
from hatchling.builders.wheel import WheelBuilder

from web.testbed import serve

from ..conftest import ROOT
from ..support.puzzles import snippets

pytestmark = pytest.mark.long

EXTRAS = """
import importlib.metadata, importlib.resources, hatcode
assert {d.name for d in importlib.metadata.distributions()} - {"pip", "setuptools"} == {"hatcode", "numpy"}
assert importlib.resources.files(hatcode).joinpath("py.typed").is_file()
assert hatcode.best_known(9).win_probability * 256 == 225
"""  # noqa: E501
PROVING = """
from hatcode import at_least, circle, line, solve
for game in (
    circle(3, odds=(3, 1)),
    circle(3, odds=(3, 1), goal=at_least(2)),
    line(3, odds=(3, 1), passing=True),
):
    best = solve(game, 60)
    print(best.optimal, best.source)
"""


def git_url(folder):
    shutil.copytree(ROOT / "hatcode", folder / "hatcode")
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore", "version.py":
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]:
        subprocess.run([*git, *step], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_readme_example_runs_with_numpy_alone(source, built, tmp_path):
    if source == "git" and not shutil.which("git"):
        pytest.skip("git is not installed")
    package = git_url(tmp_path / "repo") if source == "git" else next(built.glob("downloads/*.whl"))
    venv.create(tmp_path / "env", with_pip=True, symlinks=True)
    python = tmp_path / "env/bin/python"
    pip = [python, "-m", "pip", "install", "--quiet", "-c", ROOT / "constraints.txt"]
    subprocess.run([*pip, package], check=True)
    code, output = snippets(ROOT / "README.md")[0]
    assert subprocess.check_output([python, "-c", code + EXTRAS], cwd=tmp_path, text=True) == output


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="OR-Tools has no wheel for it before 9.15")
def test_the_oldest_or_tools_that_we_allow(tmp_path):
    oldest = re.search(r"ortools>=([\d.]+)", (ROOT / "pyproject.toml").read_text())[1]
    venv.create(tmp_path, with_pip=True, symlinks=True)
    python = tmp_path / "bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", f"ortools=={oldest}.*"], check=True)
    printed = subprocess.check_output([python, "-c", PROVING], cwd=ROOT, text=True)
    assert printed.splitlines() == ["True a search by OR-Tools CP-SAT"] * 3


def test_the_same_command_installs_an_update(tmp_path):
    git_url(repo := tmp_path / "repo")
    venv.create(tmp_path / "env", with_pip=True, symlinks=True)
    python, downloads = tmp_path / "env/bin/python", tmp_path / "downloads"
    with serve(tmp_path) as site:
        for words in "first", "second":
            (repo / "hatcode/__init__.py").write_text(f'__version__ = "1.0"\nprint({words!r})')
            (wheel,) = WheelBuilder(str(repo)).build(directory=str(downloads))
            name = quote(wheel.rpartition("/")[2])
            (downloads / "latest.txt").write_text(f"{site}downloads/{name}")
            pip = [python, "-m", "pip", "install", "--quiet", "--no-deps"]
            subprocess.run([*pip, "-r", f"{site}downloads/latest.txt"], check=True)
            printed = subprocess.check_output([python, "-c", "import hatcode"], cwd=tmp_path)
            assert printed.decode().strip() == words
