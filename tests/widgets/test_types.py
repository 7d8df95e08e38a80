"""A misspelt command, action or part is a type error."""

import json
import subprocess

import pytest

from web.generate.tools import MODULES, WEB


@pytest.mark.long
def test_each_misspelling_is_a_type_error(tmp_path):
    project = {"extends": str(WEB / "tsconfig.json"), "files": [str(WEB / "tests/misspelt.ts")]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))
    done = subprocess.run([MODULES / ".bin/tsc", "-p", tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_no_control_is_written_where_the_types_cannot_see_it():
    raw = [path.name for path in WEB.glob("js/**/*.ts") if 'data-do="' in path.read_text("utf-8")]
    assert raw == ["controls.ts"]
