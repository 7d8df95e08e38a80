import gc
import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from filelock import FileLock

from web.generate.puzzles import pages

ROOT = Path(__file__).parent.parent
SUB_PATH = "some/fork/"
SITE_URL = f"https://pages.example/{SUB_PATH}"
# A new puzzle is tested as soon as it has an entry. Its anchors are frozen when it is released.
ADDRESSES = {puzzle["address"]: [] for puzzle in pages().values()} | {
    page.removeprefix("/"): anchors
    for page, *anchors in map(str.split, (ROOT / "tests/addresses.txt").read_text().splitlines())
}


def build(*options):
    mkdocs = [sys.executable, "-m", "mkdocs", "build", "--strict", *options]
    fork = {"SITE_URL": SITE_URL, "REPO_URL": "https://github.com/example/fork"}
    env = os.environ | fork | {"NO_MKDOCS_2_WARNING": "1"}  # as the Makefile has
    return subprocess.run(mkdocs, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The site, built strictly and once for all workers, as a fork would publish it."""
    base = tmp_path_factory.getbasetemp()
    site = (base if worker_id == "master" else base.parent) / "pages"
    with FileLock(site.with_suffix(".lock")):
        if not (site / "build.log").exists():
            done = build("--site-dir", site / SUB_PATH)
            assert done.returncode == 0, done.stderr
            (site / "build.log").write_text(done.stderr)
    return site / SUB_PATH


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "built" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()  # or a tenth of the time goes on looking for garbage among the tests themselves


def missing(browser, advice):
    message = f"NO TEST RAN IN {browser.upper()}: {advice}"
    if os.environ.get("CI"):
        pytest.fail(message)
    warnings.warn(message, stacklevel=2)
    pytest.skip(message)
